//! SSH keys that sign an account in.

use tableturn::client::Kind;

use super::client::{Visit, script};
use crate::support::{ADMIN_PASSWORD, Host, Peer};

/// An account that the key of number 1 signs in, and whose player has left.
async fn with_a_key(host: &Host) {
    let mut ann = script(host, Some(1)).await;
    ann.ask("/register ann correct horse").await.is("OK register");
    ann.ask("/keys add").await.is("OK keys");
    leave(ann).await;
}

async fn leave(mut peer: Peer) {
    peer.send("/quit").await;
    peer.text_to_end().await;
}

async fn signs_in(host: &Host, key: u8) -> bool {
    let mut peer = script(host, Some(key)).await;
    let is_signed_in = peer.list("/keys").await.1.matches("OK keys");
    leave(peer).await;
    is_signed_in
}

#[tokio::test]
async fn a_person_is_asked_and_only_a_yes_keeps_the_key() {
    let host = Host::start().await;
    for (key, name, answer) in [(1, "ann", "yes"), (2, "bob", "no")] {
        let mut window = Visit { key: Some(key), ..Visit::USUAL }.open(&host).await;
        window.enter(&format!("/register {name} correct horse")).await;
        window.enter("correct horse").await;
        window.shows("Type yes or no").await;
        window.enter(answer).await;
        window.enter("/keys").await;
        window.shows(if answer == "yes" { "(in use)" } else { "No SSH key" }).await;
        window.press("\x03").await;
        window.ends().await;
    }
    assert_eq!((signs_in(&host, 1).await, signs_in(&host, 2).await), (true, false));
    Visit { key: Some(1), ..Visit::USUAL }.open(&host).await.shows("signed in as ann").await;
}

#[tokio::test]
async fn a_key_opens_its_own_account_alone_and_cannot_change_the_password() {
    let host = Host::start().await;
    with_a_key(&host).await;
    leave(host.registered("bob").await).await;
    let mut peer = script(&host, Some(1)).await;
    peer.ask("/password another horse").await.is("ERR denied");
    peer.ask("/logout").await.is("OK logout");
    assert_eq!(peer.ask("/login bob").await.kind(), Kind::Err);
    assert_eq!(script(&host, Some(2)).await.ask("/login ann").await.kind(), Kind::Err);
}

#[tokio::test]
async fn a_removal_a_new_password_a_reset_and_a_deletion_each_end_a_key() {
    for line in ["/keys remove 1", "/password another horse", "/reset ann", "/delete ann"] {
        let host = Host::start().await;
        with_a_key(&host).await;
        assert!(signs_in(&host, 1).await);
        let mut peer = host.script().await;
        match line.ends_with("ann") {
            true => peer.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin"),
            false => peer.ask("/login ann correct horse").await.is("OK login"),
        };
        assert_eq!(peer.ask(line).await.kind(), Kind::Ok, "{line}");
        leave(peer).await;
        assert!(!signs_in(&host, 1).await, "{line}");
    }
}
