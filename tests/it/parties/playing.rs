use std::collections::BTreeSet;
use std::time::Duration;

use tableturn::game::Game;
use tokio::time::{Instant, sleep};

use super::{Party, heard, table};
use crate::support::{ADMIN_PASSWORD, Host, LOOPBACK};

#[tokio::test(start_paused = true)]
async fn the_standings_go_by_rounds_then_guesses_then_time() {
    let server = Host::in_memory(|_| ());
    let mut party =
        Party::gather(&server, "word guesses=3", &["ann", "bob", "cy", "di", "ed"]).await;
    party.set("cat").await;
    for (guest, guess) in [(0, "cot"), (0, "cat"), (2, "cat"), (1, "cat")] {
        sleep(Duration::from_secs(1)).await;
        party.guess(guest, guess).await;
    }
    party.host.expect("EVENT guess name=ann guess=cot exact=2").await;
    party.guests[1].expect("EVENT finished name=bob result=solved guesses=1 ms=4000").await;
    for _ in 0..3 {
        party.guess(3, "dog").await;
    }
    party.guests[3].expect("EVENT finished name=di result=lost").await;
    party.guests[3].ask("cat").await.is("ERR not-now");
    party.guests[4].send("/leave").await;
    let over = party.guests[0].skip_to("EVENT over").await;
    over.is("EVENT over round=1 secret=cat solved=3 players=5 result=solved guesses=2 rank=3");
    let keys = ["rank", "name", "solved", "guesses", "ms"];
    let standings = table(&mut party.guests[0], "/standings", &keys).await;
    let last = ["4 di 0 0 0", "4 ed 0 0 0"];
    assert_eq!(standings, ["1 cy 1 1 3000", "2 bob 1 1 4000", "3 ann 1 2 2000", last[0], last[1]]);

    party.set("dog").await;
    party.guess(0, "dog").await;
    party.host.send("/skip").await;
    party.guests[1].skip_to("EVENT over round=2 cause=skipped result=unfinished rank=3").await;
    assert_eq!(table(&mut party.host, "/standings", &["name"]).await[..3], ["ann", "cy", "bob"]);
}

#[tokio::test(start_paused = true)]
async fn hangman_ranks_by_misses() {
    let server = Host::in_memory(|_| ());
    let mut party = Party::gather(&server, "hangman", &["ann", "bob"]).await;
    party.set("cat").await;
    for (guest, guess) in [(0, "z"), (0, "cat"), (1, "c"), (1, "a"), (1, "t")] {
        party.guess(guest, guess).await;
    }
    let standings = table(&mut party.host, "/standings", &["name", "guesses", "misses"]).await;
    assert_eq!(standings, ["bob 3 0", "ann 2 1"]);
}

#[tokio::test]
async fn bots_play_a_contest_of_every_game() {
    let server = Host::start().await;
    for game in Game::ALL {
        let mut party =
            Party::gather(&server, &format!("{game} guesses=3 rounds=2 pause=0"), &[]).await;
        let mut bot = tableturn::client::Client::connect(server.address()).await.unwrap();
        let joined = bot.request(&format!("/join {}", party.room)).await.unwrap();
        party.host.send("/start").await;
        for round in ["1", "2"] {
            let start = bot.event("start").await.unwrap();
            let mut view = start.view(joined.line.rules().unwrap()).unwrap();
            while view.outcome().is_none() {
                let guesses = std::iter::repeat_with(|| view.random_guess(&mut rand::rng()));
                let guess = guesses.flatten().find(|guess| view.check(guess).is_ok()).unwrap();
                let reply = bot.request(&guess).await.unwrap();
                reply.line.add_to(&mut view).unwrap();
            }
            assert_eq!(bot.event("over").await.unwrap().get("round"), Some(round));
        }
        assert_eq!(bot.event("ended").await.unwrap().get("cause"), Some("rounds"));
        assert_eq!(bot.request("/results").await.unwrap().get("rounds"), Some("2"));
    }
}

#[tokio::test(start_paused = true)]
async fn rounds_follow_by_the_clock_with_no_secret_twice_and_no_need_of_the_host() {
    let server = Host::in_memory(|_| ());
    let mut admin = server.script().await;
    admin
        .send(&format!("/admin {ADMIN_PASSWORD}\n/list pets\n/import cat, dog, hen, pig, cow"))
        .await;
    admin.skip_to("OK import").await;
    let options = "hangman list=pets rounds=10 seconds=20 pause=3";
    let Party { mut host, mut guests, .. } = Party::gather(&server, options, &["ann"]).await;
    host.ask("/start").await.is("OK start");
    let (started, mut secrets) = (Instant::now(), Vec::new());
    drop(host);
    for _ in 0..10 {
        guests[0].skip_to("EVENT warning seconds=10").await;
        let over = guests[0].expect("EVENT over result=timeout cause=clock").await;
        secrets.push(over.get("secret").to_owned());
    }
    guests[0].expect("EVENT ended cause=rounds").await;
    assert_eq!(started.elapsed().as_secs(), 10 * 20 + 9 * 3);
    for five in secrets.chunks(5) {
        assert_eq!(five.iter().collect::<BTreeSet<_>>().len(), 5, "{secrets:?}");
    }
    guests[0].ask("/play").await.is("OK play");
}

#[tokio::test]
async fn nothing_reaches_a_player_or_a_watcher_early() {
    let server = Host::start().await;
    let mut party = Party::gather(&server, "hangman hints", &["ann", "bob", "cy"]).await;
    let mut watcher = server.script().await;
    watcher.list(&format!("/watch room={}", party.room)).await.1.is("OK watch players=3");
    party.set("zyxwv").await;
    for (guest, guess) in [(0, "qjqjq"), (0, "z"), (0, "zyxwv"), (2, "zyxwv")] {
        party.guess(guest, guess).await;
    }
    party.guests[0].send("/name zyxwv\n/say it is zyxwv").await;
    party.guests[0].skip_to("ERR not-now").await;
    party.guests[2].skip_to("EVENT say from=ann").await;
    party.guests[1].send("/say any tips").await;
    let early = watcher.text_until("any tips").await;
    assert!(early.contains("EVENT progress name=ann n=2 hit=yes misses=1"), "{early}");

    let mut back = server.script().await;
    back.send(&format!("/resume {}", party.tokens[2])).await;
    let prying = "/history\n/review\n/hint\n/secret\n/players\n/standings\n/who\n/tables\n/mode text\n\n/mode script";
    let mut told = early + &party.guests[1].text_to_end().await;
    watcher.send(&format!("/watch room={}", party.room)).await;
    for peer in [&mut back, &mut watcher] {
        peer.send(prying).await;
        told += &heard(peer).await;
    }
    assert!(told.contains("ROW players name=ann result=solved n=3"), "{told}");
    for leak in ["zyxwv", "qjqjq", "z____", "z _ _"] {
        assert!(!told.contains(leak), "{leak} in {told}");
    }
    party.host.send("/skip").await;
    watcher.skip_to("EVENT over secret=zyxwv solved=2").await;
}

#[tokio::test]
async fn a_host_who_plays_learns_nothing_early() {
    let server = Host::start().await;
    let mut party = Party::gather(&server, "mastermind role=guesser guesses=1", &["ann"]).await;
    party.host.ask("/secret RRRR").await.is("ERR not-now");
    party.host.ask("/start").await.is("OK start");
    party.guests[0].expect("EVENT start").await;
    party.guess(0, "VBGY").await;
    party.guests[0].send("/say VBGY").await;
    party.guests[0].skip_to("OK say heard=no").await;
    party.host.send("/mode script").await;
    let told = heard(&mut party.host).await;
    assert!(told.contains("EVENT progress name=ann n=1") && told.contains("EVENT party"), "{told}");
    assert!(!told.contains("VBGY") && !told.contains("secret="), "{told}");
    party.host.send("RROO").await;
    party.host.skip_to("EVENT over players=2 guesses=1").await;
}

#[tokio::test]
async fn a_hosts_commands_and_hints_are_denied_to_others() {
    let server = Host::start().await;
    let mut party = Party::gather(&server, "", &["ann"]).await;
    let (mut watcher, mut stranger) = (server.script().await, server.script().await);
    watcher.list(&format!("/watch room={}", party.room)).await;
    for peer in [&mut party.guests[0], &mut watcher, &mut stranger] {
        for line in ["/start", "/skip", "/lock", "/unlock", "/kick ann", "/end"] {
            peer.ask(line).await.is("ERR denied");
        }
    }
    party.guests[0].ask("/secret cat").await.is("ERR denied");
    watcher.ask("/secret cat").await.is("ERR denied");
    party.host.ask("/skip").await.is("ERR not-now");
    party.set("cat").await;
    party.guests[0].ask("/hint").await.is("ERR denied");
    party.host.ask("/start").await.is("ERR not-now");
    party.host.ask("/play").await.is("ERR not-now");
    for options in ["rounds=0", "rounds=1001", "rated", "vs=computer", "ladder", "round=3"] {
        stranger.ask(&format!("/host {options}")).await.is("ERR bad-argument");
    }
    stranger.ask("/host list=none").await.is("ERR not-found");
}

#[tokio::test(start_paused = true)]
async fn one_who_does_not_read_holds_no_one_up() {
    let server = Host::in_memory(|_| ());
    let mut party = Party::gather(&server, "seconds=0", &["ann"]).await;
    let mut deaf = server.connect_from(LOOPBACK, 256).into_script().await;
    deaf.ask(&format!("/join {}", party.room)).await.is("OK join");
    party.set("cat").await;
    party.host.send(&format!("/say {}", "x".repeat(400))).await;
    party.guess(0, "cat").await;
    party.guests[0].skip_to("EVENT over solved=1 players=2 cause=finished").await;
}

#[tokio::test(start_paused = true)]
async fn chat_is_limited_over_the_whole_party() {
    let server = Host::in_memory(|_| ());
    let mut party = Party::gather(&server, "", &["p1", "p2", "p3", "p4", "p5", "p6"]).await;
    let mut refused = 0;
    for guest in &mut party.guests {
        guest.send(&"/say hi\n".repeat(18)).await;
        refused += heard(guest).await.matches("ERR slow-down").count();
    }
    assert_eq!(refused, 6 * 18 - 100);
    party.host.send("/say quiet").await;
    party.guests[0].skip_to("EVENT say text=quiet").await;
}

#[tokio::test(start_paused = true)]
async fn while_the_server_drains_a_round_is_played_out_and_none_follows() {
    let server = Host::in_memory(|_| ());
    let mut party = Party::gather(&server, "rounds=3 pause=0 seconds=20", &["ann"]).await;
    party.host.ask("/start").await.is("OK start");
    let (mut other, began) = (server.script().await, Instant::now());
    server.server.drain(Duration::from_secs(600)).await;
    assert!((20..30).contains(&began.elapsed().as_secs()));
    party.host.skip_to("EVENT over round=1 next=host").await;
    party.host.ask("/start").await.is("ERR draining");
    other.send("/host").await;
    other.skip_to("ERR draining").await;
}
