//! The consonants that a virama joins, in the scripts that Unicode's grapheme rule leaves out.

use std::ops::RangeInclusive;

const JOINER: char = '\u{200d}';

/// Each virama with its script's consonants, by Unicode's `Indic_Syllabic_Category`. Tamil's is
/// not here, since it stays in sight and joins nothing.
const JOINING: &[(char, RangeInclusive<char>)] = &[
    ('\u{a4d}', '\u{a15}'..='\u{a5e}'),       // Gurmukhi
    ('\u{ccd}', '\u{c95}'..='\u{cb9}'),       // Kannada
    ('\u{ccd}', '\u{cde}'..='\u{cde}'),       // Kannada
    ('\u{a806}', '\u{a807}'..='\u{a822}'),    // Syloti Nagri
    ('\u{11046}', '\u{11013}'..='\u{11037}'), // Brahmi
    ('\u{110b9}', '\u{1108d}'..='\u{110af}'), // Kaithi
    ('\u{111c0}', '\u{11191}'..='\u{111b2}'), // Sharada
    ('\u{11235}', '\u{11208}'..='\u{1122b}'), // Khojki
    ('\u{1134d}', '\u{11315}'..='\u{11339}'), // Grantha
    ('\u{11442}', '\u{1140e}'..='\u{11434}'), // Newa
    ('\u{114c2}', '\u{1148f}'..='\u{114af}'), // Tirhuta
    ('\u{115bf}', '\u{1158e}'..='\u{115ae}'), // Siddham
    ('\u{1163f}', '\u{1160e}'..='\u{1162f}'), // Modi
    ('\u{116b6}', '\u{1168a}'..='\u{116b8}'), // Takri
    ('\u{11839}', '\u{1180a}'..='\u{1182b}'), // Dogra
    ('\u{119e0}', '\u{119ae}'..='\u{119d0}'), // Nandinagari
    ('\u{11c3f}', '\u{11c0e}'..='\u{11c2e}'), // Bhaiksuki
    ('\u{11d45}', '\u{11d0c}'..='\u{11d30}'), // Masaram Gondi
    ('\u{11d97}', '\u{11d6c}'..='\u{11d89}'), // Gunjala Gondi
];

/// Those that join only with a zero-width joiner beside them.
const JOINING_ON_REQUEST: &[(char, RangeInclusive<char>)] = &[
    ('\u{dca}', '\u{d9a}'..='\u{dc6}'),    // Sinhala
    ('\u{a8c4}', '\u{a892}'..='\u{a8b3}'), // Saurashtra
];

/// Whether the consonant that `after` begins with is joined to the end of `before`.
pub(super) fn joins(before: &str, after: &str) -> bool {
    let Some(last) = before.trim_end_matches(JOINER).chars().next_back() else { return false };
    let is_in = |table: &[(char, RangeInclusive<char>)]| {
        let mut own = table.iter().filter(|(virama, _)| *virama == last);
        own.any(|(_, consonants)| after.starts_with(|next| consonants.contains(&next)))
    };
    let is_requested = || before.chars().rev().take(2).any(|c| c == JOINER);
    is_in(JOINING) || (is_in(JOINING_ON_REQUEST) && is_requested())
}
