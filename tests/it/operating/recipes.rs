//! The texts in `docs/hosting.md` are run, under a scratch folder and on loopback.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr};
use std::os::unix::fs::symlink;
use std::path::Path;

use futures_util::future::join_all;
use tempfile::{TempDir, tempdir};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, Command};

use super::{added_words, admin, after, assert_mentions, eventually, refusal, word};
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

    /// The command of a unit, with a free port for each address.
    fn command(&self, unit: &str) -> Command {
        let (name, source) = setting(unit, "LoadCredential").split_once(':').unwrap();
        let line = setting(unit, "ExecStart").replace(&format!("%d/{name}"), source);
        let is_address = |word: &str| word.parse::<SocketAddr>().is_ok();
        let words = line.split_whitespace().skip(1);
        let (variable, value) = setting(unit, "Environment").split_once('=').unwrap();
        let mut command = tableturn();
        command.args(words.map(|word| if is_address(word) { "127.0.0.1:0" } else { word }));
        command.env(variable, value).env("TABLETURN_ADMIN_PASSWORD", ADMIN_PASSWORD);
        command
    }

    fn unit(&self) -> String {
        self.recipe("ini", "ExecStart")
    }

    async fn start_unit(&self) -> Process {
        Process::spawn(&mut self.command(&self.unit())).await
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
async fn the_unit_is_sound_never_gives_up_and_waits_for_the_drain() {
    let machine = Machine::new();
    let unit = machine.unit();
    let path = machine.root.path().join("tableturn.service");
    fs::write(&path, &unit).unwrap();
    // An unknown setting is only a warning.
    let said = assert_succeeds(Command::new("systemd-analyze").arg("verify").arg(&path)).await;
    assert!(!said.contains("tableturn.service"), "{said}");

    assert_eq!(setting(&unit, "StartLimitIntervalSec"), "0");

    let drain = GUIDE.split_once("`--drain-seconds ").unwrap().1.split_once('`').unwrap().0;
    let [drain, patience] =
        [drain, setting(&unit, "TimeoutStopSec")].map(|n| n.parse::<u32>().unwrap());
    // Saving the matches takes up to 20 s, and the rest of the exit up to 5.
    assert!(patience > drain + 20 + 5);
}

#[tokio::test]
async fn the_unit_takes_a_database_from_its_file_and_the_log_names_the_one_in_use() {
    let machine = Machine::new();
    let mut command = machine.command(&machine.unit());
    command.env("TABLETURN_DATABASE", "mysql://db");
    assert_mentions(&refusal(&mut command).await, &["URL is wrong"]);

    let server = Process::spawn(command.arg("--data-dir").arg(machine.root.path())).await;
    let log = String::from_utf8(server.stop("TERM").await.stderr).unwrap();
    let file = format!("the database is {}/tableturn.db", machine.root.path().display());
    assert_mentions(&log, &[&file, "TABLETURN_DATABASE is not used"]);
}

#[tokio::test]
#[ignore = "needs unshare, and leave to make a mount namespace"]
async fn the_unit_upgrades_a_file_and_drops_a_list_with_only_its_own_folder_to_write_to() {
    let machine = Machine::new();
    let (data, words) = (machine.root.path().join("data"), machine.root.path().join("long.txt"));
    fs::create_dir(&data).unwrap();
    fs::write(data.join("tableturn.db"), include_bytes!("../../fixtures/format-2.db")).unwrap();
    fs::write(&words, (10_000..13_000).map(|number| word(number) + "\n").collect::<String>())
        .unwrap();

    // This is what `ProtectSystem=strict` leaves of the places where SQLite puts temporary files.
    let data = data.display();
    let protect = format!(
        "mount --bind {data} {data} && cd / && unset TMPDIR && mount -o remount,bind,ro / &&
        for dir in /tmp /var/tmp; do mount --rbind $dir $dir && mount -o remount,bind,ro $dir; done &&
        test ! -w /tmp -a ! -w /var/tmp -a ! -w ."
    );
    let mut command = after(&["unshare", "-rm"], &protect, &machine.command(&machine.unit()));
    let server = Process::spawn(&mut command).await;
    let import = format!("{BINARY} words import --data-dir {data} --list long {}", words.display());
    machine.run(&import).await;
    admin(&server).await.ask("/drop long").await.is("OK drop");
}

/// Debian's nginx with its stock configuration, another site, and the guide's two files.
struct Nginx {
    _process: Child,
    https: SocketAddr,
    lines: SocketAddr,
}

impl Nginx {
    async fn start(machine: &Machine, web: &str, proxied: &str) -> Nginx {
        let modules = std::env::var("NGINX_MODULES").unwrap_or("/usr/lib/nginx/modules".into());
        let debian = Path::new(&modules).ancestors().nth(4).unwrap();
        let stock = |file: &str| fs::read_to_string(debian.join(file)).unwrap();
        let root = machine.root.path().to_str().unwrap();

        // nginx cannot pick a port, so it gets loopback addresses of its own.
        let [_, _, high, low] = std::process::id().to_be_bytes();
        let at = |second, port: u16| SocketAddr::from(([127, second, high, low], 20_000 + port));
        let write = |path: &str, text: &str| {
            let mut text = text.replace("127.0.0.1:8080", web).replace("127.0.0.1:4002", proxied);
            for port in [80, 443, 4000] {
                text = text.replace(&format!("listen {port}"), &format!("listen {}", at(1, port)));
                text = text.replace(&format!("[::]:{port}"), &at(2, port).to_string());
            }
            for folder in ["/etc/nginx", "/var/log/nginx", "/run"] {
                text = text.replace(&format!("{folder}/"), &format!("{root}/"));
            }
            let path = Path::new(root).join(path.strip_prefix("/etc/nginx/").unwrap());
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        };

        write("/etc/nginx/nginx.conf", &stock("etc/nginx/nginx.conf"));
        write("/etc/nginx/mime.types", &stock("etc/nginx/mime.types"));
        write("/etc/nginx/sites-enabled/default", &stock("etc/nginx/sites-available/default"));
        let stream = stock("usr/share/nginx/modules-available/mod-stream.conf");
        write("/etc/nginx/modules-enabled/50-mod-stream.conf", &stream);
        symlink(&modules, format!("{root}/modules")).unwrap();
        let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let folders = folders.map(|name| format!("{name}_temp_path {root}/{name};"));
        write("/etc/nginx/conf.d/folders.conf", &folders.concat());
        let shop = format!(
            "server {{ listen 443 ssl; server_name shop.example.org; return 404;
            ssl_certificate {root}/fullchain.pem; ssl_certificate_key {root}/privkey.pem; }}"
        );
        write("/etc/nginx/sites-enabled/shop", &shop);

        for word in ["location", "stream {"] {
            let text = machine.recipe("nginx", word);
            write(text.lines().next().unwrap().strip_prefix("# ").unwrap(), &text);
        }
        let steps = machine.recipe("sh", "worker_connections").replace("/etc/nginx", root);
        machine.run(steps.lines().find(|step| step.starts_with("sed")).unwrap()).await;

        let mut nginx = Command::new("nginx");
        nginx.args(["-e", "stderr", "-p", root, "-c", "nginx.conf"]);
        nginx.args(["-g", "daemon off; master_process off;"]).kill_on_drop(true);
        let _process = nginx.spawn().unwrap();
        eventually(|| Path::new(root).join("nginx.pid").exists().then_some(())).await;
        Nginx { _process, https: at(1, 443), lines: at(1, 4000) }
    }
}

#[tokio::test]
#[ignore = "needs Debian's nginx and its stream module, installed or unpacked around NGINX_MODULES"]
async fn nginx_passes_on_the_page_the_lines_and_each_visitors_address() {
    let machine = Machine::new();
    let own = "--listen 0.0.0.0:4000 --https 0.0.0.0:443";
    let unit = machine.unit().replace(own, machine.recipe("text", "--proxy-listen").trim());
    let mut command = machine.command(&unit);
    let mut server =
        Process::spawn(command.args(["--trust", "127.0.0.9", "--per-address", "1"])).await;
    server.announced("metrics on ").await;
    server.announced("tls on ").await;
    let (web, proxied) = (server.announced("web on ").await, server.announced("proxy on ").await);
    let nginx = Nginx::start(&machine, &web, &proxied).await;

    let from = async |last, to| connect_from(Ipv4Addr::new(127, 0, 0, last).into(), to).await;
    let browser = async |last| {
        let stream = machine.identity.connect(from(last, nginx.https).await).await.unwrap();
        let headers = [
            ("host", "games.example.org"),
            ("origin", "https://games.example.org"),
            ("x-forwarded-for", "192.0.2.1"),
        ];
        Client::over(stream, nginx.https, &headers).await.unwrap()
    };
    let mut setter = Peer::new(from(2, nginx.lines).await).into_script().await;
    let mut guesser = browser(3).await;
    setter.ask("/play word").await.is("OK play");
    guesser.send("/mode script\n/play word").await;
    setter.expect("EVENT paired").await;
    setter.ask("cat").await.is("OK secret");
    guesser.send("cat").await;
    guesser.text_until("EVENT over result=solved").await;

    // Each address has its one connection, whichever way it came.
    Peer::new(from(3, nginx.lines).await).expect("BYE full").await;
    browser(2).await.expect("BYE full").await;
    browser(4).await.text_until("Welcome").await;

    // A script that has sent all its lines still gets the replies, as with `nc -N`.
    let (mut script, mut replies) = (from(5, nginx.lines).await, String::new());
    script.write_all(b"/mode script\n/register ann correct horse\n").await.unwrap();
    script.shutdown().await.unwrap();
    script.read_to_string(&mut replies).await.unwrap();
    assert_mentions(&replies, &["OK register"]);

    // The stock configuration has room for 382.
    join_all((0..400).map(async |_| Peer::new(from(9, nginx.lines).await).into_script().await))
        .await;
}
