//! Hints and reviews.

use super::*;

fn follow(mut round: Round, style: Style) -> (Round, Vec<Advice>) {
    let mut hints = Vec::new();
    while round.view().outcome().is_none() {
        let advice = hint(round.view(), None, style);
        round.guess(&advice.guess).unwrap();
        hints.push(advice);
    }
    (round, hints)
}

fn reviews(round: &Round, style: Style) -> Vec<Review> {
    (1..).map_while(|number| review(round.view(), number, None, style)).collect()
}

#[test]
fn people_are_advised_words_that_fit_and_a_made_up_guess_is_a_probe() {
    let (_, hints) = follow(round(Game::Word, "fireball", &[]), Style::Words);
    assert!(hints.iter().all(|hint| english().knows(&hint.guess) && !hint.probe), "{hints:?}");
    let (_, hints) = follow(round(Game::Word, "fireball", &[]), Style::Any);
    let made_up: Vec<_> = hints.iter().filter(|hint| !english().knows(&hint.guess)).collect();
    assert!(!made_up.is_empty() && made_up.iter().all(|hint| hint.probe), "{hints:?}");
}

#[test]
fn a_review_agrees_with_the_hints() {
    let secrets = [
        (Game::Word, "cat"),
        (Game::Word, "zqx"),
        (Game::Mastermind, "RBVV"),
        (Game::Hangman, "jazz"),
    ];
    for (game, secret) in secrets {
        for style in [Style::Any, Style::Words] {
            let (round, hints) = follow(round(game, secret, &[]), style);
            let rows = reviews(&round, style);
            assert_eq!(rows.len(), hints.len());
            for (row, hint) in std::iter::zip(rows, hints) {
                assert_eq!(
                    (&row.best, row.before, row.best_is_probe),
                    (&hint.guess, hint.candidates, hint.probe)
                );
                assert_eq!(row.probe, hint.probe && !row.turn.solved);
                assert!(row.probe || row.contradicts.is_none());
            }
        }
    }
}

#[test]
fn the_computers_probes_are_no_mistakes_in_a_review_for_people() {
    let (round, _) = follow(round(Game::Word, "cat", &[]), Style::Any);
    let rows = reviews(&round, Style::Words);
    assert!(rows.iter().any(|row| row.probe && ruled_out(round.view(), row.turn.number).is_some()));
    assert!(rows.iter().all(|row| row.probe || row.contradicts.is_none()), "{rows:?}");
}

#[test]
fn a_careless_guess_is_pointed_out() {
    let round = round(Game::Word, "cat", &["dog", "dig"]);
    let rows = reviews(&round, Style::Words);
    assert_eq!((rows[1].contradicts, rows[1].probe), (Some(1), false));
    assert_eq!(review(round.view(), 0, None, Style::Any), None);
}

#[test]
fn a_hangman_hint_counts_the_candidates_that_hold_its_letter() {
    let advice = advise(round(Game::Hangman, "cat", &[]).view());
    let holding = known(3, |word| word.contains(&advice.guess.as_bytes()[0]));
    assert_eq!(advice.holding, Some(holding));

    let advice = advise(round(Game::Hangman, "cat hat", &[]).view());
    let lacking = known(3, |word| !word.contains(&advice.guess.as_bytes()[0]));
    assert_eq!(advice.holding, Some(known(3, |_| true).pow(2) - lacking.pow(2)));
    assert_eq!(advise(round(Game::Hangman, &"z".repeat(40), &[]).view()).holding, None);
}

#[test]
fn a_made_up_guess_is_preferred_unless_it_is_offensive() {
    let is_probe = |list: &str| {
        let lexicon: Lexicon = list.split(' ').collect();
        advise_in(round(Game::Word, &list[..7], &[]).view(), &lexicon).probe
    };
    assert!(is_probe("shipaaa shipbbb shipccc shipddd shipeee shipfff"));
    assert!(!is_probe("shitaaa shitbbb shitccc shitddd shiteee shitfff"));
}
