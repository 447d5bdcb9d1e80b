//! The usual ways to play, which share no code with the solvers.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use tableturn::game::View;
use tableturn::game::mastermind::COLOURS;

/// Every code of a length, in the order of the colours.
pub fn all_codes(length: usize) -> Vec<String> {
    (0..length).fold(vec![String::new()], |codes, _| {
        codes.iter().flat_map(|code| COLOURS.map(|colour| format!("{code}{colour}"))).collect()
    })
}

/// Knuth's minimax: the guess whose largest class is smallest; among equals one that may be the
/// secret, and then the first.
pub struct Knuth<'a> {
    codes: Vec<(&'a str, Pegs)>,
}

impl<'a> Knuth<'a> {
    pub fn new(codes: &'a [String]) -> Self {
        Knuth { codes: codes.iter().map(|code| (code.as_str(), Pegs::new(code))).collect() }
    }

    pub fn guess(&self, fitting: &[&str]) -> String {
        // Beyond length 3 it opens with pairs, as Knuth did.
        if fitting.len() == self.codes.len() && fitting[0].len() > 3 {
            return "RROOYY"[..fitting[0].len()].to_owned();
        }
        let fitting: Vec<_> = fitting.iter().map(|&code| (code, Pegs::new(code))).collect();
        let mut best = (usize::MAX, "");
        for (text, guess) in fitting.iter().chain(&self.codes) {
            let mut sizes = [0; 64];
            let beats_best = fitting.iter().all(|(_, secret)| {
                let size = &mut sizes[guess.answer(secret)];
                *size += 1;
                *size < best.0
            });
            if beats_best {
                best = (sizes.into_iter().max().unwrap_or(0), text);
            }
            if best.0 == 1 {
                break;
            }
        }
        best.1.to_owned()
    }
}

/// A code of up to six letters, as two sets of bits.
struct Pegs {
    /// A bit for each place and its colour.
    placed: u64,
    /// A bit for each colour's first, second and further use.
    used: u64,
}

impl Pegs {
    fn new(code: &str) -> Pegs {
        let mut pegs = Pegs { placed: 0, used: 0 };
        for (colour, letter) in COLOURS.into_iter().enumerate() {
            for (earlier, (place, _)) in code.match_indices(letter).enumerate() {
                pegs.placed |= 1 << (6 * colour + place);
                pegs.used |= 1 << (6 * colour + earlier);
            }
        }
        pegs
    }

    fn answer(&self, other: &Pegs) -> usize {
        let exact = (self.placed & other.placed).count_ones();
        (8 * exact + (self.used & other.used).count_ones()) as usize
    }
}

/// Hangman: the letter that is in the most of the words that fit.
pub fn likeliest_letter(view: &View, fitting: &[&str]) -> String {
    let mut words_with = BTreeMap::<char, usize>::new();
    for letter in fitting.iter().flat_map(|word| BTreeSet::from_iter(word.chars())) {
        *words_with.entry(letter).or_default() += 1;
    }
    words_with.retain(|&letter, _| view.turns().all(|turn| !turn.guess().contains(letter)));
    let likeliest = words_with.into_iter().min_by_key(|&(_, words)| Reverse(words));
    likeliest.expect("an untried letter").0.to_string()
}
