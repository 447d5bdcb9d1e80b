//! A party, told to its host, a guesser or a watcher.
//!
//! A host's screen may be on a projector, so it shows no guess, and no secret before its time.

use std::collections::BTreeMap;

use super::round::{Story, describe, list_letters};
use super::sheet::Sheet;
use crate::game::{Game, View};
use crate::locale::{Ink, count, duration};
use crate::protocol::party::{
    Answer, Chat, Finale, Mark, Member, News, Over, Own, Part, Scene, Sequel, Stage, Standing,
    Start, Verdict, Why,
};

/// The most names that are listed without being asked for.
const NAMES: usize = 60;

const BARRED: &str = "Someone who was in this party has been banned, so new guests from their \
    address cannot join. /unlock NAME lets one in, and /unlock all of them.";

/// The reader's own board, while a round is under way.
pub type Board = Option<Story>;

pub fn news(news: &News, board: &mut Board, sheet: &mut Sheet) {
    let text = match news {
        News::Joined { name, players } => format!("{name} has joined ({} in).", players),
        News::Left { name, players, kicked: false } => format!("{name} has left ({players} in)."),
        News::Left { name, players, .. } => format!("The host has removed {name} ({players} in)."),
        News::Away(name) => format!("{name} has been cut off, and can come back."),
        News::HostAway { name, goes_on: true, .. } => {
            format!("The host, {name}, has been cut off. The rounds go on.")
        }
        News::HostAway { name, seconds, .. } => format!(
            "The host, {name}, has been cut off. Unless they are back in {}, the party ends.",
            duration(*seconds)
        ),
        News::Barred => BARRED.into(),
        News::Locked(true) => "The party is locked: no one else can join.".into(),
        News::Locked(false) => "The party is open again.".into(),
        News::Start(start, view) => return *board = begin(start, view.as_ref(), sheet),
        News::Guess(..) | News::Progress(..) => return,
        News::Warning { seconds } => {
            sheet.paint(Ink::BAD, format_args!("The round ends in {}.", duration(*seconds)))
        }
        News::Finished { mark, own: true, .. } => {
            let ink = if mark.result == Verdict::Solved { Ink::GOOD } else { Ink::BAD };
            sheet.line(sheet.paint(ink, format_args!("You {}", did(mark))));
            "Until the round ends, those who are still guessing cannot hear you.".into()
        }
        News::Finished { name, mark, .. } => format!("{name} {}", did(mark)),
        News::Over(over, own, part) => {
            *board = None;
            return end(over, own.as_ref(), *part, sheet);
        }
        News::Kicked => {
            *board = None;
            "The host has removed you from the party. /menu shows what you can do next.".into()
        }
        News::Ended(id, finale) => {
            sheet.gap();
            sheet.say(format!("{} To see the results again, type:", finale_sentence(*finale)));
            sheet.line(format!("  /results {id}"));
            "/host starts another party, and /menu shows what else you can do.".into()
        }
        News::Unsaved(id) => format!(
            "The party is over, but the server cannot save its results now. It goes on trying, \
             under the ID {id}. /standings shows them meanwhile, and /leave leaves."
        ),
        News::Recap(scene) => return *board = recap(scene, sheet),
    };
    sheet.say(text);
}

pub fn answer(answer: &Answer, board: &mut Board, sheet: &mut Sheet) {
    match answer {
        Answer::Host(scene) => {
            *board = None;
            introduce(scene, sheet);
            sheet.line("Each player connects to this server as you did, and types:");
            sheet.gap();
            sheet.line(sheet.paint(Ink::STRONG, format_args!("  /join {}", scene.room.as_str())));
            sheet.gap();
            way_back(scene, sheet);
            sheet.say("Enter shows who is in, and /help party what else a host can do.");
            sheet.say(next_move(scene.part));
        }
        Answer::Join(scene) => {
            *board = None;
            introduce(scene, sheet);
            way_back(scene, sheet);
            if let Some(name) = scene.name.as_ref().filter(|name| name.is_generated()) {
                let advice = "So that the others know you, type your name like this: /name Ada";
                sheet.say(format!("You are {name}. {}", sheet.paint(Ink::NOTE, advice)));
            }
            if !matches!(scene.stage, Stage::Round { .. }) {
                sheet.say("Waiting for the next round...");
            } else {
                sheet.say("The others see a new name only once this round is over.");
            }
        }
        Answer::Watch(scene) | Answer::Resume { scene, .. } => *board = recap(scene, sheet),
        Answer::Players(page) => {
            let row = |member: &Member| [member.name.to_string(), state(member)];
            sheet.table(page.rows.iter().map(row));
            sheet.page_foot(page, "player", "players", "");
        }
        Answer::Standings { rounds: 0, .. } => {
            sheet.say("No round is over yet. /players lists who is in.");
        }
        Answer::Standings { page, rounds, own, game } => {
            sheet.line(format!("After {}:", count(*rounds, "round")));
            standings(*game, &page.rows, own.as_ref(), sheet);
            sheet.page_foot(page, "player", "standings", "");
        }
        Answer::Results(party, page) => {
            let (rounds, id) = (count(party.rounds, "round"), party.id);
            let (host, game, ended) = (&party.host, party.game, &party.ended);
            sheet.say(format!("The party of {host}: {rounds} of {game}, ended {ended} UTC."));
            standings(game, &page.rows, None, sheet);
            sheet.page_foot(page, "player", &format!("results {id}"), "");
            sheet.line("For a spreadsheet, on the server's machine:");
            sheet.line(format!("  tableturn results {id} > results.csv"));
        }
    }
}

fn introduce(scene: &Scene, sheet: &mut Sheet) {
    let lead = match scene.part {
        Part::Host | Part::PlayingHost => "You are hosting a party".to_owned(),
        Part::Guesser => format!("You are in the party of {}", scene.host),
        Part::Watcher => format!("You are watching the party of {}", scene.host),
    };
    let list = scene.terms.list.as_deref();
    let game = sheet.paint(Ink::STRONG, describe(scene.terms.rules, false, list));
    let rounds = scene.plan.rounds.map(|rounds| format!(", {}", count(rounds, "round")));
    let clock = Some(scene.plan.seconds).filter(|&seconds| seconds > 0);
    let clock = clock.map(|seconds| format!(", {} a round", duration(seconds)));
    sheet.gap();
    sheet.say(format!(
        "{lead}: {game}{}{}.",
        rounds.unwrap_or_default(),
        clock.unwrap_or_default()
    ));
    if scene.part.plays() {
        list_letters(list, sheet);
    }
}

fn way_back(scene: &Scene, sheet: &mut Sheet) {
    match scene.token {
        // Whoever reads a host's code off the wall has the party.
        Some(_) if scene.part.hosts() => {
            sheet.say(
                "Type /resume now for the code that brings you back, and keep it to yourself.",
            );
        }
        Some(token) => sheet.line(format!("If cut off, reconnect and type: /resume {token}")),
        None => {}
    }
}

fn next_move(part: Part) -> &'static str {
    match part {
        Part::Host => "Type /start for a round with a drawn secret, or /secret to set your own.",
        Part::PlayingHost => "Type /start for a round.",
        Part::Guesser | Part::Watcher => "Waiting for the host to start a round...",
    }
}

fn recap(scene: &Scene, sheet: &mut Sheet) -> Board {
    introduce(scene, sheet);
    let door = if scene.locked { "It is locked; the code is" } else { "To join: /join" };
    sheet.line(format!("{} in. {door} {}", count(scene.players, "player"), scene.room.as_str()));
    if scene.barred {
        sheet.say(BARRED);
    }
    roster(scene, sheet);
    match &scene.stage {
        Stage::Gathering => sheet.say(next_move(scene.part)),
        Stage::Round { start, .. } => return begin(start, scene.board.as_ref(), sheet),
        Stage::Between(over, own) => end(over, own.as_ref(), scene.part, sheet),
        Stage::Ending => sheet.say("The party is over, and its results are being saved."),
    }
    None
}

fn roster(scene: &Scene, sheet: &mut Sheet) {
    let is_live = matches!(scene.stage, Stage::Round { .. });
    let group = |member: &Member| match member.result {
        _ if member.away => "  Cut off:  ",
        _ if !is_live => "  Here:     ",
        Some(_) => "  Finished: ",
        None => "  Guessing: ",
    };
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for member in &scene.members {
        groups.entry(group(member)).or_default().push(member.name.as_str());
    }
    for (label, names) in groups {
        match names.len() {
            ..=NAMES => sheet.hang(label, &names.join(", ")),
            many => sheet.hang(label, &format!("{many}, whom /players lists")),
        }
    }
}

fn begin(start: &Start, view: Option<&View>, sheet: &mut Sheet) -> Board {
    let of = start.plan.rounds.map(|rounds| format!(" of {rounds}")).unwrap_or_default();
    let left = start.remaining.map(|seconds| format!(" It ends in {}.", duration(seconds)));
    let title = sheet.paint(Ink::STRONG, format_args!("Round {}{of}.", start.round));
    sheet.gap();
    sheet.line(format!("{title}{}", left.unwrap_or_default()));
    let board = view.unwrap_or(&start.blank);
    let story = Story::of_board(&start.opening, board, start.asked_guesses, sheet);
    if !start.part.plays() {
        let more = if start.part.hosts() { ", and /skip ends the round" } else { "" };
        sheet.say(format!("Enter shows how far everyone is{more}."));
    } else if board.outcome().is_some() {
        sheet.say("You have finished. Waiting for the others...");
    } else {
        if start.round == 1 || view.is_some() {
            sheet.say(story.game().phrases().tip);
            let hint = if start.plan.hints { "/hint helps, " } else { "" };
            let talk = match start.plan.chat {
                Chat::Off => "/players shows how far the others are",
                Chat::On | Chat::Filtered => "/say TEXT talks to the others",
            };
            sheet.say(format!("{hint}/history looks back, and {talk}."));
        }
        story.remind(sheet);
    }
    Some(story)
}

fn end(over: &Over, own: Option<&Own>, part: Part, sheet: &mut Sheet) {
    let why = match over.cause {
        Why::Finished => "is over",
        Why::Clock => "has run out of time",
        Why::Skipped => "was ended by the host",
        Why::Ended => "ends with the party",
    };
    let secret = sheet.guess(over.game, &over.secret);
    sheet.gap();
    sheet.say(format!(
        "Round {} {why}. The secret was {secret}, and {} of {} solved it.",
        over.round, over.solved, over.players
    ));
    standings(over.game, &over.top, own.map(|own| &own.standing), sheet);
    match over.next {
        Sequel::Host if part.hosts() => {
            sheet.say(format!(
                "{} /standings lists everyone, and /end ends the party.",
                next_move(part)
            ));
        }
        Sequel::Host => sheet.say(next_move(part)),
        Sequel::Round(0) | Sequel::End => {}
        Sequel::Round(seconds) => {
            sheet.line(format!("The next round starts in {}.", duration(seconds)));
        }
    }
}

/// The reader's own row is marked, and added if it is not among these.
fn standings(game: Game, rows: &[Standing], own: Option<&Standing>, sheet: &mut Sheet) {
    if rows.is_empty() {
        return;
    }
    let row = |row: &Standing| {
        let name =
            if Some(row) == own { format!("{} (you)", row.name) } else { row.name.to_string() };
        let time = format!("{:.1}", row.total.ms as f64 / 1000.0);
        let (solved, cost) = (row.total.solved.to_string(), row.total.cost(game).to_string());
        [row.rank.to_string(), name, solved, cost, time]
    };
    let cost = if game.phrases().cost == "miss" { "Misses" } else { "Guesses" };
    let all = rows.iter().chain(own.filter(|own| !rows.contains(own)));
    sheet.headed_table(["Rank", "Name", "Solved", cost, "Seconds"], all.map(row));
}

fn did(mark: &Mark) -> String {
    match mark.result {
        Verdict::Solved => format!("solved it in {}!", count(mark.guesses, "guess")),
        _ => format!("lost after {}.", count(mark.guesses, "guess")),
    }
}

fn state(member: &Member) -> String {
    match member.result {
        _ if member.away => "cut off".to_owned(),
        Some(Verdict::Solved) => format!("solved in {}", member.guesses),
        Some(result) => result.name().to_owned(),
        None => count(member.guesses, "guess"),
    }
}

fn finale_sentence(finale: Finale) -> &'static str {
    match finale {
        Finale::Host => "The host has ended the party.",
        Finale::Rounds => "That was the last round, and the party is over.",
        Finale::HostGone => "The host has gone, so the party is over.",
        Finale::Idle => "Nothing has been typed for a long time, so the party is over.",
        Finale::Shutdown => "The server is stopping, so the party is over.",
        Finale::Failure => "A fault in the server has ended the party.",
    }
}
