//! What a maker asks for with `/quiz`.

use crate::locale::{Language, Text, t};
use crate::protocol::error::{Code, Error};
use crate::protocol::terms::{Opponent, Terms, near_option, number};

pub const MAX_ROUNDS: u32 = 10_000;
const DEFAULT_DAYS: u32 = 30;
const MAX_DAYS: u32 = 3650;
const SECRET: &str = "secret=";

/// A quiz's own options, each with its line in the help.
pub fn options() -> [(&'static str, Text); 9] {
    [
        ("list=NAME", t!("party-option-list")),
        ("rounds=N", t!("quiz-option-rounds")),
        ("seed=TEXT", t!("quiz-option-seed")),
        ("days=N", t!("quiz-option-days")),
        ("roster", t!("quiz-option-roster")),
        ("hints", t!("party-option-hints")),
        ("clues", t!("option-clues")),
        ("reveal=no", t!("quiz-option-reveal")),
        ("secret=TEXT", t!("quiz-option-secret")),
    ]
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rounds {
    Count(u32),
    All,
}

/// It may hold a secret, so it has no `Debug` form.
pub struct QuizPlan {
    pub rounds: Option<Rounds>,
    pub seed: Option<String>,
    pub days: u32,
    pub roster: bool,
    pub hints: bool,
    pub reveal: bool,
    /// The one secret of a puzzle as it was typed, perhaps with `= CLUE`.
    pub secret: Option<String>,
}

impl QuizPlan {
    /// Reads `[GAME] [OPTION…]`, where `secret=` takes the rest of the line.
    pub fn parse(text: &str, usual: Language) -> Result<(QuizPlan, Terms), Error> {
        let (text, secret) =
            match format!(" {}", text.to_ascii_lowercase()).find(&format!(" {SECRET}")) {
                Some(at) => (&text[..at], Some(text[at + SECRET.len()..].to_owned())),
                None => (text, None),
            };
        let mut plan = QuizPlan {
            rounds: None,
            seed: None,
            days: DEFAULT_DAYS,
            roster: false,
            hints: false,
            reveal: true,
            secret,
        };
        let mut others = Vec::new();
        for word in text.split_whitespace() {
            let lower = word.to_ascii_lowercase();
            match lower.split_once('=').unwrap_or((&lower, "yes")) {
                ("rounds", "all") => plan.rounds = Some(Rounds::All),
                ("rounds", value) => {
                    plan.rounds = Some(Rounds::Count(number("rounds", value, 1..=MAX_ROUNDS)?));
                }
                // A seed keeps its case, as it does for `tableturn grade`.
                ("seed", _) if let Some((_, seed)) = word.split_once('=') => {
                    plan.seed = Some(seed.to_owned());
                }
                ("days", value) => plan.days = number("days", value, 1..=MAX_DAYS)?,
                ("roster", yes @ ("yes" | "no")) => plan.roster = yes == "yes",
                ("hints", yes @ ("yes" | "no")) => plan.hints = yes == "yes",
                ("reveal", yes @ ("yes" | "no")) => plan.reveal = yes == "yes",
                _ => others.push(word),
            }
        }
        let mut terms = Terms::parse(&others.join(" "), usual)
            .map_err(|why| near_option(&others, options()).unwrap_or(why))?;
        let is_for_a_table =
            terms.room.is_some() || terms.role.is_some() || terms.seconds.is_some();
        if is_for_a_table || terms.rated || terms.opponent != Opponent::Person {
            return Err(Code::BadArgument.because(t!("bad-quiz-option")));
        }
        if plan.secret.is_some() {
            if terms.list.is_some() || plan.rounds.is_some_and(|it| it != Rounds::Count(1)) {
                return Err(Code::BadArgument.because(t!("puzzle-has-one-secret")));
            }
            terms.rules.off_dictionary();
            // Whoever writes a clue for one secret means it to be seen.
            terms.clues = true;
        }
        Ok((plan, terms))
    }
}
