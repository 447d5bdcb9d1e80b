//! Setting homework in the full screen.

use super::client::Window;
use crate::support::Host;

#[tokio::test]
async fn a_pasted_list_becomes_homework_and_none_of_its_lines_is_a_command() {
    let host = Host::start().await;
    let mut teacher = Window::named(&host, "ann").await;
    for (key, next) in [("9", "set homework"), ("2", "mastermind"), ("3", "Paste or type")] {
        teacher.press(key).await;
        teacher.shows(next).await;
    }
    teacher.press(&format!("\x1b[200~{}\x1b[201~", "otter\r".repeat(6000))).await;
    teacher.shows("Nothing was taken").await;
    teacher.press("\x1b[200~otter = swims\r\r\r/quit\rheron\x1b[201~").await;
    for _ in 0..3 {
        teacher.press("\r").await;
    }
    teacher.shows("2 rounds of hangman").await;
    assert!(teacher.text().contains("/join ") && teacher.text().contains("/results "));
}
