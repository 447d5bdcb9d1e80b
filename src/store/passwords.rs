//! Hashing passwords: slow on purpose, so off the runtime's threads and only a few at once.

use std::sync::Arc;

use argon2::password_hash::{self, PasswordHasher, PasswordVerifier, phc::PasswordHash};
use argon2::{Argon2, Params};
use tokio::sync::Semaphore;

use super::error::Cause;
use crate::letters;

/// One pass over this much memory. The allocator returns a block over 32 MiB to the system when
/// it is freed; of argon2's default 19 MiB it would keep one for each thread that has hashed.
const MEMORY_KIB: u32 = 46 * 1024;

/// The most hashes at once.
const AT_ONCE: usize = 2;

pub(super) struct Passwords {
    turns: Arc<Semaphore>,
}

impl Passwords {
    pub(super) fn new() -> Passwords {
        Passwords { turns: Arc::new(Semaphore::new(AT_ONCE)) }
    }

    /// A salted hash that names its own parameters. How a keyboard spells `é` does not matter.
    pub(super) async fn hash(&self, password: &str) -> Result<String, Cause> {
        let password = letters::composed(password);
        self.in_turn(move || {
            let argon2 = Argon2::from(Params::new(MEMORY_KIB, 1, 1, None)?);
            Ok(argon2.hash_password(password.as_bytes())?.to_string())
        })
        .await
    }

    pub(super) async fn matches(&self, password: &str, hash: &str) -> Result<bool, Cause> {
        let (password, hash) = (letters::composed(password), hash.to_owned());
        self.in_turn(move || {
            match Argon2::default().verify_password(password.as_bytes(), &PasswordHash::new(&hash)?)
            {
                Err(password_hash::Error::PasswordInvalid) => Ok(false),
                other => other.map(|()| true),
            }
        })
        .await
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> password_hash::Result<T> + Send + 'static,
    ) -> Result<T, Cause> {
        let turn = Arc::clone(&self.turns).acquire_owned().await.map_err(|_| Cause::Closed)?;
        // The turn goes with the work, which runs on even if its caller is dropped.
        let task = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        let done = task.await.map_err(|error| Cause::Hashing(error.to_string()))?;
        done.map_err(|error| Cause::Hashing(error.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_turn_lasts_as_long_as_its_work_even_if_the_caller_goes() {
        let passwords = Passwords::new();
        let holds = [(); AT_ONCE].map(|()| {
            let (release, released) = std::sync::mpsc::channel::<()>();
            assert!(passwords.in_turn(move || Ok(released.recv())).now_or_never().is_none());
            release
        });
        assert_eq!(passwords.turns.available_permits(), 0);
        drop(holds);
        passwords.in_turn(|| Ok(())).await.unwrap();
    }
}
