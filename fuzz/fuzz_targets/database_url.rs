//! Anything after the password of a database's URL: it is read or refused, and the password is never shown.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tableturn::store::Database;

const PASSWORD: &str = "hunter2";

fuzz_target!(|rest: &str| {
    // A certificate's file is read at once, and the fuzzer is not to open files.
    if rest.contains(PASSWORD) || rest.contains("ssl") && rest.contains(['/', '%']) {
        return;
    }
    for url in [format!("postgres://ann:{PASSWORD}@{rest}"), format!("password={PASSWORD} {rest}")]
    {
        let shown = match url.parse::<Database>() {
            Ok(database) => database.to_string(),
            Err(error) => error.to_string(),
        };
        assert!(!shown.contains(PASSWORD), "{url:?} shows as {shown:?}");
    }
});
