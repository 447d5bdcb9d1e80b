//! What a person is told of things that happen.

use super::pair::SeenPair;
use super::round::{describe_terms, proposed};
use super::sheet::Sheet;
use super::{Renderer, Seen, party};
use crate::game::Role;
use crate::locale::{Ink, duration, t};
use crate::protocol::{Ending, Event, Invitation, Next};

impl Renderer {
    pub(super) fn event(&mut self, event: &Event, sheet: &mut Sheet) {
        if matches!(event, Event::Closed(_) | Event::Kicked | Event::PartyOver(..)) {
            self.seen = None;
        }
        match event {
            Event::Paired(seating) => self.remember(Seen::Pair(SeenPair::begin(seating, sheet))),
            Event::AskLength if let Some(pair) = self.pair() => pair.ask_for_length(sheet),
            Event::Start(opening) if let Some(pair) = self.pair() => pair.start(opening, sheet),
            Event::Guess { turn, candidates } if let Some(pair) = self.pair() => {
                pair.guess(turn, candidates.as_ref().map(|both| both[0]), sheet);
            }
            Event::Over(ending) if let Some(pair) = self.pair() => {
                let seen = end(pair, ending, sheet);
                self.remember(seen);
            }
            // These mean nothing to a reader who has not been told of the round.
            Event::AskLength | Event::Start(_) | Event::Guess { .. } | Event::Over(_) => {}
            Event::Renamed(names) => {
                if let Some(pair) = self.pair() {
                    pair.rename(&names.0, &names.1.name);
                }
                sheet.say(t!("renamed", old = names.0, name = names.1.name));
            }
            Event::Warning { seconds } => {
                let text = match self.seen.as_deref() {
                    Some(Seen::Party(_)) => t!("round-warning", time = duration(*seconds)),
                    _ => t!("move-warning", time = duration(*seconds)),
                };
                sheet.say(sheet.paint(Ink::BAD, text));
            }
            Event::Note(note) => sheet.note(note),
            Event::Recap(snapshot) => self.snapshot(snapshot, sheet),
            Event::Say(said) => {
                sheet.line(t!("says", name = sheet.paint(Ink::NOTE, &said.0.name), text = said.1));
            }
            Event::SaidEarlier(said, _) => {
                let name = sheet.paint(Ink::NOTE, &said.0.name);
                sheet.line(t!("said-earlier", name, text = said.1));
            }
            Event::Away { name, seconds, goes_on } => {
                sheet.say(match (seconds.map(duration), goes_on) {
                    (None, _) => t!("guesser-away", name),
                    (Some(time), None) if let Some(pair) = self.pair() => pair.away(name, time),
                    (Some(time), None) => t!("away", name, time),
                    (Some(time), Some(false)) => t!("host-away", name, time),
                    (Some(_), Some(true)) => t!("host-away-rounds-go-on", name),
                })
            }
            Event::Back(name) => sheet.say(t!("back", name)),
            Event::Hint(name) => sheet.say(t!("took-hint", name)),
            Event::Again(rematch) if rematch.is_proposal => {
                sheet.say(proposed(&rematch.name, &rematch.terms, sheet.pen));
            }
            Event::Again(rematch) => sheet.say(t!("rematch-wanted", name = rematch.name)),
            Event::Left { name, players, kicked } => sheet.say(match players {
                Some(players) if *kicked => t!("removed", name, players),
                Some(players) => t!("left-party", name, players),
                None if self.seen.is_some() => t!("left-table", name),
                None => t!("left-table-alone", name),
            }),
            Event::Closed(_) => sheet.say(t!("table-closed")),
            Event::Challenge(invitation) => challenge(invitation, sheet),
            Event::Declined(name) => sheet.say(t!("challenge-declined", name)),
            Event::Expired(name) => sheet.say(t!("challenge-expired", name)),
            Event::Withdrawn(from) => sheet.say(t!("challenge-withdrawn", name = from.name)),
            Event::Rated { winner, won, rated } => {
                let verdict = match winner {
                    Some(_) if *won => sheet.paint(Ink::GOOD, t!("duel-won")),
                    Some(name) => sheet.write(t!("duel-lost", name)),
                    None => sheet.write(t!("duel-drawn")),
                };
                let (rating, change) = (rated.rating.to_string(), format!("{:+}", rated.change));
                sheet.say_both(verdict, t!("new-rating", rating, change));
                self.after_duel(sheet);
            }
            Event::Unrated(reason) => {
                sheet.say_both(reason.text(), t!("no-rating-change"));
                self.after_duel(sheet);
            }
            Event::Joined { name, players } => sheet.say(t!("joined", name, players)),
            Event::Locked(true) => sheet.say(t!("locked")),
            Event::Locked(false) => sheet.say(t!("unlocked")),
            Event::Barred => sheet.say(t!("barred")),
            Event::PartyStart(start, board) => {
                self.remember(Seen::Party(party::begin(start, board.as_deref(), sheet)));
            }
            Event::Finished { name, mark, own } => party::finished(name, mark, *own, sheet),
            Event::PartyOver(ending, own, part) => party::end(ending, own.as_deref(), *part, sheet),
            Event::Kicked => sheet.say(t!("you-are-removed")),
            Event::Ended(id, cause, key) => party::ended(*id, *cause, *key, sheet),
            Event::Unsaved(id) => sheet.say(t!("results-unsaved", id)),
            // These are for a program to draw. A terminal could be on a projector.
            Event::GuessOf(..) | Event::Progress(..) => {}
        }
    }

    fn pair(&mut self) -> Option<&mut SeenPair> {
        if let Some(Seen::Pair(pair)) = self.seen.as_deref_mut() { Some(pair) } else { None }
    }

    fn after_duel(&mut self, sheet: &mut Sheet) {
        if let Some(Seen::Duel(next)) = self.seen.as_deref() {
            sheet.say(next);
            self.seen = None;
        }
    }
}

/// Tells of a round's end, and gives what is to be remembered of it.
fn end(pair: &SeenPair, ending: &Ending, sheet: &mut Sheet) -> Option<Seen> {
    match pair.end(ending, sheet) {
        // A duel's result comes once it is on disk.
        Some(next) if pair.seating.duel_round.is_some() => return Some(Seen::Duel(next)),
        Some(next) => sheet.say(next),
        None => {}
    }
    (ending.next == Next::Nothing).then_some(Seen::TableClosed)
}

fn challenge(Invitation { from, terms, seconds }: &Invitation, sheet: &mut Sheet) {
    let game = describe_terms(terms, sheet.pen);
    let role = terms.role.map_or(Role::Guesser, Role::other).name();
    sheet.say(t!("challenge", name = from.name, game, role, time = duration(*seconds)));
}
