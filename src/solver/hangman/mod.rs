//! Hangman: a look ahead over the words that fit, else letter statistics.

mod keys;
mod lookahead;

use std::cmp::Reverse;
use std::iter::zip;

use super::alphabet::{Alphabet, FOREIGN, Letter};
use super::pairs::Pairs;
use super::question::{Question, Secrets, Solver, is_last_guess};
use super::shelf::{self, COMMON, RARE, Shelf, Word};
use crate::game::Rules;
use crate::game::advice::{Advice, Candidates};
use crate::game::hangman::HIDDEN;
use crate::game::{Board, Feedback, Game, Language, Round, Turn, View};
use crate::words::letters::{self, Comparison, key};
use crate::words::lexicon::Lexicon;
use keys::Keys;
use lookahead::{Blanks, KEYS};

/// A wrong try at the whole word reveals nothing, so it needs this many misses in hand.
const MISSES_FOR_A_TRY: u8 = 6;

/// The most words that a search weighs, which keeps their sum within a `u32`.
const SAMPLE: usize = 200_000;

pub(super) struct Hangman;

impl Solver for Hangman {
    fn candidates(&self, question: Question) -> Candidates {
        in_position(question, |position| position.candidates())
    }

    fn advise(&self, question: Question) -> Advice {
        in_position(question, |position| {
            let Position { view, alphabet, keys, .. } = position;
            let advice = |guess| Advice::new(guess, position.candidates());
            if let Some(guess) =
                keys.in_other_script(view, alphabet).or_else(|| position.whole_try())
            {
                return advice(guess);
            }
            match position.key() {
                Some(key) => {
                    Advice { holding: position.holding(key), ..advice(keys.texts[key].to_string()) }
                }
                None => advice(keys.untried('à'..=char::MAX).unwrap_or_default()),
            }
        })
    }

    fn supports(&self, question: Question, secret: &str) -> bool {
        let alphabet = question.alphabet();
        let mut letters = letters::split(secret).filter(|character| letters::is_letter(character));
        letters.all(|letter| alphabet.letter(letter) != FOREIGN)
    }

    fn secrets<'a>(&self, rules: Rules, lexicon: Option<&'a Lexicon>) -> Secrets<'a> {
        let length = rules.length;
        let lengths = length.map_or(1..=Game::Hangman.max_length(), |length| length..=length);
        let entries = lexicon.map_or_else(
            || rules.dictionary().secrets(length),
            |list| list.words_and_phrases(lengths),
        );
        Box::new(entries.iter().map(str::to_owned))
    }

    /// A board builds up, so the earlier guesses are played in one round.
    fn contradicts(&self, view: &View, mut replay: Round, earlier: &[&Turn]) -> Option<u32> {
        // However the secrets were spelled.
        let revealed = |turn: &Turn| match &turn.feedback {
            Feedback::Hangman { hit, board } => {
                Some((*hit, key(board.mask(), view.rules().comparison())))
            }
            _ => None,
        };
        if replay.view().length() != view.length() {
            return None;
        }
        let mut agrees = |turn: &Turn| {
            replay.guess(turn.guess()).is_ok_and(|again| revealed(again) == revealed(turn))
        };
        earlier.iter().find(|turn| !agrees(turn)).map(|turn| turn.number)
    }
}

/// What is known of the secret.
struct Position<'a> {
    view: &'a View,
    alphabet: &'a Alphabet<'a>,
    keys: &'a Keys,
    /// The secret's unfinished words, or the whole of it if it may be one of the lexicon's phrases.
    parts: Vec<Part<'a>>,
}

struct Part<'a> {
    /// `None` for a blank.
    pattern: &'a [Option<Letter>],
    fitting: Vec<Word<'a>>,
}

fn in_position<T>(question: Question, answer: impl FnOnce(&Position) -> T) -> T {
    let (view, alphabet) = (question.view, &question.alphabet());
    let keys = &Keys::new(view, alphabet);
    let mask: Vec<&str> = letters::split(view.board().map_or("", Board::mask)).collect();
    let cells: Vec<_> =
        mask.iter().map(|&shown| (shown != HIDDEN).then(|| alphabet.letter(shown))).collect();
    let tries: Vec<_> = view.turns().map(|turn| alphabet.spell(turn.guess())).collect();
    let fits = |pattern: &[Option<Letter>], word: &[Letter]| {
        let agrees = |(cell, &letter): (&Option<Letter>, _)| {
            cell.map_or(keys.of(letter).is_some(), |shown| shown == letter)
        };
        zip(pattern, word).all(agrees) && !tries.iter().any(|wrong| wrong == word)
    };

    let is_sign = |shown: &str| shown != HIDDEN && !letters::is_letter(shown);
    let has_its_signs = |phrase: &&str| {
        let same = |a, b| key(a, view.rules().comparison()) == key(b, view.rules().comparison());
        zip(&mask, letters::split(&letters::spelled(phrase)))
            .all(|(&shown, own)| !is_sign(shown) || same(shown, own))
    };
    let lengths = view.length()..=view.length();
    let entries = alphabet.lexicon.words_and_phrases(lengths.clone()).iter();
    let phrases = entries.skip(alphabet.lexicon.words(lengths).len()).filter(has_its_signs);
    let phrases =
        Shelf::of(phrases.map(|phrase| (phrase, COMMON)), alphabet, view.length(), |phrase| {
            fits(&cells, phrase)
        });

    let mut shelves = Vec::new();
    if phrases.is_empty() {
        let mut start = 0;
        for length in mask.split(|shown| is_sign(shown)).map(<[_]>::len) {
            let pattern = &cells[start..start + length];
            if pattern.contains(&None) {
                let shelf = Shelf::new(alphabet, length as u8, |word| fits(pattern, word));
                shelves.push((pattern, shelf));
            }
            start += length + 1;
        }
    } else {
        shelves.push((&cells, phrases));
    }
    let parts = shelves.iter().map(|(pattern, shelf)| Part { pattern, fitting: shelf.words() });
    let mut parts = Vec::from_iter(parts);
    if let [whole] = &mut parts[..]
        && whole.pattern.len() == mask.len()
        && view.rules().language != Language::ENGLISH
    {
        weigh_accents(&mask, &mut whole.fitting);
    }
    answer(&Position { view, alphabet, keys, parts })
}

/// A mask shows the secret's accents, so a word that has others there is unlikely. It is not ruled
/// out, since a setter may have left theirs off.
fn weigh_accents(mask: &[&str], words: &mut [Word]) {
    let agrees = |(&shown, own): (&&str, &str)| {
        shown == HIDDEN || letters::same(shown, own, Comparison::STRICT)
    };
    let common = shelf::common(words).len();
    for word in &mut words[..common] {
        if !zip(mask, letters::split(&word.guess())).all(agrees) {
            word.weight = RARE;
        }
    }
    words[..common].sort_by_key(|word| Reverse(word.weight));
}

impl Position<'_> {
    /// For a phrase, the ways to fill each of its unfinished words from the lexicon.
    fn candidates(&self) -> Candidates {
        let sizes = self.parts.iter().map(|part| part.fitting.len() as u64);
        let count = sizes.fold(1, u64::saturating_mul);
        Candidates { count, approx: count == u64::MAX }
    }

    /// How many of the candidates a key would hit, if they are counted.
    fn holding(&self, key: usize) -> Option<u64> {
        let Candidates { count: count @ 1.., approx: false } = self.candidates() else {
            return None;
        };
        let lacking = self.parts.iter().map(|part| {
            let lacks = |word: &&Word| part.hidden(word, self.keys).all(|own| own != key);
            part.fitting.iter().filter(lacks).count() as u64
        });
        Some(count - lacking.product::<u64>())
    }

    fn misses_left(&self) -> u8 {
        self.view.board().map_or(0, Board::left)
    }

    /// The likeliest word, when it is the only one or no other guess could win in time.
    fn whole_try(&self) -> Option<String> {
        let [part @ Part { pattern, fitting }] = &self.parts[..] else { return None };
        let word = fitting.first().filter(|_| pattern.len() == usize::from(self.view.length()))?;
        let mut missing = part.hidden(word, self.keys);
        let several_missing = missing.next().is_some_and(|first| missing.any(|key| key != first));
        let sure = fitting.len() == 1 && several_missing && self.misses_left() >= MISSES_FOR_A_TRY;
        (sure || is_last_guess(self.view)).then(|| word.guess())
    }

    fn key(&self) -> Option<usize> {
        if let [part] = &self.parts[..]
            && !part.fitting.is_empty()
        {
            return part.look_ahead(self.keys, self.misses_left());
        }
        let pairs = Pairs::new(self.alphabet);
        let open: Vec<_> = (0..self.alphabet.plain())
            .filter_map(|letter| Some((letter, self.keys.of(letter)?)))
            .collect();
        let mut miss = vec![1.0; self.keys.texts.len()];
        for part in &self.parts {
            let absent = part.chances_of_absence(self.keys, &open, &pairs);
            for (miss, absent) in zip(&mut miss, absent) {
                *miss *= absent;
            }
        }
        (0..miss.len()).min_by(|&a, &b| f32::total_cmp(&miss[a], &miss[b]))
    }
}

impl Part<'_> {
    /// The key that finds each blank, if the secret is this word.
    fn hidden(&self, word: &Word, keys: &Keys) -> impl Iterator<Item = usize> {
        let blanks = zip(self.pattern, word.letters).filter(|(cell, _)| cell.is_none());
        blanks.filter_map(|(_, &letter)| keys.of(letter))
    }

    /// For each key, the weight of the words that it would hit.
    fn weight_by_key(&self, words: &[Word], keys: &Keys) -> Vec<u32> {
        let mut holding = vec![(0, usize::MAX); keys.texts.len()];
        for (number, word) in words.iter().enumerate() {
            for key in self.hidden(word, keys) {
                let (weight, last) = holding[key];
                holding[key] = (weight + if last == number { 0 } else { word.weight }, number);
            }
        }
        holding.into_iter().map(|(weight, _)| weight).collect()
    }

    fn look_ahead(&self, keys: &Keys, left: u8) -> Option<usize> {
        let words = shelf::sample(shelf::likeliest(&self.fitting), SAMPLE);
        let holding = self.weight_by_key(&words, keys);
        let mut kept: Vec<usize> = (0..holding.len()).collect();
        kept.sort_by_key(|&key| Reverse(holding[key]));
        kept.truncate(KEYS);
        kept.sort_unstable();
        let mut short = vec![KEYS as u8; holding.len()];
        for (&key, number) in zip(&kept, 0..) {
            short[key] = number;
        }

        let hidden = words.iter().flat_map(|word| self.hidden(word, keys));
        let hidden: Vec<u8> = hidden.map(|key| short[key]).collect();
        let blanks = zip(hidden.chunks(hidden.len() / words.len()), &words);
        let blanks: Vec<_> = blanks.map(|(keys, word)| Blanks::new(keys, word.weight)).collect();
        lookahead::best(&blanks, left).map(|key| kept[usize::from(key)])
    }

    /// For each key, the chance that it finds none of the blanks. `open` has the plain letters
    /// that may be hidden, with their keys.
    fn chances_of_absence(&self, keys: &Keys, open: &[(Letter, usize)], pairs: &Pairs) -> Vec<f32> {
        let mut absent = vec![1.0; keys.texts.len()];
        let cell = |at: usize| self.pattern.get(at).copied().unwrap_or(Some(FOREIGN));
        for at in (0..self.pattern.len()).filter(|&at| cell(at).is_none()) {
            let any = |side: &dyn Fn(Letter) -> f32, cell| match cell {
                None => open.iter().map(|&(letter, _)| side(letter)).sum(),
                Some(known) => side(known),
            };
            let mut odds = vec![0.0; absent.len()];
            for &(letter, key) in open {
                odds[key] += any(&|before| pairs.follows(before, letter), cell(at.wrapping_sub(1)))
                    * any(&|after| pairs.follows(letter, after), cell(at + 1));
            }
            let total = odds.iter().sum::<f32>().max(f32::MIN_POSITIVE);
            for (absent, odds) in zip(&mut absent, odds) {
                *absent *= 1.0 - odds / total;
            }
        }
        // The lexicon counts for more, the more of its words fit.
        let words = shelf::sample(&self.fitting, SAMPLE);
        let total: u32 = words.iter().map(|word| word.weight).sum();
        let chances = zip(self.weight_by_key(&words, keys), absent);
        chances
            .map(|(holding, absent)| ((total - holding) as f32 + absent) / (total + 1) as f32)
            .collect()
    }
}
