//! What a letter is, and when two are the same, in any script.
//!
//! Typed text is [`spelled`] in one way, [`split`] into letters, and then compared.

mod compare;
mod conjunct;
mod signs;
mod spelling;
mod split;
mod visible;

#[cfg(test)]
mod tests;

pub use compare::Accents;
pub(crate) use compare::{Comparison, finds, fold_case, in_place, initial, key, paired, same};
pub(crate) use signs::separator;
pub(crate) use spelling::{as_typed_in, composed, lower, spelled};
pub(crate) use split::{
    MAX_CODE_POINTS, alphabet_of, alphabets, count, has_oversized, is_fragment, is_letter,
    push_apart, row, split, stray,
};
pub(crate) use visible::visible;
