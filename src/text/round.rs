//! A round's rules and guesses, at a table of either kind.

use std::collections::VecDeque;

use super::lists::figure;
use super::sheet::Sheet;
use crate::game::advice::Candidates;
use crate::game::{Game, Notes, Rules, Turn, View};
use crate::locale::{Ink, Language, Pen, Text, duration, t};
use crate::protocol::{Name, NamedList, Opening, Terms};

/// The most rows of history that are repeated after each guess: a screenful.
const RECENT: usize = 20;

/// A reader with this many bytes unsent is spared the repeated history. Otherwise a burst of
/// guesses would swell a hundredfold, and get them dropped as slow.
const BEHIND: usize = 16 * 1024;

/// The server's own limit on guesses is mentioned once it is this near.
const NEAR_LIMIT: u32 = 10;

/// What a reader has seen of a round that has its secret.
#[derive(Debug)]
pub struct SeenRound {
    /// With the limit on guesses that the players asked for, if they did.
    rules: Rules,
    /// The limit that holds otherwise.
    max_guesses: u32,
    length: u8,
    notes: Notes,
    recent: VecDeque<Turn>,
    pub guesses: u32,
}

pub enum Guesser<'a> {
    Reader,
    Other(&'a Name),
    /// With the secrets that fitted before its guess.
    Computer(Candidates),
}

impl SeenRound {
    pub fn new(rules: Rules, max_guesses: u32, opening: &Opening) -> SeenRound {
        let mut notes = Notes::default();
        notes.board = opening.board.clone();
        let (length, recent) = (opening.length, VecDeque::new());
        SeenRound { rules, max_guesses, length, notes, recent, guesses: 0 }
    }

    pub fn game(&self) -> Game {
        self.rules.game
    }

    /// Tells of the secret's length, and of the guesses so far.
    pub fn catch_up(&mut self, opening: &Opening, view: &View, sheet: &mut Sheet) {
        view.turns()
            .for_each(|turn| self.game().wording().note(&mut self.notes, turn, view.rules()));
        view.turns().rev().take(RECENT).for_each(|turn| self.recent.push_front(turn.clone()));
        self.guesses = view.guesses();
        announce(opening, sheet);
        if opening.board.is_none() {
            self.history(sheet);
        }
        self.picture(sheet);
    }

    pub fn guess(&mut self, turn: &Turn, guesser: Guesser, sheet: &mut Sheet) {
        self.guesses = turn.number;
        let wording = self.game().wording();
        wording.note(&mut self.notes, turn, self.rules);
        let repeats_history = self.game().facts().repeats_history;
        if repeats_history {
            if self.recent.len() == RECENT {
                self.recent.pop_front();
            }
            self.recent.push_back(turn.clone());
            sheet.gap();
        }
        let (guess, verdict) =
            (sheet.guess(self.game(), turn.guess()), wording.verdict(turn, sheet.pen));
        sheet.say(match guesser {
            Guesser::Reader => t!("own-guess", number = turn.number.to_string(), guess, verdict),
            Guesser::Other(name) => t!("others-guess", name, guess, verdict),
            Guesser::Computer(left) => t!("computers-guess", left = fitting(left), guess, verdict),
        });
        let is_behind = repeats_history && sheet.out.len() >= BEHIND;
        if !is_behind {
            if repeats_history {
                self.history(sheet);
            }
            self.picture(sheet);
        }
        let out_of_misses = turn.feedback.board().is_some_and(|board| board.left() == 0);
        let ends = turn.solved || out_of_misses || self.guesses_left() == 0;
        if matches!(guesser, Guesser::Reader) && !ends {
            self.ask_for_guess(sheet);
        }
    }

    pub fn ask_for_guess(&self, sheet: &mut Sheet) {
        if sheet.is_for_screen {
            return;
        }
        let (game, left) = (self.game(), self.guesses_left());
        let what = t!("{game}-move", length = self.length);
        let label = sheet.paint(Ink::NOTE, t!("your-turn-label"));
        sheet.say(match self.rules.guesses.is_some() || left <= NEAR_LIMIT {
            true => t!("your-turn-limited", label, what, left),
            false => t!("your-turn", label, what),
        });
    }

    /// Shows how the round stands, in a game that has more to show than its history.
    pub fn picture(&self, sheet: &mut Sheet) {
        if !sheet.is_for_screen {
            let lines = self.game().wording().picture(&self.notes, sheet.pen);
            lines.iter().for_each(|line| sheet.item(line));
        }
    }

    fn history(&self, sheet: &mut Sheet) {
        if sheet.is_for_screen {
            return;
        }
        if let Some(first) = self.recent.front().filter(|first| first.number > 1) {
            sheet.item(t!("history-has-more", count = first.number - 1));
        }
        sheet.history(self.recent.iter());
    }

    fn guesses_left(&self) -> u32 {
        self.rules.guesses.unwrap_or(self.max_guesses).saturating_sub(self.guesses)
    }
}

/// How to read the feedback. The tip for tiles speaks of brackets, where a screen has colours.
pub fn tip(game: Game, sheet: &mut Sheet) {
    if !(sheet.is_for_screen && game == Game::Tiles) {
        sheet.say(t!("{game}-tip"));
    }
}

pub fn announce(Opening { game, length, board, climb, clue, .. }: &Opening, sheet: &mut Sheet) {
    if let Some((rung, wins)) = climb {
        sheet.say(t!("ladder-rung", rung = rung.to_string(), wins));
    }
    let length = match board.as_ref().is_some_and(|board| board.is_phrase()) {
        true => t!("phrase-length", length),
        false => t!("length", game, length),
    };
    sheet.say(t!("secret-has", game, length = sheet.paint(Ink::STRONG, length)));
    tell_clue(clue.as_deref(), sheet);
}

/// Every row of it is indented, so that its writer cannot choose how a line starts.
pub fn tell_clue(clue: Option<&str>, sheet: &mut Sheet) {
    if let Some(clue) = clue {
        sheet.hang(&format!("{} ", sheet.paint(Ink::NOTE, t!("clue-label"))), clue);
    }
}

/// A game with the rules that are not its default: `hangman (lenient, 5 letters)`.
pub fn describe(rules: Rules, rated: bool, list: Option<&NamedList>, pen: Pen) -> String {
    let game = rules.game;
    let asked_guesses = rules.guesses.filter(|_| rules.guesses != game.facts().guesses);
    let options = [
        rated.then(|| t!("rule-rated")),
        list.map(|list| t!("rule-list", name = list.name)),
        rules.length.map(|length| t!("length", game, length)),
        asked_guesses.map(|count| t!("guesses", count)),
    ];
    let flags = rules.flags().map(|flag| flag.texts().0);
    let options = options.into_iter().flatten().chain(flags).map(|option| pen.write(option));
    // The language goes without saying only where all is in English.
    let is_foreign = [rules.language, pen.language] != [Language::ENGLISH; 2];
    let language = (is_foreign && game.uses_words()).then(|| rules.language.name().to_owned());
    match pen.list(language.into_iter().chain(options)) {
        options if options.is_empty() => game.to_string(),
        options => format!("{game} ({options})"),
    }
}

/// The same for terms that are offered, with the clock if one was chosen.
pub fn describe_terms(terms: &Terms, pen: Pen) -> String {
    let game = describe(terms.rules, terms.rated, terms.list.as_deref(), pen);
    match terms.seconds {
        None => game,
        Some(0) => pen.write(t!("game-without-clock", game)),
        Some(seconds) => pen.write(t!("game-with-clock", game, time = duration(seconds.into()))),
    }
}

/// Asks the reader whether they will play on these terms next.
pub fn proposed(name: &Name, terms: &Terms, pen: Pen) -> Text {
    let role = terms.role.map_or("none", |role| role.other().name());
    t!("proposal", name, game = describe_terms(terms, pen), role)
}

pub fn list_letters(list: Option<&NamedList>, language: Language, sheet: &mut Sheet) {
    let alphabet = list.and_then(|list| list.alphabet.as_deref());
    if let Some(letters) = alphabet.filter(|letters| !letters.is_ascii()) {
        sheet.say(t!("list-letters", letters));
    }
    // Any other accent may be left out, so a guesser needs to know of these.
    let own = language.letters().split(|letter: char| letter.is_ascii()).collect::<String>();
    if !own.is_empty() && own != language.letters() {
        let letters = Vec::from_iter(own.chars().map(String::from)).join(" ");
        sheet.say(t!("own-letters", letters));
    }
}

/// How many secrets still fit.
pub fn fitting(candidates: Candidates) -> Text {
    t!("candidates", count = candidates.count, figure = figure(candidates))
}
