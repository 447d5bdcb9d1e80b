//! What every game must have, a new one included: none is named here.

use rand::SeedableRng;
use rand::rngs::StdRng;
use tableturn::client::{Client, Kind};
use tableturn::game::{Game, Round, Rules};
use tableturn::solver;

use crate::support::{Host, Peer, pair, set};

const LENGTH: u8 = 4;

fn rules(game: Game) -> Rules {
    let mut rules = Rules::new(game);
    rules.length = Some(LENGTH);
    rules
}

/// Secrets that the rules allow, the same on every run.
fn secrets(game: Game) -> impl Iterator<Item = String> {
    let mut rng = StdRng::seed_from_u64(4000);
    std::iter::from_fn(move || rules(game).draw(None, &mut rng))
}

/// A secret, and a wrong guess at it.
fn secret_and_miss(game: Game) -> (String, String) {
    let mut secrets = secrets(game);
    let secret = secrets.next().unwrap();
    let miss = secrets.find(|other| *other != secret).unwrap();
    (secret, miss)
}

async fn guess_all(guesser: &mut Peer, guesses: &[&str]) {
    for guess in guesses {
        guesser.ask(guess).await.is("OK guess");
    }
}

#[tokio::test]
async fn a_bot_that_asks_the_solver_plays_as_the_server_hints_and_reviews() {
    let host = Host::start().await;
    for game in Game::ALL {
        let mut bot = Client::connect(host.address()).await.unwrap();
        bot.request(&format!("/play {game} vs=computer length={LENGTH}")).await.unwrap();
        let rules = bot.event("paired").await.unwrap().rules().unwrap();
        let start = bot.event("start").await.unwrap();
        let mut view = start.view(rules).unwrap();
        assert!(start.add_to(&mut view).is_err());
        while view.outcome().is_none() {
            let guess = solver::advise(&view).guess;
            assert_eq!(bot.request("/hint").await.unwrap().get("guess"), Some(&*guess), "{game}");
            bot.request(&guess).await.unwrap().line.add_to(&mut view).unwrap();
        }
        assert!(bot.next_line().await.unwrap().is(Kind::Event, "over"));
        let review = bot.request("/review").await.unwrap().rows;
        assert_eq!(review.len(), view.guesses() as usize);
        assert!(review.iter().all(|row| row.get("best") == row.get("guess")), "{review:?}");
    }
}

#[tokio::test]
async fn a_watcher_of_a_room_is_told_each_guess_and_the_end() {
    let host = Host::in_memory(|_| ());
    for &game in Game::ALL {
        let (secret, miss) = secret_and_miss(game);
        let (_setter, mut guesser) = host.round(&format!("{game} room={game}"), &secret).await;
        guess_all(&mut guesser, &[&miss]).await;
        let mut watcher = host.script().await;
        let (rows, reply) = watcher.list(&format!("/watch room={game}")).await;
        rows[0].is(&format!("ROW history n=1 guess={miss} solved=no"));
        assert!(!reply.is(&format!("OK watch game={game} length={LENGTH}")).has("secret"));
        guess_all(&mut guesser, &[&secret]).await;
        watcher.expect("EVENT guess n=2 solved=yes").await;
        watcher.expect(&format!("EVENT over result=solved secret={secret}")).await;
    }
}

#[tokio::test]
async fn a_duel_is_rated_stored_and_replayed() {
    let host = Host::start().await;
    let (mut ann, mut bob) = (host.script().await, host.script().await);
    ann.ask("/register ann correct horse").await.is("OK register");
    bob.ask("/register bob correct horse").await.is("OK register");
    for &game in Game::ALL {
        let (secret, miss) = secret_and_miss(game);
        pair(&mut ann, &mut bob, &format!("{game} rated length={LENGTH}")).await;
        set(&mut ann, &mut bob, &secret).await;
        guess_all(&mut bob, &[&secret]).await;
        for peer in [&mut ann, &mut bob] {
            peer.skip_to("EVENT paired round=2").await;
        }
        set(&mut bob, &mut ann, &secret).await;
        guess_all(&mut ann, &[&miss, &secret]).await;
        for peer in [&mut ann, &mut bob] {
            peer.skip_to("EVENT rated winner=bob").await;
        }
        let (played, _) = ann.list("/history").await;

        ann.ask("/leave").await.is("OK leave");
        bob.skip_to("EVENT left").await;
        ann.list(&format!("/top {game}")).await.0[0].is("ROW top name=bob duels=1");
        let (games, _) = ann.list("/games").await;
        let id = games[0].is(&format!("ROW games game={game} guesses=2 rated=yes")).get("id");
        let (stored, _) = ann.list(&format!("/replay {id}")).await;
        assert!(stored.iter().map(ToString::to_string).eq(played.iter().map(ToString::to_string)));
    }
}

/// All that a guesser is sent until they have made one guess, without the seat's token.
async fn told_to_guesser(game: Game, mode: &str, secret: &str, guess: &str) -> String {
    let host = Host::in_memory(|_| ());
    let (mut setter, mut guesser) = (host.script().await, host.script().await);
    let token = pair(&mut setter, &mut guesser, game.name()).await.1.get("resume").to_owned();
    setter.ask(secret).await.is("OK secret");
    guesser.send(&format!("/mode {mode}\n{guess}\n/history\n/hint\n/quit")).await;
    guesser.text_to_end().await.replace(&token, "")
}

#[tokio::test]
async fn secrets_with_the_same_feedback_look_the_same_to_the_guesser() {
    for &game in Game::ALL {
        let (_, miss) = secret_and_miss(game);
        let view_of = |secret: &str| {
            let mut round = Round::new(rules(game), secret).unwrap();
            round.guess(&miss).unwrap();
            round.view().clone()
        };
        let drawn: Vec<_> = secrets(game).take(100).map(|s| (view_of(&s), s)).collect();
        let mut pairs = drawn.iter().flat_map(|a| drawn.iter().map(move |b| (a, b)));
        let ((_, secret), (_, twin)) = pairs.find(|(a, b)| a.0 == b.0 && a.1 != b.1).unwrap();
        for mode in ["script", "color"] {
            let told = told_to_guesser(game, mode, secret, &miss).await;
            assert_eq!(told, told_to_guesser(game, mode, twin, &miss).await);
        }
    }
}

#[tokio::test]
async fn the_computer_finds_a_drawn_secret() {
    let host = Host::start().await;
    for &game in Game::ALL {
        let (secret, _) = secret_and_miss(game);
        let mut setter = host.script().await;
        setter.send(&format!("/play {game} vs=computer role=setter\n{secret}")).await;
        setter.skip_to("EVENT over").await.is(&format!("EVENT over result=solved secret={secret}"));
        setter.send("/again\n/random").await;
        let drawn = setter.skip_to("OK random").await;
        assert!(
            Round::new(Rules::new(game), drawn.get("secret")).is_ok_and(|round| round.is_fair())
        );
    }
}
