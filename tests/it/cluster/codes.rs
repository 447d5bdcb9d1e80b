//! The limits on wrong codes, where the right one is at another node.

use futures_util::future::join_all;

use super::{Cluster, Node};
use crate::support::{Peer, Said};

/// The last byte of the guesser's address.
const SCHOOL: u8 = 2;

const WRONG_JOIN: &str = "/join bbb222";

/// Uses up the school's wrong codes at a node, and gives the answer to a line while it has none.
async fn ask_when_out_of_codes(
    node: &Node,
    wrong: &str,
    mut line: impl AsyncFnMut() -> String,
) -> Said {
    let ask = async |line: &str| node.script_from(SCHOOL).await.list(line).await.1;
    let is_refused = async || ask(wrong).await.matches("ERR slow-down");
    loop {
        let line = line().await;
        while !is_refused().await {
            join_all([wrong; 30].map(ask)).await;
        }
        let answer = ask(&line).await;
        // The allowance grows back, and may have done so in between.
        if is_refused().await {
            return answer;
        }
    }
}

/// Opens a party, and gives its host and its code.
async fn party(node: &Node) -> (Peer, String) {
    let mut host = node.script().await;
    let code = host.list("/host").await.1.get("room").to_owned();
    node.publish().await;
    (host, code)
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_address_that_is_out_of_codes_reaches_only_a_party_that_it_has_found() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let mut hosts = Vec::new();
    for command in ["/join ", "/watch room=", "/play room=", "/host room="] {
        // A new party each time, since a try that gets through makes it known.
        let line = async || {
            let (host, code) = party(&a).await;
            hosts.push(host);
            format!("{command}{code}")
        };
        ask_when_out_of_codes(&b, WRONG_JOIN, line).await.is("ERR slow-down");
    }

    let ((_host, code), mut classmate) = (party(&a).await, a.script_from(SCHOOL).await);
    let join = format!("/join {code}");
    classmate.list(&join).await.1.is("OK join");
    a.publish().await;
    ask_when_out_of_codes(&b, WRONG_JOIN, async || join.clone()).await.is("OK join");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_connection_that_is_out_of_codes_reaches_no_party() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let ((_host, code), mut guesser) = (party(&a).await, b.script().await);
    // One try comes back every five seconds, so one of these may be let through, but not each.
    for _ in 0..3 {
        guesser.ask_until(WRONG_JOIN, "ERR slow-down").await;
        if guesser.list(&format!("/host room={code}")).await.1.matches("ERR slow-down") {
            return;
        }
    }
    panic!("the right code was told from the wrong ones");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_address_that_is_out_of_resume_codes_takes_no_place() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let mut person = a.process.connect().await;
    person.send("/keep\n/mode script").await;
    // Only a person is shown the short code. A script's token is too long to be guessed.
    let text = person.text_until("OK mode").await;
    let code = text.split_whitespace().find(|word| word.split('-').map(str::len).eq([3; 3]));
    let code = code.unwrap();
    a.publish().await;
    let line = async || format!("/resume {code}");
    ask_when_out_of_codes(&b, "/resume bbb-bbb-bbb", line).await.is("ERR slow-down");
}
