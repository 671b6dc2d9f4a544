//! Keeps a scene from crashing a graphics driver's compiler, or keeping it busy for hours.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use naga::{Block, Function, Module, Statement};

const MAX_TYPE_BYTES: u32 = 8192;

/// An export of the heaviest preset, in 3D, has about a quarter of this.
const MAX_OPERATIONS: usize = 500_000;

/// Some drivers take many seconds over a sound shader.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// Waits only so long for the driver's `work`, which cannot be cancelled, and ends with the process.
pub fn within<T: Send + 'static>(
    patience: Duration,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let (sender, done) = mpsc::channel();
    // Naga recurses, so it gets as much stack as a main thread has on Linux.
    let thread = std::thread::Builder::new().stack_size(8 << 20);
    let worker = thread.spawn(move || _ = sender.send(work()))?;
    match done.recv_timeout(patience) {
        Ok(result) => result,
        Err(RecvTimeoutError::Timeout) => bail!(
            "the adapter could not compile it and draw one pixel in {} seconds; look for a large \
             array, very long code, or a loop that never ends",
            patience.as_secs()
        ),
        Err(RecvTimeoutError::Disconnected) => {
            std::panic::resume_unwind(worker.join().unwrap_err())
        }
    }
}

/// Refuses at once what is plainly too large.
pub fn check(wgsl: &str) -> Result<()> {
    let module = naga::front::wgsl::parse_str(wgsl)?;
    let largest = module.types.iter().map(|(_, ty)| ty.inner.size(module.to_ctx())).max();
    ensure!(
        largest <= Some(MAX_TYPE_BYTES),
        "an array or a struct holds {} bytes, but may hold at most {MAX_TYPE_BYTES}",
        largest.unwrap_or_default()
    );
    ensure!(
        operations(&module) <= MAX_OPERATIONS,
        "a driver copies a function to each place that calls it, and here that makes more than \
         {MAX_OPERATIONS} operations; put repeated calls in a loop"
    );
    Ok(())
}

/// The size of the shader once every call is replaced with the function that it calls.
fn operations(module: &Module) -> usize {
    let size = |function: &Function, sizes: &[usize]| {
        function.expressions.len().saturating_add(in_block(&function.body, sizes))
    };
    // Naga lists each function after those that it calls.
    let mut sizes = Vec::new();
    for (_, function) in module.functions.iter() {
        sizes.push(size(function, &sizes));
    }
    module.entry_points.iter().map(|entry| size(&entry.function, &sizes)).max().unwrap_or(0)
}

fn in_block(block: &Block, sizes: &[usize]) -> usize {
    let all = |blocks: Vec<&Block>| {
        blocks.into_iter().map(|block| in_block(block, sizes)).fold(0, usize::saturating_add)
    };
    let each = block.iter().map(|statement| match statement {
        Statement::Call { function, .. } => sizes[function.index()].saturating_add(1),
        Statement::Block(block) => in_block(block, sizes),
        Statement::If { accept, reject, .. } => all(vec![accept, reject]),
        Statement::Loop { body, continuing, .. } => all(vec![body, continuing]),
        Statement::Switch { cases, .. } => all(cases.iter().map(|case| &case.body).collect()),
        _ => 0,
    });
    each.fold(0, usize::saturating_add)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_never_ends_is_given_up() {
        let (_kept, never) = mpsc::channel::<()>();
        let error = within(Duration::ZERO, move || Ok(never.recv()?)).unwrap_err();
        assert!(error.to_string().contains("a loop that never ends"), "{error}");
    }
}
