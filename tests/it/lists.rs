//! Named word lists in play, and in admin mode.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::support::{ADMIN_PASSWORD, Host, Peer, Process, tableturn};

const RUSSIAN: &str = "привет, правда, погода, работа, собака, Москва, кот, добрый день";

async fn admin_of(host: &Host, list: &str) -> Peer {
    let mut admin = host.script().await;
    admin.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
    admin.ask(&format!("/list {list}")).await.is("OK list");
    admin
}

async fn host_with(lists: &[(&str, &str)]) -> Host {
    let host = Host::start().await;
    for (name, words) in lists {
        admin_of(&host, name)
            .await
            .ask(&format!("/import {words}"))
            .await
            .is("OK import skipped=0");
    }
    host
}

async fn upload(admin: &mut Peer, file: &[u8], piece: usize) {
    admin.ask("/upload").await.is("OK upload bytes=0");
    for piece in file.chunks(piece) {
        admin.ask(&format!("/upload {}", BASE64_STANDARD.encode(piece))).await.is("OK upload");
    }
}

#[tokio::test]
async fn an_admin_makes_changes_and_drops_a_list() {
    let host = Host::start().await;
    let mut admin = admin_of(&host, "Pets").await;
    admin.ask("/words").await.is("OK words count=0");
    admin.ask("/lists").await.is("OK lists count=0");
    admin.ask("Cat").await.is("OK add word=Cat");
    admin.ask("cat").await.is("ERR duplicate");
    admin.ask("/import dog, r2d2, Guinea pig").await.is("ROW import line=2 text=r2d2");
    admin.expect("OK import added=2 skipped=1 name=pets words=3").await;
    admin.ask("/remove DOG").await.is("OK remove word=dog");
    let (rows, _) = admin.list("/words").await;
    rows[1].is(r#"ROW words word="Guinea pig""#);
    admin.ask("/list a/b").await.is("ERR bad-argument");
    admin.ask("/list").await.is(r#"OK list name="" words=0"#);

    let mut guest = host.script().await;
    guest.ask("/lists").await.is("ROW lists name=pets words=2");
    guest.expect("OK lists count=1").await;
    for line in ["/list pets", "/import dog", "/upload", "/drop pets"] {
        guest.ask(line).await.is("ERR denied");
    }
    admin.ask("/drop pets").await.is("OK drop name=pets words=2");
    admin.ask("/drop pets").await.is("ERR not-found");
    admin.ask("endadmin").await.is("OK endadmin added=3");
}

#[tokio::test]
async fn an_upload_is_read_as_the_shell_reads_a_file_and_outlasts_a_refusal() {
    let host = Host::start().await;
    let mut admin = admin_of(&host, "es").await;
    admin.ask("/import").await.is("ERR bad-argument");
    admin.ask("/upload not base64").await.is("ERR bad-argument");
    upload(&mut admin, b"a\xf1o", 372).await;
    admin.ask("/import").await.is("ERR bad-encoding");
    upload(&mut admin, b"12\n13", 372).await;
    admin.ask("/import").await.is("ERR bad-argument");

    upload(&mut admin, "cosa;nota\r\naño;doce meses\r\nñu;bovino".as_bytes(), 1).await;
    assert!(admin.ask("/import").await.is("ERR columns").get("message").contains("2 \"nota\""));
    admin.ask("/import column=3").await.is("ERR columns");
    admin.ask("/import colour=1").await.is("ERR bad-argument");
    admin.ask("/lists").await.is("OK lists count=0");
    admin.ask("/import column=1 header=yes").await.is("ROW import line=1");
    admin.expect("OK import added=2 skipped=1").await;
    admin.ask("/import column=2").await.is("ERR bad-argument");

    upload(&mut admin, "año\n".repeat(30).as_bytes(), 372).await;
    let (rows, reply) = admin.list("/import").await;
    assert_eq!(rows.len(), 20);
    reply.is("OK import added=0 skipped=30 words=2");

    upload(&mut admin, b"ni\xf1o", 372).await;
    assert!(admin.ask("/import").await.get("message").contains("encoding=windows-1252"));
    admin.ask("/import encoding=spanish").await.is("ERR bad-argument");
    admin.ask("/import encoding=windows-1252").await.is("OK import added=1");
    admin.ask("/remove niño").await.is("OK remove");
    upload(&mut admin, b"PK\x03\x04 and no more", 372).await;
    assert!(admin.ask("/import").await.is("ERR bad-argument").get("message").contains(".xlsx"));
}

#[tokio::test]
async fn an_upload_has_a_limit() {
    let host = Host::start_with(|config| config.rate_limit = 0).await;
    let mut admin = admin_of(&host, "big").await;
    let lines = vec![format!("/upload {}", BASE64_STANDARD.encode([b'a'; 256])); 256].join("\n");
    for batch in 1..=256 {
        admin.send(&lines).await;
        let last = format!("bytes={}", batch << 16);
        while !admin.text().await.unwrap().ends_with(&last) {}
    }
    admin.ask("/upload YQ==").await.is("ERR too-long");
}

#[tokio::test]
async fn a_list_that_is_missing_or_has_no_fitting_word_is_not_found() {
    let host = host_with(&[("ru", RUSSIAN), ("phrases", "good day")]).await;
    let (mut ann, _bob) = (host.named("ann").await, host.named("bob").await);
    for options in ["list=es", "list=ru length=9", "word list=phrases"] {
        for command in ["/play", "/play vs=computer", "/challenge bob"] {
            ann.ask(&format!("{command} {options}")).await.is("ERR not-found");
        }
    }
    assert!(ann.ask("/play list=ru length=5").await.get("message").ends_with("Try length=6."));
    for options in ["mastermind list=ru", "list=ru rated", "list=", "list=ru rung=9"] {
        ann.ask(&format!("/play {options}")).await.is("ERR bad-argument");
    }
}

#[tokio::test]
async fn the_computer_draws_from_the_list_and_the_ladder_goes_through_it() {
    let host = host_with(&[("es", "Perú, oso polar")]).await;
    let mut player = host.script().await;
    player.ask("/play word vs=computer list=ES").await.is("OK play");
    player.expect("EVENT paired list=es").await;
    player.send("peru\n/play ladder list=es").await;
    player.skip_to("EVENT over").await.is("EVENT over result=solved secret=Perú");
    for rung in ["rung=1 secret=Perú", r#"rung=2 secret="oso polar""#, "rung=1 secret=Perú"] {
        player.send("/leave\n/again").await;
        player.skip_to("EVENT over").await.is(&format!("EVENT over {rung}"));
    }
}

#[tokio::test]
async fn a_drawn_secret_keeps_its_capitals_and_a_typed_one_does_not() {
    let host = host_with(&[("cities", "Paris")]).await;
    for game in ["word", "tiles"] {
        let mut player = host.script().await;
        player.send(&format!("/play {game} vs=computer list=cities\n/hint\npAris")).await;
        player.skip_to("OK hint").await.is("OK hint guess=Paris");
        player.skip_to("EVENT over").await.is("EVENT over result=solved secret=Paris");
        for (line, secret) in [("/random", "Paris"), ("Paris", "paris")] {
            let mut setter = host.script().await;
            let play = format!("/play {game} vs=computer role=setter list=cities");
            setter.send(&format!("{play}\n{line}")).await;
            setter.skip_to("EVENT over").await.is(&format!("EVENT over secret={secret}"));
        }
    }
}

#[tokio::test]
async fn the_computer_guesses_hints_and_reviews_in_the_lists_alphabet() {
    let host = host_with(&[("ru", RUSSIAN)]).await;
    let mut player = host.script().await;
    for (game, secret) in [("word", "привет"), ("hangman", "привет"), ("word", "шум")]
    {
        player.send(&format!("/play {game} vs=computer role=setter list=ru")).await;
        assert!(player.skip_to("EVENT paired").await.get("alphabet").starts_with("абв"));
        player.ask("cat").await.is("ERR unsupported");
        player.ask(secret).await.is("OK secret");
        player.skip_to("EVENT over").await.is("EVENT over result=solved");
    }
    player.send("/play word vs=computer list=ru length=3\n/hint\nкит\nкот\n/review").await;
    player.skip_to("OK hint").await.is("OK hint guess=кот candidates=1");
    player.skip_to("ROW review").await.is("ROW review n=1 before=1 best=кот");
    player.send("/leave\n/review").await;
    player.skip_to("ROW review n=1").await.is("ROW review before=1 best=кот");
}

#[tokio::test]
async fn people_meet_on_the_same_list_and_may_set_a_word_outside_it() {
    let host = host_with(&[("a", "otter"), ("b", "heron")]).await;
    let (mut plain, mut other) = (host.script().await, host.script().await);
    plain.ask("/play hangman").await.is("OK play");
    other.ask("/play hangman list=b").await.is("OK play");
    let (mut setter, mut guesser) = host.round("hangman list=a", "zebra").await;
    plain.expect_nothing().await;
    other.expect_nothing().await;

    admin_of(&host, "a").await.ask("/drop a").await.is("OK drop");
    guesser.send("zebra\n/again").await;
    setter.skip_to("EVENT again").await;
    setter.send("/again").await;
    guesser.skip_to("EVENT paired").await.is("EVENT paired list=a role=setter");
    guesser.ask("/random").await.is("OK random secret=otter");
}

#[tokio::test]
async fn a_room_a_challenge_and_a_watcher_have_the_list() {
    let host = host_with(&[("ru", RUSSIAN)]).await;
    let (mut ann, mut bob) = (host.named("ann").await, host.named("bob").await);
    ann.ask("/play list=ru room=x").await.is("OK play");
    bob.ask("/play room=x").await.is("OK play");
    bob.expect("EVENT paired list=ru").await;

    let (mut cy, mut di) = (host.named("cy").await, host.named("di").await);
    cy.ask("/challenge di hangman list=ru").await.is("OK challenge");
    di.expect("EVENT challenge list=ru").await;
    di.ask("/accept").await.is("OK accept");
    di.expect("EVENT paired list=ru").await;
    assert!(host.script().await.ask("/watch cy").await.is("OK watch list=ru").has("alphabet"));
}

#[tokio::test]
async fn a_person_is_told_of_the_list_and_its_letters() {
    let host = host_with(&[("ru", RUSSIAN)]).await;
    let mut person = host.connect().await;
    person.send("/lists\n/play hangman vs=computer list=ru").await;
    let seen = person.text_until("Your turn").await;
    for text in ["  ru  8 words\n", "hangman (list ru)", "The list's letters: абв"] {
        assert!(seen.contains(text), "{seen}");
    }
}

#[tokio::test]
async fn a_list_from_the_shell_reaches_a_running_server() {
    let dir = tempfile::tempdir().unwrap();
    let server = Process::start(dir.path(), &[]).await;
    let (mut player, file) = (server.script().await, dir.path().join("words.txt"));
    for (rung, word) in [(1, "Quokka"), (2, "Wombat")] {
        std::fs::write(&file, word).unwrap();
        let mut import = tableturn();
        import
            .args(["words", "import", "--list", "oz"])
            .arg(&file)
            .arg("--data-dir")
            .arg(dir.path());
        assert!(import.output().await.unwrap().status.success());
        player.send(&format!("/play rung={rung} list=oz\n/leave")).await;
        player.skip_to("EVENT over").await.is(&format!("EVENT over secret={word}"));
    }
}
