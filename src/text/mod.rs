//! The renderer for people.

mod boards;
mod ending;
mod help;
mod lists;
mod party;
mod prompt;
mod round;
mod sheet;

use bytes::BytesMut;

pub use self::prompt::Prompt;
use self::round::{Story, describe, fitting};
use self::sheet::Sheet;
use crate::game::{Game, Role};
use crate::locale::{Grouped, Ink, count, duration};
use crate::protocol::GameRow;
use crate::protocol::Mode;
use crate::protocol::Terms;
use crate::protocol::{Aside, Bye, Event, Left, Message, Reply, Row};
use crate::protocol::{Ending, Next, Snapshot, Whereabouts};
use crate::protocol::{Note, Paragraph};

pub const UNENCRYPTED: &str = "This connection is not encrypted, so others on the network can read \
                           your password. Use one that you use nowhere else.";
/// `nc` stays open after the server has closed, until it has something to send.
const GOODBYE: &str = "Goodbye! (Press Enter if your prompt does not come back.)";
const NEXT_STEP: &str = "/menu shows what you can do next.";

/// Renders messages for one reader, and remembers the round that they are being told of.
#[derive(Debug, Default)]
pub struct Prose {
    told: Option<Box<Told>>,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "it is boxed as a whole")]
enum Told {
    Round(Story),
    /// A duel has ended, and this prompt waits for its result.
    Duel(String),
    /// The reader has just been told to press Enter for a new opponent.
    TableClosed,
}

impl Prose {
    pub fn render(&mut self, message: &Message, mode: Mode, out: &mut BytesMut) {
        let sheet = &mut Sheet { out, color: mode == Mode::Color };
        match message {
            Message::Ok(reply) => self.reply(reply, sheet),
            Message::Err(error) => sheet.say(error.text.to_string()),
            Message::Row(Row::History(turn)) => sheet.history_row(turn, turn.number == 1),
            Message::Row(Row::Word(word)) => sheet.line(format!("  {word}")),
            Message::Row(Row::Member(_)) => {}
            Message::Event(event) => self.event(event, sheet),
            Message::Aside(aside) => self.aside(aside, mode, sheet),
            // Whatever spoke HTTP, or found the server full, may well be a program.
            Message::Bye(Bye::Http | Bye::Full(_)) => {
                crate::protocol::script::render(message, sheet.out)
            }
            Message::Bye(bye) => sheet.say(format!("{} {GOODBYE}", bye.sentence())),
            Message::Farewell(note) => {
                tell_note(note, sheet);
                sheet.say(GOODBYE);
            }
        }
    }

    fn reply(&mut self, reply: &Reply, sheet: &mut Sheet) {
        let text = match reply {
            // What follows these says it all.
            Reply::Length(_) | Reply::Leave(Left::Round) | Reply::Again { waiting: false } => {
                return;
            }
            Reply::Guess(turn) => return self.tell(|story| story.guess(turn, None, sheet)),
            Reply::Note(note) => return tell_note(note, sheet),
            Reply::Party(answer) => return self.in_party(|own| party::answer(answer, own, sheet)),
            Reply::Help(help) => return sheet.help(help),
            Reply::Menu => return sheet.menu(""),
            Reply::Review { rows, guesses } => return sheet.review(rows, *guesses),
            Reply::Who(page) => return sheet.who(page),
            Reply::Tables(page) => return sheet.tables(page),
            Reply::Games { name, page, rows } => return sheet.games(name, *page, rows),
            Reply::Top(game, rows) => return sheet.top(*game, rows),
            Reply::Stats(name, rows) => return sheet.stats(name, rows),
            Reply::Say { text, heard: true } => return sheet.line(format!("You say: {text}")),
            Reply::Say { .. } => "No one else is here to hear that.".to_owned(),
            Reply::Daily(_) => return,
            Reply::Watch(snapshot) => return self.join(snapshot, sheet),
            Reply::Resume(resumed) => match &resumed.whereabouts {
                Whereabouts::Table(table) | Whereabouts::Lobby(Some(table)) => {
                    return self.join(table, sheet);
                }
                // The wait itself says what it is for.
                Whereabouts::Waiting(..) => return,
                Whereabouts::Lobby(None) => NEXT_STEP.to_owned(),
            },
            Reply::Peek(secret) => {
                return sheet.line(format!("  {}", sheet.guess(self.game(), secret)));
            }
            Reply::Secret { length } => format!("Your secret is set. Its length is {length}."),
            Reply::Random { length, secret } => {
                format!(
                    "Your secret is {}. Its length is {length}.",
                    sheet.guess(self.game(), secret)
                )
            }
            Reply::Hint(advice) => {
                let guess = sheet.guess(self.game(), &advice.guess);
                let left = fitting(advice.candidates);
                match advice.holding {
                    _ if advice.probe => {
                        format!("Try {guess}, a probe to narrow it down ({left}).")
                    }
                    Some(holding) if holding < advice.candidates.count => {
                        format!("Try {guess} ({left}; it is in {}).", Grouped(holding))
                    }
                    Some(2..) => format!("Try {guess} ({left}; it is in all of them)."),
                    _ => format!("Try {guess} ({left})."),
                }
            }
            Reply::History(view) => match view.as_ref().map_or(0, |view| view.guesses()) {
                0 => "No guess has been made in this round.".to_owned(),
                guesses => format!("{} in this round.", count(guesses, "guess")),
            },
            Reply::Again { waiting: true } => {
                "You have asked for a rematch. Waiting for the answer; /leave gives up on it."
                    .into()
            }
            Reply::Leave(Left::Queue) => format!("You are no longer waiting. {NEXT_STEP}"),
            Reply::Leave(Left::Table) => {
                self.told = None;
                format!("You have left the table. {NEXT_STEP}")
            }
            Reply::Replay { row, secret, shown } => {
                if *shown < row.guesses {
                    sheet.line(format!("Only the first {} were kept.", count(*shown, "guess")));
                }
                let GameRow { game, setter, guesser, result, .. } = &**row;
                let (secret, guesses) = (sheet.guess(*game, secret), count(row.guesses, "guess"));
                format!(
                    "{setter} set {secret} for {guesser} in {game}. Result: {result}, {guesses}."
                )
            }
        };
        sheet.say(text);
    }

    fn event(&mut self, event: &Event, sheet: &mut Sheet) {
        let text = match event {
            Event::Note(note) => return tell_note(note, sheet),
            Event::Paired(seating) => {
                self.told = Some(Box::new(Told::Round(Story::begin(seating, sheet))));
                return;
            }
            Event::Recap(snapshot) => return self.join(snapshot, sheet),
            Event::Party(news) => return self.in_party(|own| party::news(news, own, sheet)),
            Event::AskLength => return self.tell(|story| story.ask_for_length(sheet)),
            Event::Start(opening) => return self.tell(|story| story.start(opening, sheet)),
            Event::Guess { turn, candidates } => {
                return self.tell(|story| {
                    story.guess(turn, candidates.as_ref().map(|both| both[0]), sheet)
                });
            }
            Event::Over(ending) => return self.end(ending, sheet),
            Event::Say(said) => {
                let speaker = sheet.paint(Ink::NOTE, &said.0.name);
                return sheet.line(format!("{speaker} says: {}", said.1));
            }
            Event::Warning { seconds } => {
                sheet.paint(Ink::BAD, format_args!("You have {} left to move.", duration(*seconds)))
            }
            Event::Away { name, seconds } => {
                let advice = self.story().map_or("", Story::advice_on_absence);
                format!(
                    "{name} has disconnected, and has {} to come back.{advice}",
                    duration(*seconds)
                )
            }
            Event::Back(name) => format!("{name} is back."),
            Event::Hint(name) => format!("{name} took a hint."),
            Event::Again(name) => format!("{name} wants a rematch. Press Enter to accept."),
            Event::Left(name) if self.told.is_some() => format!("{name} has left the table."),
            Event::Left(name) => {
                format!("{name} has left the table. Press Enter for a new opponent, or type /menu.")
            }
            Event::Renamed(names) => {
                self.tell(|story| story.rename(&names.0, &names.1.name));
                format!("{} is now {}.", names.0, names.1.name)
            }
            Event::Closed => {
                self.told = None;
                format!("The table has closed. {NEXT_STEP}")
            }
            Event::Challenge(invitation) => {
                let (name, terms) = (&invitation.from.name, &invitation.terms);
                let seat = if terms.role == Some(Role::Guesser) { "set" } else { "guess" };
                format!(
                    "{name} challenges you to {}; you would {seat}. Type /accept {name} or \
                     /decline {name} within {}.",
                    describe(terms.rules, terms.rated, terms.list.as_deref()),
                    duration(invitation.seconds)
                )
            }
            Event::Declined(name) => format!("{name} has declined your challenge. {NEXT_STEP}"),
            Event::Expired(name) => format!("{name} did not answer your challenge. {NEXT_STEP}"),
            Event::Withdrawn(from) => format!("The challenge from {} no longer stands.", from.name),
            Event::Rated { winner, won, rated } => {
                let verdict = match winner {
                    Some(_) if *won => sheet.paint(Ink::GOOD, "You win the duel!"),
                    Some(name) => format!("{name} wins the duel."),
                    None => "The duel is a draw.".to_owned(),
                };
                format!("{verdict} Your rating is now {} ({:+}).", rated.rating, rated.change)
            }
            Event::Unrated(reason) => format!("{} No rating changes.", reason.sentence()),
        };
        sheet.say(text);
        let is_result = matches!(event, Event::Rated { .. } | Event::Unrated { .. });
        if is_result && let Some(Told::Duel(prompt)) = self.told.as_deref() {
            sheet.line(prompt);
            self.told = None;
        }
    }

    fn join(&mut self, snapshot: &Snapshot, sheet: &mut Sheet) {
        let story = Story::join(snapshot, sheet);
        self.told = None;
        match &snapshot.ending {
            Some(ending) => story.end(ending, sheet).into_iter().for_each(|line| sheet.line(line)),
            None => self.told = Some(Box::new(Told::Round(story))),
        }
    }

    fn end(&mut self, ending: &Ending, sheet: &mut Sheet) {
        if let Some(Told::Round(story)) = self.told.take().map(|told| *told) {
            let closed = (ending.next == Next::Nothing).then_some(Told::TableClosed);
            self.told = story.end(ending, sheet).map(Told::Duel).or(closed).map(Box::new);
        }
    }

    fn in_party(&mut self, part: impl FnOnce(&mut party::Board)) {
        let told = self.told.take().map(|told| *told);
        let mut board = if let Some(Told::Round(story)) = told { Some(story) } else { None };
        part(&mut board);
        self.told = board.map(Told::Round).map(Box::new);
    }

    fn story(&self) -> Option<&Story> {
        match self.told.as_deref() {
            Some(Told::Round(story)) => Some(story),
            _ => None,
        }
    }

    fn aside(&mut self, aside: &Aside, mode: Mode, sheet: &mut Sheet) {
        match aside {
            Aside::Greeting { name, motd, menu } => {
                sheet.line(format!(
                    "Welcome to tableturn, {name}! One sets a secret, the other guesses it."
                ));
                sheet.gap();
                if !motd.is_empty() {
                    // Indented, so that a script cannot take one for a line of the protocol.
                    motd.iter().for_each(|line| sheet.line(format!("  {line}")));
                    sheet.gap();
                }
                if *menu {
                    sheet.menu("Enter alone waits for a word game.");
                }
            }
            Aside::Waiting(terms) => {
                self.told = None;
                waiting(terms, sheet);
            }
            Aside::StillWaiting(game) => {
                sheet
                    .line("Nobody has come yet. Keep waiting, or play the computer now by typing:");
                sheet.line(format!("  /play {game} vs=computer"));
            }
            Aside::Reminder => match self.story() {
                Some(story) => story.remind(sheet),
                None => sheet.line(NEXT_STEP),
            },
            Aside::NeedsMenu => sheet.line("(For another game, type /menu. To go, type /leave.)"),
            Aside::NeedsSlash("say") => sheet.line("(To talk, type /say and your words.)"),
            Aside::NeedsSlash(name) => sheet.line(format!("(For the command, type /{name}.)")),
            Aside::Interrupted => {
                sheet.gap();
                sheet.line("To leave, type /quit or press Ctrl-D.");
            }
            Aside::Challenging(name) => {
                sheet.line(format!("Waiting for {name} to answer your challenge..."))
            }
            Aside::Unencrypted => sheet.say(UNENCRYPTED),
            Aside::Working => sheet.line("Working it out..."),
            Aside::WelcomeBack(name) => sheet.line(format!("Welcome back, {name}.")),
            Aside::Cancelled => sheet.line("Cancelled."),
            Aside::WipeLine if Prompt::hides_in(mode) => {
                sheet.line(format!("{}(That line held a password.)", prompt::WIPE_LINE));
            }
            Aside::WipeLine => {}
        }
    }

    fn tell(&mut self, part: impl FnOnce(&mut Story)) {
        if let Some(Told::Round(story)) = self.told.as_deref_mut() {
            part(story);
        }
    }

    fn game(&self) -> Game {
        self.story().map_or(Game::DEFAULT, Story::game)
    }
}

fn tell_note(note: &Note, sheet: &mut Sheet) {
    for paragraph in &note.text {
        match paragraph {
            Paragraph::Wrapped(text) => sheet.say(text),
            Paragraph::Line(text) => sheet.line(text),
            Paragraph::Item(text) => sheet.item(text),
        }
    }
}

fn waiting(terms: &Terms, sheet: &mut Sheet) {
    let game = describe(terms.rules, terms.rated, terms.list.as_deref());
    let Some(room) = &terms.room else {
        return sheet
            .say(format!("Waiting for an opponent to play {game}... (/leave stops waiting.)"));
    };
    sheet.say(format!("Waiting for a friend to play {game}... (/leave stops waiting.)"));
    sheet.line("Send them this line, to type once they are connected:");
    let rated = if terms.rated { " rated" } else { "" };
    sheet.line(format!("  /play {} room={}{rated}", terms.rules.game, room.as_str()));
}
