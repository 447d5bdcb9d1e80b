//! Lines that read as talk. Taking a secret for talk costs its setter one more line, and taking talk
//! for a secret spoils a round, so this leans towards talk.

use super::context::{Context, Situation};
use crate::locale::{Pen, t};

/// The line without its case and the marks around it.
pub fn plain(line: &str) -> String {
    line.trim_end_matches(['!', '.', '?', ' ']).trim_start_matches(['¡', '¿']).to_lowercase()
}

pub fn is_greeting(cx: &Context, line: &str) -> bool {
    let plain = plain(line);
    let first = words(&plain).next().unwrap_or_default();
    pens(cx).any(|pen| pen.lists(t!("talk-openings"), first))
}

pub fn is_talk(cx: &Context, line: &str) -> bool {
    let plain = plain(line).replace('’', "'");
    let is_talk_to = |pen: Pen| {
        let is_personal =
            plain.contains(' ') && words(&plain).any(|word| pen.lists(t!("talk-pronouns"), word));
        is_personal || pen.lists(t!("talk-remarks"), &plain)
    };
    line.ends_with('?') || is_greeting(cx, line) || pens(cx).any(is_talk_to)
}

/// People talk in their own language, or in that of their game.
fn pens(cx: &Context) -> impl Iterator<Item = Pen> {
    let of_game = match cx.situation {
        Situation::Round { language, .. } | Situation::Party { language, .. } => Some(language),
        _ => None,
    };
    [cx.player.language()].into_iter().chain(of_game).map(Pen::plain)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', ','])
}
