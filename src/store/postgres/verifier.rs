//! Checking a PostgreSQL server's certificate, as far as `sslmode` asks.

use der::asn1::{AnyRef, BitStringRef};
use der::{Decode, Tagged};
use tokio_rustls::rustls::client::danger::{
    HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier,
};
use tokio_rustls::rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use tokio_rustls::rustls::crypto::{self, WebPkiSupportedAlgorithms};
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use tokio_rustls::rustls::server::ParsedCertificate;
use tokio_rustls::rustls::{
    CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};

#[derive(Debug)]
pub(super) struct Verifier {
    /// With `None`, any server is believed, as libpq does.
    trusted: Option<Vec<CertificateDer<'static>>>,
    roots: RootCertStore,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    pub(super) fn new(
        trusted: Option<Vec<CertificateDer<'static>>>,
        checks_name: bool,
        algorithms: WebPkiSupportedAlgorithms,
    ) -> Verifier {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(trusted.iter().flatten().cloned());
        Verifier { trusted, roots, checks_name, algorithms }
    }
}

/// The handshake's signature is checked in every mode, since SCRAM's channel binding rests on it.
/// That goes by the bare key, because rustls reads no certificate of X.509 version 1, and the
/// PostgreSQL manual's recipe makes one.
impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        // OpenSSL marks a self-signed certificate as an authority, which no chain may end in.
        if self.trusted.as_ref().is_some_and(|trusted| !trusted.contains(shown)) {
            let (parsed, algorithms) = (ParsedCertificate::try_from(shown)?, self.algorithms.all);
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                &self.roots,
                chain,
                now,
                algorithms,
            )?;
        }
        if self.checks_name {
            verify_server_name(&ParsedCertificate::try_from(shown)?, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        signer: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let (kind, key): (AnyRef, BitStringRef) = public_key(signer)
            .and_then(|key| {
                key.sequence(|parts| Ok((AnyRef::decode(parts)?, Decode::decode(parts)?)))
            })
            .map_err(|_| CertificateError::BadEncoding)?;
        let schemes = self.algorithms.mapping.iter().filter(|(scheme, _)| *scheme == signed.scheme);
        let is_valid = schemes.flat_map(|(_, algorithms)| *algorithms).any(|algorithm| {
            *algorithm.public_key_alg_id() == *kind.value()
                && algorithm.verify_signature(key.raw_bytes(), message, signed.signature()).is_ok()
        });
        if !is_valid {
            return Err(CertificateError::BadSignature.into());
        }
        Ok(HandshakeSignatureValid::assertion())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        signer: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = public_key(signer).and_then(|key| der::Encode::to_der(&key));
        let key = key.map_err(|_| CertificateError::BadEncoding)?.into();
        crypto::verify_tls13_signature_with_raw_key(message, &key, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

/// By RFC 5280, the key is the sixth field of the signed part, not counting a version before them.
fn public_key(certificate: &[u8]) -> der::Result<AnyRef<'_>> {
    let missing = || der::Error::from(der::ErrorKind::Failed);
    let signed = *Vec::<AnyRef>::from_der(certificate)?.first().ok_or_else(missing)?;
    let fields = signed.decode_as::<Vec<AnyRef>>()?.into_iter();
    fields.skip_while(|field| field.tag().is_context_specific()).nth(5).ok_or_else(missing)
}

/// Why a certificate was refused, and what to do about it.
pub(super) fn explain(error: &CertificateError) -> String {
    use CertificateError as Fault;
    use webpki::Error::{CaUsedAsEndEntity, UnsupportedCertVersion};
    // For some faults rustls has no variant, and passes on its parser's error.
    let why = match error {
        Fault::Other(other) if other.0.downcast_ref() == Some(&UnsupportedCertVersion) => {
            "is of X.509 version 1, which cannot be checked; issue it again with a subjectAltName"
        }
        Fault::Other(other) if other.0.downcast_ref() == Some(&CaUsedAsEndEntity) => {
            "is self-signed or an authority's own, and is not trusted; name it in sslrootcert"
        }
        Fault::BadSignature => "is not signed by a trusted authority, or the server lacks its key",
        Fault::UnknownIssuer => {
            "is not signed by a trusted authority; name the authority's certificate in sslrootcert"
        }
        Fault::NotValidForNameContext { presented, .. } if presented.is_empty() => {
            "names no host in a subjectAltName, and a CN does not count; issue it again with one, \
             or use sslmode=verify-ca"
        }
        Fault::NotValidForNameContext { expected, .. } => &format!(
            "is not for the host {}; connect by a name that it has, or use sslmode=verify-ca",
            expected.to_str()
        ),
        Fault::Expired | Fault::ExpiredContext { .. } => "has expired",
        Fault::NotValidYet | Fault::NotValidYetContext { .. } => {
            "is not valid yet; check this machine's clock"
        }
        Fault::UnsupportedSignatureAlgorithmContext { .. } => {
            "is signed in a way that is not supported, such as with SHA-1; issue it again"
        }
        other => &format!("cannot be used: {other}"),
    };
    format!("the server's certificate {why}")
}
