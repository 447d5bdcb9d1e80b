//! Builds the guess that best splits a set of words. It need not be a word itself.

use super::in_place;
use crate::game::Game;
use crate::lexicon::english as dictionary;
use crate::solver::english::{LETTERS, Word, index};

/// The weight of the words that give each answer.
type Classes = [u32; Game::Word.max_length() as usize + 1];

/// The guesses that it takes to win one bit, as measured over whole rounds.
const GUESSES_PER_BIT: f32 = 0.55;

/// The most words that a move's climbs start from.
const STARTS: usize = 48;

/// Among this many words or fewer, the best few guesses are played out to the end.
const PLAY_OUT_WORDS: usize = 200;
const PLAY_OUT_GUESSES: usize = 12;
const PLAY_OUT_STARTS: usize = 3;

/// The best guess that is found for some words of one length, the likeliest first.
pub(super) fn best(words: &[Word]) -> Vec<u8> {
    let mut guesses = ranked(words, STARTS);
    guesses.retain(|guess| {
        words.iter().any(|word| word.text == guess) || !dictionary::looks_offensive(guess)
    });
    guesses.truncate(PLAY_OUT_GUESSES);
    let best = if words.len() <= PLAY_OUT_WORDS {
        guesses.into_iter().min_by_key(|guess| play_out(words, guess))
    } else {
        guesses.into_iter().next()
    };
    best.unwrap_or_default()
}

/// Some of the words, and the guesses that are reached by climbing from them; the best first.
/// Each of them wins or splits the words, since none is worse than a word.
fn ranked(words: &[Word], starts: usize) -> Vec<Vec<u8>> {
    let step = if words.len() > PLAY_OUT_WORDS { words.len() / starts } else { 1 };
    let rate = |guess: Vec<u8>| (cost(words, &guess), guess);
    let mut rated: Vec<_> =
        words.iter().step_by(step).take(4 * starts).map(|word| rate(word.text.to_vec())).collect();
    rated.sort_by(|a, b| a.0.total_cmp(&b.0));
    if words.len() > 2 {
        for start in 0..starts.min(rated.len()) {
            let (word_cost, word) = &rated[start];
            let (cost, guess) = rate(climb(words, word.clone()));
            if cost < *word_cost && rated.iter().all(|(_, other)| *other != guess) {
                rated.push((cost, guess));
            }
        }
        rated.sort_by(|a, b| a.0.total_cmp(&b.0));
    }
    rated.into_iter().map(|(_, guess)| guess).collect()
}

/// The weighted guesses that finding every word takes, beginning with `guess`.
fn play_out(words: &[Word], guess: &[u8]) -> u32 {
    let mut rest: Vec<Word> = words.iter().copied().filter(|word| word.text != guess).collect();
    rest.sort_by_cached_key(|word| in_place(word.text, guess));
    let classes = rest.chunk_by(|a, b| in_place(a.text, guess) == in_place(b.text, guess));
    let later = classes.map(|class| match class {
        [only] => only.weight,
        _ => play_out(class, &ranked(class, PLAY_OUT_STARTS)[0]),
    });
    words.iter().map(|word| word.weight).chain(later).sum()
}

/// An estimate of [`play_out`], less a part that is the same for every guess.
fn cost(words: &[Word], guess: &[u8]) -> f32 {
    let mut classes: Classes = [0; _];
    for word in words {
        classes[usize::from(in_place(word.text, guess))] += word.weight;
    }
    GUESSES_PER_BIT * classes.into_iter().map(bits).sum::<f32>() - classes[guess.len()] as f32
}

/// Changes one letter at a time, for as long as that makes the split more even.
fn climb(words: &[Word], mut guess: Vec<u8>) -> Vec<u8> {
    let mut answers: Vec<u8> = words.iter().map(|word| in_place(word.text, &guess)).collect();
    let mut settled = 0;
    // Each change is a gain, so the bound only guards against rounding.
    for place in (0..guess.len()).cycle().take(8 * guess.len()) {
        // The classes without this place, and the part of each that a letter would move up.
        let mut classes: Classes = [0; _];
        let mut moved: [Classes; LETTERS] = [[0; _]; _];
        let (mut present, mut highest) = (0_u32, 0);
        for (word, answer) in words.iter().zip(&mut answers) {
            let letter = word.text[place];
            *answer -= u8::from(letter == guess[place]);
            classes[usize::from(*answer)] += word.weight;
            moved[index(letter)][usize::from(*answer)] += word.weight;
            present |= 1 << index(letter);
            highest = highest.max(usize::from(*answer));
        }
        let unevenness = |letter: u8| -> f32 {
            let moved = &moved[index(letter)];
            let from_below = |class: usize| class.checked_sub(1).map_or(0, |below| moved[below]);
            (0..=highest + 1).map(|at| bits(classes[at] - moved[at] + from_below(at))).sum()
        };
        // Letters that no word has here all do the same, so one of them is enough.
        present |= present + 1;
        let mut best = (unevenness(guess[place]), guess[place]);
        for letter in (b'a'..=b'z').filter(|&letter| present & 1 << index(letter) != 0) {
            let unevenness = unevenness(letter);
            if unevenness < best.0 {
                best = (unevenness, letter);
            }
        }
        settled = if best.1 == guess[place] { settled + 1 } else { 1 };
        guess[place] = best.1;
        if settled == guess.len() {
            break;
        }
        for (word, answer) in words.iter().zip(&mut answers) {
            *answer += u8::from(word.text[place] == guess[place]);
        }
    }
    guess
}

/// The bits that a class leaves to be found, times its weight.
fn bits(weight: u32) -> f32 {
    if weight < 2 { 0.0 } else { weight as f32 * (weight as f32).log2() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_made_up_guess_is_preferred_unless_it_is_offensive() {
        let takes_a_word = |list: &'static str| {
            let word = |text: &'static str| Word { text: text.as_bytes(), weight: 1 };
            let words: Vec<Word> = list.split(' ').map(word).collect();
            let guess = best(&words);
            words.iter().any(|word| word.text == guess)
        };
        assert!(!takes_a_word("shipaaa shipbbb shipccc shipddd shipeee shipfff"));
        assert!(takes_a_word("shitaaa shitbbb shitccc shitddd shiteee shitfff"));
    }
}
