//! Slow work takes turns by address. This is shown by the order of the replies, not by their time.

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;

use crate::support::{Host, Peer};

/// Each of a crowd's connections asks at once. Then one from elsewhere does, and overtakes most.
async fn is_overtaken(setup: Option<&str>, line: impl Fn(usize) -> String, reply: &str) {
    // The searches that run at once grow with the cores.
    let crowd = 16 + 4 * std::thread::available_parallelism().map_or(1, usize::from);
    let (host, mut peers) = (Host::in_memory(|_| ()), Vec::<Peer>::new());
    for n in 0..=crowd {
        peers.push(host.script_from(if n < crowd { "127.0.0.1" } else { "127.0.0.2" }).await);
        if let Some(setup) = setup {
            peers[n].send(setup).await;
            peers[n].skip_to("EVENT start").await;
        }
    }
    for (n, peer) in peers.iter_mut().enumerate() {
        peer.send(&line(n)).await;
    }
    let replies =
        peers.iter_mut().enumerate().map(async |(n, peer)| (peer.skip_to(reply).await, n).1);
    let order: Vec<_> = replies.collect::<FuturesUnordered<_>>().collect().await;
    let place = order.iter().position(|&n| n == crowd).unwrap();
    assert!(place < crowd / 2, "the newcomer waited for the crowd: {order:?}");
}

#[tokio::test(start_paused = true)]
async fn a_search_does_not_wait_behind_another_address() {
    let setup = Some("/play mastermind vs=computer length=4");
    is_overtaken(setup, |_| "/hint".to_owned(), "OK hint").await;
}

#[tokio::test(start_paused = true)]
async fn a_password_does_not_wait_behind_another_address() {
    is_overtaken(None, |n| format!("/register pupil{n} x"), "OK register").await;
}

#[tokio::test(start_paused = true)]
async fn a_query_does_not_wait_behind_another_address() {
    is_overtaken(None, |_| "/top".to_owned(), "OK top").await;
    is_overtaken(None, |n| format!("/recall {n:032}"), "ERR denied").await;
}
