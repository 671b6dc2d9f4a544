//! Turns whatever stops the command into a message and an exit code.

use std::error::Error;
use std::io::{self, ErrorKind::*};
use std::process::{self, ExitCode};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Context;

use crate::draft;
use crate::output::{CANNOT_PRINT, note};

const FAILURE: u8 = 1;
const BAD_INPUT: u8 = 2;
const INTERRUPTED: i32 = 130;

static EXPECTS_INTERRUPT: AtomicBool = AtomicBool::new(false);

/// Prints an error with its causes.
pub fn report(error: &anyhow::Error) {
    note(format_args!("error: {error:#}"));
}

/// An error is the input's fault, unless it comes from the GPU or the system.
pub fn failed(error: &anyhow::Error) -> ExitCode {
    report(error);
    if error.chain().any(is_from_the_system) { FAILURE } else { BAD_INPUT }.into()
}

fn is_from_the_system(cause: &(dyn Error + 'static)) -> bool {
    use noisebook::Error::{Gpu, OutOfMemory};

    let wrong_paths = [NotFound, PermissionDenied, IsADirectory, NotADirectory, InvalidFilename];
    cause.downcast_ref().is_some_and(|error: &io::Error| !wrong_paths.contains(&error.kind()))
        || cause.is::<noisebook_gpu::Error>()
        || matches!(cause.downcast_ref(), Some(Gpu(_) | OutOfMemory { .. }))
}

/// Prints help as it is, and a mistake in the arguments as one line.
pub fn unparsed(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        let printed = error.print().context(CANNOT_PRINT);
        return printed.map_or_else(|error| failed(&error), |()| ExitCode::SUCCESS);
    }
    if error.kind() == clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.exit();
    }
    let text = error.to_string();
    let paragraphs: Vec<_> = text
        .split("\n\n")
        .filter(|paragraph| !paragraph.starts_with("Usage:") && !paragraph.starts_with("For more"))
        .map(|paragraph| paragraph.lines().map(str::trim).collect::<Vec<_>>().join(" "))
        .collect();
    note(paragraphs.join("; "));
    BAD_INPUT.into()
}

/// From now on, Ctrl-C is the usual way to stop, and is not called an error.
pub fn expect_interrupt() {
    EXPECTS_INTERRUPT.store(true, Relaxed);
}

/// Makes Ctrl-C, or a request to terminate, remove unfinished files on the way out.
pub fn tidy_on_interrupt() {
    // This gives way to a caller that has asked for a signal to be ignored, as `nohup` does.
    _ = ctrlc::try_set_handler(|| {
        draft::discard_all(|| {
            let cause =
                if EXPECTS_INTERRUPT.load(Relaxed) { "stopped" } else { "error: interrupted" };
            note(format_args!("{cause}; no file is left half written"));
            process::exit(INTERRUPTED);
        });
    });
}
