//! Entering a bot in a quiz or a party on a server.
//!
//! The bot hears only its own rounds, as it does on this machine, and each of its lines is sent as
//! a guess. So the same bot plays in both places, and cannot send commands.

use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use tableturn::client::{Client, Error, Kind, Line, Reply};
use tableturn::game::{Game, Rules};
use tokio::time::timeout;

use super::args::Args;
use super::bot::{Answer, Bot, End, Judge};
use super::fault::printable;
use super::progress_bar;
use super::score::{Played, Score};
use super::transcript::Transcript;

/// How long the server may take to answer, and how long it may be silent before it is asked for a
/// sign of life.
const PATIENCE: Duration = Duration::from_secs(30);

pub async fn enter(server: &str, code: &str, command: &str, args: &Args) -> anyhow::Result<Score> {
    let transcript = Transcript::create(args.transcripts.as_deref(), 0, command)?;
    let mut bot = Bot::new(command, args.seconds, transcript);
    let (mut seat, joined) = Seat::take(server, code, args.name.as_deref()).await?;
    let name = printable(joined.get("name").unwrap_or_default());
    eprintln!("Joined {code} as {name}.");
    let progress = progress_bar(number(&joined, "rounds").unwrap_or(0))?;
    progress.set_position(number(&joined, "done").unwrap_or(0));
    bot.score.misses = (seat.rules.game == Game::Hangman).then_some(0);

    // This is how the bot's part in the current round has ended, if it has had one.
    let mut end = None;
    loop {
        let event = seat.next_event().await?;
        match event.name() {
            "start" => {
                end = Some(seat.play(&mut bot, &event).await?);
                if bot.is_given_up() {
                    bot.score.add(seat.end_round());
                    break;
                }
            }
            "over" => {
                if let Some(end) = end.take() {
                    bot.close_round(event.as_str(), end).await;
                    bot.score.add(seat.end_round());
                    progress.inc(1);
                }
                if seat.is_quiz && event.get("next") != Some("nothing") {
                    seat.ask("/again")
                        .await?
                        .map_err(|line| refused("start the next round", &line))?;
                }
            }
            "ended" | "unsaved" => break,
            "kicked" => bail!("the host has put the bot out"),
            _ => {}
        }
    }
    progress.finish_and_clear();
    // Without this a party would wait for the bot to come back.
    let _ = timeout(PATIENCE, seat.client.send("/quit")).await;
    bot.score.rounds = bot.score.played;
    Ok(bot.finish().await)
}

/// The bot's place at the server.
struct Seat {
    client: Client,
    is_quiz: bool,
    rules: Rules,
    round: u32,
    /// The reply to each valid guess of this round, and how many of them the bot has been shown.
    history: Vec<Line>,
    shown: usize,
}

impl Seat {
    /// Joins, and also gives the `OK join`.
    async fn take(server: &str, code: &str, name: Option<&str>) -> anyhow::Result<(Seat, Line)> {
        let unreachable = || format!("cannot reach a server at {server}");
        let client = timeout(PATIENCE, Client::connect(server)).await.with_context(unreachable)?;
        let mut client = client.with_context(unreachable)?;
        let join = format!("/join {code} {}", name.unwrap_or_default());
        let reply = ask(&mut client, &join)
            .await?
            .map_err(|line| refused(&format!("join {code}"), &line))?;
        let Reply { rows, line, .. } = reply;
        let history = rows.into_iter().filter(|row| row.name() == "history").collect();
        let (is_quiz, rules) = (line.get("quiz") == Some("yes"), line.rules()?);
        Ok((Seat { client, is_quiz, rules, round: 0, history, shown: 0 }, line))
    }

    async fn play(&mut self, bot: &mut Bot, start: &Line) -> anyhow::Result<End> {
        self.round = number(start, "round").unwrap_or(0);
        self.shown = 0;
        let end = bot.play(start.as_str(), self).await?;
        // A party goes on without a bot that has failed, but a quiz waits until it is told.
        if end == End::Fault && self.is_quiz {
            self.ask("/skip").await?.map_err(|line| refused("give the round up", &line))?;
        }
        Ok(end)
    }

    fn end_round(&mut self) -> Played {
        let history = std::mem::take(&mut self.history);
        let last = history.last();
        Played {
            solved: last.is_some_and(|line| line.get("solved") == Some("yes")),
            guesses: history.len() as u32,
            misses: last.and_then(|line| number(line, "misses")),
        }
    }

    async fn next_event(&mut self) -> anyhow::Result<Line> {
        loop {
            // A party may gather for longer than the server keeps a silent connection.
            let Ok(line) = timeout(PATIENCE, self.client.next_line()).await else {
                self.ask("/ping").await?.ok();
                continue;
            };
            let line = line?;
            match line.kind() {
                Kind::Event => return Ok(line),
                Kind::Bye => return Err(Error::Bye(line).into()),
                _ => {}
            }
        }
    }

    async fn ask(&mut self, text: &str) -> anyhow::Result<Result<Reply, Line>> {
        ask(&mut self.client, text).await
    }

    /// How the round ends with this reply, if it does.
    fn end_with(&self, reply: &Line) -> Option<End> {
        let is_last = self.rules.guesses.is_some_and(|most| number(reply, "n") >= Some(most));
        if reply.get("solved") == Some("yes") {
            Some(End::Solved)
        } else {
            (is_last || reply.get("left") == Some("0")).then_some(End::Lost)
        }
    }
}

impl Judge for Seat {
    /// A bot that comes to a round under way is first shown the earlier guesses, each as the reply
    /// to a guess of its own.
    async fn answer(&mut self, guess: &str) -> anyhow::Result<Answer> {
        if self.shown == self.history.len() {
            // In a party a late guess would count in the next round, unless it names its own.
            let round = if self.is_quiz { String::new() } else { format!("round={} ", self.round) };
            // No guess has an equals sign, and the server would read one as an option.
            let guess = guess.replace('=', "?");
            match self.ask(&format!("/guess {round}{guess}")).await? {
                Ok(reply) => self.history.push(reply.line),
                Err(line) if line.name() == "not-now" => return Ok(Answer::TooLate),
                // This is no fault of the bot's, and must not cost it a round.
                Err(line) if matches!(line.name(), "storage" | "draining") => {
                    return Err(refused("go on", &line));
                }
                Err(line) => return Ok(Answer::Refused(line.to_string())),
            }
        }
        let reply = &self.history[self.shown];
        self.shown += 1;
        let text = reply.as_str().replacen("ROW history", "OK guess", 1);
        Ok(Answer::Valid(text, self.end_with(reply)))
    }
}

/// The server's reply to a line, or its `ERR`.
async fn ask(client: &mut Client, text: &str) -> anyhow::Result<Result<Reply, Line>> {
    match timeout(PATIENCE, client.request(text)).await.context("the server does not answer")? {
        Ok(reply) => Ok(Ok(reply)),
        Err(Error::Refused(line)) => Ok(Err(line)),
        Err(error) => Err(error.into()),
    }
}

fn refused(what: &str, error: &Line) -> anyhow::Error {
    let why = error.get("brief").or(error.get("message")).unwrap_or(error.name());
    anyhow!("cannot {what}: {}", printable(why))
}

fn number<T: std::str::FromStr>(line: &Line, key: &str) -> Option<T> {
    line.get(key)?.parse().ok()
}
