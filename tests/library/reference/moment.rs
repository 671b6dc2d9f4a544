//! What a loop has done to each corner's random numbers.

use std::f64::consts::TAU;

use super::lattice::{SPREADERS, remix};
use super::noises::{parabolic_sine, signed};

/// A time in a loop. At the start nothing has changed, so that serves for a still too.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    /// How much of the loop has passed, from 0 to 1.
    fraction: f64,
    most_turns: u32,
}

impl Moment {
    pub fn new(loops: f64, length: f64, evolution: f64) -> Self {
        let mean_turns = (evolution * (length / 2.0).round().max(1.0)).min(64.0) as u32;
        match mean_turns {
            0 => Self::default(),
            _ => Self { fraction: loops.rem_euclid(1.0), most_turns: 2 * mean_turns - 1 },
        }
    }

    /// How far the corner with this hash has gone round its circle, in turns.
    pub fn turns(self, hash: u32) -> f64 {
        let own = remix(hash);
        let in_a_loop = 1 + (own >> 16) * self.most_turns / 65_536;
        let direction = if own & 0x8000 == 0 { -1.0 } else { 1.0 };
        let start = f64::from(own & 0x7fff) / 32_768.0;
        let wobble = parabolic_sine(start + self.fraction) - parabolic_sine(start);
        direction * f64::from(in_a_loop) * self.fraction + 0.12 * wobble
    }

    /// One of that corner's numbers from -1 to 1: the height of a point on a ball that rolls.
    pub fn height(self, bits: u32, hash: u32) -> f64 {
        if self.fraction == 0.0 {
            return signed(bits);
        }
        let longitude = TAU / 2.0 * signed(remix(bits).wrapping_mul(SPREADERS[2]));
        let across = signed(bits).asin().cos() * longitude.cos();
        let (sin, cos) = (TAU * self.turns(hash)).sin_cos();
        signed(bits) * cos + across * sin
    }

    /// White noise has a new salt at each of 65,536 moments. Time has 22 bits.
    pub fn salted(self, salt: u32) -> u32 {
        let tick = ((self.fraction * 2f64.powi(22)).round() / 64.0).round() as u32 % 65_536;
        salt ^ remix(tick.wrapping_mul(SPREADERS[1]))
    }
}
