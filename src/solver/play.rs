//! Playing many rounds at once.

use crate::game::{Refusal, Round, View};

/// Plays rounds to their ends, and hands each to `finished`.
///
/// `guess` is asked once for all the rounds that look alike to a guesser, so the guesses form a
/// decision tree. It also gets those rounds, which a fair guesser only counts.
///
/// # Errors
/// If the rules refuse a guess.
pub fn play_all(
    rounds: Vec<Round>,
    mut guess: impl FnMut(&View, &[Round]) -> String,
    mut finished: impl FnMut(Round),
) -> Result<(), Refusal> {
    let mut pending = by_view(rounds);
    while let Some(mut rounds) = pending.pop() {
        if rounds[0].view().outcome().is_some() {
            for round in rounds {
                finished(round);
            }
        } else {
            let guess = guess(rounds[0].view(), &rounds);
            rounds.iter_mut().try_for_each(|round| round.guess(&guess).map(drop))?;
            pending.extend(by_view(rounds));
        }
    }
    Ok(())
}

fn by_view(rounds: Vec<Round>) -> Vec<Vec<Round>> {
    let mut groups: Vec<Vec<Round>> = Vec::new();
    for round in rounds {
        // The last turns are the ones that differ, so they are compared first.
        let is_alike = |view: &View| {
            view.turns().next_back() == round.view().turns().next_back() && view == round.view()
        };
        match groups.iter_mut().find(|group| is_alike(group[0].view())) {
            Some(group) => group.push(round),
            None => groups.push(vec![round]),
        }
    }
    groups
}
