//! `tableturn copy`.

use std::process::ExitCode;

use anyhow::Context;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use super::data_dir::DataDir;
use super::output::print;

pub fn run(both: &DataDir) -> anyhow::Result<ExitCode> {
    let to =
        both.named_database()?.context("give --database URL, the empty database to copy to")?;
    let dir = both.folder()?;
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} rows, {eta} left")?;
    let bar = ProgressBar::no_length().with_style(style);
    let copied = tableturn::store::copy(&dir, &to, |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    });
    bar.finish_and_clear();
    let rows = HumanCount(copied.context("nothing was copied")?);
    print(format!("Copied {rows} rows from {} to {to}.\n", dir.display()))
}
