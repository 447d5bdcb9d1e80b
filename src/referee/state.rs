//! What a match consists of, and all that can be read from it.

use std::sync::Arc;
use std::time::Duration;

use compact_str::CompactString;

use super::daily::{GuestTry, guesses_of};
use super::decency;
use super::effects::{Effects, List};
use super::format::Format;
use super::input::Due;
use super::party_state::{Course, HOST, Party};
use super::seat::{Entrant, Presence, Seat, SeatId};
use super::time::{Clock, Time};
use crate::game::{Accents, Game, Role, Round, View};
use crate::protocol::party::Plan;
use crate::protocol::{
    Code, Ending, Error, Event, Opening, Opponent, Room, Seating, Snapshot, TableId, Tally, Terms,
    share,
};
use crate::words::letters;

/// The warning comes this long before a move's time is up, or halfway if that is later.
const WARNING: Duration = Duration::from_secs(30);

/// What the server allows in any match.
#[derive(Clone, Copy, Default)]
pub struct Limits {
    /// The time for a move between two people; zero is no clock.
    pub turn: Duration,
    /// How long a dropped player's seat is kept.
    pub grace: Duration,
    /// Silence outside a round between two people.
    pub idle: Duration,
    pub max_guesses: u32,
    /// No one may put an offensive word before another person.
    pub filtered: bool,
}

pub struct Match {
    pub(super) table: TableId,
    pub(super) terms: Terms,
    pub(super) limits: Arc<Limits>,
    pub(super) format: Format,
    pub(super) seats: Box<[Seat]>,
    pub(super) phase: Phase,
    pub(super) clock: Clock,
    pub(super) restart_pause: Option<Box<RestartPause>>,
}

/// After a restart, the time in which the players are waited for and no clock runs.
pub struct RestartPause {
    /// The time up to this has been given back.
    pub counted: Time,
    pub until: Time,
    /// The rounds that a party had begun.
    pub rounds: usize,
}

pub enum Phase {
    /// The computer waits to be told how long a secret to draw.
    AskingLength,
    /// The computer draws a secret, of this length if one was chosen.
    Drawing(Option<u8>),
    /// A person thinks of a secret.
    Setting,
    Guessing(Round),
    Over(Box<Aftermath>),
}

pub struct Aftermath {
    /// `None` if no secret was set.
    pub round: Option<Round>,
    pub ending: Ending,
    /// Who has asked for a rematch.
    pub again: Option<SeatId>,
}

#[derive(Clone, Copy)]
pub enum Expiry {
    /// With the time that is left.
    Warning(Duration),
    Move,
    Grace(SeatId),
    Idle,
    /// The next round of a party is due.
    Pause,
    /// A party has waited long enough for the guessers who dropped.
    Wait,
}

impl Match {
    /// `first` gets seat 0 and `role`. Seat 1 is `second`'s, or else the computer's.
    pub fn new(
        table: TableId,
        terms: Terms,
        limits: Arc<Limits>,
        (first, role): (Entrant, Role),
        second: Option<Entrant>,
    ) -> Match {
        let seats = Box::new([Seat::new(Some(first), role), Seat::new(second, role.other())]);
        Match::seated(table, Format::of(&terms), terms, limits, seats)
    }

    /// A party with only its host in it.
    pub fn hosted(
        (table, room): (TableId, Room),
        (terms, plan): (Terms, Plan),
        limits: Arc<Limits>,
        host: Entrant,
    ) -> Match {
        let format = Format::Party(Box::new(Party::new(room, plan, host.account)));
        let role = if plan.host_plays { Role::Guesser } else { Role::Setter };
        Match::seated(table, format, terms, limits, Box::new([Seat::new(Some(host), role)]))
    }

    fn seated(
        table: TableId,
        format: Format,
        mut terms: Terms,
        limits: Arc<Limits>,
        seats: Box<[Seat]>,
    ) -> Match {
        terms.rules.guesses = terms.rules.guesses.map(|asked| asked.min(limits.max_guesses));
        let (phase, clock) = (Phase::Setting, Clock::default());
        Match { table, terms, limits, format, seats, phase, clock, restart_pause: None }
    }

    pub fn is_party(&self) -> bool {
        self.party().is_some()
    }

    pub(super) fn party(&self) -> Option<&Party> {
        if let Format::Party(party) = &self.format { Some(party) } else { None }
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Gives a match that has been read its words, of which only the name was saved.
    pub fn set_list(&mut self, list: List) {
        self.terms.list = list;
    }

    /// A round is under way, though it may have no secret yet.
    pub fn is_live(&self) -> bool {
        !matches!(self.phase, Phase::Over(_))
    }

    pub fn is_solo(&self) -> bool {
        self.format.is_solo()
    }

    /// For a secret or a guess.
    #[inline]
    pub(super) fn check_decency(&self, text: &str) -> Result<(), Error> {
        match self.limits.filtered && !self.is_solo() {
            true => {
                let secret = self.own_secret(self.seat_of(Role::Setter));
                decency::check_move(&self.terms, secret, text)
            }
            false => Ok(()),
        }
    }

    /// A line of chat as the others read it.
    pub(super) fn as_shown(&self, text: &str) -> CompactString {
        if self.limits.filtered { decency::starred(&self.terms, text) } else { text.into() }
    }

    /// Whoever saw it would know their own puzzle's secret.
    pub fn is_daily(&self) -> bool {
        self.format.daily().is_some()
    }

    /// A guest's try at the daily puzzle, once they have played it out or left it.
    pub fn guest_try(&self) -> Option<GuestTry> {
        let daily =
            self.format.daily().filter(|daily| daily.account.is_none() && !self.is_live())?;
        let (guesses, end) = match self.view() {
            Some(view) => (guesses_of(view), Some((Tally::tries(view), share(daily.day, view)))),
            None => (daily.guesses_when_left.clone(), None),
        };
        Some(GuestTry { game: self.terms.rules.game, day: daily.day, guesses, end })
    }

    pub fn wants_rematch(&self, seat: SeatId) -> bool {
        matches!(&self.phase, Phase::Over(over) if over.again == Some(seat))
    }

    pub fn due(&self, seat: SeatId) -> Option<Due> {
        if let Some(party) = self.party() {
            return party.due(seat, matches!(self.phase, Phase::Guessing(_)));
        }
        match (&self.phase, self.seats[seat].role) {
            (Phase::Guessing(_), Role::Guesser) => Some(Due::Guess),
            (Phase::Setting, Role::Setter) => Some(Due::Secret),
            (Phase::AskingLength, Role::Guesser) => Some(Due::Length),
            _ => None,
        }
    }

    /// The current round once it has a secret, or else the one just ended.
    pub fn view(&self) -> Option<&View> {
        match &self.phase {
            Phase::Guessing(round) => Some(round.view()),
            Phase::Over(over) => over.round.as_ref().map(Round::view),
            _ => None,
        }
    }

    /// The terms on which `seat` would play the same again at another table.
    pub fn terms_for(&self, seat: SeatId) -> Terms {
        let opponent = self.format.rung().map_or(self.terms.opponent, Opponent::Ladder);
        let role = self.is_solo().then_some(self.seats[seat].role);
        Terms { role, opponent, ..self.terms.clone() }
    }

    /// The table as one seat sees it, or with `None` a watcher. It holds no secret before the end.
    pub fn snapshot(&self, reader: Option<SeatId>) -> Snapshot {
        let over = match &self.phase {
            Phase::Over(over) => Some(over),
            _ => None,
        };
        Snapshot {
            seating: self.seating(reader),
            started: self.view().map(|view| (self.opening(view), view.clone())),
            secret: None,
            asks_length: matches!(self.phase, Phase::AskingLength),
            seconds_left: None,
            paused: self.restart_pause.is_some() && self.turn_time().is_some(),
            wins: [Role::Setter, Role::Guesser].map(|role| self.seat(role).score.wins),
            ending: over.map(|over| over.ending.clone()),
            again: over.and_then(|over| over.again).map(|seat| self.seats[seat].role),
        }
    }

    /// The same, with what is left of the current move's time.
    pub fn snapshot_at(&self, now: Time, reader: Option<SeatId>) -> Snapshot {
        let left = self.turn_time().map(|time| (self.clock.since + time).since(now));
        Snapshot { seconds_left: left.map(|left| left.as_secs()), ..self.snapshot(reader) }
    }

    pub(super) fn seating(&self, reader: Option<SeatId>) -> Seating {
        let has_clock = !self.is_solo() && !self.limits.turn.is_zero();
        Seating {
            table: self.table,
            rules: self.terms.rules,
            list: self.terms.list.clone(),
            setter: self.seat(Role::Setter).name().clone(),
            guesser: self.seat(Role::Guesser).name().clone(),
            role: reader.map(|seat| self.seats[seat].role),
            token: None,
            duel_round: self.format.duel_round(),
            ladder: self.format.rung().is_some(),
            daily: self.format.daily().map(|daily| daily.day),
            turn_seconds: has_clock.then_some(self.limits.turn.as_secs()),
            max_guesses: self.limits.max_guesses,
        }
    }

    pub(super) fn opening(&self, view: &View) -> Opening {
        let climb = self.format.rung().map(|rung| (rung, self.seat(Role::Guesser).score.wins));
        Opening { climb, ..Opening::of(view) }
    }

    /// Before the end, the secret is handed out here alone.
    pub(super) fn own_secret(&self, seat: SeatId) -> Option<&str> {
        match (&self.phase, self.seats[seat].role) {
            (Phase::Guessing(round), Role::Setter) => Some(round.secret()),
            _ => None,
        }
    }

    pub(super) fn seat_of(&self, role: Role) -> SeatId {
        usize::from(self.seats[0].role != role)
    }

    pub(super) fn seat(&self, role: Role) -> &Seat {
        &self.seats[self.seat_of(role)]
    }

    /// Whose move it is, while a round is under way.
    pub(super) fn mover(&self) -> Role {
        match self.phase {
            Phase::Setting | Phase::Drawing(_) => Role::Setter,
            _ => Role::Guesser,
        }
    }

    /// The time for a move, or for a party's round, while the clock runs.
    pub(super) fn turn_time(&self) -> Option<Duration> {
        let (time, runs) = match self.party() {
            Some(party) => {
                (Duration::from_secs(party.plan.seconds), matches!(self.phase, Phase::Guessing(_)))
            }
            None => (self.limits.turn, self.is_live() && !self.is_solo()),
        };
        Some(time).filter(|time| runs && !time.is_zero())
    }

    pub(super) fn next_expiry(&self) -> Option<(Time, Expiry)> {
        let own = match self.turn_time() {
            Some(time) if self.clock.warned => Some((time, Expiry::Move)),
            Some(time) => {
                let left = WARNING.min(time / 2);
                Some((time - left, Expiry::Warning(left)))
            }
            None if self.is_party() => Some((self.limits.idle, Expiry::Idle)),
            None if self.is_live() && !self.is_solo() => None,
            None if self.seats.iter().any(|seat| seat.presence == Presence::Gone) => None,
            None => Some((self.limits.idle, Expiry::Idle)),
        };
        let own = own.map(|(after, expiry)| (self.clock.since + after, expiry));
        let grace = |(id, seat): (_, &Seat)| Some((seat.away_until()?, Expiry::Grace(id)));
        let Some(party) = self.party() else {
            let graces = self.seats.iter().enumerate().filter_map(grace);
            return graces.chain(own).min_by_key(|&(at, _)| at);
        };
        let own = match party.course {
            Course::Pause { until } => Some((until, Expiry::Pause)),
            Course::Ending { failed: false, .. } | Course::Ended => return None,
            Course::Open | Course::Ending { .. } => own,
        };
        let needs_host =
            !party.runs_by_itself(matches!(self.phase, Phase::Guessing(_))) || party.connected == 0;
        let host = grace((HOST, &self.seats[HOST])).filter(|_| needs_host);
        let wait = party.waits_until.map(|until| (until, Expiry::Wait));
        [host, own, wait].into_iter().flatten().min_by_key(|&(at, _)| at)
    }

    /// Tells the other seat and the watchers.
    pub(super) fn tell_others(&self, seat: SeatId, event: Event, out: &mut impl Effects) {
        out.tell_watchers(&event);
        out.tell(1 - seat, event.into());
    }

    pub(super) fn tell_all(&self, event: Event, out: &mut impl Effects) {
        out.tell(0, event.clone().into());
        self.tell_others(0, event, out);
    }
}

/// A setter who types their secret twice must not tell it as chat.
pub fn check_remark(game: Game, secret: Option<&str>, text: &str) -> Result<(), Error> {
    let bare = |text: &str| {
        let letters = letters::key(text, Accents::Ignored);
        letters.chars().filter(|c| c.is_alphanumeric()).collect::<String>()
    };
    let as_typed: Vec<_> = text.split(' ').map(bare).collect();
    let as_moves: Vec<_> = text.split([' ', ',']).map(|w| bare(&game.as_people_say(w))).collect();
    let is_told = |secret: String| {
        // A phrase takes several words in a row.
        let opens = |words: &[String]| {
            let strip = |rest: &mut &str, word: &String| {
                *rest = rest.strip_prefix(word.as_str())?;
                Some(rest.is_empty())
            };
            words.iter().scan(secret.as_str(), strip).any(|is_whole| is_whole)
        };
        [as_typed, as_moves].iter().any(|words| (0..words.len()).any(|at| opens(&words[at..])))
    };
    let advice = "That holds your secret, so it was not sent. /say TEXT would send it.";
    if secret.map(bare).is_some_and(is_told) { Err(Code::NotNow.because(advice)) } else { Ok(()) }
}
