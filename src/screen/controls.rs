//! What each key does.

use super::editor::{Intent, MAX_BYTES};
use super::input::{Key, MAX_PASTE};
use super::log::Tone;
use super::state::State;
use super::table::Table;
use crate::locale::t;
use crate::protocol::TAB_SIGN;
use crate::words::letters;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    GoOn,
    Quit,
}

impl State {
    pub fn press(&mut self, key: Key) -> Order {
        let (was_quitting, is_empty) = (self.editor.is_quitting, self.editor.text().is_empty());
        (self.notice, self.editor.is_quitting) = (None, false);
        let is_choosing = is_empty && self.menu.is_some() && self.prompt.is_none();
        match key {
            Key::Control('c') => return self.quit(was_quitting),
            Key::Control('d') if is_empty => return self.quit(was_quitting),
            Key::Control('p') if is_empty && self.is_at_live_table() => self.send("/secret"),
            Key::Control('p') => self.editor.is_peeking ^= true,
            Key::PageUp | Key::PageDown => self.log.scroll(key == Key::PageUp),
            Key::Escape => self.go_back(),
            Key::Tab if self.editor.text().starts_with('/') => self.complete(),
            Key::Tab => self.switch_to_or_from_chat(),
            // The line waits until it can be sent.
            Key::Enter if !self.is_connected => {}
            Key::Enter if is_empty && self.log.is_enlarged => _ = self.log.settle(),
            _ if is_choosing && self.choose(key) => {}
            Key::Enter => self.submit(),
            Key::Char(c) => self.paste(c.encode_utf8(&mut [0; 4])),
            _ => self.editor.edit(key),
        }
        self.settle_intent();
        Order::GoOn
    }

    pub fn paste(&mut self, text: &str) {
        if self.takes_words && text.contains(['\r', '\n']) {
            return self.paste_words(text);
        }
        let text = letters::visible(text);
        let text = if text.chars().count() > 1 { text.trim() } else { &text };
        if !self.editor.insert(text) {
            self.notice = Some(self.pen.write(t!("line-too-long", max = MAX_BYTES.to_string())));
        }
        self.settle_intent();
    }

    /// Sends each line of a list. None of them is a command, or the empty line that would end it.
    fn paste_words(&mut self, text: &str) {
        if text.len() >= MAX_PASTE {
            self.notice = Some(self.pen.write(t!("screen-paste-too-long", kib = MAX_PASTE >> 10)));
            return;
        }
        for piece in text.replace('\t', TAB_SIGN).split_inclusive(['\r', '\n']) {
            if !self.editor.insert(&letters::visible(piece)) {
                self.notice =
                    Some(self.pen.write(t!("line-too-long", max = MAX_BYTES.to_string())));
            }
            if piece.ends_with(['\r', '\n']) {
                let line = self.editor.take(true);
                if !line.trim().is_empty() && !line.trim_start().starts_with('/') {
                    self.log.add(Tone::Typed, line.replace(TAB_SIGN, "  ").trim_end());
                    self.send(&line);
                }
            }
        }
    }

    /// What the line is meant as, or would be if it were begun now.
    pub fn intent(&self) -> Intent {
        match (self.editor.intent, self.due()) {
            (_, Intent::Password) => Intent::Password,
            (Some(intent), _) => intent,
            (None, Intent::Move | Intent::Secret) if self.editor.wants_chat => Intent::Chat,
            (None, due) => due,
        }
    }

    /// The offset from which the line is not to be seen, if any.
    pub fn hidden_from(&self) -> Option<usize> {
        let line = self.editor.text();
        if !line.starts_with('/') || self.intent() == Intent::Password {
            return matches!(self.intent(), Intent::Secret | Intent::Password).then_some(0);
        }
        let synopsis = self.synopsis()?;
        let is_hidden = |word| {
            matches!(word, "[PASSWORD]" | "KEY")
                || (word == "[TEXT]" && synopsis.starts_with("/secret"))
        };
        let place = synopsis.split(' ').position(is_hidden)?;
        let mut ends = line.match_indices(' ').filter(|&(at, _)| !line[..at].ends_with(' '));
        ends.nth(place - 1).map(|(at, _)| at + 1)
    }

    /// The synopsis of the command that is being typed.
    pub fn synopsis(&self) -> Option<&str> {
        let word = self.editor.text().split(' ').next()?;
        let is_it = |synopsis: &&str| {
            synopsis.split(' ').next().is_some_and(|it| it.eq_ignore_ascii_case(word))
        };
        self.commands.iter().map(|synopsis| synopsis.as_str()).find(is_it)
    }

    /// The commands, or else the names, that the line's last word could become.
    pub fn completions(&self) -> Vec<String> {
        let line = self.editor.text();
        let typed = line.rsplit(' ').next().unwrap_or_default().to_lowercase();
        let all: Vec<String> = match line.split_once(' ') {
            None => {
                self.commands.iter().filter_map(|it| it.split(' ').next()).map(Into::into).collect()
            }
            Some(("/name" | "/register" | "/login", _)) => self.user.iter().cloned().collect(),
            Some(_) => self.names.iter().map(|name| name.replace(' ', "_")).collect(),
        };
        all.into_iter().filter(|word| word.to_lowercase().starts_with(&typed)).collect()
    }

    pub fn is_at_live_table(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.is_live() && table.keys.has("role"))
    }

    /// What the server would take a line for now.
    fn due(&self) -> Intent {
        match (&self.prompt, &self.table) {
            (Some(prompt), _) if prompt.text("what") == "password" => Intent::Password,
            (Some(_), _) => Intent::Secret,
            (None, Some(table)) if table.awaits_move() => Intent::Move,
            (None, Some(table)) if table.is_live() || (table.is_party() && !table.is_closed) => {
                Intent::Chat
            }
            _ => Intent::Free,
        }
    }

    fn settle_intent(&mut self) {
        self.editor.intent = (!self.editor.text().is_empty()).then(|| self.intent());
    }

    fn quit(&mut self, is_sure: bool) -> Order {
        let hosts =
            self.table.as_ref().is_some_and(|table| table.keys.has("hosting") && !table.is_closed);
        if is_sure || !self.is_connected || !(self.is_at_live_table() || hosts) {
            return Order::Quit;
        }
        (self.editor.is_quitting, self.notice) =
            (true, Some(self.pen.write(t!("screen-quit-again"))));
        Order::GoOn
    }

    /// Acts on a key at the menu, and tells whether it meant anything there.
    fn choose(&mut self, key: Key) -> bool {
        let Some(menu) = self.menu.as_mut().filter(|menu| !menu.entries.is_empty()) else {
            return false;
        };
        let count = menu.entries.len();
        let number = match key {
            Key::Up | Key::Down => {
                let step = if key == Key::Up { count - 1 } else { 1 };
                if !self.log.settle() {
                    menu.chosen = (menu.chosen + step) % count;
                }
                return true;
            }
            Key::Enter => menu.chosen + 1,
            Key::Char(digit) => digit.to_digit(10).unwrap_or(0) as usize,
            _ => return false,
        };
        let is_entry = (1..=count).contains(&number);
        if is_entry {
            self.log.settle();
            self.send(&number.to_string());
        }
        is_entry
    }

    /// Esc undoes one thing at a time, and never gives a round or a party up.
    fn go_back(&mut self) {
        if !self.editor.take(true).is_empty()
            || self.log.settle()
            || std::mem::take(&mut self.editor.wants_chat)
        {
            return;
        }
        match (&self.menu, &self.table) {
            _ if self.due() == Intent::Password => self.send(""),
            (Some(menu), _) if menu.keys.has("back") => self.send("/menu"),
            (Some(_), _) if self.table.is_some() || self.wait.is_some() => self.menu = None,
            (Some(_), _) => {}
            (None, Some(table)) if table.is_closed => self.send("/menu"),
            (None, Some(table))
                if table.keys.has("role") && (table.is_live() || table.is_party()) => {}
            (None, None) if self.wait.is_none() => self.send("/menu"),
            (None, _) => self.send("/leave"),
        }
    }

    fn switch_to_or_from_chat(&mut self) {
        if !matches!(self.due(), Intent::Move | Intent::Secret) {
            return;
        }
        // Half a secret must not come into view, let alone go out as talk.
        if self.intent() == Intent::Secret {
            self.editor.take(true);
        }
        self.editor.wants_chat = self.intent() != Intent::Chat;
        self.editor.intent = None;
    }

    fn complete(&mut self) {
        let (words, line) = (self.completions(), self.editor.text());
        let Some(first) = words.first() else { return };
        let mut shared = first.clone();
        while !words.iter().all(|word| word.to_lowercase().starts_with(&shared.to_lowercase())) {
            shared.pop();
        }
        let start = &line[..line.rfind(' ').map_or(0, |at| at + 1)];
        let completed = format!("{start}{shared}{}", if words.len() == 1 { " " } else { "" });
        if completed.len() <= MAX_BYTES {
            self.editor.set(&completed);
        }
    }

    fn submit(&mut self) {
        let (intent, hidden_from) = (self.intent(), self.hidden_from());
        let mut line = self.editor.take(hidden_from.is_some());
        if let ("/name", Some(user)) = (line.trim(), &self.user) {
            line = format!("/name {user}");
        }
        self.log.settle();
        let is_command = line.starts_with('/') && intent != Intent::Password;
        if is_command || (self.takes_words && !line.is_empty()) {
            self.log.add(Tone::Typed, &line[..hidden_from.unwrap_or(line.len())]);
        }
        let prefix = match (intent, self.due()) {
            _ if is_command => "",
            // Enter alone would only have the table told of again.
            (_, Intent::Move | Intent::Chat) if line.is_empty() && !self.acts_on_enter() => return,
            _ if line.is_empty() => "",
            (Intent::Chat, _) | (Intent::Free, Intent::Move | Intent::Secret) => "/say ",
            (intent, due) if intent == due => "",
            (Intent::Move, _) => "/guess ",
            (Intent::Secret, _) => "/secret ",
            // A password that is no longer asked for goes nowhere.
            (Intent::Password, _) => return,
            (Intent::Free, _) => "",
        };
        self.editor.wants_chat = false;
        self.send(&format!("{prefix}{line}"));
    }

    /// Enter takes the usual length, hurries the computer, and tells a host how far everyone is.
    fn acts_on_enter(&self) -> bool {
        let is_meant = |table: &Table| {
            table.keys.has("ask")
                || table.keys.has("hosting")
                || (table.keys.text("opponent") == "computer" && !table.is_guesser())
        };
        self.table.as_ref().is_some_and(is_meant)
    }
}
