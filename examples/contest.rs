//! A bot that joins a party, and plays every round by asking the solver.
//!
//! Host one with `/host mastermind length=4 rounds=20 pause=0`, enter the bot with
//! `cargo run --example contest -- CODE [NAME [ADDRESS]]`, and type `/start`.

use anyhow::{Context, bail};
use tableturn::client::{Client, Kind};
use tableturn::solver;

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let mut args = std::env::args().skip(1);
    let code = args.next().context("give the party's code")?;
    let name = args.next();
    let address = args.next().unwrap_or_else(|| "127.0.0.1:4000".to_owned());
    let mut client =
        Client::connect(&address).await.with_context(|| format!("cannot reach {address}"))?;
    if let Some(name) = name {
        client.request(&format!("/name {name}")).await?;
    }
    let rules = client.request(&format!("/join {code}")).await?.line.rules()?;

    // The clock or the host may end a round while a guess is on its way. So each guess names its
    // round, and is refused in any other. The bot has one in flight at a time.
    let (mut board, mut round, mut is_in_flight) = (None, String::new(), false);
    let party = loop {
        let line = client.next_line().await?;
        match (line.kind(), line.name(), &mut board) {
            (Kind::Event, "start", _) => {
                board = Some(line.view(rules)?);
                round = line.get("round").unwrap_or_default().to_owned();
            }
            (Kind::Ok, "guess", Some(view)) => _ = line.add_to(view)?,
            (Kind::Event, "over", _) => {
                println!("{line}");
                board = None;
            }
            (Kind::Event, "ended", _) => break line.get("party").unwrap_or_default().to_owned(),
            (Kind::Event, "kicked", _) | (Kind::Bye, ..) => bail!("{line}"),
            _ => {}
        }
        is_in_flight &= !matches!(line.kind(), Kind::Ok | Kind::Err);
        if let Some(view) = board.as_ref().filter(|view| view.outcome().is_none() && !is_in_flight)
        {
            client.send(&format!("/guess round={round} {}", solver::advise(view).guess)).await?;
            is_in_flight = true;
        }
    };

    for row in client.request(&format!("/results {party}")).await?.rows {
        println!("{row}");
    }
    Ok(())
}
