//! `/hint` and `/review`. Both see a view, and so nothing of the secret.

use crate::game::View;
use crate::protocol::{Aside, Code, Error, Reply};
use crate::server::limits::REVIEWED_GUESSES;
use crate::server::player::{Done, Player};
use crate::solver::{self, Style};

/// A review of more guesses than this can take seconds.
const QUICKLY_REVIEWED: u32 = 20;

pub fn hint(player: &mut Player, view: View) {
    let (searches, style) = (player.member.shared.searches.clone(), style(player));
    player.defer(async move {
        let advice =
            searches.run(move || solver::hint(&view, None, style)).await.ok_or_else(failed)?;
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
    let (searches, style) = (player.member.shared.searches.clone(), style(player));
    player.defer(async move {
        let mut rows = Vec::new();
        // A search a guess, so that other players' searches get their turns in between.
        for number in (1..=view.guesses()).take(REVIEWED_GUESSES) {
            let so_far = view.rewound(number);
            let step = move || solver::review(&so_far, number, None, style);
            rows.push(searches.run_step(step).await.flatten().ok_or_else(failed)?);
        }
        Ok(Done::reply(Reply::Review { rows, guesses: view.guesses() }))
    });
}

fn style(player: &Player) -> Style {
    if player.connection.is_script() { Style::Any } else { Style::Words }
}

fn failed() -> Error {
    Code::Unsupported.because("The computer could not work that out.")
}
