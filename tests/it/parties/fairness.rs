//! What keeps a party fair and decent with no option given.

use std::time::Duration;

use tableturn::server::Chat;
use tokio::time::{Instant, sleep};

use super::{Party, heard, table};
use crate::support::{Host, tableturn};

#[tokio::test(start_paused = true)]
async fn a_round_waits_fifteen_seconds_for_whoever_drops() {
    let server = Host::in_memory(|_| ());
    let mut party = Party::gather(&server, "word seconds=60", &["ann", "bob"]).await;
    party.set("cat").await;
    party.guess(0, "cat").await;
    party.guests.pop();
    party.host.skip_to("EVENT away name=bob").await;
    sleep(Duration::from_secs(14)).await;
    let mut bob = server.script().await;
    bob.list(&format!("/resume {}", party.tokens[2])).await.1.is("OK resume stage=round");
    bob.ask("cat").await.is("OK guess solved=yes");
    party.host.skip_to("EVENT over solved=2").await;

    party.set("dog").await;
    party.guess(0, "dog").await;
    let dropped = Instant::now();
    drop(bob);
    party.host.skip_to("EVENT over cause=finished solved=1").await;
    assert_eq!(dropped.elapsed().as_secs(), 15);

    party.set("hen").await;
    party.guess(0, "hen").await;
    party.host.skip_to("EVENT over round=3").await;
    assert_eq!(dropped.elapsed().as_secs(), 15);
}

#[tokio::test(start_paused = true)]
async fn the_wait_for_one_who_drops_ends_with_the_rounds_clock() {
    let server = Host::in_memory(|_| ());
    let mut party = Party::gather(&server, "word seconds=10", &["ann", "bob"]).await;
    party.set("cat").await;
    let began = Instant::now();
    party.guess(0, "cat").await;
    party.guests.pop();
    party.host.skip_to("EVENT over cause=clock").await;
    assert_eq!(began.elapsed().as_secs(), 10);
}

#[tokio::test(start_paused = true)]
async fn rounds_that_run_by_themselves_outlast_their_host() {
    let server = Host::in_memory(|_| ());
    let Party { mut host, mut guests, tokens, .. } =
        Party::gather(&server, "rounds=100 seconds=5", &["ann"]).await;
    host.ask("/start").await.is("OK start");
    drop(host);
    guests[0].skip_to("EVENT away goes_on=yes").await;
    guests[0].skip_to("EVENT over round=50").await;
    let mut host = server.script().await;
    host.list(&format!("/resume {}", tokens[0])).await.1.is("OK resume hosting=yes");
    drop(host);
    guests[0].skip_to("EVENT ended").await.is("EVENT ended cause=rounds");
    guests[0].list("/results").await.1.is("OK results rounds=100");
}

#[tokio::test(start_paused = true)]
async fn they_end_five_minutes_after_the_last_player_has_dropped() {
    let server = Host::in_memory(|_| ());
    let Party { mut host, mut guests, room, .. } =
        Party::gather(&server, "rounds=1000 seconds=5", &["ann"]).await;
    let mut watcher = server.script().await;
    watcher.list(&format!("/watch room={room}")).await;
    host.ask("/start").await.is("OK start");
    drop(host);
    guests[0].skip_to("EVENT over round=40").await;
    let deserted = Instant::now();
    guests.clear();
    watcher.skip_to("EVENT ended").await.is("EVENT ended cause=host-gone");
    assert_eq!(deserted.elapsed().as_secs(), 300);
}

#[tokio::test(start_paused = true)]
async fn a_guess_that_names_its_round_counts_in_no_other() {
    let server = Host::in_memory(|_| ());
    let options = "mastermind length=4 rounds=2 pause=0 seconds=2";
    let Party { mut host, mut guests, .. } = Party::gather(&server, options, &["bot"]).await;
    let bot = &mut guests[0];
    bot.ask("/guess round=1 RROO").await.is("ERR not-now");
    host.send("/start").await;
    bot.skip_to("EVENT start round=2").await;
    bot.ask("/guess round=1 RROO").await.is("ERR not-now");
    for malformed in ["round=2", "round=two RROO", "round=0 RROO"] {
        bot.ask(&format!("/guess {malformed}")).await.is("ERR bad-argument");
    }
    bot.ask("/guess ROUND=2 RROO").await.is("OK guess n=1");
    bot.skip_to("EVENT ended").await;
    bot.ask("/guess round=2 RROO").await.is("ERR not-now");
}

#[tokio::test]
async fn one_who_has_finished_cannot_put_the_secret_on_any_screen() {
    let server = Host::start().await;
    let mut party = Party::gather(&server, "word", &["ann", "bob", "cy"]).await;
    let (join, watch) = (format!("/join {}", party.room), format!("/watch room={}", party.room));
    let mut wall = server.script().await;
    wall.list(&watch).await;
    party.set("otter").await;
    party.guess(0, "otter").await;
    party.guests[0].send(&format!("/say otter\n/leave\n/name otter-1\n{join}\n/ping")).await;
    party.guests[0].skip_to("OK ping").await;
    party.guests[2].send("/name otter-2").await;
    party.guests[2].skip_to("OK name").await;

    let mut again = server.named("its-otter").await;
    again.ask("/challenge bob").await.is("ERR not-now");
    again.list(&watch).await;
    again.ask("/say otter").await.is("ERR not-now");
    again.send(&format!("{join}\n/say otter\nrobin")).await;
    again.skip_to("OK guess").await;

    for screen in [&mut party.host, &mut party.guests[1], &mut wall] {
        screen.send("/players\n/standings").await;
        let told = heard(screen).await.replace("guess=otter", "");
        assert!(told.contains(&format!("EVENT joined name={}", again.name)), "{told}");
        assert!(!told.contains("otter"), "{told}");
    }
    party.host.send("/skip").await;
    wall.skip_to(&format!("EVENT renamed from={} name=its-otter", again.name)).await;
    let names = table(&mut party.host, "/standings", &["name"]).await;
    assert_eq!(names, ["otter-1", "bob", "otter-2", "its-otter"]);
    again.send("/say hello").await;
    party.host.expect("EVENT say from=its-otter").await;
}

#[tokio::test]
async fn names_and_chat_are_filtered_unless_the_host_asks_otherwise() {
    let server = Host::start().await;
    for (option, chat, shown) in
        [("", "filtered", Some("****")), ("chat=on", "on", Some("shit")), ("chat=off", "off", None)]
    {
        let mut party = Party::gather(&server, option, &[&format!("ann-{chat}")]).await;
        let (mut watcher, mut wall) = (server.script().await, server.script().await);
        for peer in [&mut watcher, &mut wall] {
            let (_, reply) = peer.list(&format!("/watch room={}", party.room)).await;
            reply.is(&format!("OK watch chat={chat}"));
        }
        for speaker in [&mut watcher, &mut party.guests[0]] {
            speaker.ask("/say shit").await.is(if shown.is_some() {
                "OK say"
            } else {
                "ERR denied"
            });
            if let Some(shown) = shown {
                wall.expect(&format!("EVENT say text={shown}")).await;
            }
        }
        let renamed = party.guests[0].ask(&format!("/name big_shit_{chat}")).await;
        let mut rude = server.named(&format!("Sh1tHead-{chat}")).await;
        let joined = rude.ask(&format!("/join {}", party.room)).await;
        assert_eq!([renamed, joined].map(|reply| reply.matches("ERR denied")), [chat != "on"; 2]);
    }
    server.script().await.ask("/host chat=loud").await.is("ERR bad-argument");
    let strict = Host::in_memory(|config| config.chat = Chat::Filtered);
    strict.script().await.ask("/host chat=on").await.is("OK host chat=filtered");
}

#[tokio::test]
async fn one_who_is_removed_leaves_the_standings_and_the_results() {
    let server = Host::start().await;
    let mut party = Party::gather(&server, "word", &["rude", "gone", "oops", "ann"]).await;
    party.set("cat").await;
    for guest in 0..4 {
        for _ in 0..guest {
            party.guess(guest, "dog").await;
        }
        party.guess(guest, "cat").await;
    }
    party.guests[1].send("/leave").await;
    party.host.skip_to("EVENT left name=gone").await;
    for name in ["rude", "gone", "oops"] {
        party.host.ask(&format!("/kick {name}")).await.is("OK kick");
        party.host.expect(&format!("EVENT left name={name} kicked=yes")).await;
    }
    assert_eq!(table(&mut party.host, "/standings", &["rank", "name"]).await, ["1 ann"]);

    party.host.ask("/unlock oops").await.is("OK unlock name=oops");
    party.guests[2].send(&format!("/join {}", party.room)).await;
    party.guests[2].skip_to("OK join").await;
    party.end().await;
    let results = table(&mut party.host, "/results", &["rank", "name", "solved"]).await;
    assert_eq!(results, ["1 oops 1", "2 ann 1"]);
}

#[tokio::test]
async fn a_removal_reaches_the_stored_results_while_the_party_goes_on() {
    let dir = tempfile::tempdir().unwrap();
    let server = Host::in_memory(|config| config.data_dir = Some(dir.path().into()));
    let mut party = Party::gather(&server, "word", &["rude", "ann"]).await;
    party.set("cat").await;
    party.host.send("/skip").await;
    party.host.skip_to("EVENT over").await;
    let listed = tableturn().arg("results").arg("--data-dir").arg(dir.path()).output().await;
    let listed = String::from_utf8(listed.unwrap().stdout).unwrap();
    let id = listed.split([',', '\n']).find(|word| word.len() == 32).unwrap();

    let mut reader = server.script().await;
    reader.list(&format!("/results {id}")).await.1.is("OK results total=2");
    party.host.ask("/kick rude").await.is("OK kick");
    reader.ask_until(&format!("/results {id}"), "OK results total=1").await;
}

#[tokio::test]
async fn a_speaker_can_be_muted_by_the_name_that_is_shown() {
    let server = Host::start().await;
    let mut party = Party::gather(&server, "word", &["ann"]).await;
    party.set("cat").await;
    let mut late = server.named("late").await;
    late.send(&format!("/join {}\n/say hello", party.room)).await;
    let ann = &mut party.guests[0];
    ann.skip_to(&format!("EVENT say from={}", late.name)).await;
    ann.ask(&format!("/mute {}", late.name)).await.is("OK mute");
    late.send("/say again\n/ping").await;
    late.skip_to("OK ping").await;
    ann.expect_nothing().await;
}
