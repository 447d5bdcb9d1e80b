//! A bot that cracks the computer's mastermind code, by always guessing one that still fits.
//!
//! With a server running: `cargo run --example bot [ADDRESS]`.

use anyhow::Context;
use tableturn::client::Client;
use tableturn::game::mastermind::{COLOURS, correctly_placed, out_of_place};

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let address = std::env::args().nth(1).unwrap_or_else(|| "127.0.0.1:4000".to_owned());
    let mut client =
        Client::connect(&address).await.with_context(|| format!("cannot join {address}"))?;
    client.request("/play mastermind vs=computer length=4").await?;
    client.event("start").await?;

    let mut codes = codes_of_length(4);
    loop {
        let guess = codes.get(codes.len() / 2).context("no code fits the feedback")?.clone();
        let reply = client.request(&guess).await?;
        let exact: u8 = reply.get("exact").context("no `exact` in the reply")?.parse()?;
        let misplaced: u8 =
            reply.get("misplaced").context("no `misplaced` in the reply")?.parse()?;
        println!("{guess}: {exact} correctly positioned, {misplaced} out-of-place");
        if reply.get("solved") == Some("yes") {
            break;
        }
        codes.retain(|code| {
            (correctly_placed(code, &guess), out_of_place(code, &guess)) == (exact, misplaced)
        });
    }

    println!("{}", client.event("over").await?);
    client.request("/quit").await?;
    Ok(())
}

fn codes_of_length(length: usize) -> Vec<String> {
    (0..length).fold(vec![String::new()], |shorter, _| {
        shorter.iter().flat_map(|code| COLOURS.map(|colour| format!("{code}{colour}"))).collect()
    })
}
