//! The choice between an adapter and the CPU.

use std::sync::Once;

use anyhow::Result;
use noisebook_gpu::Gpu;

use crate::output::{note, print};

/// If an adapter was wanted and none would open, says once that the CPU has taken over.
pub fn explain_failure() {
    static EXPLAINED: Once = Once::new();
    if let Some(error) = Gpu::failure() {
        EXPLAINED.call_once(|| note(format_args!("note: using the CPU instead: {error}")));
    }
}

pub fn list() -> Result<()> {
    print(&(Gpu::adapters()?.join("\n") + "\n"))
}
