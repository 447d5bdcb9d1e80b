//! The list of games, and what can be asked of each.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use rand::Rng;

use super::refusal::{Bound, Refusal, exactly, letters_fit};
use super::rules::{Flag, Game, Rules};
use super::variant::{Facts, Variant, Words};
use super::view::View;
use crate::locale::{Language, Text, literals, t};
use crate::words::letters::Accents;
use crate::words::lexicon::Lexicon;

/// Evaluates the body with `$alias` as the game's [`Variant`] and [`Wording`](super::wording::Wording). Each arm is compiled
/// for its own game, so a guess costs one jump.
macro_rules! dispatch {
    ($game:expr, $alias:ident => $body:expr) => {
        $crate::game::games::dispatch!($game, $alias => $body;
            word::Word,
            mastermind::Mastermind,
            hangman::Hangman,
            tiles::Tiles,
            bulls::Bulls,
        )
    };
    ($game:expr, $alias:ident => $body:expr; $($file:ident::$name:ident,)*) => {
        match $game {
            $($crate::game::rules::Game::$name => {
                type $alias = $crate::game::$file::$name;
                $body
            })*
        }
    };
}
pub(super) use dispatch;

impl Game {
    /// Every game.
    pub const ALL: &[Game] =
        &[Game::Word, Game::Mastermind, Game::Hangman, Game::Tiles, Game::Bulls];

    /// The game that is meant where none is named.
    pub const DEFAULT: Game = Game::Word;

    /// The game of the ladder and of the admin's words.
    pub const LADDER: Game = Game::Hangman;

    pub(crate) const fn facts(self) -> &'static Facts {
        dispatch!(self, V => V::FACTS)
    }

    /// Every game's name, as a choice: `word, mastermind or hangman`.
    pub fn choices() -> String {
        one_of(Game::ALL).to_string()
    }

    /// The game's name in commands and replies.
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    /// The length of the shortest secret.
    pub const fn min_length(self) -> u8 {
        *self.facts().lengths.start()
    }

    /// The length of the longest secret.
    pub const fn max_length(self) -> u8 {
        *self.facts().lengths.end()
    }

    /// If the computer asks how long its secret should be: the default answer.
    pub const fn asked_length(self) -> Option<u8> {
        self.facts().asked_length
    }

    /// Whether its secrets are words, and so can come from a list.
    pub const fn uses_words(self) -> bool {
        self.facts().uses_words
    }

    /// A person's secret or guess in the form that the rules take: `red blue` is `RB` in mastermind.
    pub fn as_people_say(self, text: &str, language: Language) -> Cow<'_, str> {
        dispatch!(self, V => V::as_people_say(text, language))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

literals!(Game);

/// A name that is no game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("known-games", games = all_of(Game::ALL)))]
#[non_exhaustive]
pub struct UnknownGame;

impl UnknownGame {
    pub(crate) fn text(self) -> Text {
        t!("unknown-game", games = all_of(Game::ALL))
    }
}

/// Games as in a sentence: `word, mastermind and hangman`.
pub(crate) fn all_of(games: &[Game]) -> Text {
    let (others, last) = all_but_last(games);
    t!("all-of", count = games.len(), others, last)
}

/// Games as a choice: `word, mastermind or hangman`.
pub(crate) fn one_of(games: &[Game]) -> Text {
    let (others, last) = all_but_last(games);
    t!("one-of", others, last)
}

fn all_but_last(games: &[Game]) -> (String, &'static str) {
    let mut names = Vec::from_iter(games.iter().map(|game| game.name()));
    let last = names.pop().unwrap_or_default();
    (names.join(", "), last)
}

impl FromStr for Game {
    type Err = UnknownGame;

    fn from_str(name: &str) -> Result<Self, UnknownGame> {
        let is_it = |known: &&str| known.eq_ignore_ascii_case(name);
        let is_called = |game: &Game| is_it(&game.name()) || game.facts().aliases.iter().any(is_it);
        Game::ALL.iter().copied().find(is_called).ok_or(UnknownGame)
    }
}

impl Rules {
    /// The game with no option set.
    pub const fn new(game: Game) -> Self {
        Rules {
            game,
            length: None,
            guesses: game.facts().guesses,
            lenient: false,
            language: Language::ENGLISH,
            accents: Accents::Ignored,
            hard: false,
            any: false,
        }
    }

    /// Makes these the rules for a list of one's own, whose words the dictionary may lack.
    pub fn off_dictionary(&mut self) {
        self.any = self.game.facts().flags.contains(&Flag::Any);
    }

    /// Draws a secret, each as likely as any other: in a game of words from `list`, or else from
    /// the built-in ones. `None` if no word fits the game and the length.
    pub fn draw(&self, list: Option<&Lexicon>, rng: &mut impl Rng) -> Option<String> {
        self.draw_from(list.map_or(Words::BuiltIn(self.dictionary()), Words::List), rng)
    }

    /// Like [`draw`](Rules::draw), from the built-in words and the `added` ones together.
    pub fn draw_with(&self, added: &Lexicon, rng: &mut impl Rng) -> Option<String> {
        self.draw_from(Words::BuiltInAnd(self.dictionary(), added), rng)
    }

    fn draw_from(&self, words: Words<'_>, rng: &mut impl Rng) -> Option<String> {
        dispatch!(self.game, V => V::draw(self.wanted_length(), words, rng))
    }

    pub(super) fn wanted_length(&self) -> Option<u8> {
        self.length.map(|length| length.clamp(self.game.min_length(), self.game.max_length()))
    }

    /// Accepts the length of a secret that these rules allow.
    pub(crate) fn check_length(&self, length: usize) -> Result<u8, Refusal> {
        let (min, max) = (self.game.min_length(), self.game.max_length());
        match (self.wanted_length(), u8::try_from(length)) {
            (Some(wanted), _) => exactly(wanted, length),
            (None, Ok(length)) if length < min => Err(Refusal::TooShort(Bound::AtLeast(min))),
            (None, Ok(length)) if length <= max => Ok(length),
            (None, _) => Err(Refusal::TooLong(Bound::AtMost(max))),
        }
    }
}

impl View {
    /// Whether the rules would take this as the next guess.
    ///
    /// # Errors
    /// With the refusal that the guess would get.
    pub fn check(&self, guess: &str) -> Result<(), Refusal> {
        dispatch!(self.rules().game, V => letters_fit(&V::admit(self, guess)?))
    }

    /// What the round has cost its guesser so far: guesses, or in hangman misses. Of two solved
    /// rounds, the cheaper wins a duel.
    pub fn cost(&self) -> u32 {
        match self.board() {
            Some(board) if self.rules().game.facts().counts_misses => board.misses().into(),
            _ => self.guesses(),
        }
    }

    /// A guess of the right form and length, picked at random. It may still be refused, as a
    /// repeat or in hard mode. `None` if no built-in word is that long.
    pub fn random_guess(&self, rng: &mut impl Rng) -> Option<String> {
        dispatch!(self.rules().game, V => V::random_guess(self, rng))
    }
}
