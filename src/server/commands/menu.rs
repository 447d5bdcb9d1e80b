//! A person's answers to the menu, and to the questions that follow from it.

use super::context::{Context, Situation, first_word};
use super::{list, pasting};
use crate::game::Game;
use crate::locale::{Text, t};
use crate::protocol::{Choice, Code, Event, Menu, Note, Reply, Room, menu_place, opponents_menu};
use crate::server::player::{MenuStep, Outcome, Player};

pub fn show(cx: &mut Context, menu: Menu) -> Outcome {
    cx.player.typing().menu = MenuStep::Menu(menu);
    cx.reply(Reply::Menu(menu))
}

/// Asks for a line, or for several, which are then not taken for anything else.
pub fn ask(player: &mut Player, step: MenuStep, question: Text) -> Outcome {
    player.typing().menu = step;
    let what = if matches!(step, MenuStep::Words { .. }) { "words" } else { "line" };
    player.reply(Event::Note(Box::new(Note::new("typing").key("what", what).say(question))))
}

/// Deals with a line, if it answers what the person was last asked beyond the first menu.
pub fn answer(cx: &mut Context, line: &str) -> Option<Outcome> {
    let command = line.strip_prefix('/').and_then(|rest| list::find(first_word(rest).0));
    match cx.player.menu_step() {
        MenuStep::Unasked | MenuStep::Menu(Menu::Games) => None,
        MenuStep::Menu(menu) => choose_by_number(cx, menu, line),
        MenuStep::Words { .. } if command.is_some() => {
            cancel(cx.player);
            None
        }
        MenuStep::Words { follows_empty_line } => Some(pasting::take(cx, line, follows_empty_line)),
        _ if line.starts_with('/') || line.is_empty() => {
            cancel(cx.player);
            line.is_empty().then(|| list::run(cx, "menu"))
        }
        // The question stands until its answer is taken, so that a refused one can be typed again.
        MenuStep::Puzzle(game) => Some(list::run(cx, &format!("quiz {game} secret={line}"))),
        MenuStep::QuizName(code) => Some(list::run(cx, &format!("join {code} {line}"))),
    }
}

/// Drops a question that was asked for a line or a list.
pub fn cancel(player: &mut Player) {
    match player.menu_step() {
        MenuStep::Unasked | MenuStep::Menu(_) => {}
        MenuStep::Words { .. } => pasting::cancel(player),
        MenuStep::Puzzle(_) | MenuStep::QuizName(_) => player.close_menu(),
    }
}

fn choose_by_number(cx: &mut Context, menu: Menu, line: &str) -> Option<Outcome> {
    let entries = menu.entries();
    let choice = match line.parse::<Game>() {
        Ok(game) if matches!(menu, Menu::PuzzleGames | Menu::HomeworkGames) => {
            Some(Choice::Numbered(game))
        }
        _ if line.is_empty() => entries.first().map(|entry| entry.choice),
        _ => entries.get(menu_place(line)?).map(|entry| entry.choice),
    };
    Some(match (choice, menu) {
        // Were they paired meanwhile, what they type would go to a stranger.
        (Some(Choice::Numbered(_)), _) if let Err(busy) = cx.situation.require_free() => Err(busy),
        (Some(Choice::Numbered(game)), Menu::PuzzleGames) => {
            ask(cx.player, MenuStep::Puzzle(game), t!("ask-puzzle"))
        }
        (Some(Choice::Numbered(game)), Menu::HomeworkGames) => pasting::begin_homework(cx, game),
        (Some(choice), _) => choose(cx, choice),
        (None, _) => Err(Code::BadArgument.because(t!("no-such-choice", most = entries.len()))),
    })
}

pub fn choose(cx: &mut Context, choice: Choice) -> Outcome {
    match (choice, cx.situation) {
        (Choice::Command(command), _) => list::run(cx, command),
        (Choice::Menu(menu), _) => show(cx, menu),
        // After a round the table stays together for another game.
        (Choice::Named(game), Situation::AfterRound { .. })
        | (Choice::Numbered(game), Situation::AfterRound { solo: false, .. }) => {
            list::run(cx, &format!("again {game}"))
        }
        (Choice::Named(game), _) => list::run(cx, &format!("play {game}")),
        (Choice::Numbered(game), _) => show(cx, Menu::Opponents(game)),
        (Choice::Opponent(game, place), _) => {
            let (_, options) = &opponents_menu(Room::draw_number().as_str())[place];
            list::run(cx, &format!("play {game} {options}"))
        }
    }
}
