//! A party's lines.

use bytes::BytesMut;

use super::line::Line;
use crate::game::View;
use crate::protocol::page::Page;
use crate::protocol::party::{
    Answer, Finale, Mark, Member, News, Over, Own, Part, Progress, Scene, Sequel, Stage, Standing,
    Start, Verdict, Why,
};

pub fn news(news: &News, out: &mut BytesMut) {
    let mut line = Line::new(out, "EVENT", name(news));
    match news {
        News::Joined { name, players } => line.name("name", name).number("players", *players),
        News::Left { name, players, kicked } => {
            line.name("name", name).number("players", *players).flag("kicked", *kicked)
        }
        News::Away(name) => line.name("name", name),
        News::HostAway { name, seconds, goes_on } => {
            line.number("seconds", *seconds).name("name", name).flag("goes_on", *goes_on)
        }
        News::Locked(locked) => line.truth("locked", *locked),
        News::Start(start, board) => line
            .text("game", start.opening.game.name())
            .opening(&start.opening)
            .number("round", start.round)
            .some_number("remaining", start.remaining)
            .some_number("made", board.as_ref().map(View::guesses)),
        News::Guess(name, turn) => line.turn(turn).name("name", name),
        News::Progress(name, progress) => line.name("name", name).progress(progress),
        News::Warning { seconds } => line.number("seconds", *seconds),
        News::Finished { name, mark, .. } => line.name("name", name).mark(mark),
        News::Over(over, own, _) => line.over(over, own.as_ref()).number("players", over.players),
        News::Kicked | News::Barred => &mut line,
        News::Ended(id, finale) => {
            line.text("party", &id.to_string()).text("cause", cause(*finale))
        }
        News::Unsaved(id) => line.text("party", &id.to_string()),
        News::Recap(scene) => line.party(scene).stage(scene),
    };
}

fn name(news: &News) -> &'static str {
    match news {
        News::Joined { .. } => "joined",
        News::Left { .. } => "left",
        News::Away(_) | News::HostAway { .. } => "away",
        News::Locked(_) => "lock",
        News::Start(..) => "start",
        News::Guess(..) => "guess",
        News::Progress(..) => "progress",
        News::Warning { .. } => "warning",
        News::Finished { .. } => "finished",
        News::Over(..) => "over",
        News::Barred => "barred",
        News::Kicked => "kicked",
        News::Ended(..) => "ended",
        News::Unsaved(_) => "unsaved",
        News::Recap(_) => "party",
    }
}

fn cause(finale: Finale) -> &'static str {
    match finale {
        Finale::Host => "host",
        Finale::Rounds => "rounds",
        Finale::HostGone => "host-gone",
        Finale::Idle => "idle",
        Finale::Shutdown => "shutdown",
        Finale::Failure => "failure",
    }
}

pub fn answer(answer: &Answer, out: &mut BytesMut) {
    match answer {
        Answer::Host(scene) => _ = Line::new(out, "OK", "host").party(scene),
        // During a round, `EVENT start` follows instead.
        Answer::Join(scene) if matches!(scene.stage, Stage::Between(..)) => {
            Line::new(out, "OK", "join").party(scene).stage(scene);
        }
        Answer::Join(scene) => _ = Line::new(out, "OK", "join").party(scene),
        Answer::Watch(scene) => _ = Line::new(out, "OK", "watch").snapshot_of_party(scene),
        Answer::Resume { name, registered, scene } => {
            let mut line = Line::new(out, "OK", "resume");
            line.name("name", name).truth("registered", *registered).snapshot_of_party(scene);
        }
        Answer::Players(page) => {
            page.rows.iter().for_each(|row| member(row, out));
            Line::new(out, "OK", "players").page(page);
        }
        Answer::Standings { page, rounds, own, .. } => {
            standings("standings", page, out)
                .number("rounds", *rounds)
                .some_number("rank", own.as_ref().map(|own| own.rank));
        }
        Answer::Results(party, page) => {
            standings("results", page, out)
                .number("rounds", party.rounds)
                .text("party", &party.id.to_string())
                .text("game", party.game.name())
                .text("room", &party.room)
                .text("host", &party.host)
                .text("ended", &party.ended);
        }
    }
}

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

/// Writes the rows, and begins their reply.
fn standings<'a>(name: &str, page: &Page<Standing>, out: &'a mut BytesMut) -> Line<'a> {
    for Standing { rank, name: player, total } in &page.rows {
        Line::new(out, "ROW", name)
            .number("rank", *rank)
            .name("name", player)
            .number("solved", total.solved)
            .number("guesses", total.guesses)
            .number("misses", total.misses)
            .number("ms", total.ms);
    }
    let mut line = Line::new(out, "OK", name);
    line.page(page);
    line
}

impl Line<'_> {
    fn snapshot_of_party(&mut self, scene: &Scene) -> &mut Self {
        let state = if scene.part == Part::Watcher { "watching" } else { "party" };
        self.text("state", state).party(scene).stage(scene)
    }

    fn party(&mut self, scene: &Scene) -> &mut Self {
        let mut rules = scene.terms.rules;
        // No key is written twice.
        rules.length = rules.length.filter(|_| !matches!(scene.stage, Stage::Round { .. }));
        let stage = match scene.stage {
            Stage::Gathering => "gathering",
            Stage::Round { .. } => "round",
            Stage::Between(..) => "between",
            Stage::Ending => "ending",
        };
        let role = if scene.part.plays() { "guesser" } else { "setter" };
        self.text("room", scene.room.as_str())
            .number("table", scene.table)
            .rules(rules)
            .list(scene.terms.list.as_deref())
            .name("host", &scene.host)
            .number("players", scene.players)
            .some_text("role", (scene.part != Part::Watcher).then_some(role))
            .flag("hosting", scene.part.hosts())
            .truth("locked", scene.locked)
            .flag("barred", scene.barred)
            .some_number("rounds", scene.plan.rounds)
            .some_number("pause", scene.plan.rounds.map(|_| scene.plan.pause))
            .number("seconds", scene.plan.seconds)
            .flag("hints", scene.plan.hints)
            .text("chat", scene.plan.chat.name())
            .some_number("host_away", scene.host_away)
            .text("stage", stage)
            .some_text("resume", scene.token.map(|token| token.to_string()).as_deref())
    }

    fn stage(&mut self, scene: &Scene) -> &mut Self {
        self.truth("started", matches!(scene.stage, Stage::Round { .. }));
        self.flag("paused", scene.paused);
        match &scene.stage {
            Stage::Round { start: Start { round, opening, remaining, .. }, secret } => {
                let result = scene.board.as_ref().and_then(View::outcome).map(Verdict::from);
                self.number("round", *round)
                    .opening(opening)
                    .some_number("remaining", *remaining)
                    .some_text("result", result.map(Verdict::name))
                    .some_text("secret", secret.as_deref())
            }
            Stage::Between(over, own) => self
                .over(over, None)
                .some_text("result", own.as_ref().map(|own| own.mark.result.name()))
                .some_number("rank", own.as_ref().map(|own| own.standing.rank)),
            Stage::Gathering | Stage::Ending => self,
        }
    }

    fn over(&mut self, over: &Over, own: Option<&Own>) -> &mut Self {
        let cause = match over.cause {
            Why::Finished => "finished",
            Why::Clock => "clock",
            Why::Skipped => "skipped",
            Why::Ended => "ended",
        };
        self.number("round", over.round)
            .text("secret", &over.secret)
            .number("solved", over.solved)
            .number("played", over.players)
            .text("cause", cause);
        match over.next {
            Sequel::Host => self.text("next", "host"),
            Sequel::Round(seconds) => self.text("next", "round").number("remaining", seconds),
            Sequel::End => self.text("next", "end"),
        };
        match own {
            Some(own) => self.mark(&own.mark).number("rank", own.standing.rank),
            None => self,
        }
    }

    fn mark(&mut self, mark: &Mark) -> &mut Self {
        self.text("result", mark.result.name())
            .number("guesses", mark.guesses)
            .number("misses", mark.misses)
            .number("ms", mark.ms)
    }

    fn progress(&mut self, progress: &Progress) -> &mut Self {
        progress.0.iter().fold(self, |line, (key, value)| line.text(key, value))
    }
}
