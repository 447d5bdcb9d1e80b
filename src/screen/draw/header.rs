//! The two rows that are always in view: the names, the score and the clock, and how things stand.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tokio::time::Instant;

use super::{ACCENT, BAD, FAINT, GOOD, NOTICE, PLAIN, STRONG, put, shortened};
use crate::game::Game;
use crate::locale::{Text, ToValue, Value, t};
use crate::screen::paint::Canvas;
use crate::screen::state::State;
use crate::screen::table::Table;

/// From this many seconds down, the clock is red.
const HURRY: u64 = 10;

pub fn draw(state: &State, canvas: &mut Canvas, top: Rect, second: Rect) {
    let (text, style) = status(state);
    let mut status = state.pen.write(text);
    if let Some(secret) = missed_secret(state) {
        let both = format!("{status} · {secret}");
        status = if Line::raw(&both).width() <= second.width.into() { both } else { secret };
    }
    let status = shortened(&status, second.width.into());
    let Some(table) = &state.table else {
        put(canvas, top, Line::styled("tableturn", ACCENT));
        let name = shortened(&state.name, usize::from(top.width).saturating_sub(10));
        put(canvas, top, Line::raw(name).right_aligned());
        return put(canvas, second, Line::styled(status, style));
    };
    let (game, clock) = (table.game(), clock(table));
    let title = state.pen.write(t!("page-title-{game}"));
    if Line::raw(&status).width() + Line::raw(&title).width() < second.width.into() {
        put(canvas, second, Line::styled(title, FAINT).right_aligned());
    }
    put(canvas, second, Line::styled(status, style));
    put(canvas, top, seats(state, table, usize::from(top.width).saturating_sub(clock.width() + 1)));
    put(canvas, top, clock.right_aligned());
}

/// The sentence that tells the secret of a pair's round, if the board does not show it solved.
fn missed_secret(state: &State) -> Option<String> {
    let table = state.table.as_ref().filter(|table| !table.is_party() && state.menu.is_none())?;
    table.keys.get("result").filter(|&result| result != "solved")?;
    let (noun, secret) = (noun(table.game()), table.keys.get("secret")?);
    Some(state.pen.write(t!("page-noun-was-heading", noun, secret)))
}

fn clock(table: &Table) -> Line<'static> {
    let Some(deadline) = table.deadline else { return Line::default() };
    let left = deadline.saturating_duration_since(Instant::now());
    let seconds = left.as_secs() + u64::from(left.subsec_nanos() > 0);
    let style = if seconds <= HURRY && table.is_live() { BAD } else { STRONG };
    Line::styled(format!("{}:{:02}", seconds / 60, seconds % 60), style)
}

fn seats(state: &State, table: &Table, width: usize) -> Line<'static> {
    let keys = &table.keys;
    let [left, middle, right] = if table.is_party() {
        let players = state.pen.write(t!("page-player-count", count = keys.number("players")));
        [state.own_name().to_owned(), format!(" · {} · ", keys.text("room")), players]
    } else if keys.has("quiz") {
        let (round, rounds) = (keys.number("round"), keys.number("rounds"));
        [
            keys.text("quiz_name").to_owned(),
            " · ".to_owned(),
            state.pen.write(t!("page-round-of", round, rounds)),
        ]
    } else {
        // The player keeps their side when the seats are swapped.
        let roles = if table.is_guesser() { ["guesser", "setter"] } else { ["setter", "guesser"] };
        let [left, right] = roles.map(|role| match table.name(role, state.own_name()) {
            "computer" => state.pen.write(t!("computer-name")),
            name => name.to_owned(),
        });
        let [wins, losses] = roles.map(|role| keys.number(&format!("{role}_wins")));
        [left, format!("  {wins} – {losses}  "), right]
    };
    let room = width.saturating_sub(Line::raw(&middle).width());
    let left = shortened(&left, (room / 2).max(room.saturating_sub(Line::raw(&right).width())));
    let right = shortened(&right, room.saturating_sub(Line::raw(&left).width()));
    Line::from(vec![Span::styled(left, STRONG), Span::raw(middle), Span::styled(right, STRONG)])
}

fn status(state: &State) -> (Value, Style) {
    let (text, style) = match (&state.menu, &state.table, &state.wait) {
        _ if !state.is_connected && !state.name.is_empty() => (t!("page-reconnecting"), NOTICE),
        (Some(menu), ..) => return (menu.keys.text("title").to_value(), STRONG),
        // The log may have moved on, and the clue is needed for as long as the round lasts.
        (_, Some(table), _)
            if table.awaits_move()
                && let Some(clue) = table.keys.get("clue") =>
        {
            return (
                Value::Parts(vec![t!("clue-label").to_value(), format!(" {clue}").to_value()]),
                ACCENT,
            );
        }
        (_, Some(table), _) if table.is_party() => in_party(table),
        (_, Some(table), _) => at_pair(table, state.own_name()),
        (.., Some(wait)) if let Some(name) = wait.get("challenged") => {
            (t!("page-waiting-for-answer", name), STRONG)
        }
        (.., Some(_)) => (t!("page-waiting-for-opponent"), STRONG),
        _ => return ("".to_value(), PLAIN),
    };
    (text.to_value(), style)
}

fn at_pair(table: &Table, own: &str) -> (Text, Style) {
    let (keys, noun) = (&table.keys, noun(table.game()));
    let subject = |name| {
        (
            name,
            if name == own {
                "you"
            } else if name == "computer" {
                "computer"
            } else {
                "other"
            },
        )
    };
    if let Some(cause) = keys.get("cause") {
        let (name, who) = keys.get("by").map_or(("", "nobody"), subject);
        return (t!("page-cut-short", cause, who, name), NOTICE);
    }
    let (name, who) =
        subject(table.name(if table.has_started() { "guesser" } else { "setter" }, own));
    match keys.get("result") {
        Some(result) => {
            let (name, who) = subject(table.name("guesser", own));
            let (measure, count) = effort(table);
            (
                t!("page-outcome", result, who, name, measure, count),
                if result == "solved" { GOOD } else { BAD },
            )
        }
        None if keys.has("ask") => (t!("page-how-long", noun), ACCENT),
        None if table.awaits_move() => (t!("page-your-guess"), ACCENT),
        None if table.has_started() => (t!("page-is-guessing", who, name), STRONG),
        None if who == "you" => (t!("page-choose-secret", noun), ACCENT),
        None => (t!("page-is-choosing", who, name), STRONG),
    }
}

fn in_party(table: &Table) -> (Text, Style) {
    let (keys, round) = (&table.keys, table.keys.number("round"));
    match (keys.text("stage"), keys.get("result")) {
        _ if table.is_closed => (t!("page-party-has-ended"), NOTICE),
        ("gathering", _) if keys.has("hosting") => (t!("page-start-when-ready"), ACCENT),
        ("gathering", _) => (t!("page-waiting-for-host", host = keys.text("host")), STRONG),
        ("round", Some(result)) => {
            let (measure, count) = effort(table);
            (
                t!("page-party-outcome", result, measure, count),
                if result == "solved" { GOOD } else { BAD },
            )
        }
        ("round", None) if keys.has("rounds") => {
            (t!("page-round-of", round, rounds = keys.number("rounds")), ACCENT)
        }
        ("round", None) => (t!("page-round", round), ACCENT),
        _ => (
            t!("page-noun-was-heading", noun = noun(table.game()), secret = keys.text("secret")),
            STRONG,
        ),
    }
}

/// What the board has cost, by the keys of its last guess.
fn effort(table: &Table) -> (&'static str, u64) {
    let number = |key| table.turns.back()?.get(key)?.parse().ok();
    match number("misses") {
        Some(misses) => ("misses", misses),
        None => ("guesses", number("n").unwrap_or(0)),
    }
}

pub fn noun(game: Game) -> &'static str {
    match game {
        Game::Mastermind => "code",
        Game::Bulls => "number",
        _ => "word",
    }
}
