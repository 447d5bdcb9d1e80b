//! What only people are told: the greeting, and what they can do next.

use super::prompt::{Prompt, WIPE_LINE};
use super::round::describe_terms;
use super::sheet::Sheet;
use super::{Renderer, Seen};
use crate::locale::t;
use crate::protocol::{Guidance, Mode, Name, Terms};

impl Renderer {
    pub(super) fn guidance(&mut self, guidance: &Guidance, mode: Mode, sheet: &mut Sheet) {
        match guidance {
            Guidance::Greeting { name, motd, menu } => greet(name, motd, *menu, sheet),
            Guidance::Waiting(terms, link) => {
                self.seen = None;
                waiting(terms, link.as_deref(), sheet);
            }
            Guidance::StillWaiting(game) => {
                sheet.say(t!("still-waiting"));
                sheet.item(format!("/play {game} vs=computer"));
            }
            Guidance::Reminder => match self.seen.as_deref() {
                Some(Seen::Pair(pair)) => pair.remind(sheet),
                _ => sheet.say(t!("next-step")),
            },
            Guidance::Interrupted => {
                sheet.gap();
                sheet.say(t!("interrupted"));
            }
            Guidance::WipeLine if Prompt::hides_in(mode) => {
                sheet.out.extend_from_slice(WIPE_LINE.as_bytes());
                sheet.say(t!("password-line-wiped"));
            }
            Guidance::WipeLine => {}
            Guidance::Text(text) => sheet.say(text),
        }
    }
}

fn greet(name: &Name, motd: &[String], with_menu: bool, sheet: &mut Sheet) {
    sheet.say(t!("greeting", name));
    sheet.gap();
    if !motd.is_empty() {
        // It is indented, so that a script cannot take a line of it for one of the protocol.
        motd.iter().for_each(|line| sheet.item(line));
        sheet.gap();
    }
    if with_menu {
        sheet.menu(t!("menu-choose-first"));
    }
}

fn waiting(terms: &Terms, link: Option<&str>, sheet: &mut Sheet) {
    let game = describe_terms(terms, sheet.pen);
    let Some(room) = &terms.room else { return sheet.say(t!("waiting", game)) };
    sheet.say(t!("waiting-for-friend", game));
    sheet.say(t!("send-friend"));
    let rated = if terms.rated { " rated" } else { "" };
    sheet.item(format!("/play {} room={room}{rated}", terms.rules.game));
    if let Some(link) = link {
        sheet.say(t!("send-friend-link"));
        sheet.item(link);
    }
}
