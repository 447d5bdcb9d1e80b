//! The secrets that the server draws, and the lists that they come from. `rand::rng` is a
//! cryptographic generator, so a player cannot predict them.

use std::collections::HashMap;
use std::sync::Arc;

use compact_str::CompactString;

use crate::game::{Game, Language, Role};
use crate::locale::t;
use crate::net::Origin;
use crate::protocol::{AccountId, Code, Error, NamedList, Opponent, Terms, no_words_in};
use crate::referee::Draw;
use crate::server::shared::Shared;
use crate::solver;
use crate::store::{FIRST_RUNGS, Store};
use crate::words::letters::{self, Comparison};
use crate::words::lexicon::Dictionary;

/// The terms with their list as it is now, if they name one, and with their language's words loaded.
pub async fn with_words(mut terms: Terms, shared: &Shared, origin: Origin) -> Result<Terms, Error> {
    if let Some(name) = terms.list_name().cloned() {
        let store = &shared.store;
        let words = store.lexicon(Some(&name)).await?;
        // If only the language cannot be read, the list is still played.
        if std::mem::take(&mut terms.takes_list_language)
            && terms.rules.game.uses_words()
            && let Ok(Some(language)) = store.list_language(&name).await
        {
            terms.rules.language = language;
        }
        let (rules, is_own) = (terms.rules, name.is_own());
        let list = move || NamedList::new(name, words, rules);
        // The store has built the list's alphabet for English, and another may be slow to build. So
        // may the secrets of a player's own list.
        let list = if rules.language == Language::ENGLISH && !is_own {
            list()
        } else {
            shared.slow.steps.compute(origin, list).await?
        };
        terms.list = Some(Arc::new(list));
        draw(&terms)?;
    }
    load(terms.rules.language).await?;
    Ok(terms)
}

/// Unpacks a language's words where that holds up no table.
pub async fn load(language: Language) -> Result<(), Error> {
    if needs_loading(language) {
        let unpack = move || {
            solver::ladder(language);
            Dictionary::of(language).load();
        };
        let failed = |_| Code::Unsupported.because(t!("search-failed"));
        tokio::task::spawn_blocking(unpack).await.map_err(failed)?;
    }
    Ok(())
}

/// The English lists are small enough to unpack as they are needed.
fn needs_loading(language: Language) -> bool {
    language != Language::ENGLISH && !Dictionary::of(language).is_loaded()
}

/// Whether [`prepare`] has anything to do. Most terms need nothing, and are spared the wait.
pub fn needs_preparing(terms: &Terms) -> bool {
    terms.list.is_some()
        || terms.climbs_on
        || needs_word(terms)
        || needs_loading(terms.rules.language)
}

/// Loads the list, finds the rung at which an account goes on, and sees that there is a secret.
pub async fn prepare(
    terms: Terms,
    account: Option<AccountId>,
    shared: Arc<Shared>,
    origin: Origin,
) -> Result<Terms, Error> {
    let (mut terms, store) = (with_words(terms, &shared, origin).await?, &shared.store);
    let climbs_on = std::mem::take(&mut terms.climbs_on);
    if let Some(account) = account.filter(|_| climbs_on && terms.list.is_none()) {
        // Past its top, the ladder starts again.
        terms.opponent = Opponent::Ladder(store.climb(account, terms.rules.language).await?.next);
    } else if needs_word(&terms) {
        for_computer(&terms, store).await?;
    } else if terms.rated {
        draw(&terms)?;
    }
    Ok(terms)
}

/// The computer must have a word of the length, or for the rung, that is asked.
fn needs_word(terms: &Terms) -> bool {
    let is_choosy = terms.rules.length.is_some() || matches!(terms.opponent, Opponent::Ladder(2..));
    is_choosy && terms.opponent != Opponent::Person && terms.role != Some(Role::Setter)
}

/// A secret from the terms' list, or else from the built-in words.
pub fn draw(terms: &Terms) -> Result<String, Error> {
    let drawn = match &terms.list {
        Some(list) if let Some(own) = &list.own_secrets => {
            own.nth(rand::random_range(0..own.len().max(1)))
        }
        _ => terms.rules.draw(terms.lexicon(), &mut rand::rng()),
    };
    drawn.ok_or_else(|| nothing_fits(terms))
}

/// Each is one of those that have been drawn least often. The pool's size is not known, so it counts
/// as used up after so many misses that the chance of a secret being left is under 1 in 10^13.
pub fn draw_fresh(Draw { terms, count, used }: &Draw) -> Result<Vec<CompactString>, Error> {
    let key = |secret: &str| letters::key(secret, Comparison::STRICT);
    let mut times = HashMap::<_, u32>::new();
    for secret in used {
        *times.entry(key(secret)).or_default() += 1;
    }
    let (mut secrets, mut least, mut misses) = (Vec::new(), 0, 0);
    while secrets.len() < *count {
        let (secret, patience) = (draw(terms)?, 32 * (times.len() + 1));
        let drawn = times.entry(key(&secret)).or_default();
        if *drawn <= least {
            (*drawn, misses) = (*drawn + 1, 0);
            secrets.push(secret.into());
        } else if misses == patience {
            (least, misses) = (least + 1, 0);
        } else {
            misses += 1;
        }
    }
    Ok(secrets)
}

/// The computer's secret for these terms.
pub async fn for_computer(terms: &Terms, store: &Store) -> Result<String, Error> {
    let language = terms.rules.language;
    match (terms.lexicon(), terms.opponent) {
        (Some(list), Opponent::Ladder(rung)) => {
            return on_ladder(list.nth(rung as usize - 1), list.len());
        }
        (None, _) if terms.rules.game == Game::LADDER && language == Language::ENGLISH => {}
        (None, Opponent::Ladder(rung)) => {
            let ladder = solver::ladder(language);
            return on_ladder(ladder.get(rung as usize - 1).copied(), ladder.len());
        }
        _ => return draw(terms),
    }
    // The admin's words join the English ones. A failure is logged, and hangman goes on with the built-in words.
    let added = store.lexicon(None).await.unwrap_or_default();
    let Opponent::Ladder(rung) = terms.opponent else {
        return terms.rules.draw_with(&added, &mut rand::rng()).ok_or_else(|| nothing_fits(terms));
    };
    let (place, built_in) = (rung as usize - 1, solver::ladder(language));
    let word = (FIRST_RUNGS.get(place).copied())
        .or_else(|| added.nth(place - FIRST_RUNGS.len()))
        .or_else(|| built_in.get(place - FIRST_RUNGS.len() - added.len()).copied());
    on_ladder(word, FIRST_RUNGS.len() + added.len() + built_in.len())
}

fn on_ladder(word: Option<&str>, rungs: usize) -> Result<String, Error> {
    let too_high = || Code::BadArgument.because(t!("rung-too-high", rungs));
    word.map(str::to_owned).ok_or_else(too_high)
}

pub fn nothing_fits(terms: &Terms) -> Error {
    let Some(list) = &terms.list else {
        if terms.rules.dictionary().is_empty() {
            return no_words_in(terms.rules.language);
        }
        return Code::BadArgument.because(t!("no-word-of-length"));
    };
    let (name, game) = (list.name.as_str(), terms.rules.game);
    let fits = |&length: &u8| {
        let mut rules = terms.rules;
        rules.length = Some(length);
        game.uses_words() && rules.draw(Some(&list.words), &mut rand::rng()).is_some()
    };
    let wanted = terms.rules.length.unwrap_or_default();
    let lengths = (game.min_length()..=game.max_length()).filter(fits);
    Code::NotFound.because(match lengths.min_by_key(|length| length.abs_diff(wanted)) {
        Some(length) => t!("list-lacks-length", name, length),
        None => t!("list-lacks-game", name, game),
    })
}
