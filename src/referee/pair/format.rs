//! The formats of a pair, and what each makes of a finished round.

use super::daily::Daily;
use super::quiz::Sitting;
use crate::game::Game;
use crate::protocol::{AccountId, Effort, FirstRound, Opponent, Played, Terms, Unrated};
use crate::referee::effects::DuelResult;
use crate::referee::seat::{Seat, SeatId};

pub enum Format {
    /// Two people, who swap seats for each rematch.
    Casual,
    Duel(Box<Duel>),
    /// One person and the computer, who keep their seats.
    Computer,
    /// The computer sets words of rising difficulty.
    Ladder {
        rung: u32,
    },
    /// One round with the day's secret. Those after it are ordinary ones against the computer.
    Daily(Box<Daily>),
    /// One player's try at a quiz.
    Quiz(Box<Sitting>),
}

/// Two rounds with the seats swapped, for a rating.
#[derive(Default)]
pub struct Duel {
    pub is_second_round: bool,
    pub rounds: Vec<Played>,
}

impl Format {
    pub fn of(terms: &Terms) -> Format {
        match terms.opponent {
            Opponent::Person if terms.rated => Format::Duel(Box::default()),
            Opponent::Person => Format::Casual,
            Opponent::Computer => Format::Computer,
            Opponent::Ladder(rung) => Format::Ladder { rung },
        }
    }

    pub fn is_solo(&self) -> bool {
        matches!(
            self,
            Format::Computer | Format::Ladder { .. } | Format::Daily(_) | Format::Quiz(_)
        )
    }

    pub fn daily(&self) -> Option<&Daily> {
        match self {
            Format::Daily(daily) => Some(daily),
            _ => None,
        }
    }

    pub fn quiz(&self) -> Option<&Sitting> {
        match self {
            Format::Quiz(sitting) => Some(sitting),
            _ => None,
        }
    }

    pub fn rung(&self) -> Option<u32> {
        match self {
            Format::Ladder { rung } => Some(*rung),
            _ => None,
        }
    }

    /// While a duel's second round is under way, how its first went.
    pub fn first_round(&self) -> Option<FirstRound> {
        let Format::Duel(duel) = self else { return None };
        let Played { secret, view, .. } = duel.rounds.first().filter(|_| duel.is_second_round)?;
        Some(FirstRound { secret: secret.clone(), effort: Effort::of(view) })
    }

    pub fn duel_round(&self) -> Option<u8> {
        match self {
            Format::Duel(duel) => Some(1 + u8::from(duel.is_second_round)),
            _ => None,
        }
    }
}

impl Duel {
    /// `None` unless they have an account each. One that is being taken over can be in both seats.
    pub fn accounts(seats: &[Seat]) -> Option<[AccountId; 2]> {
        let [first, second] = seats else { return None };
        Some([first.account?, second.account?]).filter(|[first, second]| first != second)
    }

    /// Takes the rounds for a result that changes ratings. `winner` is `None` for a draw.
    pub fn settle(
        &mut self,
        game: Game,
        seats: &[Seat],
        winner: Option<SeatId>,
    ) -> Result<DuelResult, Unrated> {
        let accounts = Duel::accounts(seats).ok_or(Unrated::CalledOff)?;
        if self.rounds.iter().all(|round| round.view.guesses() == 0) {
            return Err(Unrated::NoGuess);
        }
        let names = [0, 1].map(|seat| seats[seat].name().clone());
        Ok(DuelResult { game, rounds: std::mem::take(&mut self.rounds), names, accounts, winner })
    }
}
