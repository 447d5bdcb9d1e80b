//! Players do at random all that can be done in a quiz, and the server must agree with their own notes.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

const ROUNDS: usize = 12;
const GUESSES: usize = 4;

/// What a player has noted of their own try.
#[derive(Default)]
struct Notes {
    /// The guesses of the round that is due.
    guesses: Vec<String>,
    secrets: Vec<String>,
    /// The guesses of all rounds.
    made: usize,
    solved: usize,
    /// In the rounds that were solved.
    cost: usize,
}

#[tokio::test]
async fn whatever_players_do_each_has_one_try_at_each_secret() {
    let host = Host::start().await;
    let mut maker = host.script().await;
    // With six codes in all, guesses at random both win and lose.
    let options = format!("mastermind length=1 guesses={GUESSES} rounds={ROUNDS}");
    let made = quiz(&mut maker, &options).await;
    let mut all = Vec::new();
    for seed in 0..4 {
        all.push(play(&host, &format!("{} pupil{seed}", made.code), seed).await);
    }
    for row in maker.list(&format!("/results {}", made.key)).await.0 {
        let notes = &all[row.get("name")["pupil".len()..].parse::<usize>().unwrap()];
        row.is(&format!(
            "ROW results done={ROUNDS} solved={} guesses={}",
            notes.solved, notes.cost
        ));
    }
    all.iter_mut().for_each(|notes| notes.secrets.sort());
    assert!(all.iter().all(|notes| notes.secrets == all[0].secrets));
    assert!(all.iter().any(|notes| (1..ROUNDS).contains(&notes.solved)));
}

async fn play(host: &Host, code_and_name: &str, seed: u64) -> Notes {
    let (mut random, mut notes) = (StdRng::seed_from_u64(seed), Notes::default());
    let mut player = host.script().await;
    let code = join(&mut player, code_and_name).await.0.get("resume").to_owned();
    while notes.secrets.len() < ROUNDS {
        match random.random_range(0..10) {
            0 => _ = player.ask("X").await.is("ERR bad-letters"),
            1 => {
                player.ask("/leave").await.is("OK leave state=lobby");
                assert!(!player.expect("EVENT over paused=yes").await.has("secret"));
                resume(&mut player, &code, &notes).await;
            }
            2 => {
                player = host.script().await;
                resume(&mut player, &code, &notes).await;
            }
            3 => {
                player.ask("/skip").await.is("OK skip");
                end_round(&mut player, "abandoned", &mut notes).await;
            }
            _ => {
                guess(
                    &mut player,
                    ["R", "O", "Y", "G", "B", "V"][random.random_range(0..6)],
                    &mut notes,
                )
                .await
            }
        }
    }
    let ended = format!("EVENT ended solved={} guesses={}", notes.solved, notes.cost);
    player.expect(&ended).await;
    notes
}

async fn guess(player: &mut Peer, guess: &str, notes: &mut Notes) {
    notes.guesses.push(guess.to_owned());
    let (reply, count) = (player.ask(guess).await, notes.guesses.len());
    if reply.is(&format!("OK guess n={count}")).get("solved") == "yes" {
        (notes.solved, notes.cost) = (notes.solved + 1, notes.cost + count);
        end_round(player, &format!("solved secret={guess}"), notes).await;
    } else if count == GUESSES {
        end_round(player, "lost", notes).await;
    }
}

async fn end_round(player: &mut Peer, result: &str, notes: &mut Notes) {
    notes.made += notes.guesses.len();
    let over = format!("EVENT over result={result} guesser_guesses={}", notes.made);
    let over = player.expect(&over).await;
    notes.secrets.push(over.get("secret").to_owned());
    notes.guesses.clear();
    if notes.secrets.len() < ROUNDS {
        next_round(player).await.is(&format!("EVENT start round={}", notes.secrets.len() + 1));
    }
}

async fn resume(player: &mut Peer, code: &str, notes: &Notes) {
    let (rows, resumed) = player.list(&format!("/resume {code}")).await;
    resumed.is(&format!("OK resume state=playing round={}", notes.secrets.len() + 1));
    assert!(!resumed.has("secret"));
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.get("guess"))), notes.guesses);
}
