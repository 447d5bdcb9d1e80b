//! A PostgreSQL server of a test's own, in a temporary folder and on a free loopback port.
//! The library's tests share this file, so it uses nothing of the crate.

#![allow(dead_code, reason = "each of the two test programs uses a part")]

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub const PASSWORD: &str = "hunter2";

/// Set by [`Postgres::run_tests`], to the server's port.
const SHARED: &str = "TEST_POSTGRES_PORT";

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

/// It is stopped when dropped.
pub struct Postgres {
    dir: TempDir,
    pub port: u16,
}

impl Postgres {
    pub fn start() -> Postgres {
        let dir = tempfile::tempdir().unwrap();
        if dir.path().metadata().unwrap().uid() == 0 {
            std::os::unix::fs::chown(dir.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let server = Postgres { dir, port };
        server.write("password", PASSWORD);
        let init = "-D data -U tableturn --pwfile password -A scram-sha-256 -E UTF8 --no-locale -N";
        run(server.tool("initdb").args(init.split(' ')));
        // A slow WAL writer makes it likelier that a crash loses a commit which did not wait.
        let settings = format!(
            "port = {port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n\
             fsync = off\nwal_writer_delay = 10s\n\
             shared_buffers = 16MB\ndynamic_shared_memory_type = mmap\n"
        );
        server.write("data/postgresql.conf", &settings);
        server.start_again();
        server
    }

    /// The URL of a new, empty database.
    pub fn database(&self) -> String {
        new_database(self.port)
    }

    /// Stops it as a crash would.
    pub fn stop(&self) {
        run(self.tool("pg_ctl").args(["stop", "-D", "data", "-m", "immediate"]));
    }

    /// Starts it on the same port, with the same data.
    pub fn start_again(&self) {
        run(self.tool("pg_ctl").args(["start", "-D", "data", "-l", "log"]));
    }

    pub fn restart(&self) {
        self.stop();
        self.start_again();
    }

    /// Stops its processes where they are, or with `false` lets them go on.
    pub fn freeze(&self, frozen: bool) {
        let signal = if frozen { "-STOP" } else { "-CONT" };
        let Ok(file) = fs::read_to_string(self.dir.path().join("data/postmaster.pid")) else {
            return;
        };
        let main = file.lines().next().unwrap();
        Command::new("kill").args([signal, main]).output().unwrap();
        Command::new("pkill").args([signal, "--parent", main]).output().unwrap();
    }

    /// Restarts it with TLS. Both are in PEM form.
    pub fn encrypt(&self, certificate: &str, key: &str) {
        self.write("data/server.crt", certificate);
        self.write("data/server.key", key);
        self.configure("ssl = on");
    }

    /// Restarts it with one more line in its configuration.
    pub fn configure(&self, setting: &str) {
        let file = "data/postgresql.auto.conf";
        let before = fs::read_to_string(self.dir.path().join(file)).unwrap();
        self.write(file, &format!("{before}{setting}\n"));
        self.restart();
    }

    /// Restarts it as a standby, which has no primary to follow.
    pub fn become_standby(&self) {
        run(self.tool("pg_ctl").args(["stop", "-D", "data"]));
        self.write("data/standby.signal", "");
        self.start_again();
    }

    /// Runs this program's tests again, with [`shared_database`] giving them databases here.
    pub fn run_tests(&self, filters: &[&str]) {
        let mut tests = Command::new(std::env::current_exe().unwrap());
        let report = run(tests.args(filters).env(SHARED, self.port.to_string()));
        let made = sql(&url(self.port, "postgres"), "SELECT count(*) - 3 FROM pg_database");
        assert_ne!(made, "0", "no test used PostgreSQL: {report}");
    }

    /// Writes a file that only the server can read.
    pub fn write(&self, name: &str, text: &str) {
        let (path, owner) = (self.dir.path().join(name), self.dir.path().metadata().unwrap());
        fs::write(&path, text).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
        std::os::unix::fs::chown(&path, Some(owner.uid()), Some(owner.gid())).unwrap();
    }

    fn tool(&self, name: &str) -> Command {
        let (mut command, owner) =
            (Command::new(program(name)), self.dir.path().metadata().unwrap());
        command.current_dir(self.dir.path()).uid(owner.uid()).gid(owner.gid());
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.freeze(false);
        let _ = self.tool("pg_ctl").args(["stop", "-D", "data", "-m", "immediate"]).output();
    }
}

/// Under [`Postgres::run_tests`], the URL of a new database.
pub fn shared_database() -> Option<String> {
    Some(new_database(std::env::var(SHARED).ok()?.parse().unwrap()))
}

/// Runs SQL, and gives its rows with `|` between their values.
pub fn sql(url: &str, sql: &str) -> String {
    run(Command::new(program("psql")).args(["-XAtq", "-c", sql, url])).trim_end().to_owned()
}

fn new_database(port: u16) -> String {
    let name = format!("test_{:x}", rand::random::<u64>());
    sql(&url(port, "postgres"), &format!("CREATE DATABASE {name}"));
    url(port, &name)
}

fn url(port: u16, name: &str) -> String {
    format!("postgres://tableturn:{PASSWORD}@127.0.0.1:{port}/{name}")
}

/// Debian keeps the server's programs off the path.
fn program(name: &str) -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let found = versions.map(|version| version.path().join("bin").join(name));
    found.filter(|path| path.exists()).max().unwrap_or_else(|| Path::new(name).into())
}

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{command:?}:\n{out}{errors}");
    out
}
