//! Real clients in real terminals.

use std::process::Command;

use tempfile::TempDir;
use tokio::time::timeout;

use crate::support::{Host, PATIENCE};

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
        let waiting = async {
            while !self.everything().contains(text) {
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
    setter.enter("3");
    setter.shows("Waiting for an opponent").await;
    let guesser = Terminal::open(guessers_client, &host);
    guesser.shows("/quit leaves").await;
    guesser.enter("3");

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
