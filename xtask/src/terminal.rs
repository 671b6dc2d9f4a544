//! Printing that does not panic when a pipe is closed or a disk is full, as `println!` does.

use std::fmt::Display;
use std::io::{Write, stderr, stdout};

use anyhow::{Context, Result};

/// Prints a result, and ends its line.
pub fn say(text: impl Display) -> Result<()> {
    // In one piece, so that a reader who wants only the start has had it all by then.
    stdout().write_all(format!("{text}\n").as_bytes()).context("cannot write to standard output")
}

/// Prints a message, if anyone is listening.
pub fn note(text: impl Display) {
    _ = writeln!(stderr(), "{text}");
}

/// Prints an error, with its causes.
pub fn complain(error: &anyhow::Error) {
    note(format!("error: {error:#}"));
}
