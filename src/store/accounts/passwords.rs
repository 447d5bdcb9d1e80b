//! Hashing passwords: slow on purpose, so off the runtime's threads. The server has it take turns.

use argon2::password_hash::{self, PasswordHasher, PasswordVerifier, phc::PasswordHash};
use argon2::{Argon2, Params};

use crate::store::{Cause, off_thread};
use crate::words::letters;

/// One pass over this much memory. The allocator returns a block over 32 MiB to the system when
/// it is freed; of argon2's default 19 MiB it would keep one for each thread that has hashed.
const MEMORY_KIB: u32 = 46 * 1024;

/// A salted hash that names its own parameters. How a keyboard spells `é` does not matter.
pub(super) async fn hash(password: &str) -> Result<String, Cause> {
    let password = password.to_owned();
    off_thread(move || hash_here(&password)).await?
}

/// The same, on this thread.
pub(super) fn hash_here(password: &str) -> Result<String, Cause> {
    let argon2 = Argon2::from(Params::new(MEMORY_KIB, 1, 1, None).map_err(failed)?);
    Ok(argon2.hash_password(letters::composed(password).as_bytes()).map_err(failed)?.to_string())
}

/// A password of about 56 random bits, which can be read out: it has no look-alikes, and no
/// vowels to spell a word with.
pub(super) fn draw() -> String {
    const SYMBOLS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
    let symbol = |_| char::from(SYMBOLS[rand::random_range(0..SYMBOLS.len())]);
    [(); 3].map(|()| String::from_iter((0..4).map(symbol))).join("-")
}

pub(super) async fn matches(password: &str, hash: &str) -> Result<bool, Cause> {
    let password = letters::composed(password);
    let hash = PasswordHash::new(hash).map_err(failed)?;
    match off_thread(move || Argon2::default().verify_password(password.as_bytes(), &hash)).await? {
        Ok(()) => Ok(true),
        Err(password_hash::Error::PasswordInvalid) => Ok(false),
        Err(error) => Err(failed(error)),
    }
}

fn failed(error: impl ToString) -> Cause {
    Cause::Hashing(error.to_string())
}
