//! Quizzes: making one, playing it at any time, and its results.

mod limits;
mod making;
mod people;
mod playing;
mod restarts;
mod results;

use crate::support::{Host, Peer, Said};

/// Three words that a player can tell apart by their lengths.
pub const WORDS: &str = "cat = purrs, Otter = swims, February = a month";

/// What the maker of a quiz is told.
pub struct Made {
    pub code: String,
    pub key: String,
}

/// Makes a quiz of hangman from [`WORDS`].
pub async fn homework(maker: &mut Peer, options: &str) -> Made {
    maker.ask("/list my:week").await.is("OK list");
    maker.list(&format!("/import {WORDS}")).await.1.is("OK import words=3");
    quiz(maker, &format!("hangman list=my:week {options}")).await
}

pub async fn quiz(maker: &mut Peer, options: &str) -> Made {
    let made = maker.ask(&format!("/quiz {options}")).await;
    made.is("OK quiz");
    Made { code: made.get("code").to_owned(), key: made.get("key").to_owned() }
}

/// Gives the reply, and the start of the round that is due.
pub async fn join(player: &mut Peer, code_and_name: &str) -> (Said, Said) {
    let (_, joined) = player.list(&format!("/join {code_and_name}")).await;
    joined.is("OK join quiz=yes");
    player.expect("EVENT paired quiz=yes opponent=computer").await;
    (joined, player.expect("EVENT start").await)
}

pub async fn pupil(host: &Host, code_and_name: &str) -> (Peer, Said) {
    let mut pupil = host.script().await;
    let (_, start) = join(&mut pupil, code_and_name).await;
    (pupil, start)
}

pub fn word_of(start: &Said) -> &'static str {
    let length: usize = start.get("length").parse().unwrap();
    ["cat", "Otter", "February"].into_iter().find(|word| word.len() == length).unwrap()
}

pub async fn next_round(player: &mut Peer) -> Said {
    player.ask("/again").await.is("OK again");
    player.expect("EVENT paired").await;
    player.expect("EVENT start").await
}

/// Solves the rest of [`homework`], with these misses in each round, and gives `ended`.
pub async fn finish(player: &mut Peer, mut start: Said, misses: &str) -> Said {
    loop {
        for miss in misses.chars() {
            player.ask(&miss.to_string()).await.is("OK guess hit=no");
        }
        player.ask(word_of(&start)).await.is("OK guess solved=yes");
        if player.expect("EVENT over result=solved").await.get("next") == "nothing" {
            return player.expect("EVENT ended quiz=yes").await;
        }
        start = next_round(player).await;
    }
}

/// The secrets of a quiz in the order in which a new player gets them.
pub async fn secrets(host: &Host, code: &str) -> Vec<String> {
    let (mut player, _) = pupil(host, code).await;
    let mut secrets = Vec::new();
    loop {
        player.ask("/skip").await.is("OK skip");
        let over = player.expect("EVENT over result=abandoned cause=gave-up").await;
        secrets.push(over.get("secret").to_owned());
        if over.get("next") == "nothing" {
            return secrets;
        }
        next_round(&mut player).await;
    }
}
