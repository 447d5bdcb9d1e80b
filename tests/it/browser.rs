//! The page in real browsers. The tests are in `tests/browser/`, and start servers of their own.

use tokio::process::Command;
use tokio::sync::Mutex;

/// A browser takes a core or two, so they run one at a time.
static TURN: Mutex<()> = Mutex::const_new(());

async fn run(file: &str, browser: &str) {
    let _turn = TURN.lock().await;
    let output = Command::new("node")
        .arg("--test-reporter=spec")
        .arg(format!("{}/tests/browser/{file}.test.js", env!("CARGO_MANIFEST_DIR")))
        .env("BINARY", env!("CARGO_BIN_EXE_tableturn"))
        .env("BROWSER", browser)
        .kill_on_drop(true)
        .output()
        .await
        .expect("Node.js is not installed");
    let [report, errors] = [&output.stdout, &output.stderr].map(|b| String::from_utf8_lossy(b));
    assert!(output.status.success(), "{report}{errors}");
}

macro_rules! suites {
    ($($name:ident: $file:literal in $browser:literal,)*) => {$(
        #[tokio::test]
        #[ignore = "needs Chromium, Firefox, Node.js and a run of .ci/web/check"]
        async fn $name() {
            run($file, $browser).await;
        }
    )*};
}

suites! {
    the_main_journeys: "journeys" in "chromium",
    the_main_journeys_in_firefox: "journeys" in "firefox",
    each_ending_is_told_as_it_was: "endings" in "chromium",
    each_state_outlasts_a_bad_network: "network" in "chromium",
    controls_stay_put_and_take_no_second_tap: "controls" in "chromium",
    a_quick_user_loses_nothing_on_a_slow_link: "haste" in "chromium",
    challenges_chat_accounts_and_word_lists: "company" in "chromium",
    friends_stay_at_one_table: "evening" in "chromium",
    the_page_says_what_happened: "truth" in "chromium",
    a_reload_changes_no_screen: "reload" in "chromium",
    a_place_is_kept_whole: "keeping" in "chromium",
    a_class_finds_its_party: "class" in "chromium",
    a_small_phone_shows_what_a_player_needs: "sight" in "chromium",
    a_files_encoding_and_column_are_chosen: "lists" in "chromium",
    parties_and_the_daily_puzzle: "party" in "chromium",
    puzzles_homework_and_lists_of_ones_own: "quiz" in "chromium",
    reports_bans_and_the_operators_word: "order" in "chromium",
    the_words_come_from_the_catalogue: "messages" in "chromium",
    an_evening_in_each_language_fits_a_phone: "languages" in "chromium",
    every_screen_fits_and_is_accessible: "screens" in "chromium",
}
