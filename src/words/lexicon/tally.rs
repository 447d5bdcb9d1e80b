//! Counting the letters that a list is written in.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use compact_str::{CompactString, ToCompactString};
use unicode_normalization::UnicodeNormalization;

use crate::words::letters::{self, Comparison};

/// A list of fewer letters than this may well lack some of its language's.
const WHOLE_ALPHABET: u64 = 5000;

/// What such a list is filled up with: the one that holds its commonest letter.
const BASIC_ALPHABETS: [&[RangeInclusive<char>]; 6] = [
    &['a'..='z'],
    &['α'..='ω'],
    &['а'..='я'],
    &['א'..='ת'],
    &['ا'..='غ', 'ف'..='ي'],
    &['ぁ'..='ん'],
];

const FINAL_FORMS: [char; 6] = ['ς', 'ך', 'ם', 'ן', 'ף', 'ץ'];

/// How often each letter is used, as it is spelled.
#[derive(Clone)]
pub(super) struct Tally {
    ascii: [u64; 128],
    others: HashMap<CompactString, u64>,
}

/// A letter with all the spellings that the rules take for it.
#[derive(Default)]
pub(super) struct Tallied {
    pub key: CompactString,
    /// The commonest first.
    pub spellings: Vec<CompactString>,
    pub uses: u64,
}

impl Tally {
    pub(super) fn new() -> Tally {
        Tally { ascii: [0; _], others: HashMap::new() }
    }

    pub(super) fn add(&mut self, character: &str) {
        match character.as_bytes() {
            [ascii] => self.ascii[usize::from(*ascii)] += 1,
            _ => *self.others.entry(character.into()).or_default() += 1,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let on_heap = self.others.keys().filter(|letter| letter.is_heap_allocated());
        self.others.capacity() * size_of::<(CompactString, u64)>()
            + on_heap.map(|letter| letter.len()).sum::<usize>()
    }

    /// The letters in the order of their keys. There is always one.
    pub(super) fn letters(&self, how: Comparison) -> Vec<Tallied> {
        let ascii = ('\0'..).zip(self.ascii).map(|(c, uses)| (c.to_compact_string(), uses));
        let all = ascii.chain(self.others.iter().map(|(letter, &uses)| (letter.clone(), uses)));
        let mut used: Vec<_> =
            all.filter(|(letter, uses)| *uses > 0 && letters::is_letter(letter)).collect();
        used.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));

        if used.iter().map(|(_, uses)| uses).sum::<u64>() < WHOLE_ALPHABET {
            let first_own = letters::split(how.language.letters()).next().unwrap_or("a");
            let commonest =
                letters::key(used.first().map_or(first_own, |first| &first.0), Comparison::LOOSE);
            let holds_it =
                |range: &RangeInclusive<char>| commonest.starts_with(|c| range.contains(&c));
            let basic = BASIC_ALPHABETS.into_iter().filter(|ranges| ranges.iter().any(holds_it));
            let own = how.language.letters();
            let own = own.chars().filter(|_| commonest.starts_with(|c| own.contains(c)));
            let unused = basic.flatten().cloned().flatten().chain(own);
            used.extend(unused.map(|c| (c.to_compact_string(), 0)));
        }

        let mut by_key = BTreeMap::<_, Tallied>::new();
        for (spelling, uses) in used {
            let spelling = CompactString::from(letters::as_typed_in(how.language, &spelling));
            let letter = by_key.entry(letters::key(&spelling, how)).or_default();
            letter.spellings.push(spelling);
            letter.uses += uses;
        }
        by_key.into_iter().map(|(key, letter)| Tallied { key, ..letter }).collect()
    }
}

impl Tallied {
    /// As a guess shows it.
    pub fn text(&self) -> CompactString {
        letters::lower(&self.spellings[0])
    }

    /// As a key shows it: with no accent and in no final form, if it is ever spelled so.
    pub fn plain(&self) -> CompactString {
        let is_plain = |spelling: &&CompactString| {
            spelling.nfd().count() == 1 && !spelling.starts_with(FINAL_FORMS)
        };
        self.spellings.iter().find(is_plain).map_or_else(|| self.text(), |own| letters::lower(own))
    }
}
