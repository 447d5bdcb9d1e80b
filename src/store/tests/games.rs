use futures_util::FutureExt;

use super::*;
use crate::game::Accents;
use crate::store::games::transcript::MAX_KEPT_GUESSES;

#[tokio::test]
async fn a_round_is_replayed_as_it_was_played() {
    let store = in_memory();
    let ann = member(&store, "Ann").await;
    let strict = Rules { accents: Accents::Strict, lenient: true, ..Rules::new(Game::Hangman) };
    let short = Rules { length: Some(4), guesses: Some(2), ..Rules::new(Game::Mastermind) };
    for (round, result) in [
        (play(strict, "It’s Café", &["e", "É", "it's cafe", "IT'S CAFÉ"]), "solved"),
        (play(short, "govg", &["v v o g", "rrrr"]), "lost"),
        (play(Rules::new(Game::Word), "ΟΔΟΣ", &["ΆΆΆΣ"]), "abandoned"),
        (play(Rules::new(Game::Word), "İzmir", &["İİİİİ"]), "abandoned"),
        (play(Rules::new(Game::Word), "unguessed", &[]), "abandoned"),
    ] {
        store.record(played(&guest("visitor"), &ann, &round), None);
        let listed = page(&store, "ANN", 1).await.remove(0);
        let expected = GameRow {
            id: listed.id,
            date: listed.date.clone(),
            game: round.view().rules().game,
            result: result.into(),
            guesses: round.view().guesses(),
            setter: "visitor".into(),
            guesser: "Ann".into(),
            rated: false,
        };
        assert_eq!(listed, expected);
        let (secret, turns) = (round.secret().into(), round.view().turns().cloned().collect());
        assert_eq!(replay(&store, listed.id).await, Some(Replay { row: listed, secret, turns }));
    }
    assert_eq!(replay(&store, -1).await, None);
}

#[tokio::test]
async fn of_a_very_long_round_the_start_is_kept() {
    let store = in_memory();
    let ann = member(&store, "ann").await;
    let round = play(Rules::new(Game::Word), "a", &["b"; MAX_KEPT_GUESSES + 1]);
    store.record(played(&guest("visitor"), &ann, &round), None);
    let Replay { row, turns, .. } = replay(&store, 1).await.unwrap();
    assert_eq!((row.guesses, turns.len()), (10_001, 10_000));
}

#[tokio::test]
async fn games_come_in_pages_newest_first() {
    let store = in_memory();
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    for _ in 0..21 {
        store.record(fireball(&ann, &bob), None);
        store.record(fireball(&bob, &guest("visitor")), None);
    }
    let ids = async |number| page(&store, "ann", number).await.into_iter().map(|game| game.id);
    assert!(ids(1).await.eq((3..=41).rev().step_by(2)));
    assert!(ids(2).await.eq([1]));
    assert_eq!((ids(3).await.count(), ids(u32::MAX).await.count()), (0, 0));
    assert_eq!(store.games("visitor", 1, None).await.unwrap(), None);
    assert_eq!(
        store.stats("visitor", Language::ENGLISH, crate::protocol::Day(20_000)).await.unwrap(),
        None
    );
    assert_eq!(standing(&store, "ann", Game::Word).await, (21, 0, 0, 1500));
    assert_eq!(standing(&store, "bob", Game::Word).await, (42, 21, 0, 1500));
    assert_eq!(standing(&store, "bob", Game::Hangman).await, (0, 0, 0, 1500));
}

#[tokio::test]
async fn others_page_through_the_rounds_that_are_not_private() {
    let store = in_memory();
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    for id in 1..=45 {
        store.record(Played { private: id % 2 == 1, ..fireball(&guest("visitor"), &ann) }, None);
    }
    let ids = async |number, viewer| {
        store.games("ann", number, viewer).await.unwrap().unwrap().into_iter().map(|game| game.id)
    };
    assert!(ids(2, ann.account).await.eq((6..=25).rev()));
    assert!(store.replay(45, ann.account).await.unwrap().is_some());
    for stranger in [None, bob.account] {
        assert!(ids(1, stranger).await.eq((6..=44).rev().step_by(2)));
        assert!(ids(2, stranger).await.eq([4, 2]));
        assert!(store.replay(44, stranger).await.unwrap().is_some());
        assert_eq!(store.replay(45, stranger).await.unwrap(), None);
    }
}

#[tokio::test]
async fn a_round_against_oneself_counts_once_and_is_never_rated() {
    let store = in_memory();
    let ann = member(&store, "ann").await;
    store.record(fireball(&ann, &ann), None);
    assert!(store.record_duel(Game::Word, vec![], ids(&ann, &ann), Some(0), None).await.is_err());
    assert_eq!(page(&store, "ann", 1).await.len(), 1);
    assert_eq!(standing(&store, "ann", Game::Word).await, (1, 1, 0, 1500));
}

#[tokio::test]
async fn duels_move_the_ratings_of_their_game() {
    let store = in_memory();
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    let duel = async |game, rounds, winner| {
        let rated: [Rated; 2] =
            store.record_duel(game, rounds, ids(&ann, &bob), winner, None).await.unwrap().unwrap();
        rated.map(|rated| (rated.rating, rated.change))
    };
    let rounds = vec![fireball(&ann, &bob), fireball(&bob, &ann)];
    assert_eq!(duel(Game::Word, rounds, Some(1)).await, [(1338, -162), (1662, 162)]);
    assert_eq!(duel(Game::Hangman, vec![], None).await, [(1500, 0); 2]);
    let [(rating, gain), (_, loss)] = duel(Game::Word, vec![], None).await;
    assert!(gain > 0 && loss == -gain && rating == 1338 + gain);

    assert_eq!(standing(&store, "ann", Game::Word).await, (2, 1, 2, rating));
    assert!(page(&store, "ann", 1).await.iter().map(|game| game.rated).eq([true, true]));
    let row =
        |name: &str, rating| TopRow { name: name.into(), rating, duels: 2, provisional: true };
    assert_eq!(store.top(Game::Word).await.unwrap(), [row("bob", 1662 + loss), row("ann", rating)]);
    assert_eq!(store.top(Game::Mastermind).await.unwrap(), []);
}

#[tokio::test]
async fn the_top_is_the_best_twenty_who_have_duelled() {
    let store = in_memory();
    let (ann, casual) = (member(&store, "ann").await, member(&store, "casual").await);
    store.record(fireball(&ann, &casual), None);
    assert_eq!(store.top(Game::Word).await.unwrap(), []);
    for number in 0..25 {
        let other = member(&store, &format!("player{number}")).await;
        store.record_duel(Game::Word, vec![], ids(&ann, &other), Some(0), None).await.unwrap();
    }
    let top = store.top(Game::Word).await.unwrap();
    assert_eq!((top.len(), &*top[0].name), (20, "ann"));
    let sure = "SELECT name FROM ratings JOIN accounts ON id = account
        WHERE duels > 0 ORDER BY rating - 2 * deviation DESC LIMIT 20";
    let sure = store.read(move |db| db.all(sure, &[]));
    let sure: Vec<String> = sure.await.unwrap();
    assert!(top.iter().map(|row| &row.name).eq(&sure));
}

#[tokio::test]
async fn a_duel_is_written_even_if_no_one_waits_for_it() {
    let store = in_memory();
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    let hold = occupy(&store.writer).await;
    let duel = store.record_duel(Game::Word, vec![], ids(&ann, &bob), Some(0), None);
    assert!(duel.now_or_never().is_none());
    drop(hold);
    assert_eq!(standing(&store, "ann", Game::Word).await, (0, 0, 1, 1662));
}

#[tokio::test]
async fn rounds_and_duels_are_written_in_the_order_given() {
    let store = in_memory();
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    let (round, hold) = (fireball(&ann, &bob), occupy(&store.writer).await);
    (0..300).for_each(|_| store.record(round.clone(), None));
    store.record_duel(Game::Word, vec![round.clone()], ids(&ann, &bob), None, None).now_or_never();
    store.record(round, None);
    drop(hold);
    let newest = page(&store, "ann", 1).await.into_iter().map(|game| (game.id, game.rated));
    assert!(newest.take(3).eq([(302, false), (301, true), (300, false)]));
}

#[tokio::test]
async fn a_duel_that_fails_at_the_second_rating_leaves_nothing() {
    let store = in_memory();
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    refuse(&store, "ratings", "account = 2 AND duels > 0").await;
    let rounds = vec![fireball(&ann, &bob)];
    assert!(store.record_duel(Game::Word, rounds, ids(&ann, &bob), Some(0), None).await.is_err());
    assert_eq!(standing(&store, "ann", Game::Word).await, (0, 0, 0, 1500));
    assert_eq!(number(&store, "SELECT count(*) FROM games").await, 0);
}

#[tokio::test(start_paused = true)]
async fn a_paused_clock_stands_still_for_the_store() {
    let store = in_memory();
    let register = store.register("ann", "password");
    let in_time = tokio::time::timeout(std::time::Duration::from_millis(1), register).await;
    assert!(in_time.unwrap().unwrap().is_some());
}
