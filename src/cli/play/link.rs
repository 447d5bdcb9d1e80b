//! A connection to a server: plain on this machine, and SSH to any other.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use futures_util::TryFutureExt;
use russh::client::{self, KeyboardInteractiveAuthResponse};
use russh::keys::known_hosts::{check_known_hosts_path, learn_known_hosts_path};
use russh::keys::{self, HashAlg, PublicKeyOrCertificate};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, BufReader};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_util::io::{ReaderStream, StreamReader};

pub const DEFAULT_PORT: u16 = 4000;
const PATIENCE: Duration = Duration::from_secs(10);
/// A line of the greeting is read in pieces of this many bytes at most.
const MAX_LINE: u64 = 4096;

pub trait Stream: AsyncRead + AsyncWrite {}

impl<S: AsyncRead + AsyncWrite> Stream for S {}

pub type Link = Pin<Box<dyn Stream>>;

#[derive(Clone)]
pub struct Target {
    host: String,
    port: u16,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "the server's key is now {fingerprint}, and not the one that it had before. Someone may be \
    posing as it. If its key has really changed, delete line {line} of {}", file.display()
)]
pub struct ChangedKey {
    fingerprint: String,
    line: usize,
    file: PathBuf,
}

impl Default for Target {
    fn default() -> Target {
        Target { host: "localhost".into(), port: DEFAULT_PORT }
    }
}

impl FromStr for Target {
    type Err = String;

    fn from_str(text: &str) -> Result<Target, String> {
        // The colons of an IPv6 address lead to no port, unless it stands in brackets.
        let with_port =
            text.rsplit_once(':').filter(|(host, _)| !host.contains(':') || host.ends_with(']'));
        let (host, port) = match with_port {
            Some((host, port)) => {
                (host, port.parse().map_err(|_| format!("{port:?} is not a port"))?)
            }
            None => (text, DEFAULT_PORT),
        };
        Ok(Target { host: host.trim_matches(['[', ']']).into(), port })
    }
}

impl Target {
    pub async fn connect(&self, known_hosts: &Path) -> anyhow::Result<Link> {
        let link = timeout(PATIENCE, self.open(known_hosts)).await.context("it does not answer");
        link.flatten()
            .with_context(|| format!("cannot reach a server at {}, port {}", self.host, self.port))
    }

    async fn open(&self, known_hosts: &Path) -> anyhow::Result<Link> {
        let stream = TcpStream::connect((&*self.host, self.port)).await?;
        stream.set_nodelay(true)?;
        if stream.peer_addr()?.ip().is_loopback() {
            return Ok(Box::pin(stream));
        }
        self.encrypt(stream, known_hosts).await
    }

    async fn encrypt(
        &self,
        stream: impl Stream + Send + 'static,
        known_hosts: &Path,
    ) -> anyhow::Result<Link> {
        let stream = without_greeting(stream);
        // With these, a link that has died is noticed within a quarter of a minute.
        let mut config = client::Config::default();
        (config.keepalive_interval, config.keepalive_max) = (Some(Duration::from_secs(5)), 2);
        let checker = KeyChecker { target: self.clone(), file: known_hosts.into() };
        let mut session = client::connect_stream(Arc::new(config), stream, checker).await?;
        let answer = session.authenticate_keyboard_interactive_start("tableturn", None).await?;
        ensure!(
            matches!(answer, KeyboardInteractiveAuthResponse::Success),
            "it is not a tableturn"
        );
        let channel = session.channel_open_session().await?;
        channel.request_shell(false).await?;
        Ok(Box::pin(channel.into_stream()))
    }
}

/// Skips the lines before the server's version. Russh would take only 20, and a greeting can have more.
fn without_greeting(stream: impl Stream + Send + 'static) -> impl Stream + Send + Unpin {
    let (reader, writer) = tokio::io::split(stream);
    let rest = async {
        let (mut reader, mut line) = (BufReader::new(reader), Vec::new());
        while !line.starts_with(b"SSH-") {
            line.clear();
            if (&mut reader).take(MAX_LINE).read_until(b'\n', &mut line).await? == 0 {
                break;
            }
        }
        io::Result::Ok(ReaderStream::new(Cursor::new(line).chain(reader)))
    };
    tokio::io::join(StreamReader::new(Box::pin(rest.try_flatten_stream())), writer)
}

/// Trusts a server's key the first time, and no other afterwards.
struct KeyChecker {
    target: Target,
    file: PathBuf,
}

impl client::Handler for KeyChecker {
    type Error = anyhow::Error;

    async fn check_server_key(&mut self, key: &PublicKeyOrCertificate) -> anyhow::Result<bool> {
        // Only keys of one kind are compared, so another kind would pass for a first visit.
        let PublicKeyOrCertificate::PublicKey { key, .. } = key else { return Ok(false) };
        ensure!(key.algorithm().is_ed25519(), "it is not a tableturn");
        let (Target { host, port }, file) = (&self.target, &self.file);
        match check_known_hosts_path(host, *port, key, file) {
            Ok(true) => {}
            Ok(false) => learn_known_hosts_path(host, *port, key, file)?,
            Err(keys::Error::KeyChanged { line }) => {
                let fingerprint = key.fingerprint(HashAlg::Sha256).to_string();
                return Err(ChangedKey { fingerprint, line, file: file.clone() }.into());
            }
            Err(error) => {
                return Err(error).with_context(|| format!("cannot read {}", file.display()));
            }
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use tableturn::server::{Config, Server};
    use tokio::io::AsyncWriteExt;

    use super::*;

    async fn visit(server: &Server, known_hosts: &Path) -> anyhow::Result<String> {
        let (ours, theirs) = tokio::io::duplex(4096);
        server.attach(theirs, [192, 0, 2, 1].into());
        // These stand in for the longest message of the day.
        let (reader, writer) = tokio::io::split(ours);
        let stream = tokio::io::join(Cursor::new("news\r\n".repeat(30)).chain(reader), writer);
        let mut link = Target::default().encrypt(stream, known_hosts).await?;
        link.write_all(b"/mode script\n/register ann correct horse\n/quit\n").await?;
        let mut told = String::new();
        link.read_to_string(&mut told).await?;
        Ok(told)
    }

    #[tokio::test]
    async fn another_machine_is_reached_over_ssh_and_must_keep_its_key() {
        let folder = tempfile::tempdir().unwrap();
        let known_hosts = folder.path().join("new folder/known_hosts");
        let [server, impostor] = [(); 2].map(|()| Server::new(Config::default()).unwrap());
        assert!(visit(&server, &known_hosts).await.unwrap().contains("OK register name=ann"));
        assert!(visit(&server, &known_hosts).await.unwrap().contains("OK quit"));
        assert!(visit(&impostor, &known_hosts).await.unwrap_err().is::<ChangedKey>());
    }

    #[test]
    fn a_target_is_a_host_with_or_without_a_port() {
        let parse = |text: &str| text.parse().map(|Target { host, port }| (host, port));
        assert_eq!(parse("games.example.org"), Ok(("games.example.org".into(), 4000)));
        assert_eq!(parse("[::1]:22"), Ok(("::1".into(), 22)));
        assert_eq!(parse("::1"), Ok(("::1".into(), 4000)));
        assert_eq!(parse("host:ssh"), Err("\"ssh\" is not a port".into()));
    }
}
