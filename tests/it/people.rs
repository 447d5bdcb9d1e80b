//! What people see, held in snapshots that read like a conversation.

use std::time::Duration;

use insta::assert_snapshot;
use textwrap::core::display_width;

use crate::support::{Host, LOOPBACK, Peer};

const OPEN: &str = "\x1b[2K\x1b[G\n\n\n\n\x1b[4A\x1b7";
const WIPE: &str = "\x1b8\x1b[J";

/// People at one server, on a paused clock, and all that has been typed and shown.
pub struct Scene {
    host: Host,
    people: Vec<(char, Peer)>,
    transcript: String,
}

impl Scene {
    pub fn new() -> Scene {
        Scene { host: Host::in_memory(|_| ()), people: Vec::new(), transcript: String::new() }
    }

    /// Plays a script of `A line`, where A is who types it. `A <drop>` closes their connection,
    /// and `A <wait N>` lets N seconds pass.
    pub async fn play(mut self, script: &[&str]) -> String {
        for step in script {
            let (who, line) = (step.chars().next().unwrap(), step[1..].trim());
            if self.people.iter().all(|(name, _)| *name != who) {
                let mut peer = self.host.connect().await;
                peer.text_until("/quit leaves").await;
                self.people.push((who, peer));
            }
            let at = self.people.iter().position(|(name, _)| *name == who).unwrap();
            self.transcript += &format!("{who}> {line}\n");
            match line.strip_prefix("<wait ").and_then(|rest| rest.strip_suffix('>')) {
                Some(seconds) => {
                    tokio::time::sleep(Duration::from_secs(seconds.parse().unwrap())).await
                }
                None if line == "<drop>" => drop(self.people.remove(at)),
                None => self.people[at].1.send(line).await,
            }
            self.read_screens().await;
        }
        self.transcript
    }

    /// A paused clock moves only once every task is idle, so a time-out means that all is said.
    async fn read_screens(&mut self) {
        for (who, peer) in &mut self.people {
            let mut shown = String::new();
            while let Ok(Some(line)) =
                tokio::time::timeout(Duration::from_millis(1), peer.text()).await
            {
                shown += &format!("{line}\n");
            }
            for line in shown.replace(OPEN, "<hidden>\n").replace(WIPE, "<wiped>\n").lines() {
                assert!(display_width(line) < 80, "too wide: {line}");
                let line = match line.split_once("type: /resume ") {
                    Some((advice, _)) => &format!("{advice}type: /resume CODE"),
                    None => line,
                };
                self.transcript += format!("{who}|   {}", line.replace('\x1b', "␛")).trim_end();
                self.transcript.push('\n');
            }
        }
    }
}

#[tokio::test]
async fn the_greeting_fits_the_screen_below_telnets_own_lines() {
    let greeting = Host::start().await.connect().await.text_until("/quit leaves").await;
    assert!(
        greeting.lines().count() <= 20 && greeting.lines().all(|line| line.chars().count() < 80)
    );
    // Only the languages' own names need more than ASCII.
    assert_eq!(greeting.lines().filter(|line| !line.is_ascii()).count(), 1);
    assert!(!greeting.contains('\x1b'));
    assert_snapshot!(greeting);
}

#[tokio::test(start_paused = true)]
async fn word_with_typos_and_a_rematch() {
    let script = [
        "A plya",
        "A",
        "A <wait 5>",
        "B word",
        "B hello",
        "A fire ball",
        "B /say take your time",
        "A fireball",
        "B quit",
        "B /hlep",
        "B factions",
        "B",
        "B fireball",
        "B",
        "A y",
        "B cat",
        "A /leave",
        "A /quit",
        "B /again",
    ];
    assert_snapshot!(Scene::new().play(&script).await);
}

#[tokio::test(start_paused = true)]
async fn mastermind_in_colour_with_a_hint_and_a_review() {
    let script = [
        "A 2",
        "A 1",
        "B /mode color",
        "B 2",
        "B",
        "A govg",
        "B roy",
        "B rrrr",
        "B /hint",
        "B royg",
        "B govg",
        "A /review",
    ];
    assert_snapshot!(Scene::new().play(&script).await);
}

#[tokio::test(start_paused = true)]
async fn hangman_with_a_watcher_and_a_guesser_who_walks_away() {
    let script = [
        "A /mode plain",
        "A /play hangman room=Den",
        "B /play room=den",
        "A Yo-yo",
        "B z",
        "C /watch room=den",
        "B z",
        "B o",
        "C /history",
        "B <drop>",
        "A <wait 120>",
    ];
    assert_snapshot!(Scene::new().play(&script).await);
}

#[tokio::test(start_paused = true)]
async fn a_setter_who_stalls_is_warned_and_the_prompt_is_wiped() {
    let script = ["A", "B", "A <wait 270>", "A <wait 30>"];
    assert_snapshot!(Scene::new().play(&script).await);
}

#[tokio::test(start_paused = true)]
async fn the_ladder_with_admin_mode_in_mid_round() {
    let script = [
        "A 6",
        "A a",
        "A admin",
        "A wrong",
        "A admin",
        "A open sesame",
        "A zebra",
        "A Zebra",
        "A /words",
        "A endadmin",
        "A cat",
        "A",
        "A /leave",
        "A 2",
        "A 3",
        "A four",
        "A",
    ];
    assert_snapshot!(Scene::new().play(&script).await);
}

#[tokio::test(start_paused = true)]
async fn accounts_a_challenge_and_the_lists() {
    let script = [
        "A /register ann",
        "A",
        "A /register ann",
        "A /hunter 2",
        "A /hunter 2",
        "B /register bob secret",
        "B correct horse",
        "B correct house",
        "B correct horse",
        "B correct horse",
        "A /challenge bob mastermind rated",
        "B /accept",
        "C /who",
        "C /tables",
        "A rrrr",
        "B rrrr",
        "B oooo",
        "A rrrr",
        "A oooo",
        "C /top mastermind",
        "C /stats ann",
        "C /games ann",
        "C /replay 2",
    ];
    assert_snapshot!(Scene::new().play(&script).await);
}

#[tokio::test(start_paused = true)]
async fn help() {
    let script =
        ["A /help", "A /help play", "A /help commands", "A 8", "A /help accounts", "A help admin"];
    assert_snapshot!(Scene::new().play(&script).await);
}

#[tokio::test]
async fn ctrl_c_in_telnet_is_answered_before_anything_else_and_ctrl_d_quits() {
    let mut person = Host::start().await.connect().await;
    person.text_until("/quit leaves").await;
    person.send_bytes(b"half\xff\xf4\xff\xfd\x06").await;
    assert_eq!(person.bytes().await.unwrap(), b"\xff\xfc\x06");
    person.text_until("To leave, type /quit").await;
    person.send_bytes(b"\x04").await;
    assert!(person.text_to_end().await.contains("Goodbye"));
}

#[tokio::test]
async fn a_password_prompt_cannot_be_open_when_a_round_starts() {
    let mut person = Host::start().await.connect().await;
    person.send("1\n1\n/login ann\nadmin\n/quit").await;
    let shown = person.text_to_end().await;
    assert_eq!(shown.matches("Type /leave first").count(), 2, "{shown}");
}

#[tokio::test(start_paused = true)]
async fn a_burst_of_guesses_does_not_get_a_person_dropped_as_slow() {
    let host = Host::in_memory(|_| ());
    let (mut person, mut guesser) = (host.connect_from(LOOPBACK, 2048), host.script().await);
    person.send("mastermind").await;
    person.text_until("Waiting for an opponent").await;
    guesser.send("/play mastermind").await;
    person.text_until("Type your secret").await;
    person.send(&"R".repeat(12)).await;
    guesser.skip_to("EVENT start").await;
    for _ in 0..200 {
        guesser.ask(&"O".repeat(12)).await.is("OK guess");
    }
}
