//! The answers, and how good a guess looks from one step.

/// The feedback to a guess, as a number.
pub type Answer = u16;

/// The answer of each of some secrets to each of some guesses.
pub struct Table {
    /// A row for each secret, and in it an answer for each guess.
    pub answers: Vec<Answer>,
    pub width: usize,
    /// The winning answer, which is the highest.
    pub win: Answer,
    /// For [`estimate`].
    pub difficulty: f32,
}

impl Table {
    pub fn row(&self, secret: usize) -> &[Answer] {
        &self.answers[secret * self.width..][..self.width]
    }
}

/// About how many guesses it takes to find each of so many secrets. `difficulty` is measured for
/// each game.
pub fn estimate(secrets: usize, difficulty: f32) -> f32 {
    let secrets = secrets as f32;
    (secrets * (2.0 + difficulty * secrets.max(1.0).ln().powi(2)) - 1.0).max(0.0)
}

/// Ratings are whole numbers, so that splits of the same sizes rate exactly alike.
const GUESS: u32 = 1 << 12;

/// Estimates the guesses that follow a guess, from how it splits the secrets.
pub struct Rater {
    /// What one more secret adds to the estimate of a class, by its size.
    steps: Vec<u32>,
    /// The size of each answer's class. All zero between uses.
    sizes: Vec<u16>,
}

impl Rater {
    pub fn new(table: &Table) -> Rater {
        let whole = |size| (GUESS as f32 * estimate(size, table.difficulty)) as u32;
        let steps =
            (0..table.answers.len() / table.width).map(|size| whole(size + 1) - whole(size));
        Rater { steps: steps.collect(), sizes: vec![0; usize::from(table.win) + 1] }
    }

    /// `rows` are those of the secrets in the table.
    pub fn rate(&mut self, rows: &[&[Answer]], guess: usize) -> u32 {
        let mut sum = 0;
        for row in rows {
            let size = &mut self.sizes[usize::from(row[guess])];
            sum += self.steps[usize::from(*size)];
            *size += 1;
        }
        let won = self.sizes[self.sizes.len() - 1];
        if rows.len() * 16 > self.sizes.len() {
            self.sizes.fill(0);
        } else {
            for row in rows {
                self.sizes[usize::from(row[guess])] = 0;
            }
        }
        sum - GUESS * u32::from(won)
    }
}
