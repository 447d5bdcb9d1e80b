//! Admin mode, and the throttle on wrong passwords.

use std::time::Duration;

use crate::support::{ADMIN_PASSWORD, Host, Peer, Process, tableturn};

async fn as_admin(mut peer: Peer) -> Peer {
    peer.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
    peer
}

#[tokio::test]
async fn added_words_are_playable_at_once() {
    let host = Host::start().await;
    let mut admin = as_admin(host.script().await).await;
    admin.ask("  Ice Cream").await.is(r#"OK add word="Ice Cream""#);
    admin.ask("pneumonoultramicroscopic").await.is("OK add");
    let refused =
        [("ICE CREAM", "ERR duplicate"), ("doggy", "ERR duplicate"), ("r2d2", "ERR bad-letters")];
    for (word, code) in refused {
        admin.ask(word).await.is(code);
    }
    admin.ask(&"a".repeat(65)).await.is("ERR too-long");

    let mut player = host.script().await;
    player.send("/play rung=4\n/leave\n/play hangman vs=computer length=24\n/leave").await;
    player.skip_to("EVENT over").await.is(r#"EVENT over secret="Ice Cream""#);
    player.skip_to("EVENT over").await.is("EVENT over secret=pneumonoultramicroscopic");

    admin.ask("/remove Ice cream").await.is("OK remove");
    admin.ask("/remove ice cream").await.is("ERR not-found");
    let (rows, reply) = admin.list("/words").await;
    rows[0].is("ROW words word=pneumonoultramicroscopic");
    reply.is("OK words count=1");
    admin.ask("endadmin").await.is("OK endadmin added=2");
    for line in ["/words", "/remove cat", "/add zebra", "/kick guest1"] {
        admin.ask(line).await.is("ERR denied");
    }
}

#[tokio::test]
async fn words_imported_from_the_shell_reach_a_running_server() {
    let dir = tempfile::tempdir().unwrap();
    let server = Process::start(dir.path(), &[]).await;
    let mut player = server.script().await;
    player.send("/play rung=4\n/leave").await;
    player.skip_to("EVENT over").await;
    let file = dir.path().join("words.txt");
    std::fs::write(&file, "Quokka\r\n").unwrap();
    let mut import = tableturn();
    import.args(["words", "import"]).arg(file).arg("--data-dir").arg(dir.path());
    assert!(import.output().await.unwrap().status.success());
    player.send("/play rung=4\n/leave").await;
    player.skip_to("EVENT over").await.is("EVENT over secret=Quokka");
}

#[tokio::test]
async fn admin_is_a_guess_for_scripts_and_a_round_takes_an_admins_lines() {
    let host = Host::start().await;
    let mut admin = as_admin(host.script().await).await;
    admin.send("/play rung=2\nadmin").await;
    admin.skip_to("EVENT start").await;
    admin.expect("OK guess guess=admin hit=no").await;
}

#[tokio::test]
async fn a_kicked_player_gives_up_their_round() {
    let host = Host::start().await;
    let (mut setter, mut guesser) = host.round("word", "cat").await;
    let mut admin = as_admin(host.script().await).await;
    admin.ask("/kick nobody").await.is("ERR not-found");
    admin.ask(&format!("/kick {}", guesser.name)).await.is("OK kick");
    guesser.expect("BYE kicked").await;
    setter.expect("EVENT over result=abandoned").await;
}

#[tokio::test(start_paused = true)]
async fn wrong_admin_passwords_are_throttled_across_connections() {
    let host = Host::in_memory(|_| ());
    let wrong =
        ["/admin open", "/admin open sesame!", "/admin OPEN SESAME", "/admin y", "/admin x"];
    for line in wrong {
        host.script().await.ask(line).await.is("ERR denied");
    }
    let right = format!("/admin {ADMIN_PASSWORD}");
    let mut peer = host.script().await;
    peer.ask(&right).await.is("ERR slow-down");
    peer.ask("/login ann x").await.is("ERR denied");
    let elsewhere = host.connect_from([192, 0, 2, 1].into(), 4096);
    elsewhere.into_script().await.ask(&right).await.is("OK admin");
    tokio::time::advance(Duration::from_secs(60)).await;
    peer.ask(&right).await.is("OK admin");
}

#[tokio::test]
async fn without_a_password_nobody_is_admin() {
    let host = Host::start_with(|config| config.admin_password = None).await;
    let mut peer = host.script().await;
    peer.ask("/admin").await.is("ERR bad-argument");
    peer.ask("/admin x").await.is("ERR denied");
}
