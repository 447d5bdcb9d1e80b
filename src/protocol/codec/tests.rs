use proptest::prelude::*;

use super::*;

fn decode<'a>(packets: impl IntoIterator<Item = &'a [u8]>) -> Vec<Frame> {
    let (mut codec, mut buffer, mut inputs) = (LineCodec::default(), BytesMut::new(), Vec::new());
    for packet in packets {
        buffer.extend_from_slice(packet);
        inputs.extend(std::iter::from_fn(|| codec.decode(&mut buffer).unwrap()));
        assert!(buffer.is_empty() && codec.line.len() <= MAX_LINE);
    }
    inputs.extend(codec.decode_eof(&mut buffer).unwrap());
    inputs
}

fn whole(bytes: &[u8]) -> Vec<Frame> {
    decode([bytes])
}

fn line(text: &str) -> Frame {
    Frame::Line(text.into())
}

#[test]
fn every_line_end_ends_a_line_once() {
    assert_eq!(whole(b"a\nb\r\nc\r\0d\r\r\ne"), ["a", "b", "c", "d", "", "e"].map(line));
}

#[test]
fn a_bad_line_is_one_item_and_the_next_works() {
    let longest = "a".repeat(MAX_LINE);
    let bytes =
        [longest.as_bytes(), b"\r\nb", longest.as_bytes(), b"\ncaf\xe9\n\xff\nok\n"].concat();
    let bad = [Frame::TooLong, Frame::BadEncoding, Frame::BadEncoding];
    assert_eq!(whole(&bytes), [&[line(&longest)][..], &bad, &[line("ok")]].concat());
}

#[test]
fn editing_keys_apply_and_other_controls_vanish() {
    assert_eq!(whole("cax\x08té\x7f\n".as_bytes()), [line("cat")]);
    assert_eq!(whole(b"dog\x15c\x1b[1;5Aa\x1bOB\x1b]0;title\x07t\x00\x07\n"), [line("cat")]);
    assert_eq!(whole("\u{feff} a\tb\u{202e} \x1b\nc\n".as_bytes()), [line("a b"), line("c")]);
}

#[test]
fn telnet_options_are_refused_and_refusals_are_not_answered() {
    let bytes =
        b"\xff\xfb\x1f\xff\xfd\x01\xff\xfc\x03\xff\xfe\x03\xff\xfa\x1f\n\xff\xff\xff\xf0hi\r\n";
    let refusals = [*b"\xff\xfe\x1f", *b"\xff\xfc\x01"].map(Frame::Refusal);
    assert_eq!(whole(bytes), [&refusals[..], &[line("hi")]].concat());
}

#[test]
fn a_line_end_is_no_telnet_option() {
    for verb in 0xfa..=0xfe {
        for end in [&b"\n"[..], b"\r\n"] {
            let bytes = [&[0xff, verb], end, b"ok\n"].concat();
            assert_eq!(whole(&bytes), [Frame::BadEncoding, line("ok")], "{bytes:?}");
        }
    }
}

#[test]
fn are_you_there_leaves_the_line_as_it_is() {
    assert_eq!(whole(b"c\xff\xf6a\xff\xf2t\n"), [Frame::AreYouThere, line("cat")]);
    assert_eq!(whole(&b"\xff\xf6".repeat(10_000)).len(), usize::from(MAX_REFUSALS));
}

#[test]
fn endless_negotiation_gets_a_bounded_answer() {
    assert_eq!(whole(&b"\xff\xfb\x1f".repeat(10_000)).len(), usize::from(MAX_REFUSALS));
}

#[test]
fn ctrl_c_answers_the_timing_mark_first_and_drops_the_line() {
    let expected = [Frame::Refusal(*b"\xff\xfc\x06"), Frame::Interrupt, line("b")];
    assert_eq!(whole(b"a\xff\xf4\xff\xfd\x06b\n"), expected);
}

#[test]
fn ctrl_d_quits_only_on_an_empty_line() {
    assert_eq!(whole(b"a\x04\n\x04\xff\xec"), [line("a"), Frame::Quit, Frame::Quit]);
}

#[test]
fn a_mebibyte_without_a_line_end_is_a_flood() {
    for start in [&b""[..], b"\xff\xfa", b"\x1b]"] {
        let flood = [start, &[b'a'; FLOOD as usize]].concat();
        assert_eq!(decode(flood.chunks(4096))[0], Frame::Flood);
    }
}

#[test]
fn only_a_first_whole_request_line_is_http() {
    assert_eq!(whole(b"POST / HTTP/1.1\r\n"), [Frame::Http]);
    assert_eq!(whole(format!("POST /{} HTTP/1.1\r\n", "a".repeat(600)).as_bytes()), [Frame::Http]);
    assert_eq!(whole(b"POST\nGET / HTTP/1.1\n"), ["POST", "GET / HTTP/1.1"].map(line));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn lines_are_the_same_however_the_bytes_are_split(
        bytes in prop::collection::vec(prop_oneof![
            any::<u8>(),
            prop::sample::select(&b"ab \r\n\0\x06\x08\x1b[\xc3\xa9\xf0\xf4\xfa\xfb\xfd\xff\xff"[..]),
        ], 0..1500),
        size in 1..40_usize,
    ) {
        // Two quick Ctrl-Cs may be reported as one.
        let lines = |mut inputs: Vec<Frame>| {
            inputs.retain(|input| *input != Frame::Interrupt);
            inputs
        };
        prop_assert_eq!(lines(decode(bytes.chunks(size))), lines(whole(&bytes)));
    }
}
