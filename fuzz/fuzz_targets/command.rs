//! Any lines, from two scripts at a real server: each gets exactly one reply.

#![no_main]

use std::net::Ipv4Addr;
use std::time::Duration;

use bytes::BytesMut;
use libfuzzer_sys::fuzz_target;
use tableturn::client::{Kind, Line};
use tableturn::server::{Config, Server};
use tableturn_fuzz::protocol::codec::{Frame, LineCodec};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream};
use tokio::time::timeout;
use tokio_util::codec::Decoder;

/// A refusal quotes only the start of what was typed.
const LONGEST_MESSAGE: usize = 300;
const PATIENCE: Duration = Duration::from_secs(30);

fuzz_target!(|text: &str| {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    runtime.block_on(async {
        let mut config = Config::default();
        (config.admin_password, config.max_guesses) = (Some("pw".to_owned()), 8);
        let server = Server::new(config).unwrap();
        converse(&server, text).await;
        server.shutdown().await;
    });
});

/// A line that starts with `>` is the second script's. `None` once either has been sent away.
async fn converse(server: &Server, text: &str) -> Option<()> {
    let mut scripts = [Script::open(server).await, Script::open(server).await];
    for line in text.lines() {
        let (who, line) = line.strip_prefix('>').map_or((0, line), |line| (1, line));
        if is_one_line(line) {
            let reply = scripts[who].ask(line).await?;
            assert!(reply.get("message").unwrap_or("").len() <= LONGEST_MESSAGE, "{reply}");
            let next = scripts[who].ask("/ping").await?;
            assert_eq!(next.as_str(), "OK ping", "a second reply to {line:?}");
        }
    }
    Some(())
}

/// Whether this is one line that is owed a reply, and leaves its sender in script mode.
fn is_one_line(line: &str) -> bool {
    let (mut codec, mut bytes) = (LineCodec::default(), BytesMut::from(&*format!("{line}\n")));
    let inputs: Vec<_> = std::iter::from_fn(|| codec.decode(&mut bytes).unwrap()).collect();
    match &inputs[..] {
        [Frame::Line(line)] => !line.is_empty() && !line.to_lowercase().contains("mode"),
        inputs => inputs == [Frame::TooLong],
    }
}

struct Script(BufReader<DuplexStream>);

impl Script {
    async fn open(server: &Server) -> Script {
        let (ours, theirs) = tokio::io::duplex(1 << 20);
        server.attach(theirs, Ipv4Addr::LOCALHOST.into());
        let mut script = Script(BufReader::new(ours));
        script.0.write_all(b"/mode script\n").await.unwrap();
        while !script.read().await.starts_with("OK mode") {}
        script
    }

    async fn ask(&mut self, line: &str) -> Option<Line> {
        self.0.write_all(format!("{line}\n").as_bytes()).await.ok()?;
        loop {
            let heard = Line::parse(&self.read().await).expect("a line that cannot be read");
            match heard.kind() {
                Kind::Ok | Kind::Err => return Some(heard),
                Kind::Bye => return None,
                _ => assert_ne!(heard.get("cause"), Some("failure")),
            }
        }
    }

    async fn read(&mut self) -> String {
        let mut line = String::new();
        timeout(PATIENCE, self.0.read_line(&mut line)).await.expect("no reply").unwrap();
        line.strip_suffix("\r\n").expect("cut off without a word").to_owned()
    }
}
