//! Languages and a party's own names over a restart.

use super::Site;

#[tokio::test(start_paused = true)]
async fn a_pupil_comes_back_to_their_name_their_language_and_their_alphabet() {
    let site = Site::open().await;
    let (_account, mut teacher) = (site.host.registered("amy").await, site.host.script().await);
    teacher.ask("/host hangman room=clase lang=es").await;
    let mut pupil = site.host.named("pupil").await;
    pupil.ask("/lang ru").await;
    let token = pupil.ask("/join clase Amy").await.get("resume").to_owned();
    teacher.send("/secret año").await;
    pupil.skip_to("EVENT start").await;

    let site = site.restart().await;
    let mut back = site.host.script().await;
    back.list(&format!("/resume {token}"))
        .await
        .1
        .is("OK resume name=pupil party_name=Amy lang=es");
    back.ask("n").await.is("OK guess hit=no");
    back.list("/lang").await.1.is("OK lang lang=ru");
    back.list("/players").await.0[0].is("ROW players name=Amy");
}
