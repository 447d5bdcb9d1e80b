//! Passwords, keys and names, and what an account keeps.

use crate::support::{ADMIN_PASSWORD, Host, pair};

const SCHOOL: &str = "192.0.2.1";

#[tokio::test(start_paused = true)]
async fn pupils_who_mistype_lock_out_no_classmate_and_no_admin() {
    let host = Host::in_memory(|_| ());
    drop((host.registered("ann").await, host.registered("bob").await));
    let mut pupil = host.script_from(SCHOOL).await;
    for _ in 0..5 {
        pupil.ask("/login ann wrong").await.is("ERR denied");
    }
    let mut pupil = host.script_from(SCHOOL).await;
    pupil.ask("/login ANN correct horse").await.is("ERR slow-down");
    pupil.ask("/login bob correct horse").await.is("OK login");
    pupil.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
    host.script_from("192.0.2.2").await.ask("/login ann correct horse").await.is("OK login");
}

#[tokio::test(start_paused = true)]
async fn wrong_admin_passwords_lock_out_no_account() {
    let host = Host::in_memory(|_| ());
    drop(host.registered("ann").await);
    let mut pupil = host.script_from(SCHOOL).await;
    for _ in 0..5 {
        pupil.ask("/admin wrong").await.is("ERR denied");
    }
    pupil.ask("/admin wrong").await.is("ERR slow-down");
    pupil.ask("/login ann correct horse").await.is("OK login");
}

#[tokio::test(start_paused = true)]
#[ignore = "slow"]
async fn an_address_and_an_account_each_have_a_ceiling_on_wrong_passwords() {
    let host = Host::in_memory(|_| ());
    for n in 0..=200 {
        let expected = if n < 200 { "ERR denied" } else { "ERR slow-down" };
        host.script_from(SCHOOL).await.ask(&format!("/login pupil{n} wrong")).await.is(expected);
        let mut elsewhere = host.script_from(&format!("198.51.100.{n}")).await;
        elsewhere.ask("/login ann wrong").await.is(expected);
    }
}

#[tokio::test(start_paused = true)]
async fn a_class_registers_from_one_address() {
    let (host, mut class) = (Host::in_memory(|_| ()), Vec::new());
    for n in 0..30 {
        class.push(host.script_from(SCHOOL).await);
        class[n].send(&format!("/register pupil{n} correct horse")).await;
    }
    for mut pupil in class {
        pupil.expect("OK register").await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_person_types_a_new_password_twice_and_a_script_once() {
    let host = Host::in_memory(|_| ());
    let mut ann = host.person("ann").await;
    ann.types("/register ann\na").await.shows("at least 8 characters").lacks("signed in");
    ann.types("/register ann\ncorrect horse\ncorrect house").await.shows("passwords differ");
    ann.types("/register ann correct horse").await.shows("Cancelled").lacks("signed in");
    ann.types("/register ann\ncorrect horse\ncorrect horse").await.shows("signed in as ann");
    ann.types("/password\nshort\nbattery staple\nbattery staple")
        .await
        .in_order(&["at least 8", "Your password is changed"]);

    let mut script = host.script().await;
    script.ask("/login ann battery staple").await.is("OK login");
    script.ask("/register bob a").await.is("OK register");
}

#[tokio::test(start_paused = true)]
async fn names_that_pass_for_the_server_are_taken_unless_an_account_has_one() {
    let dir = tempfile::tempdir().unwrap();
    let start = || Host::in_memory(|config| config.data_dir = Some(dir.path().into()));
    let host = start();
    let mut peer = host.script().await;
    for name in ["server", "System", "moderator", "C0mputer", "computer_", "_admin-", "rnoderator"]
    {
        peer.ask(&format!("/name {name}")).await.is("ERR taken");
        peer.ask(&format!("/register {name} x")).await.is("ERR taken");
    }
    peer.ask("/register observer x").await.is("OK register");
    host.server.shutdown().await;

    let database = rusqlite::Connection::open(dir.path().join("tableturn.db")).unwrap();
    assert_eq!(database.execute("UPDATE accounts SET name = 'Server', key = 'server'", []), Ok(1));
    let mut peer = start().script().await;
    peer.ask("/login server x").await.is("OK login name=Server");
    peer.ask("/name server").await.is("OK name name=Server");
}

#[tokio::test(start_paused = true)]
async fn an_account_keeps_its_mutes() {
    let host = Host::in_memory(|_| ());
    let (mut ann, mut bob) = (host.registered("ann").await, host.named("bob").await);
    let (_cy, guest) = (host.named("cy").await, host.script().await);
    for line in ["/mute bob", "/mute cy", "/unmute cy", &format!("/mute {}", guest.name)] {
        assert!(ann.ask(line).await.has("name"), "{line}");
    }
    drop(ann);

    let mut ann = host.script().await;
    ann.ask("/login ann correct horse").await.is("OK login");
    pair(&mut ann, &mut bob, "word").await;
    bob.ask("/say hello").await.is("OK say");
    ann.expect_nothing().await;
    let (rows, reply) = ann.list("/mutes").await;
    reply.is("OK mutes count=1");
    rows[0].is("ROW mutes name=bob");
    ann.ask("/unmute bob").await.is("OK unmute");
    bob.ask("/say hello").await.is("OK say");
    ann.expect("EVENT say from=bob").await;
}

#[tokio::test(start_paused = true)]
async fn a_key_signs_in_until_it_is_given_up_or_the_password_changes() {
    let host = Host::in_memory(|_| ());
    let mut ann = host.registered("ann").await;
    let (first, second) = (ann.ask("/remember").await, ann.ask("/remember").await);
    let (first, second) = (first.is("OK remember").get("key"), second.get("key"));

    let mut tab = host.script().await;
    tab.ask("/remember").await.is("ERR denied");
    tab.ask(&format!("/recall {first}0")).await.is("ERR denied");
    tab.ask(&format!("/recall {first}")).await.is("OK recall name=ann");
    ann.expect("BYE replaced").await;
    for line in ["/remember", "/password another one"] {
        tab.ask(line).await.is("ERR denied");
    }
    tab.ask(&format!("/logout {first}")).await.is("OK logout");
    tab.ask(&format!("/recall {first}")).await.is("ERR denied");

    tab.ask(&format!("/recall {second}")).await.is("OK recall");
    tab.ask("/login ann correct horse").await.is("OK login");
    tab.ask("/password another one").await.is("OK password");
    host.script().await.ask(&format!("/recall {second}")).await.is("ERR denied");
}

#[tokio::test(start_paused = true)]
async fn a_key_brings_a_seat_back_as_a_password_does() {
    let host = Host::in_memory(|_| ());
    let (mut ann, mut bob) = (host.registered("ann").await, host.script().await);
    let key = ann.ask("/remember").await;
    pair(&mut ann, &mut bob, "word").await;
    let mut tab = host.script().await;
    tab.ask(&format!("/recall {}", key.get("key"))).await.is("OK recall");
    tab.expect("EVENT paired role=setter").await;
}
