//! While the server drains, rounds go on and no new one starts.

use crate::protocol::Error;
use crate::referee::Input;
use crate::server::player::{Action, Destination, Outcome, Player};
use crate::server::shared::Shared;

/// Refuses an action that may lead to a new round, if the server is draining.
pub fn check(shared: &Shared, player: &Player, action: Action) -> Outcome {
    let starts_round = match &action {
        // That game begins at the node that has the socket, which decides.
        Action::Go(to) if matches!(**to, Destination::Play(_)) && player.is_relayed() => false,
        Action::Go(to) => matches!(
            **to,
            Destination::Play(_)
                | Destination::Host(..)
                | Destination::Daily(..)
                | Destination::Quiz { .. }
                | Destination::Challenge { .. }
                | Destination::Accept(_)
        ),
        Action::Play(input) => matches!(input, Input::Again | Input::Proposal(_)),
        _ => false,
    };
    if starts_round && shared.draining.is_cancelled() {
        return Err(Error::draining());
    }
    Ok(action)
}
