//! How a round at a table of two ended, the score, and what can follow.

use super::pair::SeenPair;
use super::round::tell_clue;
use super::sheet::Sheet;
use crate::game::{Game, Role, one_of};
use crate::locale::{Ink, Pen, Text, t};
use crate::protocol::quiz::QuizSeat;
use crate::protocol::{Cause, DailyResult, Effort, Ending, Next, Score};

impl SeenPair {
    /// Gives what can be typed next, if anything.
    pub fn end(&self, ending: &Ending, sheet: &mut Sheet) -> Option<Text> {
        sheet.gap();
        if ending.is_paused {
            sheet.say(match self.seating.token.filter(|_| self.seating.quiz.is_some()) {
                Some(token) => t!("quiz-paused", token),
                None => t!("daily-paused", game = self.game()),
            });
            return None;
        }
        sheet.line(self.verdict(ending, sheet.pen));
        if let Some(secret) = &ending.secret {
            sheet.say(t!("secret-was", secret = sheet.guess(self.game(), secret)));
        }
        tell_clue(ending.clue.as_deref(), sheet);
        if let Some(QuizSeat { quiz, round, .. }) = self.seating.quiz.as_deref() {
            let next =
                t!("quiz-next", solved = ending.guesser.wins, done = round, rounds = quiz.rounds);
            return (ending.next == Next::Rematch).then_some(next);
        }
        self.score(ending, sheet);
        if let Some((better, efforts)) = ending.better().zip(ending.efforts) {
            sheet.say(self.compare(better, efforts));
        }
        if let Some(result) = ending.daily.as_ref().and_then(|daily| daily.result.as_ref()) {
            self.daily(result, sheet);
        }
        let next = match ending.next {
            _ if matches!(ending.cause, Cause::Clock | Cause::Shutdown) => return None,
            _ if self.seating.role.is_none() => return None,
            Next::SecondRound => return None,
            Next::Rematch if self.seating.ladder => "word",
            Next::Rematch if ending.daily.is_some() => "ordinary",
            Next::Rematch if self.seating.is_solo() => "round",
            Next::Rematch => "rematch",
            _ => "opponent",
        };
        let others = Vec::from_iter(Game::ALL.iter().copied().filter(|&game| game != self.game()));
        Some(t!("press-enter", next, games = one_of(&others)))
    }

    fn verdict(&self, &Ending { cause, guesses, .. }: &Ending, pen: Pen) -> String {
        let role = cause.culprit().unwrap_or(Role::Guesser);
        let (who, name) = (self.who(role), self.seating.name(role));
        match cause {
            Cause::Solved => pen.paint(Ink::GOOD, t!("ended-solved", who, name, guesses)),
            Cause::Lost => pen.paint(Ink::BAD, t!("ended-lost", who, name, guesses)),
            Cause::GaveUp(_) => pen.write(t!("ended-gave-up", who, name, guesses)),
            Cause::Quit(_) => pen.write(t!("ended-quit", who, name, guesses)),
            Cause::Kicked(_) => pen.write(t!("ended-kicked", name, guesses)),
            Cause::Dropped(_) => pen.write(t!("ended-dropped", who, name, guesses)),
            Cause::TimedOut(_) => pen.write(t!("ended-timed-out", who, name, guesses)),
            Cause::Failure => pen.write(t!("ended-failure", guesses)),
            _ => pen.write(t!("ended-called-off", guesses)),
        }
    }

    fn score(&self, ending: &Ending, sheet: &mut Sheet) {
        if self.seating.ladder {
            sheet.say(t!("ladder-wins", wins = ending.guesser.wins));
        } else if ending.setter.wins + ending.guesser.wins > 1 {
            let row = |role, score: Score| {
                let name = t!("score-name", who = self.who(role), name = self.seating.name(role));
                [sheet.write(name), score.wins.to_string(), score.guesses.to_string()]
            };
            let rows = [row(Role::Guesser, ending.guesser), row(Role::Setter, ending.setter)];
            sheet.headed_table(t!("score-columns"), rows);
        }
    }

    fn daily(&self, DailyResult { share, streak, tally }: &DailyResult, sheet: &mut Sheet) {
        sheet.gap();
        sheet.say(t!("daily-share"));
        sheet.line(share);
        sheet.gap();
        for line in tally.lines(self.game(), sheet.pen) {
            sheet.line(line);
        }
        if !self.seating.is_earlier {
            sheet.line(streak.map_or(t!("daily-guest"), |days| t!("streak", days)));
        }
    }

    /// Who guessed better, now that both have had a go.
    fn compare(&self, better: Option<Role>, efforts: [Effort; 2]) -> Text {
        let cost = |effort: Effort| match effort.failed {
            true => t!("not-solved"),
            false => self.game().cost_text(effort.cost),
        };
        let (best, other) = (efforts[0].min(efforts[1]), efforts[0].max(efforts[1]));
        match better {
            _ if best.failed => t!("neither-solved"),
            None => t!("rounds-drawn", cost = cost(best)),
            Some(role) => {
                let (who, name) = (self.who(role), self.seating.name(role));
                t!("did-better", who, name, best = cost(best), other = cost(other))
            }
        }
    }
}
