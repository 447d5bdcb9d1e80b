//! Rules, openings and turns as named values: what scripts are sent, bots read back, and the
//! store keeps. Truth is `yes` or `no`.

use super::games::dispatch;
use super::rules::{Flag, Rules};
use super::variant::{Heard, Keys, Variant};
use super::view::{Turn, View};
use crate::locale::Language;
use crate::words::letters;

impl Rules {
    /// Writes the game, and each rule that is set.
    pub(crate) fn write_keys(self, keys: &mut impl Keys) {
        keys.text("game", self.game.name());
        if let Some(length) = self.length {
            keys.number("length", length.into());
        }
        if let Some(guesses) = self.guesses {
            keys.number("guesses", guesses);
        }
        if self.language != Language::ENGLISH {
            keys.text("lang", self.language.code());
        }
        self.flags().map(Flag::key).for_each(|(key, value)| keys.text(key, value));
    }

    /// Calls `each` with those keys and their values, as a script gets them.
    #[cfg(feature = "server")]
    pub(crate) fn for_each_key(self, each: impl FnMut(&'static str, &str)) {
        self.write_keys(&mut AsText(each));
    }

    /// Reads the keys of `paired`. `None` if the game is unknown, or a number is none.
    pub fn from_keys<'a>(get: impl Fn(&str) -> Option<&'a str>) -> Option<Rules> {
        let mut rules = Rules::new(get("game")?.parse().ok()?);
        rules.length = get("length").map(str::parse).transpose().ok()?;
        rules.guesses = get("guesses").map(str::parse).transpose().ok()?;
        // A bot that was built before a language was added can still play in it, though less well.
        rules.language = get("lang").and_then(|code| code.parse().ok()).unwrap_or_default();
        for flag in Flag::ALL {
            let (key, on) = flag.key();
            rules.set(flag, get(key) == Some(on));
        }
        Some(rules)
    }
}

impl View {
    /// The view before the first guess, from the keys of `start`. `None` if one is missing or wrong.
    pub fn from_keys<'a>(rules: Rules, get: impl Fn(&str) -> Option<&'a str>) -> Option<View> {
        let length = rules.check_length(get("length")?.parse().ok()?).ok()?;
        // The mask of a round under way is hidden again, as the secret would be.
        let mask = get("mask").unwrap_or_default();
        let board = dispatch!(rules.game, V => V::opening(mask, rules));
        if board.is_some() && letters::split(mask).count() != usize::from(length) {
            return None;
        }
        Some(View::new(rules, length, board))
    }

    /// Adds the turn that the guess keys tell of. `None`, with nothing added, if a key is missing
    /// or wrong, or that cannot be this round's next turn.
    pub fn push_keys<'a>(&mut self, get: impl Fn(&str) -> Option<&'a str>) -> Option<&Turn> {
        let turn = Turn::from_keys(self.rules(), get)?;
        // A list turns the dictionary off, and a newer server's may be larger.
        let (_, length) = dispatch!(turn.game, V => V::read(turn.guess())).ok()?;
        let fits = length == usize::from(self.length()) || self.check(turn.guess()).is_ok();
        let is_next = turn.number == self.guesses() + 1 && self.outcome().is_none();
        (fits && is_next).then(|| self.push(turn))
    }
}

impl Turn {
    /// Writes the guess keys of the protocol.
    #[inline]
    pub(crate) fn write_keys(&self, keys: &mut impl Keys) {
        keys.number("n", self.number);
        keys.text("guess", self.guess());
        dispatch!(self.game, V => V::write_keys(&self.feedback, keys));
        keys.truth("solved", self.solved);
    }

    /// Calls `each` with every guess key and its value, as a script gets them.
    pub fn for_each_key(&self, each: impl FnMut(&'static str, &str)) {
        self.write_keys(&mut AsText(each));
    }

    /// Reads the guess keys back. `None` if one is missing or wrong.
    pub fn from_keys<'a>(rules: Rules, get: impl Fn(&str) -> Option<&'a str>) -> Option<Turn> {
        let keys = Heard(get);
        let (number, guess) = (keys.number("n")?, keys.text("guess")?.into());
        let (game, solved) = (rules.game, keys.truth("solved")?);
        let feedback = dispatch!(game, V => V::read_keys(rules, keys))?;
        Some(Turn { number, game, guess, feedback, solved })
    }
}

struct AsText<F>(F);

impl<F: FnMut(&'static str, &str)> Keys for AsText<F> {
    fn text(&mut self, key: &'static str, value: &str) {
        self.0(key, value);
    }

    fn number(&mut self, key: &'static str, value: u32) {
        self.0(key, itoa::Buffer::new().format(value));
    }

    fn truth(&mut self, key: &'static str, value: bool) {
        self.0(key, if value { "yes" } else { "no" });
    }
}
