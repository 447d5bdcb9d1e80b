//! How a round ended, the score, and what can follow.

use std::cmp::Ordering;

use super::round::Story;
use super::sheet::Sheet;
use crate::game::Role;
use crate::locale::{Ink, count};
use crate::protocol::DailyResult;
use crate::protocol::Name;
use crate::protocol::{Cause, Effort, Ending, Next, Score};

impl Story {
    /// Returns the prompt that is to follow a duel's result, which comes once it is on disk.
    pub fn end(self, ending: &Ending, sheet: &mut Sheet) -> Option<String> {
        if ending.daily.as_ref().is_some_and(|daily| daily.result.is_none()) {
            sheet.gap();
            let game = self.game();
            sheet.say(format!("Your try is kept until 00:00 UTC (for a guest, on this connection). /daily {game} goes on with it, and /menu shows the other choices."));
            return None;
        }
        let (guesser, guesses) = (self.subject(Role::Guesser), count(ending.guesses, "guess"));
        let when = match ending.guesses {
            0 => "before the first guess".to_owned(),
            _ => format!("after {guesses}"),
        };
        let verdict = match ending.cause {
            Cause::Solved => {
                sheet.paint(Ink::GOOD, format_args!("{guesser} solved it in {guesses}!"))
            }
            Cause::Lost => sheet.paint(Ink::BAD, format_args!("{guesser} lost {when}.")),
            Cause::GaveUp(role) => format!("{} gave up {when}.", self.subject(role)),
            Cause::Quit(role) => format!("{} quit {when}.", self.subject(role)),
            Cause::Kicked(role) => {
                format!("An admin disconnected {} {when}.", self.seating.name(role))
            }
            Cause::Dropped(role) => {
                format!("{} disconnected, and the round ends {when}.", self.subject(role))
            }
            Cause::TimedOut(role) => format!("{} ran out of time {when}.", self.subject(role)),
            Cause::Idle | Cause::Shutdown => format!("The round is called off {when}."),
            Cause::Fault => format!("A fault in the server ended the round {when}."),
        };
        let secret = ending.secret.as_ref().map(|secret| sheet.guess(self.game(), secret));
        sheet.gap();
        sheet.line(verdict);
        if let Some(secret) = secret {
            sheet.line(format!("The secret was {secret}."));
        }
        if self.seating.ladder {
            sheet.line(format!(
                "You have {} on the ladder so far.",
                count(ending.guesser.wins, "win")
            ));
        } else if ending.setter.wins + ending.guesser.wins > 1 {
            let scores = [(Role::Guesser, ending.guesser), (Role::Setter, ending.setter)];
            let row = |(role, score): (Role, Score)| {
                [self.subject(role), score.wins.to_string(), score.guesses.to_string()]
            };
            sheet.headed_table(["Score", "Rounds won", "Guesses made"], scores.map(row));
        }
        if let Some(efforts) = ending.efforts {
            sheet.say(self.compare(efforts));
        }
        if let Some(result) = ending.daily.as_ref().and_then(|daily| daily.result.as_ref()) {
            self.daily(result, sheet);
        }
        let enter = match ending.next {
            _ if matches!(ending.cause, Cause::Idle | Cause::Shutdown) => return None,
            _ if self.seating.role.is_none() => return None,
            Next::SecondRound => return None,
            Next::Rematch if self.seating.ladder => "the next word",
            Next::Rematch if ending.daily.is_some() => "an ordinary round",
            Next::Rematch if self.is_solo() => "another round",
            Next::Rematch => "a rematch with the seats swapped",
            Next::Nothing => "a new opponent",
        };
        let prompt = format!("Press Enter for {enter}, or type /review or /menu.");
        if self.seating.duel_round.is_some() {
            return Some(prompt);
        }
        sheet.line(prompt);
        None
    }

    fn daily(&self, DailyResult { share, streak, tally }: &DailyResult, sheet: &mut Sheet) {
        sheet.gap();
        sheet.line("To share, with no letter given away:");
        sheet.line(share);
        sheet.gap();
        tally.lines(self.game()).into_iter().for_each(|line| sheet.line(line));
        sheet.line(match streak {
            Some(streak) => format!("Your streak is {}.", count(*streak, "day")),
            None => "With an account you are counted, and keep a streak: /register NAME.".into(),
        });
    }

    /// Who guessed better, now that both have had a go.
    fn compare(&self, efforts: [Effort; 2]) -> String {
        let unit = self.game().phrases().cost;
        let tell = |effort: Effort| match effort.failed {
            true => "not solved".to_owned(),
            false => count(effort.cost, unit),
        };
        let [setter, guesser] = efforts;
        let (winner, best, other) = match setter.cmp(&guesser) {
            _ if setter.failed && guesser.failed => return "Neither of the two solved it.".into(),
            Ordering::Equal => return format!("The two rounds are a draw: {} each.", tell(setter)),
            Ordering::Less => (Role::Setter, setter, guesser),
            Ordering::Greater => (Role::Guesser, guesser, setter),
        };
        let (winner, best, other) = (self.subject(winner), tell(best), tell(other));
        format!("{winner} did better over the two rounds: {best} against {other}.")
    }

    fn is_solo(&self) -> bool {
        [&self.seating.setter, &self.seating.guesser].contains(&&Name::COMPUTER)
    }
}
