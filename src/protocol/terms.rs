//! What a player asks for with `/play` or `/challenge`.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::catalogue::nearest;
use super::error::{Code, Error};
use super::name::Room;
use crate::game::{Accents, Game, Role, Rules};

const OPTIONS: [&str; 12] = [
    "role=setter",
    "role=guesser",
    "room=",
    "length=",
    "guesses=",
    "lenient",
    "accents=strict",
    "vs=computer",
    "ladder",
    "rung=",
    "rated",
    "vs=person",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    /// The seat that the player wants, if it matters to them.
    pub role: Option<Role>,
    pub room: Option<Room>,
    pub opponent: Opponent,
    pub rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person,
    Computer,
    /// The computer, setting the ladder's words from this rung on.
    Ladder(u32),
}

impl Terms {
    /// A game with the next person, with no option set.
    pub fn new(game: Game) -> Terms {
        let rules = Rules::new(game);
        Terms { rules, role: None, room: None, opponent: Opponent::Person, rated: false }
    }

    /// Reads `[GAME] [OPTION…]`, in any order and any case.
    pub(super) fn parse(text: &str) -> Result<Terms, Error> {
        let mut terms = Terms::new(Game::Word);
        let (mut game, mut length, mut rung) = (None, None, None);
        let text = text.to_lowercase();
        for word in text.split_whitespace() {
            match word.split_once('=').unwrap_or((word, "yes")) {
                ("role", "setter") => terms.role = Some(Role::Setter),
                ("role", "guesser") => terms.role = Some(Role::Guesser),
                ("room", name) if word.contains('=') => terms.room = Some(name.parse()?),
                ("length", value) => length = Some(value),
                ("guesses", value) => {
                    terms.rules.guesses = Some(number("guesses", value, 1..=10_000_000)?);
                }
                ("lenient", yes @ ("yes" | "no")) => terms.rules.lenient = yes == "yes",
                ("rated", yes @ ("yes" | "no")) => terms.rated = yes == "yes",
                ("accents", "strict") => terms.rules.accents = Accents::Strict,
                ("vs", "computer") | ("computer", "yes") => terms.opponent = Opponent::Computer,
                ("vs", "person") => terms.opponent = Opponent::Person,
                ("ladder", "yes") => rung = rung.or(Some(1)),
                ("rung", value) => rung = Some(number("rung", value, 1..=10_000_000)?),
                _ => match word.parse() {
                    Ok(named) if game.is_none_or(|game| game == named) => game = Some(named),
                    Ok(_) => return Err(bad("Name one game only.")),
                    Err(_) => return Err(unknown(word)),
                },
            }
        }
        let game = game.unwrap_or(if rung.is_some() { Game::Hangman } else { Game::Word });
        terms.rules.game = game;
        terms.opponent = rung.map_or(terms.opponent, Opponent::Ladder);
        terms.rules.length = match length {
            Some(value) => Some(number("length", value, 1..=game.max_length())?),
            None => terms.rated.then_some(game.facts().rated_length),
        };
        terms.conflict().map_or(Ok(terms), |conflict| Err(bad(conflict)))
    }

    /// The first option that does not go with the others.
    fn conflict(&self) -> Option<&'static str> {
        let Terms { rules, role, room, opponent, rated } = self;
        let (solo, ladder) =
            (*opponent != Opponent::Person, matches!(opponent, Opponent::Ladder(_)));
        let conflicts = [
            (rules.lenient && rules.game != Game::Hangman, "Only hangman can be lenient."),
            (
                rules.accents == Accents::Strict && rules.game == Game::Mastermind,
                "Mastermind has no accents.",
            ),
            (ladder && rules.game != Game::Hangman, "The ladder is a game of hangman."),
            (ladder && *role == Some(Role::Setter), "On the ladder the computer sets the words."),
            (ladder && rules.length.is_some(), "The ladder's words have their own lengths."),
            (solo && room.is_some(), "A room is for two people, not for the computer."),
            (solo && *rated, "Games against the computer are not rated."),
        ];
        conflicts.into_iter().find_map(|(holds, conflict)| holds.then_some(conflict))
    }
}

/// Reads a whole number within a range.
pub fn number<T>(what: &str, text: &str, range: RangeInclusive<T>) -> Result<T, Error>
where
    T: FromStr + PartialOrd + Display,
{
    text.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let (min, max) = range.into_inner();
        Code::BadArgument.because(format!("The {what} must be a number from {min} to {max}."))
    })
}

fn bad(message: &'static str) -> Error {
    Code::BadArgument.because(message)
}

fn unknown(word: &str) -> Error {
    let known = Game::ALL.iter().map(|game| game.name()).chain(OPTIONS);
    // `lenght=5` is near `length=`, and `setter` is near `role=setter`.
    let key = word.split_inclusive('=').next().unwrap_or(word);
    let guess = nearest(word, known.clone())
        .or_else(|| nearest(key, known.clone()))
        .or_else(|| known.clone().find(|option| option.ends_with(word)));
    Code::BadArgument.because(match guess {
        Some(guess) => format!("\"{word:.24}\" is no game or option. Did you mean {guess}?"),
        None => format!("\"{word:.24}\" is no game or option. /help play lists them."),
    })
}
