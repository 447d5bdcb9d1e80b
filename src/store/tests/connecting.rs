//! Reaching PostgreSQL as libpq would. Where they can, these ask `psql` the same.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use tokio_rustls::rustls::sign::{CertifiedKey, SingleCertAndKey};
use tokio_rustls::rustls::{ServerConfig, ServerConnection, crypto, version};

use super::server::{Postgres, sql};
use super::shared::assert_refused;
use crate::store::Database;
use crate::store::sql::FromRow;

/// The one value of a query, over a new connection.
#[track_caller]
fn ask<T: FromRow>(url: &str, query: &str) -> T {
    url.parse::<Database>().unwrap().open().unwrap().one(query, &[]).unwrap()
}

#[track_caller]
fn is_encrypted(url: &str) -> bool {
    ask(url, "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
}

#[test]
#[ignore = "needs PostgreSQL"]
fn what_psql_takes_in_a_url_is_taken() {
    let (server, sockets) = (Postgres::start(), tempfile::tempdir().unwrap());
    let anyone = std::os::unix::fs::PermissionsExt::from_mode(0o777);
    std::fs::set_permissions(sockets.path(), anyone).unwrap();
    let (url, port, sockets) = (server.database(), server.port, sockets.path().display());
    server.configure(&format!("unix_socket_directories = '{sockets}'"));
    let no_host = url.replace(&format!("127.0.0.1:{port}"), "");

    for url in [
        format!("{}?port={port}", url.replace(&format!(":{port}"), "")),
        format!("{no_host}?hostaddr=127.0.0.1&port={port}"),
        format!("{url}?host=no-such-host.invalid&hostaddr=127.0.0.1"),
        format!("{no_host}?host={sockets}&port={port}&sslmode=require"),
        format!("{url}?client_encoding=LATIN1&gssencmode=disable&sslcompression=0&sslsni=0"),
        format!("{url}?target_session_attrs=primary&fallback_application_name=x"),
        format!("{url}?target_session_attrs=prefer-standby&connect_timeout=0"),
        format!("{url}?keepalives=1&keepalives_idle=9&keepalives_interval=9&keepalives_count=3"),
        format!("{url}?options=-c%20work_mem%3D8MB&ssl_min_protocol_version=TLSv1.2"),
    ] {
        assert_eq!(
            ask::<String>(&url, "SELECT current_database()"),
            sql(&url, "SELECT current_database()")
        );
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn hosts_that_are_off_frozen_or_standbys_are_passed_over() {
    let (primary, standby) = (Postgres::start(), Postgres::start());
    let frozen = TcpListener::bind("127.0.0.1:0").unwrap();
    // A socket that does not listen refuses connections, and keeps its port from anyone else.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let off = closed.local_addr().unwrap().to_string();
    let [here, there, frozen] = [primary.port, standby.port, frozen.local_addr().unwrap().port()]
        .map(|port| format!("127.0.0.1:{port}"));
    let url = |hosts: &[&str], query: &str| {
        format!(
            "postgres://tableturn:hunter2@{}/postgres?connect_timeout=2&{query}",
            hosts.join(",")
        )
    };
    ask::<bool>(&url(&[&there], ""), "SELECT true");
    standby.become_standby();
    let is_standby = |url: String| ask::<bool>(&url, "SELECT pg_is_in_recovery()");

    assert!(!is_standby(url(&[&off, &frozen, &here], "")));
    assert!(!is_standby(url(&[&there, &here], "")));
    assert!(!is_standby(url(&[&there, &here], "target_session_attrs=primary")));
    assert!(is_standby(url(&[&here, &there], "target_session_attrs=standby")));
    assert!(is_standby(url(&[&off, &there], "")));
    let neither = url(&[&frozen, &there], "target_session_attrs=primary");
    assert_refused(&neither, &format!("{frozen}: no answer in 2 s; {there}: it is a standby"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_server_gives_up_on_a_slow_statement_but_no_one_on_a_script() {
    let server = Postgres::start();
    let url = server.database();
    assert_refused(&format!("{url}?options=-csearch_path%3Dmissing"), "names no schema");
    sql(&url, "ALTER ROLE tableturn SET default_transaction_isolation = 'serializable'");
    let db = url.parse::<Database>().unwrap().for_server();
    let setting = |name| db.one::<String>(&format!("SELECT current_setting('{name}')"), &[]);

    let change = db.transaction().unwrap();
    assert_eq!(setting("transaction_isolation").unwrap(), "read committed");
    change.0.script("SELECT pg_sleep(5.5)").unwrap();
    change.commit().unwrap();
    assert_eq!(setting("statement_timeout").unwrap(), "5s");
}

/// Linux takes 0.0.0.0 for this machine, though it is no loopback address.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs PostgreSQL"]
fn another_machine_that_declines_tls_is_refused_unless_a_mode_allows_it() {
    let server = Postgres::start();
    let url = server.database().replace("127.0.0.1", "0.0.0.0");
    assert_refused(&url, "on another machine and declines TLS");
    assert!(!is_encrypted(&format!("{url}?sslmode=prefer")));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn sslmode_means_what_it_does_in_libpq() {
    let (server, dir) = (Postgres::start(), tempfile::tempdir().unwrap());
    let url = server.database();
    assert_refused(&format!("{url}?sslmode=require"), "does not support TLS");

    let authority = |file: &str| {
        let mut params = rcgen::CertificateParams::new(["localhost".to_owned()]).unwrap();
        params.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained);
        let made = rcgen::CertifiedIssuer::self_signed(params, rcgen::KeyPair::generate().unwrap());
        std::fs::write(dir.path().join(file), made.as_ref().unwrap().pem()).unwrap();
        made.unwrap()
    };
    let (ours, _) = (authority("ours"), authority("other"));
    let (key, leaf) = (
        rcgen::KeyPair::generate().unwrap(),
        rcgen::CertificateParams::new(["localhost".to_owned()]),
    );
    let issued = leaf.unwrap().signed_by(&key, &ours).unwrap();

    let with = |host, mode: &str, roots: &str| {
        let url = url.replace("127.0.0.1", host);
        format!("{url}?sslmode={mode}&sslrootcert={}", dir.path().join(roots).display())
    };
    for (certificate, key) in [(issued.pem(), &key), (ours.pem(), ours.key())] {
        server.encrypt(&certificate, &key.serialize_pem());
        assert!(is_encrypted(&url) && is_encrypted(&format!("{url}?sslmode=require")));
        assert!(!is_encrypted(&format!("{url}?sslmode=disable")));
        assert!(is_encrypted(&with("localhost", "verify-full", "ours")));
        assert!(is_encrypted(&with("127.0.0.1", "verify-ca", "ours")));
        assert_refused(&with("127.0.0.1", "verify-full", "ours"), "not for the host 127.0.0.1");
        for mode in ["require", "verify-ca", "verify-full"] {
            assert_refused(&with("localhost", mode, "other"), "server's certificate is");
        }
        let by_the_system =
            format!("{}?sslmode=verify-full", url.replace("127.0.0.1", "localhost"));
        assert_refused(&by_the_system, "server's certificate is");
    }
}

/// Runs `openssl` with each of these lines.
fn openssl(dir: &Path, lines: &[&str]) {
    for line in lines {
        let made = Command::new("openssl").args(line.split(' ')).current_dir(dir).output().unwrap();
        assert!(made.status.success(), "{made:?}");
    }
}

#[test]
#[ignore = "needs PostgreSQL and openssl"]
fn the_manuals_certificates_serve_or_are_refused_with_the_cause() {
    let (server, dir) = (Postgres::start(), tempfile::tempdir().unwrap());
    let url = server.database().replace("127.0.0.1", "localhost");
    openssl(
        dir.path(),
        &[
            "req -new -x509 -nodes -text -out root.crt -keyout root.key -subj /CN=localhost",
            "req -new -nodes -text -out leaf.csr -keyout leaf.key -subj /CN=localhost",
            "x509 -req -in leaf.csr -text -CA root.crt -CAkey root.key -CAcreateserial -out leaf.crt",
            "req -new -nodes -text -out own.csr -keyout own.key -subj /CN=tableturn",
            "x509 -req -in own.csr -text -CA root.crt -CAkey root.key -CAcreateserial -out own.crt",
        ],
    );
    let read = |file| std::fs::read_to_string(dir.path().join(file)).unwrap();
    let with = |query: &str| format!("{url}?{}", query.replace('~', dir.path().to_str().unwrap()));

    server.encrypt(&read("root.crt"), &read("root.key"));
    assert!(is_encrypted(&with("sslmode=verify-ca&sslrootcert=~/root.crt")));
    assert_refused(&with("sslmode=verify-full&sslrootcert=~/root.crt"), "a CN does not count");
    assert_refused(&with("sslmode=verify-full"), "self-signed");

    server.encrypt(&read("leaf.crt"), &read("leaf.key"));
    let checked = with("sslmode=verify-full&sslrootcert=~/root.crt");
    // From version 3.2, OpenSSL makes no certificate of version 1.
    openssl(dir.path(), &["x509 -in leaf.crt -text -out leaf.txt"]);
    let is_old = read("leaf.txt").contains("Version: 1");
    assert_refused(&checked, if is_old { "X.509 version 1" } else { "a CN does not count" });
    for newest in ["TLSv1.3", "TLSv1.2"] {
        server.configure(&format!("ssl_max_protocol_version = '{newest}'"));
        assert!(is_encrypted(&url) && is_encrypted(&with("ssl=true&channel_binding=require")));
    }
    assert_refused(&with("ssl=true&ssl_min_protocol_version=TLSv1.3"), "TLS");

    server.write("data/root.crt", &read("root.crt"));
    server.write("data/pg_hba.conf", "hostssl all all all cert\n");
    server.configure("ssl_ca_file = 'root.crt'");
    assert_refused(&url, "requires a valid client certificate");
    assert!(is_encrypted(&with("sslcert=~/own.crt&sslkey=~/own.key")));

    server.write("data/pg_hba.conf", "hostnossl all all all trust\n");
    server.restart();
    assert!(!is_encrypted(&url));
    assert_refused(&with("sslmode=require"), "no pg_hba.conf entry");
}

#[test]
fn a_server_without_the_key_of_its_certificate_is_refused_in_any_mode() {
    for version in [&version::TLS12, &version::TLS13] {
        #[allow(deprecated, reason = "the provider that the server's own TLS is built with")]
        let provider = Arc::new(crypto::ring::default_provider());
        let [shown, other] = [(); 2].map(|()| rcgen::generate_simple_self_signed([]).unwrap());
        let key = provider.key_provider.load_private_key(other.signing_key.into()).unwrap();
        let stolen = SingleCertAndKey::from(CertifiedKey::new(vec![shown.cert.into()], key));
        let config =
            ServerConfig::builder_with_provider(provider).with_protocol_versions(&[version]);
        let config = config.unwrap().with_no_client_auth().with_cert_resolver(Arc::new(stolen));

        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("postgres://{}/g?sslmode=require", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            stream.read_exact(&mut [0; 8]).and_then(|()| stream.write_all(b"S")).unwrap();
            ServerConnection::new(Arc::new(config)).unwrap().complete_io(&mut stream)
        });
        assert_refused(&url, "the server's certificate");
    }
}
