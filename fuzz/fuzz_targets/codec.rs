//! Any bytes, cut anywhere: the same clean lines, and nothing left in the buffer.

#![no_main]

use std::iter;

use bytes::BytesMut;
use libfuzzer_sys::fuzz_target;
use tableturn_fuzz::protocol::codec::{Frame, LineCodec, MAX_LINE};
use tokio_util::codec::Decoder;

fuzz_target!(|data: &[u8]| {
    let Some((&size, bytes)) = data.split_first() else { return };
    let whole = decode(iter::once(bytes));
    let split = decode(bytes.chunks(usize::from(size) + 1));
    assert!(answered(&whole).eq(answered(&split)), "{whole:?}\n{split:?}");

    for inputs in [&whole, &split] {
        assert!(inputs.len() <= bytes.len(), "more to answer than was sent");
    }
    for input in whole {
        if let Frame::Line(line) = input {
            assert!(line.len() <= MAX_LINE);
            assert_eq!(line, line.trim());
            assert!(!line.chars().any(moves_the_cursor), "{line:?}");
        }
    }
});

fn decode<'a>(pieces: impl Iterator<Item = &'a [u8]>) -> Vec<Frame> {
    let (mut codec, mut buffer, mut inputs) = (LineCodec::default(), BytesMut::new(), Vec::new());
    for piece in pieces {
        buffer.extend_from_slice(piece);
        inputs.extend(iter::from_fn(|| codec.decode(&mut buffer).unwrap()));
        assert!(buffer.is_empty(), "the connection frees this buffer");
    }
    inputs.extend(iter::from_fn(|| codec.decode_eof(&mut buffer).unwrap()));
    inputs
}

/// Interrupts that arrive together count as one, so their number depends on the cuts.
fn answered(inputs: &[Frame]) -> impl Iterator<Item = &Frame> {
    inputs.iter().filter(|input| **input != Frame::Interrupt)
}

/// Control characters, Unicode's own line breaks, and the marks that turn the direction of text.
fn moves_the_cursor(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
