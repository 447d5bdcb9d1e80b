//! Quizzes, as their makers make, close and look at them.

pub mod download;
pub mod tries;

use std::sync::Arc;

use compact_str::CompactString;

use super::sql::{FromRow, Row, column};
use crate::locale::Language;
use crate::protocol::party::{ResultsId, Standing, Total};
use crate::protocol::quiz::{Quiz, QuizStanding};
use crate::protocol::{PAGE_SIZE, Page, Terms, Token, unix_now};
use crate::store::{Cause, Db, Error, Store, ToSql, params};
use crate::words::list_name::Owner;

/// The columns that [`Quiz`] is read from.
const QUIZ: &str = "id, code, maker, rules, max_guesses, alphabet, rounds, made, closes, roster,
    hints, clues, reveal, players";
const QUIZ_COLUMNS: usize = 14;

/// A quiz that is to be stored. Its `id` and its `code` are not yet its own.
pub(crate) struct NewQuiz {
    pub quiz: Quiz,
    pub owner: Owner,
    /// Each with its clue, which is empty if it has none.
    pub secrets: Vec<(String, CompactString)>,
}

/// A quiz with its key, as its maker is shown it.
pub(crate) struct OwnQuiz {
    pub quiz: Quiz,
    pub key: String,
}

impl NewQuiz {
    /// About what it takes of the disk.
    pub(crate) fn bytes(&self) -> usize {
        512 + self
            .secrets
            .iter()
            .map(|(secret, clue)| 16 + secret.len() + clue.len())
            .sum::<usize>()
    }
}

impl Store {
    /// Gives the quiz with its key, once it is on disk.
    pub(crate) async fn make_quiz(&self, new: NewQuiz) -> Result<(Quiz, ResultsId), Error> {
        self.write_beside_others(move |db| insert(db, &new)).await
    }

    /// Gives the quiz's code. `None` if no quiz has this key.
    pub(crate) async fn close_quiz(&self, key: ResultsId) -> Result<Option<Token>, Error> {
        self.write_beside_others(move |db| {
            let close = "UPDATE quizzes SET closes = ?1 WHERE key = ?2 AND closes > ?1";
            db.execute(close, params![unix_now(), key.to_string()])?;
            Ok(by_key(db, key)?.map(|quiz| quiz.code))
        })
        .await
    }

    pub(crate) async fn quiz(&self, key: ResultsId) -> Result<Option<Quiz>, Error> {
        self.read(move |db| by_key(db, key)).await
    }

    /// A page of an owner's quizzes with their keys, the newest first.
    pub(crate) async fn quizzes(&self, owner: Owner, number: u32) -> Result<Page<OwnQuiz>, Error> {
        self.read(move |db| {
            let some = format!(
                "SELECT {QUIZ}, key FROM quizzes WHERE owner = ? ORDER BY id DESC LIMIT ? OFFSET ?"
            );
            let rows = db.all(&some, params![owner.as_str(), PAGE_SIZE as i64, offset(number)])?;
            let count = "SELECT count(*) FROM quizzes WHERE owner = ?";
            let total = db.one::<u32>(count, params![owner.as_str()])? as usize;
            Ok(Page { rows, number, total })
        })
        .await
    }

    /// A quiz, with a page of its standings so far.
    pub(crate) async fn quiz_results(
        &self,
        key: ResultsId,
        number: u32,
    ) -> Result<Option<(Arc<Quiz>, Page<QuizStanding>)>, Error> {
        self.read(move |db| {
            let Some(quiz) = by_key(db, key)? else { return Ok(None) };
            let some = format!("{} LIMIT ? OFFSET ?", ranked(&quiz));
            let places: Vec<(i64, u32, String)> =
                db.all(&some, params![quiz.id, PAGE_SIZE as i64, offset(number)])?;
            let rows = places.into_iter().map(|(id, rank, _)| standing(db, id, rank));
            let page = Page {
                rows: rows.collect::<Result<_, _>>()?,
                number,
                total: quiz.players as usize,
            };
            Ok(Some((Arc::new(quiz), page)))
        })
        .await
    }

    /// Makes a change whose statements lock the rows that they need.
    async fn write_beside_others<T: Send + 'static>(
        &self,
        change: impl super::Job<T>,
    ) -> Result<T, Error> {
        Ok(self.writer.run(move |db| db.transaction_for(&[])?.commit_after(change)).await?)
    }
}

fn offset(page: u32) -> i64 {
    (i64::from(page) - 1) * PAGE_SIZE as i64
}

fn insert(db: &Db, NewQuiz { quiz, owner, secrets }: &NewQuiz) -> Result<(Quiz, ResultsId), Cause> {
    let (code, key) = (free_code(db)?, ResultsId(rand::random()));
    let rules = Terms { rules: quiz.rules, ..Terms::new(quiz.rules.game) }.to_string();
    let insert =
        "INSERT INTO quizzes (code, key, owner, maker, rules, max_guesses, alphabet, rounds,
            made, closes, roster, hints, clues, reveal)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
    let id: i64 = db.one(
        insert,
        params![
            code.to_string(),
            key.to_string(),
            owner.as_str(),
            quiz.maker.as_str(),
            rules,
            quiz.max_guesses,
            quiz.alphabet,
            quiz.rounds,
            quiz.made,
            quiz.closes,
            quiz.roster,
            quiz.hints,
            quiz.clues,
            quiz.reveal
        ],
    )?;
    let values = Vec::from_iter((0_i64..).zip(secrets).map(|(at, it)| (at, &it.0, it.1.as_str())));
    let rows =
        values.iter().map(|(number, secret, clue)| [&id as &dyn ToSql, number, secret, clue]);
    db.insert_all("quiz_secrets", &Vec::from_iter(rows))?;
    Ok((by_id(db, id)?, key))
}

/// A code that no quiz and no try has.
fn free_code(db: &Db) -> Result<Token, Cause> {
    let holder = "SELECT id FROM quizzes WHERE code = ?1 UNION ALL SELECT id FROM quiz_tries WHERE code = ?1";
    loop {
        let code = Token::draw_code();
        if db.maybe::<i64>(holder, params![code.to_string()])?.is_none() {
            return Ok(code);
        }
    }
}

fn by_id(db: &Db, id: i64) -> Result<Quiz, Cause> {
    db.one(&format!("SELECT {QUIZ} FROM quizzes WHERE id = ?"), params![id])
}

fn by_key(db: &Db, key: ResultsId) -> Result<Option<Quiz>, Cause> {
    db.maybe(&format!("SELECT {QUIZ} FROM quizzes WHERE key = ?"), params![key.to_string()])
}

/// The query for the id, the rank and the name of each try at the quiz `?`, the best first. Time does
/// not count.
fn ranked(quiz: &Quiz) -> String {
    let cost = if quiz.rules.game.facts().counts_misses { "misses" } else { "guesses" };
    format!(
        "SELECT id, rank() OVER (ORDER BY solved DESC, {cost}), name FROM quiz_tries WHERE quiz = ?
        ORDER BY 2, name_key"
    )
}

fn standing(db: &Db, try_id: i64, rank: u32) -> Result<QuizStanding, Cause> {
    let read = "SELECT name, code, done, solved, guesses, misses, ms FROM quiz_tries WHERE id = ?";
    let (name, code, done, solved, guesses, misses, ms): (String, String, _, _, i64, i64, i64) =
        db.one(read, params![try_id])?;
    let total = Total { solved, guesses: guesses as u64, misses: misses as u64, ms: ms as u64 };
    let standing = Standing { rank, name: name.parse().or(damaged("player"))?, total };
    Ok(QuizStanding { standing, done, code: Token::parse(&code).map_or(damaged("code"), Ok)? })
}

impl FromRow for Quiz {
    fn from_row(row: &dyn Row) -> Result<Quiz, Cause> {
        let text = |at| column::<String>(row, at);
        Ok(Quiz {
            id: column(row, 0)?,
            code: Token::parse(&text(1)?).map_or(damaged("code"), Ok)?,
            maker: text(2)?.parse().or(damaged("maker"))?,
            rules: Terms::parse(&text(3)?, Language::ENGLISH).or(damaged("rules"))?.rules,
            max_guesses: column(row, 4)?,
            alphabet: column(row, 5)?,
            rounds: column(row, 6)?,
            made: column(row, 7)?,
            closes: column(row, 8)?,
            roster: column(row, 9)?,
            hints: column(row, 10)?,
            clues: column(row, 11)?,
            reveal: column(row, 12)?,
            players: column(row, 13)?,
        })
    }
}

impl FromRow for OwnQuiz {
    fn from_row(row: &dyn Row) -> Result<OwnQuiz, Cause> {
        Ok(OwnQuiz { quiz: Quiz::from_row(row)?, key: column(row, QUIZ_COLUMNS)? })
    }
}

fn damaged<T>(what: &str) -> Result<T, Cause> {
    Err(Cause::Damaged(format!("a quiz's {what} cannot be read")))
}
