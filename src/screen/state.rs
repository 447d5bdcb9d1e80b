//! All that the screen shows, and what each of the server's lines does to it.

use std::collections::VecDeque;
use std::time::Duration;

use compact_str::CompactString;
use tokio::time::Instant;

use super::editor::Editor;
use super::log::{Log, Tone};
use super::table::{Keys, Table};
use super::{End, Options};
use crate::locale::{Language, Pen};
use crate::protocol::script::parser::{Kind, Line};

/// The most names that are remembered for completion.
const MAX_NAMES: usize = 64;
/// The most rows before one reply. Only those of a board or a menu are needed.
const MAX_ROWS: usize = 512;

pub struct State {
    pub pen: Pen,
    pub name: String,
    /// In a party that has its own name for the player.
    party_name: Option<String>,
    pub user: Option<String>,
    /// The synopsis of each command.
    pub commands: Vec<CompactString>,
    /// The players who have been heard of, the latest first.
    pub names: VecDeque<CompactString>,
    pub menu: Option<Menu>,
    pub wait: Option<Keys>,
    pub table: Option<Table>,
    /// The server asks for something that is not to be seen.
    pub prompt: Option<Keys>,
    /// The server asks for a list of words, a line at a time.
    pub takes_words: bool,
    pub log: Log,
    pub editor: Editor,
    /// It stands in place of the keys' help, until the next key.
    pub notice: Option<String>,
    pub is_connected: bool,
    /// Lines for the server, each with its end.
    pub unsent: String,
    /// What the server said as it closed the connection.
    pub farewell: Vec<String>,
    bye: Option<Line>,
    token: Option<String>,
    /// The token of a new connection. It counts unless the old place is taken back.
    new_token: Option<String>,
    /// The code of the try at a quiz that is on the table. It outlasts a restart, as the place does not.
    quiz_code: Option<String>,
    rows: Vec<Line>,
    /// The sentences that come next answer a command.
    is_answer: bool,
}

pub struct Menu {
    /// The keys of the reply `OK menu`, such as its title.
    pub keys: Keys,
    pub entries: Vec<Line>,
    pub chosen: usize,
}

impl State {
    pub fn new(options: Options) -> State {
        State {
            pen: Pen::plain(options.language),
            name: String::new(),
            party_name: None,
            user: options.user,
            commands: Vec::new(),
            names: VecDeque::new(),
            menu: None,
            wait: None,
            table: None,
            prompt: None,
            takes_words: false,
            log: Log::default(),
            editor: Editor::default(),
            notice: None,
            is_connected: false,
            unsent: String::new(),
            farewell: Vec::new(),
            bye: None,
            token: None,
            new_token: None,
            quiz_code: None,
            rows: Vec::new(),
            is_answer: false,
        }
    }

    /// Queues what a new connection is sent first.
    pub fn connect(&mut self, first: Vec<String>) {
        (self.bye, self.prompt, self.farewell, self.unsent) = Default::default();
        // English is left unsaid, so that the server's own default holds.
        if self.pen.language != Language::ENGLISH {
            self.send(&format!("/lang {}", self.pen.language));
        }
        self.send("/mode screen");
        first.iter().for_each(|line| self.send(line));
        if let Some(token) = self.token.clone() {
            self.send(&format!("/resume {token}"));
        }
    }

    pub fn send(&mut self, line: &str) {
        self.unsent.extend([line, "\n"]);
    }

    /// What it means that the server's lines have ended.
    pub fn end(&self) -> End {
        match &self.bye {
            Some(bye) if bye.name() != "shutdown" => End::Over,
            _ => End::Dropped,
        }
    }

    /// The player's name, as those around them see it.
    pub fn own_name(&self) -> &str {
        let in_party = self.table.as_ref().is_some_and(Table::is_party);
        self.party_name.as_deref().filter(|_| in_party).unwrap_or(&self.name)
    }

    /// When the clock next shows another second.
    pub fn next_tick(&self) -> Option<Instant> {
        let deadline = self.table.as_ref()?.deadline?;
        let left =
            deadline.checked_duration_since(Instant::now()).filter(|left| !left.is_zero())?;
        Some(deadline - Duration::from_secs((left - Duration::from_nanos(1)).as_secs()))
    }

    pub fn hear(&mut self, line: Line) {
        match (line.kind(), line.name()) {
            (Kind::Event, "text") => return self.hear_text(line.get("line").unwrap_or_default()),
            (Kind::Event, "prompt") => {
                return self.prompt = line.get("what").map(|_| Keys::of(&line));
            }
            (Kind::Row, name) => {
                self.note_name(line.get("name").filter(|_| matches!(name, "who" | "players")));
                self.is_answer = true;
                if self.rows.len() < MAX_ROWS && matches!(name, "history" | "players" | "menu") {
                    self.rows.push(line);
                }
                return;
            }
            _ => {}
        }
        self.log.tone = tone_of(&line);
        // The server goes on taking words after one line too many, or too long.
        let goes_on =
            line.kind() == Kind::Event || matches!(line.name(), "too-long" | "line-too-long");
        if !goes_on || line.name() == "typing" {
            self.takes_words = line.get("what") == Some("words");
        }
        // Sitting down is told of at length too, but then the board matters more.
        let changes_board =
            matches!(line.name(), "mode" | "resume" | "guess" | "host" | "join" | "watch");
        self.is_answer = line.kind() == Kind::Ok && !changes_board;
        self.note_name(line.get("from").or(line.get("opponent")));
        let rows = std::mem::take(&mut self.rows);
        self.hear_of_player(&line);
        self.hear_of_place(&line, rows);
        if line.kind() == Kind::Bye {
            self.token = line.get("resume").map(str::to_owned).or(self.token.take());
            self.bye = Some(line);
        }
    }

    fn hear_text(&mut self, text: &str) {
        if self.bye.is_some() {
            return self.farewell.push(text.to_owned());
        }
        self.log.add(self.log.tone, text);
        // What comes while an answer is being read goes below it, and does not move it.
        let is_read = self.log.is_enlarged && self.log.answer > 0;
        self.log.answer = if self.is_answer || is_read { self.log.answer + 1 } else { 0 };
    }

    fn hear_of_player(&mut self, line: &Line) {
        let value = |key| line.get(key).map(str::to_owned);
        match (line.kind(), line.name()) {
            (Kind::Ok, "mode") => {
                self.commands =
                    line.get("commands").unwrap_or_default().split(',').map(Into::into).collect();
                self.new_token = value("token");
                self.token = self.token.take().or(value("token"));
                (self.name, self.is_connected) = (value("name").unwrap_or_default(), true);
                self.set_language(line);
            }
            (Kind::Event, "lang") => self.set_language(line),
            (Kind::Err, _) if line.get("id") == Some("no-such-place") => {
                self.token = self.new_token.clone();
                if let Some(code) = self.quiz_code.take() {
                    self.send(&format!("/resume {code}"));
                }
            }
            (Kind::Ok, "name") if line.get("party").is_some() => self.party_name = value("name"),
            (Kind::Ok, "join" | "host") => self.party_name = value("name"),
            (
                Kind::Ok,
                "name" | "register" | "login" | "recall" | "logout" | "unregister" | "resume",
            )
            | (Kind::Event, "signed-out") => {
                (self.name, self.party_name) =
                    (value("name").unwrap_or_default(), value("party_name"));
            }
            (Kind::Ok, "peek") => self.notice = value("secret"),
            (Kind::Ok, "hint") => self.editor.suggest(line.get("guess").unwrap_or_default()),
            _ => {}
        }
    }

    fn hear_of_place(&mut self, line: &Line, rows: Vec<Line>) {
        let has_table = line.get("table").is_some() && line.get("state") != Some("waiting");
        match (line.kind(), line.name()) {
            (Kind::Ok, "menu") => {
                let keys = Keys::of(line);
                let chosen = keys.number("usual").saturating_sub(1);
                self.menu = Some(Menu { keys, entries: rows, chosen });
                self.table.take_if(|table| table.is_closed);
                return;
            }
            (Kind::Event, "paired" | "seated" | "recap")
            | (Kind::Ok, "watch" | "host" | "join" | "resume")
                if has_table =>
            {
                (self.table, self.wait) = (Some(Table::new(line, rows)), None);
                self.quiz_code = line.get("quiz").and(line.get("resume")).map(str::to_owned);
            }
            // What follows is read, or answered, in the log.
            (Kind::Event, "typing") | (Kind::Ok, "quiz") => {
                self.menu = None;
                return;
            }
            (Kind::Event, "waiting") | (Kind::Ok, "challenge") => {
                (self.table, self.wait) = (None, Some(Keys::of(line)))
            }
            (Kind::Ok, "resume") if line.get("state") == Some("waiting") => {
                (self.table, self.wait) = (None, Some(Keys::of(line)));
            }
            (Kind::Ok, "leave") if line.get("state") == Some("lobby") => return self.go_to_menu(),
            (Kind::Event, "declined" | "expired") | (Kind::Ok, "resume") => {
                return self.go_to_menu();
            }
            (Kind::Ok, "mode") => return (self.table, self.wait) = (None, None),
            _ => {
                let own = self.own_name().to_owned();
                if let Some(table) = &mut self.table {
                    table.hear(line, rows, &own);
                }
                if line.is(Kind::Event, "start") {
                    self.log.settle();
                }
                return;
            }
        }
        self.menu = None;
        self.log.settle();
    }

    fn go_to_menu(&mut self) {
        (self.table, self.wait, self.quiz_code) = (None, None, None);
        self.send("/menu");
    }

    fn set_language(&mut self, line: &Line) {
        self.pen.language = line.get("lang").and_then(|code| code.parse().ok()).unwrap_or_default();
    }

    fn note_name(&mut self, name: Option<&str>) {
        let Some(name) = name else { return };
        self.names.retain(|known| known != name);
        self.names.truncate(MAX_NAMES - 1);
        self.names.push_front(name.into());
    }
}

fn tone_of(line: &Line) -> Tone {
    match (line.kind(), line.name()) {
        (Kind::Err, _) => Tone::Refusal,
        (_, "say") => Tone::Chat,
        (
            Kind::Event,
            "challenge" | "again" | "warning" | "announce" | "draining" | "away" | "report" | "key",
        ) => Tone::Notice,
        _ => Tone::Plain,
    }
}
