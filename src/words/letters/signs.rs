//! The signs that may stand among the letters of a phrase.

/// Each sign in its plain form, with its other shapes.
const SIGNS: &[(&str, &str)] = &[
    // The Ethiopic word space, and the Tibetan dots between syllables.
    (" ", "\u{1361}\u{f0b}\u{f0c}"),
    // Hyphens and dashes; the Armenian, Hebrew, Mongolian and Japanese hyphens.
    ("-", "‐‑‒–—−\u{58a}\u{5be}\u{1806}\u{30a0}"),
    // With the modifier letters, the saltillo, the Armenian apostrophe and the Hebrew geresh.
    ("'", "‘’‛′`´ʹʻʼʽʾʿˈꞋꞌ\u{55a}\u{5f3}\u{1fbd}\u{1fbf}"),
    // The dot of Catalan `l·l`, and of foreign names in Chinese and Japanese.
    ("·", "‧・"),
    // Hebrew abbreviations.
    ("\u{5f4}", ""),
    // With the Armenian, Urdu, Indian, Burmese, Ethiopic and Khmer full stops.
    (".", "。\u{589}\u{6d4}\u{964}\u{970}\u{104b}\u{1362}\u{17d4}"),
    (",", "、\u{55d}\u{60c}\u{104a}\u{1363}"),
    // Armenian writes its stress, its exclamation and its question inside the word.
    ("!", "¡\u{55b}\u{55c}"),
    ("?", "¿\u{55e}\u{61f}"),
    (":", ""),
    ("&", ""),
];

/// The plain form of a space or sign that may stand among letters; `None` for anything else.
pub(crate) fn separator(character: &str) -> Option<&'static str> {
    let only = character.parse::<char>().ok().filter(|c| !c.is_ascii_alphanumeric())?;
    let is_it = |(plain, shapes): &&(&str, &str)| *plain == character || shapes.contains(only);
    SIGNS.iter().find(is_it).map(|(plain, _)| *plain)
}
