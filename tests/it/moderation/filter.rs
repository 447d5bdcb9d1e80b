use tableturn::server::Chat;

use crate::support::{ADMIN_PASSWORD, Host, set};

fn host_with(chat: Chat) -> Host {
    Host::in_memory(|config| config.chat = chat)
}

#[tokio::test]
async fn chat_is_starred_for_players_and_watchers_however_it_is_typed() {
    let host = host_with(Chat::Filtered);
    let (mut setter, mut guesser) = host.round("word", "classic").await;
    let (mut watcher, mut fellow) = (host.script().await, host.script().await);
    for peer in [&mut watcher, &mut fellow] {
        peer.ask("/watch 1").await.is("OK watch");
    }
    watcher.ask("/say Sh1t move, assassin").await.is("OK say");
    fellow.expect("EVENT say text=\"**** move, assassin\"").await;
    setter.send("/mode text\nScunthorpe is sHiT").await;
    guesser.expect("EVENT say text=\"Scunthorpe is ****\"").await;
}

#[tokio::test]
async fn names_secrets_and_guesses_are_refused_unless_chat_is_on() {
    for chat in [Chat::Filtered, Chat::Off] {
        let host = host_with(chat);
        let mut peer = host.script().await;
        for line in ["/name Sh1tHead", "/name big_shit", "/register xXfuckXx correct horse"] {
            peer.ask(line).await.is("ERR denied");
        }
        peer.ask("/name Scunthorpe").await.is("OK name");
        let (mut setter, mut guesser) = host.pair("hangman").await;
        setter.ask("oh SHIT").await.is("ERR denied");
        set(&mut setter, &mut guesser, "bass").await;
        guesser.ask("shit").await.is("ERR denied");
        guesser.ask("s").await.is("OK guess n=1");
        let said = guesser.ask("/say hello").await;
        said.is(if chat == Chat::Off { "ERR denied" } else { "OK say" });

        peer.send("/play hangman vs=computer role=setter\nshit").await;
        peer.skip_to("OK secret").await;
    }
    let (mut setter, mut guesser) = host_with(Chat::On).round("word", "shit").await;
    setter.ask("/say shit").await.is("OK say");
    guesser.expect("EVENT say text=shit").await;
}

#[tokio::test]
async fn the_words_of_the_list_in_play_always_pass() {
    let host = host_with(Chat::Filtered);
    let mut admin = host.script().await;
    admin.send(&format!("/admin {ADMIN_PASSWORD}\n/list abroad\n/import negro, dick")).await;
    admin.skip_to("OK import added=2").await;

    let (mut setter, mut guesser) = host.round("hangman list=abroad", "dick").await;
    guesser.ask("shit").await.is("ERR denied");
    guesser.ask("/say negro, or shit?").await.is("OK say");
    setter.expect("EVENT say text=\"negro, or ****?\"").await;
    guesser.ask("DICK").await.is("OK guess solved=yes");

    let (mut teacher, mut pupil) = (host.script().await, host.script().await);
    teacher.ask("/host word list=abroad length=5 room=class").await.is("OK host");
    pupil.ask("/join class").await.is("OK join");
    teacher.send("/start").await;
    pupil.expect("EVENT start").await;
    pupil.ask("bitch").await.is("ERR denied");
    pupil.ask("negro").await.is("OK guess solved=yes");
}

#[tokio::test]
async fn a_password_after_the_wrong_sign_is_never_chat() {
    let host = host_with(Chat::On);
    host.registered("ann").await;
    let (mut setter, mut guesser) = host.round("word", "cat").await;
    setter.ask("/say /login ann correct horse").await.is("ERR not-now");
    setter.send("/mode plain").await;
    for sign in ["\\", ".", "／", ""] {
        setter.send(&format!("{sign}login ann correct horse")).await;
        setter.text_until("You are in a round").await;
    }
    guesser.expect_nothing().await;

    setter.send("\\o/").await;
    assert_eq!(guesser.expect("EVENT say").await.get("text"), "\\o/");
    setter.send("\\leave\n\\login ann correct horse").await;
    setter.text_until("You are signed in as ann").await;
}
