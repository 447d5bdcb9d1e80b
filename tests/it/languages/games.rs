//! The language of a game: its alphabet, its words, its puzzle and its ladder.

use tableturn::lexicon::Dictionary;

use crate::support::{ADMIN_PASSWORD, Host, Peer, pair};

fn is_common(code: &str, word: &str) -> bool {
    Dictionary::of(code.parse().unwrap()).lexicon().words(..).iter().any(|own| own == word)
}

async fn secret_of(peer: &mut Peer, command: &str) -> String {
    peer.send(command).await;
    peer.skip_to("EVENT start").await;
    peer.send("/leave").await;
    let secret = peer.skip_to("EVENT over").await.get("secret").to_owned();
    peer.send("/leave").await;
    peer.skip_to("OK leave state=lobby").await;
    secret
}

#[tokio::test]
async fn an_alphabet_says_which_letters_are_letters_of_their_own() {
    let host = Host::start().await;
    for (options, secret, guess, result) in [
        ("tiles lang=es", "moño", "mono", "marks=2202"),
        ("tiles lang=es", "jabón", "jabon", "solved=yes"),
        ("tiles lang=es accents=strict", "jabón", "jabon", "marks=22202"),
        ("tiles any", "moño", "mono", "solved=yes"),
        ("word lang=es", "año", "ano", "exact=2 solved=no"),
        ("word lang=es", "AÑO", "an\u{303}o", "solved=yes"),
        ("tiles lang=tr", "sıra", "sira", "marks=2022"),
        ("tiles lang=tr", "sıra", "SIRA", "solved=yes"),
        ("hangman lang=tr", "İZMİR", "i", "mask=i__i_"),
        ("hangman lang=tr", "IŞIK", "i", "hit=no"),
        ("hangman lang=sv", "båt", "a", "hit=no"),
        ("hangman lang=fr", "élève", "e", "mask=é_è_e"),
        ("hangman lang=de", "Bär", "a", "hit=yes"),
        ("hangman lang=pl", "żółw", "z", "hit=no"),
        ("word lang=ru", "ёжик", "ежик", "solved=yes"),
    ] {
        let (_setter, mut guesser) = host.round(options, secret).await;
        guesser.ask(guess).await.is(&format!("OK guess {result}"));
    }
}

#[tokio::test]
async fn a_language_that_cannot_be_played_is_refused_with_those_that_can() {
    let mut peer = Host::start().await.script().await;
    let unknown = peer.ask("/play lang=klingon").await;
    assert!(unknown.is("ERR bad-argument").get("message").contains("en, es, fr, ru, "));
    for command in ["/play lang=de vs=computer", "/daily lang=de", "/play ladder lang=de"] {
        let refusal = peer.ask(command).await;
        assert!(refusal.is("ERR unsupported").get("message").ends_with("en, es, fr, ru."));
    }
    peer.ask("/play bulls lang=es").await.is("ERR bad-argument id=language-without-words");
}

#[tokio::test]
async fn quick_play_pairs_by_language_and_in_a_room_the_first_choice_holds() {
    let host = Host::start().await;
    let [mut ana, mut bob, mut eva] =
        [host.script().await, host.script().await, host.script().await];
    ana.ask("/lang es").await.is("OK lang lang=es");
    ana.ask("/play hangman").await.is("OK play");
    bob.ask("/play hangman").await.is("OK play");
    eva.send("/play hangman lang=es").await;
    eva.skip_to("EVENT paired lang=es alphabet=abcdefghijklmnñopqrstuvwxyz").await;
    bob.expect_nothing().await;

    let (mut zoe, mut ivan) = (host.script().await, host.script().await);
    zoe.ask("/play tiles room=den lang=fr").await;
    ivan.send("/lang ru\n/play tiles room=den").await;
    ivan.skip_to("EVENT paired lang=fr").await;

    // A game of codes has no language, so everyone meets there.
    let (mut luz, mut tom) = (host.script().await, host.script().await);
    luz.ask("/lang es").await;
    assert!(!pair(&mut luz, &mut tom, "bulls").await.0.has("lang"));
}

#[tokio::test]
async fn a_table_keeps_its_language_for_another_game() {
    let host = Host::start().await;
    let (mut setter, mut guesser) = host.round("word lang=fr", "été").await;
    guesser.send("ete\n/again hangman").await;
    assert!(setter.skip_to("EVENT again").await.is("EVENT again lang=fr").has("alphabet"));
    guesser.send("/again lang=ru").await;
    setter.skip_to("EVENT again game=word lang=ru").await;
    guesser.send("/again mastermind").await;
    assert!(!setter.skip_to("EVENT again game=mastermind").await.has("lang"));
}

#[tokio::test]
async fn the_computer_draws_guesses_and_accepts_the_words_of_the_language() {
    let host = Host::start().await;
    for (code, word) in [("es", "señal"), ("fr", "école"), ("ru", "книга")] {
        let mut peer = host.script().await;
        for game in ["word", "hangman", "tiles", "ladder"] {
            let secret =
                secret_of(&mut peer, &format!("/play {game} vs=computer lang={code}")).await;
            assert!(is_common(code, &secret), "{secret}");
        }
        peer.send(&format!("/play tiles vs=computer lang={code}")).await;
        peer.skip_to("EVENT start").await;
        peer.ask("which").await.is("ERR not-found id=not-a-word");
        peer.ask(word).await.is("OK guess");

        let mut setter = host.script().await;
        setter
            .send(&format!("/play hangman vs=computer role=setter lang={code}\n/secret {word}"))
            .await;
        setter.skip_to("EVENT over result=solved").await;
    }
}

#[tokio::test]
async fn each_language_has_its_own_puzzle_and_its_own_ladder() {
    let host = Host::start().await;
    let mut ann = host.registered("ann").await;
    ann.send("/daily lang=ru").await;
    ann.skip_to("OK daily game=tiles lang=ru").await;
    ann.send("книга\nкошка\nлампа\nручка\nшкола\nпарта").await;
    let over = ann.skip_to("EVENT over").await;
    assert!(
        is_common("ru", over.get("secret")) && over.get("share").starts_with("tableturn tiles:ru ")
    );
    ann.send("/today tiles lang=ru").await;
    assert_eq!(ann.skip_to("OK today lang=ru").await.get("players"), "1");
    ann.ask("/today").await.is("OK today state=new players=0");

    ann.send("/play rung=7 guesses=1 lang=es\nw\n/leave\n/play rung=next lang=es").await;
    ann.skip_to("EVENT start rung=8").await;
    ann.send("/leave\n/leave\n/play rung=next").await;
    ann.skip_to("EVENT start rung=1").await;
}

#[tokio::test]
async fn a_list_has_a_language_unless_another_is_named() {
    let host = Host::start().await;
    let mut admin = host.script().await;
    admin.send(&format!("/admin {ADMIN_PASSWORD}\n/list tr1\n/add ışık")).await;
    admin.skip_to("OK add").await;
    admin.ask("/list tr1 lang=tr").await.is("OK list name=tr1 lang=tr");
    admin.ask("/list lang=tr").await.is("ERR bad-argument");
    admin.ask("/list none lang=tr").await.is("ERR not-found");
    for (option, hit) in [("", "no"), ("lang=en", "yes")] {
        let mut peer = host.script().await;
        peer.send(&format!("/play hangman vs=computer list=tr1 {option}")).await;
        peer.skip_to("EVENT start").await;
        peer.ask("i").await.is(&format!("OK guess hit={hit}"));
    }
}

#[tokio::test]
async fn where_the_computer_has_no_word_it_gives_no_advice() {
    let host = Host::start().await;
    for (options, secret) in [("hangman", "кошка"), ("hangman lang=de", "Katze")] {
        let (_setter, mut guesser) = host.round(options, secret).await;
        guesser.ask("/hint").await.is("ERR unsupported id=no-advice");
        guesser.send(&format!("{secret}\n/review")).await;
        guesser.skip_to("ERR unsupported id=no-advice").await;
    }
    let (_setter, mut guesser) = host.round("hangman lang=ru", "кошка").await;
    assert!(!guesser.ask("/hint").await.is("OK hint").get("guess").is_ascii());
}

#[tokio::test]
async fn the_filter_goes_by_the_tables_language() {
    let host = Host::start_with(|config| config.chat = tableturn::server::Chat::Filtered).await;
    for (options, heard) in [("word lang=es", "Mi gato es negro"), ("word", "Mi gato es *****")] {
        let (mut setter, mut guesser) = host.pair(options).await;
        setter.send("/say Mi gato es negro").await;
        assert_eq!(guesser.skip_to("EVENT say").await.get("text"), heard);
    }
}
