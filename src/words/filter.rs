//! Finds offensive words, also in disguise, and lets the words that only hold one be.
//!
//! Text is judged a word at a time, and a word of the dictionary is always innocent. In another
//! language, English offences count too, unless they are harmless words of that language.

use std::ops::Range;

use compact_str::CompactString;

use crate::locale::Language;
use crate::words::letters::{self, Comparison};
use crate::words::lexicon::Dictionary;

/// What the list of offensive words lacks, since no dictionary has it. Model-labelled.
const SLANG: &[&str] = &["fck", "fcking", "fuq", "gtfo", "kys", "spaz", "stfu"];

/// Offensive wherever they stand in a made-up word.
const STEMS: &[&str] = &["asshole", "bitch", "faggot", "fuck", "nigga", "nigger"];

/// What an offensive word is often run together with. Model-labelled.
const COMPANIONS: &[&str] = &[
    "bag", "big", "boy", "eat", "eater", "face", "fat", "head", "hole", "lord", "lover", "me",
    "mr", "my", "off", "x", "xx", "xxx", "you", "your",
];

/// The shortest offensive word that is looked for inside another, or spelled out letter by letter.
const SHORTEST_PART: usize = 3;

/// The longest word that is spelled out letter by letter.
const LONGEST_SPELLED: usize = 12;

/// The most pieces that a word is taken to be broken into, if they are not all single letters.
const MOST_PIECES: usize = 3;

/// The words of one or two letters that chat is full of. The dictionary has `sh` too. Model-labelled.
const SHORT_WORDS: &str =
    "a i u ah am an as at be by do go he hi if im in is it me my no of oh ok on or so to up us we";

pub fn is_offensive(text: &str, language: Language) -> bool {
    !offensive_parts(text, language).is_empty()
}

/// The text with a star for each character of an offensive word.
pub fn starred(text: &str, language: Language) -> CompactString {
    let parts = offensive_parts(text, language);
    let is_hidden = |at| parts.iter().any(|part| part.contains(&at));
    text.char_indices().map(|(at, c)| if is_hidden(at) && c != ' ' { '*' } else { c }).collect()
}

fn offensive_parts(text: &str, language: Language) -> Vec<Range<usize>> {
    let (mut parts, own) = (english_parts(text), Dictionary::of(language));
    if language == Language::ENGLISH || own.is_empty() {
        return parts;
    }
    let is_harmless = |part: &str| words(part).into_iter().all(|at| own.accepts(&part[at]));
    parts.retain(|at| !is_harmless(&text[at.clone()]));
    let is_own_offence = |word: &str| {
        let word = without_digits(&letters::lower(word), 'i');
        [squeezed(&word, 2), squeezed(&word, 1)].iter().any(|reading| own.is_offensive(reading))
    };
    parts.extend(words(text).into_iter().filter(|at| is_own_offence(&text[at.clone()])));
    parts
}

fn english() -> &'static Dictionary {
    Dictionary::of(Language::ENGLISH)
}

fn english_parts(text: &str) -> Vec<Range<usize>> {
    let words = words(text);
    let mut parts: Vec<_> = words.iter().filter(|&at| is_bad(&text[at.clone()])).cloned().collect();
    let is_letter = |at: &Range<usize>| text[at.clone()].chars().count() == 1;
    for run in words.split(|at| !is_letter(at)) {
        parts.extend(spelled_out(text, run));
    }
    // `sh-it`, but not `who're`.
    let is_joined =
        |a: &Range<usize>, b: &Range<usize>| !text[a.end..b.start].contains([' ', ',', '\'', '’']);
    let runs = words.chunk_by(is_joined).filter(|run| run.len() > 1);
    parts.extend(runs.filter(|run| is_bad(&joined(text, run))).map(span));
    for pieces in 2..=MOST_PIECES {
        let runs = words.windows(pieces).filter(|run| !run.iter().all(is_letter));
        parts.extend(runs.filter(|run| is_broken_up(text, run)).map(span));
    }
    parts
}

fn joined(text: &str, run: &[Range<usize>]) -> String {
    run.iter().map(|at| &text[at.clone()]).collect()
}

fn span(run: &[Range<usize>]) -> Range<usize> {
    run[0].start..run[run.len() - 1].end
}

/// `f u c k` in a run of single letters, also after `a` or `u`; but not the start of `t i t l e`.
fn spelled_out(text: &str, run: &[Range<usize>]) -> Vec<Range<usize>> {
    let lengths = SHORTEST_PART..=LONGEST_SPELLED;
    let spellings = lengths.flat_map(|length| run.windows(length).take(2));
    let is_known = |letters: &&[Range<usize>]| english().knows(&latin(&joined(text, letters)));
    let innocent: Vec<_> = spellings.clone().filter(is_known).map(span).collect();
    let is_within_innocent = |part: &Range<usize>| {
        innocent.iter().any(|word| word.start <= part.start && part.end <= word.end)
    };
    let bad = spellings.filter(|letters| is_bad(&joined(text, letters))).map(span);
    bad.filter(|part| !is_within_innocent(part)).collect()
}

/// `sh it`; but not `pen is`, whose pieces are words, nor the end of `it's hit`.
fn is_broken_up(text: &str, run: &[Range<usize>]) -> bool {
    let Range { start, end } = span(run);
    let has_only_spaces = run.windows(2).all(|pair| text[pair[0].end..pair[1].start].trim() == "");
    let is_cut = text[..start].ends_with(['\'', '’']) || text[end..].starts_with(['\'', '’']);
    let is_word = |at: &Range<usize>| {
        let piece = latin(&text[at.clone()]);
        match piece.len() {
            _ if !piece.contains(char::is_alphabetic) => true,
            ..SHORTEST_PART => SHORT_WORDS.split(' ').any(|word| word == piece),
            _ => english().knows(&piece),
        }
    };
    let word = latin(&joined(text, run));
    has_only_spaces
        && !is_cut
        && word.len() > SHORTEST_PART
        && ['i', 'l'].into_iter().any(|one| is_listed(&without_digits(&word, one)))
        && !run.iter().all(is_word)
}

/// Where the words are. Signs that pass for letters belong to them.
fn words(text: &str) -> Vec<Range<usize>> {
    let is_part = |c: char| {
        let is_mark = unicode_normalization::char::is_combining_mark(c);
        c.is_alphanumeric() || is_mark || matches!(c, '@' | '$' | '!' | '\u{200c}' | '\u{200d}')
    };
    let words = text.split(|c| !is_part(c)).map(|word| word.trim_matches('!'));
    let place = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    words
        .filter(|word| !word.is_empty())
        .map(|word| place(word)..place(word) + word.len())
        .collect()
}

fn is_bad(word: &str) -> bool {
    let plain = latin(word);
    let bare = plain.trim_matches(|c: char| !c.is_ascii_lowercase());
    // A number is a number.
    if bare.is_empty() || english().knows(&plain) {
        return false;
    }
    let readings = [&*plain, bare].map(|word| ['i', 'l'].map(|one| without_digits(word, one)));
    let is_compound = |word: &str| humps(word).any(|hump| is_listed(&hump.to_ascii_lowercase()));
    is_compound(word)
        || readings.as_flattened().iter().any(|reading| {
            [reading.clone(), squeezed(reading, 2), squeezed(reading, 1)].iter().any(|r| holds(r))
        })
}

/// In lower case with no accents. Look-alikes count as Latin only in a word that has some Latin.
fn latin(word: &str) -> String {
    let key = letters::key(word, Comparison::LOOSE);
    if key.is_ascii() || !key.contains(|c: char| c.is_ascii_alphabetic()) {
        return key.into();
    }
    let look = |c: char| match c.is_ascii() {
        true => c.to_string(),
        false => unicode_security::skeleton(&c.to_string()).collect(),
    };
    key.chars().map(look).collect()
}

/// With letters for the digits and signs that pass for them. `1` could be either of two.
fn without_digits(word: &str, one: char) -> String {
    let letter = |c| match c {
        '0' => 'o',
        '1' => one,
        '!' => 'i',
        '3' => 'e',
        '4' | '@' => 'a',
        '5' | '$' => 's',
        '6' | '9' => 'g',
        '7' => 't',
        '8' => 'b',
        _ => c,
    };
    word.chars().map(letter).collect()
}

/// With each run of three or more of a letter cut to `keep`.
fn squeezed(word: &str, keep: usize) -> String {
    let letters = Vec::from_iter(word.chars());
    let runs = letters.chunk_by(|a, b| a == b);
    runs.flat_map(|run| if run.len() > 2 { &run[..keep] } else { run }).collect()
}

/// The parts of `BigBadWolf`, if it has several.
fn humps(word: &str) -> impl Iterator<Item = &str> {
    let goes_on = |a: &u8, b: &u8| !(a.is_ascii_lowercase() && b.is_ascii_uppercase());
    let humps = word.as_bytes().chunk_by(goes_on).filter_map(|hump| str::from_utf8(hump).ok());
    humps.filter(|hump| (SHORTEST_PART + 1..word.len()).contains(&hump.len()))
}

/// Whether a plain word is offensive, or is made up around one.
fn holds(word: &str) -> bool {
    let is_part = |part: &str| part.len() > SHORTEST_PART && is_listed(part);
    let is_joined_to = |companion: &&str| {
        let (after, before) = (word.strip_prefix(companion), word.strip_suffix(companion));
        let between = after.and_then(|rest| rest.strip_suffix(companion));
        [after, before, between].into_iter().flatten().any(is_part)
    };
    is_listed(word)
        || (!english().knows(word)
            && (STEMS.iter().any(|stem| word.contains(stem))
                || COMPANIONS.iter().any(is_joined_to)))
}

/// The list's words of two letters are as often initials or syllables.
fn is_listed(word: &str) -> bool {
    word.len() >= SHORTEST_PART && (english().is_offensive(word) || SLANG.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;

    const OFFENSIVE: &str = include_str!("../../words/en/offensive.txt");

    fn starred(text: &str) -> CompactString {
        super::starred(text, Language::ENGLISH)
    }

    fn is_offensive(text: &str) -> bool {
        super::is_offensive(text, Language::ENGLISH)
    }

    #[test]
    fn the_filter_goes_by_the_language() {
        for (code, text, shown) in [
            ("es", "Mi gato es negro", "Mi gato es negro"),
            ("en", "Mi gato es negro", "Mi gato es *****"),
            ("es", "qué MIERDA, m1erda, shit", "qué ******, ******, ****"),
            ("fr", "en retard, putain", "en retard, ******"),
            ("ru", "привет, блядь", "привет, *****"),
            ("en", "mierda", "mierda"),
        ] {
            assert_eq!(super::starred(text, code.parse().unwrap()), shown);
        }
    }

    #[test]
    fn innocent_text_is_left_as_it_is() {
        for text in [
            "Scunthorpe classic assassin Penistone Hitchcock Dickens shiitake cocktail Uranus",
            "pass it on, push it, as soon as I can; who're you? he'll be a titan",
            "guest455 455 8008 1234, R O Y G B V, a b c, Fu Manchu, McCormick",
            "mine was t i t l e, or a s s e t, or c l a s s, or t-i-t-a-n",
            "my pen is red; it's hit, can't it? go ok; an us; guess t it is",
            "соска и раки, 你好, ¿qué tal?",
        ] {
            assert_eq!(starred(text), text);
        }
    }

    #[test]
    fn only_the_offensive_word_is_starred() {
        for (text, shown) in [
            ("oh Sh1t! ok", "oh ****! ok"),
            ("u f u c k off", "* * * * * off"),
            ("s.h.i.t, sh-it", "*******, *****"),
            ("this is sh it", "this is ** **"),
            ("fu ck, b it ch, as shole, Sh 1t", "** **, * ** **, ** *****, ** **"),
            ("a t i t", "a * * *"),
            ("the bitch's", "the *****'s"),
            ("a_shit_name", "a_****_name"),
        ] {
            assert_eq!(starred(text), shown);
        }
        for disguised in [
            "a55",
            "@$$hole",
            "sh!t",
            "s1ut",
            "shit99",
            "fuuuuck",
            "asssss",
            "ｓｈｉｔ",
            "shít",
            "sh\u{456}t",
            "sh\u{200d}it",
            "xXshitXx",
            "motherfuckerz",
            "shitlord",
            "TheShitOne",
            "KYS",
        ] {
            assert!(starred(disguised).chars().all(|c| c == '*'), "{disguised}");
        }
    }

    #[test]
    fn no_word_of_the_dictionary_is_offensive() {
        let dictionary = english().words();
        let capitals =
            dictionary.iter().step_by(50).map(|word| format!("{}!", word.to_uppercase()));
        assert_eq!(capitals.into_iter().find(|word| is_offensive(word)), None);
        assert_eq!(dictionary.iter().step_by(7).find(|word| is_offensive(word)), None);
    }

    #[test]
    fn every_listed_word_is_found_in_mixed_case_and_with_digits() {
        for word in OFFENSIVE.lines().filter(|word| word.len() >= SHORTEST_PART) {
            let mixed = word.replacen(&word[1..2], &word[1..2].to_uppercase(), 1);
            let digits = word.replace('i', "1").replace('o', "0").replace('e', "3");
            assert!([word, &mixed, &digits].into_iter().all(is_offensive), "{word}");
        }
    }
}
