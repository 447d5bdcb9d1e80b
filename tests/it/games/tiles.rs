use insta::assert_snapshot;

use crate::people::Scene;
use crate::support::{Host, pair, set};

#[tokio::test]
async fn guesses_are_marked_and_the_sixth_loses() {
    let host = Host::in_memory(|_| ());
    let (mut setter, mut guesser) = (host.script().await, host.script().await);
    let (_, paired) = pair(&mut setter, &mut guesser, "tiles").await;
    paired.is("EVENT paired game=tiles guesses=6");
    for (secret, code) in [("cat", "too-short"), ("fireballs", "too-long"), ("zqxjv", "not-found")]
    {
        setter.ask(secret).await.is(&format!("ERR {code}"));
    }
    set(&mut setter, &mut guesser, "erase").await;
    guesser.ask("aeiou").await.is("ERR not-found");
    for n in 1..=6 {
        let keys = format!("guess n={n} guess=speed marks=10110 exact=0 misplaced=3 solved=no");
        guesser.ask("Speed").await.is(&format!("OK {keys}"));
        setter.expect(&format!("EVENT {keys}")).await;
    }
    guesser.expect("EVENT over result=lost guesses=6 secret=erase").await;
}

#[tokio::test]
async fn the_options_change_the_guesses_the_dictionary_and_what_must_be_used() {
    let host = Host::in_memory(|_| ());
    let (mut setter, mut guesser) = (host.script().await, host.script().await);
    let (paired, _) = pair(&mut setter, &mut guesser, "tiles hard any guesses=7").await;
    paired.is("EVENT paired hard=yes any=yes guesses=7");
    set(&mut setter, &mut guesser, "привет").await;
    guesser.ask("пирожк").await.is("OK guess marks=211000");
    for (guess, named) in [("ирожкп", "letter 1 must be п"), ("пиожкк", "must have р")]
    {
        assert!(guesser.ask(guess).await.is("ERR hard-mode").get("message").contains(named));
    }
    for n in 2..=7 {
        guesser.ask("приток").await.is(&format!("OK guess n={n} marks=222100"));
    }
    guesser.expect("EVENT over result=lost").await;
}

#[tokio::test]
async fn options_hold_only_where_they_mean_something() {
    let mut peer = Host::in_memory(|_| ()).script().await;
    for terms in ["tiles length=3", "tiles length=9", "tiles lenient", "word hard", "hangman any"] {
        peer.ask(&format!("/play {terms}")).await.is("ERR bad-argument");
    }
    peer.ask("/play word hard=no").await.is("OK play game=word");
}

#[tokio::test]
async fn the_servers_limit_on_guesses_holds_below_six() {
    let host = Host::in_memory(|config| config.max_guesses = 1);
    let (_setter, mut guesser) = host.round("tiles", "crane").await;
    guesser.ask("speed").await.is("OK guess");
    guesser.expect("EVENT over result=lost guesses=1").await;
}

#[tokio::test(start_paused = true)]
async fn people_read_the_rows_and_the_alphabet_without_colour() {
    let script = [
        "A Wordle",
        "B tiles",
        "A zqxjv",
        "A those",
        "B speed",
        "C /watch 1",
        "B hoose?",
        "B geese",
        "B /history",
        "B those",
    ];
    assert_snapshot!(Scene::new().play(&script).await);
}

#[tokio::test(start_paused = true)]
async fn hard_mode_in_colour() {
    let script = [
        "A /play tiles hard",
        "B /mode color",
        "B /play tiles hard",
        "A erase",
        "B rinse",
        "B speed",
    ];
    assert_snapshot!(Scene::new().play(&script).await);
}

#[tokio::test]
async fn its_other_name_leads_to_it() {
    let mut peer = Host::in_memory(|_| ()).script().await;
    assert!(
        peer.ask("/wordle")
            .await
            .is("ERR unknown-command")
            .get("message")
            .ends_with("/play tiles?")
    );
    peer.list("/help wordle").await.0[0].is("ROW help game=tiles");
    peer.ask("/play wordle").await.is("OK play game=tiles");
}
