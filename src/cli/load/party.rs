//! A host and a party of guessers, round after round.
//!
//! Each guesser has a task of its own. The host's task sets the secrets, and checks that it is told
//! of every guess, in each guesser's order.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};
use parking_lot::Mutex;
use tableturn::client::{Kind, Line};
use tableturn::game::{Role, Round, Turn};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout_at};

use super::check::{self, Fault};
use super::moves::Moves;
use super::pair::within;
use super::plan::{HEAD_START, Plan, SEATING_AT_ONCE};
use super::report::Report;
use super::schedule::{InFlight, Schedule};
use super::targets::{Client, connect, next_line};

/// What is said of a party's round, beside what is said of any.
const EVENTS: [&str; 5] = ["start", "guess", "finished", "over", "ended"];

const MOST_ROUNDS: u32 = 1000;

struct Guest {
    plan: Plan,
    client: Client,
    name: String,
    schedule: Schedule,
    /// The guesses that the host has yet to hear of.
    told: Arc<Mutex<VecDeque<Turn>>>,
    /// The board whose round has yet to be heard to end.
    last: Option<Round>,
}

/// The first fault ends the run, since the round would wait for whoever met it.
pub async fn run(plan: Plan, report: &Arc<Mutex<Report>>) -> Result<(), Fault> {
    let (plan, mut host, clients) = gather(plan).await?;
    let start = Instant::now() + HEAD_START * plan.pairs;
    report.lock().start = Some(start);
    let guest = |((client, name), number)| {
        let schedule = Schedule::new(&plan, start, number);
        Guest { plan, client, name, schedule, told: Arc::default(), last: None }
    };
    let mut guests: Vec<_> = clients.into_iter().zip(0..).map(guest).collect();
    let mut rounds = 0;
    while guests.iter().any(|guest| !guest.schedule.is_done()) {
        // A party ends by itself after its most rounds, and a small one gets there in a second.
        if rounds == MOST_ROUNDS {
            within(plan.timeout, "/end", end(&mut host, &mut guests, rounds)).await?;
            let join = open(plan, &mut host).await?.1;
            for guest in &mut guests {
                within(plan.timeout, "/join", enter(&mut guest.client, &join)).await?;
            }
            rounds = 0;
        }
        guests = play_round(plan, &mut host, guests, report).await?;
        rounds += 1;
        report.lock().rounds += 1;
    }
    report.lock().stop();
    within(plan.timeout, "/end", end(&mut host, &mut guests, rounds)).await
}

async fn gather(plan: Plan) -> Result<(Plan, Client, Vec<(Client, String)>), Fault> {
    let mut host = within(plan.timeout, "connecting", connect(plan)).await?;
    let (plan, join) = open(plan, &mut host).await?;
    let arrive = |_| {
        within(plan.timeout, "/join", async {
            let mut client = connect(plan).await?;
            let name = client.request("/mode script").await?.get("name").map(str::to_owned);
            enter(&mut client, &join).await?;
            Ok((client, name.unwrap_or_default()))
        })
    };
    let arriving = stream::iter(0..plan.pairs).map(arrive).buffer_unordered(SEATING_AT_ONCE);
    Ok((plan, host, arriving.try_collect().await?))
}

/// Gives the plan as the server allows it, and the line that joins.
async fn open(mut plan: Plan, host: &mut Client) -> Result<(Plan, String), Fault> {
    let line = format!("/host {} seconds=0", plan.game());
    let opened = within(plan.timeout, "/host", async { Ok(host.request(&line).await?) }).await?;
    plan.rules.guesses = opened.get("guesses").and_then(|text| text.parse().ok());
    Ok((plan, format!("/join {}", opened.get("room").unwrap_or_default())))
}

async fn enter(client: &mut Client, join: &str) -> Result<(), Fault> {
    check::ok(&client.request(join).await?.line, "join")
}

async fn play_round(
    plan: Plan,
    host: &mut Client,
    guests: Vec<Guest>,
    report: &Arc<Mutex<Report>>,
) -> Result<Vec<Guest>, Fault> {
    let blank = Moves::draw(plan.rules)?.round().clone();
    within(plan.timeout, "/secret", async {
        host.queue(&format!("/secret {}", blank.secret()))?;
        check::secret(&next(host).await?, blank.view())?;
        check::start(&next(host).await?, blank.view())
    })
    .await?;
    let told: HashMap<_, _> =
        guests.iter().map(|guest| (guest.name.clone(), Arc::clone(&guest.told))).collect();
    let mut playing: JoinSet<_> =
        guests.into_iter().map(|guest| guest.play(blank.clone(), Arc::clone(report))).collect();

    // The host reads all the while, or it would be dropped as slow.
    let (mut done, mut over, mut deadline) = (Vec::new(), None, None);
    while over.is_none() || !playing.is_empty() {
        tokio::select! {
            Some(guest) = playing.join_next() => {
                done.push(guest??);
                if playing.is_empty() {
                    deadline = Some(Instant::now() + plan.timeout);
                }
            }
            line = next(host), if over.is_none() => match line? {
                line if line.is(Kind::Event, "over") => over = Some(line),
                line if line.is(Kind::Event, "finished") => {}
                line => {
                    let turns = line.get("name").and_then(|name| told.get(name));
                    let turn = turns.and_then(|turns| turns.lock().pop_front());
                    check::guess(&line, Role::Setter, &turn.ok_or_else(|| check::unasked(&line))?)?;
                }
            },
            () = tokio::time::sleep_until(deadline.unwrap_or_else(Instant::now)), if deadline.is_some() => {
                return Err(Fault::Late { what: "the last guess of a round", timeout: plan.timeout });
            }
        }
    }
    if let Some(over) = over.filter(|_| told.values().any(|turns| !turns.lock().is_empty())) {
        return Err(check::wrong(&over, "EVENT guess".into()));
    }
    Ok(done)
}

async fn end(host: &mut Client, guests: &mut [Guest], rounds: u32) -> Result<(), Fault> {
    if rounds < MOST_ROUNDS {
        host.request("/end").await?;
    }
    let id = host.event("ended").await?.get("party").unwrap_or_default().to_owned();
    let results = host.request(&format!("/results {id}")).await?.line;
    check::number(&results, "total", guests.len())?;
    check::number(&results, "rounds", rounds)?;
    for guest in guests {
        guest.hear_last_round_end().await?;
        check::text(&guest.client.event("ended").await?, "party", &id)?;
    }
    Ok(())
}

impl Guest {
    /// Plays a board to its end. The round's `over` is read before the next round's `start`.
    async fn play(mut self, blank: Round, report: Arc<Mutex<Report>>) -> Result<Guest, Fault> {
        let Plan { depth, timeout, .. } = self.plan;
        self.hear_last_round_end().await?;
        check::start(&within(timeout, "a round's start", self.next()).await?, blank.view())?;
        let (mut moves, mut in_flight) = (Moves::on(blank), VecDeque::<InFlight>::new());
        // The time spent waiting for the other guessers is none of the server's doing.
        let began = Instant::now();
        loop {
            let (now, is_open) = (Instant::now(), moves.round().view().outcome().is_none());
            // One whose schedule is done only finishes, so that the others are not held up.
            let due = Some(self.schedule.due(now).map_or(now, |due| due.max(began)));
            let due = due.filter(|_| is_open && in_flight.len() < depth);
            if let Some(due) = due.filter(|&due| due <= now) {
                self.schedule.advance(now);
                let turn = moves.guess(self.schedule.is_done())?;
                self.client.queue(turn.guess())?;
                self.told.lock().push_back(turn.clone());
                in_flight.push_back(InFlight { turn, due, sent: now });
                continue;
            }
            let deadline = in_flight.front().map(|guess| guess.sent + timeout);
            let Some(wake) = due.into_iter().chain(deadline).min() else { break };
            match (timeout_at(wake, self.next()).await, in_flight.front()) {
                (Ok(line), Some(InFlight { turn, due, .. })) => {
                    check::guess(&line?, Role::Guesser, turn)?;
                    report.lock().record(due.elapsed());
                    in_flight.pop_front();
                }
                (Ok(line), None) => return Err(check::unasked(&line?)),
                _ if deadline == Some(wake) => {
                    return Err(Fault::Late { what: "a guess", timeout });
                }
                _ => {}
            }
        }
        let finished = within(timeout, "the last guess of a board", self.next()).await?;
        check::finished(&finished, moves.round())?;
        self.last = Some(moves.round().clone());
        Ok(self)
    }

    /// The next line about this guest's own board.
    async fn next(&mut self) -> Result<Line, Fault> {
        loop {
            let line = next(&mut self.client).await?;
            if !line.is(Kind::Event, "finished") || line.get("name") == Some(&self.name) {
                return Ok(line);
            }
        }
    }

    async fn hear_last_round_end(&mut self) -> Result<(), Fault> {
        let Some(last) = self.last.take() else { return Ok(()) };
        check::over(&within(self.plan.timeout, "a round's end", self.next()).await?, &last)
    }
}

/// Cancel-safe.
async fn next(client: &mut Client) -> Result<Line, Fault> {
    loop {
        let line = next_line(client).await?;
        if line.kind() != Kind::Event || EVENTS.contains(&line.name()) {
            return Ok(line);
        }
    }
}
