//! How each round of a party went for one guesser.

use crate::protocol::party::{Mark, Verdict};

/// One mark for each round from the first. Equal marks in a row are held once, so the rounds that
/// a guesser has missed take no room.
#[derive(Default)]
pub struct Marks {
    runs: Vec<Run>,
    rounds: usize,
}

/// A mark laid out so that its count fits in the same twelve bytes.
#[derive(Clone, Copy)]
struct Run {
    result: Verdict,
    misses: u8,
    times: u16,
    guesses: u32,
    ms: u32,
}

impl Run {
    fn mark(self) -> Mark {
        Mark { result: self.result, guesses: self.guesses, misses: self.misses, ms: self.ms }
    }
}

impl Marks {
    /// The rounds up to the last that has a mark.
    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// Marks a round that is later than any so far, and those between as missed. It counts from 0.
    pub fn set(&mut self, round: usize, mark: Mark) {
        // A party has at most 1,000 rounds.
        self.push(Mark::default(), round.saturating_sub(self.rounds) as u16);
        self.push(mark, 1);
    }

    /// Marks the next `times` rounds alike.
    pub fn push(&mut self, mark: Mark, times: u16) {
        let Mark { result, guesses, misses, ms } = mark;
        match self.runs.last_mut() {
            _ if times == 0 => {}
            Some(last) if last.mark() == mark => last.times = last.times.saturating_add(times),
            _ => self.runs.push(Run { result, misses, times, guesses, ms }),
        }
        self.rounds += usize::from(times);
    }

    /// It looks from the end, where the rounds are that a party asks for.
    pub fn get(&self, round: usize) -> Option<Mark> {
        let mut later_rounds = self.rounds.checked_sub(round + 1)?;
        for run in self.runs.iter().rev() {
            match later_rounds.checked_sub(run.times.into()) {
                Some(rest) => later_rounds = rest,
                None => return Some(run.mark()),
            }
        }
        None
    }

    /// Each mark, with the number of rounds in a row that have it.
    pub fn runs(&self) -> impl Iterator<Item = (Mark, u16)> {
        self.runs.iter().map(|run| (run.mark(), run.times))
    }

    pub fn iter(&self) -> impl Iterator<Item = Mark> {
        self.runs().flat_map(|(mark, times)| std::iter::repeat_n(mark, times.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missed_rounds_are_absent_and_take_one_run() {
        let solved = |ms| Mark { result: Verdict::Solved, guesses: 3, misses: 0, ms };
        let mut marks = Marks::default();
        marks.set(0, solved(1));
        marks.set(998, solved(2));
        marks.set(999, solved(2));
        assert_eq!((marks.rounds(), marks.runs().count()), (1000, 3));

        let mut expected = vec![Mark::default(); 1000];
        (expected[0], expected[998], expected[999]) = (solved(1), solved(2), solved(2));
        assert_eq!(Vec::from_iter(marks.iter()), expected);
        assert_eq!(Vec::from_iter((0..=1000).filter_map(|round| marks.get(round))), expected);
    }
}
