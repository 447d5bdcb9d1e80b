//! Comings and goings: dropping, coming back, leaving, and the end of the match.

use super::effects::Effects;
use super::rounds;
use super::seat::{Entrant, Presence, SeatId};
use super::state::Match;
use super::time::Time;
use crate::game::Role;
use crate::protocol::{Bye, Cause, Event, Reply, Resumed, Whereabouts};

pub fn drop_out(state: &mut Match, seat: SeatId, kept: bool, now: Time, out: &mut impl Effects) {
    let grace = state.limits.grace;
    if grace.is_zero() || !(kept || (state.is_live() && !state.is_solo())) {
        return forfeit(state, seat, Cause::Dropped, now, out);
    }
    state.seats[seat].presence = Presence::Away { until: now + grace, kept };
    let name = state.seats[seat].name().clone();
    state.tell_others(seat, Event::Away { name, seconds: grace.as_secs() }, out);
}

pub fn resume(state: &mut Match, seat: SeatId, by_token: bool, now: Time, out: &mut impl Effects) {
    let before = std::mem::replace(&mut state.seats[seat].presence, Presence::Here);
    let (name, registered) =
        (state.seats[seat].name().clone(), state.seats[seat].account.is_some());
    let mut snapshot = state.snapshot_at(now, Some(seat));
    snapshot.secret = state.own_secret(seat).map(Into::into);
    let message = match by_token {
        true => {
            let whereabouts = Whereabouts::Table(snapshot);
            Reply::Resume(Box::new(Resumed { name: name.clone(), registered, whereabouts })).into()
        }
        false => Event::Recap(Box::new(snapshot)).into(),
    };
    out.tell(seat, message);
    if before != Presence::Here {
        state.tell_others(seat, Event::Back(name), out);
    }
    let other = &state.seats[1 - seat];
    if let Some(until) = other.away_until() {
        let away = Event::Away { name: other.name().clone(), seconds: until.since(now).as_secs() };
        out.tell(seat, away.into());
    }
    rounds::prompt_computer(state, out);
}

pub fn rename(
    state: &mut Match,
    seat: SeatId,
    entrant: &Entrant,
    is_silenced: bool,
    out: &mut impl Effects,
) {
    let before = std::mem::replace(&mut state.seats[seat].who, entrant.who.clone());
    state.seats[seat].account = entrant.account;
    // A name can be a remark.
    if before.name.as_str() != entrant.who.name.as_str() && !is_silenced {
        state.tell_others(seat, Event::Renamed(Box::new((before.name, entrant.who.clone()))), out);
    }
}

/// A player who has no connection is waited for no longer.
pub fn forfeit(
    state: &mut Match,
    seat: SeatId,
    cause: fn(Role) -> Cause,
    now: Time,
    out: &mut impl Effects,
) {
    out.release(seat, Some(Bye::Idle));
    leave(state, seat, cause, now, out);
}

/// A player goes for good, which ends the round and the match.
pub fn leave(
    state: &mut Match,
    seat: SeatId,
    cause: fn(Role) -> Cause,
    now: Time,
    out: &mut impl Effects,
) {
    state.seats[seat].presence = Presence::Gone;
    match state.is_live() {
        true => rounds::end(state, cause(state.seats[seat].role), now, out),
        false => rounds::clear_table(state, out),
    }
}

/// Ends the match through no player's doing.
pub fn close(state: &mut Match, cause: Cause, bye: Option<Bye>, now: Time, out: &mut impl Effects) {
    if bye.is_some() {
        (0..state.seats.len()).for_each(|seat| out.release(seat, bye));
    }
    match state.is_live() {
        true => rounds::end(state, cause, now, out),
        false => rounds::clear_table(state, out),
    }
}
