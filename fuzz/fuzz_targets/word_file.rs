//! Any bytes, as a file of words: it is read or refused, and its entries are in the file's order.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tableturn::store::{Layout, read_words};

fuzz_target!(|file: &[u8]| {
    if let Ok(entries) = read_words(file, Layout::default()) {
        assert!(entries.is_sorted_by_key(|entry| entry.line));
    }
});
