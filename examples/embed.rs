//! Embeds the server: `cargo run --example embed`.
//!
//! It serves hangman on a free port until Ctrl-C, with a house player inside the same process who
//! sets a word for one guesser after another.

use std::net::Ipv4Addr;

use tableturn::client::Client;
use tableturn::game::Game;
use tableturn::server::{Config, Server};
use tokio::net::TcpListener;

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let mut config = Config::default();
    config.auto_play = Some(Game::Hangman);
    let server = Server::new(config)?;

    // Any stream will do as a connection, here one through memory.
    let (ours, theirs) = tokio::io::duplex(4096);
    server.attach(theirs, Ipv4Addr::LOCALHOST.into());
    let house = Client::over(ours).await?;

    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("play with: nc localhost {}", listener.local_addr()?.port());
    server.listen(listener);

    tokio::select! {
        result = set_words(house) => result?,
        result = tokio::signal::ctrl_c() => result?,
    }
    server.shutdown().await;
    Ok(())
}

async fn set_words(mut house: Client<tokio::io::DuplexStream>) -> anyhow::Result<()> {
    loop {
        house.event("paired").await?;
        house.request("/random").await?;
        house.event("over").await?;
        house.request("/play hangman role=setter").await?;
    }
}
