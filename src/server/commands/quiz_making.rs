//! Making a quiz, and what its key is for.

use std::net::IpAddr;
use std::sync::Arc;

use compact_str::CompactString;

use super::context::{Context, first_word, page};
use super::{chat_rules, party, quiz_playing};
use crate::game::{Round, Rules};
use crate::locale::t;
use crate::protocol::party::ResultsId;
use crate::protocol::quiz::{MAX_ROUNDS, Quiz, QuizPlan, Rounds};
use crate::protocol::{
    Code, Error, NamedList, Note, Reply, Terms, Token, unix_now, with_placeholders,
};
use crate::server::jobs::{self, secrets};
use crate::server::limits::QUIZ_GUESSES;
use crate::server::limits::allowance::used_up;
use crate::server::links;
use crate::server::player::Outcome;
use crate::server::shared::Shared;
use crate::store::{ListError, MAX_CLUE, NewQuiz, Newcomer, OwnQuiz};
use crate::text::foot;
use crate::words::letters;
use crate::words::lexicon::Lexicon;
use crate::words::word_file::Entry;

/// The rounds of a quiz that does not say, unless its list is the maker's own.
const USUAL_ROUNDS: usize = 10;
/// An alphabet with fewer letters is just those of the secrets, and would give them away.
const FEWEST_KEYS: usize = 20;
const SECONDS_A_DAY: i64 = 86_400;

/// The secrets of a quiz, each with its clue.
struct Chosen {
    secrets: Vec<(String, CompactString)>,
    alphabet: Option<String>,
    /// The entries of the maker's own list that the game does not take.
    skipped: usize,
}

pub fn make(cx: &mut Context, options: &str) -> Outcome {
    let (plan, terms) = QuizPlan::parse(options, cx.player.language())?;
    let (owner, maker) = (cx.player.owner(), cx.player.name().clone());
    let terms = terms.of_owner(|| owner.clone());
    let (shared, address) = (Arc::clone(cx.shared), cx.player.address());
    let (origin, is_limited) = (cx.player.origin(), cx.player.is_limited());
    let too_many = |wait| Code::SlowDown.because(t!("too-many-quizzes", wait));
    shared.rates.parties.pass(origin, false).map_err(too_many)?;
    let make = async move {
        let terms = secrets::with_words(terms, &shared, origin).await?;
        let (rules, clues, made) = (terms.rules, terms.clues, unix_now());
        let QuizPlan { roster, hints, reveal, days, .. } = plan;
        let choose = move || match &plan.secret {
            Some(typed) => one_secret(typed, rules),
            None => deal(&plan, &terms),
        };
        let Chosen { secrets, alphabet, skipped } =
            shared.slow.steps.compute(origin, choose).await??;
        let max_guesses = shared.limits.max_guesses.min(QUIZ_GUESSES);
        let quiz = Quiz {
            id: 0,
            code: Token::draw_code(),
            maker,
            rules: Rules { guesses: rules.guesses.map(|asked| asked.min(max_guesses)), ..rules },
            max_guesses,
            alphabet: alphabet.filter(|letters| letters::split(letters).count() >= FEWEST_KEYS),
            rounds: secrets.len() as u32,
            made,
            closes: made + i64::from(days) * SECONDS_A_DAY,
            roster,
            hints,
            clues,
            reveal,
            players: 0,
        };
        let new = NewQuiz { quiz, owner, secrets };
        shared.rates.parties.pass(origin, is_limited).map_err(too_many)?;
        if !shared.allowance.take_for_play(address, new.bytes()) {
            return Err(used_up());
        }
        let store = Arc::clone(&shared.store);
        let stored = async move { Ok(store.make_quiz(new).await?) };
        let (quiz, key) = shared.slow.writes.run(origin, stored).await?;
        Ok(made_reply(&shared, &quiz, key, skipped, address))
    };
    cx.player.later(make, |player, reply| {
        player.close_menu();
        player.reply(reply)
    })
}

fn one_secret(typed: &str, rules: Rules) -> Result<Chosen, Error> {
    let Entry { text, clue, .. } = Entry::typed(typed);
    if clue.chars().count() > MAX_CLUE {
        return Err(ListError::LongClue.into());
    }
    let text = rules.game.as_people_say(&text, rules.language);
    let round = Round::new(rules, &text).map_err(|why| Error::refused(why, rules.game))?;
    let secret = round.spelled_as(&text).secret().to_owned();
    // The keys of the quiz's language tell nothing of its one secret.
    let needs_keys =
        letters::alphabets(&secret).next() != letters::alphabets(rules.language.letters()).next();
    let alphabet = needs_keys.then(|| NamedList::alphabet(&Lexicon::from_iter([&secret]), rules));
    Ok(Chosen { secrets: vec![(secret, clue)], alphabet: alphabet.flatten(), skipped: 0 })
}

fn deal(plan: &QuizPlan, terms: &Terms) -> Result<Chosen, Error> {
    let own = terms.list.as_ref().and_then(|list| list.own_secrets.clone());
    let all = own.unwrap_or_else(|| terms.rules.secrets(terms.lexicon()));
    let count = match plan.rounds {
        _ if all.is_empty() => return Err(secrets::nothing_fits(terms)),
        Some(Rounds::Count(count)) => count as usize,
        None if !terms.has_own_list() => USUAL_ROUNDS,
        None | Some(Rounds::All) => all.len(),
    };
    if count > MAX_ROUNDS as usize {
        return Err(Code::BadArgument.because(t!("quiz-too-long", count, max = MAX_ROUNDS)));
    }
    let seed = plan.seed.clone().unwrap_or_else(|| rand::random::<u128>().to_string());
    let with_clue = |secret: String| {
        let clue = terms.clue(&secret).as_deref().unwrap_or_default().into();
        (secret, clue)
    };
    let own = terms.lexicon().filter(|_| terms.has_own_list());
    Ok(Chosen {
        secrets: all.deal(count, &seed).into_iter().map(with_clue).collect(),
        alphabet: terms.list.as_ref().and_then(|list| list.alphabet.clone()),
        skipped: own.map_or(0, |list| list.len() - all.len()),
    })
}

fn made_reply(
    shared: &Shared,
    quiz: &Quiz,
    key: ResultsId,
    skipped: usize,
    reader: IpAddr,
) -> Note {
    let Quiz { code, rounds, closes, rules: Rules { game, .. }, .. } = *quiz;
    let (day, _) = shared.config.timezone.day_at(closes);
    let mut reply = Note::new("quiz").key("code", code).key("key", key).key("game", game);
    reply =
        reply.key("rounds", rounds).key("closes", closes).say(t!("quiz-made", game, rounds, day));
    if skipped > 0 {
        reply = reply.key("skipped", skipped).say(t!("quiz-skipped", skipped, game));
    }
    reply = if quiz.roster {
        reply.say(t!("quiz-how-to-invite")).item(with_placeholders(&format!("/invite {key} NAME")))
    } else {
        way_in(reply.say(t!("quiz-pass-on")), shared, code, reader)
    };
    let reply = reply.say(t!("quiz-keep-key")).item(format!("/results {key}"));
    links::to_results(shared, key, reader).into_iter().fold(reply, Note::item)
}

/// Adds the link and the command by which a code is played.
fn way_in(reply: Note, shared: &Shared, code: Token, reader: IpAddr) -> Note {
    let reply = links::to_quiz(shared, code, reader).into_iter().fold(reply, Note::item);
    reply.item(format!("/join {code}"))
}

pub fn invite(cx: &mut Context, text: &str) -> Outcome {
    let (key, name) = first_word(text);
    let (key, name) = (parse_key(key)?, chat_rules::new_name(cx, name)?);
    party::check_not_reserved(&name)?;
    quiz_playing::pay_for_try(cx)?;
    let reader = cx.player.address();
    cx.reply_in_turn(&cx.shared.slow.writes, |shared| async move {
        let quiz = shared.store.quiz(key).await?.ok_or_else(unknown_key)?;
        jobs::quiz::check_open(&quiz)?;
        let newcomer = Newcomer { name: name.clone(), account: None };
        let invited = shared.store.begin_try(quiz.id, newcomer).await?;
        let own =
            invited.map_err(|why| quiz_playing::refusal(why, &name, &format!("/invite {key}")))?;
        let reply = Note::new("invite").key("name", &own.name).key("code", own.code);
        Ok(way_in(reply.say(t!("quiz-invited", name = own.name)), &shared, own.code, reader))
    })
}

pub fn close(cx: &mut Context, key: &str) -> Outcome {
    let key = parse_key(key)?;
    cx.reply_in_turn(&cx.shared.slow.writes, |shared| async move {
        let code = shared.store.close_quiz(key).await?.ok_or_else(unknown_key)?;
        Ok(Note::new("close").key("code", code).say(t!("quiz-now-closed", code)))
    })
}

pub fn list(cx: &mut Context, number: &str) -> Outcome {
    let (owner, number) = (cx.player.owner(), page(number)?);
    cx.reply_in_turn(&cx.shared.slow.reads, |shared| async move {
        let page = shared.store.quizzes(owner, number).await?;
        let mut reply = Note::new("quizzes").key("count", page.rows.len()).key("total", page.total);
        reply = reply.key("page", number).key("pages", page.pages());
        for OwnQuiz { quiz, key } in &page.rows {
            let Quiz { code, rounds, players, made, closes, rules: Rules { game, .. }, .. } = *quiz;
            let open = if quiz.is_open() { "yes" } else { "no" };
            reply = reply.row([
                ("code", code.to_string()),
                ("key", key.clone()),
                ("game", game.to_string()),
                ("rounds", rounds.to_string()),
                ("players", players.to_string()),
                ("open", open.to_owned()),
                ("closes", closes.to_string()),
                ("made", made.to_string()),
            ]);
            let (day, _) = shared.config.timezone.day_at(made);
            reply = reply.say(t!("quizzes-row", day, code, game, rounds, players, open));
            reply = reply.item(format!("/results {key}"));
        }
        Ok(reply.say(match page.total {
            0 => t!("no-quizzes"),
            total => foot(&page, t!("quizzes-count", total), "quizzes"),
        }))
    })
}

pub async fn results(
    shared: &Shared,
    key: ResultsId,
    page: u32,
    reader: IpAddr,
) -> Result<Reply, Error> {
    let (quiz, page) =
        shared.store.quiz_results(key, page).await?.ok_or_else(ResultsId::unknown)?;
    Ok(Reply::QuizResults { quiz, key, link: links::to_results(shared, key, reader), page })
}

fn parse_key(text: &str) -> Result<ResultsId, Error> {
    text.parse().map_err(|_| unknown_key())
}

fn unknown_key() -> Error {
    Code::NotFound.because(t!("no-such-quiz-key"))
}
