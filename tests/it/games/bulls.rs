use insta::assert_snapshot;

use crate::people::Scene;
use crate::support::{Host, set};

#[tokio::test]
async fn bulls_and_cows_are_counted_and_refusals_are_free() {
    let host = Host::in_memory(|_| ());
    let (mut setter, mut guesser) = host.pair("bulls").await;
    setter.ask("4274").await.is("ERR repeat");
    set(&mut setter, &mut guesser, "4 2,7 1").await;
    for (guess, code, message) in [
        ("1123", "repeat", "Use each digit only once."),
        ("12a4", "bad-letters", "Use only the digits 0 to 9."),
        ("123", "too-short", "That is too short: it must be exactly 4 digits."),
        ("12345", "too-long", "That is too long: it must be exactly 4 digits."),
    ] {
        guesser.ask(guess).await.is(&format!("ERR {code} message=\"{message}\""));
    }
    guesser.ask("1, 2, 3, 4").await.is("OK guess n=1 guess=1234 exact=1 misplaced=2 solved=no");
    guesser.ask("1234").await.is("OK guess n=2");
    guesser.ask("4271").await.is("OK guess n=3 exact=4 misplaced=0 solved=yes");
}

#[tokio::test]
async fn the_computer_sets_four_digits_unless_asked_for_one_to_ten() {
    let host = Host::in_memory(|_| ());
    for (option, length) in [("", 4), ("length=1", 1), ("length=10", 10)] {
        let mut guesser = host.script().await;
        guesser.ask(&format!("/play bulls vs=computer {option}")).await.is("OK play");
        guesser.expect("EVENT paired").await;
        guesser.expect(&format!("EVENT start game=bulls length={length}")).await;
    }
    for option in ["length=11", "accents=strict", "hard"] {
        host.script().await.ask(&format!("/play bulls {option}")).await.is("ERR bad-argument");
    }
}

#[tokio::test(start_paused = true)]
async fn people_play_a_number_that_starts_with_zero() {
    let script = ["A bulls", "B 5", "B 1", "A 0271", "B 1123", "B 1234", "B 0271"];
    assert_snapshot!(Scene::new().play(&script).await);
}
