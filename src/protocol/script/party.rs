//! The groups of keys that tell of a party.

use bytes::BytesMut;

use super::line::Line;
use crate::game::View;
use crate::protocol::Next;
use crate::protocol::party::{
    Mark, Member, Own, Part, PartyEnding, PartySnapshot, PartyStart, Progress, Stage, Standing,
    Standings, Verdict,
};

pub fn member(member: &Member, out: &mut BytesMut) {
    let mut line = Line::new(out, "ROW", "players");
    line.name("name", &member.name)
        .flag("away", member.away)
        .some_text("result", member.result.map(Verdict::name));
    match &member.latest {
        Some(progress) => line.progress(progress),
        None => line.number("n", member.guesses),
    };
}

pub fn standings(command: &str, rows: &[Standing], out: &mut BytesMut) {
    for row in rows {
        Line::new(out, "ROW", command).standing(row);
    }
}

impl Line<'_> {
    /// The reader's own row is here too, since it may be on another page.
    pub fn standings(&mut self, standings: &Standings) -> &mut Self {
        self.page(&standings.page).number("rounds", standings.rounds);
        match &standings.own {
            Some(own) => self.standing(own),
            None => self,
        }
    }

    pub fn standing(&mut self, Standing { rank, name, total }: &Standing) -> &mut Self {
        self.number("rank", *rank)
            .name("name", name)
            .number("solved", total.solved)
            .number("guesses", total.guesses)
            .number("misses", total.misses)
            .number("ms", total.ms)
    }

    pub fn party(&mut self, party: &PartySnapshot) -> &mut Self {
        let mut rules = party.terms.rules;
        // No key is written twice.
        rules.length = rules.length.filter(|_| party.stage.opening().is_none());
        let stage = match party.stage {
            Stage::Gathering => "gathering",
            Stage::Round { .. } => "round",
            Stage::Between(..) => "between",
            Stage::Ending { .. } => "ending",
        };
        let role = if party.part.plays() { "guesser" } else { "setter" };
        self.text("room", party.room.as_str())
            .number("table", party.table)
            .rules(rules)
            .list(party.terms.list.as_deref(), rules.language)
            .name("host", &party.host)
            .number("players", party.players)
            .some_text("role", (party.part != Part::Watcher).then_some(role))
            .flag("hosting", party.part.hosts())
            .truth("locked", party.locked)
            .flag("barred", party.barred)
            .some_number("removed", Some(party.removed).filter(|&count| count > 0))
            .some_number("rounds", party.plan.rounds)
            .some_number("pause", party.plan.rounds.map(|_| party.plan.pause))
            .number("seconds", party.plan.seconds)
            .flag("hints", party.plan.hints)
            .text("chat", party.plan.chat.name())
            .some_number("host_away", party.host_away)
            .text("stage", stage)
            .shown("resume", party.token)
    }

    pub fn stage(&mut self, party: &PartySnapshot) -> &mut Self {
        self.truth("started", matches!(party.stage, Stage::Round { .. }));
        self.flag("paused", party.paused);
        match &party.stage {
            Stage::Round { start: PartyStart { round, opening, remaining, .. }, secret } => {
                let result = party.board.as_ref().and_then(View::outcome).map(Verdict::from);
                self.number("round", *round)
                    .opening(opening)
                    .some_number("remaining", *remaining)
                    .some_text("result", result.map(Verdict::name))
                    .some_text("secret", secret.as_deref())
            }
            Stage::Between(ending, own) => self.last_round(ending, own.as_ref()),
            Stage::Ending { last, is_unsaved } => {
                if let Some((ending, own)) = last {
                    self.last_round(ending, own.as_ref());
                }
                self.flag("unsaved", *is_unsaved)
            }
            Stage::Gathering => self,
        }
    }

    fn last_round(&mut self, ending: &PartyEnding, own: Option<&Own>) -> &mut Self {
        self.opening(&ending.opening)
            .party_ending(ending, None)
            .some_text("result", own.map(|own| own.mark.result.name()))
            .some_number("rank", own.map(|own| own.standing.rank))
    }

    pub fn party_ending(&mut self, ending: &PartyEnding, own: Option<&Own>) -> &mut Self {
        self.number("round", ending.round)
            .text("secret", &ending.secret)
            .some_text("clue", ending.clue.as_deref())
            .number("solved", ending.solved)
            .number("played", ending.players)
            .text("cause", ending.cause.name())
            .text("next", ending.next.name());
        if let Next::Round(seconds) = ending.next {
            self.number("remaining", seconds);
        }
        match own {
            Some(own) => self.mark(&own.mark).number("rank", own.standing.rank),
            None => self,
        }
    }

    pub fn mark(&mut self, mark: &Mark) -> &mut Self {
        self.text("result", mark.result.name())
            .number("guesses", mark.guesses)
            .number("misses", mark.misses)
            .number("ms", mark.ms)
    }

    pub fn progress(&mut self, progress: &Progress) -> &mut Self {
        progress.0.iter().fold(self, |line, (key, value)| line.text(key, value))
    }
}
