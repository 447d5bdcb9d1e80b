//! Starts servers and generators on their cores, reads what they use, and always stops them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::ValueEnum;
use tempfile::TempDir;

use crate::Options;
use crate::dialect::Product;
use crate::peer::{PATIENCE, Peer};

pub const TABLETURN: &str = env!("CARGO_BIN_EXE_tableturn");
pub const ADMIN_PASSWORD: &str = "open-sesame";

pub fn pin_self(core: u16) -> anyhow::Result<()> {
    let mut taskset = Command::new("taskset");
    taskset.args(["-p", "-c", &core.to_string(), &std::process::id().to_string()]);
    let status = taskset.stdout(Stdio::null()).status().context("cannot run taskset")?;
    ensure!(status.success(), "cannot run on core {core}");
    Ok(())
}

/// A command that runs on one core with default settings, and dies if the benchmark is killed.
pub fn pinned(core: u16, program: impl AsRef<OsStr>) -> Command {
    let mut path = std::env::var_os("PATH").unwrap_or_default();
    path.push(":/usr/sbin"); // Where Debian keeps nats-server.
    let mut command = Command::new("setpriv");
    command.args(["--pdeathsig", "KILL", "taskset", "-c", &core.to_string()]).arg(program);
    command.env_clear().env("PATH", path);
    command
}

/// A child that is killed when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Server {
    pub product: Product,
    pub address: SocketAddr,
    process: Running,
    folder: TempDir,
    /// The CPU time of each thread when it was last seen, since one that has ended is not listed.
    threads: RefCell<BTreeMap<OsString, Duration>>,
}

impl Server {
    pub fn start(options: &Options, product: Product) -> anyhow::Result<Server> {
        Server::start_with(options, product, &[])
    }

    pub fn start_with(
        options: &Options,
        product: Product,
        flags: &[&str],
    ) -> anyhow::Result<Server> {
        Server::start_within(options, product, flags, None)
    }

    /// With `memory`, tableturn cannot have more than so many bytes of heap and stacks, whether
    /// or not it has touched them.
    pub fn start_within(
        options: &Options,
        product: Product,
        flags: &[&str],
        memory: Option<u64>,
    ) -> anyhow::Result<Server> {
        let folder = TempDir::new()?;
        let log_path = folder.path().join("log");
        let log = File::create(&log_path)?;
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
        let (core, port) = (options.server_core, address.port());
        let serve = "serve --listen 127.0.0.1:0 --threads 1 --data-dir .".to_owned();
        let tableturn = |program: &OsStr| {
            let mut command = pinned(core, "prlimit");
            command
                .args(memory.map(|bytes| format!("--data={bytes}")))
                .arg("--core=0")
                .arg(program);
            command.env("TABLETURN_ADMIN_PASSWORD", ADMIN_PASSWORD);
            command
        };
        let (mut command, arguments) = match product {
            Product::Tableturn => (tableturn(TABLETURN.as_ref()), serve),
            Product::Released => {
                let program = options.released.as_ref().context("give --released FILE")?;
                (tableturn(program.as_ref()), serve)
            }
            Product::Floor => (pinned(core, std::env::current_exe()?), "floor".to_owned()),
            Product::Redis => (
                pinned(core, "redis-server"),
                format!("--bind 127.0.0.1 --port {port} --maxclients 19000 --tcp-backlog 4096"),
            ),
            Product::Nats => (pinned(core, "nats-server"), format!("-a 127.0.0.1 -p {port}")),
        };
        command.args(arguments.split(' ')).args(flags).current_dir(&folder);
        command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log);
        let mut process = Running(command.spawn().context("cannot run setpriv")?);

        let start = Instant::now();
        loop {
            let has_ended = process.0.try_wait()?.is_some();
            let log = fs::read_to_string(&log_path)?;
            ensure!(!has_ended && start.elapsed() < PATIENCE, "{product} did not start:\n{log}");
            let listening = match product {
                Product::Tableturn | Product::Released | Product::Floor => {
                    address_in(&log, "listening on ")
                }
                Product::Redis | Product::Nats => Peer::connect(address).ok().map(|_| address),
            };
            if let Some(address) = listening {
                return Ok(Server {
                    product,
                    address,
                    process,
                    folder,
                    threads: RefCell::default(),
                });
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// The address of another of its listeners.
    pub fn announced(&self, start: &str) -> anyhow::Result<SocketAddr> {
        let log = fs::read_to_string(self.folder.path().join("log"))?;
        address_in(&log, start).with_context(|| format!("no {start:?} in:\n{log}"))
    }

    /// User plus system time, over all its threads, from the scheduler's count of nanoseconds.
    pub fn cpu(&self) -> anyhow::Result<Duration> {
        let mut threads = self.threads.borrow_mut();
        for thread in fs::read_dir(format!("/proc/{}/task", self.process.0.id()))? {
            let thread = thread?;
            let Ok(counts) = fs::read_to_string(thread.path().join("schedstat")) else { continue };
            let nanos = counts.split(' ').next().unwrap_or_default().parse()?;
            threads.insert(thread.file_name(), Duration::from_nanos(nanos));
        }
        Ok(threads.values().sum())
    }

    pub fn resident_bytes(&self) -> anyhow::Result<f64> {
        let sizes = fs::read_to_string(format!("/proc/{}/smaps_rollup", self.process.0.id()))?;
        let kib = sizes.lines().find_map(|line| line.strip_prefix("Rss:")?.strip_suffix("kB"));
        Ok(kib.context("no resident size")?.trim().parse::<f64>()? * 1024.0)
    }

    /// The most that has been resident at once.
    pub fn peak_bytes(&self) -> anyhow::Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.0.id()))?;
        let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        Ok(kib.context("no peak resident size")?.trim().parse::<f64>()? * 1024.0)
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("tableturn.db")
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.process.0.try_wait(), Ok(None))
    }
}

fn address_in(log: &str, start: &str) -> Option<SocketAddr> {
    log.split_inclusive('\n')
        .find_map(|line| line.strip_prefix(start)?.strip_suffix('\n')?.parse().ok())
}

/// One measurement.
pub struct Sample {
    pub guesses_per_second: f64,
    /// The server's CPU time for each guess.
    pub cpu_us: f64,
    /// The share of the time in which the server ran. Well under 1, the generator is the limit.
    pub busy: f64,
}

/// A server, and a generator of its own.
pub struct Rig {
    _generator: Running,
    orders: ChildStdin,
    answers: BufReader<ChildStdout>,
    pub server: Server,
    /// The node that the guessers connect to, if it is another.
    relay: Option<Server>,
}

impl Rig {
    pub fn start(options: &Options, product: Product, depth: u64) -> anyhow::Result<Rig> {
        Rig::on(options, Server::start(options, product)?, None, depth)
    }

    pub fn on(
        options: &Options,
        server: Server,
        relay: Option<Server>,
        depth: u64,
    ) -> anyhow::Result<Rig> {
        let name = server.product.to_possible_value().context("no name for the server")?;
        let mut command = pinned(options.generator_core, std::env::current_exe()?);
        command.args([
            "generator",
            name.get_name(),
            &server.address.to_string(),
            &relay.as_ref().unwrap_or(&server).address.to_string(),
            &depth.to_string(),
        ]);
        command.args(options.spin.then_some("--spin"));
        let mut generator = Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?);
        let orders = generator.0.stdin.take().context("no pipe to the generator")?;
        let answers = generator.0.stdout.take().context("no pipe from the generator")?;
        Ok(Rig { _generator: generator, orders, answers: BufReader::new(answers), server, relay })
    }

    /// Adds pairs until there are this many, and has each make one guess.
    pub fn seat(&mut self, pairs: usize) -> anyhow::Result<()> {
        self.order(&format!("pairs {pairs}"))?;
        self.guess_each(1).map(drop)
    }

    pub fn guess_each(&mut self, guesses: u64) -> anyhow::Result<Sample> {
        self.order(&format!("guesses {guesses}"))
    }

    pub fn guess_for(&mut self, duration: Duration) -> anyhow::Result<Sample> {
        self.order(&format!("seconds {}", duration.as_secs_f64()))
    }

    fn cpu(&self) -> anyhow::Result<Duration> {
        self.relay.iter().chain([&self.server]).map(Server::cpu).sum()
    }

    fn order(&mut self, order: &str) -> anyhow::Result<Sample> {
        let (cpu_before, mut answer) = (self.cpu()?, String::new());
        writeln!(self.orders, "{order}")?;
        self.answers.read_line(&mut answer)?;
        let failed = || format!("the load on {} failed", self.server.product);
        let (guesses, seconds) = answer.trim_end().split_once(' ').with_context(failed)?;
        let (guesses, seconds): (f64, f64) = (guesses.parse()?, seconds.parse()?);
        let cpu = self.cpu()?.saturating_sub(cpu_before).as_secs_f64();
        Ok(Sample {
            guesses_per_second: guesses / seconds,
            cpu_us: cpu * 1e6 / guesses,
            busy: cpu / seconds,
        })
    }
}
