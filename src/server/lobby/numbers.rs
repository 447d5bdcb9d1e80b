//! Numbers for players or tables: 1, 2, 3 and so on, or ones that no other node gives.

#[derive(Clone, Copy)]
pub struct Numbers {
    last: u64,
    step: u64,
}

impl Default for Numbers {
    fn default() -> Self {
        Numbers::ending_in(0, 1)
    }
}

impl Numbers {
    pub fn ending_in(remainder: u64, step: u64) -> Numbers {
        Numbers { last: remainder, step }
    }

    pub fn last(self) -> u64 {
        self.last
    }

    /// Gives no number up to this one any more, if it is one of these at all.
    pub fn skip_to(&mut self, number: u64) -> bool {
        let is_ours = number % self.step == self.last % self.step;
        self.last = if is_ours { self.last.max(number) } else { self.last };
        is_ours
    }

    pub fn take(&mut self) -> u64 {
        self.last += self.step;
        self.last
    }
}
