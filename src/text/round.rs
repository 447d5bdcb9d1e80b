//! A round, told to its setter, its guesser or a watcher.

use std::collections::VecDeque;

use super::lists::figure;
use super::sheet::Sheet;
use crate::game::advice::Candidates;
use crate::game::{Game, Notes, Role, Rules, Turn, View};
use crate::locale::{Ink, count, duration};
use crate::protocol::Name;
use crate::protocol::NamedList;
use crate::protocol::{Opening, Seating, Snapshot};

/// The most rows of history that are repeated after each guess: a screenful.
const RECENT: usize = 20;

/// A reader with this many bytes unsent is spared the repeated history. Otherwise a burst of
/// guesses would swell a hundredfold, and get them dropped as slow.
const BEHIND: usize = 16 * 1024;

/// The server's own limit on guesses is mentioned once it is this near.
const NEAR_LIMIT: u32 = 10;

/// What a reader has been told of the round, so that each event can be put in their terms.
#[derive(Debug)]
pub struct Story {
    pub(super) seating: Seating,
    length: Option<u8>,
    notes: Notes,
    recent: VecDeque<Turn>,
    guesses: u32,
}

/// A game with the rules that are not its default: `hangman (lenient, 5 letters)`.
pub fn describe(rules: Rules, rated: bool, list: Option<&NamedList>) -> String {
    let asked_guesses = rules.guesses.filter(|_| rules.guesses != rules.game.facts().guesses);
    let options = [
        rated.then(|| "rated".to_owned()),
        list.map(|list| format!("list {}", list.name)),
        rules.length.map(|length| count(length, rules.game.phrases().unit)),
        asked_guesses.map(|guesses| count(guesses, "guess")),
    ];
    let flags = rules.flags().map(|flag| flag.words().0.to_owned());
    match options.into_iter().flatten().chain(flags).collect::<Vec<_>>() {
        options if options.is_empty() => rules.game.to_string(),
        options => format!("{} ({})", rules.game, options.join(", ")),
    }
}

pub fn list_letters(list: Option<&NamedList>, sheet: &mut Sheet) {
    let alphabet = list.and_then(|list| list.alphabet.as_deref());
    if let Some(letters) = alphabet.filter(|letters| !letters.is_ascii()) {
        sheet.say(format!("The list's letters: {letters}"));
    }
}

/// How many secrets still fit.
pub fn fitting(candidates: Candidates) -> String {
    match candidates.count {
        0 => "no known word left".to_owned(),
        1 => "1 candidate left".to_owned(),
        _ => format!("{} candidates left", figure(candidates)),
    }
}

impl Story {
    fn new(seating: Seating) -> Story {
        Story {
            seating,
            length: None,
            notes: Notes::default(),
            recent: VecDeque::new(),
            guesses: 0,
        }
    }

    /// Tells of a new round.
    pub fn begin(seating: &Seating, sheet: &mut Sheet) -> Story {
        let story = Story::new(seating.clone());
        sheet.gap();
        story.introduce(sheet);
        if let Some(token) = seating.token {
            sheet.line(format!("If cut off, reconnect and type: /resume {token}"));
        }
        if seating.setter != Name::COMPUTER {
            story.remind(sheet);
        }
        story
    }

    /// Tells of a round that is under way, or has just ended.
    pub fn join(snapshot: &Snapshot, sheet: &mut Sheet) -> Story {
        let mut story = Story::new(snapshot.seating.clone());
        story.introduce(sheet);
        if let Some(secret) = &snapshot.secret {
            sheet.line(format!("Your secret is {}.", sheet.guess(story.game(), secret)));
        }
        if let Some((opening, view)) = &snapshot.started {
            story.catch_up(opening, view, sheet);
        }
        if snapshot.ending.is_none() {
            story.remind(sheet);
        }
        story
    }

    /// Tells of one board of a party. `asked` is the limit on guesses, unless it is the server's.
    pub fn of_board(
        opening: &Opening,
        view: &View,
        asked: Option<u32>,
        sheet: &mut Sheet,
    ) -> Story {
        let mut story = Story::new(Seating::of_board(view.rules(), asked));
        story.catch_up(opening, view, sheet);
        story
    }

    fn catch_up(&mut self, opening: &Opening, view: &View, sheet: &mut Sheet) {
        (self.length, self.notes.board) = (Some(opening.length), opening.board.clone());
        view.turns().for_each(|turn| turn.note_in(&mut self.notes, view.rules()));
        view.turns().rev().take(RECENT).for_each(|turn| self.recent.push_front(turn.clone()));
        self.guesses = view.guesses();
        self.announce(opening, sheet);
        if opening.board.is_none() {
            self.history(sheet);
        }
        sheet.picture(self.game(), &self.notes);
    }

    pub fn start(&mut self, opening: &Opening, sheet: &mut Sheet) {
        (self.length, self.notes.board) = (Some(opening.length), opening.board.clone());
        if !self.is(Role::Setter) {
            self.announce(opening, sheet);
        }
        sheet.picture(self.game(), &self.notes);
        if self.is(Role::Guesser) {
            sheet.say(self.game().phrases().tip);
            sheet.line(match self.seating.duel_round {
                None if self.seating.daily.is_some() => {
                    "There are no hints. If you are signed in, /leave keeps your try for later."
                }
                None => "/hint helps, /history looks back, and /leave gives up.",
                Some(_) => "/history looks back, and /leave gives up the duel.",
            });
        }
        self.remind(sheet);
    }

    pub fn guess(&mut self, turn: &Turn, candidates: Option<Candidates>, sheet: &mut Sheet) {
        self.guesses = turn.number;
        let guess = sheet.guess(self.game(), turn.guess());
        let lead = match candidates {
            Some(candidates) => {
                format!("With {}, the computer guesses {guess}", fitting(candidates))
            }
            None if self.is(Role::Guesser) => format!("Guess {}, {guess}", turn.number),
            None => format!("{} guesses {guess}", self.subject(Role::Guesser)),
        };
        let repeats_history = self.game().phrases().repeats_history;
        if repeats_history {
            if self.recent.len() == RECENT {
                self.recent.pop_front();
            }
            self.recent.push_back(turn.clone());
            sheet.gap();
        }
        sheet.say(format!("{lead}: {}", turn.verdict(sheet.pen())));
        turn.note_in(&mut self.notes, self.seating.rules);
        let is_behind = repeats_history && sheet.out.len() >= BEHIND;
        if repeats_history && !is_behind {
            self.history(sheet);
        }
        if !is_behind {
            sheet.picture(self.game(), &self.notes);
        }
        let out_of_misses = turn.feedback.board().is_some_and(|board| board.left() == 0);
        let ends = turn.solved || out_of_misses || self.guesses_left() == 0;
        if self.is(Role::Guesser) && !ends {
            self.remind(sheet);
        }
    }

    fn guesses_left(&self) -> u32 {
        let limit = self.seating.rules.guesses.unwrap_or(self.seating.max_guesses);
        limit.saturating_sub(self.guesses)
    }

    /// Says whose move it is, and what the reader can type.
    pub fn remind(&self, sheet: &mut Sheet) {
        let line = match (self.length, self.seating.role) {
            (None, Some(Role::Setter)) => self.ask_for_secret(),
            (None, _) if self.seating.setter == Name::COMPUTER => {
                return self.ask_for_length(sheet);
            }
            (None, _) => format!("Waiting for {} to set the secret...", self.seating.setter),
            (Some(length), Some(Role::Guesser)) => {
                let what = self.game().ask_guess(length);
                let is_asked = self.seating.rules.guesses.is_some();
                let left = Some(self.guesses_left()).filter(|&left| is_asked || left <= NEAR_LIMIT);
                let left = left.map(|left| format!(" ({} left)", count(left, "guess")));
                format!(
                    "{} type {what}{}.",
                    sheet.paint(Ink::NOTE, "Your turn:"),
                    left.unwrap_or_default()
                )
            }
            (Some(_), None) => {
                let guesser = self.subject(Role::Guesser);
                format!(
                    "{guesser} is guessing. What you type goes to other watchers; /leave stops."
                )
            }
            (Some(_), _) if self.seating.guesser == Name::COMPUTER => {
                "The computer is guessing... (Enter skips to the end.)".into()
            }
            (Some(_), _) => format!(
                "{} is guessing now. Type to chat; /secret shows your secret, /leave gives up.",
                self.seating.guesser
            ),
        };
        sheet.say(line);
    }

    pub fn rename(&mut self, old: &Name, new: &Name) {
        let names = [&mut self.seating.setter, &mut self.seating.guesser];
        names.into_iter().filter(|name| *name == old).for_each(|name| *name = new.clone());
    }

    pub fn game(&self) -> Game {
        self.seating.rules.game
    }

    /// What the reader can do while the other player is away.
    pub fn advice_on_absence(&self) -> &'static str {
        match (self.seating.role, self.seating.duel_round) {
            (None, _) => "",
            (_, None) => " You can wait, or /leave with no penalty.",
            (_, Some(_)) => " If they do not, you win the duel. /leave calls it off, unrated.",
        }
    }

    pub fn ask_for_length(&self, sheet: &mut Sheet) {
        let game = self.game();
        let Some(default) = game.asked_length() else { return };
        let (secret, min, max) = (game.phrases().secret, game.min_length(), game.max_length());
        sheet.line(format!(
            "How long should the {secret} be? Type {min} to {max}, or press Enter for {default}."
        ));
    }

    fn ask_for_secret(&self) -> String {
        let what = self.seating.rules.ask_secret(self.seating.duel_round.is_some());
        format!("Think of {what}, or type /random.")
    }

    fn introduce(&self, sheet: &mut Sheet) {
        let Seating { table, rules, setter, guesser, role, duel_round, turn_seconds, .. } =
            &self.seating;
        let list = self.seating.list.as_deref();
        let game = sheet.paint(Ink::STRONG, describe(*rules, duel_round.is_some(), list));
        let round = duel_round.map(|round| format!(", round {round} of 2")).unwrap_or_default();
        let day = self.seating.daily.map(|day| format!(", the daily puzzle of {day}"));
        let round = day.unwrap_or(round);
        let other = |name: &Name| match *name == Name::COMPUTER {
            true => "the computer".to_owned(),
            false => name.to_string(),
        };
        let seats = match role {
            Some(Role::Setter) => format!("You set the secret, and {} guesses it.", other(guesser)),
            Some(Role::Guesser) => format!("You guess the secret that {} sets.", other(setter)),
            None => format!(
                "You are watching {} guess the secret of {}.",
                other(guesser),
                other(setter)
            ),
        };
        let clock = turn_seconds.filter(|_| role.is_some());
        let clock = clock.map(|seconds| format!(", {} a move", duration(seconds)));
        sheet.say(format!("Table {table}: {game}{round}{}.", clock.unwrap_or_default()));
        sheet.say(seats);
        list_letters(list.filter(|_| role.is_some()), sheet);
    }

    fn announce(&self, opening: &Opening, sheet: &mut Sheet) {
        if let Some((rung, wins)) = opening.climb {
            sheet.line(format!("Rung {rung} of the ladder, with {} so far.", count(wins, "win")));
        }
        let phrases = self.game().phrases();
        let is_phrase = opening.board.as_ref().is_some_and(|board| board.is_phrase());
        let length = count(opening.length, if is_phrase { "character" } else { phrases.unit });
        sheet.line(format!("The {} has {}.", phrases.secret, sheet.paint(Ink::STRONG, length)));
    }

    fn history(&self, sheet: &mut Sheet) {
        if let Some(first) = self.recent.front().filter(|first| first.number > 1) {
            sheet.line(format!("  (/history has {} more.)", first.number - 1));
        }
        sheet.history(self.recent.iter());
    }

    fn is(&self, role: Role) -> bool {
        self.seating.role == Some(role)
    }

    /// A player as the subject of a sentence.
    pub(super) fn subject(&self, role: Role) -> String {
        match self.seating.name(role) {
            _ if self.is(role) => "You".to_owned(),
            name if *name == Name::COMPUTER => "The computer".to_owned(),
            name => name.to_string(),
        }
    }
}
