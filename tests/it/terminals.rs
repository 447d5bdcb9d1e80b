//! Real clients in real terminals, and what telnet sends beside lines.

use std::process::Command;

use socket2::SockRef;
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout};

use crate::support::{Host, PATIENCE, Peer};

/// An 80×24 terminal in a tmux server of its own.
struct Terminal(TempDir);

impl Terminal {
    fn open(program: &str, host: &Host) -> Terminal {
        let terminal = Terminal(tempfile::tempdir().unwrap());
        let command = format!("{program} 127.0.0.1 {}; echo closed; cat", host.address().port());
        terminal.tmux(&["-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", &command]);
        terminal
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        let output =
            tmux.arg("-uS").arg(self.0.path().join("socket")).args(arguments).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    fn enter(&self, line: &str) {
        self.tmux(&["send-keys", "-l", line, ";", "send-keys", "Enter"]);
    }

    /// The screen and all of the scroll-back, with wrapped rows joined.
    fn everything(&self) -> String {
        self.tmux(&["capture-pane", "-pJ", "-S", "-"])
    }

    async fn shows(&self, text: &str) {
        self.shows_after("", text).await;
    }

    async fn shows_after(&self, earlier: &str, text: &str) {
        let waiting = async {
            while !self
                .everything()
                .split_once(earlier)
                .is_some_and(|(_, rest)| rest.contains(text))
            {
                tokio::task::yield_now().await;
            }
        };
        timeout(PATIENCE, waiting)
            .await
            .unwrap_or_else(|_| panic!("no {text:?} in:\n{}", self.everything()));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

async fn play_a_round(setters_client: &str, guessers_client: &str) {
    let host = Host::start().await;
    let setter = Terminal::open(setters_client, &host);
    setter.shows("/quit leaves").await;
    setter.enter("3\n1");
    setter.shows("Waiting for an opponent").await;
    let guesser = Terminal::open(guessers_client, &host);
    guesser.shows("/quit leaves").await;
    guesser.enter("hangman");

    // The prompt is at the bottom row by now, and the refused secret wraps.
    setter.shows("Type your secret").await;
    setter.enter(&"quokka".repeat(20));
    setter.shows("too long").await;
    setter.shows("Type your secret").await;
    setter.enter("quokka");
    guesser.shows("_ _ _ _ _ _").await;
    guesser.enter("z\ny\nx");
    setter.shows("(╯ರ").await;
    assert!(!setter.everything().contains("quokka"), "{}", setter.everything());

    guesser.enter("quokka");
    guesser.shows("You solved it in 4 guesses").await;
    setter.shows("The secret was quokka").await;
    host.server.shutdown().await;
    setter.shows("shutting down").await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs tmux, netcat-openbsd and inetutils-telnet"]
async fn a_secret_typed_in_nc_is_on_neither_screen_nor_scroll_back() {
    play_a_round("nc.openbsd", "inetutils-telnet").await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs tmux, netcat-openbsd and inetutils-telnet"]
async fn a_secret_typed_in_telnet_is_on_neither_screen_nor_scroll_back() {
    play_a_round("inetutils-telnet", "nc.openbsd").await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs tmux and inetutils-telnet"]
async fn telnet_goes_on_after_ctrl_c_and_leaves_on_ctrl_d() {
    let host = Host::start().await;
    let telnet = Terminal::open("inetutils-telnet", &host);
    telnet.shows("/quit leaves").await;
    telnet.tmux(&["send-keys", "C-c"]);
    telnet.shows("To leave, type /quit").await;
    telnet.tmux(&["send-keys", "C-d"]);
    telnet.shows("Goodbye").await;
    telnet.shows("closed").await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs tmux and inetutils-telnet"]
async fn telnets_synch_spoils_no_line_and_its_are_you_there_is_answered() {
    let host = Host::start().await;
    let telnet = Terminal::open("inetutils-telnet", &host);
    telnet.shows("/quit leaves").await;
    for (command, earlier) in [("send synch", ""), ("send ayt", "synch\n")] {
        telnet.tmux(&["send-keys", "C-]"]);
        telnet.shows_after(earlier, "telnet>").await;
        telnet.enter(command);
    }
    telnet.shows("tableturn is here").await;
    telnet.enter("/quit");
    telnet.shows("Goodbye").await;
}

#[tokio::test]
async fn the_line_after_urgent_data_is_whole() {
    let host = Host::start().await;
    let stream = TcpStream::connect(host.address()).await.unwrap();
    // This is telnet's synch: IAC as urgent data, and then the data mark.
    SockRef::from(&stream).send_out_of_band(b"\xff").unwrap();
    let mut peer = Peer::new(stream);
    peer.send_bytes(b"\xf2/mode script\n/quit\n").await;
    assert!(peer.text_to_end().await.contains("BYE quit"));
}

#[tokio::test(start_paused = true)]
async fn telnet_commands_are_metered_unless_the_address_is_trusted() {
    let host = Host::in_memory(|_| ());
    // A burst is 200 KiB, and 50 KiB follow each second.
    for (address, seconds) in [([192, 0, 2, 1], 10), ([127, 0, 0, 1], 0)] {
        let mut peer = host.connect_from(address.into(), 4096).into_script().await;
        let began = Instant::now();
        peer.send_bytes(&b"\xff\xf1".repeat(710 * 512)).await;
        peer.ask("/ping").await.is("OK ping");
        assert_eq!(began.elapsed().as_secs(), seconds);
    }
}

#[tokio::test(start_paused = true)]
async fn a_burst_that_makes_no_line_lets_others_go_first() {
    let host = Host::in_memory(|_| ());
    let mut noisy = host.connect_from([192, 0, 2, 1].into(), 64 * 1024).into_script().await;
    let mut other = host.script().await;
    noisy.send_bytes(&[&b"\xff\xf1".repeat(10 * 1024)[..], b"/name first\n"].concat()).await;
    other.ask("/name first").await.is("OK name");
    noisy.expect("ERR taken").await;
}
