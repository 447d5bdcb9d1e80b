use crate::support::{Host, Peer};

async fn hosting(server: &Host, options: &str) -> (Peer, String) {
    let mut host = server.person("ann").await;
    host.send(&format!("/host {options}")).await;
    let shown = host.text_until("  /join ").await;
    host.looks().await.shows("Type /start for a round").lacks("type: /resume");
    (host, shown.split_whitespace().last().unwrap().to_owned())
}

#[tokio::test]
async fn a_lesson_at_the_terminal_shows_nothing_early_on_the_hosts_screen() {
    let server = Host::start().await;
    let (mut host, code) = hosting(&server, "hangman seconds=0").await;
    let (mut bob, mut cy) = (server.connect().await, server.person("cy").await);
    bob.types(&format!("{}1", &code[..5])).await.shows("No party or quiz has the code");
    bob.types(&code.to_uppercase()).await.shows("You are in the party of ann").shows("/name Ada");
    bob.types("/name bob").await;
    cy.types(&format!("join {code}")).await.shows("If cut off").lacks("/name");
    host.types("otter").await.shows("is now bob").shows("You say: otter").lacks("Round 1");
    host.types("").await.shows("2 players in").shows("bob, cy");

    host.send("/secret").await;
    host.sees("Type your secret").await;
    host.types("heron").await.shows("Round 1.").shows("_ _ _ _ _");
    host.types("is it heron?").await.shows("That holds your secret");
    bob.types("z\nheron").await.shows("You solved it in 2 guesses!");
    host.types("").await.shows("Guessing: cy").lacks("heron");
    bob.types("it was heron").await;
    cy.types("e").await.shows("bob solved it").shows("_ e _ _ _").lacks("heron");
    cy.types("").await.shows("Finished: bob").shows("_ e _ _ _").shows("Your turn");
    host.types("").await.lacks("heron").lacks("_ e _");

    host.types("skip").await.shows("The secret was heron, and 1 of 2 solved it.");
    cy.looks().await.shows("1 bob 1 1").shows("2 cy (you) 0 0");
    host.types("/end").await.shows("The host has ended the party.");
    cy.types("/results").await.shows("The party of ann: 1 round of hangman");
}

#[tokio::test]
async fn the_help_for_a_party_fits_a_screen() {
    let mut person = Host::start().await.person("ann").await;
    for (line, last) in [("/help party", "lists the options"), ("/help host", "hold too")] {
        person.send(line).await;
        let shown = person.text_until(last).await;
        assert!(shown.lines().count() < 24 && shown.lines().all(|row| row.len() < 80), "{shown}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_named_room_and_a_resume_code_need_no_command() {
    let server = Host::in_memory(|_| {});
    let (mut host, mut pupil) = (server.script().await, server.connect().await);
    host.list("/host room=year7").await.1.is("OK host");
    pupil.send("year7\n/name José").await;
    host.expect("EVENT joined").await;
    let told = pupil.text_until("/resume ").await;
    let code = &told.rsplit_once("/resume ").unwrap().1[..11];

    let mut back = server.connect().await;
    back.send(code).await;
    back.text_until("Welcome back, José.").await;
}

#[tokio::test]
async fn a_hosts_second_try_at_a_secret_is_no_chat() {
    for first_try in ["/secret\npyhton", "/secret pyhton"] {
        let server = Host::start().await;
        let (mut host, code) = hosting(&server, "tiles").await;
        let mut bob = server.person("bob").await;
        bob.types(&code).await;
        host.types("secret python").await.shows("That was not sent");
        host.send(first_try).await;
        host.sees("not in the dictionary").await;
        host.types("python").await.in_order(&["Type your secret", "Round 1."]);
        bob.looks().await.shows("Round 1.").lacks("python");
    }
}
