//! What one address can make quizzes cost.

use super::*;

#[tokio::test(start_paused = true)]
async fn a_stranger_can_neither_fill_the_disk_nor_try_codes_without_end() {
    let host = Host::in_memory(|config| (config.per_address, config.rate_limit) = (2, 0));
    let mut stranger = host.script_from("192.0.2.1").await;
    let mut made = 0;
    let refusal = loop {
        let reply = stranger.ask("/quiz bulls rounds=10000").await;
        if !reply.matches("OK quiz") {
            break reply;
        }
        made += 1;
    };
    refusal.is("ERR slow-down id=allowance-used-up");
    // Each is 200 KB of the 1.5 MiB that this address may store for play.
    assert_eq!(made, 7);

    let right = quiz(&mut host.script().await, "").await.code;
    for _ in 0..15 {
        stranger.ask("/join bbb-bbb-bbb").await.is("ERR not-found");
    }
    for command in ["/join ", "/tables room="] {
        stranger.ask(&format!("{command}{right}")).await.is("ERR slow-down");
    }
    for _ in 0..60 {
        stranger.ask("/resume bbb-bbb-bbb").await.is("ERR not-found");
    }
    stranger.ask(&format!("/resume {right}")).await.is("ERR slow-down");
}

#[tokio::test(start_paused = true)]
async fn a_class_behind_one_address_plays_and_comes_back_but_cannot_make_tries_without_end() {
    let host = Host::in_memory(|config| config.rate_limit = 0);
    let mut maker = host.script_from("192.0.2.1").await;
    let made = homework(&mut maker, "").await;
    for number in 0..100 {
        let mut pupil = host.script_from("192.0.2.1").await;
        let (joined, _) = join(&mut pupil, &format!("{} Pupil {number}", made.code)).await;
        pupil.send(&format!("/leave\n/resume {}\n/quit", joined.get("resume"))).await;
        assert!(pupil.text_to_end().await.contains("OK resume"));
    }
    for number in 100..500 {
        maker.ask(&format!("/invite {} Pupil {number}", made.key)).await.is("OK invite");
    }
    maker
        .ask(&format!("/invite {} More", made.key))
        .await
        .is("ERR slow-down id=too-many-quiz-tries");
}
