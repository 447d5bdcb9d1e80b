//! One try for each player, and nothing told early.

use super::*;

#[tokio::test]
async fn the_rounds_follow_by_again_and_end_with_the_score() {
    let host = Host::start().await;
    let made = homework(&mut host.named("Ms Lee").await, "").await;
    let mut ann = host.script().await;
    let (joined, start) = join(&mut ann, &format!("{} Ann", made.code)).await;
    joined.is("OK join game=hangman rounds=3 done=0 name=Ann maker=\"Ms Lee\"");
    assert!(!start.is("EVENT start round=1").has("clue"));
    ann.ask("/again").await.is("ERR not-now");
    ann.ask("1").await.is("ERR bad-letters");
    ann.ask("/skip").await.is("OK skip");
    let over = ann.expect(&format!("EVENT over secret={} next=rematch", word_of(&start))).await;
    assert!(WORDS.contains(&format!("{} = {}", word_of(&start), over.get("clue"))));
    ann.ask("/again tiles").await.is("ERR not-now id=quiz-keeps-game");
    let start = next_round(&mut ann).await;
    start.is("EVENT start round=2");
    finish(&mut ann, start, "z").await.is("EVENT ended solved=2 guesses=4 misses=2 rounds=3");
    ann.ask("/play word").await.is("OK play");
}

#[tokio::test]
async fn leaving_or_dropping_gives_no_fresh_board() {
    let host = Host::start().await;
    let made = homework(&mut host.script().await, "").await;
    let mut ann = host.script().await;
    let (joined, first) = join(&mut ann, &format!("{} Ann", made.code)).await;
    ann.ask("z").await.is("OK guess n=1");
    ann.ask("/leave").await.is("OK leave state=lobby");
    let over = ann.expect("EVENT over paused=yes next=nothing").await;
    assert!(!over.has("secret") && !over.has("clue"));
    ann.ask("/review").await.is("ERR not-now");

    let (joined_again, start) = join(&mut ann, &format!("{} Someone Else", made.code)).await;
    joined_again.is("OK join name=Ann");
    assert_eq!([start.get("length"), start.get("left")], [first.get("length"), "10"]);
    ann.ask("x").await.is("OK guess n=2");
    drop(ann);

    let mut back = host.script().await;
    back.ask(&format!("/join {} ann", made.code)).await.is("ERR taken offer=\"ann 2\"");
    let (rows, resumed) = back.list(&format!("/resume {}", joined.get("resume"))).await;
    resumed.is("OK resume state=playing quiz=yes quiz_name=Ann round=1 left=9");
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.get("guess"))), ["z", "x"]);
}

#[tokio::test]
async fn an_account_has_one_try_and_needs_only_the_quizs_code() {
    let host = Host::start().await;
    let made = homework(&mut host.script().await, "").await;
    // What was begun as a guest is still theirs.
    let (mut ann, _) = pupil(&host, &format!("{} Annie", made.code)).await;
    ann.send("z\n/leave\n/register ann correct horse").await;
    ann.skip_to("OK register").await;
    ann.send("/quit").await;
    ann.text_to_end().await;

    let mut back = host.script().await;
    back.ask("/login ann correct horse").await.is("OK login");
    let (joined, start) = join(&mut back, &made.code).await;
    joined.is("OK join name=Annie");
    finish(&mut back, start, "").await.is("EVENT ended solved=3 misses=1");
    back.ask(&format!("/join {}", made.code)).await.is("ERR denied id=quiz-finished");
    // Its rounds are no part of the account's record, where others could read their secrets.
    back.ask("/games").await.is("OK games count=0");
    // The next pupil at that computer has a try of their own.
    back.ask("/logout").await.is("OK logout");
    join(&mut back, &format!("{} Bob", made.code)).await.0.is("OK join name=Bob done=0");
}

#[tokio::test]
async fn a_second_connection_gets_no_answer_that_the_try_does_not_pay_for() {
    let host = Host::start().await;
    let mut maker = host.script().await;
    let made = homework(&mut maker, "").await;
    let mut first = host.script().await;
    let (joined, start) = join(&mut first, &format!("{} Ann", made.code)).await;
    let (mut second, _) = pupil(&host, joined.get("resume")).await;
    second.ask("z").await.is("OK guess n=1");
    // The same move again is one whose answer was lost.
    first.ask("z").await.is("OK guess n=1");
    second.ask("x").await.is("OK guess n=2");
    first.ask(word_of(&start)).await.is("ERR not-now id=quiz-moved-on");
    first.expect("EVENT paired").await;
    first.expect("EVENT start round=1 left=9").await;
    finish(&mut first, start, "").await.is("EVENT ended solved=3 misses=2");
    second.ask("q").await.is("ERR denied id=quiz-finished");
}

#[tokio::test]
async fn no_command_tells_a_secret_or_a_clue_early() {
    let host = Host::start().await;
    let mut maker = host.script().await;
    maker.send("/list my:odd\n/import zorblax = wibble, quxzorb = wobble").await;
    maker.skip_to("OK import").await;
    let made = quiz(&mut maker, "word list=my:odd hints reveal=no guesses=2").await;
    let mut ann = host.named("ann").await;
    ann.send(&format!("/keep\n/join {}\naaaaaaa", made.code)).await;
    let mut seen = ann.text_until("OK guess").await;

    let mut other = host.script().await;
    let table = seen.split_once("table=").unwrap().1.split(' ').next().unwrap().to_owned();
    other.ask(&format!("/watch {table}")).await.is("ERR not-found");
    other.ask("/watch ann").await.is("ERR not-found");
    other.ask("/tables").await.is("OK tables count=0");

    let code = &made.code;
    let probes = format!(
        "/hint\n/hint words\n/history\n/review\n/secret\n/mode script\n/lists\n/quizzes\n/results {code}\n\
         /tables room={code}\n/dictionary list=my:odd\n/list my:odd\n/words"
    );
    ann.send(&format!("{probes}\nbbbbbbb\n{probes}\n/again\n/skip\n{probes}\n/quit")).await;
    seen += &ann.text_to_end().await;
    assert!(
        seen.contains("OK hint") && seen.contains("result=lost") && seen.contains("EVENT ended")
    );
    assert!(seen.contains("id=no-review-in-quiz"));
    for told in ["zorb", "wibble", "wobble"] {
        assert!(!seen.contains(told), "{told} in {seen}");
    }
}

#[tokio::test]
async fn a_lost_hangman_board_keeps_its_secret_and_hints_need_the_option() {
    let host = Host::start().await;
    let made = quiz(&mut host.script().await, "hangman reveal=no guesses=1 secret=zorblax").await;
    let mut ann = host.script().await;
    let token = ann.ask("/keep").await.get("token").to_owned();
    join(&mut ann, &made.code).await;
    ann.ask("/hint").await.is("ERR denied id=no-hints-in-quiz");
    ann.send("e").await;
    let seen = ann.text_until("EVENT ended").await;
    let (_, resumed) = host.script().await.list(&format!("/resume {token}")).await;
    resumed.is("OK resume state=lobby result=lost mask=_______");
    assert!(!format!("{seen}{resumed}").contains("zorb"));
}

#[tokio::test]
async fn the_keys_that_a_puzzle_offers_are_a_whole_alphabet_or_none() {
    let host = Host::start().await;
    for (secret, keys) in [("사과", None), ("кот", Some(32)), ("año", None)] {
        let made = quiz(&mut host.script().await, &format!("hangman secret={secret}")).await;
        let (joined, _) = join(&mut host.script().await, &made.code).await;
        assert_eq!(joined.has("alphabet").then(|| joined.get("alphabet").chars().count()), keys);
    }
}
