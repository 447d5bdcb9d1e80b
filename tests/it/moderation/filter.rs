use tableturn::server::Chat;

use crate::support::{Host, set};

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
