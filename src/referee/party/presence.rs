//! Comings and goings in a party.

use std::mem;
use std::time::Duration;

use super::acting::PartyMut;
use crate::game::Role;
use crate::protocol::party::{Answer, Finale, News};
use crate::protocol::{Bye, Code, Error, Event, Left, Name, Note, Reply};
use crate::referee::effects::Effects;
use crate::referee::party_state::{Course, HOST, Scorecard};
use crate::referee::seat::{Entrant, Presence, Seat, SeatId};
use crate::referee::state::{Match, Phase};
use crate::referee::time::Time;

/// The most guessers at once.
const MAX_PLAYERS: usize = 1000;
/// Those who have left keep their seats, for the standings.
const MAX_SEATS: usize = 2 * MAX_PLAYERS;
/// A host is waited for at least this long.
const HOST_GRACE: Duration = Duration::from_secs(300);

impl Match {
    /// The seat that a newcomer to a party would get. One who has left gets their own again.
    pub fn seat_for(&self, entrant: &Entrant) -> Result<SeatId, Error> {
        let party = self.party().filter(|party| !party.is_ending());
        let party = party.ok_or(Error::party_ended())?;
        let seats = || HOST..self.seats.len();
        let by_account = |&seat: &SeatId| party.cards[seat].account == entrant.account;
        let own = [
            seats().find(|&seat| self.seats[seat].who.id == entrant.who.id),
            entrant.account.and_then(|_| seats().find(by_account)),
        ];
        let own = || own.into_iter().flatten();
        let left = || seats().filter(|&seat| self.seats[seat].presence == Presence::Gone);
        let vacant = || left().find(|&seat| !party.is_listed(seat) && !party.cards[seat].kicked);
        // Whoever fills the standings by coming and going overwrites only the latest rows.
        let last_resort = || {
            let least = left().max_by_key(|&seat| (!party.cards[seat].has_guessed, seat));
            least.filter(|_| self.seats.len() == MAX_SEATS)
        };
        let seat = own().next().or_else(vacant).or_else(last_resort).unwrap_or(self.seats.len());
        let refusal = match () {
            () if own().any(|seat| party.cards[seat].kicked) => {
                "The host has removed you from that party.".to_owned()
            }
            () if own().any(|seat| self.seats[seat].presence != Presence::Gone) => {
                "Your account is in that party already.".to_owned()
            }
            () if party.locked => "That party is locked. Ask its host to /unlock it.".to_owned(),
            () if party.members.len() >= MAX_PLAYERS || seat == MAX_SEATS => {
                format!("That party is full: it takes {MAX_PLAYERS} players.")
            }
            () => return Ok(seat),
        };
        Err(Code::Denied.because(refusal))
    }
}

impl<E: Effects> PartyMut<'_, E> {
    pub fn join(&mut self, seat: SeatId, entrant: Entrant) {
        self.seat(seat, entrant);
        self.party.members.insert(seat);
        let card = &mut self.party.cards[seat];
        let own_board = card.board.as_ref().map(|board| board.view().clone());
        if let (Phase::Guessing(blank), None) = (&*self.phase, &card.board) {
            card.board = Some(blank.clone());
        }
        self.set_presence(seat, Presence::Here);

        let party_ref = self.read();
        let (scene, start) =
            (party_ref.scene(Some(seat)), party_ref.start(party_ref.part(Some(seat))));
        let finished = self.party.cards[seat].marks.get(self.party.played.len()).copied();
        self.out.tell(seat, Answer::Join(scene).into());
        if let Some(start) = start {
            self.out.tell(seat, News::Start(start, own_board).into());
        }
        if let Some(mark) = finished {
            self.out.tell(seat, News::Finished { name: self.name(seat), mark, own: true }.into());
        }
        let players = self.party.members.len();
        self.tell_of(seat, News::Joined { name: self.name(seat), players });
        self.finish_round_if_done();
    }

    fn seat(&mut self, seat: SeatId, entrant: Entrant) {
        let (id, account) = (entrant.who.id, entrant.account);
        let newcomer = Seat { presence: Presence::Gone, ..Seat::new(Some(entrant), Role::Guesser) };
        if seat == self.seats.len() {
            // A slice saves every table of two a word, and joining is rare.
            *self.seats = mem::take(self.seats).into_iter().chain([newcomer]).collect();
            self.party.cards.push(Scorecard::default());
            self.party.order.push(seat);
        } else {
            let (before, card) =
                (mem::replace(&mut self.seats[seat], newcomer), &mut self.party.cards[seat]);
            if before.who.id != id && (account.is_none() || card.account != account) {
                *card = Scorecard::default();
                self.party.rerank(self.terms.rules.game);
            }
        }
        let card = &mut self.party.cards[seat];
        card.account = account.or(card.account);
    }

    pub fn leave(&mut self, seat: SeatId) {
        self.out.tell(seat, Reply::Leave(Left::Table).into());
        self.go(seat);
    }

    /// A host who goes ends the party, and is told of its results if they are still there.
    pub fn go(&mut self, seat: SeatId) {
        if seat != HOST {
            return self.remove(seat, false);
        }
        self.set_presence(HOST, Presence::Gone);
        if let Course::Ending { failed: true, .. } = self.party.course {
            self.out.release(HOST, None);
        }
        self.end(Finale::HostGone);
    }

    pub fn lose_host(&mut self) {
        self.out.release(HOST, Some(Bye::Idle));
        self.go(HOST);
    }

    pub fn kick(&mut self, name: &Name) -> Result<(), Error> {
        let absent = || format!("No one in this party is called {name}. /players lists them.");
        let seat = self.party.everyone().find(|&seat| self.seats[seat].name() == name);
        let seat = seat.ok_or_else(|| Code::NotFound.because(absent()))?;
        if seat == HOST {
            return Err(Code::BadArgument.because("You are the host. /end ends the party."));
        }
        self.party.cards[seat].kicked = true;
        self.out.tell(HOST, Note::new("kick").key("name", self.name(seat)).into());
        self.out.tell(seat, News::Kicked.into());
        self.remove(seat, true);
        Ok(())
    }

    pub fn lock(&mut self, locked: bool) {
        let (command, sentence) = match locked {
            true => ("lock", "The party is locked: no one else can join, until /unlock."),
            false => ("unlock", "The party is open."),
        };
        self.out.tell(HOST, Note::new(command).say(sentence).into());
        if mem::replace(&mut self.party.locked, locked) != locked {
            self.out.tell_watchers(&News::Locked(locked).into());
        }
    }

    pub fn drop_out(&mut self, seat: SeatId) {
        let name = self.name(seat);
        if seat == HOST {
            let grace = self.limits.grace.max(HOST_GRACE);
            self.set_presence(HOST, Presence::Away { until: self.now + grace, kept: true });
            self.tell_all(Some(HOST), News::HostAway { name, seconds: grace.as_secs() });
        } else {
            self.set_presence(seat, Presence::Away { until: Time::NEVER, kept: true });
            self.tell_of(seat, News::Away(name));
        }
        self.finish_round_if_done();
    }

    pub fn resume(&mut self, seat: SeatId, by_token: bool) {
        let was_away = self.seats[seat].away_until().is_some();
        if was_away {
            self.set_presence(seat, Presence::Here);
        }
        let (name, registered) = (self.name(seat), self.seats[seat].account.is_some());
        let scene = self.read().scene(Some(seat));
        let message = match by_token {
            true => Answer::Resume { name: name.clone(), registered, scene }.into(),
            false => News::Recap(Box::new(scene)).into(),
        };
        self.out.tell(seat, message);
        match seat {
            _ if !was_away => {}
            HOST => self.tell_all(Some(HOST), Event::Back(name)),
            _ => self.tell_of(seat, Event::Back(name)),
        }
        self.finish_round_if_done();
    }

    pub fn rename(&mut self, seat: SeatId, entrant: Entrant) {
        let before = mem::replace(&mut self.seats[seat].who, entrant.who.clone());
        if before.name.as_str() != entrant.who.name.as_str() {
            self.tell_of(seat, Event::Renamed(Box::new((before.name, entrant.who))));
        }
    }

    fn remove(&mut self, seat: SeatId, kicked: bool) {
        // One who is put out while away gives up their name too, which they may want back.
        self.out.release(seat, self.seats[seat].away_until().map(|_| Bye::Idle));
        self.set_presence(seat, Presence::Gone);
        self.party.members.remove(&seat);
        let players = self.party.members.len();
        self.tell_of(seat, News::Left { name: self.name(seat), players, kicked });
        self.finish_round_if_done();
    }

    /// Keeps the counts of who is connected and who is waited for.
    fn set_presence(&mut self, seat: SeatId, presence: Presence) {
        let was_here = mem::replace(&mut self.seats[seat].presence, presence) == Presence::Here;
        let change = isize::from(presence == Presence::Here) - isize::from(was_here);
        let party = &mut *self.party;
        if party.members.contains(&seat) {
            party.connected = party.connected.saturating_add_signed(change);
        }
        if matches!(self.phase, Phase::Guessing(_)) && party.cards[seat].is_open() {
            party.awaited = party.awaited.saturating_add_signed(change);
        }
    }
}
