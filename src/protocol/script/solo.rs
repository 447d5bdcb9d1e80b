//! The lines of rounds against the computer, for a program that judges them with no server.

use bytes::BytesMut;

use super::line::Line;
use crate::game::{Outcome, Round};
use crate::locale::Pen;
use crate::protocol::{Cause, Ending, Error, Event, Message, Next, Opening, Reply, Score};

/// Writes what a script is told in a series of rounds against the computer, as the server would.
/// No line has its line end.
///
/// ```
/// use tableturn::game::{Game, Round, Rules};
/// use tableturn::server::SoloLines;
///
/// let (mut lines, mut round) = (SoloLines::default(), Round::new(Rules::new(Game::Bulls), "42")?);
/// assert_eq!(lines.start(&round), "EVENT start game=bulls length=2 round=1");
/// assert!(lines.guess(&mut round, "44").starts_with("ERR repeat "));
/// assert!(lines.guess(&mut round, "42").starts_with("OK guess n=1 "));
/// assert!(lines.over(&round, true).starts_with("EVENT over result=solved "));
/// # Ok::<(), tableturn::game::Refusal>(())
/// ```
#[derive(Debug, Default)]
pub struct SoloLines {
    rounds: u32,
    setter: Score,
    guesser: Score,
}

impl SoloLines {
    /// The `EVENT start` of the next round.
    pub fn start(&mut self, round: &Round) -> String {
        self.rounds += 1;
        let (mut out, opening) = (BytesMut::new(), Opening::of(round.view()));
        Line::new(&mut out, "EVENT", "start").start(&opening).number("round", self.rounds);
        without_line_end(&out)
    }

    /// Makes a guess in the round, and gives its `OK guess` or its `ERR`.
    pub fn guess(&self, round: &mut Round, guess: &str) -> String {
        let game = round.view().rules().game;
        written(&match round.guess(guess) {
            Ok(turn) => Message::Ok(Reply::Guess(turn.clone())),
            Err(refusal) => Message::Err(Error::refused(refusal, game)),
        })
    }

    /// The `EVENT over` of a round, which is lost unless it is solved.
    pub fn over(&mut self, round: &Round, is_last: bool) -> String {
        let outcome = round.view().outcome().unwrap_or(Outcome::Lost);
        let guesses = round.view().guesses();
        let winner = if outcome == Outcome::Solved { &mut self.guesser } else { &mut self.setter };
        winner.wins += 1;
        self.guesser.guesses = self.guesser.guesses.saturating_add(guesses);
        written(&Message::Event(Event::Over(Box::new(Ending {
            cause: Cause::from(outcome),
            by: None,
            guesses,
            secret: Some(round.secret().into()),
            setter: self.setter,
            guesser: self.guesser,
            next: if is_last { Next::Nothing } else { Next::Rematch },
            clue: None,
            is_paused: false,
            rung: None,
            efforts: None,
            daily: None,
        }))))
    }
}

fn written(message: &Message) -> String {
    let mut out = BytesMut::new();
    super::render(message, Pen::PLAIN, &mut out);
    without_line_end(&out)
}

fn without_line_end(line: &[u8]) -> String {
    String::from_utf8_lossy(line.trim_ascii_end()).into_owned()
}
