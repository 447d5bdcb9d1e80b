//! The same protocol over TLS.

use std::ffi::OsString;
use std::fs;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use tableturn::server::{Config, Server, Tls};
use tempfile::{TempDir, tempdir};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::process::Command;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};
use tokio_rustls::{Connect, TlsConnector};

use crate::operating::{assert_mentions, refusal, serve};
use crate::support::{Host, LOOPBACK, Peer, Process, pair, set};
use crate::web::figure;

/// A self-signed certificate for `localhost` and its key, in files.
pub struct Identity {
    dir: TempDir,
    connector: TlsConnector,
}

impl Identity {
    pub fn new() -> Identity {
        Identity::until(4000)
    }

    /// It expires as this year begins.
    pub fn until(year: i32) -> Identity {
        Identity::make(year, rcgen::IsCa::NoCa)
    }

    /// It is marked as an authority, as `openssl req -x509` marks one.
    pub fn as_by_openssl() -> Identity {
        Identity::make(4000, rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained))
    }

    fn make(year: i32, is_ca: rcgen::IsCa) -> Identity {
        let mut subject = rcgen::CertificateParams::new(["localhost".to_owned()]).unwrap();
        subject.is_ca = is_ca;
        subject.not_after = rcgen::date_time_ymd(year, 1, 1);
        let key = rcgen::KeyPair::generate().unwrap();
        let certificate = subject.self_signed(&key).unwrap();
        let mut roots = RootCertStore::empty();
        roots.add(certificate.der().clone()).unwrap();
        #[allow(deprecated, reason = "the provider that the server is built with")]
        let config = ClientConfig::builder_with_provider(Arc::new(ring::default_provider()));
        let config = config.with_safe_default_protocol_versions().unwrap();
        let config = config.with_root_certificates(roots).with_no_client_auth();
        let identity = Identity { dir: tempdir().unwrap(), connector: Arc::new(config).into() };
        fs::write(identity.certificate(), certificate.pem()).unwrap();
        fs::write(identity.key(), key.serialize_pem()).unwrap();
        identity
    }

    pub fn flags(&self) -> [OsString; 4] {
        ["--tls-cert".into(), self.certificate().into(), "--tls-key".into(), self.key().into()]
    }

    pub fn connect<S: AsyncRead + AsyncWrite + Unpin>(&self, stream: S) -> Connect<S> {
        self.connector.connect("localhost".try_into().unwrap(), stream)
    }

    pub fn certificate(&self) -> PathBuf {
        self.dir.path().join("certificate.pem")
    }

    pub fn key(&self) -> PathBuf {
        self.dir.path().join("key.pem")
    }

    pub async fn peer(&self, address: SocketAddr) -> Peer {
        Peer::new(self.connect(TcpStream::connect(address).await.unwrap()).await.unwrap())
    }

    /// A server in this process, and the address of its TLS listener.
    async fn host(&self, configure: impl FnOnce(&mut Config)) -> (Host, SocketAddr) {
        let host = Host::start_with(configure).await;
        let listener = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
        let address = listener.local_addr().unwrap();
        let tls = Tls::from_pem_files(&self.certificate(), &self.key()).unwrap();
        host.server.listen_tls(listener, tls);
        (host, address)
    }

    /// The real binary, and the address of its TLS listener.
    async fn process(&self) -> (Process, SocketAddr) {
        let mut command = serve(self.dir.path());
        command.args(["--tls", "127.0.0.1:0"]).args(self.flags());
        let mut server = Process::spawn(&mut command).await;
        let address = server.announced("tls on ").await.parse().unwrap();
        (server, address)
    }
}

async fn play_a_round(setter: &mut Peer, guesser: &mut Peer) {
    pair(setter, guesser, "word").await;
    set(setter, guesser, "fireball").await;
    guesser.ask("fireball").await.is("OK guess solved=yes");
    guesser.expect("EVENT over result=solved").await;
    setter.skip_to("EVENT over result=solved").await;
}

#[tokio::test]
async fn a_player_over_tls_meets_a_plain_one_and_is_closed_cleanly() {
    let identity = Identity::new();
    let (server, address) = identity.process().await;
    let mut secure = identity.peer(address).await.into_script().await;
    play_a_round(&mut secure, &mut server.script().await).await;

    server.stop("TERM").await;
    secure.skip_to("BYE shutdown").await;
    // Without TLS's own closing message, this would be an error.
    secure.expect_end().await;
}

#[tokio::test]
async fn the_pages_websocket_plays_over_tls_and_counts_as_encrypted() {
    let identity = Identity::new();
    let host = Host::start_with(|config| config.proxies = vec!["127.0.0.1".parse().unwrap()]).await;
    let listener = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
    let address = listener.local_addr().unwrap();
    let tls = Tls::from_pem_files(&identity.certificate(), &identity.key()).unwrap();
    tableturn::web::serve_page_tls(&host.server, listener, tls);

    let stream = identity.connect(TcpStream::connect(address).await.unwrap()).await.unwrap();
    let from_afar = [("x-forwarded-for", "192.0.2.1")];
    let mut client = crate::web::Client::over(stream, address, &from_afar).await.unwrap();
    client.send("/mode script\n/register ann password\n/play ladder\ncat").await;
    let said = client.text_until("EVENT over result=solved").await;
    assert!(said.contains("OK register") && !said.contains("encrypted=no"), "{said}");
}

#[tokio::test]
async fn a_reply_of_many_records_arrives_whole() {
    let identity = Identity::new();
    let (_host, address) = identity.host(|_| ()).await;
    let mut peer = identity.peer(address).await.into_script().await;
    peer.send_bytes(&b"/help\n".repeat(2000)).await;
    peer.half_close().await;
    assert_eq!(peer.text_to_end().await.matches("OK help").count(), 2000);
}

#[tokio::test]
async fn a_handshake_holds_a_place_for_ten_seconds_and_holds_up_no_other() {
    let identity = Identity::new();
    let (_host, address) = identity.host(|_| ()).await;
    let mut silent = Peer::new(TcpStream::connect(address).await.unwrap());
    let mut other = identity.peer(address).await.into_script().await;
    other.ask("/status").await.is("OK status connections=2");

    tokio::time::pause();
    tokio::time::sleep(Duration::from_millis(10_100)).await;
    tokio::time::resume();
    other.ask("/status").await.is("OK status connections=1");
    silent.expect_end().await;
}

#[tokio::test]
async fn an_address_that_floods_either_listener_with_handshakes_is_slowed_and_still_served() {
    let identity = Identity::new();
    let tls = Tls::from_pem_files(&identity.certificate(), &identity.key()).unwrap();
    for serve in [Server::listen_tls, tableturn::web::serve_page_tls] {
        let host = Host::start_with(|config| config.trust.clear()).await;
        let listener = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
        let address = listener.local_addr().unwrap();
        serve(&host.server, listener, tls.clone());
        let mut opened = 0;
        while figure(&host, "refusals_total{limit=\"handshakes\"}").await == 0.0 {
            assert!(opened < 5000, "no handshake was put off");
            for _ in 0..50 {
                drop(TcpStream::connect(address).await.unwrap());
            }
            opened += 50;
        }
        assert!(opened > 500);
        identity.connect(TcpStream::connect(address).await.unwrap()).await.unwrap();
    }
}

#[tokio::test]
async fn plain_text_on_the_tls_port_is_not_served() {
    let identity = Identity::new();
    let (host, address) = identity.host(|_| ()).await;
    let mut plain = TcpStream::connect(address).await.unwrap();
    let (mut reader, mut writer) = plain.split();
    tokio::io::copy(&mut &b"/mode script\n"[..], &mut writer).await.unwrap();
    let answered = tokio::io::copy(&mut reader, &mut tokio::io::sink()).await.unwrap();
    assert!(answered < 10, "more than an alert came back");
    host.script().await.ask_until("/status", "OK status connections=1").await;
}

#[tokio::test]
async fn a_full_server_says_so_over_tls() {
    let identity = Identity::new();
    let (host, address) = identity.host(|config| config.max_connections = 1).await;
    let _first = host.script().await;
    identity.peer(address).await.expect("BYE full").await;
}

#[tokio::test]
async fn bad_certificate_files_are_refused_in_one_line() {
    let (ours, theirs) = (Identity::new(), Identity::new());
    let missing = ours.dir.path().join("missing.pem");
    let cases = [
        (missing.clone(), ours.key(), ["certificate", "missing.pem"]),
        (ours.certificate(), missing, ["private key", "missing.pem"]),
        (ours.key(), ours.key(), ["certificate", "key.pem"]),
        (ours.certificate(), ours.certificate(), ["private key", "certificate.pem"]),
        (ours.certificate(), theirs.key(), ["does not serve the certificate", "--tls-key"]),
    ];
    for (certificate, key, parts) in cases {
        let mut command = serve(ours.dir.path());
        command.args(["--tls", "127.0.0.1:0", "--tls-cert"]).arg(certificate);
        assert_mentions(&refusal(command.arg("--tls-key").arg(key)).await, &parts);
    }
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn a_key_or_certificate_that_cannot_be_used_is_refused_with_the_true_cause() {
    let ours = Identity::new();
    let request = "openssl req -subj /CN=localhost -keyout key.pem";
    let signed = format!("{request} -x509 -out certificate.pem");
    let cases = [
        (format!("{signed} -newkey rsa:2048 -passout pass:otter"), ["key.pem", "is encrypted"]),
        (
            "openssl rsa -in key.pem -passin pass:otter -traditional -aes128 -passout pass:otter \
             -out old.pem && mv old.pem key.pem"
                .to_owned(),
            ["key.pem", "is encrypted"],
        ),
        (
            format!("{signed} -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-521"),
            ["key.pem", "not P-521"],
        ),
        (
            format!(
                "{request} -nodes -newkey ed25519 | openssl x509 -req -key key.pem -out certificate.pem"
            ),
            ["certificate.pem", "version 1"],
        ),
    ];
    for (script, parts) in cases {
        let made = Command::new("sh").args(["-c", &script]).current_dir(&ours.dir).output().await;
        assert!(made.as_ref().unwrap().status.success(), "{made:?}");
        let mut command = serve(ours.dir.path());
        let said = refusal(command.args(["--tls", "127.0.0.1:0"]).args(ours.flags())).await;
        assert_mentions(&said, &parts);
    }
}

#[tokio::test]
async fn records_that_make_no_line_are_metered() {
    let identity = Identity::new();
    let (_host, address) =
        identity.host(|config| (config.rate_limit, config.trust) = (20, Vec::new())).await;
    let began = tokio::time::Instant::now();
    let mut stream = identity.connect(TcpStream::connect(address).await.unwrap()).await.unwrap();
    // Each byte makes a record of 23. A burst is 80 KiB, and the rest takes a second.
    for _ in 0..101 * 1024 / 23 {
        stream.write_all(b"\0").await.unwrap();
    }
    Peer::new(stream).into_script().await;
    assert!(began.elapsed() >= Duration::from_secs(1));
}

/// Plays through a client program's standard input and output.
async fn play_through(client: &mut Command, server: &Process) {
    client.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).kill_on_drop(true);
    let mut child = client.spawn().unwrap();
    let pipes = tokio::io::join(child.stdout.take().unwrap(), child.stdin.take().unwrap());
    let mut guesser = Peer::new(pipes).into_script().await;
    play_a_round(&mut server.script().await, &mut guesser).await;
    guesser.send("/quit").await;
    guesser.skip_to("BYE quit").await;
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn openssl_s_client_plays_a_round() {
    let identity = Identity::new();
    let (server, address) = identity.process().await;
    for version in ["-tls1_2", "-tls1_3"] {
        let mut openssl = Command::new("openssl");
        openssl.args(["s_client", "-quiet", "-verify_return_error", version]);
        openssl.args(["-connect", &address.to_string(), "-CAfile"]).arg(identity.certificate());
        play_through(&mut openssl, &server).await;
    }
}

#[tokio::test]
#[ignore = "needs ncat"]
async fn ncat_plays_a_round() {
    let identity = Identity::new();
    let (server, address) = identity.process().await;
    let mut ncat = Command::new("ncat");
    play_through(ncat.args(["--ssl", "127.0.0.1", &address.port().to_string()]), &server).await;
}
