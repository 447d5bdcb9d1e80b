//! The table of commands, which drives dispatch, `/help` and the suggestions for a slip.

use super::context::{Context, first_word};
use super::{
    accounts, admin, company, daily, general, party, play, records, reports, sanctions, words,
};
use crate::game::Game;
use crate::locale::t;
use crate::protocol::{Aside, Code, Error, Group, Help, Reply, Topic, Usage, nearest};
use crate::referee::{Input, PartyInput};
use crate::server::player::{Action, Outcome};

pub struct Command {
    pub usage: Usage,
    needs: Needs,
    handler: Handler,
}

/// It is given the rest of the line, which is empty only where the usage allows that.
type Handler = fn(&mut Context, &str) -> Outcome;

/// What must hold before a handler is called.
#[derive(Clone, Copy)]
pub enum Needs {
    Nothing,
    NoRound,
    /// No round, and none that may start at any moment.
    Free,
    /// Free, and signed in.
    Account,
    Admin,
}

const fn row(
    group: Group,
    (name, arguments): (&'static str, &'static str),
    summary: &'static str,
    needs: Needs,
    handler: Handler,
) -> Command {
    Command { usage: Usage { group, name, arguments, summary }, needs, handler }
}

#[rustfmt::skip]
static COMMANDS: &[Command] = {
    use Group::{Accounts, Company, Party, Playing};
    use Needs::{Account, Admin, Free, NoRound, Nothing};
    &[
        row(Playing, ("play", "[GAME] [OPTION...]"), "play the next person, or the computer", NoRound, play::play),
        row(Playing, ("daily", "[GAME]"), "play today's puzzle, the same for everyone", NoRound, daily::play),
        row(Playing, ("today", "[GAME]"), "see how everyone did in today's puzzle", Nothing, daily::today),
        row(Playing, ("secret", "[TEXT]"), "set the secret (or just type it), or see it again", Nothing, play::secret),
        row(Playing, ("random", ""), "let the server draw your secret", Nothing, |_, _| at_table(Input::Random)),
        row(Playing, ("length", "N"), "tell the computer how long to make its code", Nothing, |_, n| at_table(Input::Length(n.into()))),
        row(Playing, ("guess", "TEXT"), "make a guess (or just type it)", Nothing, play::guess),
        row(Playing, ("hint", "[words]"), "get a good next guess", Nothing, play::hint),
        row(Playing, ("history", ""), "show the guesses of this round", Nothing, |_, _| at_table(Input::History)),
        row(Playing, ("review", "[words]"), "after a round, see how good each guess was", Nothing, play::review),
        row(Playing, ("again", ""), "ask for a rematch", Nothing, |_, _| at_table(Input::Again)),
        row(Playing, ("leave", ""), "stop waiting or watching, or give the round up", Nothing, |_, _| at_table(Input::Leave)),
        row(Playing, ("lists", ""), "name the word lists that list=NAME can choose", Nothing, words::lists),
        row(Playing, ("menu", ""), "show the menu", NoRound, general::menu),
        row(Playing, ("mode", "MODE"), "text, color, plain (no escape codes) or script", Nothing, general::mode),
        row(Playing, ("help", "[TOPIC]"), "explain a game or a command", Nothing, help),
        row(Playing, ("status", ""), "count the connections and tables", Nothing, general::status),
        row(Playing, ("ping", ""), "check that the server answers", Nothing, general::ping),
        row(Playing, ("quit", ""), "say goodbye", Nothing, general::quit),

        row(Company, ("name", "NAME"), "choose the name that others see", Nothing, company::name),
        row(Company, ("motd", ""), "show the message of the day", Nothing, general::motd),
        row(Company, ("who", "[PAGE]"), "list who is here", Nothing, company::who),
        row(Company, ("challenge", "NAME [GAME] [OPTION...]"), "invite someone to a game", NoRound, company::challenge),
        row(Company, ("accept", "[NAME]"), "take up a challenge", NoRound, company::accept),
        row(Company, ("decline", "[NAME]"), "turn a challenge down", Nothing, company::decline),
        row(Company, ("tables", "[PAGE]"), "list the rounds under way", Nothing, company::tables),
        row(Company, ("watch", "TABLE|NAME|room=NAME"), "follow a round", NoRound, company::watch),
        row(Company, ("say", "TEXT"), "talk to the others at your table", Nothing, company::say),
        row(Company, ("mute", "NAME"), "hear no more from someone", Nothing, company::mute),
        row(Company, ("unmute", "NAME"), "hear them again", Nothing, company::unmute),
        row(Company, ("mutes", ""), "list whom you have muted", Nothing, company::mutes),
        row(Company, ("report", "NAME TEXT"), "tell the admins what someone did or said", Nothing, reports::report),
        row(Company, ("keep", ""), "keep your place through any drop", Nothing, general::keep),
        row(Company, ("resume", "[CODE]"), "take your place back, or see its code", Nothing, general::resume),

        row(Party, ("host", "[GAME] [OPTION...]"), "open a party: one secret, many guessers", NoRound, party::host),
        row(Party, ("join", "CODE"), "join a party", NoRound, party::join),
        row(Party, ("players", "[PAGE]"), "list who is in, and how far they are", Nothing, party::players),
        row(Party, ("standings", "[PAGE]"), "see who leads", Nothing, party::standings),
        row(Party, ("start", ""), "as the host, start a round with a drawn secret", Nothing, |cx, _| party::as_host(cx, PartyInput::Start)),
        row(Party, ("skip", ""), "as the host, end the round now", Nothing, |cx, _| party::as_host(cx, PartyInput::Skip)),
        row(Party, ("lock", ""), "as the host, let no one else in", Nothing, |cx, _| party::as_host(cx, PartyInput::Lock(true))),
        row(Party, ("unlock", "[NAME]"), "as the host, let everyone in again, or one player", Nothing, party::unlock),
        row(Party, ("kick", "NAME"), "put someone out, as the host or an admin", Nothing, party::kick),
        row(Party, ("end", ""), "as the host, end the party and keep its results", Nothing, |cx, _| party::as_host(cx, PartyInput::End)),
        row(Party, ("results", "[ID] [PAGE]"), "see the standings of a party that has ended", Nothing, party::results),

        row(Accounts, ("register", "NAME [PASSWORD]"), "keep a name, your games and a rating", Free, accounts::register),
        row(Accounts, ("login", "NAME [PASSWORD]"), "sign in", Free, accounts::login),
        row(Accounts, ("logout", "[KEY]"), "go on as a guest", Account, accounts::logout),
        row(Accounts, ("password", "[PASSWORD]"), "choose a new password", Account, accounts::password),
        row(Accounts, ("unregister", "[PASSWORD]"), "delete your account for good", Account, accounts::unregister),
        row(Accounts, ("remember", ""), "get a key that signs you in for 90 days", Nothing, accounts::remember),
        row(Accounts, ("recall", "KEY"), "sign in with that key", Free, accounts::recall),
        row(Accounts, ("top", "[GAME]"), "list the best ratings", Nothing, records::top),
        row(Accounts, ("stats", "[NAME]"), "show a player's record", Nothing, records::stats),
        row(Accounts, ("games", "[NAME] [PAGE]"), "list a player's finished rounds", Nothing, records::games),
        row(Accounts, ("replay", "ID"), "show a finished round", Nothing, records::replay),

        row(Group::Admin, ("admin", "[PASSWORD]"), "open admin mode, where each line adds a word", Nothing, admin::open),
        row(Group::Admin, ("add", "WORD"), "add a word (or just type it)", Admin, words::add),
        row(Group::Admin, ("words", ""), "list the words that were added", Admin, words::words),
        row(Group::Admin, ("remove", "WORD"), "take a word out", Admin, words::remove),
        row(Group::Admin, ("list", "[NAME]"), "turn to a named list, or back to the hangman words", Admin, words::choose),
        row(Group::Admin, ("import", "[WORD, WORD...]"), "add many words, or the upload", Admin, words::import),
        row(Group::Admin, ("upload", "[BASE64]"), "send a piece of a file of words, or start afresh", Admin, words::upload),
        row(Group::Admin, ("drop", "NAME"), "delete a named list", Admin, words::drop),
        row(Group::Admin, ("ban", "TARGET [REASON]"), "shut out a name or network; minutes=N for a time", Admin, sanctions::ban),
        row(Group::Admin, ("unban", "TARGET"), "let them in again", Admin, sanctions::unban),
        row(Group::Admin, ("bans", "[PAGE]"), "list the bans", Admin, sanctions::bans),
        row(Group::Admin, ("silence", "TARGET [REASON]"), "stop the chat of a name or network, likewise", Admin, sanctions::silence),
        row(Group::Admin, ("unsilence", "TARGET"), "let them talk again", Admin, sanctions::unsilence),
        row(Group::Admin, ("silences", "[PAGE]"), "list who is silenced", Admin, sanctions::silences),
        row(Group::Admin, ("announce", "TEXT"), "tell everyone something", Admin, admin::announce),
        row(Group::Admin, ("reset", "NAME"), "give an account a new random password", Admin, admin::reset),
        row(Group::Admin, ("delete", "NAME"), "delete an account for good", Admin, admin::delete),
        row(Group::Admin, ("reports", "[PAGE]"), "read the players' reports", Admin, reports::reports),
        row(Group::Admin, ("dismiss", "ID"), "delete a report", Admin, reports::dismiss),
        row(Group::Admin, ("endadmin", ""), "close admin mode", Nothing, admin::close),
    ]
};

/// Words that people try for a command, and the command.
const ALIASES: &[(&str, &str)] = &[
    ("?", "help"),
    ("exit", "quit"),
    ("q", "quit"),
    ("rematch", "again"),
    ("next", "again"),
    ("resign", "leave"),
    ("giveup", "leave"),
    ("nick", "name"),
];

/// The command that a word names, in any case.
pub fn find(word: &str) -> Option<&'static Command> {
    let alias = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(word));
    let word = alias.map_or(word, |(_, name)| name);
    COMMANDS.iter().find(|command| command.usage.name.eq_ignore_ascii_case(word))
}

/// The command of a line, with or without its slash, and the rest of the line.
pub fn split(line: &str) -> Result<(&'static Command, &str), Error> {
    let (word, rest) = first_word(line.strip_prefix('/').unwrap_or(line).trim_start());
    Ok((find(word).ok_or_else(|| unknown(word))?, rest))
}

/// Carries out a line, here or at the node that it concerns.
pub fn run(cx: &mut Context, line: &str) -> Outcome {
    let (command, rest) = split(line)?;
    if command.usage.password_at().is_some_and(|at| rest.split_whitespace().count() > at) {
        cx.player.send(Aside::WipeLine);
    }
    if let Some(extras) = cx.player.any_extras() {
        extras.claim.take();
    }
    match (command.start(cx, rest)?, cx.shared.peers.get()) {
        (Action::Request(request), Some(peers)) if let Some(concern) = request.concern.clone() => {
            peers.route(cx.player, concern, request, format!("/{} {rest}", command.usage.name))
        }
        (action, _) => Ok(action),
    }
}

impl Command {
    /// Checks the command, and calls its handler.
    pub fn start(&self, cx: &mut Context, rest: &str) -> Outcome {
        if !self.usage.allows(rest) {
            return Err(self.usage.error());
        }
        self.needs.check(cx)?;
        let mut action = (self.handler)(cx, rest)?;
        if let Action::Request(request) = &mut action {
            request.needs = self.needs;
        }
        Ok(action)
    }
}

impl Needs {
    pub fn check(self, cx: &Context) -> Result<(), Error> {
        match self {
            Needs::NoRound if cx.place.is_round() => Err(cx.place.busy()),
            Needs::Admin if !cx.player.is(|connection| connection.is_admin) => {
                Err(Error::only_admin())
            }
            Needs::Free => cx.place.require_free(),
            Needs::Account => cx.place.require_free().and(cx.account()).map(drop),
            _ => Ok(()),
        }
    }
}

fn at_table(input: Input) -> Outcome {
    Ok(Action::Play(input))
}

fn help(cx: &mut Context, about: &str) -> Outcome {
    let word = about.trim_start_matches('/').to_lowercase();
    let topic = Topic::named(&word, |name| find(name).map(|command| &command.usage));
    let topic = topic.ok_or_else(|| unknown(first_word(about).0))?;
    let commands = COMMANDS.iter().map(|command| &command.usage);
    let commands = commands.filter(|usage| topic.covers(usage)).collect();
    cx.reply(Reply::Help(Box::new(Help { topic, commands })))
}

fn unknown(word: &str) -> Error {
    let games = Game::ALL.iter().map(|game| game.name());
    let names = COMMANDS.iter().map(|command| command.usage.name);
    let meant = word.parse().map(Game::name).ok().or_else(|| nearest(word, names.chain(games)));
    let word = format!("{word:.24}");
    Code::UnknownCommand.because(match meant {
        Some(game) if game.parse::<Game>().is_ok() => t!("unknown-command-near-game", word, game),
        Some(command) => t!("unknown-command-near", word, command),
        None => t!("unknown-command", word),
    })
}
