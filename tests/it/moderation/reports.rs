use super::cast::*;
use crate::support::{Host, pair};

#[tokio::test]
async fn a_report_keeps_what_was_said_by_one_who_has_gone_and_no_other_chat() {
    let dir = tempfile::tempdir().unwrap();
    let host = stored_in(&dir);
    let (mut boss, mut bystander) = (admin(&host).await, guest(&host, HOME).await);
    let (mut troll, mut ann) =
        (named(&host, HOME, "troll").await, named(&host, SCHOOL, "ann").await);
    pair(&mut troll, &mut ann, "word").await;
    ann.ask("/say unreported pleasantry").await.is("OK say");
    troll.send("/say you \"stink\"\n/say really\n/quit").await;
    ann.skip_to("EVENT over").await;
    ann.send("/report TROLL was rude, id=9").await;
    ann.skip_to("OK report").await;
    boss.expect("EVENT report id=1 from=ann name=TROLL text=\"was rude, id=9\"").await;
    bystander.expect_nothing().await;
    host.server.shutdown().await;

    let file = std::fs::read(dir.path().join("tableturn.db")).unwrap();
    let file = String::from_utf8_lossy(&file);
    assert!(file.contains("really") && !file.contains("pleasantry"));
    let mut boss = admin(&stored_in(&dir)).await;
    let (rows, reply) = boss.list("/reports").await;
    reply.is("OK reports count=1");
    assert_eq!(rows[0].is("ROW reports id=1 from=ann").get("chat"), "you \"stink\" | really");
    boss.ask("/dismiss 1").await.is("OK dismiss");
    boss.ask("/dismiss 1").await.is("ERR not-found");
    boss.ask("/reports").await.is("OK reports count=0");
}

#[tokio::test]
async fn reports_are_few_from_one_player_and_from_one_address() {
    let host = Host::in_memory(|_| ());
    let (_troll, mut boss) = (named(&host, HOME, "troll").await, admin(&host).await);
    boss.ask("/endadmin").await.is("OK endadmin");
    for _ in 0..6 {
        let mut pupil = guest(&host, SCHOOL).await;
        pupil.ask("/report nobody x").await.is("ERR not-found");
        pupil.ask("/report troll").await.is("ERR bad-argument");
        for _ in 0..5 {
            pupil.ask("/report troll spam").await.is("OK report");
        }
        pupil.ask("/report troll spam").await.is("ERR slow-down");
    }
    guest(&host, SCHOOL).await.ask("/report troll spam").await.is("ERR slow-down");
    boss.expect_nothing().await;

    let (rows, reply) = admin(&host).await.list("/reports 2").await;
    reply.is("OK reports count=10 total=30");
    rows[0].is(&format!("ROW reports id=20 chat=\"\" address={HOME}"));
}

#[tokio::test]
async fn a_report_is_of_someone_else_and_keeps_only_their_latest_chat() {
    let host = Host::in_memory(|_| ());
    let (mut troll, mut ann) = (host.named("troll").await, host.named("ann").await);
    pair(&mut troll, &mut ann, "word").await;
    let lines = ["a", "b", "c", "d"].map(|letter| letter.repeat(500));
    for line in &lines {
        troll.ask(&format!("/say {line}")).await.is("OK say");
        ann.expect("EVENT say").await;
    }
    ann.ask("/report ANN x").await.is("ERR bad-argument");
    ann.ask("/report troll spam").await.is("OK report");
    let (rows, _) = admin(&host).await.list("/reports").await;
    assert_eq!(rows[0].get("chat"), lines[1..].join(" | "));
}
