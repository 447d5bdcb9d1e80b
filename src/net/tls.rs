//! The certificate and key for TLS.

use std::path::Path;
use std::sync::Arc;
use std::{fmt, fs, io};

use der::Decode;
use der::asn1::{AnyRef, GeneralizedTime, UtcTime};
use parking_lot::Mutex;
use prometheus_client::metrics::gauge::Gauge;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::crypto::{CryptoProvider, ring};
use tokio_rustls::rustls::pki_types::pem::{self, PemObject};
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{CertificateError, Error, ServerConfig};

use crate::metrics::Metrics;

const VERSION_1: &str =
    "it is of X.509 version 1, and TLS needs version 3; issue it again with a subjectAltName";

/// A certificate chain with its private key. Clones are handles to the same one.
#[derive(Clone)]
pub struct Tls(Arc<Identity>);

struct Identity {
    acceptor: Mutex<TlsAcceptor>,
    /// The end of the certificate's validity, in Unix time.
    expiry: Gauge,
}

impl Tls {
    /// Reads both from PEM files.
    ///
    /// # Errors
    /// If a file cannot be read or holds nothing of its kind that can be used, or if the two do not
    /// belong together.
    pub fn from_pem_files(certificate: &Path, key: &Path) -> io::Result<Tls> {
        let provider = crypto();
        let chain = read_chain(certificate).map_err(unusable("certificate", certificate))?;
        let key = read_key(key, &provider).map_err(unusable("private key", key))?;
        let expiry = Gauge::default();
        expiry.set(chain.first().and_then(|own| not_after(own)).unwrap_or_default());
        let config = ServerConfig::builder_with_provider(provider);
        let config = config.with_safe_default_protocol_versions().map_err(io::Error::other)?;
        match config.with_no_client_auth().with_single_cert(chain, key) {
            Ok(config) => Ok(Tls(Arc::new(Identity {
                acceptor: Mutex::new(Arc::new(config).into()),
                expiry,
            }))),
            Err(Error::InconsistentKeys(_)) => Err(io::Error::other(
                "the key does not serve the certificate, which must be the first in its file",
            )),
            Err(Error::InvalidCertificate(CertificateError::Other(other)))
                if other.0.downcast_ref() == Some(&webpki::Error::UnsupportedCertVersion) =>
            {
                Err(unusable("certificate", certificate)(VERSION_1.into()))
            }
            Err(error) => Err(unusable("certificate", certificate)(error.into())),
        }
    }

    /// Has every listener that uses this take `renewed` for its next connection. No one is dropped.
    pub fn replace(&self, renewed: &Tls) {
        let acceptor = renewed.acceptor();
        *self.0.acceptor.lock() = acceptor;
        self.0.expiry.set(renewed.0.expiry.get());
    }

    pub(crate) fn acceptor(&self) -> TlsAcceptor {
        self.0.acceptor.lock().clone()
    }

    /// Has `metrics` follow the expiry, through any renewals.
    pub(crate) fn report_to(&self, metrics: &Metrics) {
        *metrics.certificate.lock() = Some(self.0.expiry.clone());
    }
}

impl fmt::Debug for Tls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tls").finish_non_exhaustive()
    }
}

type Cause = Box<dyn std::error::Error>;

fn read_chain(path: &Path) -> Result<Vec<CertificateDer<'static>>, Cause> {
    let chain: Vec<_> =
        CertificateDer::pem_slice_iter(&fs::read(path)?).collect::<Result<_, _>>()?;
    if chain.is_empty() { Err("the file holds none in PEM form".into()) } else { Ok(chain) }
}

fn read_key(path: &Path, provider: &CryptoProvider) -> Result<PrivateKeyDer<'static>, Cause> {
    let text = fs::read(path)?;
    match PrivateKeyDer::from_pem_slice(&text) {
        Ok(key) if provider.key_provider.load_private_key(key.clone_key()).is_ok() => Ok(key),
        Ok(_) => Err(
            "it must be RSA of 2048 to 4096 bits, Ed25519, or ECDSA on P-256 or P-384 (not P-521)"
                .into(),
        ),
        Err(_) if String::from_utf8_lossy(&text).contains("ENCRYPTED") => {
            Err("it is encrypted; `openssl pkey -in FILE` prints it without its passphrase".into())
        }
        Err(pem::Error::NoItemsFound) => Err("the file holds none in PEM form".into()),
        Err(error) => Err(error.into()),
    }
}

/// By RFC 5280, the validity is the fifth field of the signed part of a version 3 certificate.
fn not_after(certificate: &[u8]) -> Option<i64> {
    let mut at = AnyRef::from_der(certificate).ok()?;
    for field in [0, 4, 1] {
        at = *at.decode_as::<Vec<AnyRef>>().ok()?.get(field)?;
    }
    let until_2049 = at.decode_as::<UtcTime>().map(|time| time.to_unix_duration());
    let time = until_2049.or(at.decode_as::<GeneralizedTime>().map(|time| time.to_unix_duration()));
    time.ok()?.as_secs().try_into().ok()
}

fn unusable(what: &str, path: &Path) -> impl FnOnce(Cause) -> io::Error {
    move |cause| io::Error::other(format!("cannot use the {what} in {}: {cause}", path.display()))
}

pub fn crypto() -> Arc<CryptoProvider> {
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds in seconds")]
    Arc::new(ring::default_provider())
}
