//! A snapshot of each screen, at the usual size and at the least, with colour and without.

use std::fmt::Write;

use vt100::Color;

use super::client::{Visit, Window};
use crate::support::{Host, Peer};

struct Album {
    window: Window,
    pictures: String,
}

impl Album {
    /// Adds the screen, once it shows this text. A row with coloured backgrounds is followed by
    /// one with a letter for each, and a clock is shown as `m:ss`.
    async fn add(&mut self, title: &str, text: &str) {
        self.window.shows(text).await;
        let screen = self.window.terminal.screen();
        let columns = screen.size().1.get();
        writeln!(self.pictures, "==== {title}").unwrap();
        for (y, mut row) in (0..).zip(screen.rows(0, columns)) {
            if let Some(colon) = row.rfind(':').filter(|_| y == 0) {
                row.replace_range(colon - 1..colon + 3, "m:ss");
            }
            let backgrounds =
                (0..columns).map(|x| background(screen.cell(y, x).unwrap().bgcolor()));
            let backgrounds = String::from_iter(backgrounds);
            writeln!(self.pictures, "|{}", steady(row.trim_end())).unwrap();
            if !backgrounds.trim().is_empty() {
                writeln!(self.pictures, ":{}", backgrounds.trim_end()).unwrap();
            }
        }
    }
}

/// The row with a fixed resume code and time taken, since those differ from run to run.
fn steady(row: &str) -> String {
    fn fixed(word: &str) -> &str {
        match word.split_once('.') {
            Some((_, tenths)) if tenths.parse::<u8>().is_ok() => "0.0",
            _ if word.split('-').map(str::len).eq([3; 3]) => "xxx-xxx-xxx",
            _ => word,
        }
    }
    Vec::from_iter(row.split(' ').map(fixed)).join(" ")
}

fn background(color: Color) -> char {
    match color {
        Color::Default => ' ',
        Color::Idx(34) => 'g',
        Color::Idx(220 | 226) => 'y',
        Color::Idx(160) => 'r',
        Color::Idx(208) => 'o',
        Color::Idx(27) => 'b',
        Color::Idx(92) => 'v',
        _ => '-',
    }
}

/// Takes both back to the lobby.
async fn part(window: &mut Window, friend: &mut Peer) {
    window.enter("/leave").await;
    friend.send("/leave\n/ping").await;
    friend.skip_to("OK ping").await;
    window.press("\x1b").await;
    window.shows("Which game?").await;
}

async fn evening(size: (u16, u16), variables: &[(&str, &str)]) -> String {
    let host = Host::start().await;
    let mut friend = host.named("山田").await;
    let window = Visit { size, variables, ..Visit::USUAL }.open(&host).await;
    let mut album = Album { window, pictures: String::new() };
    album.window.enter("/name José").await;
    album.add("the games", "Which game?").await;
    album.window.press("4").await;
    album.add("the opponents", "Who will").await;
    album.window.press("1").await;
    album.add("waiting", "Waiting").await;
    friend.ask("/play tiles").await.is("OK play");
    album.window.shows("secret").await;
    album.window.press("cra").await;
    album.add("setting a secret", "•••").await;
    album.window.press("\x1b").await;
    part(&mut album.window, &mut friend).await;

    for (game, secret, guesses, draft) in [
        ("tiles", "crane", ["slate", "react"], "cra"),
        ("mastermind", "GOVG", ["rroo", "vvog"], "gb"),
        ("bulls", "1234", ["5678", "1243"], "12"),
        ("hangman", "quokka", ["k", "z"], "a"),
        ("word", "日本語", ["中国語", "日曜日"], "日本"),
    ] {
        friend.send(&format!("/play {game} role=setter")).await;
        friend.skip_to("OK play").await;
        album.window.enter(&format!("/play {game}")).await;
        friend.skip_to("EVENT paired").await;
        friend.ask(secret).await.is("OK secret");
        album.window.shows("Your guess").await;
        for guess in guesses {
            album.window.enter(guess).await;
        }
        album.window.press(draft).await;
        friend.send("/say 頑張って!").await;
        album.add(game, "頑張って").await;
        if game == "word" {
            let mut watcher = Visit { size, variables, ..Visit::USUAL }.open(&host).await;
            watcher.enter("/watch José").await;
            std::mem::swap(&mut album.window, &mut watcher);
            album.add("watching", "is guessing").await;
            std::mem::swap(&mut album.window, &mut watcher);
            album.window.enter("語").await;
            album.add("solved", "You solved it").await;
        } else {
            album.window.press("\x1b").await;
        }
        part(&mut album.window, &mut friend).await;
    }

    friend.send("/host tiles room=7").await;
    friend.skip_to("OK host").await;
    album.window.enter("/join 7").await;
    album.add("a party gathers", "to start").await;
    friend.send("/secret crane").await;
    album.window.shows("Round 1").await;
    album.window.enter("slate").await;
    album.add("a party's round", "Round 1").await;
    album.window.enter("crane").await;
    album.add("a party's standings", "Waiting for the host").await;
    album.window.enter("/leave").await;
    friend.send("/end").await;
    friend.skip_to("OK end").await;

    friend.send("/quiz hangman secret=otter = swims in rivers").await;
    let code = friend.skip_to("OK quiz").await.get("code").to_owned();
    album.window.enter(&format!("/join {code}")).await;
    album.window.shows("Round 1 of 1").await;
    album.window.enter("t").await;
    album.add("a quiz", "T T").await;
    album.window.enter("/leave").await;
    album.window.shows("Which game?").await;

    album.window.enter("/host tiles room=8").await;
    album.window.shows("Start when").await;
    friend.send("/join 8").await;
    friend.skip_to("OK join").await;
    album.window.enter("/secret crane").await;
    friend.skip_to("EVENT start").await;
    friend.ask("react").await.is("OK guess");
    album.add("hosting", "○○●○·").await;
    album.window.enter("/help").await;
    album.add("a long answer", "PgUp").await;
    album.pictures
}

#[tokio::test]
async fn at_80_by_24_in_colour() {
    insta::assert_snapshot!(evening((80, 24), &[]).await);
}

#[tokio::test]
async fn at_80_by_24_with_no_colour() {
    insta::assert_snapshot!(evening((80, 24), &[("NO_COLOR", "1")]).await);
}

#[tokio::test]
async fn at_40_by_16_in_colour() {
    insta::assert_snapshot!(evening((40, 16), &[]).await);
}

#[tokio::test]
async fn at_40_by_16_with_no_colour() {
    insta::assert_snapshot!(evening((40, 16), &[("NO_COLOR", "1")]).await);
}
