//! The built-in words of the ladder.

use crate::locale::{Language, PerLanguage};
use crate::words::letters::{self, Comparison};
use crate::words::lexicon::Dictionary;

/// For English, a line for each number of misses: the number, then its words.
/// `examples/ladder.rs` makes it.
const TABLE: &str = include_str!("ladder.txt");

/// The rungs in any other language.
const RUNGS: usize = 200;

/// Hangman words in rising order of the misses that they cost.
pub(crate) fn ladder(language: Language) -> &'static [&'static str] {
    static LADDERS: PerLanguage<Vec<&str>> = PerLanguage::new();
    LADDERS.get_or_init(language, || match language {
        Language::ENGLISH => TABLE.lines().flat_map(|line| line.split(' ').skip(1)).collect(),
        _ => by_letter_frequency(language),
    })
}

/// A new language needs no table: its words go by the misses of someone who tries the commonest
/// letters first.
fn by_letter_frequency(language: Language) -> Vec<&'static str> {
    let (dictionary, comparison) =
        (Dictionary::of(language), Comparison { language, ..Comparison::LOOSE });
    let alphabet = dictionary.lexicon().letters(comparison);
    let spell = |word: &str| alphabet.spell(&letters::spelled(word));
    let mut words = Vec::from_iter(dictionary.secrets(None).iter().map(|word| (spell(word), word)));
    let mut uses = vec![0_usize; alphabet.len()];
    for (letters, _) in &mut words {
        letters.retain(|&letter| usize::from(letter) < alphabet.len());
        letters.sort_unstable();
        letters.dedup();
        letters.iter().for_each(|&letter| uses[usize::from(letter)] += 1);
    }
    words.sort_by_cached_key(|(letters, _)| {
        let rarest = letters.iter().map(|&letter| uses[usize::from(letter)]).min();
        let tried = uses.iter().filter(|&&count| Some(count) >= rarest).count();
        tried - letters.len()
    });
    super::shelf::sample(&Vec::from_iter(words.into_iter().map(|(_, word)| word)), RUNGS)
}
