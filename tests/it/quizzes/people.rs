//! A teacher and a pupil at a terminal, who have read nothing.

use super::{homework, join};
use crate::support::Host;

#[tokio::test]
async fn the_menu_leads_from_a_pasted_list_to_a_link_and_a_pupil_plays_it() {
    let host =
        Host::start_with(|config| config.public_url = Some("https://play.example".into())).await;
    let mut teacher = host.person("Ms Lee").await;
    // The list has a title, numbers, an empty line, a word that is a command, and a clue with a comma.
    teacher.send("9\n2\n3\nWeek 12:\n\n1.\totter = swims, dives\n2.\tquit\n\n").await;
    let screen = teacher.sees("#results=").await;
    screen.in_order(&[
        "set homework",
        "Which game?",
        "Paste or type",
        "Added 2 words",
        "otter, quit",
    ]);
    screen.shows("2 rounds of hangman").shows("https://play.example/#quiz=");
    let (code, key) = (screen.after("/join "), screen.after("/results "));
    teacher.types("/words").await.in_order(&["otter = swims, dives", "quit"]);

    let mut pupil = host.connect().await;
    pupil.send(&code).await;
    pupil.sees("What is your name?").await;
    let screen = pupil.types("José").await;
    screen.in_order(&["From Ms Lee: 2 rounds", "You play as José", "/resume", "Round 1 of 2"]);
    let words =
        if screen.count("Clue: swims, dives") == 1 { ["otter", "quit"] } else { ["quit", "otter"] };
    pupil.types(words[0]).await.shows("Solved so far: 1 of 1. Press Enter");
    pupil.types("\n/leave").await.in_order(&["Round 2 of 2", "Every guess is kept"]);
    let own_code = screen.after("/resume ");
    pupil.types(&own_code).await.shows("Round 2 of 2");
    pupil.types(words[1]).await.shows("You solved 2 of 2, and Ms Lee can see your result");
    teacher.types(&format!("/results {key}")).await.shows(&format!("1 José 2 2 0 {own_code}"));
}

#[tokio::test]
async fn a_puzzle_takes_a_refused_secret_again_and_a_command_leaves_its_question() {
    let host = Host::start().await;
    let mut ann = host.person("ann").await;
    ann.send("puzzle\ntiles\nox\notter = swims").await;
    ann.sees("/results").await.in_order(&[
        "Type the secret",
        "too short",
        "1 round of tiles",
        "/join",
    ]);
    ann.types("9\n1\n1\n/ping\nmastermind").await;
    ann.looks().await.shows("Waiting").lacks("Ready");
}

#[tokio::test]
async fn columns_that_are_pasted_from_a_spreadsheet_stay_apart() {
    let host = Host::start().await;
    let mut teacher = host.person("ann").await;
    teacher.send("homework\nhangman\notter\tswims in rivers\nheron\twades\n\n").await;
    teacher.sees("column=").await.shows("2 columns");
    teacher.send("/import column=1 clue_column=2").await;
    teacher.sees("/results").await.in_order(&["otter, heron", "2 rounds of hangman"]);
    teacher.types("/words").await.shows("otter = swims in rivers");
}

#[tokio::test]
async fn no_key_secret_or_pasted_word_goes_to_another_player() {
    let host = Host::start().await;
    let (mut ann, mut bob) = host.people("word").await;
    let key = "0123456789abcdef".repeat(2);
    bob.types(&format!("results {key}\ninvite {key} Cy\nquiz secret=zorblax\nclose one!")).await;
    ann.looks().await.shows("close one!").lacks(&key).lacks("zorblax");

    let mut waiting = host.person("cy").await;
    waiting
        .types("/play tiles\n/list my:a\n/import\nhomework\n3\npuzzle\n3")
        .await
        .lacks("Paste")
        .lacks("Type the secret");
}

#[tokio::test]
async fn a_code_counts_as_a_link_without_its_hyphens_and_in_place_of_a_name() {
    let host = Host::start().await;
    let made = homework(&mut host.script().await, "").await;
    let (joined, _) = join(&mut host.script().await, &format!("{} José", made.code)).await;
    let link = format!("http://localhost:8080/#quiz={}", made.code);
    for typed in [link, made.code.replace('-', ""), made.code.replace('-', " ")] {
        let mut pupil = host.connect().await;
        pupil.send(&typed).await;
        pupil.sees("What is your name?").await;
        // No command comes between the two answers, since that would end the question.
        let answers = format!("José\n{}", joined.get("resume"));
        pupil.types(&answers).await.in_order(&["go on with the code", "You play as José."]);
    }
}
