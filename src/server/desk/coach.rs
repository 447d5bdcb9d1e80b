//! `/hint` and `/review`. Both see a view, and so nothing of the secret.

use crate::game::View;
use crate::protocol::{Aside, Code, Error, Reply, ReviewRow};
use crate::server::limits::REVIEWED_GUESSES;
use crate::server::player::{Done, Player};
use crate::solver;

/// A review of more guesses than this can take seconds.
const QUICKLY_REVIEWED: u32 = 20;

pub fn hint(player: &mut Player, view: View) {
    let searches = player.member.shared.searches.clone();
    player.defer(async move {
        let advice = searches.run(move || solver::advise(&view)).await.ok_or_else(failed)?;
        Ok(Done::reply(Reply::Hint(advice)))
    });
}

/// `view` is `None` after a round that had no secret.
pub fn review(player: &mut Player, view: Option<&View>) {
    let Some(view) = view.cloned() else {
        return player.send(Reply::Review { rows: Vec::new(), guesses: 0 });
    };
    if view.guesses() > QUICKLY_REVIEWED {
        player.send(Aside::Working);
    }
    let searches = player.member.shared.searches.clone();
    player.defer(async move {
        let turns: Vec<_> = view.turns().take(REVIEWED_GUESSES).cloned().collect();
        let mut rows = Vec::new();
        // A search a guess, so that other players' searches get their turns in between.
        for turn in turns {
            let so_far = view.rewound(turn.number);
            let step = move || {
                let advice = solver::advise(&so_far.rewound(turn.number - 1));
                ReviewRow {
                    before: advice.candidates,
                    after: solver::candidates(&so_far),
                    best: advice.guess,
                    contradicts: solver::contradicts(&so_far, turn.number),
                    turn,
                }
            };
            rows.push(searches.run_step(step).await.ok_or_else(failed)?);
        }
        Ok(Done::reply(Reply::Review { rows, guesses: view.guesses() }))
    });
}

fn failed() -> Error {
    Code::Unsupported.because("The computer could not work that out.")
}
