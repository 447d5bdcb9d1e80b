//! What a player asks for with `/play` or `/challenge`.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use super::error::{Code, Error};
use super::help::nearest;
use super::named_list::NamedList;
use super::room::Room;
use crate::game::{Flag, Game, Role, Rules, all_of};
use crate::locale::{Language, Text, t};
use crate::words::lexicon::{Dictionary, Lexicon};
use crate::words::list_name::{ListName, Owner};

/// The options that the help mentions only in passing, or not at all.
const MORE_OPTIONS: [&str; 3] = ["role=guesser", "rung=", "vs=person"];

/// The longest time for a move that players can choose: twelve hours.
const MAX_SECONDS: u16 = 43_200;

/// Every option with its line in the help.
pub fn options() -> impl Iterator<Item = (&'static str, Text)> + Clone {
    let options = [
        ("role=setter", t!("option-role")),
        ("room=NAME", t!("option-room")),
        ("vs=computer", t!("option-vs")),
        ("rated", t!("option-rated")),
        ("ladder", t!("option-ladder")),
        ("list=NAME", t!("option-list")),
        ("clues", t!("option-clues")),
        ("lang=CODE", t!("option-lang")),
        ("length=N", t!("option-length")),
        ("guesses=N", t!("option-guesses")),
        ("seconds=N", t!("option-seconds")),
    ];
    options.into_iter().chain(Flag::ALL.map(|flag| (flag.option(), flag.texts().1)))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    /// The seat that the player wants, if it matters to them.
    pub role: Option<Role>,
    pub room: Option<Room>,
    pub opponent: Opponent,
    pub rated: bool,
    /// The time for a move, where friends have chosen one. Zero is no clock.
    pub seconds: Option<u16>,
    /// `rung=next`: the ladder's rung is yet to be looked up.
    pub climbs_on: bool,
    pub list: Option<Arc<NamedList>>,
    /// A secret's clue shows from the start of its round, and not only at the end.
    pub clues: bool,
    /// No language was named, so the list's own is yet to be looked up.
    pub takes_list_language: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person,
    Computer,
    /// The computer, setting the ladder's words from this rung on.
    Ladder(u32),
}

impl Terms {
    /// A game with the next person, with no option set.
    pub fn new(game: Game) -> Terms {
        let rules = Rules::new(game);
        Terms {
            rules,
            role: None,
            room: None,
            opponent: Opponent::Person,
            rated: false,
            seconds: None,
            climbs_on: false,
            list: None,
            clues: false,
            takes_list_language: false,
        }
    }

    /// The same, in a player's language if it is a game of words.
    pub fn usual(game: Game, language: Language) -> Terms {
        let mut terms = Terms::new(game);
        terms.rules.language = if game.uses_words() { language } else { Language::ENGLISH };
        terms
    }

    pub fn list_name(&self) -> Option<&ListName> {
        self.list.as_ref().map(|list| &list.name)
    }

    /// Takes a list whose name begins with `my:` for this owner's.
    pub fn of_owner(mut self, owner: impl FnOnce() -> Owner) -> Terms {
        if let Some(name) = self.list_name().filter(|name| name.is_own()) {
            self.list = Some(Arc::new(NamedList::unloaded(name.of(&owner()))));
        }
        self
    }

    pub fn has_own_list(&self) -> bool {
        self.list_name().is_some_and(ListName::is_own)
    }

    pub fn clue(&self, secret: &str) -> Option<Arc<str>> {
        self.lexicon()?.clue(secret)
    }

    /// `None` for the built-in words.
    pub fn lexicon(&self) -> Option<&Lexicon> {
        self.list.as_ref().map(|list| &*list.words)
    }

    /// Reads `[GAME] [OPTION…]`, in any order and any case. `usual` is the language, unless
    /// another is named.
    pub fn parse(text: &str, usual: Language) -> Result<Terms, Error> {
        let mut terms = Terms::new(Game::DEFAULT);
        let (mut game, mut length, mut rung, mut language) = (None, None, None, None);
        let text = text.to_lowercase();
        for word in text.split_whitespace() {
            let (key, value) = word.split_once('=').unwrap_or((word, "yes"));
            match (key, value) {
                ("role", "setter") => terms.role = Some(Role::Setter),
                ("role", "guesser") => terms.role = Some(Role::Guesser),
                ("room", name) if word.contains('=') => terms.room = Some(name.parse()?),
                ("list", name) if word.contains('=') => {
                    terms.list = Some(Arc::new(NamedList::unloaded(name.parse()?)));
                }
                ("lang", code) if word.contains('=') => language = Some(code.parse()?),
                ("length", value) => length = Some(value),
                ("guesses", value) => {
                    terms.rules.guesses = Some(number("guesses", value, 1..=10_000_000)?);
                }
                ("seconds", value) => {
                    terms.seconds = Some(number("seconds", value, 0..=MAX_SECONDS)?)
                }
                ("rated", yes @ ("yes" | "no")) => terms.rated = yes == "yes",
                ("clues", yes @ ("yes" | "no")) => terms.clues = yes == "yes",
                ("vs", "computer") | ("computer", "yes") => terms.opponent = Opponent::Computer,
                ("vs", "person") => terms.opponent = Opponent::Person,
                ("ladder", "yes") => rung = rung.or(Some(1)),
                ("rung", "next") => (rung, terms.climbs_on) = (Some(1), true),
                ("rung", value) => rung = Some(number("rung", value, 1..=10_000_000)?),
                _ if let Some((flag, on)) = flag_named(key, value) => terms.rules.set(flag, on),
                _ => match word.parse() {
                    Ok(named) if game.is_none_or(|game| game == named) => game = Some(named),
                    Ok(_) => return Err(bad(t!("several-games"))),
                    Err(_) => return Err(unknown(word)),
                },
            }
        }
        let game = game.unwrap_or(if rung.is_some() { Game::LADDER } else { Game::DEFAULT });
        terms.rules.game = game;
        terms.rules.guesses = terms.rules.guesses.or(game.facts().guesses);
        terms.opponent = rung.map_or(terms.opponent, Opponent::Ladder);
        terms.rules.length = match length {
            Some(value) => Some(number("length", value, game.facts().lengths.clone())?),
            None => terms.rated.then_some(game.facts().rated_length),
        };
        if let Some(flag) = terms.rules.flags().find(|flag| !game.facts().flags.contains(flag)) {
            let games = Game::ALL.iter().copied().filter(|game| game.facts().flags.contains(&flag));
            return Err(bad(t!(
                "option-of-other-game",
                option = flag.option(),
                games = all_of(&Vec::from_iter(games))
            )));
        }
        if terms.list.is_some() {
            terms.rules.off_dictionary();
        }
        terms.choose_language(language, usual)?;
        terms.conflict().map_or(Ok(terms), |conflict| Err(bad(conflict)))
    }

    fn choose_language(&mut self, named: Option<Language>, usual: Language) -> Result<(), Error> {
        let needs_words = self.list.is_none() && (self.rated || self.opponent != Opponent::Person);
        let lacks_words = |language| needs_words && Dictionary::of(language).is_empty();
        self.takes_list_language = self.list.is_some() && named.is_none();
        self.rules.language = match named {
            Some(Language::ENGLISH) => Language::ENGLISH,
            Some(_) if !self.rules.game.uses_words() => {
                return Err(bad(t!("language-without-words")));
            }
            Some(language) if lacks_words(language) => return Err(no_words_in(language)),
            Some(language) => language,
            None if !self.rules.game.uses_words() || lacks_words(usual) => Language::ENGLISH,
            None => usual,
        };
        Ok(())
    }

    /// Reads what follows `/again` at a table with these terms. Options alone change the rules in
    /// play. A game's name begins with that game's usual rules, and keeps only the clock and the
    /// language. After a game that has none, the language is the proposer's `own`.
    pub fn changed_by(&self, text: &str, own: Language) -> Result<Terms, Error> {
        let is_solo = self.opponent != Opponent::Person;
        let names_game = |word: &str| {
            let word = word.to_lowercase();
            word.parse::<Game>().is_ok() || word == "ladder" || word.starts_with("rung=")
        };
        let base = match text.split_whitespace().any(names_game) {
            true if is_solo => "vs=computer".to_owned(),
            true => String::new(),
            false => Terms { role: None, room: None, seconds: None, ..self.clone() }.to_string(),
        };
        let usual = if self.rules.game.uses_words() { self.rules.language } else { own };
        let base = base.replace(&format!(" lang={usual}"), "");
        let mut terms = Terms::parse(&format!("{base} {text}"), usual)?;
        // The list in play may be the other player's own.
        if terms.list_name().map(ListName::as_str) == self.list_name().map(ListName::as_str) {
            terms.list.clone_from(&self.list);
        }
        terms.takes_list_language &= terms.list != self.list;
        if terms.room.is_some() || is_solo != (terms.opponent != Opponent::Person) {
            return Err(bad(t!("again-keeps-table")));
        }
        if terms.seconds.is_none() && !terms.rated {
            terms.seconds = self.seconds;
        }
        Ok(terms)
    }

    /// The first option that does not go with the others.
    fn conflict(&self) -> Option<Text> {
        let Terms { rules, role, room, opponent, rated, list, .. } = self;
        let (solo, ladder) =
            (*opponent != Opponent::Person, matches!(opponent, Opponent::Ladder(_)));
        let conflicts = [
            (ladder && rules.game != Game::LADDER, t!("ladder-is-hangman")),
            (ladder && *role == Some(Role::Setter), t!("ladder-role")),
            (ladder && rules.length.is_some(), t!("ladder-length")),
            (solo && room.is_some(), t!("room-with-computer")),
            (solo && *rated, t!("rated-with-computer")),
            (solo && self.seconds.is_some(), t!("seconds-with-computer")),
            (*rated && self.seconds.is_some(), t!("seconds-in-duel")),
            (list.is_some() && *rated, t!("rated-with-list")),
            (
                list.is_some() && !rules.game.uses_words() && !self.has_own_list(),
                t!("list-without-words"),
            ),
        ];
        conflicts.into_iter().find_map(|(holds, conflict)| holds.then_some(conflict))
    }
}

/// The options that [`Terms::parse`] reads as the same again, where English is usual.
impl Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Terms { rules, role, room, opponent, rated, .. } = self;
        let options = [
            rules.length.map(|length| format!("length={length}")),
            rules.guesses.map(|guesses| format!("guesses={guesses}")),
            (rules.language != Language::ENGLISH).then(|| format!("lang={}", rules.language)),
            self.seconds.map(|seconds| format!("seconds={seconds}")),
            role.map(|role| format!("role={}", role.name())),
            room.as_ref().map(|room| format!("room={}", room.as_str())),
            self.list_name().map(|list| format!("list={list}")),
            self.clues.then(|| "clues".to_owned()),
            rated.then(|| "rated".to_owned()),
            match opponent {
                Opponent::Person => None,
                Opponent::Computer => Some("vs=computer".to_owned()),
                Opponent::Ladder(rung) => Some(format!("rung={rung}")),
            },
        ];
        let flags = rules.flags().map(|flag| flag.option().to_owned());
        write!(f, "{}", rules.game)?;
        options.into_iter().flatten().chain(flags).try_for_each(|option| write!(f, " {option}"))
    }
}

pub fn no_words_in(language: Language) -> Error {
    let known = Vec::from_iter(Dictionary::languages().map(Language::code)).join(", ");
    Code::Unsupported.because(t!("language-has-no-words", language = language.name(), known))
}

/// Reads a whole number within a range.
pub fn number<T>(what: &str, text: &str, range: RangeInclusive<T>) -> Result<T, Error>
where
    T: FromStr + PartialOrd + Display,
{
    text.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let (min, max) = range.into_inner();
        bad(t!("bad-number", what, min = min.to_string(), max = max.to_string()))
    })
}

/// The flag that a key and a value turn on, or off.
fn flag_named(key: &str, value: &str) -> Option<(Flag, bool)> {
    Flag::ALL.into_iter().find_map(|flag| match flag.key() {
        on if on == (key, value) => Some((flag, true)),
        on => (on == (key, "yes") && value == "no").then_some((flag, false)),
    })
}

fn bad(text: Text) -> Error {
    Code::BadArgument.because(text)
}

fn unknown(word: &str) -> Error {
    let options = options().map(|(option, _)| option.trim_end_matches(char::is_uppercase));
    let known = Game::ALL.iter().map(|game| game.name()).chain(options).chain(MORE_OPTIONS);
    // `lenght=5` is near `length=`, and `setter` is near `role=setter`.
    let key = word.split_inclusive('=').next().unwrap_or(word);
    let guess = nearest(word, known.clone())
        .or_else(|| nearest(key, known.clone()))
        .or_else(|| known.clone().find(|option| option.ends_with(word)));
    Code::BadArgument.because(match guess {
        Some(guess) => t!("unknown-option-near", word = format!("{word:.24}"), meant = guess),
        None => t!("unknown-option", word = format!("{word:.24}")),
    })
}

/// Names the one of a command's own options that a word, which is no part of any terms, is near.
pub fn near_option(
    words: &[&str],
    options: impl IntoIterator<Item = (&'static str, Text)>,
) -> Option<Error> {
    let keys = options.into_iter().filter_map(|(option, _)| option.split_inclusive('=').next());
    let is_own = |key: &&str| !["list=", "role=", "room="].contains(key);
    let keys = Vec::from_iter(keys.filter(is_own));
    words.iter().filter(|word| Terms::parse(word, Language::ENGLISH).is_err()).find_map(|word| {
        let meant = nearest(word.split_inclusive('=').next()?, keys.iter().copied())?;
        Some(bad(t!("unknown-option-near", word = format!("{word:.24}"), meant)))
    })
}
