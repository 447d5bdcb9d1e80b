//! Any lines from a server, on a screen of any size: nothing panics, and no text of theirs reaches the
//! terminal as a control code.

#![no_main]

use std::io;

use libfuzzer_sys::fuzz_target;
use tableturn::screen::{Input, Options, Screen, Terminal};
use tokio::io::{AsyncWriteExt, DuplexStream};

/// A terminal at which no one types. Between two frames, the server sends its next line.
struct Watched<'a> {
    server: DuplexStream,
    lines: std::str::Lines<'a>,
}

impl Terminal for Watched<'_> {
    async fn next(&mut self) -> Option<Input> {
        // With the clock paused, this lets the screen read and draw all that it has been sent.
        tokio::time::sleep(std::time::Duration::from_millis(30)).await;
        let line = format!("{}\r\n", self.lines.next()?);
        self.server.write_all(line.as_bytes()).await.ok()?;
        Some(Input::Paste(String::new()))
    }

    async fn write(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        let written = String::from_utf8(bytes).expect("the screen writes UTF-8");
        // Its own codes all begin with ESC and a bracket.
        let rest = written.replace("\x1b[", "");
        assert!(!rest.contains(|c: char| c.is_control() && !"\r\n\x07".contains(c)), "{written:?}");
        Ok(())
    }
}

fuzz_target!(|bytes: &[u8]| {
    let [columns, rows, text @ ..] = bytes else { return };
    let text = String::from_utf8_lossy(text);
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_time().start_paused(true).build().unwrap().block_on(async {
        let (link, server) = tokio::io::duplex(1 << 20);
        let size = ((*columns).into(), (*rows % 64).into());
        let options = Options { size, color: true, ..Options::default() };
        let mut screen = Screen::new(Watched { server, lines: text.lines() }, options);
        screen.play(link, Vec::new()).await;
        screen.close().await;
    });
});
