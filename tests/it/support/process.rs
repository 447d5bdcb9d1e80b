//! The real binary as a child process.

use std::net::SocketAddr;
use std::path::Path;
use std::process::{ExitStatus, Output, Stdio};

use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::net::TcpStream;
use tokio::process::{Child, ChildStdout, Command};
use tokio::time::timeout;

use super::{ADMIN_PASSWORD, PATIENCE, Peer};

/// The binary, free of the caller's own settings. It is killed when dropped.
pub fn tableturn() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tableturn"));
    let is_setting = |name: &str| name.starts_with("TABLETURN_") || name.starts_with("PG");
    for (name, _) in std::env::vars().filter(|(name, _)| is_setting(name)) {
        command.env_remove(name);
    }
    command.stdin(Stdio::null()).kill_on_drop(true);
    command
}

/// A server on a free loopback port.
pub struct Process {
    child: Child,
    stdout: Lines<BufReader<ChildStdout>>,
    pub address: SocketAddr,
}

impl Process {
    pub async fn start(data_dir: &Path, flags: &[&str]) -> Process {
        let mut command = tableturn();
        command.args(["serve", "--listen", "127.0.0.1:0", "--data-dir"]).arg(data_dir).args(flags);
        Process::spawn(command.env("TABLETURN_ADMIN_PASSWORD", ADMIN_PASSWORD)).await
    }

    pub async fn spawn(command: &mut Command) -> Process {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut process = Process { child, stdout, address: ([0; 4], 0).into() };
        process.address = process.announced("listening on ").await.parse().unwrap();
        process
    }

    /// The rest of the next line of standard output, which must have this start.
    pub async fn announced(&mut self, start: &str) -> String {
        let line = timeout(PATIENCE, self.stdout.next_line()).await.unwrap().unwrap();
        let line = line.expect("the server has ended");
        line.strip_prefix(start).unwrap_or_else(|| panic!("{line}")).to_owned()
    }

    pub async fn connect(&self) -> Peer {
        Peer::new(TcpStream::connect(self.address).await.unwrap())
    }

    pub async fn script(&self) -> Peer {
        self.connect().await.into_script().await
    }

    pub fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    /// Sends a signal such as `TERM` or `KILL`.
    pub async fn signal(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
    }

    /// Waits for the end, with the log unread.
    pub async fn exit_status(mut self) -> ExitStatus {
        timeout(PATIENCE, self.child.wait()).await.unwrap().unwrap()
    }

    /// Sends a signal, and returns the status and the log.
    pub async fn stop(self, signal: &str) -> Output {
        self.signal(signal).await;
        timeout(PATIENCE, self.child.wait_with_output()).await.unwrap().unwrap()
    }
}
