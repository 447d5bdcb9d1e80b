//! Kicks, bans and sign-ins that the node which has the player does not see.

use tokio::net::TcpListener;
use tokio::time::timeout;

use super::{Cluster, round};
use crate::support::{LOOPBACK, PATIENCE};

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_dismissal_finds_a_player_between_two_nodes() {
    let cluster = Cluster::new();
    // Links to the host's node end here, so whoever sets out for it stays on the way.
    let dead_end = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
    let address = dead_end.local_addr().unwrap().to_string();
    let (far, elsewhere) =
        (cluster.node(&["--advertise", &address]).await, cluster.node(&[]).await);
    let _host = far.named("host").await;
    far.publish().await;
    for (name, order, is_at_home, bye) in [
        ("ann", "/kick ann", true, "BYE kicked"),
        ("bob", "/ban bob", false, "BYE banned"),
        ("cy", "/login cy correct horse", false, "BYE replaced"),
        ("di", "/login di correct horse", true, "BYE replaced"),
    ] {
        // A node that has failed to reach another would not try again at once.
        let home = cluster.node(&[]).await;
        let mut mover = home.registered(name).await;
        let mut admin = if is_at_home { home.admin().await } else { elsewhere.admin().await };
        mover.send("/challenge host").await;
        let _link = timeout(PATIENCE, dead_end.accept()).await.unwrap().unwrap();
        home.publish().await;
        admin.send(order).await;
        mover.skip_to(bye).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_dismissal_that_the_hosting_node_misses_is_carried_out_at_the_socket() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut ann, mut bob, mut admin) =
        (a.named("ann").await, b.named("bob").await, b.admin().await);
    round(&mut ann, &mut bob, "word", "cat").await;
    bob.ask("/keep").await.is("OK keep");
    cluster.cut_off(&a).await;
    admin.ask("/kick bob").await.is("OK kick");
    bob.skip_to("BYE kicked").await;
    // His seat is not kept for him.
    ann.expect("EVENT over").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_relayed_player_whose_account_is_reset_goes_on_as_a_guest() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut ann, mut bob) = (a.named("ann").await, a.named("bob").await);
    round(&mut ann, &mut bob, "word", "cat").await;
    let mut cy = b.registered("cy").await;
    cy.list("/watch ann").await.1.is("OK watch");
    a.admin().await.ask("/reset cy").await.is("OK reset");
    cy.expect("EVENT signed-out").await;
    cy.ask("/play hangman").await.is("OK play");
}
