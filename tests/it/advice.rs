//! What `/hint` and `/review` say to scripts and to people.

use tableturn::lexicon::Dictionary;

use crate::support::Host;

#[tokio::test]
async fn a_script_is_told_which_hints_are_probes_and_the_review_agrees() {
    let host = Host::start().await;
    let (_setter, mut guesser) = host.round("word", "cat").await;
    let mut hints = Vec::new();
    loop {
        hints.push(guesser.ask("/hint").await);
        if guesser.ask(hints[hints.len() - 1].get("guess")).await.matches("OK guess solved=yes") {
            break;
        }
    }
    assert!(hints.iter().any(|hint| hint.matches("OK hint probe=yes")));
    guesser.skip_to("EVENT over").await;
    let (rows, _) = guesser.list("/review").await;
    assert_eq!(rows.len(), hints.len());
    for (row, hint) in rows.iter().zip(&hints) {
        assert_eq!(row.get("best"), hint.get("guess"));
        assert!(row.has("probe") || !row.has("contradicts"), "{row}");
        assert_eq!([row.has("probe"), row.has("bestprobe")], [hint.has("probe"); 2]);
    }
}

#[tokio::test]
async fn a_script_is_told_what_a_probe_contradicts_as_released() {
    let mut script = Host::start().await.script().await;
    script.send("/play mastermind vs=computer role=setter\nRRGB").await;
    script.skip_to("EVENT over").await;
    script.list("/review").await.0[1].is("ROW review n=2 contradicts=1 probe=yes");
}

#[tokio::test]
async fn a_hangman_hint_says_how_many_candidates_hold_its_letter() {
    let host = Host::start().await;
    let (_setter, mut guesser) = host.round("hangman", "cat").await;
    let hint = guesser.ask("/hint").await;
    let [holding, candidates] = ["holding", "candidates"].map(|key| hint.get(key).parse().unwrap());
    assert!((1_u32..candidates).contains(&holding));
}

#[tokio::test]
async fn a_person_is_advised_a_real_word() {
    let host = Host::start().await;
    let mut person = host.connect().await;
    person.send("/play word vs=computer length=8\n/hint").await;
    let text = person.text_until("candidates left").await;
    let word = text.rsplit("Try ").next().unwrap().split([' ', ',']).next().unwrap();
    assert!(Dictionary::of(Default::default()).knows(word), "{text}");
}
