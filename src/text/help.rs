//! The greeting's menu, and `/help`.

use std::sync::LazyLock;

use bytes::BytesMut;

use super::sheet::Sheet;
use crate::game::Game;
use crate::locale::Ink;
use crate::protocol::options;
use crate::protocol::party;
use crate::protocol::{Choice, MENU};
use crate::protocol::{Group, Help, Topic, Usage};

/// The commands that the overview has room for.
const ESSENTIALS: [&str; 7] = ["review", "hint", "history", "say", "leave", "mode", "quit"];

const CHOICES_A_LINE: usize = 5;

impl Sheet<'_> {
    /// `enter` says what Enter alone does, where that is known.
    pub fn menu(&mut self, enter: &str) {
        // Everyone who connects is sent these, so they are laid out once.
        static CHOICES: LazyLock<[BytesMut; 2]> = LazyLock::new(|| {
            [false, true].map(|color| {
                let mut out = BytesMut::new();
                Sheet { out: &mut out, color }.choices();
                out
            })
        });
        self.out.extend_from_slice(&CHOICES[usize::from(self.color)]);
        self.gap();
        self.line(format!("Type a number and press Enter. {enter}"));
        self.line("For a class or a group: /host opens a party, and /join CODE joins one.");
        self.line("/help explains the games, /mode color adds colour, and /quit leaves.");
    }

    fn choices(&mut self) {
        let cell = |choice: &Choice| format!("{:>4}  {:<10}", choice.number, choice.label);
        for section in MENU.iter() {
            self.line(self.paint(Ink::STRONG, section.heading));
            let (bare, described): (Vec<_>, Vec<_>) =
                section.choices.iter().partition(|choice| choice.about.is_empty());
            for choices in bare.chunks(CHOICES_A_LINE) {
                self.line(choices.iter().copied().map(cell).collect::<String>());
            }
            for choice in described {
                self.line(format!("{}  {}", cell(choice), choice.about));
            }
        }
    }

    pub fn help(&mut self, Help { topic, commands }: &Help) {
        self.gap();
        match *topic {
            Topic::Overview => {
                self.line("One player sets a secret, and the other guesses it.");
                Game::ALL.iter().for_each(|&game| self.game_help(game));
                self.gap();
                self.line(
                    "In a round, what you type is your move, and commands start with a slash:",
                );
                self.commands(commands.iter().filter(|usage| ESSENTIALS.contains(&usage.name)));
                self.line(
                    "More: /help play, /help commands, /help company, /help party, /help accounts",
                );
            }
            Topic::Game(game) => {
                self.game_help(game);
                self.line(format!("Type /play {game}, or /play {game} vs=computer."));
            }
            Topic::Group(group) => {
                self.commands(commands);
                self.say(match group {
                    Group::Playing => "More: /help play, /help company, /help accounts",
                    Group::Company => {
                        "To meet a friend, both type the same room, such as /play hangman \
                         room=kitchen. For accounts and ratings, see /help accounts."
                    }
                    Group::Party => {
                        "In a party everyone guesses the same secret, each at their own pace. The \
                         host types, say, /host hangman rounds=5 and reads out the code. The others \
                         type /join and that code. Then the host types /start, or /secret to set \
                         the secret. /help host lists the options."
                    }
                    Group::Accounts => {
                        "Leave the password out to be asked for it at a hidden prompt. Once signed \
                         in, /play word rated starts a duel. Guests can do everything else."
                    }
                    Group::Admin => "Whoever runs the server has the password.",
                });
            }
            Topic::Command(asked) => {
                self.commands(commands);
                if asked.arguments.contains("OPTION") {
                    let (games, default) = (Game::choices(), Game::DEFAULT);
                    self.say(format!("GAME is {games}; by default {default}. The options:"));
                    let row = |(option, about): (&str, &str)| [option.into(), about.into()];
                    if asked.group == Group::Party {
                        self.table(party::OPTIONS.map(row));
                        return self.line("The rules of /help play hold too, such as length=N.");
                    }
                    self.table(options().map(row));
                }
            }
        }
    }

    fn game_help(&mut self, game: Game) {
        let label = self.paint(Ink::STRONG, format_args!("  {game:<12}"));
        self.hang(&label, game.phrases().rules);
    }

    fn commands<'a>(&mut self, commands: impl IntoIterator<Item = &'a &'static Usage>) {
        self.table(commands.into_iter().map(|usage| [usage.synopsis(), usage.summary.to_owned()]));
    }
}
