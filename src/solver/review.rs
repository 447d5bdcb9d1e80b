//! Looking back at a guess.

use super::advice::{Candidates, Style};
use super::games::{contradicts, count, hint};
use crate::game::{Turn, View};
use crate::letters;
use crate::lexicon::Lexicon;

/// One guess of a round, beside the computer's choice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The guess and its feedback.
    pub turn: Turn,
    /// The secrets that fitted before it.
    pub before: Candidates,
    /// Those that fitted after it.
    pub after: Candidates,
    /// What a [`hint`] would have been.
    pub best: String,
    /// Whether `best` is a probe.
    pub best_is_probe: bool,
    /// Whether the guess was a probe: not made to win, and no mistake.
    pub probe: bool,
    /// The earlier guess whose feedback had ruled this one out, unless it was a probe.
    pub contradicts: Option<u32>,
}

/// Reviews guess `number`, counted from 1, in about the time of a move. `None` if there is no
/// such guess. The other arguments are those of [`hint`].
pub fn review(view: &View, number: u32, lexicon: Option<&Lexicon>, style: Style) -> Option<Review> {
    let turn = view.turns().nth(number.checked_sub(1)? as usize)?.clone();
    let (before, after) = (view.rewound(number - 1), view.rewound(number));
    let key = |guess: &str| letters::key(guess, view.rules().accents);
    let best = hint(&before, lexicon, style);
    let after = count(&after, lexicon);
    let ruled_out = contradicts(&before, turn.guess());

    let probe = if key(&best.guess) == key(turn.guess()) {
        best.probe && !turn.solved
    } else {
        // The computer's own play is no mistake, whoever reads the review.
        let played = || {
            style != Style::Any
                && key(&hint(&before, lexicon, Style::Any).guess) == key(turn.guess())
        };
        ruled_out.is_some() && played()
    };
    Some(Review {
        turn,
        before: best.candidates,
        after,
        best: best.guess,
        best_is_probe: best.probe,
        probe,
        contradicts: ruled_out.filter(|_| !probe),
    })
}
