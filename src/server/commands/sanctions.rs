//! Bans and silences.

use std::net::IpAddr;
use std::sync::Arc;

use ipnet::IpNet;

use super::admin::{Admin, carry_out};
use super::context::{Context, first_word, page};
use crate::locale::t;
use crate::net::origin;
use crate::protocol::{Code, Error, Name, Note, number};
use crate::server::lobby::notices::{Notice, publish};
use crate::server::moderation::lookup::{has_others_at, look_up, nobody};
use crate::server::moderation::sanctions::{Held, Scope, unix_now};
use crate::server::player::Outcome;
use crate::server::shared::Shared;
use crate::store::{MAX_SANCTIONS, Penalty, Sanction};

/// Ten years.
const MAX_MINUTES: i64 = 10 * 365 * 24 * 60;
const MAX_REASON: usize = 200;
const ROWS_A_PAGE: usize = 40;

enum Target {
    Name(Name),
    Network(IpNet),
}

pub fn impose(cx: &mut Context, penalty: Penalty, text: &str) -> Outcome {
    let (target, terms) = first_word(text);
    let target = target_of(target)?;
    let (until, reason) = end_and_reason(terms)?;
    let blank = Sanction {
        penalty,
        target: String::new(),
        account: None,
        network: None,
        newest_account: 0,
        until,
        reason,
    };
    carry_out(cx, |shared, admin| async move {
        let (held, address) = aim(&shared, &admin, blank, target).await?;
        if penalty == Penalty::Ban {
            spare(&admin, &held)?;
        }
        // Aiming may be slow, and so holds no turn.
        let _turn = shared.slow.writes.take(admin.origin).await;
        let kept = shared.store.impose(held.sanction.clone()).await?;
        let kept =
            kept.ok_or(Code::Denied.because(t!("too-many-sanctions", max = MAX_SANCTIONS)))?;
        let Sanction { target, reason, .. } = &held.sanction;
        admin.log(penalty.name(), target, &format!("{}; {reason}", held.span()));
        publish(&shared, Notice::Impose(kept, held.player));
        let (command, span) = (penalty.name(), held.span());
        let reply = Note::new(command).key(target_key(penalty), target);
        let reply = reply.key("covers", held.scope().name());
        let reply = reply.say(t!("sanction-imposed", penalty = command, target, span));
        let Some(address) = address.map(shown) else { return Ok(reply) };
        Ok(reply.key("address", &address).say(match held.scope() {
            Scope::Address => t!("sanction-covers-address", address),
            _ => t!("sanction-covers-guest", address, command),
        }))
    })
}

/// A name stands for its account. A guest's stands for their address too, unless others are there.
/// Gives a guest's address either way.
async fn aim(
    shared: &Arc<Shared>,
    admin: &Admin,
    mut sanction: Sanction,
    at: Target,
) -> Result<(Held, Option<IpNet>), Error> {
    let name = match at {
        Target::Network(network) => {
            (sanction.target, sanction.network) = (shown(network), Some(network.to_string()));
            return Ok((Held::new(sanction), None));
        }
        Target::Name(name) => name,
    };
    let asker = admin.origin;
    let found = look_up(shared, &name, asker).await?.ok_or_else(|| nobody(&name))?;
    (sanction.target, sanction.account) = (found.name.to_string(), found.account);
    // A seat that has been restored has no address until its player is back.
    let guest = found.here.filter(|(_, at)| found.account.is_none() && !at.is_unspecified());
    let network = guest.map(|(_, address)| network_of(address));
    if let (Some((id, _)), Some(network)) = (guest, network)
        && !has_others_at(shared, network, id, asker).await?
    {
        sanction.network = Some(network.to_string());
        if sanction.penalty == Penalty::Ban {
            sanction.target = shown(network);
        }
    }
    let mut held = Held::new(sanction);
    held.player = found.here.map(|(id, _)| id);
    Ok((held, network))
}

fn spare(admin: &Admin, ban: &Held) -> Result<(), Error> {
    if ban.covers(admin.address) {
        return Err(Code::Denied.because(t!("ban-own-address")));
    }
    match ban.is_aimed_at(&admin.who, admin.account) {
        true => Err(Code::Denied.because(t!("ban-self"))),
        false => Ok(()),
    }
}

pub fn lift(cx: &mut Context, penalty: Penalty, target: &str) -> Outcome {
    let command = if penalty == Penalty::Ban { "unban" } else { "unsilence" };
    let (target, player) = match target_of(target)? {
        // They may have had another name then.
        Target::Name(name) => {
            (name.to_string(), cx.shared.directory.lock().find(&name).map(|(who, _)| who.id))
        }
        Target::Network(network) => (shown(network), None),
    };
    let is_meant =
        |held: &&Held| held.is_on(penalty, &target) || (player.is_some() && held.player == player);
    let sanctions = cx.shared.sanctions.read();
    let found = sanctions.in_force(penalty).find(is_meant).map(|held| held.sanction.target.clone());
    let none = t!("no-such-sanction", penalty = penalty.name(), target);
    let target = found.ok_or(Code::NotFound.because(none))?;
    carry_out(cx, |shared, admin| async move {
        let _turn = shared.slow.writes.take(admin.origin).await;
        shared.store.lift(penalty, &target).await?;
        admin.log(command, &target, "");
        let reply = Note::new(command).key(target_key(penalty), &target);
        let reply = reply.say(t!("sanction-lifted", penalty = penalty.name(), target));
        publish(&shared, Notice::Lift { penalty, target });
        Ok(reply)
    })
}

pub fn list(cx: &mut Context, penalty: Penalty, number: &str) -> Outcome {
    let command = if penalty == Penalty::Ban { "bans" } else { "silences" };
    let (number, sanctions) = (page(number)?, cx.shared.sanctions.read());
    let total = sanctions.in_force(penalty).count();
    let before = (number as usize - 1) * ROWS_A_PAGE;
    let rows: Vec<_> = sanctions.in_force(penalty).skip(before).take(ROWS_A_PAGE).collect();
    let mut reply = Note::new(command).key("count", rows.len()).key("total", total);
    for held in &rows {
        let Sanction { target, reason, .. } = &held.sanction;
        let covers = held.scope().name();
        let keys = [(target_key(penalty), target.clone()), ("covers", covers.to_owned())];
        reply = reply.row(keys.into_iter().chain(held.keys()));
        reply = reply.item(t!("sanction-row", target, covers, span = held.span(), reason));
    }
    let in_force = match penalty {
        Penalty::Ban => t!("bans-in-force", total),
        Penalty::Silence => t!("silences-in-force", total),
    };
    let text = match before + rows.len() < total {
        true => t!("sanctions-more", in_force, command, page = (number + 1).to_string()),
        false => in_force,
    };
    drop(sanctions);
    cx.reply(reply.say(text))
}

fn target_key(penalty: Penalty) -> &'static str {
    match penalty {
        Penalty::Ban => "target",
        Penalty::Silence => "name",
    }
}

/// Reads `[minutes=N] [REASON]`. A time anywhere in it counts, so that none is taken for prose.
fn end_and_reason(text: &str) -> Result<(Option<i64>, String), Error> {
    let (mut until, mut reason) = (None, Vec::new());
    for word in text.split_whitespace() {
        match word.to_ascii_lowercase().split_once('=') {
            Some(("minutes", value)) => {
                until = Some(unix_now() + 60 * number("minutes", value, 1..=MAX_MINUTES)?);
            }
            Some(_) if reason.is_empty() => {
                return Err(Code::BadArgument.because(t!("bad-sanction-option")));
            }
            _ => reason.push(word),
        }
    }
    let reason = reason.join(" ");
    if reason.chars().count() > MAX_REASON {
        return Err(Code::TooLong.because(t!("reason-too-long", max = MAX_REASON)));
    }
    Ok((until, reason))
}

fn target_of(text: &str) -> Result<Target, Error> {
    let address = || text.parse().map(|address: IpAddr| address.to_canonical().into()).ok();
    match text.parse::<IpNet>().ok().or_else(address) {
        Some(network) => Ok(Target::Network(network.trunc())),
        None => text
            .parse()
            .map(Target::Name)
            .map_err(|_| Code::BadArgument.because(t!("bad-sanction-target"))),
    }
}

/// All the addresses that one customer can choose from.
fn network_of(address: IpAddr) -> IpNet {
    let origin = origin(address);
    IpNet::new_assert(origin, if origin.is_ipv4() { 32 } else { 64 })
}

fn shown(network: IpNet) -> String {
    match network.prefix_len() == network.max_prefix_len() {
        true => network.addr().to_string(),
        false => network.to_string(),
    }
}
