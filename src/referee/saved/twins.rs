//! The types whose stored form has the same shape, so that one list converts both ways.

use std::net::IpAddr;

use compact_str::CompactString;

use super::form;
use crate::game::Role;
use crate::protocol::party::{Chat, Plan, Verdict};
use crate::protocol::{
    AccountId, Cause, DailyEnding, DailyResult, Day, Effort, Ending, Name, Next, Opponent,
    Participant, Score, Tally,
};
use crate::referee::party::{Alias, Bar};
use crate::referee::time::{Clock, Time};

pub trait Stored: Sized {
    type Form;

    fn save(&self) -> Self::Form;
    fn load(form: Self::Form) -> Self;
}

/// Implements [`Stored`] from its two conversions.
macro_rules! stored {
    ($kind:ty as $form:ty, $live:ident => $save:expr, $saved:ident => $load:expr) => {
        impl Stored for $kind {
            type Form = $form;

            fn save(&self) -> $form {
                let $live = self;
                $save
            }

            fn load($saved: $form) -> Self {
                $load
            }
        }
    };
}

macro_rules! as_they_are {
    ($($kind:ty),*) => { $(stored!($kind as $kind, live => Clone::clone(live), saved => saved);)* };
}

/// After a semicolon come the fields that are not saved.
macro_rules! same_fields {
    ($kind:ident: $($field:ident),* $(; $($unsaved:ident),*)?) => {
        stored!($kind as form::$kind,
            live => form::$kind { $($field: live.$field.save()),* },
            saved => $kind { $($field: Stored::load(saved.$field),)* $($($unsaved: Default::default()),*)? });
    };
}

/// After a semicolon come the further arms for saving, and then those for loading.
macro_rules! same_variants {
    ($kind:ident: $($variant:ident $(($inner:ident))?),* $(; $unlisted:pat => $saved:expr; $($old:pat => $loaded:expr),*)?) => {
        stored!($kind as form::$kind,
            live => match live {
                $($kind::$variant $(($inner))? => form::$kind::$variant $(($inner.save()))?,)*
                $($unlisted => $saved,)?
            },
            saved => match saved {
                $(form::$kind::$variant $(($inner))? => $kind::$variant $((Stored::load($inner)))?,)*
                $($($old => $loaded,)*)?
            });
    };
}

as_they_are!(bool, u32, u64, i64, String, CompactString, Name, AccountId, IpAddr, Vec<(u32, u32)>);
stored!(Time as u64, time => time.nanos(), nanos => Time::from_nanos(nanos));
stored!(Day as u32, day => day.0, number => Day(number));
stored!([Effort; 2] as [form::Effort; 2], both => both.map(|it| it.save()), both => both.map(Effort::load));
stored!(Box<DailyEnding> as form::DailyEnding, daily => (**daily).save(), daily => Box::new(Stored::load(daily)));

same_variants!(Role: Setter, Guesser);
same_variants!(Opponent: Person, Computer, Ladder(rung));
same_variants!(Chat: On, Filtered, Off);
same_variants!(Verdict: Solved, Lost, Timeout, Abandoned, Unfinished, Absent);
// The causes that are not listed end the match, which is then not saved, or belong to a party.
same_variants!(Cause: Solved, Lost, GaveUp(by), Quit(by), Kicked(by), Dropped(by), TimedOut(by);
    _ => form::Cause::Fault; form::Cause::Fault => Cause::Failure);
same_variants!(Next: Rematch, SecondRound, Nothing; _ => form::Next::Nothing;);

same_fields!(Clock: since, warned);
same_fields!(Participant: name, account);
same_fields!(Tally: lost, spread);
same_fields!(Score: wins, guesses);
same_fields!(Effort: failed, cost);
same_fields!(Ending: cause, by, guesses, secret, setter, guesser, next, rung, efforts, daily; clue, is_paused);
same_fields!(DailyEnding: day, is_earlier, result);
same_fields!(DailyResult: share, streak, tally);
same_fields!(Plan: host_plays, rounds, pause, seconds, hints, chat);
same_fields!(Bar: address, newest_account);
same_fields!(Alias: name, is_lasting);

impl<T: Stored> Stored for Option<T> {
    type Form = Option<T::Form>;

    fn save(&self) -> Self::Form {
        self.as_ref().map(T::save)
    }

    fn load(form: Self::Form) -> Self {
        form.map(T::load)
    }
}
