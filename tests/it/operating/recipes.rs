//! The texts in `docs/hosting.md` are run, under a scratch folder and on loopback.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use tempfile::{TempDir, tempdir};
use tokio::process::Command;

use super::{added_words, assert_mentions, eventually};
use crate::support::{ADMIN_PASSWORD, Peer, Process, tableturn};
use crate::tls::Identity;
use crate::web::{Client, connect_from};

const GUIDE: &str = include_str!("../../../docs/hosting.md");
const BINARY: &str = env!("CARGO_BIN_EXE_tableturn");

/// The files that the guide's first steps make.
struct Machine {
    root: TempDir,
    identity: Identity,
}

impl Machine {
    fn new() -> Machine {
        let machine = Machine { root: tempdir().unwrap(), identity: Identity::new() };
        let root = machine.root.path();
        fs::copy(machine.identity.certificate(), root.join("fullchain.pem")).unwrap();
        fs::copy(machine.identity.key(), root.join("privkey.pem")).unwrap();
        fs::write(root.join("motd"), "Be kind.\n").unwrap();
        fs::write(root.join("words.txt"), "quokka\n").unwrap();
        machine
    }

    /// The first block of this language that holds `word`, with this machine's paths.
    fn recipe(&self, language: &str, word: &str) -> String {
        let root = self.root.path().display().to_string();
        let mut blocks =
            GUIDE.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
        let block = blocks.find(|block| block.contains(word)).unwrap();
        (block.replace("\\\n", "").replace("/usr/local/bin/tableturn", BINARY))
            .replace("/var/lib/tableturn", &format!("{root}/data"))
            .replace("/etc/tableturn", &root)
            .replace("/etc/letsencrypt/live/games.example.org", &root)
    }

    /// Runs a command line of `tableturn`, with a free port for each address.
    async fn start(&self, line: &str, more: &[&str]) -> Process {
        let is_address = |word: &str| word.parse::<SocketAddr>().is_ok();
        let words = line.split_whitespace().skip(1);
        let mut command = tableturn();
        command.args(words.map(|word| if is_address(word) { "127.0.0.1:0" } else { word }));
        Process::spawn(command.args(more).env("TABLETURN_ADMIN_PASSWORD", ADMIN_PASSWORD)).await
    }

    async fn start_unit(&self) -> Process {
        let unit = self.recipe("ini", "ExecStart");
        let (name, source) = setting(&unit, "LoadCredential").split_once(':').unwrap();
        self.start(&setting(&unit, "ExecStart").replace(&format!("%d/{name}"), source), &[]).await
    }

    /// The test starts and stops the server itself, and stays the user that it is.
    async fn run(&self, script: &str) {
        let script = script.replace("runuser -u tableturn -- tableturn", BINARY);
        let script = script.replace("runuser -u tableturn -- ", "").replace("systemctl", "true");
        assert_succeeds(Command::new("sh").args(["-ec", &script])).await;
    }
}

fn setting<'a>(unit: &'a str, name: &str) -> &'a str {
    unit.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('=')).unwrap()
}

async fn assert_succeeds(command: &mut Command) -> String {
    let output = command.output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn the_units_command_serves_and_its_data_is_backed_up_added_to_and_restored() {
    let machine = Machine::new();
    let server = machine.start_unit().await;
    assert_mentions(&server.connect().await.text_until("/quit").await, &["Be kind."]);
    machine.run(&machine.recipe("sh", "tableturn backup")).await;
    assert_eq!(added_words(&server).await, ["quokka"]);
    assert_eq!(server.stop("TERM").await.status.code(), Some(0));

    machine.run(&machine.recipe("sh", "systemctl stop")).await;
    assert!(added_words(&machine.start_unit().await).await.is_empty());
}

#[tokio::test]
#[ignore = "needs systemd-analyze"]
async fn the_unit_is_sound_and_waits_for_the_drain() {
    let machine = Machine::new();
    let unit = machine.recipe("ini", "ExecStart");
    let path = machine.root.path().join("tableturn.service");
    fs::write(&path, &unit).unwrap();
    // An unknown setting is only a warning.
    let said = assert_succeeds(Command::new("systemd-analyze").arg("verify").arg(&path)).await;
    assert!(!said.contains("tableturn.service"), "{said}");

    let drain = GUIDE.split_once("`--drain-seconds ").unwrap().1.split_once('`').unwrap().0;
    let [drain, patience] =
        [drain, setting(&unit, "TimeoutStopSec")].map(|n| n.parse::<u32>().unwrap());
    // Saving the matches takes up to 20 s, and the rest of the exit up to 5.
    assert!(patience > drain + 20 + 5);
}

#[tokio::test]
#[ignore = "needs nginx, with its stream module in /usr/lib/nginx/modules or NGINX_MODULES"]
async fn nginx_passes_on_the_page_the_lines_and_each_visitors_address() {
    let machine = Machine::new();
    let root = machine.root.path().to_str().unwrap();
    let flags = ["--data-dir", root, "--trust", "none", "--per-address", "1"];
    let mut server = machine.start(&machine.recipe("sh", "--proxy-listen"), &flags).await;
    let (web, proxied) = (server.announced("web on ").await, server.announced("proxy on ").await);

    // nginx cannot pick a port, so it gets a loopback address of its own.
    let [_, _, high, low] = std::process::id().to_be_bytes();
    let [https, lines] = [24_443, 24_000].map(|port| SocketAddr::from(([127, 1, high, low], port)));
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let folders = folders.map(|name| format!("{name}_temp_path {root}/{name};")).concat();
    let text = (machine.recipe("nginx", "stream").replace("127.0.0.1:8080", &web))
        .replace("127.0.0.1:4002", &proxied)
        .replace("listen 443", &format!("listen {https}"))
        .replace("listen 4000", &format!("listen {lines}"))
        .replace("http {", &format!("http {{ access_log off; {folders}"));
    let modules = std::env::var("NGINX_MODULES").unwrap_or("/usr/lib/nginx/modules".into());
    let head = format!(
        "load_module {modules}/ngx_stream_module.so; daemon off; master_process off; pid {root}/pid; events {{}}"
    );
    let (config, pid) = (format!("{root}/nginx.conf"), Path::new(root).join("pid"));
    fs::write(&config, head + &text).unwrap();
    let mut nginx = Command::new("nginx");
    let _nginx = nginx.args(["-e", "stderr", "-c", &config]).kill_on_drop(true).spawn().unwrap();
    eventually(|| pid.exists().then_some(())).await;

    let from = async |last, to| connect_from(Ipv4Addr::new(127, 0, 0, last).into(), to).await;
    let browser = async |last| {
        let stream = machine.identity.connect(from(last, https).await).await.unwrap();
        let headers = [("origin", &*format!("https://{https}")), ("x-forwarded-for", "192.0.2.1")];
        Client::over(stream, https, &headers).await.unwrap()
    };
    let mut setter = Peer::new(from(2, lines).await).into_script().await;
    let mut guesser = browser(3).await;
    setter.ask("/play word").await.is("OK play");
    guesser.send("/mode script\n/play word").await;
    setter.expect("EVENT paired").await;
    setter.ask("cat").await.is("OK secret");
    guesser.send("cat").await;
    guesser.text_until("EVENT over result=solved").await;

    // Each address has its one connection, whichever way it came.
    Peer::new(from(3, lines).await).expect("BYE full").await;
    browser(2).await.expect("BYE full").await;
    browser(4).await.text_until("Welcome").await;
}
