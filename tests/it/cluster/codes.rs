//! The limits on wrong codes, where the right one is at another node.

use futures_util::future::join_all;

use super::{Cluster, Node};
use crate::support::Said;

/// The last byte of the guesser's address.
const SCHOOL: u8 = 2;

/// Uses up the school's wrong codes at a node, and gives the answer to `line` while it has none.
async fn ask_when_out_of_codes(node: &Node, wrong: &str, line: &str) -> Said {
    let ask = async |line| node.script_from(SCHOOL).await.list(line).await.1;
    let is_out = async || {
        let answers = join_all([wrong; 30].map(ask)).await;
        answers.iter().any(|said| said.matches("ERR slow-down"))
    };
    loop {
        while !is_out().await {}
        let answer = ask(line).await;
        // The allowance grows back, and may have done so in between.
        if ask(wrong).await.matches("ERR slow-down") {
            return answer;
        }
    }
}

fn wrong_join(code: &str) -> &'static str {
    if code == "bbb222" { "/join bbb223" } else { "/join bbb222" }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_address_that_is_out_of_codes_reaches_only_a_party_that_it_has_found() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let mut host = a.script().await;
    let code = host.list("/host").await.1.get("room").to_owned();
    a.publish().await;
    let (wrong, join) = (wrong_join(&code), format!("/join {code}"));
    for command in ["/join ", "/watch room=", "/play room=", "/host room="] {
        ask_when_out_of_codes(&b, wrong, &format!("{command}{code}")).await.is("ERR slow-down");
    }

    let mut classmate = a.script_from(SCHOOL).await;
    classmate.list(&join).await.1.is("OK join");
    a.publish().await;
    ask_when_out_of_codes(&b, wrong, &join).await.is("OK join");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_connection_that_is_out_of_codes_reaches_no_party() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut host, mut guesser) = (a.script().await, b.script().await);
    let code = host.list("/host").await.1.get("room").to_owned();
    // One try comes back every five seconds, so one of these may be let through, but not each.
    for _ in 0..3 {
        guesser.ask_until(wrong_join(&code), "ERR slow-down").await;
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
    person.text_until("OK mode").await;
    let code = person.ask("/keep").await.get("token").to_owned();
    a.publish().await;
    ask_when_out_of_codes(&b, "/resume aaa-aaa-aaa", &format!("/resume {code}"))
        .await
        .is("ERR slow-down");
}
