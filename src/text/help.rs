//! The greeting's menu, and `/help`.

use bytes::BytesMut;

use super::sheet::Sheet;
use crate::game::{Game, one_of};
use crate::locale::{Ink, Language, PerLanguage, Text, t};
use crate::protocol::{Group, Help, Menu, Topic, Usage, options, party, quiz, with_placeholders};

/// The commands that a newcomer needs.
const ESSENTIALS: [&str; 8] = ["hint", "review", "again", "leave", "menu", "quit", "name", "say"];

impl Sheet<'_> {
    /// `choose` says how to choose.
    pub fn menu(&mut self, choose: Text) {
        // Everyone who connects is sent these, so they are laid out once.
        static CHOICES: [PerLanguage<BytesMut>; 2] = [PerLanguage::new(), PerLanguage::new()];
        let pen = self.pen;
        self.out.extend_from_slice(CHOICES[usize::from(pen.color)].get_or_init(
            pen.language,
            || {
                let mut out = BytesMut::new();
                Sheet { out: &mut out, pen, is_for_screen: false }.choices(Menu::Games);
                out
            },
        ));
        self.gap();
        self.say(choose);
        self.say(t!("menu-parties"));
        let names = pen.list(Language::spoken().map(Language::name));
        self.say(t!("menu-languages", names));
        self.say(t!("menu-help"));
    }

    fn choices(&mut self, menu: Menu) {
        let pen = self.pen;
        self.line(self.paint(Ink::STRONG, menu.title()));
        for (number, entry) in (1..).zip(menu.entries()) {
            let label = pen.write(&entry.label);
            match entry.about {
                Some(about) => self.hang(&format!("{number:>4}  {label:<10}  "), about),
                None => self.hang(&format!("{number:>4}  "), label),
            }
        }
    }

    pub fn submenu(&mut self, menu: Menu) {
        self.gap();
        self.choices(menu);
        self.say(t!("menu-choose-opponent"));
    }

    pub fn help(&mut self, Help { topic, commands }: &Help) {
        self.gap();
        match *topic {
            Topic::Overview => {
                self.say(t!("help-idea"));
                Game::ALL.iter().for_each(|&game| self.game_help(game));
                self.gap();
                self.say(t!("help-essentials"));
                self.commands(commands.iter().filter(|usage| ESSENTIALS.contains(&usage.name)));
                self.say(t!("help-more"));
            }
            Topic::Game(game) => {
                self.game_help(game);
                self.say(t!("help-game", game));
            }
            Topic::Group(group) => {
                self.commands(commands);
                self.say(match group {
                    Group::Playing => t!("help-playing"),
                    Group::Company => t!("help-company"),
                    Group::Party => t!("help-party"),
                    Group::Quizzes => t!("help-quizzes"),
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
        let row = |(option, about): (&str, Text)| (with_placeholders(option), about);
        match group {
            Group::Party => self.glossary(party::options().map(row)),
            Group::Quizzes => self.glossary(quiz::options().map(row)),
            _ => return self.glossary(options().map(row)),
        }
        self.say(t!("help-party-rules"));
    }

    fn game_help(&mut self, game: Game) {
        let label = self.paint(Ink::STRONG, format!("  {game:<12}"));
        self.hang(&label, t!("{game}-rules"));
    }

    fn commands<'a>(&mut self, commands: impl IntoIterator<Item = &'a &'static Usage>) {
        let row = |usage: &&Usage| (with_placeholders(&usage.synopsis()), usage.summary());
        self.glossary(commands.into_iter().map(row));
    }
}
