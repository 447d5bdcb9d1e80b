//! The daily puzzle, streaks and the ladder's rung. Moving the paused clock moves the date.

use std::time::Duration;

use tableturn::client::Line;
use tableturn::solver;

use crate::support::{Host, Peer, Said};

/// A server whose day has just begun.
async fn host() -> Host {
    let host = Host::in_memory(|_| ());
    next_day(&host).await;
    host
}

async fn next_day(host: &Host) {
    let left: u64 = host.script().await.ask("/today").await.get("seconds").parse().unwrap();
    tokio::time::advance(Duration::from_secs(left + 60)).await;
}

async fn sign(host: &Host, how: &str, name: &str) -> Peer {
    let mut peer = host.script().await;
    peer.ask(&format!("/{how} {name} password")).await.is(&format!("OK {how}"));
    peer
}

/// What a guest learns by playing it out.
async fn secret(host: &Host, game: &str) -> String {
    let mut guest = host.script().await;
    guest.send(&format!("/daily {game}")).await;
    let rules = guest.skip_to("EVENT paired").await.to_string();
    let start = guest.expect("EVENT start").await.to_string();
    let line = |text: &str| Line::parse(text).unwrap();
    let mut view = line(&start).view(line(&rules).rules().unwrap()).unwrap();
    while view.outcome().is_none() {
        let reply = guest.ask(&solver::advise(&view).guess).await;
        line(&reply.to_string()).add_to(&mut view).unwrap();
    }
    guest.expect("EVENT over").await.get("secret").to_owned()
}

async fn play(peer: &mut Peer, game: &str, guesses: &[&str]) -> Said {
    peer.send(&format!("/daily {game}\n{}", guesses.join("\n"))).await;
    peer.skip_to("EVENT over").await
}

/// A word that tiles takes, and never draws.
const WRONG: &str = "boxes";

#[tokio::test(start_paused = true)]
async fn everyone_has_the_days_secret_in_every_game_and_no_hint() {
    let host = host().await;
    for game in tableturn::game::Game::ALL.iter().map(|game| game.name()) {
        let (secret, mut guest) = (secret(&host, game).await, host.script().await);
        let reply = guest.ask(&format!("/daily {game}")).await;
        let date = reply.is(&format!("OK daily game={game}")).get("date");
        guest.expect(&format!("EVENT paired daily={date} role=guesser opponent=computer")).await;
        guest.expect("EVENT start").await;
        guest.ask("/hint").await.is("ERR denied");
        guest.ask(&secret).await.is("OK guess solved=yes");
        let over = guest.expect(&format!("EVENT over daily={date} players=0")).await;
        assert!(over.get("share").starts_with(&format!("tableturn {game} {date} ")));
        assert!(!over.has("streak"), "{over}");
    }
    let mut guest = host.script().await;
    guest.ask("/daily chess").await.is("ERR bad-argument");
    guest.ask("/daily").await.is("OK daily game=tiles");
}

#[tokio::test]
async fn the_secret_and_a_try_outlast_a_restart() {
    let dir = tempfile::tempdir().unwrap();
    let start = || Host::in_memory(|config| config.data_dir = Some(dir.path().into()));
    tokio::time::pause();
    let host = start();
    next_day(&host).await;
    let (before, mut ann) = (secret(&host, "tiles").await, sign(&host, "register", "ann").await);
    ann.send(&format!("/daily\n{WRONG}")).await;
    ann.skip_to("OK guess").await;
    host.server.shutdown().await;
    assert!(!ann.text_to_end().await.contains(&format!("secret={before}")));

    let host = start();
    let over = play(&mut sign(&host, "login", "ann").await, "tiles", &[&before]).await;
    over.is("EVENT over result=solved guesses=2");
}

#[tokio::test(start_paused = true)]
async fn an_account_that_leaves_or_drops_learns_nothing_and_goes_on() {
    let host = host().await;
    let mut ann = sign(&host, "register", "ann").await;
    ann.send(&format!("/daily\n{WRONG}\n/leave")).await;
    ann.skip_to("OK leave").await.is("OK leave state=lobby");
    let over = ann.next().await;
    over.is("EVENT over result=abandoned paused=yes guesses=1 next=nothing");
    assert!(!over.has("secret") && !over.has("share"), "{over}");
    ann.ask("/review").await.is("OK review count=0");
    ann.ask("/games").await.is("OK games count=0");
    ann.ask("/today").await.is("OK today state=started players=0");

    ann.ask("/daily").await.is(&format!("ROW history n=1 guess={WRONG}"));
    for line in ["OK daily", "EVENT paired", "EVENT start"] {
        ann.expect(line).await;
    }
    ann.ask("foxes").await.is("OK guess n=2");
    drop(ann);

    let mut ann = sign(&host, "login", "ann").await;
    let over = play(&mut ann, "tiles", &[&secret(&host, "tiles").await]).await;
    over.is("EVENT over guesses=3 streak=1 players=1 solvers=1 spread=3:1");
    assert!(ann.ask("/daily").await.is("ERR denied").get("message").contains("comes in 24 hours"));
    assert_eq!(ann.ask("/today").await.is("OK today state=solved").get("share"), over.get("share"));
    ann.ask("/daily word").await.is("OK daily");
}

#[tokio::test(start_paused = true)]
async fn no_one_else_sees_a_daily_round() {
    let host = host().await;
    let (mut ann, mut other) = (sign(&host, "register", "ann").await, host.script().await);
    ann.send("/daily").await;
    let table = ann.skip_to("EVENT paired").await.get("table").to_owned();
    other.ask("/tables").await.is("OK tables total=0");
    other.ask("/watch ann").await.is("ERR not-found");

    ann.send(&secret(&host, "tiles").await).await;
    ann.skip_to("EVENT over").await;
    other.ask(&format!("/watch {table}")).await.is("ERR not-found");
    other.ask("/games ann").await.is("OK games count=0");
    other.ask("/replay 1").await.is("ERR not-found");
    ann.list("/games").await.1.is("OK games count=1");

    ann.ask("/again").await.is("OK again");
    assert!(!ann.expect("EVENT paired").await.has("daily"));
    ann.expect("EVENT start").await;
    other.list("/tables").await.1.is("OK tables total=1");
}

#[tokio::test(start_paused = true)]
async fn days_in_a_row_make_a_streak_and_a_loss_ends_it() {
    let host = host().await;
    sign(&host, "register", "ann").await;
    let mut secrets = Vec::new();
    for streak in 1..=2 {
        let (secret, mut ann) = (secret(&host, "tiles").await, sign(&host, "login", "ann").await);
        play(&mut ann, "tiles", &[&secret])
            .await
            .is(&format!("EVENT over streak={streak} players=1"));
        secrets.push(secret);
        next_day(&host).await;
    }
    assert_ne!(secrets[0], secrets[1]);
    let mut ann = sign(&host, "login", "ann").await;
    ann.send("/stats").await;
    ann.skip_to("ROW stats game=tiles").await.is("ROW stats streak=2 best_streak=2 played=2");
    play(&mut ann, "tiles", &[WRONG; 6]).await.is("EVENT over result=lost streak=0 solvers=0");
    ann.ask("/daily").await.is("ERR denied");
    ann.send("/stats").await;
    ann.skip_to("ROW stats game=tiles").await.is("ROW stats streak=0 best_streak=2");
}

#[tokio::test(start_paused = true)]
async fn a_person_sees_the_line_to_share_and_how_everyone_did() {
    let host = host().await;
    let secret = secret(&host, "tiles").await;
    play(&mut sign(&host, "register", "ann").await, "tiles", &[WRONG, &secret]).await;
    let mut person = host.connect().await;
    person.send(&format!("daily\n{secret}")).await;
    let seen = person.text_until("Press Enter for").await;
    for text in
        ["the daily puzzle of", " 1/6 🟩🟩🟩🟩🟩\n", "Solved by 1 of 1 player", "2 guesses  # 1"]
    {
        assert!(seen.contains(text), "{seen}");
    }
    assert!(!seen.contains("/hint"), "{seen}");
}

#[tokio::test]
async fn an_account_goes_on_above_its_highest_rung() {
    let host = Host::start().await;
    let mut ann = sign(&host, "register", "ann").await;
    ann.send("/play rung=next\ncat\n/again\ndoggy\n/again\n/leave\n/stats").await;
    ann.skip_to("ROW stats game=hangman").await.is("ROW stats rung=2");
    ann.send("/play ladder rung=next\n/leave\n/play ladder\n/leave\n/leave\n/mode text\n6").await;
    ann.skip_to("EVENT start").await.is("EVENT start rung=3");
    ann.skip_to("EVENT start").await.is("EVENT start rung=1");
    assert!(ann.text_until("of the ladder").await.contains("Rung 3"));

    let mut guest = host.script().await;
    guest.send("/play rung=next").await;
    guest.skip_to("EVENT start").await.is("EVENT start rung=1");
}

#[tokio::test(start_paused = true)]
async fn a_guest_who_leaves_learns_nothing_and_their_try_becomes_their_accounts() {
    let host = host().await;
    let mut guest = host.script().await;
    let over = play(&mut guest, "tiles", &[WRONG, "/leave"]).await;
    assert!(!over.is("EVENT over paused=yes").has("secret"), "{over}");
    guest.ask("/review").await.is("OK review count=0");
    play(&mut guest, "tiles", &["foxes", "/leave"]).await.is("EVENT over guesses=2");

    guest.ask("/register ann password").await.is("OK register");
    guest.ask("/today").await.is("OK today state=started");
    let secret = secret(&host, "tiles").await;
    play(&mut guest, "tiles", &[&secret]).await.is("EVENT over result=solved guesses=3");
}

#[tokio::test(start_paused = true)]
async fn a_guests_first_whole_try_is_the_one_that_counts() {
    let host = host().await;
    let (secret, mut loser) = (secret(&host, "tiles").await, host.script().await);
    play(&mut loser, "tiles", &[WRONG; 6]).await.is("EVENT over result=lost");
    play(&mut loser, "tiles", &[&secret]).await.is("EVENT over result=solved guesses=1");
    loser.ask("/register ann password").await.is("OK register");
    loser.ask("/daily").await.is("ERR denied");
    loser.ask("/today").await.is("OK today state=lost streak=0 players=1");

    let mut solver = host.script().await;
    play(&mut solver, "tiles", &[WRONG, &secret]).await;
    solver.ask("/register bob password").await.is("OK register");
    solver.ask("/today").await.is("OK today state=solved streak=1 spread=2:1");
}

#[tokio::test(start_paused = true)]
async fn signing_out_for_a_look_at_the_puzzle_costs_the_same_guesses() {
    let host = host().await;
    let mut ann = sign(&host, "register", "ann").await;
    play(&mut ann, "tiles", &[WRONG, "/leave"]).await;
    ann.ask("/logout").await.is("OK logout");
    play(&mut ann, "tiles", &["foxes"; 6]).await;
    ann.ask("/login ann password").await.is("OK login");
    ann.send("/daily").await;
    ann.skip_to("EVENT over").await.is("EVENT over result=lost guesses=6 streak=0");
}

#[tokio::test(start_paused = true)]
async fn an_earlier_days_puzzle_is_the_one_that_was_played_and_changes_no_streak() {
    let host = Host::in_memory(|_| ());
    let mut guest = host.script().await;
    let day = guest.ask("/daily hangman").await.get("date").to_owned();
    guest.send(&String::from_iter(('a'..='z').map(|letter| format!("{letter}\n")))).await;
    let secret = guest.skip_to("EVENT over").await.get("secret").to_owned();
    tokio::time::advance(std::time::Duration::from_secs(86_400)).await;

    let mut ann = host.registered("ann").await;
    for _ in 0..2 {
        ann.ask(&format!("/daily {day} hangman")).await.is(&format!("OK daily date={day}"));
        ann.send(&secret).await;
        assert!(!ann.skip_to("EVENT over result=solved earlier=yes").await.has("streak"));
    }
    ann.ask("/today hangman").await.is("OK today state=new streak=0 players=0");
    ann.ask("/daily 2999-01-01").await.is("ERR not-found id=daily-not-yet");
    ann.ask("/daily 1999-01-01").await.is("ERR not-found id=daily-too-early");
    ann.ask("/daily 31/12/2026").await.is("ERR bad-argument id=bad-day");
    ann.send(&format!("/daily word {day}\n/leave")).await;
    assert!(ann.skip_to("EVENT over cause=gave-up").await.has("secret"));
}

#[tokio::test]
#[ignore = "needs the package tzdata"]
async fn the_day_turns_in_the_servers_time_zone() {
    let mut days = Vec::new();
    // These are 25 hours apart, so they never have the same day.
    for zone in ["Pacific/Pago_Pago", "Pacific/Kiritimati"] {
        let dir = tempfile::tempdir().unwrap();
        let server = crate::support::Process::start(dir.path(), &["--timezone", zone]).await;
        days.push(server.script().await.ask("/daily").await.get("date").to_owned());
    }
    assert!(days[0] < days[1], "{days:?}");
    let mut serve = crate::support::tableturn();
    let refused = serve.args(["serve", "--timezone", "Paris"]).output().await.unwrap();
    assert!(String::from_utf8(refused.stderr).unwrap().contains("such as Europe/Paris"));
}
