//! The marks of tiles, worked out for many guesses at once.
//!
//! An answer has the marks as its digits in base 3, the first place lowest.

use std::array::from_fn;
use std::iter::zip;

use crate::solver::alphabet::Letter;
use crate::solver::search::{Answer, Table};

/// The longest secret.
const LONGEST: usize = 8;

/// How many guesses are marked side by side, which lets the compiler use vector instructions.
const LANES: usize = 32;

/// How slowly marks narrow the secrets down, as measured.
pub(super) const DIFFICULTY: f32 = 0.025;

/// A turn, in an alphabet's numbers.
pub(super) struct Clue {
    pub guess: Vec<Letter>,
    pub answer: Answer,
}

impl Clue {
    pub fn new(guess: Vec<Letter>, marks: impl Iterator<Item = u8>) -> Clue {
        let digits = marks.enumerate().map(|(place, mark)| usize::from(mark) * answers(place));
        Clue { guess, answer: digits.sum::<usize>() as Answer }
    }
}

/// One more than the highest answer, which is the winning one.
pub(super) fn answers(length: usize) -> usize {
    3_usize.pow(length as u32)
}

pub(super) fn digits(answer: Answer, length: usize) -> impl Iterator<Item = u8> {
    (0..length).map(move |place| (usize::from(answer) / answers(place) % 3) as u8)
}

pub(super) fn answer(guess: &[Letter], secret: &[Letter]) -> Answer {
    mark::<1>(&from_fn(|place| [guess.get(place).copied().unwrap_or(0)]), secret)[0]
}

/// Places are marked first. Then each letter of the secret that is left answers one of the guess.
fn mark<const N: usize>(guesses: &[[Letter; N]; LONGEST], secret: &[Letter]) -> [Answer; N] {
    let mut open = [[0; N]; LONGEST];
    for ((open, letters), &own) in zip(zip(&mut open, guesses), secret) {
        for lane in 0..N {
            open[lane] = i16::from(letters[lane] != own);
        }
    }
    let mut answers = [0; N];
    for place in (0..secret.len()).rev() {
        // How many of this letter the secret still has to answer with.
        let (letters, mut spare) = (&guesses[place], [0_i16; N]);
        for (open, &own) in zip(&open, secret) {
            for lane in 0..N {
                spare[lane] += open[lane] & i16::from(letters[lane] == own);
            }
        }
        for (open, earlier) in zip(&open, &guesses[..place]) {
            for lane in 0..N {
                spare[lane] -= open[lane] & i16::from(letters[lane] == earlier[lane]);
            }
        }
        for lane in 0..N {
            let mark = if open[place][lane] == 0 { 2 } else { Answer::from(spare[lane] > 0) };
            answers[lane] = 3 * answers[lane] + mark;
        }
    }
    answers
}

pub(super) fn table(secrets: &[&[Letter]], guesses: &[&[Letter]]) -> Table {
    let side_by_side = |guesses: &[&[Letter]]| -> [[Letter; LANES]; LONGEST] {
        let letter = |lane: usize, place: usize| guesses.get(lane)?.get(place).copied();
        from_fn(|place| from_fn(|lane| letter(lane, place).unwrap_or(0)))
    };
    let blocks: Vec<_> = guesses.chunks(LANES).map(side_by_side).collect();
    let mut answers = Vec::with_capacity(secrets.len() * blocks.len() * LANES);
    for secret in secrets {
        for block in &blocks {
            answers.extend_from_slice(&mark(block, secret));
        }
    }
    let win = (self::answers(secrets[0].len()) - 1) as Answer;
    Table { answers, width: blocks.len() * LANES, win, difficulty: DIFFICULTY }
}

/// What one marked guess asks of the later ones in hard mode.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Demands {
    in_place: Vec<(usize, Letter)>,
    /// Each letter that was marked 1, and how often it was marked at all.
    held: Vec<(Letter, usize)>,
}

impl Demands {
    pub fn new(guess: &[Letter], answer: Answer) -> Demands {
        let marked: Vec<_> = zip(guess.iter().copied(), digits(answer, guess.len())).collect();
        let in_place = marked.iter().enumerate().filter(|(_, (_, mark))| *mark == 2);
        let times =
            |letter| marked.iter().filter(|&&(own, mark)| own == letter && mark > 0).count();
        let held = marked.iter().filter(|(_, mark)| *mark == 1);
        let mut held: Vec<_> = held.map(|&(letter, _)| (letter, times(letter))).collect();
        held.sort_unstable();
        Demands { in_place: in_place.map(|(place, &(letter, _))| (place, letter)).collect(), held }
    }

    pub fn allow(&self, guess: &[Letter]) -> bool {
        let times = |letter| guess.iter().filter(|&&own| own == letter).count();
        self.in_place.iter().all(|&(place, letter)| guess[place] == letter)
            && self.held.iter().all(|&(letter, least)| times(letter) >= least)
    }
}
