//! Looking back at a guess.

use super::games::{candidates, contradicts, hint, solver};
use crate::game::View;
use crate::game::advice::{Review, Style};
use crate::words::letters;
use crate::words::lexicon::Lexicon;

/// Reviews guess `number`, counted from 1, in about the time of a move. `None` if there is no
/// such guess. The other arguments are those of [`hint`].
pub fn review(view: &View, number: u32, lexicon: Option<&Lexicon>, style: Style) -> Option<Review> {
    let turn = view.turns().nth(number.checked_sub(1)? as usize)?.clone();
    let (before, after) = (view.rewound(number - 1), view.rewound(number));
    let key = |guess: &str| letters::key(guess, view.rules().comparison());
    let best = hint(&before, lexicon, style);
    let after = candidates(&after, lexicon);
    let ruled_out = contradicts(&before, turn.guess());

    let probe = if key(&best.guess) == key(turn.guess()) {
        best.probe && !turn.solved
    } else {
        // The computer's own play is no mistake, whoever reads the review.
        let played = || {
            style != Style::Any
                && key(&hint(&before, lexicon, Style::Any).guess) == key(turn.guess())
        };
        let taught =
            solver(view.rules().game).players_probe() && after.count < best.candidates.count;
        ruled_out.is_some() && (taught || played())
    };
    // A list's capitals make it no other choice.
    let is_same = letters::lower(&best.guess) == turn.guess();
    let best_guess = if is_same { turn.guess().to_owned() } else { best.guess };
    Some(Review {
        turn,
        before: best.candidates,
        after,
        best: best_guess,
        best_is_probe: best.probe,
        probe,
        contradicts: ruled_out,
    })
}
