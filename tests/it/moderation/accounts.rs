use super::cast::*;
use crate::support::{Host, pair, tableturn};

#[tokio::test]
async fn a_reset_signs_the_account_out_and_ends_its_password_and_keys() {
    let host = Host::in_memory(|_| ());
    let (mut bob, mut admin) = (member(&host, HOME, "Bob").await, admin(&host).await);
    let key = bob.ask("/remember").await.get("key").to_owned();
    let password = admin.ask("/reset bob").await.is("OK reset name=Bob").get("password").to_owned();
    assert!(bob.expect("EVENT signed-out reason=reset").await.get("name").starts_with("guest"));
    for old in ["/password mine", "/login bob correct horse", &format!("/recall {key}")] {
        bob.ask(old).await.is("ERR denied");
    }
    bob.ask(&format!("/login bob {password}")).await.is("OK login");
    assert_ne!(admin.ask("/reset bob").await.get("password"), password);
}

#[tokio::test]
async fn a_deleted_account_leaves_its_round_and_frees_its_name_of_all_sanctions() {
    let host = Host::in_memory(|_| ());
    let (mut bob, mut ann) = (member(&host, HOME, "bob").await, member(&host, SCHOOL, "ann").await);
    pair(&mut bob, &mut ann, "word rated").await;
    let mut admin = admin(&host).await;
    admin.ask("/silence bob").await.is("OK silence");
    admin.ask("/delete BOB").await.is("OK delete name=bob");
    bob.expect("BYE signed-out").await;
    ann.expect("EVENT over result=abandoned").await;
    admin.ask("/silences").await.is("OK silences count=0");
    admin.ask("/delete bob").await.is("ERR not-found");
    admin.ask("/register bob another horse").await.is("OK register");
    for own in ["/reset bob", "/delete bob"] {
        admin.ask(own).await.is("ERR denied");
    }
}

#[tokio::test]
async fn the_shell_lists_resets_and_deletes_while_the_server_runs() {
    let dir = tempfile::tempdir().unwrap();
    let host = stored_in(&dir);
    let (mut bob, mut ann) = (member(&host, HOME, "Bob").await, member(&host, HOME, "ann").await);
    let shell = async |arguments: &[&str]| {
        let mut command = tableturn();
        let output = command.arg("accounts").args(arguments).arg("--data-dir").arg(dir.path());
        let output = output.output().await.unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    };
    assert_eq!(shell(&["list"]).await.unwrap(), "ann\nBob\n");

    let password = shell(&["reset", "bob"]).await.unwrap();
    bob.expect("EVENT signed-out reason=reset").await;
    bob.ask(&format!("/login bob {}", password.trim())).await.is("OK login");

    shell(&["delete", "ann"]).await.unwrap();
    ann.expect("EVENT signed-out reason=deleted").await;
    ann.ask_until("/name ann", "OK name").await;
    assert_eq!(shell(&["list"]).await.unwrap(), "Bob\n");
    for action in ["reset", "delete"] {
        assert!(shell(&[action, "ann"]).await.unwrap_err().contains("there is no account \"ann\""));
    }
    bob.expect_nothing().await;
}
