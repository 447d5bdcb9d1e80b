//! A bystander beside one address at its worst, on a server whose memory is capped.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure};
use clap::ValueEnum;
use rusqlite::Connection;

use crate::Options;
use crate::dialect::Product;
use crate::figures::{AtMost, header, median, rounds, row, title, verdicts};
use crate::peer::Refused;
use crate::process::Server;
use crate::worst_jobs::{CROWD, Job, Stage, Step};

const MIB: f64 = (1 << 20) as f64;
const CAP_MIB: u64 = 512;
/// Few enough for the bystander to meet none of their own address's limits.
const TRIES: u32 = 8;
/// The most milliseconds for a bystander who does not take turns with the crowd.
const PROMPT_MS: f64 = 100.0;

#[derive(Clone, Copy)]
struct Sample {
    ms_alone: f64,
    ms_beside: f64,
    /// What the crowd got done in a second, and by how many MiB the database grew in one.
    steps: f64,
    stored: f64,
    peak_mib: f64,
}

pub fn compare(options: &Options) -> anyhow::Result<()> {
    title(format!("A bystander beside {CROWD} connections of one address, within {CAP_MIB} MiB"));
    let mut products = options.servers.clone();
    products.retain(|product| product.is_tableturn());
    let jobs = if options.jobs.is_empty() { Job::value_variants() } else { &options.jobs };
    let (mut figures, mut peak, mut deaths) = (Vec::new(), 0.0_f64, 0);
    header(&["job", "ms alone", "ms beside them", "their steps/s", "MiB/s stored", "peak MiB"]);
    for &job in jobs {
        let samples =
            rounds(options, &mut products, |&mut product| measure(options, product, job))?;
        for (&product, samples) in products.iter().zip(samples) {
            let is_ours = product == Product::Tableturn;
            let Some(samples) = samples.into_iter().collect::<Option<Vec<_>>>() else {
                println!("| {job:?}, {product} | **the server died** | | | | |");
                deaths += u32::from(is_ours);
                continue;
            };
            let of = |figure: fn(&Sample) -> f64| median(samples.iter().map(figure));
            let highest = samples.iter().map(|sample| sample.peak_mib).fold(0.0, f64::max);
            let beside = of(|sample| sample.ms_beside);
            let medians = [of(|s| s.ms_alone), beside, of(|s| s.steps), of(|s| s.stored), highest];
            row(format!("{job:?}, {product}"), &medians);
            if is_ours {
                peak = peak.max(highest);
                figures.push(if job.is_asked_by_all() {
                    let ratio = of(|sample| sample.ms_beside / (2.0 * sample.ms_alone));
                    (format!("{job:?} ÷ two of them alone"), ratio, AtMost(3.0))
                } else {
                    (format!("ms beside {job:?}"), beside, AtMost(PROMPT_MS))
                });
            }
        }
    }
    figures.push(("peak MiB, of all jobs".into(), peak, AtMost(CAP_MIB as f64)));
    figures.push(("jobs in which the server died".into(), deaths.into(), AtMost(0.0)));
    verdicts(&figures);
    Ok(())
}

/// On a new server. `None` if it dies.
fn measure(options: &Options, product: Product, job: Job) -> anyhow::Result<Option<Sample>> {
    let flags = ["--trust", "127.0.0.1", "--web", "127.0.0.1:0"];
    let mut server = Server::start_within(options, product, &flags, Some(CAP_MIB << 20))?;
    let stage = Stage::set(job, &server)?;
    let (mut bystander, crowd) = (stage.bystander()?, stage.crowd()?);
    // The first fills the caches.
    bystander()?;
    let ms_alone = mean_ms(options, &mut bystander)?;

    let (is_over, was_refused) = (AtomicBool::new(false), AtomicBool::new(false));
    let (done, starting) = (AtomicUsize::new(0), AtomicUsize::new(crowd.len()));
    let repeat = |mut step: Step| {
        let mut is_first = true;
        while !is_over.load(Ordering::Relaxed) {
            match step() {
                Ok(()) => _ = done.fetch_add(1, Ordering::Relaxed),
                Err(_) if is_over.load(Ordering::Relaxed) => {}
                Err(error) if error.is::<Refused>() => was_refused.store(true, Ordering::Relaxed),
                Err(error) => return Err(error),
            }
            if std::mem::take(&mut is_first) {
                starting.fetch_sub(1, Ordering::Relaxed);
            }
        }
        Ok(())
    };
    let (start, stored_before) = (Instant::now(), stored_mib(&server)?);
    thread::scope(|scope| {
        let crowd: Vec<_> = crowd.into_iter().map(|step| scope.spawn(|| repeat(step))).collect();
        let sample = mean_ms(options, &mut bystander).and_then(|ms_beside| {
            // The peak is not reached before all of the crowd has been served.
            while starting.load(Ordering::Relaxed) > 0 && start.elapsed() < options.duration * 4 {
                thread::sleep(Duration::from_millis(10));
            }
            let seconds = start.elapsed().as_secs_f64();
            let steps = done.load(Ordering::Relaxed) as f64 / seconds;
            let stored = (stored_mib(&server)? - stored_before) / seconds;
            Ok(Sample { ms_alone, ms_beside, steps, stored, peak_mib: server.peak_bytes()? / MIB })
        });
        is_over.store(true, Ordering::Relaxed);
        if sample.is_err() {
            // A process that aborts closes its sockets just before it can be waited for.
            thread::sleep(Duration::from_millis(200));
        }
        let has_died = server.has_ended();
        // This ends the jobs that still wait.
        drop(server);
        let ends: Vec<_> = crowd.into_iter().map(|thread| thread.join()).collect();
        if has_died {
            return Ok(None);
        }
        for end in ends {
            end.map_err(|_| anyhow!("a thread of the crowd panicked"))??;
        }
        let was_served = done.load(Ordering::Relaxed) > 0 || !was_refused.load(Ordering::Relaxed);
        ensure!(was_served || job == Job::Marks, "the crowd's {job:?} was only refused");
        sample.map(Some)
    })
}

/// The size of the database with what its log has added, which the files do not show.
fn stored_mib(server: &Server) -> anyhow::Result<f64> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    Ok(Connection::open(server.database())?.query_one(size, [], |row| row.get::<_, f64>(0))? / MIB)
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
