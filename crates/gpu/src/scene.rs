//! Draws shaders whose own uniform is the time, and whose pixels are colours.

use crate::{Error, Job, Kernel, Rect};

/// Short dispatches keep a desktop responsive under the heaviest scene.
const TILE_SIDE: u32 = 512;

const BAND_PIXELS: u32 = 1 << 20;

/// A scene's picture, or some whole rows of it.
#[derive(Clone, Debug)]
pub struct Frame {
    part: Rect,
    /// Red, green, blue and alpha, pixel by pixel, from the top row down.
    pub channels: Vec<f32>,
}

impl Kernel {
    /// Draws a shader of [four channels](crate::Channels::Four), whose uniform is `time`.
    ///
    /// # Errors
    ///
    /// As for [`draw`](Self::draw).
    pub fn draw_scene(&self, size: [u32; 2], time: f32) -> Result<Frame, Error> {
        self.draw_rows(size, time, Rect::whole(size))
    }

    /// The same, a band of rows at a time from the top, so that few pixels are held at once.
    ///
    /// # Errors
    ///
    /// Each band can fail as [`draw`](Self::draw) can.
    pub fn draw_scene_in_bands(
        &self,
        size: [u32; 2],
        time: f32,
    ) -> impl Iterator<Item = Result<Frame, Error>> {
        let bands = Rect::whole(size).bands(BAND_PIXELS / size[0].max(1));
        bands.map(move |band| self.draw_rows(size, time, band))
    }

    /// Draws one band of whole rows.
    ///
    /// # Errors
    ///
    /// As for [`draw`](Self::draw).
    pub fn draw_rows(&self, size: [u32; 2], time: f32, part: Rect) -> Result<Frame, Error> {
        let job = Job { size, tile_side: TILE_SIDE, uniform: &|_| time.to_ne_bytes() };
        Ok(Frame { part, channels: self.draw_part(&job, part)? })
    }
}

impl Frame {
    /// The channels in fours.
    pub fn pixels(&self) -> &[[f32; 4]] {
        self.channels.as_chunks().0
    }

    /// The first value that is NaN or infinite, with its column and row in the picture.
    #[inline]
    pub fn first_non_finite(&self) -> Option<(f32, [usize; 2])> {
        let index = self.channels.iter().position(|value| !value.is_finite())?;
        let (width, top) = (self.part.size[0] as usize, self.part.corner[1] as usize);
        Some((self.channels[index], [index / 4 % width, top + index / 4 / width]))
    }
}

/// Clamps a channel to 0..1, and rounds it to eight bits.
#[inline]
pub fn to_8_bits(level: f32) -> u8 {
    // The cast saturates.
    (level * 255.0 + 0.5) as u8
}

/// Clamps a channel to 0..1, and rounds it to sixteen bits.
#[inline]
pub fn to_16_bits(level: f32) -> u16 {
    (level * 65535.0 + 0.5) as u16
}
