use super::cast::*;
use crate::support::{Host, Peer};

/// Whether a player may chat, at a table with the computer.
async fn can_talk(peer: &mut Peer) -> bool {
    peer.send("/play hangman vs=computer").await;
    peer.skip_to("EVENT start").await;
    let reply = peer.ask("/say hello").await;
    assert!(reply.matches("OK say") || reply.matches("ERR denied"), "{reply}");
    peer.ask("e").await.is("OK guess");
    peer.send("/leave\n/leave").await;
    peer.skip_to("EVENT over").await;
    peer.skip_to("OK leave").await;
    reply.matches("OK say")
}

#[tokio::test]
async fn a_lone_silenced_guest_plays_on_but_is_not_heard_under_any_name() {
    let host = Host::in_memory(|_| ());
    drop(member(&host, SCHOOL, "old").await);
    let mut troll = named(&host, SCHOOL, "troll").await;
    let mut admin = admin(&host).await;
    admin.ask_until("/who", "OK who total=2").await;
    admin.ask("/silence troll").await.is("OK silence name=troll covers=address");
    troll.ask(&format!("/challenge {}", admin.name)).await.is("ERR denied");
    troll.ask("/name angel").await.is("OK name");
    assert!(!can_talk(&mut troll).await);
    assert!(!can_talk(&mut guest(&host, SCHOOL).await).await);
    assert!(!can_talk(&mut member(&host, SCHOOL, "fresh").await).await);

    let mut old = guest(&host, SCHOOL).await;
    old.ask("/login old correct horse").await.is("OK login");
    for peer in [&mut old, &mut guest(&host, HOME).await] {
        assert!(can_talk(peer).await);
    }
    admin.list("/silences").await.0[0].is("ROW silences name=troll");
    admin.ask("/unsilence angel").await.is("OK unsilence name=troll");
    assert!(can_talk(&mut troll).await);
    admin.ask("/unsilence troll").await.is("ERR not-found");
}

#[tokio::test]
async fn an_accounts_silence_outlasts_signing_out_and_a_restart() {
    let dir = tempfile::tempdir().unwrap();
    let host = stored_in(&dir);
    let mut bob = member(&host, SCHOOL, "bob").await;
    admin(&host).await.ask("/silence bob minutes=30").await.is("OK silence");
    bob.ask("/logout").await.is("OK logout");
    assert!(!can_talk(&mut bob).await);
    host.server.shutdown().await;

    let host = stored_in(&dir);
    let mut bob = guest(&host, SCHOOL).await;
    assert!(can_talk(&mut bob).await);
    bob.ask("/login bob correct horse").await.is("OK login");
    assert!(!can_talk(&mut bob).await);
}

#[tokio::test]
async fn a_silenced_persons_bare_line_is_not_heard_either() {
    let host = Host::in_memory(|_| ());
    let (mut setter, mut guesser) = host.round("word", "cat").await;
    admin(&host).await.ask(&format!("/silence {}", setter.name)).await.is("OK silence");
    setter.send("/mode text\ngood luck").await;
    setter.text_until("An admin has silenced you").await;
    guesser.expect_nothing().await;
}

#[tokio::test]
async fn a_guests_silence_spares_their_class_unless_its_address_is_named() {
    let host = Host::in_memory(|_| ());
    let (mut troll, mut amy) =
        (named(&host, SCHOOL, "troll").await, member(&host, SCHOOL, "amy").await);
    let mut admin = admin(&host).await;
    admin.ask("/silence troll").await.is("OK silence name=troll covers=guest");
    troll.ask("/name angel").await.is("OK name");
    assert!(!can_talk(&mut troll).await);
    assert!(can_talk(&mut amy).await && can_talk(&mut guest(&host, SCHOOL).await).await);

    admin.ask(&format!("/silence {SCHOOL}")).await.is("OK silence covers=address");
    assert!(!can_talk(&mut amy).await && can_talk(&mut guest(&host, HOME).await).await);
    admin.ask(&format!("/unsilence {SCHOOL}")).await.is("OK unsilence");
    assert!(can_talk(&mut amy).await);
}

#[tokio::test]
async fn a_silenced_players_new_name_is_not_announced() {
    let host = Host::in_memory(|_| ());
    let (mut troll, mut other) = host.round("word", "cat").await;
    admin(&host).await.ask(&format!("/silence {}", troll.name)).await.is("OK silence");
    troll.send("/leave\n/name you-stink").await;
    troll.skip_to("OK name").await;
    other.expect("EVENT over").await;
    other.expect_nothing().await;

    other.send("/host room=class").await;
    other.skip_to("OK host").await;
    troll.send("/name troll\n/join class\n/name you-smell\n/leave\n/join class\n/ping").await;
    troll.skip_to("OK ping").await;
    other.send("/secret cat\n/skip\n/end\n/results").await;
    let told = other.text_until("OK results").await;
    assert!(told.contains("ROW results rank=1 name=troll") && !told.contains("smell"), "{told}");
}
