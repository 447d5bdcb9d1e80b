//! Tests of `tableturn grade`. Most of the bots are shell scripts, which need nothing installed.

use std::fs;
use std::process::{Output, Stdio};

use serde_json::Value;
use tableturn::game::{Game, Rules};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;
use tokio::net::unix::pipe;
use tokio::process::{Child, Command};
use tokio::time::timeout;

use crate::support::{Host, LOOPBACK, PATIENCE, Peer, tableturn};

/// It tries the digits in turn, and so solves bulls of length 1. It guesses after every
/// `solved=no`, and first runs what is in `$hook`, which sees each line as `$line`.
const DIGITS: &str = r#"
while read -r line; do
  eval "$hook"
  case $line in
    "EVENT start"*) digit=0 ;;
    *solved=no*) digit=$((digit + 1)) ;;
    *) continue ;;
  esac
  echo $digit
done
"#;

const GOOD: &str = "sh digits.sh";

fn digits_with(hook: &str) -> String {
    format!("hook='{hook}' {GOOD}")
}

/// The same bot, but it does this when its second round starts.
fn in_round_two(action: &str) -> String {
    digits_with(&format!("case $line in *start*round=2*) {action};; esac"))
}

/// The folder that a grading runs in.
struct Class(TempDir);

impl Class {
    fn new() -> Class {
        let class = Class(tempfile::tempdir().unwrap());
        class.write("digits.sh", DIGITS);
        class
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn start(&self, options: &str, bots: &[&str]) -> Child {
        let mut command = tableturn();
        command.arg("grade").args(options.split(' ')).args(bots).current_dir(&self.0);
        command.env_remove("PYTHONUNBUFFERED").stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().unwrap()
    }

    async fn run(&self, options: &str, bots: &[&str]) -> Output {
        output(self.start(options, bots)).await
    }

    async fn printed(&self, options: &str, bots: &[&str]) -> String {
        String::from_utf8(self.run(options, bots).await.stdout).unwrap()
    }

    async fn grade(&self, options: &str, bots: &[&str]) -> Graded {
        Graded::from(self.run(&format!("{options} --format json"), bots).await)
    }

    /// A named pipe, `alive`. It ends only when every process that has it open has ended.
    async fn lifeline(&self) -> pipe::Receiver {
        let path = self.0.path().join("alive");
        assert!(Command::new("mkfifo").arg(&path).status().await.unwrap().success());
        pipe::OpenOptions::new().open_receiver(path).unwrap()
    }
}

async fn output(child: Child) -> Output {
    timeout(3 * PATIENCE, child.wait_with_output()).await.expect("it does not end").unwrap()
}

struct Graded {
    rows: Vec<Value>,
    notes: String,
}

impl From<Output> for Graded {
    fn from(output: Output) -> Graded {
        assert!(output.status.success(), "{output:?}");
        let rows = serde_json::from_slice(&output.stdout).unwrap();
        Graded { rows, notes: String::from_utf8(output.stderr).unwrap() }
    }
}

impl Graded {
    /// Checks some figures of a row, given as `solved=9 crashes=1`.
    #[track_caller]
    fn has(&self, row: usize, figures: &str) -> &Graded {
        for (key, value) in figures.split(' ').map(|pair| pair.split_once('=').unwrap()) {
            let row = &self.rows[row];
            assert_eq!(row[key].to_string(), value, "{key} in {row}\n{}", self.notes);
        }
        self
    }

    #[track_caller]
    fn notes(&self, text: &str) -> &Graded {
        assert!(self.notes.contains(text), "{}", self.notes);
        self
    }
}

const ALL_DIGITS: &str = "bulls --length 1 --all";
const FLAWLESS: &str = "rounds=10 solved=10 guesses=55 worst=10 refused=0 timeouts=0 crashes=0";

#[tokio::test]
async fn the_figures_come_as_a_table_as_csv_and_as_json() {
    let class = Class::new();
    assert_eq!(
        class.printed(ALL_DIGITS, &[GOOD]).await,
        "bot           rounds  solved  guesses   mean  worst  refused  timeouts  crashes\n\
         sh digits.sh      10      10       55  5.500     10        0         0        0\n\
         computer          10      10       55  5.500     10        0         0        0\n"
    );
    assert_eq!(
        class.printed(&format!("{ALL_DIGITS} --format csv"), &["=1,2", GOOD]).await,
        "bot,rounds,solved,guesses,worst,refused,timeouts,crashes\n\
         \"'=1,2\",10,0,0,0,0,0,3\n\
         sh digits.sh,10,10,55,10,0,0,0\n\
         computer,10,10,55,10,0,0,0\n"
    );
    let graded = class.grade(ALL_DIGITS, &[GOOD]).await;
    graded.has(0, FLAWLESS).has(1, FLAWLESS).has(1, "bot=\"computer\"");
    assert_eq!(graded.notes, "");
}

#[tokio::test]
async fn a_bot_reads_the_lines_that_a_server_would_send() {
    let class = Class::new();
    class.write("secrets.txt", "1\n");
    let bot = r#"printf 'x\n\n0\r\n1\n'; cat > heard"#;
    class.grade("bulls --secrets secrets.txt", &[bot]).await.has(0, "solved=1 refused=1");

    let server = Host::start().await;
    let (mut setter, mut guesser) = server.pair("bulls").await;
    setter.send("1").await;
    let mut sent = vec![format!("{} round=1", guesser.next().await)];
    for guess in ["x", "0", "1"] {
        sent.push(guesser.ask(guess).await.to_string());
    }
    sent.push(guesser.next().await.to_string().replace("next=rematch", "next=nothing"));
    assert_eq!(class.read("heard"), sent.join("\n") + "\n");
}

#[tokio::test]
async fn the_seed_alone_decides_the_secrets_of_every_bot() {
    let class = Class::new();
    let options = "bulls --length 1 --rounds 25 --seed week3 --transcripts kept";
    class.grade(options, &[GOOD, GOOD]).await.has(0, "rounds=25 solved=25");
    let dialogue = class.read("kept/01-sh-digits-sh.txt");
    assert_eq!(dialogue, class.read("kept/02-sh-digits-sh.txt"));

    let mut rules = Rules::new(Game::Bulls);
    rules.length = Some(1);
    let secrets = dialogue.split_whitespace().filter_map(|word| word.strip_prefix("secret="));
    assert_eq!(Vec::from_iter(secrets), rules.secrets(None).deal(25, "week3"));
}

#[tokio::test]
async fn a_file_is_played_in_its_order_and_what_is_left_out_is_named() {
    let class = Class::new();
    class.write("week.csv", "word,clue\nzzyzx,a road\nox,too short\nFebruary,a month\n");
    let bot = "printf 'zzyzx\\nfebruary\\n'; cat > heard";
    let graded = class.grade("tiles --secrets week.csv", &[bot]).await;
    graded.has(0, "rounds=2 solved=2 guesses=2").notes("left out 2 of its entries, first line 1");
    assert!(class.read("heard").contains("secret=February"));
    let listed = class.printed("tiles --dictionary --words week.csv", &[]).await;
    assert_eq!(listed, "February\nzzyzx\n");
}

#[tokio::test]
async fn the_computer_knows_the_words_that_the_bots_were_given_and_not_the_secrets() {
    let class = Class::new();
    class.write("one.txt", "jazz\n");
    class.grade("hangman --words one.txt", &["true"]).await.has(1, "solved=1 misses=0");
    assert_ne!(class.grade("hangman --secrets one.txt", &["true"]).await.rows[1]["misses"], 0);
    class.write("other.txt", "выдра\n");
    class.grade("word --secrets other.txt", &["true"]).await.has(1, "solved=1");
}

#[tokio::test]
async fn wrong_arguments_are_refused_with_their_cause() {
    let class = Class::new();
    class.write("empty.txt", "");
    for (options, cause) in [
        ("chess bot", "there is no game \"chess\""),
        ("word", "name at least one bot"),
        ("word length=5 bot", "it is written --length=5"),
        ("word --hard bot", "only tiles has"),
        ("bulls --length 11 bot", "--length is 1 to 10"),
        ("mastermind --length 12 --all bot", "2,176,782,336 secrets, and the most is 100,000"),
        ("word --length 32 bot", "no secret has that length"),
        ("word --lang de bot", "no built-in words in de"),
        ("word --secrets missing.txt bot", "cannot read missing.txt"),
        ("word --secrets empty.txt bot", "empty.txt is empty"),
        ("bulls --secrets digits.sh --column none bot", "has nothing for bulls"),
        ("bulls --transcripts empty.txt bot", "cannot make empty.txt"),
        ("bulls --all --rounds 3 bot", "cannot be used with"),
        ("bulls --seconds 0 bot", "from 0.01 to 3600"),
        ("--join here code --hard bot", "cannot be used with"),
        ("--join here code python3 bot.py", "put the bot's command in quotes"),
    ] {
        let output = class.run(options, &[]).await;
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(cause), "{options}: {said}");
    }
    assert!(class.printed("--help", &[]).await.contains("no sandbox"));
}

#[tokio::test]
async fn a_bot_that_crashes_loses_that_round_and_is_started_again() {
    let class = Class::new();
    // What it leaves running holds its output open.
    let bot = in_round_two("sleep 100 & echo oops >&2; exit 7");
    let graded = class.grade(&format!("{ALL_DIGITS} --transcripts kept"), &[&bot, GOOD]).await;
    graded.has(0, "rounds=10 solved=9 timeouts=0 crashes=1").has(1, FLAWLESS);
    graded.notes("Round 2: It ended before its input did (exit status: 7)").notes("\"oops\"");
    let files = fs::read_dir(class.0.path().join("kept")).unwrap();
    assert!(files.map(|file| fs::read(file.unwrap().path()).unwrap()).any(|it| it == b"oops\n"));
}

#[tokio::test]
async fn a_bot_that_hangs_loses_that_round_and_is_started_again() {
    let bots = [in_round_two("sleep 100"), in_round_two("printf 42; sleep 100")];
    let options = format!("{ALL_DIGITS} --seconds 2");
    let graded = Class::new().grade(&options, &[&bots[0], &bots[1]]).await;
    graded.has(0, "solved=9 timeouts=1 crashes=0").notes("no valid guess in time");
    graded.has(1, "solved=9 timeouts=1 crashes=0").notes("\"42\" with no line end");
}

#[tokio::test]
async fn a_bot_that_never_flushes_is_told_so_and_given_up() {
    // Into a pipe, `tr` writes only when its buffer is full.
    let bot = format!("{GOOD} | tr a b");
    let graded = Class::new().grade(&format!("{ALL_DIGITS} --seconds 0.2"), &[&bot]).await;
    graded.has(0, "rounds=10 solved=0 timeouts=3").notes("likely cause is that it does not flush");
    graded.notes("Round 3: It failed too often, and was given up.");
}

#[tokio::test]
async fn a_bot_that_always_fails_after_a_guess_is_given_up_later() {
    let bot = "echo 01234567; read -r start; read -r reply";
    let graded = Class::new().grade("bulls --length 8 --rounds 11 --guesses 2", &[bot]).await;
    graded.has(0, "rounds=11 guesses=10 crashes=10").notes("Round 10: It failed too often");
}

#[tokio::test]
async fn a_bot_that_floods_is_given_up() {
    let bots = ["yes ''", "cat /dev/zero", GOOD];
    let graded = Class::new().grade(ALL_DIGITS, &bots).await;
    graded.has(0, "timeouts=0 crashes=3").has(1, "timeouts=0 crashes=3").has(2, FLAWLESS);
    graded.notes("It flooded its output");
}

#[tokio::test]
async fn a_bot_that_never_reads_is_given_up_though_it_gets_through_some_rounds() {
    // It prints too little for a flood, and its input fills up with the replies.
    let bot = "yes 0 | head -n 4000; sleep 100";
    let graded = Class::new().grade("bulls --length 1 --rounds 5000 --seconds 1", &[bot]).await;
    graded.has(0, "timeouts=3").notes("does not read its input").notes("given up");
}

#[tokio::test]
async fn refused_lines_are_counted_and_too_many_lose_the_round() {
    let stubborn = r"while read -r line; do printf '\033[2J\377\n'; done";
    let graded = Class::new().grade(ALL_DIGITS, &[&in_round_two("echo hello"), stubborn]).await;
    graded.has(0, "solved=10 refused=1").notes("Its line \"hello\" was refused");
    graded.has(1, "solved=0 refused=300 timeouts=0 crashes=0").notes("had 100 lines refused");
    assert!(!graded.notes.contains('\x1b'));
}

#[tokio::test]
async fn standard_error_never_holds_a_bot_up_or_fills_the_disk() {
    let class = Class::new();
    class.write("loud", &in_round_two("head -c 20000000 /dev/zero >&2"));
    let options = format!("{ALL_DIGITS} --seconds 30 --transcripts kept");
    class.grade(&options, &["sh loud"]).await.has(0, FLAWLESS).notes("only 16 MiB are kept");
    assert!(class.read("kept/01-sh-loud.err").len() <= 16 << 20);
}

#[tokio::test]
async fn a_guess_after_a_lost_round_does_not_count_in_the_next() {
    let careful = digits_with("case $line in *n=3*) continue;; esac");
    let (class, options) = (Class::new(), format!("{ALL_DIGITS} --guesses 3 --transcripts kept"));
    let graded = class.grade(&options, &[GOOD, &careful]).await;
    assert_eq!(class.read("kept/01-sh-digits-sh.txt").matches("n=1 guess=0").count(), 10);
    let figures = "solved=3 guesses=27 worst=3 refused=0 timeouts=0 crashes=0";
    graded.has(0, figures).has(1, figures);
}

#[tokio::test]
async fn bots_run_at_once() {
    let class = Class::new();
    // Neither end of a named pipe opens without the other.
    let meet = |how| format!("mkfifo meet; true {how} meet; {GOOD}");
    class.grade(ALL_DIGITS, &[&meet("<"), &meet(">")]).await.has(0, FLAWLESS).has(1, FLAWLESS);
}

/// It starts a process that would live on, and says so through the lifeline.
const PARENT: &str = "exec 3> alive; sleep 100 & echo started >&3";

#[tokio::test]
async fn no_process_is_left_behind_at_the_end() {
    let class = Class::new();
    let mut lifeline = class.lifeline().await;
    let bot = format!("{PARENT}; {GOOD}; echo ended >&3; sleep 100");
    class.grade(ALL_DIGITS, &[&bot]).await.has(0, FLAWLESS);
    let mut said = String::new();
    timeout(PATIENCE, lifeline.read_to_string(&mut said)).await.expect("one lives on").unwrap();
    assert_eq!(said, "started\nended\n");
}

#[tokio::test]
async fn no_process_is_left_behind_after_a_signal() {
    for signal in ["INT", "TERM", "HUP"] {
        let class = Class::new();
        let mut lifeline = BufReader::new(class.lifeline().await).lines();
        let grading = class.start("bulls --seconds 100", &[&format!("{PARENT}; sleep 100")]);
        timeout(PATIENCE, lifeline.next_line()).await.unwrap().unwrap().unwrap();
        let kill = format!("kill -{signal} {}", grading.id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
        assert!(!output(grading).await.status.success());
        let end = timeout(PATIENCE, lifeline.next_line()).await.expect("one lives on");
        assert_eq!(end.unwrap(), None);
    }
}

/// Hosts a party of bulls, and enters the bot as Ann.
async fn party(server: &Host, class: &Class, options: &str, bot: &str) -> (Peer, Child) {
    let mut host = server.script().await;
    let opened = host.ask(&format!("/host bulls length=1 {options}")).await;
    let (address, room) = (server.address(), opened.is("OK host").get("room"));
    let grading = class.start(&format!("--format json --name Ann --join {address} {room}"), &[bot]);
    host.skip_to("EVENT joined name=Ann").await;
    host.send("/start").await;
    (host, grading)
}

#[tokio::test]
async fn the_same_bot_plays_in_a_party() {
    let (server, class) = (Host::start().await, Class::new());
    // A command or an option is only a guess that is refused.
    let bot = in_round_two("echo /leave; echo round=9 1");
    let (mut host, grading) = party(&server, &class, "rounds=10 pause=0 guesses=3", &bot).await;
    Graded::from(output(grading).await).has(0, "rounds=10 solved=3 guesses=27 refused=2");
    host.skip_to("EVENT ended").await;
    host.list("/results").await.0[0].is("ROW results name=Ann solved=3");

    let output = class.run(&format!("--join {} nosuch", server.address()), &[GOOD]).await;
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot join nosuch: "), "{output:?}");
}

#[tokio::test]
async fn a_bot_that_crashes_in_a_party_plays_again_in_the_next_round() {
    let (server, class) = (Host::start().await, Class::new());
    let mut lifeline = class.lifeline().await;
    let bot = in_round_two("echo > alive; exit 1");
    let (mut host, grading) = party(&server, &class, "rounds=3 pause=0", &bot).await;
    timeout(PATIENCE, lifeline.read_u8()).await.unwrap().unwrap();
    host.send("/skip").await;
    Graded::from(output(grading).await).has(0, "rounds=3 solved=2 crashes=1");
}

#[tokio::test]
async fn in_a_quiz_a_bot_goes_on_from_the_board_so_far_and_a_crash_gives_the_round_up() {
    let (listener, class) = (TcpListener::bind((LOOPBACK, 0)).await.unwrap(), Class::new());
    let bot = digits_with("case $line in *n=2*) exit 1;; esac");
    let options = format!("--format json --join {} abc", listener.local_addr().unwrap());
    let grading = class.start(&options, &[&bot]);
    let (from_bot, mut to_bot) = listener.accept().await.unwrap().0.into_split();
    let mut from_bot = BufReader::new(from_bot).lines();
    let start = |round| format!("EVENT paired\nEVENT start game=bulls length=1 round={round}");
    let joined = "ROW history n=1 guess=0 solved=no\nOK join quiz=yes game=bulls rounds=2 done=0";
    let last = "OK guess n=1 guess=0 solved=yes\nEVENT over next=nothing\nEVENT ended solved=1";
    for (heard, said) in [
        ("/mode script", "OK mode"),
        ("/join abc", &format!("{joined}\n{}", start(1))),
        ("/guess 1", "OK guess n=2 guess=1 solved=no"),
        ("/skip", "OK skip\nEVENT over result=abandoned next=rematch"),
        ("/again", &format!("OK again\n{}", start(2))),
        ("/guess 0", last),
    ] {
        let line = timeout(PATIENCE, from_bot.next_line()).await.unwrap().unwrap();
        assert_eq!(line.unwrap().trim(), heard);
        to_bot.write_all(format!("{said}\n").as_bytes()).await.unwrap();
    }
    Graded::from(output(grading).await).has(0, "rounds=2 solved=1 guesses=3 crashes=1");
}

#[tokio::test]
#[ignore = "needs python3"]
async fn the_starter_bots_solve_their_games() {
    let class = Class::new();
    for game in ["mastermind", "word", "hangman"] {
        class.write("words.txt", &class.printed(&format!("{game} --dictionary"), &[]).await);
        let bot =
            format!("python3 '{}/examples/{game}_bot.py' words.txt", env!("CARGO_MANIFEST_DIR"));
        let graded = class.grade(&format!("{game} --rounds 20 --seconds 30"), &[&bot]).await;
        graded.has(0, "rounds=20 solved=20 refused=0 timeouts=0 crashes=0");
    }
}
