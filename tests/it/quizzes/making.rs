//! The options of `/quiz`, and what its key does.

use std::time::Duration;

use tableturn::game::{Game, Rules};

use super::*;

#[tokio::test]
async fn a_seed_gives_the_same_secrets_and_each_player_an_order_of_their_own() {
    let host = Host::start().await;
    let mut maker = host.script().await;
    let seeded = quiz(&mut maker, "mastermind rounds=12 seed=Week3").await;
    let (mut first, mut second) =
        (secrets(&host, &seeded.code).await, secrets(&host, &seeded.code).await);
    assert_ne!(first, second);
    let mut dealt = Rules::new(Game::Mastermind).secrets(None).deal(12, "Week3");
    [&mut first, &mut second, &mut dealt].into_iter().for_each(|secrets| secrets.sort());
    assert_eq!([&first, &second], [&dealt; 2]);

    let mut unseeded = secrets(&host, &quiz(&mut maker, "mastermind rounds=12").await.code).await;
    unseeded.sort();
    assert_ne!(unseeded, dealt);
}

#[tokio::test]
async fn the_rounds_are_ten_or_all_of_an_own_list_and_what_cannot_be_is_refused() {
    let host = Host::start().await;
    let mut maker = host.script().await;
    homework(&mut maker, "").await;
    for (options, reply) in [
        ("", "OK quiz game=word rounds=10"),
        ("mastermind rounds=all", "OK quiz rounds=1296"),
        ("hangman list=my:week", "OK quiz rounds=3"),
        ("tiles list=my:week", "OK quiz rounds=2 skipped=1"),
        ("word list=my:week rounds=7", "OK quiz rounds=7"),
        ("bulls rounds=10000", "OK quiz rounds=10000"),
        ("bulls rounds=10001", "ERR bad-argument id=bad-number"),
        ("mastermind length=8 rounds=all", "ERR bad-argument id=quiz-too-long"),
        ("bulls list=my:week", "ERR not-found id=list-lacks-game"),
        ("list=my:other", "ERR not-found"),
        ("rooster", "ERR bad-argument id=unknown-option-near"),
        ("room=a", "ERR bad-argument id=bad-quiz-option"),
        ("rounds=2 secret=cat", "ERR bad-argument id=puzzle-has-one-secret"),
        ("tiles secret=ox", "ERR too-short"),
        ("lang=de", "ERR unsupported"),
    ] {
        maker.ask(&format!("/quiz {options}")).await.is(reply);
    }
}

#[tokio::test]
async fn a_puzzle_is_one_typed_secret_with_its_clue() {
    let host = Host::start().await;
    let mut maker = host.named("Ann").await;
    let made = quiz(&mut maker, "hangman secret=São Paulo = a city, in Brazil").await;
    let (mut friend, start) = pupil(&host, &format!("{} Bob", made.code)).await;
    start.is("EVENT start round=1 mask=\"___ _____\" clue=\"a city, in Brazil\"");
    friend.ask("sao paulo").await.is("OK guess solved=yes");
    friend.expect("EVENT over secret=\"São Paulo\" next=nothing").await;
    friend.expect("EVENT ended solved=1 guesses=1 rounds=1").await;
    maker.list(&format!("/results {}", made.key)).await.0[0].is("ROW results name=Bob solved=1");
}

#[tokio::test]
async fn a_quiz_keeps_its_own_copy_of_its_secrets() {
    let host = Host::start().await;
    let mut maker = host.script().await;
    let made = homework(&mut maker, "").await;
    maker.ask("/drop my:week").await.is("OK drop words=3");
    let mut secrets = secrets(&host, &made.code).await;
    secrets.sort();
    assert_eq!(secrets, ["February", "Otter", "cat"]);
}

#[tokio::test(start_paused = true)]
async fn a_wrong_a_used_and_a_closed_code_each_say_which_it_is() {
    let host = Host::in_memory(|_| ());
    let mut maker = host.script().await;
    let (made, short) = (homework(&mut maker, "").await, quiz(&mut maker, "days=1").await);
    let invited = maker.ask(&format!("/invite {} Ann", made.key)).await.get("code").to_owned();
    let (mut ann, start) = pupil(&host, &invited).await;
    finish(&mut ann, start, "").await;
    let (mut bob, _) = pupil(&host, &format!("{} Bob", made.code)).await;

    let mut other = host.script().await;
    other.ask("/join bbb-bbb-bbb").await.is("ERR not-found id=no-such-party");
    other.ask(&format!("/join {invited}")).await.is("ERR denied id=quiz-finished");
    other.ask(&format!("/resume {invited}")).await.is("ERR denied id=quiz-finished");
    for command in ["/close", "/results"] {
        other.ask(&format!("{command} {}", made.code)).await.is("ERR not-found");
    }
    maker.ask(&format!("/close {}", made.key)).await.is("OK close");
    other.ask(&format!("/join {}", made.code)).await.is("ERR denied id=quiz-closed");
    maker.ask(&format!("/invite {} Cy", made.key)).await.is("ERR denied id=quiz-closed");
    bob.ask("z").await.is("ERR denied id=quiz-closed");
    maker.list(&format!("/results {}", made.key)).await.1.is("OK results open=no total=2");

    other.ask(&format!("/tables room={}", short.code)).await.is("OK tables quiz=yes rounds=10");
    tokio::time::advance(Duration::from_secs(86_401)).await;
    let mut late = host.script().await;
    late.ask(&format!("/join {}", short.code)).await.is("ERR denied id=quiz-closed");
}

#[tokio::test]
async fn with_a_roster_only_invitations_work() {
    let host = Host::start().await;
    let mut maker = host.script().await;
    let Made { code, key } = homework(&mut maker, "roster").await;
    let invited = maker.ask(&format!("/invite {key} José")).await.get("code").to_owned();
    maker.ask(&format!("/invite {key} josé")).await.is("ERR taken offer=\"josé 2\"");
    let mut player = host.script().await;
    player.ask(&format!("/join {code} Eve")).await.is("ERR denied id=quiz-needs-invitation");
    // A code is taken as people copy it, and the name is the one that the maker gave.
    let typed = invited.replace('-', " ").to_uppercase();
    join(&mut player, &format!("{typed} Eve")).await.0.is("OK join name=José done=0 rounds=3");
}

#[tokio::test]
async fn a_guests_quizzes_become_their_accounts_and_no_one_elses() {
    let host = Host::start().await;
    let mut maker = host.script().await;
    let Made { code, key } = quiz(&mut maker, "bulls").await;
    maker.ask("/register ann correct horse").await.is("OK register");
    maker.ask("/logout").await;
    maker.ask("/quizzes").await.is("OK quizzes total=0");
    host.registered("bob").await.ask("/quizzes").await.is("OK quizzes total=0");
    let mut again = host.script().await;
    again.ask("/login ann correct horse").await.is("OK login");
    again
        .ask("/quizzes")
        .await
        .is(&format!("ROW quizzes code={code} key={key} game=bulls open=yes"));
}

#[tokio::test]
async fn a_party_may_have_a_room_that_reads_like_a_code() {
    let host = Host::start().await;
    let (mut teacher, mut pupil) = (host.script().await, host.script().await);
    teacher.ask("/host room=234-567-892").await.is("OK host");
    pupil.ask("/join 234-567-892").await.is("OK join room=234-567-892 stage=gathering");
}
