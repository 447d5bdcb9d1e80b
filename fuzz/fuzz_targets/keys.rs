//! Any bytes, typed into telnet's full screen at a real server: nothing panics or hangs.

#![no_main]

use std::net::Ipv4Addr;

use libfuzzer_sys::fuzz_target;
use tableturn::server::{Config, Server};
use tokio::io::AsyncWriteExt;

/// Asks for the screen, and answers the server's offer with telnet's DO ECHO.
const OPENING: [&[u8]; 2] = [b"/screen\r\n", b"\xff\xfd\x01"];
/// The turns that the server's tasks get after each write, so that keys meet what they have caused.
const TURNS: usize = 12;

fuzz_target!(|bytes: &[u8]| {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    runtime.block_on(async {
        let server = Server::new(Config::default()).unwrap();
        let (mut ours, theirs) = tokio::io::duplex(1 << 22);
        server.attach(theirs, Ipv4Addr::LOCALHOST.into());
        // A zero byte parts one write from the next.
        for typed in OPENING.into_iter().chain(bytes.split(|&byte| byte == 0)) {
            if ours.write_all(typed).await.is_err() {
                break;
            }
            for _ in 0..TURNS {
                tokio::task::yield_now().await;
            }
        }
        drop(ours);
        server.shutdown().await;
    });
});
