use super::*;

async fn row(store: &Store, name: &str, game: Game) -> StatsRow {
    let (_, rows) =
        store.stats(name, Language::ENGLISH, crate::protocol::Day(20_000)).await.unwrap().unwrap();
    rows.into_iter().find(|row| row.game == game).unwrap()
}

#[tokio::test]
async fn solved_rounds_are_spread_by_guesses_or_misses() {
    let store = in_memory();
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    let record = |game, secret, guesses: &[&str]| {
        store.record(played(&bob, &ann, &play(Rules::new(game), secret, guesses)), None);
    };
    for wrong in [0, 2, 2, 19, 40] {
        record(Game::Word, "a", &[vec!["b"; wrong], vec!["a"]].concat());
    }
    record(Game::Word, "a", &["b"]);
    record(Game::Hangman, "cat", &["c", "a", "t"]);
    record(Game::Hangman, "cat", &["z", "dog", "c", "cat"]);

    let shape = async |name, game| {
        let row = row(&store, name, game).await;
        (row.spread, row.mean)
    };
    assert_eq!(shape("ann", Game::Word).await, (vec![(1, 1), (3, 2), (20, 2)], Some(13.6)));
    assert_eq!(shape("ann", Game::Hangman).await, (vec![(0, 1), (2, 1)], Some(3.5)));
    assert_eq!(shape("bob", Game::Word).await, (vec![], None));
}

#[tokio::test]
async fn an_upgrade_counts_the_rounds_that_were_stored() {
    let dir = holding(FORMAT_2_LETTERS);
    let store = Store::open(Some(dir.path())).unwrap();
    for (game, spread, mean) in [
        (Game::Word, vec![(1, 1), (2, 4)], 9.0 / 5.0),
        (Game::Mastermind, vec![(4, 1)], 4.0),
        (Game::Hangman, vec![(0, 1), (1, 3), (2, 2)], 24.0 / 6.0),
    ] {
        let bob = row(&store, "bob", game).await;
        assert_eq!((bob.spread, bob.mean), (spread, Some(mean)), "{game}");
        assert_eq!(row(&store, "ann", game).await.spread, []);
    }
}
