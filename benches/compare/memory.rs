//! The resident memory that an idle, paired connection adds to a server.

use crate::Options;
use crate::dialect::Product;
use crate::figures::{AtMost, NO_GROWTH, header, row, title, verdicts};
use crate::process::Rig;

const FEW: usize = 1000;
const MANY: usize = 10_000;

pub fn compare(options: &Options) -> anyhow::Result<()> {
    title(format!("Bytes a connection, {:?} after each pair's last guess", options.idle));
    let rigs = options.servers.iter().map(|&product| Rig::start(options, product, 1));
    let mut rigs = rigs.collect::<anyhow::Result<Vec<_>>>()?;
    let resident = |rigs: &[Rig]| -> anyhow::Result<Vec<f64>> {
        rigs.iter().map(|rig| rig.server.resident_bytes()).collect()
    };
    let empty = resident(&rigs)?;
    let mut resident_with = |connections: usize| {
        rigs.iter_mut().try_for_each(|rig| rig.seat(connections / 2))?;
        std::thread::sleep(options.idle);
        resident(&rigs)
    };
    let (few, many) = (resident_with(FEW)?, resident_with(MANY)?);

    header(&["server", "at 1,000", "at 10,000", "each one from 1,000 to 10,000"]);
    let mut figures = Vec::new();
    for (at, &product) in options.servers.iter().enumerate() {
        let at_few = (few[at] - empty[at]) / FEW as f64;
        let at_many = (many[at] - empty[at]) / MANY as f64;
        let further = (many[at] - few[at]) / (MANY - FEW) as f64;
        row(product, &[at_few, at_many, further]);
        if product == Product::Tableturn {
            if let Some(old) = options.servers.iter().position(|&other| other == Product::Released)
            {
                let ratio = (many[at] - empty[at]) / (many[old] - empty[old]);
                figures.push(("bytes at 10,000 ÷ the release's", ratio, AtMost(1.0)));
            }
            figures.push(("a later one ÷ one of the first 1,000", further / at_few, NO_GROWTH));
        }
    }
    verdicts(&figures);
    Ok(())
}
