//! SSH on the port of the line protocol.
//!
//! RFC 4253, section 4.2, lets a server send other lines before its version. So everyone is greeted at
//! once, and a connection whose first line is an SSH client's comes here.

mod handler;
mod shell;

use std::io::Cursor;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey};
use russh::server::{Config, start_stream};
use russh::{Disconnect, MethodKind, SshId};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout, timeout_at};
use tracing::debug;

use self::handler::Handler;
use crate::net::limits::{LINGER, SSH_LOGIN};
use crate::net::{Connection, Stream};
use crate::server::Server;
use crate::server::shared::Shared;
use crate::store;

/// The most bytes that a client may send before any is taken, and the most in one packet.
const WINDOW: u32 = 16 * 1024;
const PACKET: u32 = 4 * 1024;

/// What all of a server's SSH connections have in common.
pub struct Host {
    config: Arc<Config>,
    /// The host key's own secret.
    seed: [u8; 32],
}

impl Server {
    /// The SHA-256 fingerprint of the SSH host key, which is made if the database has none yet.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn ssh_fingerprint(&self) -> Result<String, store::Error> {
        Ok(host_key(host(&self.shared).await?.seed).fingerprint(HashAlg::Sha256).to_string())
    }
}

async fn host(shared: &Shared) -> Result<&Host, store::Error> {
    let make = async || {
        let seed = shared.store.host_key().await?;
        let mut config = Config::default();
        config.server_id = SshId::Standard("SSH-2.0-tableturn".into());
        config.keys = vec![host_key(seed)];
        config.methods = [MethodKind::PublicKey, MethodKind::KeyboardInteractive][..].into();
        // There is no password to guess, so a refusal need not be slow.
        config.auth_rejection_time = Duration::ZERO;
        (config.window_size, config.maximum_packet_size) = (WINDOW, PACKET);
        (config.max_channels, config.channel_buffer_size) = (1, 16);
        // The player's own connection has the limit on silence.
        config.inactivity_timeout = None;
        Ok(Host { config: Arc::new(config), seed })
    };
    shared.ssh.get_or_try_init(make).await
}

fn host_key(seed: [u8; 32]) -> PrivateKey {
    Ed25519Keypair::from_seed(&seed).into()
}

/// Goes on with a connection whose first line, `version`, was an SSH client's.
pub fn take_over(shared: &Arc<Shared>, connection: Connection, version: &str) {
    let (shared, address) = (Arc::clone(shared), connection.slot.address);
    shared.metrics.connection_accepted("ssh");
    let (stream, unsent, unread, slot) = connection.take_apart();
    let read = [version.as_bytes(), &unread].concat();
    Arc::clone(&shared).tasks.spawn(async move {
        let deadline = Instant::now() + SSH_LOGIN;
        let (opened, channel) = oneshot::channel();
        let start = async {
            let (reader, mut writer) = tokio::io::split(stream);
            // The greeting's last line must be whole before the version line.
            writer.write_all(&unsent).await?;
            if !slot.trusted {
                shared.rates.pace_handshake(slot.origin()).await;
            }
            let host = host(&shared).await?;
            let stream: Box<dyn Stream> = Box::new(tokio::io::join(Cursor::new(read).chain(reader), writer));
            let started = start_stream(Arc::clone(&host.config), stream, Handler::new(opened)).await?;
            Ok::<_, Failure>((host, started))
        };
        let (host, (handle, session)) = match timeout_at(deadline, start).await {
            Ok(Ok(started)) => started,
            Ok(Err(error)) => return fail(&shared, address, &error),
            Err(late) => return fail(&shared, address, &late),
        };
        let visit = async {
            let shell = async { shell::requested(channel.await.ok()?).await };
            match shared.draining.run_until_cancelled(timeout_at(deadline, shell)).await {
                Some(Ok(Some(shell))) => Box::pin(shell.serve(&shared, slot, host.seed)).await,
                _ => fail(&shared, address, &std::io::Error::other("it opened no shell")),
            }
        };
        let (mut session, mut visit) = (Box::pin(session), Box::pin(visit));
        tokio::select! {
            // The visit then finds its channel gone, and ends as a dropped connection does.
            _ = &mut session => visit.await,
            () = &mut visit => {
                // A client closes the connection itself once it has the exit status.
                if timeout(LINGER, &mut session).await.is_err() {
                    let goodbye = handle.disconnect(Disconnect::ByApplication, String::new(), String::new());
                    let _ = timeout(LINGER, async { tokio::join!(goodbye, session) }).await;
                }
            }
        }
    });
}

type Failure = Box<dyn std::error::Error + Send + Sync>;

fn fail(shared: &Shared, peer: IpAddr, error: &dyn std::fmt::Display) {
    debug!(%peer, %error, "the SSH handshake failed");
    shared.metrics.connection_closed("handshake");
}
