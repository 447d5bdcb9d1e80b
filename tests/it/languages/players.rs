//! The language that a player reads, and how it is kept.

use crate::support::{Host, pair};

#[tokio::test]
async fn a_script_lists_the_languages_and_gets_its_messages_in_one() {
    let mut peer = Host::start().await.script().await;
    let (rows, reply) = peer.list("/lang").await;
    let row = |code| rows.iter().find(|row| row.get("code") == code).unwrap().get("name");
    assert_eq!(["en", "es", "fr", "ru"].map(row), ["English", "Español", "Français", "Русский"]);
    reply.is("OK lang lang=en");
    let refusal = peer.ask("/lang sv").await;
    assert!(refusal.is("ERR bad-argument").get("message").contains("en, es, fr, ru"));
    peer.ask("/lang RU").await.is("OK lang lang=ru");
    assert!(!peer.ask("/guess cat").await.is("ERR not-now").get("message").is_ascii());
}

#[tokio::test]
async fn two_at_a_table_each_read_their_own() {
    let host = Host::start().await;
    let (mut ann, mut ivan) = (host.person("ann").await, host.connect().await);
    ann.types("/play bulls").await;
    ivan.send("/name Иван\n/lang ru\n/play bulls").await;
    ann.sees("Type your secret").await.shows("Иван");
    ann.send("1234").await;
    ivan.text_until("4 цифры").await;
}

#[tokio::test]
async fn at_the_menu_a_languages_name_or_its_word_for_help_switches_to_it() {
    let host = Host::start().await;
    for (typed, code) in [
        ("Español", "es"),
        ("francais", "fr"),
        ("РУССКИЙ", "ru"),
        ("¡ayuda!", "es"),
        ("aide", "fr"),
        ("помощь", "ru"),
    ] {
        let mut peer = host.connect().await;
        peer.sees("Русский").await.shows("type one: English, Español, Français");
        peer.send(typed).await;
        peer.text_until("mastermind").await;
        peer.into_script().await.list("/lang").await.1.is(&format!("OK lang lang={code}"));
    }
}

#[tokio::test]
async fn the_servers_language_is_the_default_and_help_leads_back_to_english() {
    let host = Host::start_with(|config| config.language = "fr".parse().unwrap()).await;
    let mut peer = host.connect().await;
    peer.sees("Русский").await.lacks("Welcome").shows("Bienvenue");
    peer.types("help").await.shows("You now read tableturn in English.");
    assert!(host.pair("word").await.0.list("/lang").await.1.matches("OK lang lang=fr"));
}

#[tokio::test]
async fn the_language_and_the_colour_are_kept_with_the_place_and_the_account() {
    let host = Host::start().await;
    let mut first = host.script().await;
    let token = first.ask("/keep").await.get("token").to_owned();
    first.ask("/lang es").await;
    drop(first);
    let mut back = host.script().await;
    back.ask(&format!("/resume {token}")).await.is("OK resume");
    back.list("/lang").await.1.is("OK lang lang=es");
    back.ask("/register ana correct horse").await.is("OK register");
    back.send("/mode color\n/quit").await;
    back.text_to_end().await;

    let mut person = host.connect().await;
    person.send("/login ana correct horse\n/menu").await;
    person.text_until("\x1b[1m").await;
    host.script().await.ask("/login ana correct horse").await.is("OK login lang=es");
}

#[tokio::test]
async fn talk_answers_and_colours_are_those_of_the_players_language() {
    let host = Host::start().await;
    for (code, talk, yes, colours) in [
        ("es", "¡Gracias!", "sí", "rojo, amarillo verde azul"),
        ("fr", "merci !", "oui", "rouge jaune vert bleu"),
        ("ru", "привет", "да", "кжзс"),
    ] {
        let (mut person, mut bot) = (host.connect().await, host.script().await);
        person.send(&format!("/lang {code}\n/play word role=setter room={code}")).await;
        bot.send(&format!("/play word role=guesser room={code} lang={code}")).await;
        bot.skip_to("EVENT paired").await;
        person.send(&format!("{talk}\nabc")).await;
        bot.expect("EVENT start length=3").await;
        bot.send("abc\n/again mastermind role=guesser").await;
        bot.skip_to("OK again").await;
        // The second line is the secret again, which must not go out as chat.
        person
            .send(&format!(
                "{yes}\n{colours}\n{}\n/say .",
                colours.replace("кжзс", "красный жёлтый зелёный синий")
            ))
            .await;
        bot.skip_to("EVENT start game=mastermind length=4").await;
        bot.expect("EVENT say text=.").await;
        bot.ask("RYGB").await.is("OK guess solved=yes");
    }
}

#[tokio::test]
async fn a_stored_round_replays_as_it_was_played() {
    let host = Host::start().await;
    let (mut ana, mut bob) = (host.registered("ana").await, host.script().await);
    pair(&mut ana, &mut bob, "tiles lang=es").await;
    crate::support::set(&mut ana, &mut bob, "moño").await;
    bob.send("mono\nmoño").await;
    ana.skip_to("EVENT over").await;
    let id = ana.list("/games").await.0[0].get("id").to_owned();
    assert_eq!(ana.list(&format!("/replay {id}")).await.0[0].get("marks"), "2202");
}
