//! The choice between an adapter and the CPU.

use anyhow::Result;
use noisebook_gpu::Gpu;

use crate::output::{note, print};

/// If an adapter was wanted and none would open, says that the CPU has taken over.
pub fn explain_failure() {
    if let Some(error) = Gpu::failure() {
        note(format_args!("note: using the CPU instead: {error}"));
    }
}

pub fn list() -> Result<()> {
    print(&(Gpu::adapters()?.join("\n") + "\n"))
}
