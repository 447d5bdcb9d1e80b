//! A mark for each letter of a guess.

use std::fmt;

/// The marks of a guess in tiles. They display as digits, such as `00101`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Marks {
    marks: [u8; Marks::MOST],
    length: u8,
}

impl Marks {
    /// The letter is not in the secret, or not so often.
    pub const ABSENT: u8 = 0;
    /// The letter is elsewhere in the secret.
    pub const ELSEWHERE: u8 = 1;
    /// The letter is in its place.
    pub const IN_PLACE: u8 = 2;

    pub(super) const MOST: usize = 8;

    /// Marks the places first. Then, from the left, each letter of the secret that is left
    /// answers at most one letter of the guess.
    pub(super) fn of<T: Copy>(secret: &[T], guess: &[T], same: impl Fn(T, T) -> bool) -> Marks {
        let length = secret.len().min(guess.len()).min(Marks::MOST);
        let (mut marks, mut answered) = ([Marks::ABSENT; Marks::MOST], [false; Marks::MOST]);
        for place in (0..length).filter(|&place| same(secret[place], guess[place])) {
            (marks[place], answered[place]) = (Marks::IN_PLACE, true);
        }
        for (mark, &letter) in marks.iter_mut().zip(guess) {
            if *mark == Marks::ABSENT
                && let Some(at) = (0..length).find(|&at| !answered[at] && same(secret[at], letter))
            {
                (*mark, answered[at]) = (Marks::ELSEWHERE, true);
            }
        }
        Marks { marks, length: length as u8 }
    }

    /// Reads the digits that it displays as.
    pub(super) fn from_digits(digits: &str) -> Option<Marks> {
        let mut marks = [Marks::ABSENT; Marks::MOST];
        for (place, digit) in digits.chars().enumerate() {
            *marks.get_mut(place)? = digit.to_digit(3)? as u8;
        }
        Some(Marks { marks, length: digits.len() as u8 })
    }

    pub(super) fn digits(self) -> compact_str::CompactString {
        self.iter().map(|mark| char::from(b'0' + mark)).collect()
    }

    /// Each letter's mark, from the left.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        self.marks.into_iter().take(self.length.into())
    }

    /// The number of letters in place.
    pub fn exact(self) -> u8 {
        self.iter().map(|mark| u8::from(mark == Marks::IN_PLACE)).sum()
    }

    /// The number of letters that are elsewhere in the secret.
    pub fn misplaced(self) -> u8 {
        self.iter().map(|mark| u8::from(mark == Marks::ELSEWHERE)).sum()
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.digits())
    }
}

impl fmt::Debug for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Marks({self})")
    }
}
