//! A whole evening at a terminal shows no English but what is typed, and fits 80 columns.

use std::collections::BTreeSet;

use crate::support::{Host, Peer};

const ENGLISH: &str = include_str!("../../../locales/en.ftl");

/// A person, and all that they have been shown.
struct Reader {
    peer: Peer,
    screen: String,
}

impl Reader {
    async fn new(host: &Host, name: &str) -> Reader {
        let mut reader = Reader { peer: host.connect().await, screen: String::new() };
        reader.types(&format!("/mode plain\n/name {name}")).await;
        reader
    }

    /// An unknown command is quoted in its refusal, in any language and at any table.
    async fn types(&mut self, lines: &str) {
        self.peer.send(&format!("{lines}\n/zzzz")).await;
        self.screen += &self.peer.text_until("zzzz").await;
    }

    async fn sees(&mut self, text: &str) {
        self.screen += &self.peer.text_until(text).await;
    }
}

/// `words` are two secrets of five letters.
async fn evening(code: &str, names: [&str; 2], words: [&str; 2]) -> String {
    let host = Host::start_with(|config| config.language = code.parse().unwrap()).await;
    let (mut ann, mut bob) =
        (Reader::new(&host, names[0]).await, Reader::new(&host, names[1]).await);
    let [word, other] = words;
    for topic in ["", "play", "company", "party", "host", "accounts", "commands", "admin", "tiles"]
    {
        ann.types(&format!("/help {topic}")).await;
    }
    ann.types(
        "/lang\n/menu\n3\n9\n/play lenght=3\n/play length=99\n/who 0\n/name\n/name ?\n/join kfx472",
    )
    .await;
    ann.types("/status\n/tables\n/top\n/lists\n/today\n/today mastermind\n/hint\n/accept").await;
    ann.types(&format!("/register {} 12345678\n12345678", names[0].replace(' ', "_"))).await;

    for (game, secret, wrong) in [
        ("word", word, other),
        ("hangman", word, other),
        ("tiles", word, other),
        ("mastermind", "RGBY", "RRBB"),
        ("bulls", "1234", "4321"),
    ] {
        ann.types(&format!("/challenge {} {game} seconds=90", names[1].replace(' ', "_"))).await;
        bob.types("/accept").await;
        ann.types(&format!("/secret {secret}\n/who\n/tables")).await;
        bob.types(&format!(
            "{wrong}\n{wrong}\n?!\n/say 1\n/hint\n/history\n{secret}\n/review\n/again"
        ))
        .await;
        ann.types("/leave").await;
        bob.types("/leave").await;
    }
    ann.types(&format!("/play hangman vs=computer role=setter\n/secret {word}\n/review\n/leave"))
        .await;
    ann.types(
        "/play ladder\n/tables\n/leave\n/leave\n/daily bulls\n/leave\n/stats\n/games\n/replay 1",
    )
    .await;
    ann.types(&format!("/daily\n{word}\n{other}\n/leave\n/host tiles room=7")).await;
    bob.types("/join 7").await;
    ann.types(&format!("/players\n/lock\n/secret {word}")).await;
    bob.types(&format!("{other}\n{word}\n/standings")).await;
    ann.types("/end").await;
    bob.sees("/results").await;
    bob.types("/results").await;
    ann.types("").await;
    ann.screen + &bob.screen
}

fn check_width(screen: &str) {
    let too_wide =
        Vec::from_iter(screen.lines().filter(|line| line.trim_end().chars().count() > 79));
    assert!(too_wide.is_empty(), "{too_wide:#?}");
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect()
}

/// The words that are typed: after a slash, in an option, or as the name of a game, mode or topic.
fn typed() -> BTreeSet<&'static str> {
    let tokens = ENGLISH
        .split_whitespace()
        .filter(|token| token.contains('/') || (token.contains('=') && token.len() > 1));
    let commands =
        ENGLISH.lines().filter_map(|line| line.strip_prefix("command-")?.split(' ').next());
    let others = "word mastermind hangman tiles bulls text color plain script company party homework clues roster all no accounts commands \
        rated ladder lenient hard any hints accents strict words role setter guesser pause rounds chat on filtered off \
        page length tableturn zzzz lenght kfx en es fr ru English Español Français Enter ID CSV csv JSON BASE UTC guesses SSH telnet";
    tokens.flat_map(words).chain(commands).chain(others.split_whitespace()).collect()
}

#[tokio::test]
async fn an_evening_in_russian_has_no_latin_word_but_those_that_are_typed() {
    let screen = evening("ru", ["Анна Мария Константинова", "Борис"], ["книга", "кошка"]).await;
    check_width(&screen);
    // Codes are made of letters too, and a guest's name ends in a number.
    let is_code = |token: &&str| {
        token.contains(|c: char| c.is_ascii_digit()) || token.split('-').map(str::len).eq([3; 3])
    };
    let (typed, tokens) = (typed(), screen.split_whitespace().filter(|token| !is_code(token)));
    let is_english = |word: &&str| {
        word.is_ascii() && !word.chars().all(|c| "ROYGBVNXO".contains(c)) && !typed.contains(word)
    };
    assert_eq!(BTreeSet::from_iter(tokens.flat_map(words).filter(is_english)), BTreeSet::new());
}

#[tokio::test]
async fn an_evening_in_spanish_or_french_has_no_english_phrase() {
    let (english, typed) = (words(ENGLISH), typed());
    let phrases = BTreeSet::from_iter(english.windows(3).filter(|run| {
        !run.iter().all(|word| typed.contains(word) || word.len() == 1 || *word == "orange")
    }));
    for (code, secrets) in [("es", ["señal", "jabón"]), ("fr", ["école", "livre"])] {
        let screen = evening(code, ["María José de la Fuente", "Zoé"], secrets).await;
        check_width(&screen);
        let shown = words(&screen);
        assert_eq!(
            BTreeSet::from_iter(shown.windows(3).filter(|run| phrases.contains(run))),
            BTreeSet::new()
        );
    }
}

#[tokio::test]
async fn an_evening_in_english_fits_too_and_is_found_to_be_english() {
    let screen = evening("en", ["Mary Ann of twenty-four", "Bob"], ["crane", "house"]).await;
    check_width(&screen);
    let typed = typed();
    assert!(words(&screen).iter().filter(|word| !typed.contains(*word)).nth(1000).is_some());
}
