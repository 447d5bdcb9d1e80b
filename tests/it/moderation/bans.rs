use std::time::Duration;

use super::cast::*;
use crate::support::{Host, Said, pair};

async fn refusal(host: &Host, address: &str) -> Said {
    let mut peer = knock(host, address);
    let first = peer.expect("BYE banned").await;
    peer.expect_end().await;
    first
}

#[tokio::test]
async fn orders_are_for_admins_and_so_are_addresses() {
    let host = Host::in_memory(|_| ());
    let mut ann = named(&host, HOME, "ann").await;
    for order in [
        "ban bob",
        "unban bob",
        "bans",
        "silence bob",
        "unsilence bob",
        "silences",
        "announce hi",
        "reset bob",
        "delete bob",
        "reports",
        "dismiss 1",
    ] {
        ann.ask(&format!("/{order}")).await.is("ERR denied");
    }
    assert!(!ann.list("/who").await.0[0].has("address"));
    admin(&host).await.list("/who").await.0[0].is(&format!("ROW who name=ann address={HOME}"));
}

#[tokio::test]
async fn a_lone_guests_ban_falls_on_their_address_at_once_and_after_a_restart() {
    let dir = tempfile::tempdir().unwrap();
    let host = stored_in(&dir);
    let mut troll = named(&host, HOME, "troll").await;
    let mut other = guest(&host, SCHOOL).await;
    pair(&mut troll, &mut other, "word").await;
    let reason = r#"said "x" until=1 '); DROP TABLE sanctions"#;
    admin(&host)
        .await
        .ask(&format!("/ban Troll {reason}"))
        .await
        .is(&format!("OK ban target={HOME} covers=address"));
    let bye = troll.expect("BYE banned").await;
    assert!(bye.get("reason") == reason && !bye.has("until"));
    other.expect("EVENT over result=abandoned cause=kicked").await;
    host.server.shutdown().await;

    let host = stored_in(&dir);
    assert!(refusal(&host, HOME).await.get("message").ends_with(reason));
    let mut admin = admin(&host).await;
    let (rows, reply) = admin.list("/bans").await;
    assert_eq!(
        (rows[0].get("target"), rows[0].get("reason"), reply.get("count")),
        (HOME, reason, "1")
    );
    admin.ask(&format!("/unban {HOME}")).await.is("OK unban");
    admin.ask(&format!("/unban {HOME}")).await.is("ERR not-found");
    guest(&host, HOME).await;
    host.server.shutdown().await;
    guest(&stored_in(&dir), HOME).await;
}

#[tokio::test]
async fn an_accounts_ban_holds_at_each_way_of_signing_in_and_spares_its_address() {
    let host = Host::in_memory(|_| ());
    let (mut bob, mut classmate) = (member(&host, SCHOOL, "Bob").await, guest(&host, SCHOOL).await);
    let key = bob.ask("/remember").await.get("key").to_owned();
    let mut admin = admin(&host).await;
    admin.ask("/ban bob minutes=10 rude").await.is("OK ban target=Bob");
    let bye = bob.expect("BYE banned reason=rude").await;
    assert!(bye.has("until") && bye.get("message").contains("for 10 minutes"));
    classmate.ask("/login bob wrong").await.is("ERR denied");
    classmate.expect_nothing().await;
    for line in ["/login bob correct horse".to_owned(), format!("/recall {key}")] {
        let mut again = guest(&host, HOME).await;
        again.ask(&line).await.is("ERR denied");
        again.expect("BYE banned reason=rude").await;
    }
    admin.ask("/unban BOB").await.is("OK unban");
    classmate.ask("/login bob correct horse").await.is("OK login");
}

#[tokio::test]
async fn a_network_is_banned_whole_and_a_guest_with_all_of_their_ipv6_prefix() {
    let host = Host::in_memory(|_| ());
    let mut admin = admin(&host).await;
    admin.ask("/ban 198.51.100.99/24").await.is("OK ban target=198.51.100.0/24");
    refusal(&host, SCHOOL).await;
    refusal(&host, &format!("::ffff:{SCHOOL}")).await;
    let _troll = named(&host, "2001:db8::1", "troll").await;
    admin.ask("/ban troll").await.is("OK ban target=2001:db8::/64");
    refusal(&host, "2001:db8::2").await;
    guest(&host, "2001:db8:0:1::1").await;
}

#[tokio::test]
async fn a_ban_that_is_malformed_or_falls_on_the_admin_changes_nothing() {
    let host = Host::in_memory(|_| ());
    let mut admin = admin(&host).await;
    admin.ask(&format!("/ban {}", admin.name)).await.is("ERR denied");
    admin.ask("/register boss correct horse").await.is("OK register");
    let long = format!("{HOME} {}", "x".repeat(201));
    for (order, code) in [
        (OFFICE, "denied"),
        ("0.0.0.0/0", "denied"),
        ("boss", "denied"),
        ("nobody", "not-found"),
        ("10.0.0.0/33", "bad-argument"),
        ("10.0.0.1 minutes=0", "bad-argument"),
        ("10.0.0.1 hours=1", "bad-argument"),
        (&long, "too-long"),
    ] {
        admin.ask(&format!("/ban {order}")).await.is(&format!("ERR {code}"));
    }
    admin.ask("/bans").await.is("OK bans count=0");
}

#[tokio::test]
async fn a_ban_ends_on_time() {
    let host = Host::in_memory(|_| ());
    let mut admin = admin(&host).await;
    admin.ask(&format!("/ban {HOME} minutes=2")).await.is("OK ban");
    tokio::time::pause();
    tokio::time::advance(Duration::from_secs(100)).await;
    refusal(&host, HOME).await;
    tokio::time::advance(Duration::from_secs(21)).await;
    guest(&host, HOME).await;
    admin.ask("/bans").await.is("OK bans count=0");
}

#[tokio::test]
async fn a_ban_meets_those_who_come_through_a_listener() {
    let host = Host::start().await;
    let mut person = host.connect().await;
    person.text_until("/quit leaves").await;
    admin(&host).await.ask("/ban 127.0.0.0/8 minutes=5 spam").await.is("OK ban");
    let told = person.text_to_end().await;
    assert!(told.contains("banned from this server for 5 minutes. The reason: spam"), "{told}");
    host.connect().await.expect("BYE banned reason=spam").await;
}

#[tokio::test]
async fn an_announcement_reaches_everyone_after_its_reply() {
    let host = Host::in_memory(|_| ());
    let (mut setter, _guesser) = host.round("word", "cat").await;
    let (mut admin, mut person) = (admin(&host).await, knock(&host, HOME));
    person.text_until("/quit leaves").await;
    admin.ask("/announce Back at \"5\" \x1b[2Jsharp").await.is("OK announce");
    for peer in [&mut admin, &mut setter] {
        assert_eq!(peer.expect("EVENT announce").await.get("text"), "Back at \"5\" sharp");
    }
    assert_eq!(person.text().await.unwrap(), "Announcement: Back at \"5\" sharp");
}

#[tokio::test]
async fn a_guests_ban_spares_their_class_unless_its_address_is_named() {
    let host = Host::in_memory(|_| ());
    let (mut troll, mut amy) = (named(&host, SCHOOL, "troll").await, guest(&host, SCHOOL).await);
    let mut admin = admin(&host).await;
    let reply = admin.ask("/ban troll rude").await;
    reply.is(&format!("OK ban target=troll covers=guest address={SCHOOL}"));
    troll.expect("BYE banned reason=rude").await;
    amy.expect_nothing().await;
    guest(&host, SCHOOL).await.ask("/name Troll").await.is("ERR denied");
    admin.list("/bans").await.0[0].is("ROW bans target=troll covers=guest");

    admin.ask(&format!("/ban {SCHOOL}")).await.is("OK ban covers=address");
    amy.expect("BYE banned").await;
    admin.ask("/unban troll").await.is("OK unban");
    named(&host, HOME, "troll").await;
}

#[tokio::test]
async fn after_a_ban_a_party_takes_newcomers_from_that_address_only_with_consent() {
    for leaves_first in [false, true] {
        let host = Host::in_memory(|_| ());
        let (mut teacher, mut admin) = (guest(&host, OFFICE).await, admin(&host).await);
        let (mut troll, mut old) =
            (member(&host, SCHOOL, "troll").await, member(&host, SCHOOL, "old").await);
        let mut amy = named(&host, SCHOOL, "amy").await;
        teacher.ask("/host room=class").await.is("OK host");
        for pupil in [&mut troll, &mut amy] {
            pupil.ask("/join class").await.is("OK join");
        }
        amy.ask("/leave").await.is("OK leave");
        if leaves_first {
            troll.send("/leave").await;
            troll.skip_to("OK leave").await;
        }
        admin.ask("/ban troll").await.is("OK ban covers=account");
        troll.skip_to("BYE banned").await;

        let (mut back, mut late) = (guest(&host, SCHOOL).await, named(&host, SCHOOL, "cy").await);
        for newcomer in [&mut back, &mut late, &mut member(&host, SCHOOL, "fresh").await] {
            let refusal = newcomer.ask("/join class").await;
            assert!(refusal.is("ERR denied").get("message").contains("/unlock"));
        }
        teacher.skip_to("EVENT barred").await;
        for known in [&mut amy, &mut old, &mut guest(&host, HOME).await] {
            known.ask("/join class").await.is("OK join");
        }
        teacher.send("/unlock cy\n/mode script").await;
        teacher.skip_to("OK unlock name=cy").await;
        teacher.skip_to("EVENT party barred=yes").await;
        late.ask("/join class").await.is("OK join");
        back.ask("/join class").await.is("ERR denied");
        teacher.send("/unlock").await;
        teacher.skip_to("OK unlock").await;
        back.ask("/join class").await.is("OK join");
    }
}
