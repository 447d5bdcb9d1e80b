//! Tiles: a word is found in a few guesses, each of whose letters is marked.

use compact_str::CompactString;
use rand::Rng;

use super::marks::Marks;
use super::refusal::{Letter, Refusal, exactly};
use super::rules::{Flag, Game, Rules};
use super::variant::{Facts, Heard, Keys, OwnSecrets, Variant, Words};
use super::view::{Feedback, Turn, View};
use super::word::read_word;
use super::wording::{Notes, Pad, Wording, counted};
use crate::locale::{Ink, Pen, t};
use crate::words::letters::{self, Comparison};
use crate::words::lexicon::Dictionary;

const DEFAULT_LENGTH: u8 = 5;

/// The most letters whose marks are remembered for a reader: any alphabet, but not all of Chinese.
const MOST_NOTED: usize = 100;

pub(super) struct Tiles;

impl Variant for Tiles {
    const FACTS: &Facts = &Facts {
        name: "tiles",
        aliases: &["wordle"],
        lengths: 4..=Marks::MOST as u8,
        rated_length: DEFAULT_LENGTH,
        asked_length: None,
        guesses: Some(6),
        flags: &[Flag::StrictAccents, Flag::Hard, Flag::Any],
        uses_words: true,
        counts_misses: false,
        repeats_history: true,
    };

    fn read(text: &str) -> Result<(CompactString, usize), Refusal> {
        read_word(text, Game::Tiles)
    }

    fn check_secret(word: &str, rules: Rules) -> Result<(), Refusal> {
        let dictionary = rules.dictionary();
        let is_word = rules.any || dictionary.is_empty() || dictionary.accepts(word);
        if is_word { Ok(()) } else { Err(Refusal::NotAWord) }
    }

    fn check_guess(view: &View, guess: &str, length: usize) -> Result<(), Refusal> {
        let rules = view.rules();
        exactly(view.length(), length)?;
        Self::check_secret(guess, rules)?;
        // The last guess used all that was known before it, so its marks say everything.
        match view.turns().next_back() {
            Some(last) if rules.hard => uses_all_of(last, guess, rules.comparison()),
            _ => Ok(()),
        }
    }

    fn judge(secret: &str, view: &View, guess: &str) -> (Feedback, bool) {
        let marks = if secret.is_ascii() && guess.is_ascii() {
            Marks::of(secret.as_bytes(), guess.as_bytes(), |a, b| a.eq_ignore_ascii_case(&b))
        } else {
            let (secret, guess): (Vec<_>, Vec<_>) = letters::paired(secret, guess).unzip();
            Marks::of(&secret, &guess, |a, b| letters::same(a, b, view.rules().comparison()))
        };
        (Feedback::Tiles { marks }, marks.exact() == view.length())
    }

    fn secrets(length: Option<u8>, dictionary: &Dictionary) -> OwnSecrets<'_> {
        let length = length.unwrap_or(DEFAULT_LENGTH);
        OwnSecrets::Words(dictionary.tiles().words(length..=length))
    }

    fn draw(length: Option<u8>, words: Words<'_>, rng: &mut impl Rng) -> Option<String> {
        let length = length.unwrap_or(DEFAULT_LENGTH);
        words.draw(
            |own| own.tiles().words(length..=length),
            |list| list.words(length..=length),
            rng,
        )
    }

    fn write_keys(feedback: &Feedback, keys: &mut impl Keys) {
        let marks = marks(feedback);
        keys.text("marks", &marks.digits());
        keys.number("exact", marks.exact().into());
        keys.number("misplaced", marks.misplaced().into());
    }

    fn read_keys<'a>(_: Rules, keys: Heard<impl Fn(&str) -> Option<&'a str>>) -> Option<Feedback> {
        Some(Feedback::Tiles { marks: Marks::from_digits(keys.text("marks")?)? })
    }
}

/// Hard mode: each letter in place stays there, and each letter found is used as often.
fn uses_all_of(last: &Turn, guess: &str, how: Comparison) -> Result<(), Refusal> {
    let now = || letters::paired(last.guess(), guess).map(|(_, now)| now);
    for (place, ((letter, mark), now)) in (1..).zip(marked(last).zip(now())) {
        if mark == Marks::IN_PLACE && !letters::same(letter, now, how) {
            return Err(Refusal::MustKeep { letter: Letter::new(letter), place });
        }
    }
    let found = marked(last).filter(|&(_, mark)| mark != Marks::ABSENT).map(|(letter, _)| letter);
    for letter in found.clone() {
        let is_it = |other: &&str| letters::same(letter, other, how);
        let times = found.clone().filter(is_it).count();
        if now().filter(is_it).count() < times {
            return Err(Refusal::MustHold { letter: Letter::new(letter), times: times as u8 });
        }
    }
    Ok(())
}

impl Wording for Tiles {
    fn verdict(&self, turn: &Turn, pen: Pen) -> String {
        let marks = marks(&turn.feedback);
        counted(turn, t!("tiles-counts", exact = marks.exact(), misplaced = marks.misplaced()), pen)
    }

    fn cells(&self, turn: &Turn, pen: Pen, pad: Pad) -> Vec<String> {
        let tiles = marked(turn).map(|(letter, mark)| tile(&pad(letter), mark, pen));
        vec![Vec::from_iter(tiles).join(" ")]
    }

    fn note(&self, notes: &mut Notes, turn: &Turn, rules: Rules) {
        notes.language = rules.language;
        for (letter, mark) in marked(turn) {
            let key = letters::composed(&letters::key(letter, rules.comparison()));
            if notes.marks.len() < MOST_NOTED || notes.marks.contains_key(&key) {
                notes.marks.entry(key).and_modify(|best| *best = mark.max(*best)).or_insert(mark);
            }
        }
        // A solved round has nothing more to plan.
        if turn.solved {
            notes.marks.clear();
        }
    }

    /// The alphabet, by the best mark that each letter has had.
    fn picture(&self, notes: &Notes, pen: Pen) -> Vec<String> {
        let with = |wanted| {
            let letters = notes.marks.iter().filter(move |&(_, &mark)| mark == wanted);
            letters.map(move |(letter, _)| match wanted {
                Marks::ABSENT => pen.paint(Ink::FAINT, letter),
                _ => tile(letter, wanted, pen),
            })
        };
        let alphabet = notes.language.letters();
        let is_in_use = notes.marks.keys().any(|letter| alphabet.contains(&**letter));
        let untried = alphabet.chars().map(String::from);
        let untried = untried.filter(|letter| is_in_use && !notes.marks.contains_key(&**letter));
        let groups: [(fn(_) -> _, Vec<_>); 4] = [
            (|letters| t!("tiles-in-place", letters), with(Marks::IN_PLACE).collect()),
            (|letters| t!("tiles-elsewhere", letters), with(Marks::ELSEWHERE).collect()),
            (|letters| t!("tiles-absent", letters), with(Marks::ABSENT).collect()),
            (|letters| t!("tiles-untried", letters), untried.collect()),
        ];
        let groups = groups.iter().filter(|(_, letters)| !letters.is_empty());
        groups.map(|(line, letters)| pen.write(line(letters.join(" ")))).collect()
    }
}

/// A letter with its mark. The brackets say all that the colour does.
fn tile(letter: &str, mark: u8, pen: Pen) -> String {
    match mark {
        Marks::IN_PLACE => pen.paint(Ink("30;48;5;40"), format!("[{letter}]")),
        Marks::ELSEWHERE => pen.paint(Ink("30;48;5;226"), format!("({letter})")),
        _ => pen.paint(Ink("97;48;5;240"), format!(" {letter} ")),
    }
}

fn marked(turn: &Turn) -> impl Iterator<Item = (&str, u8)> + Clone {
    letters::split(turn.guess()).zip(marks(&turn.feedback).iter())
}

fn marks(feedback: &Feedback) -> Marks {
    if let Feedback::Tiles { marks } = *feedback { marks } else { Marks::default() }
}
