//! The certificate and key for TLS.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::{self, PemObject};
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

/// A certificate chain with its private key.
#[derive(Clone)]
pub struct Tls(pub(super) TlsAcceptor);

impl Tls {
    /// Reads both from PEM files.
    ///
    /// # Errors
    /// If a file cannot be read or holds nothing of its kind, or if the two do not belong together.
    pub fn from_pem_files(certificate: &Path, key: &Path) -> io::Result<Tls> {
        let chain: Result<Vec<_>, _> =
            CertificateDer::pem_file_iter(certificate).and_then(Iterator::collect);
        let chain = chain
            .and_then(
                |chain| if chain.is_empty() { Err(pem::Error::NoItemsFound) } else { Ok(chain) },
            )
            .map_err(unreadable("certificate", certificate.into()))?;
        let key =
            PrivateKeyDer::from_pem_file(key).map_err(unreadable("private key", key.into()))?;
        #[allow(
            deprecated,
            reason = "ring has no post-quantum key exchange, but builds in seconds"
        )]
        let config = ServerConfig::builder_with_provider(Arc::new(ring::default_provider()));
        let config = config.with_safe_default_protocol_versions().map_err(io::Error::other)?;
        let config = config.with_no_client_auth().with_single_cert(chain, key);
        let mismatch =
            |error| io::Error::other(format!("the key does not serve the certificate: {error}"));
        Ok(Tls(Arc::new(config.map_err(mismatch)?).into()))
    }
}

impl fmt::Debug for Tls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tls").finish_non_exhaustive()
    }
}

fn unreadable(what: &'static str, path: PathBuf) -> impl FnOnce(pem::Error) -> io::Error {
    move |error| {
        io::Error::other(format!("cannot read a PEM {what} from {}: {error}", path.display()))
    }
}
