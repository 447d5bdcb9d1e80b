//! `/keep` and `/resume` in every state.

use super::{Kept, WAYS, Way, host, keep, table};
use crate::support::set;

#[tokio::test(start_paused = true)]
async fn the_lobby_keeps_a_name_and_an_account() {
    for way in WAYS {
        let host = host();
        let ann = Kept::new(host.registered("ann").await).await;
        let (mut ann, rows, reply) = ann.return_by(way, &host).await;
        reply.is("OK resume name=ann registered=yes state=lobby");
        assert!(rows.is_empty() && !reply.has("table"), "{reply}");
        ann.peer.list("/stats").await.1.is("OK stats name=ann");
        ann.peer.ask("/password another one").await.is("ERR denied");
        ann.peer.ask(&ann.resume).await.is("ERR not-now");
        assert_eq!(keep(&mut ann.peer).await, ann.resume);
    }
}

#[tokio::test(start_paused = true)]
async fn a_wait_goes_on() {
    for way in WAYS {
        let host = host();
        let mut ann = Kept::new(host.named("ann").await).await;
        ann.peer.ask("/play hangman room=den role=guesser").await.is("OK play");
        let (mut ann, _, reply) = ann.return_by(way, &host).await;
        reply.is("OK resume name=ann state=waiting game=hangman room=den role=guesser");
        let mut bob = host.named("bob").await;
        bob.ask("/play room=den").await.is("OK play");
        ann.peer.expect("EVENT paired game=hangman role=guesser opponent=bob").await;
    }
}

#[tokio::test(start_paused = true)]
async fn no_one_is_paired_with_a_wait_until_its_player_is_back() {
    let host = host();
    let mut ann = Kept::new(host.named("ann").await).await;
    ann.peer.ask("/play word").await.is("OK play");
    Way::Outage.cut(ann.peer).await;
    let mut bob = host.named("bob").await;
    bob.ask("/play word").await.is("OK play");
    bob.ask("/status").await.is("OK status waiting=1 tables=0");

    let mut back = host.script().await;
    back.ask(&ann.resume).await.is("OK resume state=waiting");
    back.expect("EVENT paired opponent=bob").await;
    bob.expect("EVENT paired opponent=ann").await;
}

#[tokio::test(start_paused = true)]
async fn a_match_outlasts_an_outage_in_every_phase() {
    for way in WAYS {
        let host = host();
        let (mut ann, bob) = table(&host).await;
        let (mut bob, _, reply) = bob.return_by(way, &host).await;
        reply.is("OK resume name=bob state=playing role=guesser started=no remaining=275");
        if way == Way::Outage {
            ann.expect("EVENT away name=bob seconds=30").await;
            ann.expect("EVENT back name=bob").await;
        }
        set(&mut ann, &mut bob.peer, "cat").await;
        bob.peer.ask("cow").await.is("OK guess");

        let (mut bob, rows, reply) = bob.return_by(way, &host).await;
        rows[0].is("ROW history n=1 guess=cow exact=1");
        assert!(!reply.is("OK resume state=playing started=yes length=3").has("secret"));
        bob.peer.ask("cat").await.is("OK guess n=2");
        ann.send("/again").await;
        bob.peer.skip_to("EVENT again").await;

        let (mut bob, rows, reply) = bob.return_by(way, &host).await;
        assert_eq!(rows.len(), 2);
        reply.is("OK resume state=over result=solved secret=cat guesser_wins=1 again=opponent");
        bob.peer.ask("/again").await.is("OK again");
        bob.peer.expect("EVENT paired role=setter").await;
        bob.peer.ask("dog").await.is("OK secret");

        let (_bob, _, reply) = bob.return_by(way, &host).await;
        reply.is("OK resume state=playing role=setter secret=dog setter_wins=1 guesser_wins=0");
        ann.send("dog").await;
        ann.skip_to("EVENT over result=solved setter_wins=1 guesser_wins=1").await;
    }
}

#[tokio::test(start_paused = true)]
async fn who_is_away_when_the_round_ends_learns_how() {
    for (last_line, state) in [("/leave", "over"), ("/quit", "lobby")] {
        let host = host();
        let (mut ann, mut bob) = table(&host).await;
        set(&mut ann, &mut bob.peer, "cat").await;
        drop(bob.peer);
        ann.expect("EVENT away").await;
        ann.ask(last_line).await;
        let reply = host.script().await.ask(&bob.resume).await;
        reply.is(&format!("OK resume name=bob state={state} result=abandoned by=ann secret=cat"));
    }
}

#[tokio::test(start_paused = true)]
async fn a_climb_keeps_its_rung_and_its_wins() {
    for way in WAYS {
        let host = host();
        let mut ann = Kept::new(host.named("ann").await).await;
        ann.peer.send("/play ladder\n/leave").await;
        let first = ann.peer.skip_to("EVENT over").await;
        ann.peer.send(&format!("/play ladder\n{}", first.get("secret"))).await;
        ann.peer.skip_to("EVENT over result=solved").await;

        let (mut ann, _, reply) = ann.return_by(way, &host).await;
        reply.is("OK resume state=over ladder=yes rung=1 guesser_wins=1");
        ann.peer.send("/again\nz").await;
        ann.peer.skip_to("OK guess").await;

        let (mut ann, rows, reply) = ann.return_by(way, &host).await;
        rows[0].is("ROW history guess=z");
        assert!(!reply.is("OK resume state=playing rung=2 wins=1").has("secret"));
        ann.peer.ask("q").await.is("OK guess n=2");
    }
}

#[tokio::test(start_paused = true)]
async fn the_computer_still_waits_for_a_length() {
    for way in WAYS {
        let host = host();
        let mut ann = Kept::new(host.script().await).await;
        ann.peer.send("/play mastermind vs=computer").await;
        ann.peer.skip_to("EVENT ask").await;
        let (mut ann, _, reply) = ann.return_by(way, &host).await;
        reply.is("OK resume state=playing opponent=computer ask=length");
        ann.peer.ask("3").await.is("OK length");
        ann.peer.expect("EVENT start length=3").await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_watcher_misses_no_guess() {
    for way in WAYS {
        let host = host();
        let (_setter, mut guesser) = host.round("word", "cat").await;
        let mut cy = Kept::new(host.named("cy").await).await;
        cy.peer.ask("/watch 1").await.is("OK watch");
        guesser.ask("cow").await.is("OK guess");
        let (mut cy, rows, reply) = cy.return_by(way, &host).await;
        rows[0].is("ROW history n=1");
        assert!(!reply.is("OK resume name=cy state=watching table=1").has("secret"));
        guesser.ask("cat").await.is("OK guess");
        cy.peer.expect("EVENT guess n=2").await;
        cy.peer.expect("EVENT over").await;

        guesser.send("/quit").await;
        cy.return_by(way, &host).await.2.is("OK resume name=cy state=lobby");
    }
}

#[tokio::test(start_paused = true)]
async fn a_new_name_is_told_to_the_table_and_kept() {
    let host = host();
    let (mut ann, mut bob) = table(&host).await;
    let mut watcher = host.script().await;
    watcher.ask("/watch 1").await.is("OK watch");
    ann.ask("/name anne").await.is("ERR not-now");
    bob.peer.ask("/name rob").await.is("OK name");
    for peer in [&mut ann, &mut watcher] {
        peer.expect("EVENT renamed from=bob name=rob").await;
    }
    ann.list("/tables").await.0[0].is("ROW tables setter=ann guesser=rob");
    let (mut bob, _, reply) = bob.return_by(Way::Replacing, &host).await;
    assert!(reply.is("OK resume name=rob").has("resume"), "{reply}");

    set(&mut ann, &mut bob.peer, "cat").await;
    bob.peer.ask("cow").await.is("OK guess");
    bob.peer.ask("/name bert").await.is("ERR not-now");
}
