//! The rules as they were when format 2 was written. It kept guesses without their feedback, so its
//! rounds are judged here. This file is frozen: it must never follow `letters` or `game`.

use rusqlite::Connection;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

/// A stored round. Its secret and guesses were valid, and are in the form that was shown.
pub(crate) struct Round<'a> {
    pub game: &'a str,
    pub strict_accents: bool,
    pub secret: &'a str,
    /// One a line.
    pub guesses: &'a str,
}

impl Round<'_> {
    /// The turns, as format 3 keeps them.
    pub(crate) fn turns(&self) -> String {
        let secret = self.letters(self.secret);
        let mut gallows = Gallows::new(self.secret);
        let turn = |(number, text): (u32, &str)| {
            let guess = self.letters(text);
            let exact = secret.iter().zip(&guess).filter(|(a, b)| a == b).count();
            let (feedback, solved) = match self.game {
                "word" => (format!("exact={exact}"), exact == secret.len()),
                "mastermind" => {
                    let misplaced = in_common(&secret, guess) - exact;
                    (format!("exact={exact}\tmisplaced={misplaced}"), exact == secret.len())
                }
                _ => gallows.judge(&secret, &guess, text),
            };
            format!("n={number}\tguess={text}\t{feedback}\tsolved={}\n", truth(solved))
        };
        (1..).zip(self.guesses.lines()).map(turn).collect()
    }

    fn misses(&self) -> usize {
        let secret = self.letters(self.secret);
        self.guesses.lines().filter(|guess| !hits(&secret, &self.letters(guess))).count()
    }

    /// Each character that a reader sees, without all that comparing ignored.
    fn letters(&self, text: &str) -> Vec<String> {
        let essence = |letter: &str| match letter {
            "\u{2010}" | "\u{2011}" => "-".to_owned(),
            "‘" | "’" => "'".to_owned(),
            _ if letter.is_ascii() => letter.to_ascii_lowercase(),
            _ => {
                let base = letter.nfd().next().map_or(' ', fold_case);
                let bare =
                    !self.strict_accents && matches!(base.script(), Script::Latin | Script::Greek);
                let ignored = |c| {
                    matches!((base, c), (_, '\u{200c}' | '\u{200d}') | ('i', '\u{307}'))
                        || (bare && is_combining_mark(c))
                };
                letter.nfd().filter(|&c| !ignored(c)).map(fold_case).collect()
            }
        };
        text.graphemes(true).map(essence).collect()
    }
}

/// A hangman round so far.
#[derive(Default)]
struct Gallows<'a> {
    /// Each character of the secret, and whether it shows.
    places: Vec<(&'a str, bool)>,
    found: String,
    missed: String,
    misses: usize,
}

impl<'a> Gallows<'a> {
    fn new(secret: &'a str) -> Self {
        let place = |character: &'a str| (character, !character.starts_with(char::is_alphabetic));
        Gallows { places: secret.graphemes(true).map(place).collect(), ..Gallows::default() }
    }

    /// The feedback's keys, and whether the round is solved.
    fn judge(&mut self, secret: &[String], guess: &[String], text: &str) -> (String, bool) {
        let hit = hits(secret, guess);
        if guess.len() == 1 {
            if hit { &mut self.found } else { &mut self.missed }.push_str(text);
        }
        for ((_, shows), letter) in self.places.iter_mut().zip(secret) {
            *shows |= hit && (guess.len() > 1 || guess.contains(letter));
        }
        self.misses += usize::from(!hit);
        let Gallows { places, found, missed, misses } = self;
        let mask: String = places.iter().map(|&(c, shows)| if shows { c } else { "_" }).collect();
        let hit = truth(hit);
        let keys =
            format!("hit={hit}\tmask={mask}\tfound={found}\tmissed={missed}\tmisses={misses}");
        (keys, places.iter().all(|&(_, shows)| shows))
    }
}

fn hits(secret: &[String], guess: &[String]) -> bool {
    match guess {
        [letter] => secret.contains(letter),
        whole => whole.concat() == secret.concat(),
    }
}

fn in_common(secret: &[String], mut guess: Vec<String>) -> usize {
    let mut take = |peg| guess.iter().position(|other| other == peg).map(|at| guess.remove(at));
    secret.iter().filter_map(&mut take).count()
}

fn fold_case(c: char) -> char {
    let mut capitals = c.to_uppercase();
    let capital = if capitals.len() == 1 { capitals.next() } else { None };
    capital.unwrap_or(c).to_lowercase().next().unwrap_or(c)
}

fn truth(value: bool) -> &'static str {
    if value { "yes" } else { "no" }
}

/// The end of migration 3: counts the solved rounds of hangman by their misses.
pub(crate) fn count_misses(db: &Connection) -> rusqlite::Result<()> {
    let mut solved = db.prepare(
        "SELECT guesser_account, guess_count, strict_accents, secret, guesses FROM games
        WHERE result = 'solved' AND game = 'hangman'
            AND guesser_account IN (SELECT id FROM accounts)",
    )?;
    let mut count = db.prepare(
        "INSERT INTO spreads VALUES (?1, 'hangman', ?2, 1, ?3)
        ON CONFLICT DO UPDATE SET rounds = rounds + 1, guesses = guesses + ?3",
    )?;
    let mut rows = solved.query([])?;
    while let Some(row) = rows.next()? {
        let (account, guess_count, strict_accents, secret, guesses): (i64, i64, _, String, String) =
            row.try_into()?;
        let round = Round { game: "hangman", strict_accents, secret: &secret, guesses: &guesses };
        count.execute((account, round.misses() as i64, guess_count))?;
    }
    Ok(())
}
