//! A quiz across `kill -9`, and at several nodes.

use super::*;
use crate::support::Process;

#[cfg(unix)]
#[tokio::test]
async fn every_answered_guess_outlives_a_crash_and_the_results_are_whole() {
    let dir = tempfile::tempdir().unwrap();
    let server = Process::start(dir.path(), &[]).await;
    let made = homework(&mut server.script().await, "").await;
    let mut pupils = Vec::new();
    for name in ["Ann", "José", "Юля"] {
        let mut pupil = server.script().await;
        let (joined, start) = join(&mut pupil, &format!("{} {name}", made.code)).await;
        pupil.ask(word_of(&start)).await;
        pupil.expect("EVENT over result=solved").await;
        next_round(&mut pupil).await;
        pupil.ask("z").await.is("OK guess n=1");
        pupils.push((pupil, joined.get("resume").to_owned()));
    }
    server.stop("KILL").await;

    let server = Process::start(dir.path(), &[]).await;
    for ((_, code), misses) in pupils.iter().zip(["", "x", ""]) {
        let mut pupil = server.script().await;
        let (rows, resumed) = pupil.list(&format!("/resume {code}")).await;
        resumed.is("OK resume state=playing round=2 guesser_wins=1");
        rows[0].is("ROW history guess=z");
        finish(&mut pupil, resumed, misses).await;
    }
    let (rows, _) = server.script().await.list(&format!("/results {}", made.key)).await;
    rows[0].is("ROW results rank=1 name=Ann solved=3 guesses=4 misses=1 done=3");
    rows[1].is("ROW results rank=1 name=Юля solved=3 guesses=4 misses=1 done=3");
    rows[2].is("ROW results rank=3 name=José solved=3 guesses=6 misses=3 done=3");
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_pauses_a_round_and_tells_no_secret() {
    let dir = tempfile::tempdir().unwrap();
    let server = Process::start(dir.path(), &[]).await;
    let made = quiz(&mut server.script().await, "hangman secret=zorblax").await;
    let mut pupil = server.script().await;
    join(&mut pupil, &made.code).await;
    server.stop("TERM").await;
    let last = pupil.text_to_end().await;
    assert!(last.contains("paused=yes") && last.contains("BYE shutdown") && !last.contains("zorb"));
}

#[cfg(all(unix, feature = "cluster"))]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_quiz_is_made_at_one_node_and_played_at_any() {
    let cluster = crate::cluster::Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let made = homework(&mut a.script().await, "clues").await;
    let mut ann = a.script().await;
    let (joined, start) = join(&mut ann, &format!("{} Ann", made.code)).await;
    assert!(start.has("clue"));
    ann.ask("z").await.is("OK guess n=1");
    a.process.stop("KILL").await;

    let mut ann = b.script().await;
    ann.ask(&format!("/join {} Ann", made.code)).await.is("ERR taken");
    ann.ask("/join bbb-bbb-bbb").await.is("ERR not-found");
    ann.list(&format!("/resume {}", joined.get("resume"))).await.1.is("OK resume left=10");
    finish(&mut ann, start, "").await.is("EVENT ended solved=3 misses=1");
    ann.list(&format!("/results {}", made.key)).await.0[0].is("ROW results name=Ann done=3");

    let mut export = crate::support::tableturn();
    let csv =
        export.args(["results", &made.key, "--database", &cluster.url]).output().await.unwrap();
    assert_eq!(String::from_utf8(csv.stdout).unwrap().matches(",solved,").count(), 3);
}

#[cfg(all(unix, feature = "cluster"))]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_guests_own_list_goes_with_them_to_another_node() {
    let cluster = crate::cluster::Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut ann, mut bob) = (a.script().await, b.script().await);
    homework(&mut ann, "").await;
    bob.ask("/name bob").await.is("OK name");
    b.publish().await;
    ann.ask("/challenge bob hangman list=my:week").await.is("OK challenge");
    bob.expect("EVENT challenge list=my:week").await;
    ann.ask("/lists").await.is("ROW lists name=my:week words=3");
}

#[cfg(all(unix, feature = "cluster"))]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_room_with_an_own_list_is_met_from_another_node_whoever_comes_first() {
    let cluster = crate::cluster::Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    for _ in 0..4 {
        let (mut ann, mut bob) = (a.script().await, b.script().await);
        homework(&mut ann, "").await;
        let line = "/play hangman room=both list=my:week";
        homework(&mut bob, "").await;
        tokio::join!(ann.send(line), bob.send(line));
        for player in [&mut ann, &mut bob] {
            player.skip_to("EVENT paired list=my:week").await;
        }
    }
}
