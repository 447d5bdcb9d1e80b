//! The cluster's side of [`Peers`], which is all that the server knows of it.

use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use ipnet::IpNet;
use tokio::time::Instant;

use super::link::Signal;
use super::node::Node;
use super::owed::Progress;
use super::player::PlayerState;
use super::transfer::{Purpose, Transfer};
use super::{lookup, offers, routing};
use crate::net::{Connection, Origin};
use crate::protocol::Token;
use crate::protocol::{Bye, Message, Name, PlayerId, Terms};
use crate::server::commands::Request;
use crate::server::commands::request::Concern;
use crate::server::lobby::notices::Notice;
use crate::server::peers::{Change, Peers, Query, Relayed, Remote, Survey};
use crate::server::player::{Onward, Outcome, Player};

impl Peers for Arc<Node> {
    fn route(&self, player: &mut Player, request: Box<Request>, line: String) -> Outcome {
        routing::route(self, player, request, line)
    }

    fn advertise(&self, terms: &Terms) -> BoxFuture<'static, Onward> {
        offers::advertise(Arc::clone(self), terms.clone()).boxed()
    }

    fn play_at_home(&self, terms: &Terms) -> Onward {
        // The terms leave English unsaid, which the player's own language would then replace.
        Transfer { to: None, purpose: Purpose::Command(format!("/play lang=en {terms}")) }
            .onward(self)
    }

    fn find(&self, name: Name, asker: Origin) -> Query<Option<Remote>> {
        lookup::player(Arc::clone(self), name, asker).boxed()
    }

    fn has_others_at(&self, network: IpNet, player: PlayerId, asker: Origin) -> Query<bool> {
        lookup::has_others_at(Arc::clone(self), network, player, asker).boxed()
    }

    fn has_place(&self, token: Token, asker: Origin) -> Query<bool> {
        let node = Arc::clone(self);
        async move { Ok(lookup::host(&node, &Concern::Place(token), asker).await?.is_some()) }
            .boxed()
    }

    fn survey(&self, survey: Survey) -> Query<Message> {
        lookup::survey(Arc::clone(self), survey).boxed()
    }

    fn publish(&self, notice: &Notice) {
        self.notices.push(notice);
        self.changed.notify_one();
    }

    fn changed(&self, change: Change) {
        self.changes().lobby.insert(change);
    }

    fn relayed(&self, name: Option<&Name>) -> Vec<Relayed> {
        self.relayed.list(name)
    }

    fn report_player(&self, player: &mut Player) {
        if let (Some(state), Some(connection)) = (PlayerState::of(player), player.connection()) {
            Signal::Player(Box::new(state)).send(connection);
        }
    }

    fn report_message(&self, connection: &mut Connection, message: &Message) {
        if !connection.is_script() {
            return;
        }
        if matches!(message, Message::Ok(_) | Message::Err(_)) {
            Signal::Progress(Progress::Replied).send(connection);
        }
        if let Some(progress) = Progress::of(message) {
            Signal::Progress(progress).send(connection);
        }
    }

    fn report_end(&self, connection: &mut Connection, farewell: &mut Option<Message>) {
        match farewell {
            // Only this node stops. The one that has the socket takes the player back.
            Some(Message::Bye(Bye::Shutdown)) => *farewell = None,
            _ => Signal::Closed.send(connection),
        }
    }

    fn was_frozen(&self) -> bool {
        self.pulse.was_frozen(Instant::now())
    }

    fn leave(&self) -> BoxFuture<'static, ()> {
        let node = Arc::clone(self);
        // If this fails, the lease runs out instead.
        async move { _ = node.members.leave(&node.db).await }.boxed()
    }
}
