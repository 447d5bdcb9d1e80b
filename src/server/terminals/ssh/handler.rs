//! What an SSH client may ask for: to come in, with or without a key, and to have one shell.
//!
//! Russh refuses every other kind of channel, and all forwarding, unless a handler accepts it.

use russh::keys::HashAlg;
use russh::server::{Auth, ChannelOpenHandle, Msg, Response, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, Error, Pty};
use tokio::sync::oneshot;

/// A client that has come in, and its one channel.
pub struct Visitor {
    pub channel: Channel<Msg>,
    pub user: String,
    /// Of the key that it has proved to have.
    pub fingerprint: Option<String>,
}

pub struct Handler {
    opened: Option<oneshot::Sender<Visitor>>,
    user: String,
    fingerprint: Option<String>,
}

impl Handler {
    pub fn new(opened: oneshot::Sender<Visitor>) -> Handler {
        Handler { opened: Some(opened), user: String::new(), fingerprint: None }
    }

    fn let_in(&mut self, user: &str, fingerprint: Option<String>) -> Result<Auth, Error> {
        (self.user, self.fingerprint) = (user.chars().take(64).collect(), fingerprint);
        Ok(Auth::Accept)
    }
}

impl russh::server::Handler for Handler {
    type Error = Error;

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        self.let_in(user, Some(key.public_key.fingerprint(HashAlg::Sha256).to_string()))
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        self.let_in(user, None)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        // To drop the reply is to refuse.
        if let Some(opened) = self.opened.take() {
            reply.accept().await;
            let (user, fingerprint) = (std::mem::take(&mut self.user), self.fingerprint.take());
            opened.send(Visitor { channel, user, fingerprint }).or(Err(Error::Disconnect))?;
        }
        Ok(())
    }

    // The channel's own task reads what these requests hold. They are only answered here.

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }
}
