//! libpq's `sslmode` and `sslrootcert`, on rustls.

use std::sync::Arc;

use tokio_postgres::config::SslMode;
use tokio_rustls::rustls::client::danger::{
    HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier,
};
use tokio_rustls::rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use tokio_rustls::rustls::crypto::{self, WebPkiSupportedAlgorithms};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use tokio_rustls::rustls::server::ParsedCertificate;
use tokio_rustls::rustls::{
    ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};

/// Whether to encrypt, and whom to trust.
pub(super) fn settings(
    mode: Option<&str>,
    roots: Option<&str>,
) -> Result<(SslMode, ClientConfig), String> {
    let mode = mode.unwrap_or(if roots == Some("system") { "verify-full" } else { "prefer" });
    let encrypt = match mode {
        "disable" => SslMode::Disable,
        "allow" | "prefer" => SslMode::Prefer,
        "require" | "verify-ca" | "verify-full" => SslMode::Require,
        _ => {
            return Err("sslmode must be disable, prefer, require, verify-ca or verify-full".into());
        }
    };
    let trusted = match (mode, roots) {
        ("verify-full", None | Some("system")) => {
            Some(rustls_native_certs::load_native_certs().certs)
        }
        // Anyone can get a certificate from an authority that the system trusts.
        (_, Some("system")) => return Err("sslrootcert=system needs sslmode=verify-full".into()),
        ("verify-ca", None) => return Err("sslmode=verify-ca needs sslrootcert=FILE".into()),
        ("disable", _) | (_, None) => None,
        (_, Some(file)) => Some(read(file).map_err(|why| format!("sslrootcert {file}: {why}"))?),
    };

    #[allow(deprecated, reason = "the provider that the server's own TLS is built with")]
    let provider = crypto::ring::default_provider();
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(trusted.iter().flatten().cloned());
    let algorithms = provider.signature_verification_algorithms;
    let verifier = Verifier { trusted, roots, checks_name: mode == "verify-full", algorithms };
    let config = ClientConfig::builder_with_provider(Arc::new(provider));
    let config = config.with_safe_default_protocol_versions().map_err(|error| error.to_string())?;
    let config = config.dangerous().with_custom_certificate_verifier(Arc::new(verifier));
    let mut config = config.with_no_client_auth();
    config.alpn_protocols = vec![b"postgresql".into()];
    Ok((encrypt, config))
}

fn read(file: &str) -> Result<Vec<CertificateDer<'static>>, Box<dyn std::error::Error>> {
    let all: Vec<_> = CertificateDer::pem_file_iter(file)?.collect::<Result<_, _>>()?;
    if all.is_empty() { Err("it holds no certificate in PEM form".into()) } else { Ok(all) }
}

#[derive(Debug)]
struct Verifier {
    /// With `None`, any server is believed, as libpq does.
    trusted: Option<Vec<CertificateDer<'static>>>,
    roots: RootCertStore,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if let Some(trusted) = &self.trusted {
            let parsed = ParsedCertificate::try_from(shown)?;
            // OpenSSL marks a self-signed certificate as an authority, which no chain may end in.
            if !trusted.contains(shown) {
                let algorithms = self.algorithms.all;
                verify_server_cert_signed_by_trust_anchor(
                    &parsed,
                    &self.roots,
                    chain,
                    now,
                    algorithms,
                )?;
            }
            if self.checks_name {
                verify_server_name(&parsed, name)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        signer: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, signer, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        signer: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, signer, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
