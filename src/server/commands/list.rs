//! The table of commands, which drives dispatch, `/help` and the suggestions for a mistyped command.

use std::fmt::Display;

use super::context::{Context, first_word};
use super::{
    accounts, admin, company, daily, dictionary, general, importing, keys, language, party,
    passwords, play, quiz_making, records, reports, sanctions, words,
};
use crate::game::Game;
use crate::locale::t;
use crate::protocol::{Code, Error, Group, Guidance, Help, Reply, Topic, Usage, nearest};
use crate::referee::{Input, PartyInput};
use crate::server::peers::Survey;
use crate::server::player::{Action, Outcome, Player};
use crate::store::Penalty;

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

/// What a command is for is the message `command-NAME` of the catalogue.
const fn row(
    group: Group,
    name: &'static str,
    arguments: &'static str,
    needs: Needs,
    handler: Handler,
) -> Command {
    Command { usage: Usage { group, name, arguments }, needs, handler }
}

#[rustfmt::skip]
static COMMANDS: &[Command] = {
    use Group::{Accounts, Company, Party, Playing, Quizzes};
    use Needs::{Account, Admin, Free, NoRound, Nothing};
    &[
        row(Playing, "play", "[GAME] [OPTION...]", NoRound, play::play),
        row(Playing, "daily", "[GAME] [DAY] [lang=CODE]", NoRound, daily::play),
        row(Playing, "today", "[GAME] [lang=CODE]", Nothing, daily::today),
        row(Playing, "secret", "[TEXT]", Nothing, play::secret),
        row(Playing, "random", "", Nothing, |_, _| at_table(Input::Random)),
        row(Playing, "length", "N", Nothing, |_, n| at_table(Input::Length(n.into()))),
        row(Playing, "guess", "TEXT", Nothing, play::guess),
        row(Playing, "hint", "[words]", Nothing, play::hint),
        row(Playing, "history", "", Nothing, |_, _| at_table(Input::History)),
        row(Playing, "review", "[words]", Nothing, play::review),
        row(Playing, "again", "[GAME] [OPTION...]", Nothing, play::again),
        row(Playing, "leave", "", Nothing, |_, _| at_table(Input::Leave)),
        row(Playing, "lists", "", Nothing, words::lists),
        row(Playing, "dictionary", "[GAME] [PAGE]", Nothing, dictionary::page_of),
        row(Playing, "menu", "", NoRound, general::menu),
        row(Playing, "mode", "MODE", Nothing, general::mode),
        row(Playing, "screen", "", Nothing, general::screen),
        row(Playing, "lang", "[CODE]", Nothing, language::lang),
        row(Playing, "help", "[TOPIC]", Nothing, help),
        row(Playing, "status", "", Nothing, |cx, _| company::survey(cx, Survey::Status)),
        row(Playing, "ping", "", Nothing, general::ping),
        row(Playing, "keep", "", Nothing, general::keep),
        row(Playing, "quit", "", Nothing, general::quit),

        row(Company, "name", "NAME", Nothing, company::name),
        row(Company, "motd", "", Nothing, general::motd),
        row(Company, "who", "[PAGE]", Nothing, company::who),
        row(Company, "challenge", "NAME [GAME] [OPTION...]", NoRound, company::challenge),
        row(Company, "accept", "[NAME]", NoRound, company::accept),
        row(Company, "decline", "[NAME]", Nothing, company::decline),
        row(Company, "tables", "[PAGE|room=NAME]", Nothing, company::tables),
        row(Company, "watch", "TABLE|NAME|room=NAME", NoRound, company::watch),
        row(Company, "say", "TEXT", Nothing, company::say),
        row(Company, "mute", "NAME", Nothing, company::mute),
        row(Company, "unmute", "NAME", Nothing, company::unmute),
        row(Company, "mutes", "", Nothing, company::mutes),
        row(Company, "report", "NAME TEXT", Nothing, reports::report),
        row(Company, "resume", "[CODE]", Nothing, general::resume),

        row(Party, "host", "[GAME] [OPTION...]", NoRound, party::host),
        row(Party, "join", "CODE [NAME]", NoRound, party::join),
        row(Party, "players", "[PAGE]", Nothing, party::players),
        row(Party, "standings", "[PAGE]", Nothing, party::standings),
        row(Party, "start", "", Nothing, |cx, _| party::as_host(cx, PartyInput::Start)),
        row(Party, "skip", "", Nothing, party::skip),
        row(Party, "lock", "", Nothing, |cx, _| party::as_host(cx, PartyInput::Lock(true))),
        row(Party, "unlock", "[NAME]", Nothing, party::unlock),
        row(Party, "kick", "NAME", Nothing, party::kick),
        row(Party, "end", "", Nothing, |cx, _| party::as_host(cx, PartyInput::End)),
        row(Party, "results", "[ID] [PAGE]", Nothing, party::results),

        row(Quizzes, "quiz", "[GAME] [OPTION...]", NoRound, quiz_making::make),
        row(Quizzes, "invite", "KEY NAME", Nothing, quiz_making::invite),
        row(Quizzes, "close", "KEY", Nothing, quiz_making::close),
        row(Quizzes, "quizzes", "[PAGE]", Nothing, quiz_making::list),
        row(Quizzes, "list", "[NAME] [lang=CODE]", Nothing, words::choose),
        row(Quizzes, "add", "WORD [= CLUE]", Nothing, words::add),
        row(Quizzes, "import", "[WORD, WORD...]", Nothing, importing::import),
        row(Quizzes, "upload", "[BASE64]", Nothing, importing::upload),
        row(Quizzes, "words", "", Nothing, words::words),
        row(Quizzes, "remove", "WORD", Nothing, words::remove),
        row(Quizzes, "drop", "NAME", Nothing, words::drop),

        row(Accounts, "register", "NAME [PASSWORD]", Free, accounts::register),
        row(Accounts, "login", "NAME [PASSWORD]", Free, accounts::login),
        row(Accounts, "logout", "[KEY]", Account, accounts::logout),
        row(Accounts, "password", "[PASSWORD]", Account, accounts::password),
        row(Accounts, "unregister", "[PASSWORD]", Account, accounts::unregister),
        row(Accounts, "remember", "", Nothing, accounts::remember),
        row(Accounts, "recall", "KEY", Free, accounts::recall),
        row(Accounts, "keys", "[add|remove N]", Nothing, keys::keys),
        row(Accounts, "top", "[GAME]", Nothing, records::top),
        row(Accounts, "stats", "[NAME] [lang=CODE]", Nothing, records::stats),
        row(Accounts, "games", "[NAME] [PAGE]", Nothing, records::games),
        row(Accounts, "replay", "ID", Nothing, records::replay),

        row(Group::Admin, "admin", "[PASSWORD]", Nothing, admin::open),
        row(Group::Admin, "ban", "TARGET [REASON]", Admin, |cx, text| sanctions::impose(cx, Penalty::Ban, text)),
        row(Group::Admin, "unban", "TARGET", Admin, |cx, text| sanctions::lift(cx, Penalty::Ban, text)),
        row(Group::Admin, "bans", "[PAGE]", Admin, |cx, text| sanctions::list(cx, Penalty::Ban, text)),
        row(Group::Admin, "silence", "TARGET [REASON]", Admin, |cx, text| sanctions::impose(cx, Penalty::Silence, text)),
        row(Group::Admin, "unsilence", "TARGET", Admin, |cx, text| sanctions::lift(cx, Penalty::Silence, text)),
        row(Group::Admin, "silences", "[PAGE]", Admin, |cx, text| sanctions::list(cx, Penalty::Silence, text)),
        row(Group::Admin, "announce", "TEXT", Admin, admin::announce),
        row(Group::Admin, "reset", "NAME", Admin, admin::reset),
        row(Group::Admin, "delete", "NAME", Admin, admin::delete),
        row(Group::Admin, "reports", "[PAGE]", Admin, reports::reports),
        row(Group::Admin, "dismiss", "ID", Admin, reports::dismiss),
        row(Group::Admin, "endadmin", "", Nothing, admin::close),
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
    ("language", "lang"),
];

/// The command that a word names, in any case.
pub fn find(word: &str) -> Option<&'static Command> {
    let alias = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(word));
    let word = alias.map_or(word, |(_, name)| name);
    COMMANDS.iter().find(|command| command.usage.name.eq_ignore_ascii_case(word))
}

pub fn synopses() -> Vec<String> {
    COMMANDS.iter().map(|command| command.usage.synopsis()).collect()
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
        cx.player.send(Guidance::WipeLine);
    }
    if command.usage.password_at().is_some() || command.usage.name == "recall" {
        passwords::check_link(cx)?;
    }
    cx.player.set_claim(None);
    let action = command.start(cx, rest)?;
    route(cx.player, action, format_args!("/{} {rest}", command.usage.name))
}

/// Takes a request to the node that it concerns, where this line is then carried out.
pub fn route(player: &mut Player, action: Action, line: impl Display) -> Outcome {
    match action {
        Action::Request(request)
            if request.concern.is_some()
                && let Some(peers) = player.shared.peers.get().cloned() =>
        {
            peers.route(player, request, line.to_string())
        }
        action => Ok(action),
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
            Needs::NoRound if cx.situation.is_round() => Err(cx.situation.busy()),
            Needs::Admin if !cx.player.rights.is_admin => Err(Error::only_admin()),
            Needs::Free => cx.situation.require_free(),
            Needs::Account => cx.situation.require_free().and(cx.account()).map(drop),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogue_says_what_each_command_is_for_and_knows_no_other() {
        let ids = crate::locale::Language::ENGLISH
            .catalogue()
            .lines()
            .filter_map(|line| line.strip_prefix("command-"));
        let described = Vec::from_iter(ids.map(|line| first_word(line).0));
        assert_eq!(described, Vec::from_iter(COMMANDS.iter().map(|command| command.usage.name)));
    }
}
