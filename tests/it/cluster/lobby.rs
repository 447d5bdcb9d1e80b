//! To a player, the nodes are one server.

use futures_util::future::join_all;

use super::{Cluster, play_across, round};
use crate::support::postgres::sql;
use crate::support::{ADMIN_PASSWORD, Process, set};
use crate::web::figure_at;

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn names_lists_and_a_watched_match_span_the_nodes() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut ann, mut bob) = (a.named("ann").await, b.named("bob").await);
    bob.ask("/name ANN").await.is("ERR taken");
    bob.ask("/register ann x").await.is("ERR taken");
    bob.ask_until("/status", "OK status connections=2 nodes=2").await;

    ann.ask("/play hangman role=setter").await.is("OK play");
    bob.ask("/play hangman").await.is("OK play");
    let table = ann.expect("EVENT paired opponent=bob").await.get("table").to_owned();
    bob.expect(&format!("EVENT paired opponent=ann table={table}")).await;
    set(&mut ann, &mut bob, "cat").await;
    bob.ask("a").await.is("OK guess mask=_a_");
    ann.expect("EVENT guess n=1").await;

    let late = cluster.node(&[]).await;
    let mut cy = late.named("cy").await;
    cy.ask_until("/status", "OK status connections=3 waiting=0 tables=1 nodes=3").await;
    let (rows, _) = cy.list("/who").await;
    assert_eq!(rows.iter().map(|row| row.get("name")).collect::<Vec<_>>(), ["ann", "bob", "cy"]);
    cy.list("/tables").await.0[0].is(&format!("ROW tables table={table} setter=ann guesser=bob"));
    cy.ask("/mute ann").await.is("OK mute");
    cy.list("/watch bob").await.1.is("OK watch mask=_a_");
    ann.ask("/say unheard").await.is("OK say");
    bob.expect("EVENT say from=ann").await;
    bob.ask("/say heard").await.is("OK say");
    cy.expect("EVENT say from=bob").await;

    bob.send("cat\n/name robert\n/quit").await;
    bob.skip_to("BYE quit").await;
    cy.skip_to("EVENT renamed from=bob name=robert").await;
    cy.expect("EVENT closed").await;
    for name in ["bob", "robert"] {
        cy.ask_until(&format!("/name {name}"), "OK name").await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_who_ask_at_the_same_instant_are_paired_exactly_once() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let race = async |options: String| {
        let mut both = [a.script().await, b.script().await];
        let ask = async |peer: &mut crate::support::Peer| {
            peer.ask(&format!("/play {options}")).await.is("OK play");
            let paired = peer.expect("EVENT paired").await;
            peer.expect_nothing().await;
            (paired.get("table").to_owned(), paired.get("role").to_owned())
        };
        let seats = join_all(both.iter_mut().map(ask)).await;
        assert!(seats[0].0 == seats[1].0 && seats[0].1 != seats[1].1, "{seats:?}");
        both
    };
    let options = (1..=30).flat_map(|n| [format!("room=r{n}"), format!("guesses={n}")]);
    let _seated = join_all(options.map(race)).await;
    a.script().await.ask_until("/status", "OK status waiting=0 tables=60").await;
    let names = join_all([&a, &b].map(async |node| {
        let mut peer = node.script().await;
        (peer.ask("/name zoe").await.matches("OK name"), peer)
    }));
    assert_eq!(names.await.iter().filter(|(has_it, _)| *has_it).count(), 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn lines_sent_at_once_are_answered_in_order_from_node_to_node() {
    let cluster = Cluster::new();
    let ((a, b), c) = (cluster.two(&[]).await, cluster.node(&[]).await);
    let mut tables = Vec::new();
    for (node, room) in [(&b, "b"), (&c, "c")] {
        let (mut setter, mut guesser) = (node.script().await, node.script().await);
        crate::support::pair(&mut setter, &mut guesser, &format!("room={room}")).await;
        tables.push((setter, guesser));
    }
    let mut rover = a.script().await;
    let tour = format!(
        "/watch room=b\n/ping\n{}\n/watch room=c\n/nonsense\n/play ladder\ncat\n",
        "x".repeat(600)
    );
    rover.send(&tour.repeat(5)).await;
    rover.half_close().await;
    for _ in 0..5 {
        let replies = [
            "OK watch",
            "OK ping",
            "ERR line-too-long",
            "OK watch",
            "ERR unknown-command",
            "OK play",
        ];
        for reply in
            replies.into_iter().chain(["EVENT paired", "EVENT start", "OK guess", "EVENT over"])
        {
            rover.expect(reply).await;
        }
    }
    rover.expect_end().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_place_is_taken_back_through_any_node() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut ann, mut bob) = (a.named("ann").await, b.named("bob").await);
    let kept = bob.ask("/keep").await.get("token").to_owned();
    let (anns, _) = round(&mut ann, &mut bob, "word", "cat").await;

    drop(ann);
    bob.expect("EVENT away name=ann").await;
    let mut ann = b.script().await;
    ann.ask(&format!("/resume {}", anns.get("resume"))).await.is("OK resume name=ann secret=cat");
    bob.expect("EVENT back").await;
    let mut again = b.script().await;
    again.ask(&format!("/resume {kept}")).await.is("OK resume name=bob state=playing");
    bob.expect("BYE replaced").await;
    bob.expect_end().await;
    again.ask("cat").await.is("OK guess solved=yes");
    b.script().await.ask(&format!("/resume {:032}", 7)).await.is("ERR not-found");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_account_has_one_connection_one_rating_and_one_allowance() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut old, mut bob) = (b.registered("ann").await, b.registered("bob").await);
    let mut ann = a.script().await;
    ann.ask("/login ann correct horse").await.is("OK login");
    old.expect("BYE replaced").await;
    bob.ask_until("/who", "OK who total=2").await;

    round(&mut ann, &mut bob, "mastermind rated", "GOVG").await;
    bob.ask("RRRR").await.is("OK guess");
    let mut back = b.script().await;
    back.ask("/login ann correct horse").await.is("OK login");
    back.expect("EVENT paired role=setter").await;
    ann.skip_to("BYE replaced").await;
    // The result follows a player who moves on at once.
    bob.send("/leave\n/play hangman").await;
    bob.skip_to("EVENT rated winner=ann").await;
    back.skip_to("EVENT rated winner=ann").await;

    let mut guesser = a.script().await;
    for _ in 0..5 {
        guesser.ask("/admin wrong").await.is("ERR denied");
        guesser.ask("/login bob wrong").await.is("ERR denied");
    }
    // Notices keep their order, so once this name is known to be taken, so are the tries.
    guesser.ask("/register last correct horse").await.is("OK register");
    guesser.ask("/logout").await.is("OK logout");
    let mut elsewhere = b.script().await;
    while !elsewhere.ask("/register last x").await.get("message").contains("/login") {}
    elsewhere.ask("/login bob correct horse").await.is("ERR slow-down");
    elsewhere.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("ERR slow-down");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn parties_lists_the_daily_puzzle_and_an_admins_word_reach_every_node() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut admin, mut pupil) = (a.named("teacher").await, b.registered("pupil").await);
    admin.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
    admin.send("/list pets\n/add otter\n/announce hello").await;
    admin.skip_to("EVENT announce").await;
    pupil.expect("EVENT announce text=hello").await;

    let room = admin.ask("/host hangman list=pets").await.get("room").to_owned();
    pupil.list(&format!("/join {}", room.to_uppercase())).await.1.is("OK join host=teacher");
    admin.send("/start").await;
    pupil.skip_to("EVENT start length=5").await;
    pupil.ask("otter").await.is("OK guess solved=yes");
    let (mut first, mut second) = (a.script().await, b.script().await);
    first.list("/host room=club").await.1.is("OK host");
    second.ask("/host room=club").await.is("ERR taken");
    second.list("/play room=club").await.1.is("OK join room=club");

    let mut secrets = Vec::new();
    for node in [&a, &b] {
        let mut guest = node.script().await;
        guest.send(&format!("/daily{}", "\nboxes".repeat(6))).await;
        secrets.push(guest.skip_to("EVENT over").await.get("secret").to_owned());
    }
    assert_eq!(secrets[0], secrets[1]);

    let mut pest = b.registered("pest").await;
    admin.send("/ban pest").await;
    pest.expect("BYE banned").await;
    b.script().await.ask("/login pest correct horse").await.is("ERR denied");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_person_who_watches_at_a_node_that_dies_is_back_in_the_lobby() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut ann, mut bob) = (a.named("ann").await, a.named("bob").await);
    round(&mut ann, &mut bob, "word", "cat").await;
    let mut person = b.process.connect().await;
    person.send("/keep\n/watch ann").await;
    person.text_until("bob").await;
    a.process.stop("KILL").await;
    person.text_until("has gone").await;
    person.send("6").await;
    person.text_until("Rung 1").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_person_plays_across_nodes_with_their_prompts() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut bob, mut person) = (a.named("bob").await, b.process.connect().await);
    person.send("/challenge bob").await;
    bob.expect("EVENT challenge").await;
    bob.send("/accept").await;
    person.text_until("Type your secret").await;
    person.send("cat").await;
    person.text_until("\x1b8\x1b[JYour secret is set").await;
    bob.skip_to("EVENT start length=3").await;
    a.process.stop("KILL").await;
    assert!(person.text_to_end().await.contains("your game is saved"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn nothing_is_left_in_the_database_once_all_have_gone() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&["--grace-seconds", "0"]).await;
    play_across(&a, &b, "den").await;
    b.named("ann").await.ask("/play room=alone").await.is("OK play");
    let count = |table| format!("(SELECT count(*) FROM cluster_{table})");
    let rows =
        format!("SELECT {}", ["players", "tables", "holds", "offers"].map(count).join(" + "));
    crate::operating::eventually(|| (sql(&cluster.url, &rows) == "0").then_some(())).await;
    assert!(a.process.stop("TERM").await.status.success());
    assert_eq!(sql(&cluster.url, &format!("SELECT {}", count("nodes"))), "1");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_person_joins_another_nodes_party_with_the_bare_code() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut host, mut pupil) = (a.script().await, b.process.connect().await);
    pupil.send(host.list("/host").await.1.get("room")).await;
    host.expect("EVENT joined").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_list_of_tables_has_no_daily_puzzle() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut solver, mut reader) = (a.script().await, b.script().await);
    solver.send("/daily").await;
    solver.skip_to("EVENT start").await;
    let (mut ann, mut bob) = (a.named("ann").await, a.named("bob").await);
    round(&mut ann, &mut bob, "word", "cat").await;
    let rows = loop {
        let (rows, _) = reader.list("/tables").await;
        if rows.iter().any(|row| row.matches("ROW tables setter=ann")) {
            break rows;
        }
    };
    assert_eq!(rows.len(), 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn looking_for_a_name_holds_up_no_writes() {
    let cluster = Cluster::new();
    let flags = ["--peer", "127.0.0.1:0", "--metrics", "127.0.0.1:0"];
    let mut node = Process::spawn(cluster.command().args(flags)).await;
    let metrics = node.announced("metrics on ").await.parse().unwrap();
    let turns = async |queue| {
        figure_at(metrics, &format!("queue_wait_seconds_count{{queue=\"{queue}\"}}")).await
    };
    let mut admin = node.script().await;
    admin.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
    for line in ["/report nobodyx hi", "/ban nobodyx", "/silence nobodyx", "/mute nobodyx"] {
        let lookups = turns("lookups").await;
        admin.ask(line).await.is("ERR not-found");
        assert_eq!(turns("writes").await, 0.0, "{line}");
        assert!(turns("lookups").await > lookups, "{line}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_name_is_kept_by_the_node_with_the_player_and_by_the_one_with_the_socket() {
    let cluster = Cluster::new();
    let ((a, b), c) = (cluster.two(&[]).await, cluster.node(&[]).await);
    let (mut ann, mut bob, mut rival) =
        (a.named("ann").await, b.named("bob").await, c.script().await);
    round(&mut ann, &mut bob, "word", "cat").await;
    tokio::join!(a.publish(), b.publish());
    rival.ask("/name ann").await.is("ERR taken");
    // As when the table's node is lost, and he is about to come back.
    sql(&cluster.url, "DELETE FROM cluster_players WHERE key = 'bob'");
    rival.ask("/name bob").await.is("ERR taken");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_guests_address_counts_as_shared_with_those_at_other_nodes() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let mut admin = a.admin().await;
    let (mut troll, mut classmate) = (a.script_from(9).await, b.script_from(9).await);
    let mut loner = b.script_from(8).await;
    b.publish().await;
    admin.ask(&format!("/silence {}", troll.name)).await.is("OK silence covers=guest");
    admin.ask(&format!("/ban {}", loner.name)).await.is("OK ban covers=address target=127.0.0.8");
    loner.expect("BYE banned").await;

    classmate.ask("/host room=class").await.is("OK host");
    troll.ask("/join class").await.is("OK join");
    troll.ask("/say hello").await.is("ERR denied");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_guests_daily_try_goes_with_them_to_another_node() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut guest, mut host) = (a.script().await, b.script().await);
    host.ask("/host room=class").await.is("OK host");
    guest.send("/daily\nboxes\n/leave\n/join class\n/leave\n/register ann correct horse").await;
    guest.skip_to("OK register").await;
    guest.ask("/daily").await.is("ROW history n=1 guess=boxes");
}
