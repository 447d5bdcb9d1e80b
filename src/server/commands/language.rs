//! Choosing a language.

use super::context::{Context, Situation};
use super::list;
use crate::locale::{Language, t};
use crate::protocol::{Note, Preferences};
use crate::referee::Input;
use crate::server::player::{Action, Outcome};
use crate::words::letters::{self, Comparison};
use crate::words::lexicon::Dictionary;

/// What a change of an account's preferences takes of the disk.
const PREFERENCES_BYTES: usize = 32;

pub fn lang(cx: &mut Context, code: &str) -> Outcome {
    if code.is_empty() {
        return cx.reply(languages(cx.player.language()));
    }
    switch(cx, Language::parse_spoken(code)?);
    // A person is shown again what they could not read.
    match cx.situation {
        _ if !cx.player.is_person() => Ok(Action::Nothing),
        Situation::Lobby => list::run(cx, "menu"),
        _ => Ok(Action::Play(Input::Recap)),
    }
}

/// Whoever cannot read the menu can still type their language's name, or its word for help.
pub fn serve_at_menu(cx: &mut Context, line: &str) -> Option<Outcome> {
    let key =
        |text: &str| letters::key(text.trim_matches(['?', '!', '¿', '¡', '.']), Comparison::LOOSE);
    let is_it = |word: &str| !word.is_empty() && key(word) == key(line);
    if let Some(language) = Language::spoken().find(|language| is_it(language.name())) {
        return Some(lang(cx, language.code()));
    }
    // Two languages may share the word, and then the player's own is meant.
    let own = cx.player.language();
    let mut languages = [own].into_iter().chain(Language::spoken());
    let language = languages.find(|language| language.words_for_help().any(is_it))?;
    if language != own {
        switch(cx, language);
    }
    Some(list::run(cx, "help"))
}

/// Keeps them with the player's place, and with their account if they have one.
pub fn keep(cx: &mut Context, preferences: Preferences) {
    let is_change = preferences != cx.player.preferences();
    cx.player.set_preferences(preferences);
    if let Some(account) = cx.player.account.filter(|_| is_change)
        && cx.shared.allowance.take_for_play(cx.player.address(), PREFERENCES_BYTES)
    {
        cx.shared.store.keep_preferences(account, preferences);
    }
}

fn switch(cx: &mut Context, language: Language) {
    keep(cx, Preferences { language, ..cx.player.preferences() });
    cx.player.send(Note::new("lang").key("lang", language).say(t!("language-set")));
}

fn languages(own: Language) -> Note {
    let mut reply = Note::new("lang").key("lang", own).key("count", Language::spoken().count());
    for language in Language::spoken() {
        let (code, name) = (language.code(), language.name());
        reply = reply.row([("code", code), ("name", name)]).item(format!("{code}  {name}"));
    }
    let codes = |languages: &mut dyn Iterator<Item = Language>| {
        Vec::from_iter(languages.map(Language::code)).join(",")
    };
    reply
        .key("words", codes(&mut Dictionary::languages()))
        .key("alphabets", codes(&mut Language::all()))
        .say(t!("languages-advice"))
}
