//! `tableturn play`: the full screen on this machine, against any server.

mod link;
mod terminal;

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use tableturn::screen::{self, End, Options, Screen};
use tableturn::server::{Config, Server};
use tokio::time::sleep;

use self::link::{Link, Target};
use self::terminal::OwnTerminal;
use super::bind::bind_all;
use super::data_dir::DataDir;
use super::runtime;
use super::signals::Signals;
use super::variables::{PASSWORD_VARIABLE, variable};

/// The pause between two tries to get a dropped link back.
const RETRY: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Args {
    /// The server, which is reached over SSH unless it is on this machine [default: this machine,
    /// where one is started if none runs]
    #[arg(value_name = "HOST[:PORT]")]
    server: Option<Target>,
    #[command(flatten)]
    data_dir: DataDir,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let is_fit = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && variable("TERM").is_none_or(|term| term != "dumb");
    ensure!(is_fit, "the full screen needs a terminal; `nc` and `ssh -T` play in lines");
    let runtime = runtime(2)?;
    let played = runtime.block_on(play(args));
    runtime.shutdown_background();
    played.map(|()| ExitCode::SUCCESS)
}

async fn play(args: &Args) -> anyhow::Result<()> {
    let mut signals = Signals::catch().context("cannot listen for signals")?;
    let (target, known_hosts) =
        (args.server.clone().unwrap_or_default(), args.data_dir.folder()?.join("known_hosts"));
    let mut own_server = None;
    let link = match target.connect(&known_hosts).await {
        Err(_) if args.server.is_none() => {
            own_server = Some(start_server(&args.data_dir).await?);
            target.connect(&known_hosts).await?
        }
        link => link?,
    };

    let (terminal, size) = OwnTerminal::open().context("cannot use the terminal")?;
    let text = |name| variable(name)?.into_string().ok();
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(text);
    let language = locale.and_then(|locale| screen::language_of(&locale)).unwrap_or_default();
    let (color, user) = (variable("NO_COLOR").is_none(), text("USER").or(text("USERNAME")));
    let mut screen = Screen::new(terminal, Options { size, color, language, user });
    if own_server.is_some() {
        screen.announce_server(link::DEFAULT_PORT);
    }
    let played = tokio::select! {
        played = stay(&mut screen, link, async || target.connect(&known_hosts).await) => played,
        _ = signals.next() => Ok(()),
    };
    drop(screen.close().await);
    if let Some(server) = own_server {
        server.shutdown().await;
    }
    played
}

/// Plays until the player or the server ends it, over as many links as that takes.
async fn stay(
    screen: &mut Screen<OwnTerminal>,
    mut link: Link,
    connect: impl AsyncFn() -> anyhow::Result<Link>,
) -> anyhow::Result<()> {
    while screen.play(link, Vec::new()).await == End::Dropped {
        let reconnect = async {
            loop {
                sleep(RETRY).await;
                match connect().await {
                    Err(error) if !error.is::<link::ChangedKey>() => {}
                    link => return link,
                }
            }
        };
        let Some(next) = screen.wait_for(reconnect).await else { break };
        link = next?;
    }
    Ok(())
}

/// The same server as `tableturn` alone starts, but for its log and its admin.
async fn start_server(data_dir: &DataDir) -> anyhow::Result<Server> {
    let mut config = Config::default();
    config.database = data_dir.database()?;
    config.data_dir = config.database.is_none().then(|| data_dir.folder()).transpose()?;
    config.admin_password = variable(PASSWORD_VARIABLE).and_then(|text| text.into_string().ok());
    let (listeners, server) = (bind_all(&[])?, Server::new(config)?);
    // If this fails, the server keeps trying.
    let _ = server.restore_rounds().await;
    listeners.into_iter().for_each(|listener| server.listen(listener));
    Ok(server)
}
