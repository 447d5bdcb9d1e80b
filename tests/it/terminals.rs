//! Real clients in real terminals, and what telnet sends beside lines.

use std::process::Command;

use socket2::SockRef;
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout};

use crate::support::{Host, PATIENCE, Peer, Process};

/// An 80×24 terminal in a tmux server of its own.
struct Terminal(TempDir);

impl Terminal {
    fn open(program: &str, host: &Host) -> Terminal {
        Terminal::run(&format!("{program} 127.0.0.1 {}", host.address().port()))
    }

    fn run(command: &str) -> Terminal {
        let terminal = Terminal(tempfile::tempdir().unwrap());
        let home = terminal.0.path().display();
        let command = format!("HOME={home} LC_ALL=C.UTF-8 {command}; echo closed; cat");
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

/// Plays hangman in the full screen against a player in `nc`, and quits.
async fn play_in_the_screen(terminal: Terminal, host: &Host) {
    let setter = Terminal::open("nc.openbsd", host);
    setter.shows("/quit leaves").await;
    setter.enter("hangman");
    setter.shows("Waiting for an opponent").await;
    terminal.shows("Ctrl-C quits").await;
    terminal.tmux(&["send-keys", "3"]);
    terminal.shows("Who will you play hangman with?").await;
    terminal.tmux(&["send-keys", "1"]);
    setter.shows("Type your secret").await;
    setter.enter("quokka");
    terminal.shows("_ _ _ _ _ _").await;
    terminal.enter("k");
    terminal.shows("_ _ _ K K _").await;
    terminal.enter("quokka");
    terminal.shows("You solved it").await;
    assert_eq!(terminal.tmux(&["display", "-p", "#{alternate_on}"]), "1\n");
    terminal.tmux(&["send-keys", "C-c"]);
    terminal.shows("closed").await;
    assert_eq!(terminal.tmux(&["display", "-p", "#{alternate_on} #{wrap_flag}"]), "0 1\n");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs tmux, netcat-openbsd, openssh-client, putty-tools and dropbear-bin"]
async fn each_ssh_client_plays_in_the_screen_with_no_key_and_no_prompt() {
    let host = Host::start().await;
    let (port, key) = (host.address().port(), host.server.ssh_fingerprint().await.unwrap());
    let unchecked = "-o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null";
    for client in [
        format!("ssh -F none {unchecked} -o PubkeyAuthentication=no -p {port}"),
        format!("plink -t -no-antispoof -noagent -hostkey {key} -P {port}"),
        format!("env -u SSH_AUTH_SOCK dbclient -y -y -p {port}"),
    ] {
        play_in_the_screen(Terminal::run(&format!("{client} ann@127.0.0.1")), &host).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs tmux, netcat-openbsd and inetutils-telnet"]
async fn telnet_gets_the_screen_and_nc_is_told_of_ssh() {
    let host = Host::start().await;
    let [telnet, nc] = ["inetutils-telnet", "nc.openbsd"].map(|it| Terminal::open(it, &host));
    for terminal in [&telnet, &nc] {
        terminal.shows("/quit leaves").await;
        terminal.enter("/screen");
    }
    play_in_the_screen(telnet, &host).await;
    nc.shows(&format!("-p {}", host.address().port())).await;
    nc.enter("/name bob");
    nc.shows_after("/name bob", "bob").await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs tmux and netcat-openbsd"]
async fn tableturn_play_plays_and_takes_its_place_back_after_a_restart() {
    let play =
        |address| Terminal::run(&format!("{} play {address}", env!("CARGO_BIN_EXE_tableturn")));
    let host = Host::start().await;
    play_in_the_screen(play(host.address()), &host).await;

    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path(), &[]).await;
    let (address, terminal) = (server.address, play(server.address));
    terminal.shows("Ctrl-C quits").await;
    terminal.enter("/play mastermind vs=computer length=8");
    terminal.shows("Your guess ›").await;
    terminal.enter("rrggbbyy");
    terminal.shows("Guess 1").await;
    server.stop("TERM").await;
    terminal.shows("Reconnecting").await;
    let mut again = crate::support::tableturn();
    again.args(["serve", "--listen", &address.to_string(), "--data-dir"]).arg(folder.path());
    let _server = Process::spawn(&mut again).await;
    terminal.shows("Welcome back").await;
    terminal.enter("ggrrbbyy");
    terminal.shows("Guess 2").await;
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
