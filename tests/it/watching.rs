//! Watchers.

use crate::support::{Host, set};

#[tokio::test]
async fn a_watcher_sees_the_round_from_its_start_and_the_secret_at_its_end() {
    let host = Host::start().await;
    let (mut setter, mut guesser) = host.round("hangman", "quokka").await;
    guesser.ask("k").await.is("OK guess");
    let mut watcher = host.script().await;
    let (rows, reply) = watcher.list("/watch 1").await;
    rows[0].is("ROW history n=1 guess=k");
    reply.is("OK watch game=hangman length=6 mask=___kk_ left=11");
    assert!(!reply.has("secret") && !reply.has("resume"));
    watcher.ask("/guess a").await.is("ERR not-now");

    guesser.ask("z").await.is("OK guess");
    watcher.expect("EVENT guess n=2 missed=z").await;
    watcher.list("/history").await.1.is("OK history count=2");
    guesser.send("quokka\n/again").await;
    watcher.expect("EVENT guess n=3 solved=yes").await;
    watcher.expect("EVENT over secret=quokka").await;

    setter.skip_to("EVENT again").await;
    setter.send("/again").await;
    setter.skip_to("EVENT paired").await;
    guesser.skip_to("EVENT paired").await;
    assert!(!watcher.expect(&format!("EVENT seated setter={}", guesser.name)).await.has("resume"));
    set(&mut guesser, &mut setter, "cat").await;
    watcher.expect("EVENT start mask=___").await;
    setter.send("/quit").await;
    watcher.expect("EVENT over result=abandoned").await;
    watcher.expect("EVENT closed").await;
    watcher.ask("/leave").await.is("ERR not-now");
}

#[tokio::test]
async fn a_room_is_watched_only_by_its_name() {
    let host = Host::start().await;
    let (mut setter, mut guesser) = host.pair("word room=den").await;
    let mut watcher = host.script().await;
    watcher.ask("/watch 1").await.is("ERR not-found");
    watcher.ask(&format!("/watch {}", setter.name)).await.is("ERR not-found");
    assert!(
        !watcher.ask("/watch room=DEN").await.is("OK watch game=word started=no").has("length")
    );
    let mut other = host.script().await;
    other.ask("/watch room=den").await.is("OK watch");
    watcher.ask("/leave").await.is("OK leave");
    set(&mut setter, &mut guesser, "cat").await;
    // Watchers are told in the order in which they came, so the first would have been by now.
    other.expect("EVENT start").await;
    watcher.expect_nothing().await;
    watcher.expect_nothing().await;
}

#[tokio::test]
async fn watchers_hear_the_players_and_are_heard_by_watchers_only() {
    let host = Host::start().await;
    let (mut setter, mut guesser) = host.round("word", "cat").await;
    let (mut ann, mut bob) = (host.named("ann").await, host.named("bob").await);
    ann.ask("/watch 1").await.is("OK watch");
    bob.ask(&format!("/watch {}", setter.name)).await.is("OK watch table=1");
    ann.ask("/say try cat").await.is("OK say");
    bob.expect(r#"EVENT say from=ann text="try cat""#).await;
    guesser.ask("/say hmm").await.is("OK say");
    for peer in [&mut setter, &mut ann, &mut bob] {
        peer.expect("EVENT say text=hmm").await;
    }
}

#[tokio::test(start_paused = true)]
async fn watchers_who_join_a_fast_round_see_each_guess_once() {
    let host = Host::in_memory(|_| ());
    let (_setter, mut guesser) = host.round("word", "cat").await;
    let mut watchers = Vec::new();
    for _ in 0..100 {
        let mut watcher = host.script().await;
        guesser.send("dog").await;
        watcher.send("/watch 1").await;
        guesser.send("cow").await;
        watchers.push(watcher);
    }
    guesser.skip_to("OK guess n=200").await;
    for mut watcher in watchers {
        let mut seen = 0;
        while seen < 200 {
            let said = watcher.next().await;
            if !said.matches("OK watch") {
                seen += 1;
                assert_eq!(said.get("n"), seen.to_string());
            }
        }
    }
}

#[tokio::test]
async fn one_who_waits_in_a_room_is_told_of_a_table_there_only_while_it_plays() {
    let host = Host::start().await;
    let (mut setter, mut guesser) = host.round("word room=den", "cat").await;
    let mut third = host.script().await;
    third.ask("/play room=den").await.is("OK play table=1");
    third.ask("/leave").await.is("OK leave");
    guesser.send("cat").await;
    setter.skip_to("EVENT over").await;
    assert!(!setter.ask("/play room=den").await.is("OK play").has("table"));
}
