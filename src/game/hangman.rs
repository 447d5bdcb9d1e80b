//! Hangman: the mask, the letters tried, and the figure that flips the table.

use std::sync::Arc;

use compact_str::CompactString;

use super::round::Verdict;
use super::{Accents, Feedback, Game, Refusal, Rules, View};
use crate::letters;

/// What stands in the mask for a letter that is not found yet.
pub(crate) const HIDDEN: &str = "_";

/// The figure after each number of misses. The last one loses the round.
const FIGURES: &[&str] = &[
    "",
    "(",
    "(╯",
    "(╯ರ",
    "(╯ರ ~",
    "(╯ರ ~ ರ",
    "(╯ರ ~ ರ）",
    "(╯ರ ~ ರ）╯",
    "(╯ರ ~ ರ）╯︵",
    "(╯ರ ~ ರ）╯︵ ┻",
    "(╯ರ ~ ರ）╯︵ ┻━",
    "(╯ರ ~ ರ）╯︵ ┻━┻",
];

const LENIENT_FIGURES: &[&str] = &[
    "",
    "┳",
    "┳━",
    "┳━┳",
    "(┳━┳",
    "(ರ┳━┳",
    "(ರ ~┳━┳",
    "(ರ ~ ರ┳━┳",
    "(ರ ~ ರ）┳━┳",
    "(╯ರ ~ ರ）┳━┳",
    "(╯ರ ~ ರ）╯┳━┳",
    "(╯ರ ~ ರ）╯︵ ┳━┳",
    "(╯ರ ~ ರ）╯︵ ┻━┳",
    "(╯ರ ~ ರ）╯︵ ┻━┻",
];

/// What both players see of a hangman round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    mask: CompactString,
    found: CompactString,
    missed: CompactString,
    misses: u8,
    lenient: bool,
}

impl Board {
    /// `None` if no round by these rules has so many misses.
    pub(super) fn new(rules: Rules, mask: &str, tried: [&str; 2], misses: u8) -> Option<Board> {
        let [found, missed] = tried.map(CompactString::new);
        let board = Board { mask: mask.into(), found, missed, misses, lenient: rules.lenient };
        (usize::from(misses) < board.figures().len()).then_some(board)
    }

    /// The secret as the setter spelled it, with `_` for each letter that is not found yet.
    pub fn mask(&self) -> &str {
        &self.mask
    }

    /// The letters that hit, in the order guessed.
    pub fn found(&self) -> &str {
        &self.found
    }

    /// The letters that missed, in the order guessed.
    pub fn missed(&self) -> &str {
        &self.missed
    }

    /// The number of misses, wrong tries at the whole secret included.
    pub fn misses(&self) -> u8 {
        self.misses
    }

    /// The number of further misses that would lose the round.
    pub fn left(&self) -> u8 {
        (self.figures().len() - 1) as u8 - self.misses
    }

    /// The figure so far.
    pub fn figure(&self) -> &'static str {
        self.figures()[usize::from(self.misses)]
    }

    /// The figure as it is when the round is lost.
    pub(crate) fn whole_figure(&self) -> &'static str {
        self.figures()[self.figures().len() - 1]
    }

    fn figures(&self) -> &'static [&'static str] {
        if self.lenient { LENIENT_FIGURES } else { FIGURES }
    }
}

/// The plain form of a space, hyphen or apostrophe; `None` for anything else.
pub(crate) fn separator(character: &str) -> Option<&'static str> {
    match character {
        " " => Some(" "),
        "-" | "\u{2010}" | "\u{2011}" => Some("-"),
        "'" | "‘" | "’" => Some("'"),
        _ => None,
    }
}

/// A word or phrase in the form in which all its spellings are equal.
pub(crate) fn key(phrase: &str, accents: Accents) -> CompactString {
    let plain: CompactString =
        letters::split(phrase).map(|character| separator(character).unwrap_or(character)).collect();
    letters::key(&plain, accents)
}

/// A word or phrase as it was spelled, and its length.
pub(super) fn read(text: &str) -> Result<(CompactString, usize), Refusal> {
    let phrase = letters::composed(text);
    let characters = || letters::split(&phrase);
    let allowed = characters().all(|c| letters::is_letter(c) || separator(c).is_some());
    if !allowed || !(phrase.is_empty() || characters().any(letters::is_letter)) {
        return Err(Refusal::BadLetters(Game::Hangman));
    }
    let length = characters().count();
    Ok((phrase, length))
}

pub(super) fn opening(secret: &str, rules: Rules) -> Board {
    Board {
        mask: mask(secret, |_| false),
        found: CompactString::default(),
        missed: CompactString::default(),
        misses: 0,
        lenient: rules.lenient,
    }
}

pub(super) fn judge(secret: &str, view: &View, text: &str) -> Result<Verdict, Refusal> {
    let (guess, length) = read(text)?;
    if length != 1 && length != usize::from(view.length()) {
        return Err(Refusal::OneLetter(view.length()));
    }
    let (guess, accents) = (letters::lower(&guess), view.rules().accents);
    let guess_key = key(&guess, accents);
    if view.turns().any(|turn| key(turn.guess(), accents) == guess_key) {
        return Err(Refusal::Repeat);
    }

    let mut board = view.board().cloned().unwrap_or_else(|| opening(secret, view.rules()));
    let hit = if length == 1 {
        let is_guess = |letter: &str| letters::same(letter, &guess, accents);
        let hit = letters::split(secret).any(is_guess);
        let tried = if hit { &mut board.found } else { &mut board.missed };
        tried.push_str(&guess);
        let was_guessed = |letter: &str| {
            let singles = view.turns().filter(|turn| letters::split(turn.guess()).count() == 1);
            singles.map(|turn| turn.guess()).any(|old| letters::same(letter, old, accents))
        };
        board.mask = mask(secret, |letter| is_guess(letter) || was_guessed(letter));
        hit
    } else {
        let hit = guess_key == key(secret, accents);
        if hit {
            board.mask = secret.into();
        }
        hit
    };
    board.misses += u8::from(!hit);
    let solved = board.mask == secret;
    Ok(Verdict { guess, feedback: Feedback::Hangman { hit, board: Arc::new(board) }, solved })
}

fn mask(secret: &str, is_found: impl Fn(&str) -> bool) -> CompactString {
    let shows = |character: &str| !letters::is_letter(character) || is_found(character);
    letters::split(secret).map(|c| if shows(c) { c } else { HIDDEN }).collect()
}
