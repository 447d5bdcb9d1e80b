//! Any bytes at a WebSocket, cut anywhere: the same messages, and the same reason to close.

#![no_main]

use std::iter;

use bytes::BytesMut;
use libfuzzer_sys::fuzz_target;
use tableturn_fuzz::frames::{Reader, Received};

fuzz_target!(|data: &[u8]| {
    let Some((&size, bytes)) = data.split_first() else { return };
    assert_eq!(read(iter::once(bytes)), read(bytes.chunks(usize::from(size) + 1)));
});

/// Each message, ping and closing frame, with its kind.
fn read<'a>(pieces: impl Iterator<Item = &'a [u8]>) -> Vec<(&'static str, Vec<u8>)> {
    let (mut reader, mut buffer, mut all) = (Reader::default(), BytesMut::new(), Vec::new());
    for piece in pieces {
        buffer.extend_from_slice(piece);
        while let Some(received) = reader.read(&mut buffer) {
            match received {
                Received::Text(text) => {
                    assert!(text.len() <= 16 * 1024);
                    all.push(("text", text.into_bytes()));
                }
                Received::Ping(payload) => {
                    assert!(payload.len() <= 125);
                    all.push(("ping", payload));
                }
                Received::End(close) => {
                    let mut frame = Vec::new();
                    close.write(&mut frame);
                    all.push(("close", frame));
                    return all;
                }
            }
        }
    }
    all
}
