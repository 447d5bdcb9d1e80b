//! A party, told to its host, a guesser or a watcher.
//!
//! A host's screen may be on a projector, so it shows no guess, and no secret before its time.

use super::lists::foot;
use super::round::{SeenRound, describe, list_letters, tell_clue, tip};
use super::sheet::Sheet;
use crate::game::{Game, Rules, View};
use crate::locale::{Ink, Text, duration, t};
use crate::protocol::party::{
    Mark, Member, Own, Part, PartyEnding, PartySnapshot, PartyStart, ResultsId, Stage, Standing,
    Standings, Summary, Verdict,
};
use crate::protocol::{Cause, Name, Next, Page};

/// The most names that are listed without being asked for.
const NAMES: usize = 60;

pub fn hosted(party: &PartySnapshot, sheet: &mut Sheet) {
    introduce(party, sheet);
    sheet.say(t!("how-to-join"));
    sheet.gap();
    sheet.line(sheet.paint(Ink::STRONG, format!("  /join {}", party.room)));
    sheet.gap();
    // Whoever read a host's code off the wall would have the party.
    sheet.say(t!("hosts-way-back"));
    sheet.say(t!("host-commands"));
    sheet.say(next_move(party.part));
}

pub fn joined(party: &PartySnapshot, sheet: &mut Sheet) {
    introduce(party, sheet);
    if let Some(token) = party.token {
        sheet.line(t!("way-back", token));
    }
    if let Some(name) = party.name.as_ref().filter(|name| name.is_generated()) {
        sheet.say_both(t!("you-are", name), sheet.paint(Ink::NOTE, t!("choose-a-name")));
    }
    let is_live = matches!(party.stage, Stage::Round { .. });
    sheet.say(if is_live { t!("name-held-back") } else { t!("waiting-for-round") });
}

/// Tells how the party stands, and gives the round that is under way.
pub fn recap(party: &PartySnapshot, sheet: &mut Sheet) -> Option<SeenRound> {
    introduce(party, sheet);
    let (players, code) = (party.players, &party.room);
    sheet.line(match party.locked {
        _ if let Stage::Ending { .. } = party.stage => t!("party-is-over"),
        true => t!("party-locked", players, code),
        false => t!("party-open", players, code),
    });
    if party.barred {
        sheet.say(t!("barred"));
    }
    roster(party, sheet);
    match &party.stage {
        Stage::Gathering => sheet.say(next_move(party.part)),
        Stage::Round { start, .. } => return Some(begin(start, party.board.as_ref(), sheet)),
        Stage::Between(ending, own) => end(ending, own.as_ref(), party.part, sheet),
        Stage::Ending { last: Some((ending, own)), .. } => {
            end(ending, own.as_ref(), party.part, sheet)
        }
        Stage::Ending { last: None, .. } => {}
    }
    None
}

pub fn begin(start: &PartyStart, view: Option<&View>, sheet: &mut Sheet) -> SeenRound {
    let PartyStart { round, plan, part, blank, opening, .. } = start;
    let title = match plan.rounds {
        Some(rounds) => t!("round-title-of", round, rounds),
        None => t!("round-title", round),
    };
    let left = start.remaining.map(|left| sheet.write(t!("round-ends-in", time = duration(left))));
    sheet.gap();
    sheet.say_both(sheet.paint(Ink::STRONG, title), left.unwrap_or_default());

    let (board, game) = (view.unwrap_or(blank), opening.game);
    let rules = Rules { guesses: start.asked_guesses, ..blank.rules() };
    let mut seen = SeenRound::new(rules, blank.rules().guesses.unwrap_or(u32::MAX), opening);
    seen.catch_up(opening, board, sheet);
    if !part.plays() {
        sheet.say(t!("following-commands", part = part.name()));
    } else if board.outcome().is_some() {
        sheet.say(t!("waiting-for-others"));
    } else {
        if *round == 1 || view.is_some() {
            tip(game, sheet);
            let chat = plan.chat.name();
            sheet.say(if plan.hints {
                t!("party-commands-hints", chat)
            } else {
                t!("party-commands", chat)
            });
        }
        seen.ask_for_guess(sheet);
    }
    seen
}

pub fn finished(name: &Name, mark: &Mark, is_own: bool, sheet: &mut Sheet) {
    let (who, guesses) = (if is_own { "you" } else { "player" }, mark.guesses);
    let (ink, text) = match mark.result {
        Verdict::Solved => (Ink::GOOD, t!("ended-solved", who, name, guesses)),
        _ => (Ink::BAD, t!("ended-lost", who, name, guesses)),
    };
    if is_own {
        sheet.line(sheet.paint(ink, text));
        sheet.say(t!("unheard-until-over"));
    } else {
        sheet.say(text);
    }
}

pub fn end(ending: &PartyEnding, own: Option<&Own>, part: Part, sheet: &mut Sheet) {
    let PartyEnding { round, cause, solved, players, .. } = *ending;
    let game = ending.opening.game;
    sheet.gap();
    sheet.say_both(
        t!("party-round-over", cause = cause.name(), round),
        t!("party-round-solved", secret = sheet.guess(game, &ending.secret), solved, players),
    );
    tell_clue(ending.clue.as_deref(), sheet);
    ranking(game, &ending.top, own.map(|own| &own.standing), sheet);
    match ending.next {
        Next::Host if part.hosts() => sheet.say_both(next_move(part), t!("host-between-rounds")),
        Next::Host => sheet.say(next_move(part)),
        Next::Round(seconds @ 1..) => sheet.say(t!("next-round-in", time = duration(seconds))),
        _ => {}
    }
}

pub fn ended(id: ResultsId, cause: Cause, key: Option<ResultsId>, sheet: &mut Sheet) {
    sheet.gap();
    sheet.say_both(t!("party-ended", cause = cause.name()), t!("results-again"));
    sheet.item(format!("/results {id}"));
    if let Some(key) = key {
        sheet.say(t!("results-with-guesses"));
        sheet.item(format!("/results/{key}.csv"));
    }
    sheet.say(t!("after-party"));
}

pub fn players(page: &Page<Member>, sheet: &mut Sheet) {
    let pen = sheet.pen;
    let state = |member: &Member| match member.result {
        _ if member.away => t!("member-away"),
        Some(Verdict::Solved) => t!("member-solved", guesses = member.guesses),
        Some(result) => t!("result", result = result.name()),
        None => t!("guesses", count = member.guesses),
    };
    sheet.table(page.rows.iter().map(|member| [member.name.to_string(), pen.write(state(member))]));
    players_foot(page, "players", sheet);
}

pub fn standings(Standings { page, rounds, own, game }: &Standings, sheet: &mut Sheet) {
    if *rounds == 0 {
        return sheet.say(t!("no-standings"));
    }
    sheet.say(t!("standings-title", rounds));
    ranking(*game, &page.rows, own.as_ref(), sheet);
    players_foot(page, "standings", sheet);
}

pub fn results(party: &Summary, Standings { page, own, .. }: &Standings, sheet: &mut Sheet) {
    let Summary { id, host, game, ended, rounds, .. } = party;
    sheet.say(t!("results-title", host, rounds, game, ended));
    ranking(*game, &page.rows, own.as_ref(), sheet);
    players_foot(page, &format!("results {id}"), sheet);
    sheet.say(t!("results-export"));
    sheet.item(format!("tableturn results {id} > results.csv"));
}

fn players_foot<T>(page: &Page<T>, command: &str, sheet: &mut Sheet) {
    sheet.say(foot(page, t!("players", count = page.total), command));
}

fn introduce(party: &PartySnapshot, sheet: &mut Sheet) {
    let (list, plan) = (party.terms.list.as_deref(), party.plan);
    let game = sheet.paint(Ink::STRONG, describe(party.terms.rules, false, list, sheet.pen));
    let details = [
        plan.rounds.map(|count| t!("rounds", count)),
        (plan.seconds > 0).then(|| t!("detail-round-time", time = duration(plan.seconds))),
    ];
    let details = [game].into_iter().chain(details.iter().flatten().map(|it| sheet.write(it)));
    let details = sheet.pen.list(details);
    sheet.gap();
    sheet.say(t!("party-title", part = party.part.name(), host = party.host, details));
    if party.part.plays() {
        list_letters(list, party.terms.rules.language, sheet);
    }
}

fn next_move(part: Part) -> Text {
    t!("party-next-move", part = part.name())
}

fn roster(party: &PartySnapshot, sheet: &mut Sheet) {
    let is_live = matches!(party.stage, Stage::Round { .. });
    let group_of = |member: &&Member| match member.result {
        _ if member.away => "away",
        _ if !is_live => "here",
        Some(_) => "finished",
        None => "guessing",
    };
    for group in ["away", "finished", "guessing", "here"] {
        let members = party.members.iter().filter(|member| group_of(member) == group);
        let label = format!("  {:<10}", sheet.write(t!("roster-group", group)));
        match members.clone().count() {
            0 => {}
            1..=NAMES => sheet.hang(&label, sheet.pen.list(members.map(|member| &member.name))),
            count => sheet.hang(&label, t!("roster-many", count)),
        }
    }
}

/// The reader's own row is marked, and added if it is not among these.
fn ranking(game: Game, rows: &[Standing], own: Option<&Standing>, sheet: &mut Sheet) {
    if rows.is_empty() {
        return;
    }
    let pen = sheet.pen;
    let row = |row: &Standing| {
        let name = &row.name;
        let name = if Some(row) == own { pen.write(t!("own-row", name)) } else { name.to_string() };
        let time = format!("{:.1}", row.total.ms as f64 / 1000.0);
        let (solved, cost) = (row.total.solved.to_string(), row.total.cost(game).to_string());
        [row.rank.to_string(), name, solved, cost, time]
    };
    let cost = if game.facts().counts_misses { "misses" } else { "guesses" };
    let all = rows.iter().chain(own.filter(|own| !rows.contains(own)));
    sheet.headed_table(t!("standings-columns", cost), all.map(row));
}
