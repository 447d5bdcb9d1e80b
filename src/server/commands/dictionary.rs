//! `/dictionary`: the secrets that the computer draws from, for a bot.

use std::sync::Arc;

use super::context::{Context, page};
use crate::locale::t;
use crate::protocol::{Note, Row};
use crate::server::jobs::secrets;
use crate::server::player::Outcome;

/// The words of a page.
const PAGE_SIZE: usize = 2000;

pub fn page_of(cx: &mut Context, text: &str) -> Outcome {
    let (numbers, options): (Vec<_>, Vec<_>) =
        text.split_whitespace().partition(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    let (number, terms) = (page(&numbers.join(" "))?, cx.terms(&options.join(" "))?);
    let (shared, origin) = (Arc::clone(cx.shared), cx.player.origin());
    let read = async move {
        let terms = secrets::with_words(terms, &shared, origin).await?;
        let list = move || {
            let (all, first) =
                (terms.rules.secrets(terms.lexicon()), (number as usize - 1) * PAGE_SIZE);
            (
                Vec::from_iter((first..first + PAGE_SIZE).map_while(|place| all.nth(place))),
                all.len(),
            )
        };
        shared.slow.steps.compute(origin, list).await
    };
    cx.player.later(read, move |player, (words, total)| {
        let pages = total.div_ceil(PAGE_SIZE).max(1);
        let reply = Note::new("dictionary").key("count", words.len()).key("total", total);
        let reply = reply.key("page", number).key("pages", pages);
        let reply = reply.say(t!("dictionary-page", number, pages, total));
        player.send_list(Box::new(words.into_iter().map(Row::Secret)), reply)
    })
}
