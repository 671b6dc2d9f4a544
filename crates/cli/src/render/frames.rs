//! Draws a scene's frames a band of rows at a time, so that few pixels are held at once.

use anyhow::Result;
use indicatif::ProgressBar;
use noisebook_gpu::Rect;

use super::scene::Scene;
use crate::output;
use crate::texture::Layout;

/// Red, green, blue and alpha.
pub const CHANNELS: usize = 4;

const BAND_PIXELS: usize = 1 << 20;

pub struct Frames {
    pub size: [u32; 2],
    pub count: u32,
    pub fps: f64,
    start: f32,
    scene: Scene,
    progress: ProgressBar,
    /// The column, row and time of the first pixel that was drawn as NaN or infinity.
    non_finite: Option<([usize; 2], f32)>,
}

impl Frames {
    pub fn new(scene: Scene, size: [u32; 2], count: u32, start: f32, fps: f64) -> Self {
        let progress = output::progress(u64::from(count) * u64::from(size[1]));
        Self { size, count, fps, start, scene, progress, non_finite: None }
    }

    /// One frame's bands, from the top down.
    pub fn bands_of(&mut self, frame: u32) -> impl Iterator<Item = Result<Vec<f32>>> {
        let bands = Rect::whole(self.size).bands(BAND_PIXELS as u32 / self.size[0]);
        bands.map(move |rows| self.draw(frame, rows))
    }

    /// The bands of a file that holds every frame.
    pub fn bands(&mut self, layout: &Layout) -> impl Iterator<Item = Result<Vec<f32>>> {
        layout.bands(BAND_PIXELS).map(move |band| {
            let rows = Rect { corner: [0, band.top], size: [self.size[0], band.rows] };
            band.side_by_side(layout, CHANNELS, |frame| self.draw(frame, rows))
        })
    }

    fn draw(&mut self, frame: u32, rows: Rect) -> Result<Vec<f32>> {
        let time = (f64::from(self.start) + f64::from(frame) / self.fps) as f32;
        let band = self.scene.draw(self.size, time, rows)?;
        self.non_finite = self.non_finite.or_else(|| Some((band.first_non_finite()?.1, time)));
        self.progress.inc(rows.size[1].into());
        Ok(band.channels)
    }

    /// Clears the progress bar, and warns if a pixel was not finite.
    pub fn finish(self) {
        drop(self.progress);
        if let Some(([column, row], time)) = self.non_finite {
            output::note(format_args!(
                "warning: `shade` gave NaN or infinity, first at column {column}, row {row}, \
                 time {time}. Look for a division by zero, or `sqrt` or `pow` of a negative number"
            ));
        }
    }
}
