//! Many short texts in one allocation.

/// Texts end to end, and where each one ends.
#[derive(Clone, Default)]
pub(super) struct Entries {
    text: String,
    ends: Vec<u32>,
}

impl Entries {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&self.ends[..])
    }

    pub fn get(&self, number: u32) -> &str {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start as usize..self.ends[number as usize] as usize]
    }

    /// Adds an entry, and gives its number.
    pub fn push(&mut self, entry: &str) -> u32 {
        self.text.push_str(entry);
        self.ends.push(self.text.len().try_into().expect("a lexicon's text is under 4 GiB"));
        self.ends.len() as u32 - 1
    }

    pub fn shrink_to_fit(&mut self) {
        self.text.shrink_to_fit();
        self.ends.shrink_to_fit();
    }
}
