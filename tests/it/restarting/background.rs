//! What is on the disk while a server runs, on a clock that the test moves.

use std::time::Duration;

use rusqlite::Connection;
use tokio::time::sleep;

use super::{Site, pass, token};
use crate::support::{ADMIN_PASSWORD, pair, set};

fn database(site: &Site) -> Connection {
    Connection::open(site.dir.path().join("tableturn.db")).unwrap()
}

fn number(site: &Site, query: &str) -> u32 {
    database(site).query_row(query, [], |row| row.get(0)).unwrap()
}

/// The number of saved matches that hold this text.
fn saved(site: &Site, text: &str) -> u32 {
    number(
        site,
        &format!("SELECT count(*) FROM saved_matches WHERE instr(CAST(state AS TEXT), '{text}')"),
    )
}

#[tokio::test(start_paused = true)]
async fn a_change_is_saved_within_two_seconds_and_a_match_that_ends_is_deleted() {
    let site = Site::open().await;
    let (_setter, mut guesser) = site.host.round("word", "cat").await;
    for guess in ["cot", "cut", "cub"] {
        guesser.ask(guess).await.is("OK guess");
        assert_eq!(saved(&site, guess), 0, "the guess waited for the disk");
        pass(2).await;
        assert_eq!(saved(&site, guess), 1);
    }
    guesser.send("/quit").await;
    pass(2).await;
    assert_eq!(saved(&site, "cat"), 0);
}

#[tokio::test(start_paused = true)]
async fn busy_bots_wait_their_turn_and_do_not_hold_people_up() {
    let site = Site::open().await;
    let (long, mut bots) = ("x".repeat(32), Vec::new());
    for _ in 0..300 {
        bots.push(site.host.round("word", &"y".repeat(32)).await);
    }
    // Together these are several times what may be saved in a second.
    let lines = vec![long.as_str(); 400].join("\n");
    for last in ["a", "b"].map(|letter| letter.repeat(32)) {
        for (setter, guesser) in &mut bots {
            guesser.send(&format!("{lines}\n{last}")).await;
            for peer in [guesser, setter] {
                peer.text_until(&last).await;
            }
        }
        sleep(Duration::from_millis(1100)).await;
    }
    let (_setter, mut person) = site.host.round("word", "cat").await;
    person.ask("cot").await.is("OK guess");
    pass(2).await;
    assert_eq!(saved(&site, "cot"), 1);
    assert!(saved(&site, &"b".repeat(32)) < 300);
    pass(20).await;
    assert_eq!(saved(&site, &"b".repeat(32)), 300);
}

#[tokio::test(start_paused = true)]
async fn saving_goes_on_after_the_database_has_failed() {
    let site = Site::open().await;
    database(&site).execute_batch("ALTER TABLE saved_matches RENAME TO elsewhere").unwrap();
    let _players = site.host.round("word", "cat").await;
    pass(10).await;
    database(&site).execute_batch("ALTER TABLE elsewhere RENAME TO saved_matches").unwrap();
    pass(1).await;
    assert_eq!(saved(&site, "cat"), 1);
}

#[tokio::test(start_paused = true)]
async fn a_stop_that_cannot_save_tells_no_secret_of_a_round_that_will_come_back() {
    let site = Site::open().await;
    let (_setter, guesser) = site.host.round("word", "cat").await;
    pass(2).await;
    database(&site).execute_batch("ALTER TABLE saved_matches RENAME TO elsewhere").unwrap();
    site.host.server.shutdown().await;
    database(&site).execute_batch("ALTER TABLE elsewhere RENAME TO saved_matches").unwrap();
    let (site, _) = Site::at(site.dir).await;
    site.resume(&token(guesser).await).await.2.is("OK resume state=playing");
}

#[tokio::test(start_paused = true)]
async fn a_duels_secret_is_told_only_once_its_round_is_saved_as_over() {
    let site = Site::open().await;
    let (mut ann, mut bob) = (site.host.registered("ann").await, site.host.registered("bob").await);
    pair(&mut ann, &mut bob, "mastermind rated").await;
    set(&mut ann, &mut bob, "ROYG").await;
    pass(2).await;
    bob.send("ROYG").await;
    bob.skip_to("EVENT over next=second-round").await;
    assert_eq!(saved(&site, r#""is_second_round":true"#), 1);
}

#[tokio::test(start_paused = true)]
async fn what_was_played_is_stored_even_if_the_server_stays_down_for_over_a_day() {
    let site = Site::open().await;
    let (mut ann, mut bob) = (site.host.registered("ann").await, site.host.registered("bob").await);
    pair(&mut ann, &mut bob, "mastermind rated").await;
    set(&mut ann, &mut bob, "ROYG").await;
    bob.send("ROYG").await;
    bob.skip_to("EVENT over").await;
    let (mut host, mut pupil) = (site.host.script().await, site.host.script().await);
    host.ask("/host word room=class").await.is("OK host");
    pupil.ask("/join class").await.is("OK join");
    for secret in ["cat", "dog", "owl"] {
        host.send(secret).await;
        pupil.skip_to("EVENT start").await;
        pupil.send(secret).await;
        pupil.skip_to("EVENT over").await;
    }
    site.host.server.shutdown().await;
    // An earlier release stored no results before the party's end.
    let age = "UPDATE saved_matches SET saved = saved - 25 * 3600;
        DELETE FROM party_players; DELETE FROM parties";
    database(&site).execute_batch(age).unwrap();

    let (site, _) = Site::at(site.dir).await;
    pass(2).await;
    assert_eq!(number(&site, "SELECT rounds FROM parties"), 3);
    assert_eq!(number(&site, "SELECT count(*) FROM games WHERE result = 'solved'"), 1);
    assert_eq!(number(&site, "SELECT count(*) FROM saved_matches"), 0);
    site.resume(host.skip_to("BYE shutdown").await.get("resume")).await.2.is("ERR not-found");
}

#[tokio::test(start_paused = true)]
async fn a_party_has_one_set_of_results_through_a_restart() {
    let site = Site::open().await;
    let mut host = site.host.script().await;
    host.ask("/host word role=guesser").await.is("OK host");
    host.send("/start\n/skip").await;
    host.skip_to("EVENT over").await;
    let site = site.restart().await;
    let (mut host, ..) = site.resume(host.skip_to("BYE shutdown").await.get("resume")).await;
    host.send("/start\n/skip\n/end").await;
    host.skip_to("EVENT ended").await;
    assert_eq!(number(&site, "SELECT sum(rounds) FROM parties"), 2);
    assert_eq!(number(&site, "SELECT count(*) FROM saved_matches"), 0);
}

#[tokio::test(start_paused = true)]
async fn a_saved_seat_is_lost_to_a_reset_or_a_ban_that_came_while_it_was_on_no_server() {
    for order in ["/reset ann", "/ban ann"] {
        let site = Site::open().await;
        let mut ann = site.host.registered("ann").await;
        ann.ask("/play word vs=computer").await.is("OK play");
        site.host.server.shutdown().await;
        let hide = "CREATE TABLE hidden AS SELECT * FROM saved_matches; DELETE FROM saved_matches";
        database(&site).execute_batch(hide).unwrap();

        let (site, _) = Site::at(site.dir).await;
        let mut admin = site.host.script().await;
        admin.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
        assert!(admin.ask(order).await.to_string().starts_with("OK"));
        site.host.server.shutdown().await;
        database(&site).execute_batch("INSERT INTO saved_matches SELECT * FROM hidden").unwrap();

        let (site, restored) = Site::at(site.dir).await;
        assert_eq!(restored, 1);
        site.resume(&token(ann).await).await.2.is("ERR not-found");
    }
}

#[tokio::test(start_paused = true)]
async fn an_accounts_daily_secret_is_told_only_once_its_try_is_stored() {
    let site = Site::open().await;
    let mut ann = site.host.registered("ann").await;
    ann.ask("/daily tiles").await.is("OK daily");
    ann.send("about\nblack\nchair\ndream\neagle\nfruit").await;
    ann.skip_to("EVENT over").await;
    assert_eq!(number(&site, "SELECT count(share) FROM daily_tries"), 1);
}

#[tokio::test(start_paused = true)]
async fn a_partys_secret_is_told_only_once_its_round_is_stored() {
    let site = Site::open().await;
    let mut host = site.host.script().await;
    host.ask("/host word role=guesser rounds=2 pause=3").await.is("OK host");
    host.send("/start").await;
    for round in 1..=2 {
        host.skip_to("EVENT start").await;
        host.send("/skip").await;
        host.skip_to("EVENT over").await;
        assert_eq!(number(&site, "SELECT sum(rounds) FROM parties"), round);
    }
}

#[tokio::test(start_paused = true)]
async fn a_match_is_not_saved_beyond_a_round_that_waits_to_be_stored() {
    for options in ["", "rated"] {
        let site = Site::open().await;
        let (mut ann, mut bob) =
            (site.host.registered("ann").await, site.host.registered("bob").await);
        pair(&mut ann, &mut bob, &format!("mastermind {options}")).await;
        set(&mut ann, &mut bob, "ROYG").await;
        bob.ask("RRRR").await.is("OK guess");
        pass(2).await;
        // The lock is gone when the match's own save comes, and the round is yet to try again.
        let other_program = database(&site);
        other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
        bob.send("/leave").await;
        bob.skip_to("EVENT over").await;
        pass(1).await;
        other_program.execute_batch("COMMIT").unwrap();
        while saved(&site, "GaveUp") == 0 {
            sleep(Duration::from_millis(10)).await;
        }
        assert_eq!(number(&site, "SELECT count(*) FROM games"), 1);
    }
}

#[tokio::test(start_paused = true)]
async fn a_reset_at_another_server_is_carried_out_if_its_notice_may_have_been_lost() {
    let site = Site::open().await;
    let mut ann = site.host.registered("ann").await;
    let reset =
        "INSERT INTO account_changes (account, name, deleted, announced) VALUES (1, 'ann', 0, 1)";
    database(&site).execute_batch(reset).unwrap();
    pass(3).await;
    ann.expect_nothing().await;
    database(&site).execute_batch("ALTER TABLE account_changes RENAME TO away").unwrap();
    pass(3).await;
    database(&site)
        .execute_batch(&format!("ALTER TABLE away RENAME TO account_changes; {reset}"))
        .unwrap();
    ann.expect("EVENT signed-out reason=reset").await;
}
