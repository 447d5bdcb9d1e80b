//! All the codes of a length, by number, since there can be billions of them.

/// The codes in the order of their symbols, as words stand in a dictionary.
#[derive(Clone, Copy)]
pub(super) struct Codes {
    pub symbols: &'static [char],
    pub length: u8,
    /// Whether a symbol may stand in a code more than once.
    pub repeats: bool,
}

impl Codes {
    pub fn len(self) -> usize {
        (0..self.length).map(|place| self.choices_at(place)).product()
    }

    pub fn nth(self, mut number: usize) -> Option<String> {
        // This counts the codes that begin with what has been chosen so far.
        let mut alike = self.len();
        if number >= alike {
            return None;
        }
        let mut symbols = self.symbols.to_vec();
        let mut code = String::new();
        for place in 0..self.length {
            alike /= self.choices_at(place);
            let choice = number / alike;
            number %= alike;
            code.push(if self.repeats { symbols[choice] } else { symbols.remove(choice) });
        }
        Some(code)
    }

    fn choices_at(self, place: u8) -> usize {
        if self.repeats { self.symbols.len() } else { self.symbols.len() - usize::from(place) }
    }
}
