//! The greeting's menu, and `/help`.

use std::sync::LazyLock;

use bytes::BytesMut;

use super::sheet::Sheet;
use crate::game::{Game, one_of};
use crate::locale::{Ink, Pen, Text, t};
use crate::protocol::{Group, Help, Topic, Usage, games_menu, opponents_menu, options, party};

/// The commands that a newcomer needs.
const ESSENTIALS: [&str; 8] = ["hint", "review", "again", "leave", "menu", "quit", "name", "say"];

impl Sheet<'_> {
    /// `choose` says how to choose.
    pub fn menu(&mut self, choose: Text) {
        // Everyone who connects is sent these, so they are laid out once.
        static CHOICES: LazyLock<[BytesMut; 2]> = LazyLock::new(|| {
            [false, true].map(|color| {
                let mut out = BytesMut::new();
                Sheet { out: &mut out, pen: Pen { color } }.choices();
                out
            })
        });
        self.out.extend_from_slice(&CHOICES[usize::from(self.pen.color)]);
        self.gap();
        self.line(choose);
        self.line(t!("menu-parties"));
        self.line(t!("menu-help"));
    }

    fn choices(&mut self) {
        let pen = self.pen;
        self.line(self.paint(Ink::STRONG, t!("menu-games")));
        for (number, entry) in (1..).zip(games_menu()) {
            let (label, about) = (pen.write(&entry.label), pen.write(&entry.about));
            self.line(format!("{number:>4}  {label:<10}  {about}"));
        }
    }

    pub fn opponents(&mut self, game: Game) {
        let pen = self.pen;
        self.gap();
        self.line(self.paint(Ink::STRONG, t!("menu-opponents", game)));
        for (number, (opponent, _)) in (1..).zip(opponents_menu("")) {
            self.line(format!("{number:>4}  {}", pen.write(opponent)));
        }
        self.line(t!("menu-choose-opponent"));
    }

    pub fn help(&mut self, Help { topic, commands }: &Help) {
        self.gap();
        match *topic {
            Topic::Overview => {
                self.line(t!("help-idea"));
                Game::ALL.iter().for_each(|&game| self.game_help(game));
                self.gap();
                self.line(t!("help-essentials"));
                self.commands(commands.iter().filter(|usage| ESSENTIALS.contains(&usage.name)));
                self.line(t!("help-more"));
            }
            Topic::Game(game) => {
                self.game_help(game);
                self.line(t!("help-game", game));
            }
            Topic::Group(group) => {
                self.commands(commands);
                self.say(match group {
                    Group::Playing => t!("help-playing"),
                    Group::Company => t!("help-company"),
                    Group::Party => t!("help-party"),
                    Group::Accounts => t!("help-accounts"),
                    Group::Admin => t!("help-admin"),
                });
            }
            Topic::Command(asked) => {
                self.commands(commands);
                if asked.arguments.contains("OPTION") {
                    self.options(asked.group);
                }
            }
        }
    }

    fn options(&mut self, group: Group) {
        self.say(t!("help-options", games = one_of(Game::ALL), default = Game::DEFAULT));
        let pen = self.pen;
        let row = |(option, about): (&str, Text)| [option.into(), pen.write(about)];
        if group == Group::Party {
            self.table(party::options().map(row));
            self.line(t!("help-party-rules"));
        } else {
            self.table(options().map(row));
        }
    }

    fn game_help(&mut self, game: Game) {
        let label = self.paint(Ink::STRONG, format!("  {game:<12}"));
        self.hang(&label, t!("{game}-rules"));
    }

    fn commands<'a>(&mut self, commands: impl IntoIterator<Item = &'a &'static Usage>) {
        let pen = self.pen;
        self.table(
            commands.into_iter().map(|usage| [usage.synopsis(), pen.write(usage.summary())]),
        );
    }
}
