//! Players' tries at a quiz.
//!
//! The database is the only record of a try. Each move is stored before it is answered, and only on
//! top of the moves that its table has seen. So no drop, crash or second connection gives a fresh board.

use std::sync::Arc;

use super::{QUIZ, by_id, damaged, free_code, standing};
use crate::game;
use crate::protocol::party::{Mark, Total, Verdict};
use crate::protocol::quiz::{Quiz, QuizMove, QuizTry, TryId};
use crate::protocol::{AccountId, Name, Token};
use crate::store::{Cause, Db, Error, Store, params};

/// The most tries at one quiz, invitations included.
pub(crate) const MAX_PLAYERS: u32 = 50_000;
/// The numbers up to which a free name is looked for in order. Past them one is drawn.
const NUMBERED_NAMES: usize = 20;

/// What a code leads to.
pub(crate) struct Found {
    pub quiz: Quiz,
    /// The try that the code stands for, or that whoever gave it has already.
    pub own: Option<QuizTry>,
}

/// Someone who has no try yet.
pub(crate) struct Newcomer {
    pub name: Name,
    pub account: Option<AccountId>,
}

/// Why a newcomer gets no try.
pub(crate) enum Refused {
    Full,
    /// With a name that is free.
    NameTaken(Name),
}

/// What became of a move.
pub(crate) enum Kept {
    Yes,
    /// The quiz has closed, or another connection has moved. This is the try as it stands.
    No(Box<QuizTry>),
}

impl Store {
    /// Looks up the code of a quiz or of a try. `earlier` are the tries that have been played at the
    /// asker's place, which are still theirs unless they have become an account's.
    pub(crate) async fn find_quiz(
        &self,
        code: Token,
        account: Option<AccountId>,
        earlier: Vec<Token>,
    ) -> Result<Option<Found>, Error> {
        self.read(move |db| {
            let by_code = "SELECT id, quiz, account FROM quiz_tries WHERE code = ?";
            let find = |code: Token| {
                db.maybe::<(i64, i64, Option<AccountId>)>(by_code, params![code.to_string()])
            };
            if let Some((id, quiz, _)) = find(code)? {
                return Ok(Some(Found { quiz: by_id(db, quiz)?, own: Some(load(db, id, None)?) }));
            }
            let by_code = format!("SELECT {QUIZ} FROM quizzes WHERE code = ?");
            let Some(quiz) = db.maybe::<Quiz>(&by_code, params![code.to_string()])? else {
                return Ok(None);
            };
            let mut own = accounts_try(db, quiz.id, account)?;
            for code in earlier {
                let is_theirs = |&(_, at, holder): &(_, i64, Option<AccountId>)| {
                    at == quiz.id && holder.is_none()
                };
                own = own.or(find(code)?.filter(is_theirs).map(|(id, ..)| id));
            }
            Ok(Some(Found { quiz, own: own.map(|id| load(db, id, None)).transpose()? }))
        })
        .await
    }

    /// Makes a try. An account that has one already gets that.
    pub(crate) async fn begin_try(
        &self,
        quiz: i64,
        newcomer: Newcomer,
    ) -> Result<Result<QuizTry, Refused>, Error> {
        self.write_beside_others(move |db| {
            // This locks the quiz's row, so that those who join at other nodes take turns.
            let lock = "UPDATE quizzes SET players = players WHERE id = ? RETURNING players";
            let (players, Newcomer { name, account }) =
                (db.one::<u32>(lock, params![quiz])?, newcomer);
            if let Some(id) = accounts_try(db, quiz, account)? {
                return load(db, id, None).map(Ok);
            }
            if players >= MAX_PLAYERS {
                return Ok(Err(Refused::Full));
            }
            let name = match free_name(db, quiz, &name)? {
                // No one chose a guest's number, so any other will do.
                free if free == name || name.is_generated() => free,
                free => return Ok(Err(Refused::NameTaken(free))),
            };
            let (code, seed) =
                (free_code(db)?.to_string(), format!("{:032x}", rand::random::<u128>()));
            let insert = "INSERT INTO quiz_tries (quiz, code, name, name_key, account, seed)
                VALUES (?, ?, ?, ?, ?, ?) RETURNING id";
            let id =
                db.one(insert, params![quiz, code, name.as_str(), name.key(), account, seed])?;
            db.execute("UPDATE quizzes SET players = players + 1 WHERE id = ?", params![quiz])?;
            load(db, id, None).map(Ok)
        })
        .await
    }

    /// Makes tries the account's, but for any that is another's or at a quiz where the account has
    /// one. No one waits for this.
    pub(crate) fn claim_tries(&self, codes: Vec<Token>, account: AccountId) {
        self.writer.write_behind(vec![account], move |db| {
            let claim = "UPDATE quiz_tries SET account = ?1 WHERE code = ?2 AND account IS NULL
                AND EXISTS (SELECT 1 FROM accounts WHERE id = ?1)
                AND quiz NOT IN (SELECT quiz FROM quiz_tries WHERE account = ?1)";
            codes.iter().try_for_each(|code| {
                db.execute(claim, params![account, code.to_string()]).map(drop)
            })
        });
    }

    /// `None` if its quiz has been deleted.
    pub(crate) async fn quiz_try(&self, whose: TryId) -> Result<Option<QuizTry>, Error> {
        self.read(move |db| match quiz_of(db, whose.id)? {
            Some(_) => load(db, whose.id, Some(whose.order)).map(Some),
            None => Ok(None),
        })
        .await
    }

    /// Stores a move. `None` if its quiz has been deleted.
    pub(crate) async fn keep_quiz_move(&self, step: Arc<QuizMove>) -> Result<Option<Kept>, Error> {
        self.write_beside_others(move |db| {
            let Some(quiz) = quiz_of(db, step.whose.id)? else { return Ok(None) };
            if quiz.is_open() && (keep(db, &step)? || was_kept(db, &step)?) {
                return Ok(Some(Kept::Yes));
            }
            let now = load(db, step.whose.id, Some(Arc::clone(&step.whose.order)))?;
            Ok(Some(Kept::No(Box::new(now))))
        })
        .await
    }
}

/// False if the try has had another move meanwhile.
fn keep(db: &Db, step: &QuizMove) -> Result<bool, Cause> {
    let (id, number, mark) =
        (step.whose.id, secret_number(&step.whose.order, step.done), step.mark);
    let (mut gain, is_over) = (Total::default(), mark.result != Verdict::Unfinished);
    gain.add(mark);
    let advance = "UPDATE quiz_tries SET moves = moves + 1, done = done + ?, solved = solved + ?,
            guesses = guesses + ?, misses = misses + ?, ms = ms + ?
        WHERE id = ? AND moves = ?";
    let [guesses, misses, ms] = [gain.guesses, gain.misses, gain.ms].map(|sum| sum as i64);
    if db.execute(advance, params![is_over, gain.solved, guesses, misses, ms, id, step.moves])? == 0
    {
        return Ok(false);
    }
    let write =
        "INSERT INTO quiz_rounds VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (try, number)
        DO UPDATE SET result = ?3, guesses = ?4, misses = ?5, ms = ?6, guessed = ?7";
    let Mark { result, guesses, misses, ms } = mark;
    db.execute(write, params![id, number, result.name(), guesses, misses, ms, step.guessed])?;
    Ok(true)
}

/// Whether the last move that was stored is this very one. A player whose link dropped before the
/// answer came sends it again.
fn was_kept(db: &Db, step: &QuizMove) -> Result<bool, Cause> {
    let same = "SELECT count(*) FROM quiz_tries JOIN quiz_rounds ON try = id
        WHERE id = ? AND moves = ? AND number = ? AND result = ? AND guessed = ?";
    let (number, result) = (secret_number(&step.whose.order, step.done), step.mark.result.name());
    db.one(same, params![step.whose.id, step.moves + 1, number, result, step.guessed])
}

/// `None` once all rounds are done.
fn secret_number(order: &[u32], done: u32) -> Option<u32> {
    order.get(done as usize).copied()
}

/// A try with the round that is due. Its `order` takes time to work out, so a table keeps it.
fn load(db: &Db, id: i64, order: Option<Arc<[u32]>>) -> Result<QuizTry, Cause> {
    let read = "SELECT quiz, seed, moves FROM quiz_tries WHERE id = ?";
    let (quiz, seed, moves): (i64, String, u32) = db.one(read, params![id])?;
    let (quiz, row) = (by_id(db, quiz)?, standing(db, id, 0)?);
    let order = order.unwrap_or_else(|| game::order(quiz.rounds, &seed).into());
    let number = secret_number(&order, row.done);
    let due = "SELECT secret, clue FROM quiz_secrets WHERE quiz = ? AND number = ?";
    let (secret, clue): (String, String) = match db.maybe(due, params![quiz.id, number])? {
        None if number.is_some() => damaged("secret")?,
        due => due.unwrap_or_default(),
    };
    let begun = "SELECT guessed, ms FROM quiz_rounds WHERE try = ? AND number = ?";
    let (guessed, ms): (String, u32) = db.maybe(begun, params![id, number])?.unwrap_or_default();
    Ok(QuizTry {
        id: TryId { id, order },
        quiz: Arc::new(quiz),
        code: row.code,
        name: row.standing.name,
        moves,
        done: row.done,
        total: row.standing.total,
        secret,
        clue: (!clue.is_empty()).then(|| clue.into()),
        guesses: guessed.split_terminator('\t').map(str::to_owned).collect(),
        ms,
    })
}

fn quiz_of(db: &Db, try_id: i64) -> Result<Option<Quiz>, Cause> {
    let find =
        format!("SELECT {QUIZ} FROM quizzes WHERE id = (SELECT quiz FROM quiz_tries WHERE id = ?)");
    db.maybe(&find, params![try_id])
}

fn accounts_try(db: &Db, quiz: i64, account: Option<AccountId>) -> Result<Option<i64>, Cause> {
    let Some(account) = account else { return Ok(None) };
    db.maybe("SELECT id FROM quiz_tries WHERE account = ? AND quiz = ?", params![account, quiz])
}

/// This name, or else one like it that no one in the quiz has, nor seems to have.
fn free_name(db: &Db, quiz: i64, wanted: &Name) -> Result<Name, Cause> {
    let holder = "SELECT id FROM quiz_tries WHERE quiz = ? AND name_key = ?";
    let is_taken = |name: &Name| {
        for alike in name.twins().chain([name.clone()]) {
            if db.maybe::<i64>(holder, params![quiz, alike.key()])?.is_some() {
                return Ok(true);
            }
        }
        Ok::<_, Cause>(false)
    };
    let (mut name, mut number) = (wanted.clone(), 1);
    while is_taken(&name)? {
        number =
            if number < NUMBERED_NAMES { number + 1 } else { rand::random_range(100..1_000_000) };
        name = wanted.numbered(number);
    }
    Ok(name)
}
