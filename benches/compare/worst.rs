//! A bystander beside one address at its worst: 60 connections that all repeat one kind of slow work.
//!
//! Neither address is trusted. Accounts and stored rounds are made beforehand, from one that is.

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure};
use clap::ValueEnum;

use crate::Options;
use crate::dialect::{GUESS, Product, ROUND_GUESSES, SECRET, Seats};
use crate::figures::{AtMost, header, median, rounds, row, title, verdicts};
use crate::peer::{Peer, Refused, connect_from};
use crate::process::Server;

const CROWD: usize = 60;
const CROWD_ADDRESS: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);
const BYSTANDER_ADDRESS: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 3);
/// Few enough for the bystander to meet none of their own address's limits.
const TRIES: u32 = 8;
const PASSWORD: &str = "correct-horse";
const CODE: &str = "GOVGRYBBVORY";

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Job {
    Hint,
    Review,
    /// The computer cracks a code
    Computer,
    Register,
    Login,
    Password,
    Top,
    Stats,
    Games,
    Replay,
    /// WebSocket frames that make no line, beside a bystander's /ping
    Frames,
}

pub fn compare(options: &Options) -> anyhow::Result<()> {
    title(format!("A bystander's job, while {CROWD} connections of one address repeat the same"));
    let mut products = options.servers.clone();
    products.retain(|product| product.is_tableturn());
    let jobs = if options.jobs.is_empty() { Job::value_variants() } else { &options.jobs };
    let mut figures = Vec::new();
    header(&["job", "ms alone", "ms beside them", "their steps meanwhile"]);
    for &job in jobs {
        let samples =
            rounds(options, &mut products, |&mut product| measure(options, product, job))?;
        for (&product, samples) in products.iter().zip(samples) {
            let medians = [0, 1, 2].map(|at| median(samples.iter().map(|sample| sample[at])));
            row(format!("{job:?}, {product}"), &medians);
            if product == Product::Tableturn {
                let ratio = median(samples.iter().map(|[alone, beside, _]| beside / (2.0 * alone)));
                figures.push((format!("{job:?} ÷ two of them alone"), ratio, AtMost(3.0)));
            }
        }
    }
    verdicts(&figures);
    Ok(())
}

/// On a new server: the mean milliseconds alone and beside the crowd, and what the crowd got done.
fn measure(options: &Options, product: Product, job: Job) -> anyhow::Result<[f64; 3]> {
    let flags = ["--trust", "127.0.0.1", "--web", "127.0.0.1:0"];
    let server = Server::start_with(options, product, &flags)?;
    job.fill_database(server.address)?;
    let mut bystander = job.join(BYSTANDER_ADDRESS, server.address, CROWD)?;
    let mut crowd: Vec<Step> = Vec::new();
    for number in 0..CROWD {
        crowd.push(match job {
            Job::Frames => send_frames(server.announced("web on ")?)?,
            _ => job.join(CROWD_ADDRESS, server.address, number)?,
        });
    }
    // The first fills the caches.
    bystander()?;
    let alone = mean_ms(options, &mut bystander)?;

    let (is_over, was_refused) = (AtomicBool::new(false), AtomicBool::new(false));
    let done = AtomicUsize::new(0);
    let repeat = |mut step: Step| {
        while !is_over.load(Ordering::Relaxed) {
            match step() {
                Ok(()) => _ = done.fetch_add(1, Ordering::Relaxed),
                Err(_) if is_over.load(Ordering::Relaxed) => {}
                Err(error) if error.is::<Refused>() => was_refused.store(true, Ordering::Relaxed),
                Err(error) => return Err(error),
            }
        }
        Ok(())
    };
    thread::scope(|scope| {
        let crowd: Vec<_> = crowd.into_iter().map(|step| scope.spawn(|| repeat(step))).collect();
        let beside = mean_ms(options, &mut bystander);
        is_over.store(true, Ordering::Relaxed);
        // This ends the jobs that still wait.
        drop(server);
        for thread in crowd {
            thread.join().map_err(|_| anyhow!("a thread of the crowd panicked"))??;
        }
        let done = done.load(Ordering::Relaxed);
        ensure!(
            done > 0 || !was_refused.load(Ordering::Relaxed),
            "the crowd's {job:?} was only refused"
        );
        Ok([alone, beside?, done as f64])
    })
}

fn mean_ms(options: &Options, step: &mut Step) -> anyhow::Result<f64> {
    let (mut total, mut tries) = (Duration::ZERO, 0);
    while tries < TRIES && total < options.duration * 2 {
        thread::sleep(options.duration / TRIES);
        let start = Instant::now();
        step()?;
        (total, tries) = (total + start.elapsed(), tries + 1);
    }
    Ok((total / tries).as_secs_f64() * 1e3)
}

/// Does one job, and waits until it is done.
type Step = Box<dyn FnMut() -> anyhow::Result<()> + Send>;

impl Job {
    fn fill_database(self, server: SocketAddr) -> anyhow::Result<()> {
        let register = |number| Peer::script(server, &format!("/register p{number} {PASSWORD}"));
        match self {
            Job::Login | Job::Password => {
                (0..=CROWD).try_for_each(|number| register(number)?.ask("/logout", "OK").map(drop))
            }
            Job::Top | Job::Stats | Job::Games | Job::Replay => {
                let Seats { mut guesser, setter: _stays } =
                    Seats::seat(register(0)?, register(1)?, "")?;
                for _ in 2..ROUND_GUESSES {
                    guesser.ask(GUESS, "OK guess")?;
                }
                guesser.ask(SECRET, "EVENT over")?;
                while !guesser.ask("/games p1", "OK games")?.contains("count=1") {}
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Connects one player, ready to repeat the job.
    fn join(self, source: Ipv4Addr, server: SocketAddr, number: usize) -> anyhow::Result<Step> {
        let mut peer = Peer::new(connect_from(source, server)?);
        peer.ask("/mode script", "OK mode")?;
        let login = format!("/login p{number} {PASSWORD}");
        let round =
            "/play mastermind vs=computer length=12\nRROOYYGGBBVV\nROYGBVROYGBV\nVVVBBBGGGYYY";
        let (preparation, lines) = match self {
            Job::Hint => (round.into(), "/hint".into()),
            Job::Review => (format!("{round}\n/leave"), "/review".into()),
            Job::Computer => {
                (String::new(), format!("/play mastermind vs=computer role=setter\n{CODE}\n/ping"))
            }
            Job::Register => {
                (String::new(), format!("/register p{number}-TRY {PASSWORD}\n/logout"))
            }
            Job::Login => (String::new(), format!("{login}\n/logout")),
            Job::Password => (login, format!("/password {PASSWORD}")),
            Job::Top => (String::new(), "/top".into()),
            Job::Stats => (String::new(), "/stats p1".into()),
            Job::Games => (String::new(), "/games p1".into()),
            Job::Replay => (String::new(), "/replay 1".into()),
            Job::Frames => (String::new(), "/ping".into()),
        };
        let mut carry_out =
            move |lines: &str| lines.lines().try_for_each(|line| peer.ask(line, "OK ").map(drop));
        carry_out(&preparation)?;
        let mut tries = 0;
        Ok(Box::new(move || {
            tries += 1;
            carry_out(&lines.replace("TRY", &tries.to_string()))
        }))
    }
}

/// Opens a WebSocket, to send empty pings, pongs and parts of a message as fast as they are taken.
fn send_frames(web: SocketAddr) -> anyhow::Result<Step> {
    let frame = |first: u8| [first, 0x80, 0, 0, 0, 0];
    let (mut socket, _) =
        tungstenite::client(format!("ws://{web}/ws"), connect_from(CROWD_ADDRESS, web)?)?;
    socket.get_mut().write_all(&frame(0x01))?;
    let mut stream = socket.into_inner();
    stream.set_nonblocking(true)?;
    let (frames, mut sent) = ([0x89, 0x8a, 0x00].map(frame).concat().repeat(4096), 0);
    Ok(Box::new(move || {
        while let Ok(1..) = stream.read(&mut [0; 16 * 1024]) {}
        match stream.write(&frames[sent..]) {
            Ok(written) => sent = (sent + written) % frames.len(),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                thread::sleep(Duration::from_millis(50))
            }
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }))
}
