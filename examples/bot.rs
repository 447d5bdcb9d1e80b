//! A bot that finds the computer's secret in any game, by asking the solver.
//!
//! With a server running: `cargo run --example bot [ADDRESS [GAME]]`.

use anyhow::Context;
use tableturn::client::Client;
use tableturn::solver;

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let mut args = std::env::args().skip(1);
    let address = args.next().unwrap_or_else(|| "127.0.0.1:4000".to_owned());
    let game = args.next().unwrap_or_else(|| "mastermind".to_owned());
    let mut client =
        Client::connect(&address).await.with_context(|| format!("cannot join {address}"))?;
    client.request(&format!("/play {game} vs=computer length=4")).await?;

    let rules = client.event("paired").await?.rules()?;
    let mut view = client.event("start").await?.view(rules)?;
    while view.outcome().is_none() {
        let reply = client.request(&solver::advise(&view).guess).await?;
        reply.line.add_to(&mut view)?;
        println!("{}", reply.line);
    }

    println!("{}", client.event("over").await?);
    client.request("/quit").await?;
    Ok(())
}
