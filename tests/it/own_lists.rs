//! Players' own lists: who can reach one, its clues, and its limits.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::support::{ADMIN_PASSWORD, Host, Peer, Said};

async fn fill(owner: &mut Peer, list: &str, words: &str) {
    owner.ask(&format!("/list {list}")).await.is("OK list");
    owner.list(&format!("/import {words}")).await.1.is("OK import skipped=0");
}

async fn import_file(owner: &mut Peer, file: &str, options: &str) -> Said {
    owner.ask("/upload").await.is("OK upload");
    for piece in file.as_bytes().chunks(360) {
        let reply = owner.ask(&format!("/upload {}", BASE64_STANDARD.encode(piece))).await;
        if !reply.matches("OK upload") {
            return reply;
        }
    }
    owner.list(&format!("/import {options}")).await.1
}

async fn words(owner: &mut Peer) -> Vec<String> {
    let (rows, _) = owner.list("/words").await;
    let entry = |row: &Said| match row.has("clue") {
        true => format!("{}={}", row.get("word"), row.get("clue")),
        false => row.get("word").to_owned(),
    };
    rows.iter().map(entry).collect()
}

/// So many different words of five letters.
fn many_words(count: usize) -> impl Iterator<Item = String> {
    let letter =
        |number: usize, place: u32| char::from(b'a' + (number / 26_usize.pow(place) % 26) as u8);
    (0..count).map(move |number| (0..5).map(|place| letter(number, place)).collect())
}

#[tokio::test]
async fn anyone_has_lists_that_no_one_else_can_read_or_draw_from() {
    let host = Host::start().await;
    let (mut ann, mut bob, mut admin) =
        (host.script().await, host.script().await, host.script().await);
    for line in
        ["/add otter", "/words", "/list week", "/list", "/drop week", "/upload", "/import a, b"]
    {
        ann.ask(line).await.is("ERR denied");
    }
    ann.ask("/list My:Week 12").await.is("OK list name=my:week-12 words=0");
    ann.ask("/add February = a month").await.is("OK add word=February");
    ann.ask("/add otter").await.is("OK add");
    ann.ask("/remove OTTER").await.is("OK remove");
    assert_eq!(words(&mut ann).await, ["February=a month"]);
    ann.list("/lists").await.0[0].is("ROW lists name=my:week-12 words=1 own=yes");

    admin.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
    for other in [&mut bob, &mut admin] {
        other.ask("/lists").await.is("OK lists count=0");
        for line in
            ["/play vs=computer list=", "/host list=", "/quiz list=", "/dictionary list=", "/drop "]
        {
            other.ask(&format!("{line}my:week-12")).await.is("ERR not-found");
        }
        other.ask("/list ~a1/my:week-12").await.is("ERR bad-argument");
        other.ask("/list my:week-12").await.is("OK list words=0");
    }
    ann.ask("/play list=my:week-12").await.is("ERR bad-argument id=own-list-needs-friend");
    ann.send("/play tiles vs=computer list=my:week-12 clues").await;
    ann.skip_to("EVENT start length=8 clue=\"a month\"").await;
    ann.ask("february").await.is("OK guess solved=yes");
    ann.expect("EVENT over secret=February clue=\"a month\"").await;
}

#[tokio::test]
async fn a_guests_lists_become_their_accounts_and_go_with_the_account() {
    let host = Host::start().await;
    let mut first = host.registered("ann").await;
    fill(&mut first, "my:week", "otter").await;
    first.ask("/logout").await;
    first.ask("/lists").await.is("OK lists count=0");

    let mut guest = host.script().await;
    fill(&mut guest, "my:week", "heron, stoat").await;
    guest.ask("/login ann correct horse").await.is("OK login");
    let (rows, _) = guest.list("/lists").await;
    rows[0].is("ROW lists name=my:week words=1");
    rows[1].is("ROW lists name=my:week-2 words=2");
    guest.ask("/unregister correct horse").await.is("OK unregister");
    guest.ask("/register ann correct horse").await.is("OK register");
    guest.ask("/lists").await.is("OK lists count=0");
}

#[tokio::test]
async fn clues_come_from_equals_signs_a_headed_column_or_a_named_one() {
    let host = Host::start().await;
    let mut ann = host.script().await;
    let files = [
        ("otter = swims, dives\r\nheron\r\n", ""),
        ("\u{feff}1. otter=swims, dives\n2. heron =\n", ""),
        ("Animal,Clue\notter,\"swims, dives\"\nheron,\n", ""),
        ("hint;word\nswims, dives;otter\n;heron\n", ""),
        ("otter\tswims, dives\nheron\t\n", "clue_column=2"),
        (r#"[{"word":"otter","clue":"swims, dives"},{"word":"heron","clue":""}]"#, ""),
    ];
    for (number, (file, options)) in files.into_iter().enumerate() {
        ann.ask(&format!("/list my:{number}")).await;
        import_file(&mut ann, file, options).await.is("OK import added=2 clues=1");
        assert_eq!(words(&mut ann).await, ["otter=swims, dives", "heron"], "{file}");
    }
    ann.ask(&format!("/add stoat = {}", "é".repeat(201))).await.is("ERR too-long id=clue-too-long");
}

#[tokio::test]
async fn a_list_may_hold_codes() {
    let host = Host::start().await;
    let mut ann = host.script().await;
    ann.ask("/list my:codes").await;
    import_file(&mut ann, r#"[{"word":"0123","clue":"low"},{"word":"rrgb","clue":""}]"#, "").await;
    for (game, secret) in [("bulls", "0123"), ("mastermind", "RRGB")] {
        ann.send(&format!("/play {game} vs=computer list=my:codes")).await;
        ann.skip_to("EVENT start").await;
        ann.ask(secret).await.is("OK guess solved=yes");
    }
    // Among words, a number is no code.
    ann.skip_to("EVENT over").await;
    ann.list("/import 2017, otter, heron").await.1.is("OK import added=2 skipped=1");
}

#[tokio::test]
async fn those_who_play_with_a_list_learn_only_its_secrets_in_play() {
    let host = Host::start().await;
    let (mut teacher, mut pupil) = (host.script().await, host.script().await);
    fill(&mut teacher, "my:odd", "zorblax = wibble, zorblix = wibble, zorblox = wibble").await;
    teacher.ask("/host word list=my:odd hints room=class").await.is("OK host");
    pupil.ask("/join class").await.is("OK join");
    teacher.send("/start").await;
    assert!(!pupil.skip_to("EVENT start").await.has("clue"));
    pupil.send("aaaaaaa\n/hint").await;
    assert!(!pupil.text_until("OK hint").await.contains("zorb"));
    teacher.send("/skip").await;
    pupil.skip_to("EVENT over clue=wibble").await;
    pupil.send("/review").await;
    assert!(!pupil.text_until("OK review").await.contains("zorb"));
    teacher.send("/end").await;
    teacher.skip_to("EVENT ended").await;
    pupil.skip_to("EVENT ended").await;

    // The list stays at a table through a change of rules, and does not leave it with the friend.
    crate::support::pair(&mut teacher, &mut pupil, "word room=two").await;
    teacher.send("/leave\n/again list=my:odd").await;
    pupil.skip_to("EVENT again list=my:odd").await;
    pupil.send("/again\n/leave\n/again guesses=5").await;
    teacher.skip_to("EVENT again list=my:odd guesses=5").await;
    teacher.send("/again\n/quit").await;
    pupil.skip_to("EVENT left").await;
    pupil.send("/mode text\n").await;
    pupil.looks().await.shows("Waiting").lacks("my:odd");
}

#[tokio::test]
async fn lists_past_their_limits_are_refused_and_nothing_changes() {
    let host = Host::start().await;
    let mut ann = host.script().await;
    ann.ask("/list my:long").await;
    let lines = |count, clue: &str| {
        String::from_iter(many_words(count).map(|word| format!("{word}{clue}\n")))
    };
    import_file(&mut ann, &lines(10_001, ""), "").await.is("ERR denied id=own-list-full");
    import_file(&mut ann, &lines(10_000, ""), "").await.is("OK import added=10000");
    ann.ask("/add otters").await.is("ERR denied id=own-list-full");

    ann.ask("/list my:clues").await;
    let clue = format!(" = {}", "x".repeat(195));
    import_file(&mut ann, &lines(2500, &clue), "").await.is("ERR denied id=own-list-full");
    import_file(&mut ann, &lines(2700, &clue), "").await.is("ERR too-long id=own-upload-too-large");
    for number in 1..100 {
        fill(&mut ann, &format!("my:{number}"), "otter").await;
    }
    ann.ask("/list my:more").await;
    ann.ask("/add otter").await.is("ERR denied id=too-many-lists");
}

#[tokio::test(start_paused = true)]
async fn lists_count_against_an_addresss_allowance_and_a_gone_guests_are_cleared() {
    let dir = tempfile::tempdir().unwrap();
    let host = Host::in_memory(|config| {
        (config.per_address, config.rate_limit, config.data_dir) = (1, 0, Some(dir.path().into()));
    });
    let mut stranger = host.script_from("192.0.2.1").await;
    let file = String::from_iter(many_words(10_000).map(|word| word + "\n"));
    for (list, reply) in [("my:a", "OK import"), ("my:b", "ERR slow-down")] {
        stranger.ask(&format!("/list {list}")).await;
        import_file(&mut stranger, &file, "").await.is(reply);
    }
    tokio::time::advance(std::time::Duration::from_secs(9 * 86_400)).await;
    fill(&mut host.script().await, "my:new", "otter").await;
    let database = rusqlite::Connection::open(dir.path().join("tableturn.db")).unwrap();
    assert_eq!(database.query_row("SELECT count(*) FROM words", [], |row| row.get(0)), Ok(1));
}

#[tokio::test]
async fn the_dictionary_is_what_the_computer_draws_from() {
    let host = Host::start().await;
    let (mut bot, mut admin) = (host.script().await, host.script().await);
    let (rows, reply) = bot.list("/dictionary mastermind").await;
    reply.is("OK dictionary count=1296 total=1296 pages=1");
    rows[0].is("ROW dictionary word=RRRR");
    bot.list("/dictionary bulls 3").await.1.is("OK dictionary count=1040 total=5040 page=3");
    let (rows, _) = bot.list("/dictionary word length=3 lang=es").await;
    for _ in 0..20 {
        bot.send("/play word vs=computer length=3 lang=es\n/leave").await;
        let over = bot.skip_to("EVENT over").await;
        assert!(rows.iter().any(|row| row.get("word") == over.get("secret")), "{over}");
    }
    admin.ask(&format!("/admin {ADMIN_PASSWORD}")).await;
    fill(&mut admin, "test", "otter").await;
    bot.ask("/dictionary list=test").await.is("ROW dictionary word=otter");
}
