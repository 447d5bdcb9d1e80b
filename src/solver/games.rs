//! Puts each question to the solver of its game.

use super::question::{Question, Solver};
use crate::game::advice::{Advice, Candidates, Style};
use crate::game::{Game, Outcome, Round, Rules, Turn, View};
use crate::words::letters;
use crate::words::lexicon::Lexicon;

pub(super) fn solver(game: Game) -> &'static dyn Solver {
    match game {
        Game::Word => &super::word::WordGame,
        Game::Mastermind => &super::mastermind::Mastermind,
        Game::Hangman => &super::hangman::Hangman,
        Game::Tiles => &super::tiles::Tiles,
        Game::Bulls => &super::bulls::Bulls,
    }
}

/// Chooses the next guess, after any history. The same view always gets the same advice, and
/// following it finds every secret that the solver [`supports`], unless the rules end the round.
pub fn advise(view: &View) -> Advice {
    hint(view, None, Style::Any)
}

/// As [`advise`], from the words and in the alphabet of a lexicon. Games of codes ignore it.
pub fn advise_in(view: &View, lexicon: &Lexicon) -> Advice {
    hint(view, Some(lexicon), Style::Any)
}

/// As [`advise`], in a style. With no lexicon, the words are the game's built-in ones.
pub fn hint(view: &View, lexicon: Option<&Lexicon>, style: Style) -> Advice {
    ask(view, |solver| solver.advise(Question { view, lexicon, style }))
}

/// As [`hint`] for a program, where time is no object. In tiles that finds a better first guess
/// for a list of one's own, in up to a minute on several threads. `progress` rises from 0 to 1.
pub fn ponder(view: &View, lexicon: Option<&Lexicon>, progress: impl Fn(f32)) -> Advice {
    ask(view, |solver| solver.ponder(Question::new(view, lexicon), &progress))
}

fn ask(view: &View, ask: impl FnOnce(&dyn Solver) -> Advice) -> Advice {
    if let Some(last) = view.turns().next_back().filter(|turn| turn.solved) {
        return Advice::new(last.guess().to_owned(), Candidates::exactly(1));
    }
    let advice = ask(solver(view.rules().game));
    Advice { probe: advice.probe || contradicts(view, &advice.guess).is_some(), ..advice }
}

/// Every secret that the computer may set by some rules, from a list or from its own. Long codes
/// run to billions.
pub fn secrets<'a>(
    rules: Rules,
    lexicon: Option<&'a Lexicon>,
) -> impl Iterator<Item = String> + 'a {
    solver(rules.game).secrets(rules, lexicon)
}

/// Counts the secrets that fit the feedback so far, among the words of a lexicon or else the
/// built-in ones. It is 1 once the round is solved.
pub fn candidates(view: &View, lexicon: Option<&Lexicon>) -> Candidates {
    match view.outcome() {
        Some(Outcome::Solved) => Candidates::exactly(1),
        _ => solver(view.rules().game).candidates(Question::new(view, lexicon)),
    }
}

/// Whether the solver can find this round's secret. With a lexicon, it must be one of its words or
/// be spelled with its common letters. Otherwise its letters must be those of the rules'
/// language, with accents only where the rules ignore them.
pub fn supports(round: &Round, lexicon: Option<&Lexicon>) -> bool {
    let question = Question::new(round.view(), lexicon);
    solver(round.view().rules().game).supports(question, round.secret())
}

/// Whether the computer has words in the script of this round's secret. If it has none, its advice
/// could only mislead.
pub(crate) fn can_advise(round: &Round, lexicon: Option<&Lexicon>) -> bool {
    let rules = round.view().rules();
    if !rules.game.uses_words() || lexicon.is_some() {
        return true;
    }
    let own = rules.dictionary().script();
    letters::alphabets(round.secret()).any(|script| Some(script) == own)
}

/// How many of a round's first turns are searched for one that rules a guess out.
const RECHECKED: usize = 1000;

/// The first turn whose feedback shows that a guess could not be the secret.
pub(super) fn contradicts(view: &View, guess: &str) -> Option<u32> {
    // Play the turns as if this guess were the secret, and see where the feedback differs.
    let replay = Round::new(view.rules(), guess).ok()?;
    let earlier: Vec<&Turn> = view.turns().take(RECHECKED).collect();
    solver(view.rules().game).contradicts(view, replay, &earlier)
}
