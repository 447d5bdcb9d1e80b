//! Parties.

use tokio::time::Instant;

use super::{Site, pass, token};
use crate::support::Peer;

/// A host, ann and bob, with an empty seat between those two.
async fn party(site: &Site, options: &str) -> [Peer; 3] {
    let mut host = site.host.named("teacher").await;
    host.ask(&format!("/host mastermind room=class seconds=100 {options}")).await.is("OK host");
    let join = async |name| {
        let mut guest = site.host.named(name).await;
        guest.ask("/join class").await.is("OK join");
        guest
    };
    let (ann, _cy, bob) = (join("ann").await, join("cy").await, join("bob").await);
    host.send("/kick cy").await;
    host.skip_to("OK kick").await;
    [host, ann, bob]
}

/// Ann has solved `ROYG` after 10 seconds, and bob has made one guess after 30.
async fn restart_in_a_round() -> (Site, [String; 3]) {
    let site = Site::open().await;
    let [mut host, mut ann, mut bob] = party(&site, "").await;
    host.send("ROYG").await;
    pass(10).await;
    ann.send("ROYG").await;
    pass(20).await;
    bob.send("RRRR").await;
    bob.skip_to("OK guess").await;
    (site.restart().await, [token(host).await, token(ann).await, token(bob).await])
}

#[tokio::test(start_paused = true)]
async fn a_round_waits_for_those_who_are_not_back_and_costs_them_no_time() {
    let (site, [host, ann, bob]) = restart_in_a_round().await;
    let (mut ann, _, reply) = site.resume(&ann).await;
    reply.is("OK resume state=party room=class result=solved remaining=70 paused=yes players=2");
    let (mut host, _, reply) = site.resume(&host).await;
    reply.is("OK resume name=teacher hosting=yes secret=ROYG");
    pass(200).await;
    host.ask("/status").await.is("OK status tables=1");

    let (mut bob, rows, reply) = site.resume(&bob).await;
    rows[0].is("ROW history n=1 guess=RRRR");
    assert!(!reply.is("OK resume name=bob remaining=70").has("secret"));
    bob.expect("EVENT unpaused remaining=70").await;
    site.host.script().await.ask("/join class").await.is("OK join players=3");
    pass(5).await;
    bob.send("ROYG").await;
    ann.skip_to("EVENT over cause=finished solved=2").await;
    let (rows, _) = ann.list("/standings").await;
    rows[0].is("ROW standings name=ann guesses=1 ms=10000");
    rows[1].is("ROW standings name=bob guesses=2 ms=35000");
}

#[tokio::test(start_paused = true)]
async fn a_round_goes_on_without_them_after_five_minutes_or_when_the_host_says() {
    for (line, cause, seconds) in [("/ping", "finished", 300), ("/skip", "skipped", 0)] {
        let ((site, [host, ann, _]), started) = (restart_in_a_round().await, Instant::now());
        let ((mut host, ..), (mut ann, ..)) = (site.resume(&host).await, site.resume(&ann).await);
        host.send(line).await;
        ann.skip_to(&format!("EVENT over cause={cause} solved=1")).await;
        assert_eq!(started.elapsed().as_secs(), seconds);
        host.send("BBBB").await;
        ann.skip_to("EVENT start round=2").await;
        ann.skip_to("EVENT over cause=clock").await;
        assert_eq!(started.elapsed().as_secs(), seconds + 100);
    }
}

#[tokio::test(start_paused = true)]
async fn the_next_round_waits_too_and_the_results_have_every_round() {
    let site = Site::open().await;
    let mut all = party(&site, "rounds=2 pause=20").await;
    all[0].send("/start\n/skip").await;
    for peer in &mut all {
        peer.skip_to("EVENT over next=round").await;
    }
    pass(5).await;
    let (site, mut back) = (site.restart().await, Vec::new());
    for peer in all {
        pass(60).await;
        let (peer, _, reply) = site.resume(&token(peer).await).await;
        reply.is("OK resume stage=between remaining=15");
        back.push(peer);
    }
    let ended = back[0].skip_to("EVENT ended cause=rounds").await;
    let results = back[0].list(&format!("/results {}", ended.get("party"))).await.1;
    results.is("OK results rounds=2 total=2");
}

#[tokio::test(start_paused = true)]
async fn a_party_that_no_one_comes_back_to_still_has_its_results_stored() {
    let (site, [_, ann, _]) = restart_in_a_round().await;
    pass(301).await;
    let (mut ann, ..) = site.resume(&ann).await;
    let ended = ann.expect("EVENT ended cause=host-gone").await;
    ann.list(&format!("/results {}", ended.get("party"))).await.0[0].is("ROW results name=ann");
}

#[tokio::test(start_paused = true)]
async fn a_round_that_a_drain_held_back_follows_after_the_restart() {
    let site = Site::open().await;
    let mut all = party(&site, "rounds=2 pause=20").await;
    all[0].send("/start").await;
    all[0].skip_to("EVENT start").await;
    site.host.server.drain(std::time::Duration::ZERO).await;
    all[0].send("/skip").await;
    for peer in &mut all {
        peer.skip_to("EVENT over next=host").await;
    }
    let (site, mut back) = (site.restart().await, Vec::new());
    for peer in all {
        back.push(site.resume(&token(peer).await).await.0);
    }
    back[1].skip_to("EVENT start round=2").await;
}

#[tokio::test(start_paused = true)]
async fn what_a_party_holds_back_stays_held_back() {
    let site = Site::open().await;
    let [mut host, mut ann, mut bob] = party(&site, "chat=on").await;
    host.send("ROYG").await;
    ann.skip_to("EVENT start").await;
    ann.ask("ROYG").await.is("OK guess solved=yes");
    let mut late = site.host.named("its-royg").await;
    late.ask("/join class").await.is("OK join");
    let mut admin = site.host.script().await;
    admin.send(&format!("/admin {}\n/ban bob", crate::support::ADMIN_PASSWORD)).await;
    bob.skip_to("BYE banned").await;
    host.send("/unlock di").await;
    host.skip_to("OK unlock").await;
    let (site, host, late) = (site.restart().await, token(host).await, token(late).await);

    let (mut host, rows, reply) = site.resume(&host).await;
    reply.is("OK resume chat=on barred=yes");
    assert!(rows[1].get("name").starts_with("guest"), "{}", rows[1]);
    let (mut late, ..) = site.resume(&late).await;
    late.ask("/say royg").await.is("OK say heard=no");
    site.host.named("ed").await.ask("/join class").await.is("ERR denied");
    site.host.named("di").await.ask("/join class").await.is("OK join");
    host.send("/skip").await;
    host.skip_to("EVENT renamed name=its-royg").await;
}
