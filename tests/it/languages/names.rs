//! Names in any script, and a party's own names.

use crate::support::{ADMIN_PASSWORD, Host};

#[tokio::test]
async fn a_name_is_in_any_script_and_may_have_spaces() {
    let mut peer = Host::start().await.script().await;
    for name in
        ["José", "Mary Ann", "O'Neil", "李明", "Мила", "J.R.", "A", "田中 Taro", "مريم", "प्रिया"]
    {
        assert_eq!(peer.ask(&format!("/name {name}")).await.is("OK name").get("name"), name);
    }
    assert_eq!(peer.ask("/name Ｊｏｓe\u{301}   B").await.get("name"), "José B");
}

#[tokio::test]
async fn a_refused_name_is_told_what_is_wrong_with_it() {
    let host = Host::start().await;
    let (_tom, _mila, mut peer) =
        (host.named("Tom").await, host.registered("Оксана").await, host.script().await);
    let _nika = host.named("Кост").await;
    for (name, id) in [
        ("a name of twenty-five lett", "name-length"),
        ("...", "name-length"),
        ("ann@home", "name-bad-character"),
        ("\u{301}ann", "name-bad-character"),
        ("🙂", "name-bad-character"),
        ("Аnn", "name-mixes-scripts"),
        ("10.0.0.1", "name-is-address"),
        ("Том", "name-looks-taken"),
        ("Koct", "name-looks-taken"),
        ("ОКСАНА", "name-registered"),
        ("Computer", "name-reserved"),
        ("cómputer", "name-reserved"),
        ("Ordenador", "name-reserved"),
        ("ordinateur", "name-reserved"),
        ("Компьютер", "name-reserved"),
    ] {
        let refusal = peer.ask(&format!("/name {name}")).await;
        assert_eq!(refusal.get("id"), id, "{name}");
    }
}

#[tokio::test]
async fn names_are_the_same_in_any_case_composition_or_width() {
    let host = Host::start().await;
    let (_jose, mut other) = (host.registered("José").await, host.script().await);
    for same in ["JOSÉ", "jose\u{301}", "Ｊｏｓé"] {
        other.ask(&format!("/name {same}")).await.is("ERR taken");
    }
    other.ask("/name Jose").await.is("OK name");
    other.ask("/login JOSE\u{301} correct horse").await.is("OK login name=José");
}

#[tokio::test]
async fn an_underscore_stands_for_a_space() {
    let host = Host::start().await;
    let (mut mary, mut bob) = (host.script().await, host.named("bob").await);
    mary.ask("/name Mary Ann").await;
    assert_eq!(mary.ask("/register mary_ann correct horse").await.get("name"), "Mary Ann");
    bob.ask("/challenge mary_ann tiles").await.is("OK challenge");
    mary.skip_to("EVENT challenge from=bob").await;
    assert_eq!(bob.list("/stats MARY ANN").await.1.get("name"), "Mary Ann");

    let mut admin = host.script().await;
    admin.send(&format!("/admin {ADMIN_PASSWORD}\n/ban MARY_ANN")).await;
    mary.skip_to("BYE banned").await;
}

#[tokio::test]
async fn in_a_party_a_name_is_the_partys_own() {
    let host = Host::start().await;
    let (_account, mut teacher) = (host.registered("amy").await, host.script().await);
    let code = teacher.ask("/host hangman").await.get("room").to_owned();
    let (mut amy, mut sam, mut second) =
        (host.named("pupil").await, host.script().await, host.script().await);
    amy.ask(&format!("/join {code} Amy")).await.is("OK join name=Amy");
    teacher.expect("EVENT joined name=Amy").await;
    sam.ask(&format!("/join {} {} Sam", &code[..3].to_uppercase(), &code[3..]))
        .await
        .is("OK join name=Sam");

    let refusal = second.ask(&format!("/join {code} sam")).await;
    assert_eq!(refusal.is("ERR taken id=party-name-taken").get("offer"), "sam 2");
    second.ask(&format!("/join {code} computer")).await.is("ERR taken id=name-reserved");
    assert_eq!(second.ask(&format!("/join {code} Sam 2")).await.get("name"), "Sam 2");
    let refusal = host.named("Sam").await.ask(&format!("/join {code}")).await;
    assert_eq!(refusal.get("offer"), "Sam 3");

    teacher.send("/secret cat").await;
    amy.skip_to("EVENT start").await;
    amy.send("cat").await;
    teacher.skip_to("EVENT finished name=Amy").await;
    teacher.send("/kick sam_2\n/end").await;
    let id = teacher.skip_to("EVENT ended").await.get("party").to_owned();
    let (rows, _) = teacher.list(&format!("/results {id}")).await;
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.get("name"))), ["Amy", "Sam"]);

    amy.skip_to("EVENT ended").await;
    amy.ask("/mode script").await.is("OK mode name=pupil");
}

#[tokio::test]
async fn a_guest_who_comes_back_to_a_party_has_their_name_again_if_it_is_free() {
    let host = Host::start().await;
    let (mut teacher, mut fay) = (host.script().await, host.script().await);
    teacher.ask("/host room=7").await.is("OK host");
    fay.send("/join 7 Fay\n/leave\n/join 7\n/leave").await;
    for _ in 0..2 {
        fay.skip_to("OK join").await.is("OK join name=Fay");
    }
    fay.skip_to("OK leave").await;
    let mut another = host.script().await;
    another.ask("/join 7 Fay").await.is("OK join");
    fay.ask("/join 7").await.is(&format!("OK join name={}", fay.name));
}

#[tokio::test]
async fn a_persons_name_in_a_party_holds_there_only() {
    let host = Host::start().await;
    let (_account, mut teacher) = (host.registered("amy").await, host.script().await);
    let code = teacher.ask("/host").await.get("room").to_owned();
    let (mut first, mut second) = (host.person("one").await, host.person("two").await);
    first.types(&format!("/join {code}\n/name Amy")).await.shows("In this party you are Amy.");
    teacher.skip_to("EVENT renamed from=one name=Amy").await;
    second
        .types(&format!("/join {code}\n/name Amy"))
        .await
        .shows("How about Amy 2? Type /name Amy 2");

    // An admin can act only on the name that is the server's.
    first.types("/say boo").await;
    teacher.skip_to("EVENT say from=Amy").await;
    teacher.ask("/report Amy rude").await.is("OK report");
    let mut admin = host.script().await;
    admin.ask(&format!("/admin {ADMIN_PASSWORD}")).await;
    admin.list("/reports").await.0[0].is("ROW reports name=one");
}

#[tokio::test]
async fn a_name_that_runs_right_to_left_reorders_nothing_at_a_terminal() {
    let host = Host::start().await;
    let (_dana, mut ann) = (host.named("דנה").await, host.person("ann").await);
    ann.types("/who").await.shows("\u{200e}דנה\u{200e}");
    assert_eq!(host.script().await.list("/who").await.0.last().unwrap().get("name"), "דנה");
}
