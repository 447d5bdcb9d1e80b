//! Guesses that the rules allow, and that no person means to make.

use super::games::dispatch;
use super::round::Round;
use super::variant::Variant;
use crate::words::letters;

/// A repeat is looked for among this many of the latest guesses, so that a guess costs no more in
/// a very long round.
const REMEMBERED: usize = 100;

/// Why a person's guess is handed back to them, at no cost. A program may mean it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    Repeat,
    /// The keyboard is set to another language. This tells which alphabet the secret is in.
    OtherAlphabet {
        typed: &'static str,
        wanted: &'static str,
    },
}

impl Round {
    /// The slip that a guess would be. `None` also for a text that the rules refuse.
    pub(crate) fn slip(&self, text: &str) -> Option<Slip> {
        let (view, rules) = (self.view(), self.view().rules());
        let guess = dispatch!(rules.game, V => V::admit(view, text)).ok()?;
        let key = letters::key(&guess, rules.comparison());
        let mut latest = view.turns().rev().take(REMEMBERED);
        if latest.any(|turn| letters::key(turn.guess(), rules.comparison()) == key) {
            return Some(Slip::Repeat);
        }
        let typed = letters::alphabets(&guess).next()?;
        let wanted = letters::alphabets(self.secret()).next()?;
        let is_in_secret = |own| letters::alphabets(self.secret()).any(|other| other == own);
        let shares_one = letters::alphabets(&guess).any(is_in_secret);
        (!shares_one).then_some(Slip::OtherAlphabet { typed, wanted })
    }
}
