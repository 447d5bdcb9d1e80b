//! From the lines that a bot hears to the [`View`] that the solver takes.

use crate::game::{Rules, Turn, View};
use crate::protocol::script::parser::Line;

/// A line that lacks the keys that were looked for, or whose values do not fit the round.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}, got {line:?}")]
pub struct WrongKeys {
    expected: &'static str,
    line: String,
}

impl Line {
    /// The rules that `EVENT paired`, `OK join` or `OK watch` tells of.
    ///
    /// # Errors
    /// If it names no game that this library knows.
    pub fn rules(&self) -> Result<Rules, WrongKeys> {
        Rules::from_keys(|key| self.get(key)).ok_or_else(|| self.lacks("a game and its rules"))
    }

    /// The round before its first guess, from `EVENT start`, `OK resume` or `OK watch`.
    ///
    /// # Errors
    /// If it does not tell of a secret that these rules allow.
    pub fn view(&self, rules: Rules) -> Result<View, WrongKeys> {
        View::from_keys(rules, |key| self.get(key)).ok_or_else(|| self.lacks("the keys of start"))
    }

    /// Adds the turn of `OK guess`, `EVENT guess` or `ROW history` to a view.
    ///
    /// ```
    /// use tableturn::client::Line;
    ///
    /// let rules = Line::parse("EVENT paired game=mastermind role=guesser")?.rules()?;
    /// let mut view = Line::parse("EVENT start game=mastermind length=4")?.view(rules)?;
    /// Line::parse("OK guess n=1 guess=RROO exact=3 misplaced=0 solved=no")?.add_to(&mut view)?;
    /// assert_eq!(tableturn::solver::candidates(&view, None).count, 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is not the round's next turn. The view is then unchanged.
    pub fn add_to<'a>(&self, view: &'a mut View) -> Result<&'a Turn, WrongKeys> {
        view.push_keys(|key| self.get(key)).ok_or_else(|| self.lacks("the round's next guess"))
    }

    fn lacks(&self, expected: &'static str) -> WrongKeys {
        WrongKeys { expected, line: self.as_str().to_owned() }
    }
}
