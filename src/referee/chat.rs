//! Chat, and what the filter lets through. It cannot know every word, so those in play always pass.

use compact_str::CompactString;

use super::Match;
use super::effects::Effects;
use super::seat::SeatId;
use crate::game::Game;
use crate::locale::{Language, t};
use crate::protocol::party::Chat;
use crate::protocol::{Code, Error, Event, Identity, Reply, Said, Terms};
use crate::words::filter;
use crate::words::letters::{self, Comparison};

/// Those who hear a line of chat.
pub struct Audience {
    pub seats: Vec<SeatId>,
    pub has_watchers: bool,
}

impl Match {
    pub(super) fn say(
        &mut self,
        speaker: SeatId,
        text: &str,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        let text = self.as_shown(text)?;
        let Audience { seats, has_watchers } = match self {
            Match::Pair(pair) => pair.audience(speaker),
            Match::Party(party) => party.take_turn_to_speak(speaker)?,
        };
        let is_there = |&seat: &SeatId| {
            self.pair().is_some() || self.core().seats[seat].away_until().is_none()
        };
        let heard = seats.iter().any(is_there) || (has_watchers && out.is_watched());
        out.tell(speaker, Reply::Say { text: text.clone(), heard }.into());
        let who = Identity { id: self.core().seats[speaker].who.id, name: self.name(speaker) };
        let said = Event::Say(Said::new((who, text)));
        for seat in seats {
            out.tell(seat, said.clone().into());
        }
        if has_watchers {
            out.tell_watchers(&said);
        }
        Ok(())
    }

    /// A setter who types their secret a second time must not tell it as chat.
    pub(super) fn remark(
        &mut self,
        seat: SeatId,
        text: &str,
        language: Language,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        let game = self.core().terms.rules.game;
        if self.own_secret(seat).is_some_and(|secret| holds_secret(text, secret, game, language)) {
            return Err(Code::NotNow.because(t!("chat-holds-secret")));
        }
        self.say(seat, text, out)
    }

    /// Passes a watcher's chat on to the other watchers, and gives it as they read it.
    pub fn watcher_says(
        &self,
        who: Identity,
        text: &str,
        out: &mut impl Effects,
    ) -> Result<CompactString, Error> {
        let text = self.as_shown(text)?;
        if let Match::Party(party) = self {
            party.check_watchers_chat(&who.name)?;
        }
        out.tell_watchers(&Event::Say(Said::new((who, text.clone()))));
        Ok(text)
    }

    /// A line of chat as the others read it.
    fn as_shown(&self, text: &str) -> Result<CompactString, Error> {
        match self.party().map_or(Chat::On, |party| party.plan.chat) {
            Chat::Off => Err(Code::Denied.because(t!("party-chat-off"))),
            Chat::On if !self.core().limits.filtered => Ok(text.into()),
            Chat::On | Chat::Filtered => Ok(starred(&self.core().terms, text)),
        }
    }
}

fn holds_secret(text: &str, secret: &str, game: Game, language: Language) -> bool {
    let bare = |text: &str| {
        let letters = letters::key(text, Comparison::LOOSE);
        letters.chars().filter(|c| c.is_alphanumeric()).collect::<String>()
    };
    let secret = bare(secret);
    // A phrase takes several words in a row.
    let begin_with_secret = |words: &[String]| {
        let mut rest = secret.as_str();
        for word in words {
            match rest.strip_prefix(word.as_str()) {
                Some("") => return true,
                Some(shorter) => rest = shorter,
                None => break,
            }
        }
        false
    };
    let as_typed: Vec<_> = text.split(' ').map(bare).collect();
    let as_moves: Vec<_> =
        text.split([' ', ',']).map(|w| bare(&game.as_people_say(w, language))).collect();
    [as_typed, as_moves]
        .iter()
        .any(|words| (0..words.len()).any(|at| begin_with_secret(&words[at..])))
}

/// For a secret or a guess that another person will read. `secret` is the round's, once it has one.
pub fn check_decency(terms: &Terms, secret: Option<&str>, text: &str) -> Result<(), Error> {
    let key = |text: &str| letters::key(text.trim(), Comparison::LOOSE);
    let is_in_play = || is_listed(terms, text) || secret.is_some_and(|it| key(it) == key(text));
    match terms.rules.game.uses_words()
        && filter::is_offensive(text, terms.rules.language)
        && !is_in_play()
    {
        true => Err(Code::Denied.because(t!("word-not-allowed"))),
        false => Ok(()),
    }
}

/// A line of chat with stars for its offensive words. The secret is not spared, since a guesser
/// could then try words by saying them.
fn starred(terms: &Terms, text: &str) -> CompactString {
    let starred = filter::starred(text, terms.rules.language);
    // Starring leaves the spaces where they are, so the two have the same words.
    let words = text.split(' ').zip(starred.split(' ')).map(|(word, stars)| {
        let bare = word.trim_matches(|c: char| !c.is_alphanumeric());
        let is_spared = word != stars
            && filter::is_offensive(bare, terms.rules.language)
            && is_listed(terms, bare);
        if is_spared { word } else { stars }
    });
    Vec::from_iter(words).join(" ").into()
}

fn is_listed(terms: &Terms, word: &str) -> bool {
    terms.lexicon().is_some_and(|list| list.find(word.trim()).is_some())
}
