use super::*;

async fn duel(
    store: &Store,
    game: Game,
    winner: &Participant,
    loser: &Participant,
) -> Option<[Rated; 2]> {
    let rounds = vec![fireball(loser, winner)];
    store.record_duel(game, rounds, ids(winner, loser), Some(0), None).await.unwrap()
}

/// Gives a new account a word rating, whose last duel was so many days ago.
async fn rated(
    store: &Store,
    name: &str,
    rating: u32,
    deviation: u32,
    idle_days: i32,
) -> Participant {
    let player = member(store, name).await;
    let account = player.account;
    let insert =
        "INSERT INTO ratings VALUES (?, 'word', 0, 0, 50, ?, ?, 0.06, unixepoch() - ? * 86400, 0)";
    let add = move |db: &Db| db.execute(insert, params![account, rating, deviation, idle_days]);
    store.writer.run(add).await.unwrap();
    player
}

async fn ranking(store: &Store) -> Vec<String> {
    let marked = |row: TopRow| row.name + if row.provisional { "?" } else { "" };
    store.top(Game::Word).await.unwrap().into_iter().map(marked).collect()
}

#[tokio::test]
async fn one_win_ranks_below_a_lower_rating_that_is_sure() {
    let store = in_memory();
    rated(&store, "veteran", 1550, 65, 0).await;
    duel(&store, Game::Word, &member(&store, "lucky").await, &member(&store, "other").await).await;
    assert_eq!(ranking(&store).await, ["veteran", "lucky?", "other?"]);
    assert_eq!(store.top(Game::Word).await.unwrap()[1].rating, 1662);
}

#[tokio::test]
async fn the_idle_sink_and_make_room_for_those_below_them() {
    let store = in_memory();
    for number in 0..25 {
        rated(&store, &format!("idle{number}"), 1800 - number, 60, 365).await;
    }
    rated(&store, "active", 1600, 60, 0).await;
    rated(&store, "clock-set-back", 1590, 60, -3).await;
    rated(&store, "weak", 1200, 60, 0).await;
    let top = ranking(&store).await;
    assert_eq!(top[..3], ["active", "clock-set-back", "idle0?"]);
    assert_eq!(top[19..], ["idle17?"]);
}

#[tokio::test]
async fn a_rating_moves_further_after_idle_time_and_is_then_fresh() {
    let store = in_memory();
    let (back, regular) =
        (rated(&store, "back", 1500, 60, 100).await, rated(&store, "regular", 1500, 60, 0).await);
    let [won, lost] = duel(&store, Game::Word, &back, &regular).await.unwrap();
    assert!(won.change > -3 * lost.change && lost.change < 0, "{won:?} {lost:?}");
    assert!(number(&store, "SELECT max(unixepoch() - last_duel) FROM ratings").await < 86400);
}

#[tokio::test]
async fn the_same_two_change_their_ratings_ten_times_a_day() {
    let store = in_memory();
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    for _ in 0..5 {
        assert!(duel(&store, Game::Word, &ann, &bob).await.is_some());
        assert!(duel(&store, Game::Hangman, &bob, &ann).await.is_some());
    }
    let (_, _, duels, rating) = standing(&store, "ann", Game::Word).await;
    assert_eq!(duel(&store, Game::Word, &ann, &bob).await, None);
    assert_eq!(standing(&store, "ann", Game::Word).await, (11, 6, duels, rating));
    assert!(page(&store, "ann", 1).await.iter().map(|game| game.rated).take(2).eq([false, true]));
    assert!(duel(&store, Game::Word, &ann, &member(&store, "cy").await).await.is_some());

    let age = "UPDATE recent_duels SET ended = ended - 86000";
    execute(&store, age).await;
    assert_eq!(duel(&store, Game::Word, &bob, &ann).await, None);
    execute(&store, "UPDATE recent_duels SET ended = ended - 400").await;
    for _ in 0..9 {
        assert!(duel(&store, Game::Word, &ann, &bob).await.is_some());
    }
    assert!(duel(&store, Game::Word, &bob, &ann).await.is_some());
    assert_eq!(duel(&store, Game::Word, &bob, &ann).await, None);
}
