//! How a command and its options are read.

use crate::support::{Host, Peer};

async fn script() -> Peer {
    Host::in_memory(|_| ()).script().await
}

#[tokio::test(start_paused = true)]
async fn every_listed_command_is_known_and_takes_the_arguments_that_it_lists() {
    let host = Host::in_memory(|_| ());
    for row in host.script().await.list("/help").await.0 {
        let (name, usage) = (row.get("command"), row.get("usage"));
        let needed = usage.split(' ').skip(1).take_while(|word| !word.starts_with('['));
        let arguments: String =
            needed.map(|word| if word == "MODE" { " script" } else { " 12" }).collect();
        let (_, reply) = host.script().await.list(&format!("/{name}{arguments}")).await;
        let is_misread = reply.matches("ERR unknown-command")
            || reply.matches("ERR bad-argument") && reply.get("message").contains(usage);
        assert!(!is_misread, "/{name}{arguments}: {reply}");
        if !arguments.is_empty() {
            let refusal = host.script().await.ask(&format!("/{name}")).await;
            assert!(refusal.is("ERR bad-argument").get("message").contains(usage), "{refusal}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn the_menu_is_short_and_its_numbers_run_in_order() {
    let host = Host::in_memory(|_| ());
    let menu = host.connect().await.text_until("/quit leaves").await;
    assert!(menu.lines().count() <= 17, "{menu}");
    let numbers = menu.split_whitespace().filter_map(|word| word.parse::<u8>().ok());
    assert!(numbers.eq(1..=9), "{menu}");
    let shown =
        ["word", "mastermind", "hangman", "tiles", "bulls", "Rung 1", "daily", "/name", "homework"];
    for (number, shown) in (1..).zip(shown) {
        host.person(&format!("p{number}")).await.types(&number.to_string()).await.shows(shown);
    }
    host.person("ann").await.types("10").await.shows("no command");
}

#[tokio::test(start_paused = true)]
async fn the_menu_asks_for_the_opponent_until_it_has_an_answer() {
    let host = Host::in_memory(|_| ());
    let (mut ann, mut bob) = (host.person("ann").await, host.person("bob").await);
    ann.types("4\n7").await.in_order(&["play tiles with?", "The choices are 1 to 4"]);
    ann.types("/name anna\n3.").await.shows("The secret has 5 letters");
    ann.types("/leave\n5\n4").await.shows("the computer guesses it");
    bob.types("3\n/menu\n2\n").await.shows("Waiting for an opponent to play mastermind");

    bob.send("3\n2").await;
    let shown = bob.text_until("/play hangman room=").await;
    let mut friend = host.person("cy").await;
    friend.types(shown.lines().last().unwrap().trim()).await.shows("hangman").shows("bob");
}

#[tokio::test(start_paused = true)]
async fn case_spaces_and_order_do_not_matter() {
    let host = Host::in_memory(|_| ());
    let (mut ann, mut bob) = (host.script().await, host.script().await);
    bob.ask("/play room=café hangman").await.is("OK play");
    ann.ask("/ PLAY  Role=Setter   HANGMAN room=Cafe\u{301}").await.is("OK play game=hangman");
    ann.expect("EVENT paired role=setter").await;
}

#[tokio::test(start_paused = true)]
async fn a_password_is_the_rest_of_the_line() {
    let mut peer = script().await;
    peer.ask("register ann A \"b\"  c").await.is("OK register");
    for wrong in ["A", "A b  c", "A \"b\" c"] {
        peer.ask(&format!("login ann {wrong}")).await.is("ERR denied");
    }
    peer.ask("login ann A \"b\"  c").await.is("OK login");
}

#[tokio::test(start_paused = true)]
async fn a_slip_suggests_the_nearest_word() {
    let slips = [
        ("/plya", "/play?"),
        ("/hlep", "/help?"),
        ("histroy", "/history?"),
        ("/chall", "/challenge?"),
        ("hangmna", "/play hangman?"),
        ("/play mastremind", "mastermind?"),
        ("/play lenght=5", "length=?"),
        ("/play setter", "role=setter?"),
        ("/xyzzy", "/help the commands."),
    ];
    let mut peer = script().await;
    for (line, ending) in slips {
        let refusal = peer.ask(line).await;
        assert!(refusal.get("message").ends_with(ending), "{line}: {refusal}");
    }
}

#[tokio::test(start_paused = true)]
async fn options_that_do_not_apply_are_refused() {
    let options = [
        "word lenient",
        "mastermind accents=strict",
        "mastermind length=13",
        "length=0",
        "guesses=0",
        "guesses=many",
        "word ladder",
        "ladder role=setter",
        "ladder length=3",
        "vs=computer room=x",
        "vs=computer rated",
        "word hangman",
        "room=",
        "role=both",
    ];
    let mut peer = script().await;
    for options in options {
        peer.ask(&format!("/play {options}")).await.is("ERR bad-argument");
    }
}
