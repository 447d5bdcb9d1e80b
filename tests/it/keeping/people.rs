//! People at a terminal have their seat kept without asking.

use super::{WAYS, Way, host};
use crate::support::{Host, Peer, Screen};

async fn code_of(peer: &mut Peer) -> String {
    peer.types("/resume").await.after("type: /resume ")
}

async fn return_by(way: Way, host: &Host, old: Peer, code: &str) -> (Peer, Screen) {
    let (old, mut new) = (way.cut(old).await, host.connect().await);
    let screen = new.types(&format!("/resume {code}")).await;
    if let Some(mut old) = old {
        old.sees("connected again from somewhere else").await;
    }
    (new, screen)
}

#[tokio::test(start_paused = true)]
async fn the_code_is_short_shown_again_and_taken_as_it_is_typed() {
    let host = Host::in_memory(|_| ());
    let mut ann = host.person("ann").await;
    let told = ann.types("/play word vs=computer").await.after("type: /resume ");
    assert!(told.len() <= 12, "{told}");
    assert_eq!(ann.types("/resume").await.shows("within 30 minutes").after("/resume "), told);
    for code in [told.to_uppercase(), told.replace('-', ""), told.replace('-', " ")] {
        let (new, screen) = return_by(Way::Outage, &host, ann, &code).await;
        screen.in_order(&["Welcome back, ann.", "Table 1: word", "Your turn"]);
        ann = new;
    }
}

#[tokio::test(start_paused = true)]
async fn a_code_alone_is_known_for_one_after_a_stray_enter() {
    let host = Host::in_memory(|_| ());
    let code = host.person("ann").await.types("/play ladder").await.after("type: /resume ");
    let mut back = host.person("bob").await;
    back.types("/play word").await;
    back.types(&code).await.shows("Welcome back, ann.");
}

#[tokio::test(start_paused = true)]
async fn a_seat_is_kept_in_every_phase() {
    for way in WAYS {
        let host = host();
        let (mut ann, mut bob) = host.people("word").await;
        let code = code_of(&mut ann).await;
        let (mut ann, screen) = return_by(way, &host, ann, &code).await;
        screen.shows("Think of a word");
        ann.types("cat").await;
        bob.types("cow").await;

        let (ann, screen) = return_by(way, &host, ann, &code).await;
        screen.in_order(&["Table 1", "Your secret is cat", "cow", "bob is guessing"]);
        bob.types("cat").await;

        let (mut ann, screen) = return_by(way, &host, ann, &code).await;
        screen.in_order(&["bob solved it in 2 guesses", "Press Enter for a rematch"]);
        bob.types("").await;
        ann.types("").await.shows("You guess the secret that bob sets");
    }
}

#[tokio::test(start_paused = true)]
async fn the_computer_waits_and_then_guesses_on() {
    for way in WAYS {
        let host = host();
        let mut ann = host.person("ann").await;
        ann.types("/play mastermind vs=computer role=setter").await;
        let code = code_of(&mut ann).await;
        ann.send("GOVG").await;
        ann.sees("the computer guesses").await;
        let (mut ann, _) = return_by(way, &host, ann, &code).await;
        ann.types("/history").await.shows("GOVG 4 0");
    }
}

#[tokio::test(start_paused = true)]
async fn away_from_a_table_a_person_has_to_ask() {
    for way in WAYS {
        let host = host();
        let mut ann = host.person("ann").await;
        ann.types("/resume").await.shows("the code that you were given at your table");
        let code = ann.types("/keep").await.after("type: /resume ");
        let (mut ann, screen) = return_by(way, &host, ann, &code).await;
        screen.in_order(&["Welcome back, ann.", "/menu"]);
        ann.types("hangman").await;
        let (mut ann, screen) = return_by(way, &host, ann, &code).await;
        assert_eq!(screen.count("Waiting for an opponent to play hangman"), 1);

        let (_setter, _guesser) = host.round("word", "cat").await;
        ann.types("/watch 1").await;
        return_by(way, &host, ann, &code).await.1.shows("You are watching");
    }
}

#[tokio::test(start_paused = true)]
async fn a_guest_who_was_cut_off_is_told_of_the_code_and_not_to_sign_in() {
    let host = host();
    let (ann, mut bob) = host.people("word").await;
    drop(ann);
    bob.sees("ann has disconnected").await;
    host.connect().await.types("/name ann").await.shows("/resume and your code").lacks("/login");
}
