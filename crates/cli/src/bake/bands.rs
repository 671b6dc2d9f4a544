//! Bakes a file a band of rows at a time, while the band before is encoded.

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use noisebook::{Grid, Recipe};

use super::{Layout, Paint};
use crate::{device, output};

/// At most three bands are alive at once: one being baked, one waiting and one being encoded.
const BAND_PIXELS: usize = 1 << 21;

/// Whole rows of the file from the top down, with each pixel's channels together.
pub type Bands<'a> = &'a mut dyn Iterator<Item = Result<Vec<f32>>>;

/// On an adapter or on the CPU.
pub type Baker = fn(&Recipe, Grid) -> Result<Vec<f32>, noisebook::Error>;

/// How long each side was busy. They overlap.
#[derive(Default)]
pub struct Times {
    pub baking: Duration,
    pub encoding: Duration,
}

pub fn stream(
    layout: &Layout,
    paint: &Paint,
    bake: Baker,
    encode: impl FnOnce(Bands) -> Result<()> + Send,
) -> Result<Times> {
    let [width, height] = layout.file_size();
    let progress = &output::progress(height as u64);
    let (sender, receiver) = mpsc::sync_channel(1);
    thread::scope(|scope| {
        let encoder = thread::Builder::new().spawn_scoped(scope, move || {
            let (started, mut idle) = (Instant::now(), Duration::ZERO);
            let encoded = encode(&mut std::iter::from_fn(|| {
                let asked = Instant::now();
                receiver.recv().ok().inspect(|_| idle += asked.elapsed())
            }));
            encoded.map(|()| started.elapsed().saturating_sub(idle))
        });
        let encoder = encoder.context("too little memory, or too many threads, to start baking")?;

        // Baking needs rayon's pool. This thread may be one of the pool's, so it must not just wait.
        let mut baking = Duration::ZERO;
        for band in split(layout, (BAND_PIXELS / width).max(1) as u32) {
            let started = Instant::now();
            let pixels = band.pixels(layout, paint, bake);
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

/// Some rows of pixels, across one row of slices.
struct Band {
    grid_row: u32,
    top: u32,
    rows: u32,
}

fn split(layout: &Layout, most_rows: u32) -> impl Iterator<Item = Band> {
    let height = layout.size[1];
    (0..layout.grid[1]).flat_map(move |grid_row| {
        let band = move |top: u32| Band { grid_row, top, rows: most_rows.min(height - top) };
        (0..height).step_by(most_rows as usize).map(band)
    })
}

impl Band {
    fn pixels(&self, layout: &Layout, paint: &Paint, bake: Baker) -> Result<Vec<f32>> {
        let painted = |slice| {
            paint.pixels(|recipe, margin| {
                self.values(layout, slice, margin, |part| bake(recipe, part))
            })
        };
        let (columns, slices) = (layout.grid[0], layout.depth.unwrap_or(1));
        let first = self.grid_row * columns;
        if columns == 1 && first < slices {
            return painted(first);
        }
        let slice_row = layout.size[0] as usize * paint.channels();
        let file_row = slice_row * columns as usize;
        // Cells past the last slice stay black.
        let mut pixels = vec![0.0; file_row * self.rows as usize];
        for (column, slice) in (first..slices).take(columns as usize).enumerate() {
            for (room, row) in pixels.chunks_mut(file_row).zip(painted(slice)?.chunks(slice_row)) {
                room[column * slice_row..][..slice_row].copy_from_slice(row);
            }
        }
        Ok(pixels)
    }

    /// The noise under this band in one slice, and for `margin` pixels all round.
    fn values(
        &self,
        layout: &Layout,
        slice: u32,
        margin: u32,
        bake: impl Fn(Grid) -> Result<Vec<f32>, noisebook::Error>,
    ) -> Result<Vec<f32>> {
        let top = if layout.is_flipped { layout.size[1] - self.top - self.rows } else { self.top };
        let start = [-(margin as i32), top as i32 - margin as i32, slice as i32];
        let size = [layout.size[0] + 2 * margin, self.rows + 2 * margin, 1];
        let mut values = bake(layout.points().part(start, size))?;
        if layout.is_flipped {
            values.reverse();
            values.chunks_mut(size[0] as usize).for_each(<[f32]>::reverse);
        }
        Ok(values)
    }
}
