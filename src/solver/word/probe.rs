//! Builds the guess that best splits a set of words. It need not be a word itself.

use super::in_place;
use crate::game::Game;
use crate::solver::alphabet::Letter;
use crate::solver::shelf::{Word, sample};

/// The weight of the words that give each answer.
type Classes = [u32; Game::Word.max_length() as usize + 1];

/// The guesses that it takes to win one bit, as measured over whole rounds.
const GUESSES_PER_BIT: f32 = 0.55;

/// The most words that a move's climbs start from.
const STARTS: usize = 48;

/// The most words that are rated where a move makes no climbs.
const WORDS_TRIED: usize = 1000;

/// Among this many words or fewer, the best few guesses are played out to the end.
const PLAY_OUT_WORDS: usize = 200;
const PLAY_OUT_GUESSES: usize = 12;
const PLAY_OUT_STARTS: usize = 3;

/// More words than this are sampled.
const SAMPLE: usize = 4000;

/// The best guess that is found for some words of one length, the likeliest first. Beside the
/// words themselves it tries the strings over `letters` letters that are `allowed`.
pub(super) fn best(
    words: &[Word],
    letters: usize,
    allowed: impl Fn(&[Letter]) -> bool,
) -> Vec<Letter> {
    let words = &sample(words, SAMPLE);
    let mut search = Search { moved: vec![[0; _]; letters], present: Vec::new() };
    let mut guesses = search.ranked(words, STARTS);
    guesses.retain(|guess| words.iter().any(|word| word.letters == guess) || allowed(guess));
    guesses.truncate(PLAY_OUT_GUESSES);
    let best = if words.len() <= PLAY_OUT_WORDS {
        guesses.into_iter().min_by_key(|guess| search.play_out(words, guess))
    } else {
        guesses.into_iter().next()
    };
    best.unwrap_or_default()
}

/// Room for the climbs. With no letters, the search keeps to the words.
struct Search {
    /// For each letter, the part of each class that it would move up. All zero between uses.
    moved: Vec<Classes>,
    present: Vec<Letter>,
}

impl Search {
    /// Some of the words, and the guesses that are reached by climbing from them; the best first.
    /// Each of them wins or splits the words, since none is worse than a word.
    fn ranked(&mut self, words: &[Word], starts: usize) -> Vec<Vec<Letter>> {
        let climbs = words.len() > 2 && !self.moved.is_empty();
        let (step, tried) = match words.len() {
            ..=PLAY_OUT_WORDS => (1, 4 * starts),
            many if climbs => (many / starts, 4 * starts),
            many => (many.div_ceil(WORDS_TRIED), WORDS_TRIED),
        };
        let rate = |guess: Vec<Letter>| (cost(words, &guess), guess);
        let mut rated: Vec<_> = words
            .iter()
            .step_by(step)
            .take(tried)
            .map(|word| rate(word.letters.to_vec()))
            .collect();
        rated.sort_by(|a, b| a.0.total_cmp(&b.0));
        if climbs {
            for start in 0..starts.min(rated.len()) {
                let (word_cost, word) = &rated[start];
                let (cost, guess) = rate(self.climb(words, word.clone()));
                if cost < *word_cost && rated.iter().all(|(_, other)| *other != guess) {
                    rated.push((cost, guess));
                }
            }
            rated.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        rated.into_iter().map(|(_, guess)| guess).collect()
    }

    /// The weighted guesses that finding every word takes, beginning with `guess`.
    fn play_out(&mut self, words: &[Word], guess: &[Letter]) -> u32 {
        let mut rest: Vec<Word> =
            words.iter().copied().filter(|word| word.letters != guess).collect();
        rest.sort_by_cached_key(|word| in_place(word.letters, guess));
        let classes =
            rest.chunk_by(|a, b| in_place(a.letters, guess) == in_place(b.letters, guess));
        let later = classes.map(|class| match class {
            [only] => only.weight,
            _ => {
                let next = self.ranked(class, PLAY_OUT_STARTS).swap_remove(0);
                self.play_out(class, &next)
            }
        });
        words.iter().map(|word| word.weight).chain(later).sum()
    }

    /// Changes one letter at a time, for as long as that makes the split more even.
    fn climb(&mut self, words: &[Word], mut guess: Vec<Letter>) -> Vec<Letter> {
        let Search { moved, present } = self;
        let mut answers: Vec<u8> =
            words.iter().map(|word| in_place(word.letters, &guess)).collect();
        let mut settled = 0;
        // Each change is a gain, so the bound only guards against rounding.
        for place in (0..guess.len()).cycle().take(8 * guess.len()) {
            // The classes without this place.
            let mut classes: Classes = [0; _];
            let mut highest = 0;
            for (word, answer) in words.iter().zip(&mut answers) {
                let letter = word.letters[place];
                *answer -= u8::from(letter == guess[place]);
                classes[usize::from(*answer)] += word.weight;
                let moved = &mut moved[usize::from(letter)][usize::from(*answer)];
                if *moved == 0 {
                    present.push(letter);
                }
                *moved += word.weight;
                highest = highest.max(usize::from(*answer));
            }
            present.sort_unstable();
            present.dedup();
            // Letters that no word has here all do the same, so one of them is enough.
            let absent = (0..).zip(&*present).take_while(|(at, letter)| at == *letter).count();
            if absent < moved.len() {
                present.insert(absent, absent as Letter);
            }
            let unevenness = |letter: Letter| -> f32 {
                let moved = &moved[usize::from(letter)];
                let from_below =
                    |class: usize| class.checked_sub(1).map_or(0, |below| moved[below]);
                (0..=highest + 1).map(|at| bits(classes[at] - moved[at] + from_below(at))).sum()
            };
            let mut best = (unevenness(guess[place]), guess[place]);
            for &letter in &*present {
                let unevenness = unevenness(letter);
                if unevenness < best.0 {
                    best = (unevenness, letter);
                }
            }
            for letter in present.drain(..) {
                moved[usize::from(letter)] = [0; _];
            }
            settled = if best.1 == guess[place] { settled + 1 } else { 1 };
            guess[place] = best.1;
            if settled == guess.len() {
                break;
            }
            for (word, answer) in words.iter().zip(&mut answers) {
                *answer += u8::from(word.letters[place] == guess[place]);
            }
        }
        guess
    }
}

/// An estimate of [`Search::play_out`], less a part that is the same for every guess.
fn cost(words: &[Word], guess: &[Letter]) -> f32 {
    let mut classes: Classes = [0; _];
    for word in words {
        classes[usize::from(in_place(word.letters, guess))] += word.weight;
    }
    GUESSES_PER_BIT * classes.into_iter().map(bits).sum::<f32>() - classes[guess.len()] as f32
}

/// The bits that a class leaves to be found, times its weight.
fn bits(weight: u32) -> f32 {
    if weight < 2 { 0.0 } else { weight as f32 * (weight as f32).log2() }
}
