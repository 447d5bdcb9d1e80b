//! The screen's input line, and its ways out.

use std::time::Duration;

use super::client::{Visit, Window};
use crate::support::{ADMIN_PASSWORD, Host, Peer};

const INPUT: usize = 22;

/// A screen that guesses `crane`, and the script that has set it.
async fn round(host: &Host) -> (Window, Peer) {
    let (mut window, mut setter) = (Window::named(host, "bob").await, host.named("ann").await);
    setter.ask("/play tiles").await.is("OK play");
    window.enter("/play tiles").await;
    setter.expect("EVENT paired").await;
    setter.ask("crane").await.is("OK secret");
    setter.expect("EVENT start").await;
    window.shows("Your guess").await;
    (window, setter)
}

#[tokio::test]
async fn a_first_guess_is_two_keys_away() {
    let host = Host::start().await;
    let mut window = Visit::USUAL.open(&host).await;
    window.press("4").await;
    window.press("\r").await;
    window.shows("Your guess ›").await;
    window.enter("slate").await;
    window.shows("Guess 1").await;
}

#[tokio::test]
async fn nothing_that_arrives_disturbs_the_line_or_the_terminal() {
    let host = Host::start().await;
    let (mut window, mut setter) = round(&host).await;
    window.press("slte\x1b[D\x1b[D").await;
    let cursor = window.terminal.screen().cursor_position();
    setter.ask("/say \x1b[2J\x1b[41m\u{9b}1;1H\u{202e}boo").await.is("OK say");
    window.shows("boo").await;
    assert_eq!(window.row(INPUT), "Your guess › slte");
    assert_eq!(window.terminal.screen().cursor_position(), cursor);
    assert!(window.row(0).starts_with("bob"), "{}", window.text());
    window.enter("a").await;
    setter.expect("EVENT guess guess=slate").await;
    window.press("\x1b[A").await;
    assert_eq!(window.row(INPUT), "Your guess › slate");
}

#[tokio::test]
async fn talk_is_never_a_guess_and_a_paste_is_never_a_command() {
    let host = Host::start().await;
    let (mut window, mut setter) = round(&host).await;
    window.press("\t").await;
    window.enter("hello").await;
    setter.expect("EVENT say text=hello").await;
    for paste in ["\x1b[200~slate\r/leave\r\x1b[201~", "slate\r/leave\r"] {
        window.press(paste).await;
        assert_eq!(window.row(INPUT), "Your guess › slate /leave");
        window.press("\x1b").await;
    }
    window.press(&format!("\x1b[200~{}\x1b[201~", "a".repeat(100_000))).await;
    window.shows("too long").await;
    window.press("\x1b").await;
    window.enter("slate").await;
    setter.expect("EVENT guess n=1").await;
}

#[tokio::test]
async fn secrets_and_passwords_are_masked_and_kept_out_of_the_history() {
    let host = Host::start().await;
    let mut window = Visit::USUAL.open(&host).await;
    window.press("/register bob correct horse").await;
    assert_eq!(window.row(INPUT), "› /register bob •••••••••••••");
    window.press("\r").await;
    window.press("correct horse").await;
    assert_eq!(window.row(INPUT), "Password › •••••••••••••");
    window.press("\r").await;
    window.shows("signed in").await;
    window.enter("/play word").await;
    let mut guesser = host.script().await;
    guesser.ask("/play word").await.is("OK play");
    window.shows("Your secret word ›").await;
    window.press("quokka").await;
    assert_eq!(window.row(INPUT), "Your secret word › ••••••");
    window.press("\x10").await;
    assert_eq!(window.row(INPUT), "Your secret word › quokka");
    window.press("\r").await;
    guesser.skip_to("EVENT start length=6").await;
    for _ in 0..4 {
        assert!(!window.text().contains("quokka") && !window.text().contains("horse"));
        window.press("\x1b[A").await;
    }
}

#[tokio::test]
async fn commands_and_names_are_completed_and_the_login_is_only_offered() {
    let host = Host::start().await;
    let (mut window, mut other) = (Visit::USUAL.open(&host).await, host.named("Amelia").await);
    window.enter("/who").await;
    window.press("/chal\tam\t").await;
    assert_eq!(window.row(INPUT), "› /challenge Amelia");
    window.press("\x1b").await;
    assert!(other.list("/who").await.0.iter().all(|row| row.get("name") != "jsmith"));
    window.enter("/name").await;
    assert!(window.row(0).ends_with("jsmith"), "{}", window.text());
}

#[tokio::test]
async fn a_lost_round_shows_its_secret_above_the_board() {
    let host = Host::start().await;
    let (mut window, _setter) = round(&host).await;
    for guess in ["slate", "react", "moist", "bumpy", "fjord", "glyph"] {
        window.enter(guess).await;
    }
    assert!(window.row(1).contains("The word was crane"), "{}", window.text());
}

#[tokio::test]
async fn ctrl_c_asks_once_in_a_round_and_every_way_out_restores_the_terminal() {
    let host = Host::start().await;
    let (mut window, mut setter) = round(&host).await;
    window.press("\x03").await;
    window.shows("Ctrl-C again").await;
    setter.expect_nothing().await;
    window.press("\x03").await;
    window.ends().await;
    setter.expect("EVENT over").await;

    let (mut kicked, mut last) =
        (Window::named(&host, "cy").await, Window::named(&host, "di").await);
    let mut admin = host.script().await;
    admin.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
    admin.ask("/kick cy").await.is("OK kick");
    kicked.ends().await;
    tokio::join!(host.server.shutdown(), last.ends());
    assert!(last.text().contains("shutting down"), "{}", last.text());
}

#[tokio::test]
async fn it_follows_a_resize_within_its_limit_and_is_silent_when_idle() {
    let host = Host::start().await;
    let mut window = Visit { size: (u16::MAX, u16::MAX), ..Visit::USUAL }.open(&host).await;
    assert_eq!(window.row(48), "›");
    for (columns, rows) in [(1, 1), (3, 7), (9, 2), (40, 16)] {
        window.channel.window_change(columns, rows, 0, 0).await.unwrap();
        window.settle().await;
    }
    assert_eq!((window.row(14), window.row(48)), ("›".into(), String::new()));
    let received = window.received;
    window.idle(Duration::from_secs(60)).await;
    assert_eq!(window.received, received);
}

#[tokio::test]
async fn no_size_breaks_a_board() {
    let host = Host::start().await;
    let mut window = Visit::USUAL.open(&host).await;
    for game in ["word length=9", "mastermind length=12", "hangman", "tiles", "bulls"] {
        window.enter(&format!("/play {game} vs=computer")).await;
        window.shows("Your guess").await;
        for size in (1..45).step_by(4).map(|columns| (columns, columns / 3 + 1)).chain([(80, 24)]) {
            window.channel.window_change(size.0, size.1, 0, 0).await.unwrap();
            window.settle().await;
        }
        window.enter("/leave").await;
        window.press("\x1b").await;
        window.shows("Which game?").await;
    }
}

#[tokio::test]
async fn the_locale_chooses_the_language() {
    let host = Host::start().await;
    let variables = &[("LANG", "fr_FR.UTF-8"), ("LC_ALL", "ru_RU.UTF-8")];
    let mut window = Visit { variables, ..Visit::USUAL }.open(&host).await;
    window.shows("Добро пожаловать").await;
    window.enter("/lang en").await;
    window.shows("Ctrl-C quits").await;
}
