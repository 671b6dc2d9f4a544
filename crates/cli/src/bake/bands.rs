//! Bakes a file a band of rows at a time, while the band before is encoded.

use std::error::Error;
use std::io::{Seek, Write};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::texture::{Baker, Texture};
use crate::{device, output};

const NO_THREAD: &str = "too little memory, or too many threads, to start baking";

/// How long each side was busy. They overlap.
#[derive(Default)]
pub struct Times {
    pub baking: Duration,
    pub encoding: Duration,
}

/// At most three bands are alive at once: one being baked, one waiting and one being encoded.
pub fn stream(
    texture: &Texture,
    bake: Baker,
    out: &mut (impl Write + Seek + Send),
) -> Result<Times> {
    start_pool()?;
    let progress = &output::progress(texture.layout.file_size()[1] as u64);
    let (sender, receiver) = mpsc::sync_channel(1);
    thread::scope(|scope| {
        let encoder = thread::Builder::new().spawn_scoped(scope, move || {
            let (started, mut idle) = (Instant::now(), Duration::ZERO);
            let mut bands = std::iter::from_fn(|| {
                let asked = Instant::now();
                receiver.recv().ok().inspect(|_| idle += asked.elapsed())
            });
            texture.header().write(out, &mut bands).map(|()| started.elapsed().saturating_sub(idle))
        });
        let encoder = encoder.context(NO_THREAD)?;

        // Baking needs rayon's pool. This thread may be one of the pool's, so it must not just wait.
        let mut baking = Duration::ZERO;
        for band in texture.bands() {
            let started = Instant::now();
            let pixels = band.pixels(texture, bake);
            baking += started.elapsed();
            device::explain_failure();
            progress.inc(band.rows.into());
            // The encoder hangs up after an error, its own or ours.
            if sender.send(pixels).is_err() {
                break;
            }
        }
        drop(sender);
        let encoding = encoder.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(Times { baking, encoding })
    })
}

/// Rayon would otherwise start its threads when it is first used, and panic if it could not.
fn start_pool() -> Result<()> {
    match rayon::ThreadPoolBuilder::new().build_global() {
        // An error with no source says only that the pool has started already.
        Err(error) if error.source().is_some() => Err(error).context(NO_THREAD),
        _ => Ok(()),
    }
}
