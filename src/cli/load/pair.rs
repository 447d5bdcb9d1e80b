//! Two connections that play each other, round after round.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tableturn::client::Error::{Bye, Closed, Io};
use tableturn::client::{Kind, Line, Reply};
use tableturn::game::Role;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::check::{self, Fault};
use super::moves::Moves;
use super::schedule::{InFlight, Schedule};
use super::targets::{Client, RETRY, connect, is_loss_of_node, next_line, restart_tokens, resume};
use super::{Plan, Report};

/// A setter and a guesser at one table, with a round under way or just over.
pub struct Pair {
    plan: Plan,
    setter: Client,
    guesser: Client,
    moves: Moves,
}

impl Pair {
    /// Connects both players, and brings them to the start of a round.
    pub async fn seat(plan: Plan) -> Result<Pair, Fault> {
        let deadline = Instant::now() + plan.timeout;
        loop {
            let seated = Pair::try_to_seat(plan).await;
            let may_pass = plan.is_cluster() && seated.as_ref().is_err_and(is_loss_of_node);
            if !may_pass || Instant::now() >= deadline {
                return seated;
            }
            sleep(RETRY).await;
        }
    }

    async fn try_to_seat(plan: Plan) -> Result<Pair, Fault> {
        let room = format!("load-{:012x}", rand::random::<u64>() >> 16);
        let (setter, guesser) = within(plan.timeout, "connecting", async {
            tokio::try_join!(connect(plan), connect(plan))
        })
        .await?;
        let mut pair = Pair { plan, setter, guesser, moves: Moves::draw(plan.rules)? };
        let play = |role: Role| format!("/play {} room={room} role={}", plan.game(), role.name());
        within(plan.timeout, "/play", async {
            pair.ask_both("play", [&play(Role::Setter), &play(Role::Guesser)]).await?;
            pair.open_round().await
        })
        .await?;
        Ok(pair)
    }

    /// Plays whole rounds until the schedule is done.
    pub async fn play(
        mut self,
        mut schedule: Schedule,
        report: Arc<Mutex<Report>>,
    ) -> Result<Pair, Fault> {
        while !schedule.is_done() {
            if let Err(fault) = self.play_round(&mut schedule, &report).await {
                Box::pin(self.recover(fault, &report)).await?;
            }
        }
        Ok(self)
    }

    pub async fn leave(mut self, report: Arc<Mutex<Report>>) -> Result<(), Fault> {
        while let Err(fault) = self.quit().await {
            Box::pin(self.recover(fault, &report)).await?;
        }
        Ok(())
    }

    async fn play_round(
        &mut self,
        schedule: &mut Schedule,
        report: &Mutex<Report>,
    ) -> Result<(), Fault> {
        let timeout = self.plan.timeout;
        if self.is_over() {
            within(timeout, "/again", self.rematch()).await?;
        }
        self.make_guesses(schedule, report).await?;
        within(timeout, "the last guess of a round", self.close_round()).await?;
        report.lock().rounds += 1;
        Ok(())
    }

    /// Goes on after the loss of a node, or a restart that kept the match. Any other fault is
    /// given back.
    async fn recover(&mut self, fault: Fault, report: &Mutex<Report>) -> Result<(), Fault> {
        let (plan, noticed) = (self.plan, Instant::now());
        if plan.is_cluster() && (is_loss_of_node(&fault) || self.was_left_alone(&fault).await) {
            *self = Pair::seat(plan).await?;
            report.lock().reseated += 1;
            return Ok(());
        }
        let tokens = restart_tokens(&fault, [&mut self.setter, &mut self.guesser]);
        let Ok(Some([one, other])) = timeout(plan.timeout, tokens).await else { return Err(fault) };
        within(plan.timeout, "/resume after a restart", async {
            let (mut setter, mut guesser) =
                tokio::try_join!(resume(plan, &one), resume(plan, &other))?;
            if setter.1.get("role") != Some(Role::Setter.name()) {
                std::mem::swap(&mut setter, &mut guesser);
            }
            (self.setter, self.guesser) = (setter.0, guesser.0);
            self.catch_up(&setter.1).await
        })
        .await?;
        report.lock().resumed(noticed.elapsed());
        Ok(())
    }

    /// Whether one player was refused only because the other's node has gone.
    async fn was_left_alone(&mut self, fault: &Fault) -> bool {
        let pings =
            async { tokio::try_join!(self.setter.request("/ping"), self.guesser.request("/ping")) };
        matches!(fault, Fault::Wrong { line, .. } if line.is(Kind::Err, "not-now"))
            && matches!(timeout(self.plan.timeout, pings).await, Ok(Err(Closed | Io(_) | Bye(_))))
    }

    /// Checks that the setter's snapshot has lost nothing, and brings the pair into step with it.
    async fn catch_up(&mut self, snapshot: &Reply) -> Result<(), Fault> {
        if snapshot.get("started") == Some("no") {
            return self.set_secret().await;
        }
        check::snapshot(snapshot, self.moves.round(), self.moves.confirmed)?;
        self.moves.rewind(snapshot.rows.len())?;
        let answerer = match snapshot.get("again") {
            Some("you") => &mut self.guesser,
            Some(_) => &mut self.setter,
            None => return Ok(()),
        };
        answerer.request("/again").await?;
        std::mem::swap(&mut self.setter, &mut self.guesser);
        self.open_round().await
    }

    async fn quit(&mut self) -> Result<(), Fault> {
        within(self.plan.timeout, "/quit", async {
            // A pair that had no guess in the schedule is still in its first round.
            let is_over = self.is_over();
            self.guesser.queue("/quit")?;
            check::ok(&next(&mut self.guesser).await?, "quit")?;
            if !is_over {
                self.setter.event("over").await?;
            }
            self.setter.queue("/quit")?;
            check::ok(&next(&mut self.setter).await?, "quit")
        })
        .await
    }

    fn is_over(&self) -> bool {
        self.moves.round().view().outcome().is_some()
    }

    async fn ask_both(&mut self, command: &str, lines: [&str; 2]) -> Result<(), Fault> {
        self.setter.send(lines[0]).await?;
        self.guesser.send(lines[1]).await?;
        check::ok(&next(&mut self.setter).await?, command)?;
        check::ok(&next(&mut self.guesser).await?, command)
    }

    async fn rematch(&mut self) -> Result<(), Fault> {
        self.ask_both("again", ["/again"; 2]).await?;
        std::mem::swap(&mut self.setter, &mut self.guesser);
        self.open_round().await
    }

    async fn open_round(&mut self) -> Result<(), Fault> {
        let rules = &mut self.plan.rules;
        for (client, role) in [(&mut self.setter, Role::Setter), (&mut self.guesser, Role::Guesser)]
        {
            let paired = next(client).await?;
            check::paired(&paired, rules.game, role)?;
            // The server may allow fewer guesses than were asked for.
            if let Some(allowed) = paired.get("guesses").and_then(|text| text.parse().ok()) {
                rules.guesses = rules.guesses.min(Some(allowed));
            }
        }
        self.set_secret().await
    }

    async fn set_secret(&mut self) -> Result<(), Fault> {
        self.moves = Moves::draw(self.plan.rules)?;
        let round = self.moves.round();
        self.setter.queue(round.secret())?;
        check::secret(&next(&mut self.setter).await?, round.view())?;
        check::start(&next(&mut self.setter).await?, round.view())?;
        check::start(&next(&mut self.guesser).await?, round.view())
    }

    /// Sends the round's guesses as they fall due, until both players have heard of them all.
    async fn make_guesses(
        &mut self,
        schedule: &mut Schedule,
        report: &Mutex<Report>,
    ) -> Result<(), Fault> {
        let Plan { depth, timeout, .. } = self.plan;
        let mut in_flight = VecDeque::<InFlight>::new();
        // How many of the guesses in flight each player has heard of.
        let (mut setter_heard, mut guesser_heard) = (0, 0);
        loop {
            let now = Instant::now();
            let deadline = in_flight.front().map(|guess| guess.sent + timeout);
            if deadline.is_some_and(|deadline| now >= deadline) {
                return Err(Fault::Late { what: "a guess", timeout });
            }
            if setter_heard.min(guesser_heard) > 0
                && let Some(InFlight { turn, due, .. }) = in_flight.pop_front()
            {
                self.moves.confirmed = turn.number;
                report.lock().record(now - due);
                (setter_heard, guesser_heard) = (setter_heard - 1, guesser_heard - 1);
                continue;
            }
            let due = schedule.due(now).filter(|_| in_flight.len() < depth && !self.is_over());
            if let Some(due) = due.filter(|&due| due <= now) {
                schedule.advance(now);
                let turn = self.moves.guess(schedule.is_done())?;
                self.guesser.queue(turn.guess())?;
                in_flight.push_back(InFlight { turn, due, sent: now });
                continue;
            }
            let Some(wake) = due.into_iter().chain(deadline).min() else { return Ok(()) };

            // The setter comes first: waiting on the guesser sends its queued guesses, and those
            // should go out together once all that has arrived is read.
            let hearing = async {
                tokio::select! {
                    biased;
                    line = next(&mut self.setter), if setter_heard < in_flight.len() => {
                        (line, Role::Setter, &mut setter_heard)
                    }
                    line = next(&mut self.guesser), if guesser_heard < in_flight.len() => {
                        (line, Role::Guesser, &mut guesser_heard)
                    }
                    else => std::future::pending().await,
                }
            };
            if let Ok((line, role, heard)) = timeout_at(wake, hearing).await {
                check::guess(&line?, role, &in_flight[*heard].turn)?;
                *heard += 1;
            }
        }
    }

    async fn close_round(&mut self) -> Result<(), Fault> {
        check::over(&next(&mut self.guesser).await?, self.moves.round())?;
        check::over(&next(&mut self.setter).await?, self.moves.round())
    }
}

/// The next line that bears on the round. Cancel-safe.
async fn next(client: &mut Client) -> Result<Line, Fault> {
    loop {
        let line = next_line(client).await?;
        if !check::is_aside(&line) {
            return Ok(line);
        }
    }
}

pub async fn within<T>(
    limit: Duration,
    what: &'static str,
    step: impl Future<Output = Result<T, Fault>>,
) -> Result<T, Fault> {
    timeout(limit, step).await.unwrap_or(Err(Fault::Late { what, timeout: limit }))
}
