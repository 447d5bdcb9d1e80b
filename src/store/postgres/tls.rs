//! libpq's settings for TLS, on rustls.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;

use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::sign::{CertifiedKey, SingleCertAndKey};
use tokio_rustls::rustls::{ALL_VERSIONS, ClientConfig, crypto, version};

use super::keywords::Keywords;
use super::verifier::Verifier;

type Certificates = Vec<CertificateDer<'static>>;

/// Whether to encrypt, and whom to trust.
pub(super) struct Tls {
    /// `None` if neither the URL nor the environment has an `sslmode`.
    pub chosen_mode: Option<SslMode>,
    pub checks_certificate: bool,
    pub connector: MakeRustlsConnect,
}

impl Tls {
    pub(super) fn take(keywords: &mut Keywords) -> Result<Tls, String> {
        let roots = keywords.take("sslrootcert");
        let implied = (roots.as_deref() == Some("system")).then(|| "verify-full".to_owned());
        let mode = keywords.take("sslmode").or(implied);
        let chosen_mode = mode.as_deref().map(encryption).transpose()?;
        let trusted = trusted(mode.as_deref(), roots.as_deref())?;
        let checks_certificate = trusted.is_some();

        #[allow(deprecated, reason = "the provider that the server's own TLS is built with")]
        let provider = Arc::new(crypto::ring::default_provider());
        let checks_name = mode.as_deref() == Some("verify-full");
        let verifier =
            Verifier::new(trusted, checks_name, provider.signature_verification_algorithms);
        let versions = match keywords.take("ssl_min_protocol_version") {
            Some(oldest) if oldest.eq_ignore_ascii_case("TLSv1.3") => &[&version::TLS13],
            _ => ALL_VERSIONS,
        };
        let config = ClientConfig::builder_with_provider(Arc::clone(&provider));
        let config = config.with_protocol_versions(versions).map_err(|error| error.to_string())?;
        let config = config.dangerous().with_custom_certificate_verifier(Arc::new(verifier));
        let mut config = match own_certificate(keywords, &provider)? {
            Some(own) => config.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(own))),
            None => config.with_no_client_auth(),
        };
        config.enable_sni = keywords.take("sslsni").as_deref() != Some("0");
        config.alpn_protocols = vec![b"postgresql".into()];
        Ok(Tls { chosen_mode, checks_certificate, connector: MakeRustlsConnect::new(config) })
    }

    /// Unless a mode was chosen, nothing leaves this machine in the clear.
    pub(super) fn mode_at(&self, address: IpAddr) -> SslMode {
        match self.chosen_mode {
            Some(mode) => mode,
            None if address.to_canonical().is_loopback() => SslMode::Prefer,
            None => SslMode::Require,
        }
    }
}

fn encryption(mode: &str) -> Result<SslMode, String> {
    match mode {
        "disable" => Ok(SslMode::Disable),
        "allow" | "prefer" => Ok(SslMode::Prefer),
        "require" | "verify-ca" | "verify-full" => Ok(SslMode::Require),
        _ => Err("sslmode must be disable, prefer, require, verify-ca or verify-full".into()),
    }
}

/// The certificates that may vouch for the server, or `None` if any server is believed.
fn trusted(mode: Option<&str>, roots: Option<&str>) -> Result<Option<Certificates>, String> {
    let of_the_system = || Ok(Some(rustls_native_certs::load_native_certs().certs));
    let file = match (mode, roots) {
        (Some("disable"), _) => None,
        (Some("verify-full"), Some("system")) => return of_the_system(),
        // Anyone can get a certificate from an authority that the system trusts.
        (_, Some("system")) => return Err("sslrootcert=system needs sslmode=verify-full".into()),
        (_, Some(file)) => Some(PathBuf::from(file)),
        (Some("require" | "verify-ca" | "verify-full"), None) => default_roots(),
        (_, None) => None,
    };
    match (mode, file) {
        (_, Some(file)) => read_certificates("sslrootcert", &file.to_string_lossy()).map(Some),
        (Some("verify-full"), None) => of_the_system(),
        (Some("verify-ca"), None) => Err("sslmode=verify-ca needs sslrootcert=FILE".into()),
        (_, None) => Ok(None),
    }
}

/// The file that libpq reads when there is no `sslrootcert`, if it is there.
fn default_roots() -> Option<PathBuf> {
    let user = directories::BaseDirs::new()?;
    let folder = match cfg!(windows) {
        true => user.config_dir().join("postgresql"),
        false => user.home_dir().join(".postgresql"),
    };
    Some(folder.join("root.crt")).filter(|file| file.exists())
}

/// What to show a server that asks for a client's certificate.
fn own_certificate(
    keywords: &mut Keywords,
    provider: &crypto::CryptoProvider,
) -> Result<Option<CertifiedKey>, String> {
    let (certificate, file) = match (keywords.take("sslcert"), keywords.take("sslkey")) {
        (Some(certificate), Some(key)) => (certificate, key),
        (None, None) => return Ok(None),
        _ => return Err("sslcert and sslkey must be given together".into()),
    };
    let key = PrivateKeyDer::from_pem_file(&file).map_err(|why| format!("sslkey {file}: {why}"))?;
    let key = provider.key_provider.load_private_key(key);
    let key = key.map_err(|why| format!("sslkey {file}: {why}"))?;
    Ok(Some(CertifiedKey::new(read_certificates("sslcert", &certificate)?, key)))
}

fn read_certificates(keyword: &str, file: &str) -> Result<Certificates, String> {
    match CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(all) if all.is_empty() => Err(format!("{keyword} {file}: it holds none in PEM form")),
        Ok(all) => Ok(all),
        Err(why) => Err(format!("{keyword} {file}: {why}")),
    }
}
