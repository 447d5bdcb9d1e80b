//! The first guess, which is worth far more time than a move has.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::thread;

use super::choice::{self, Limits};
use super::marks::{self, Demands};
use crate::solver::alphabet::Letter;
use crate::solver::question::Progress;
use crate::solver::search::LOSS;

/// Guesses are played out, best estimate first, until this many have lost no secret. In hard mode
/// few pass, and each takes longer.
const ENOUGH: usize = 32;
const ENOUGH_IN_HARD_MODE: usize = 6;
const MOST: usize = 128;

/// So many are played at once. It is fixed, so that every machine makes the same choice.
const THREADS: usize = 8;

/// The secrets that are lost, and the total of guesses.
type Cost = (u32, u32);

/// The guess after which [`choice::best`] does best.
pub(super) fn best<'a>(
    secrets: &[&'a [Letter]],
    allowed: &[&'a [Letter]],
    limits: Limits,
    progress: Progress,
) -> &'a [Letter] {
    let enough = if limits.hard { ENOUGH_IN_HARD_MODE } else { ENOUGH };
    let (mut best, mut safe) = (((u32::MAX, 0), secrets[0]), 0);
    let ranked = choice::ranked(secrets, allowed);
    for (batches, batch) in (1..).zip(ranked.chunks(THREADS).take(MOST / THREADS)) {
        let (most_lost, _) = best.0;
        thread::scope(|scope| {
            let start = |&guess| {
                scope.spawn(move || (play(guess, secrets, allowed, limits, most_lost), guess))
            };
            for thread in Vec::from_iter(batch.iter().map(start)) {
                let played = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                safe += usize::from(played.0.0 == 0);
                best = std::cmp::min_by_key(best, played, |(cost, _)| *cost);
            }
        });
        progress(
            f32::max(safe as f32 / enough as f32, (batches * THREADS) as f32 / MOST as f32)
                .min(1.0),
        );
        if safe >= enough {
            break;
        }
    }
    best.1
}

/// What a guess leads to. It gives up on losing more than `most_lost` secrets.
fn play(
    guess: &[Letter],
    secrets: &[&[Letter]],
    allowed: &[&[Letter]],
    limits: Limits,
    most_lost: u32,
) -> Cost {
    let mut classes = BTreeMap::<_, Vec<_>>::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        let answer = marks::answer(guess, secret);
        // Secrets are lost where much is marked, and there the search is quick, so those go first.
        let marked: u8 = marks::digits(answer, guess.len()).map(|mark| mark * mark).sum();
        classes.entry((Reverse(marked), answer)).or_default().push(secret);
    }
    let later = Limits { left: limits.left.saturating_sub(1), ..limits };
    let (mut lost, mut total) = (0, secrets.len() as u32);
    for ((_, answer), class) in classes {
        let demands = Demands::new(guess, answer);
        let allowed = allowed.iter().copied().filter(|word| !limits.hard || demands.allow(word));
        let (_, cost) = choice::best(&class, &allowed.collect::<Vec<_>>(), later);
        (lost, total) = (lost + cost / LOSS, total + cost % LOSS);
        if lost > most_lost {
            break;
        }
    }
    (lost, total)
}
