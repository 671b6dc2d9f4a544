//! Draws shaders whose own uniform is the time, and whose pixels are colours.

use crate::{Error, Job, Kernel};

/// Short dispatches keep a desktop responsive under the heaviest scene.
const TILE_SIDE: u32 = 512;

/// Pixels as a scene returned them.
#[derive(Clone, Debug)]
pub struct Frame {
    width: usize,
    /// Red, green, blue and alpha, pixel by pixel, from the top row down.
    pub channels: Vec<f32>,
}

impl Kernel {
    /// Draws a shader of [four channels](crate::Channels::Four), whose uniform is `time`.
    pub fn draw_scene(&self, size: [u32; 2], time: f32) -> Result<Frame, Error> {
        let job = Job { size, tile_side: TILE_SIDE, uniform: &|_| time.to_ne_bytes() };
        Ok(Frame { width: size[0] as usize, channels: self.draw(&job)? })
    }
}

impl Frame {
    /// The first value that is NaN or infinite, with its column and row.
    pub fn first_non_finite(&self) -> Option<(f32, [usize; 2])> {
        let index = self.channels.iter().position(|value| !value.is_finite())?;
        Some((self.channels[index], [index / 4 % self.width, index / 4 / self.width]))
    }
}

/// Clamps a channel to 0..1, and rounds it to eight bits.
#[inline]
pub fn to_8_bits(level: f32) -> u8 {
    // The cast saturates.
    (level * 255.0 + 0.5) as u8
}
