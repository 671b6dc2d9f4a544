//! What the command says: results on standard output, and all else on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) const CANNOT_PRINT: &str = "cannot write to standard output";

static IS_SILENT: AtomicBool = AtomicBool::new(false);

/// From now on, only files are written. It is for a program that runs commands as part of its own work.
pub fn silence() {
    IS_SILENT.store(true, Relaxed);
}

/// Prints a result. Unlike `print!`, it does not panic when the pipe is closed.
pub(crate) fn print(text: &str) -> Result<()> {
    if IS_SILENT.load(Relaxed) {
        return Ok(());
    }
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).context(CANNOT_PRINT)
}

/// Prints a line to standard error, if anyone is listening.
pub(crate) fn note(message: impl Display) {
    if !IS_SILENT.load(Relaxed) {
        _ = writeln!(io::stderr(), "{message}");
    }
}

/// A bar that shows on a terminal only, and clears itself when dropped.
pub(crate) fn progress(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
    let bar = if IS_SILENT.load(Relaxed) { ProgressBar::hidden() } else { ProgressBar::new(steps) };
    bar.with_style(style.expect("a valid template")).with_finish(ProgressFinish::AndClear)
}
