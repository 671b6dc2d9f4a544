//! Octaves, and how they are added up.

use super::frame::Frame;
use super::lattice::{Lattice, octave_salt};
use super::moment::Moment;
use super::noises::Noise;
use super::settings::Settings;
use super::unknown;

pub struct Fractal {
    pub noise: Noise,
    shape: String,
    /// Each one's number, lattice and weight.
    octaves: Vec<(u32, Lattice, f64)>,
}

impl Fractal {
    /// Its octaves are numbered from `first`, for their offsets and salts.
    pub fn new(settings: &Settings, frame: &Frame, first: u32) -> Self {
        let (noise, shape) = (Noise::new(settings), settings.word("fractal", "none"));
        let count = if shape == "none" { 1 } else { settings.number("octaves", 5.0) as u32 };
        let frequency = |k: u32| settings.number("lacunarity", 2.0).powi(k as i32);
        let wear = |k: u32| match settings.number("erosion", 0.0) {
            0.0 => 1.0,
            _ => 1.0 + (2.0 * frequency(k) / settings.number("erosion-scale", 4.0)).powi(2),
        };
        let weight = |k: u32| settings.number("gain", 0.5).powi(k as i32) / wear(k);
        let total: f64 = (0..count).map(weight).sum();
        let octave = |k: u32| {
            let lattice = Lattice::new(frame, noise.name == "simplex", frequency(k), k, first + k);
            (first + k, lattice, weight(k) / total)
        };
        Self { octaves: (0..count).map(octave).collect(), noise, shape }
    }

    pub fn at(&self, point: &[f64], salt: u32, moment: Moment) -> f64 {
        let [low, high] = self.noise.bounds(point.len());
        let (mut sum, mut w) = (0.0, 1.0);
        for (number, lattice, weight) in &self.octaves {
            let salt = octave_salt(salt, *number);
            let salt = if self.noise.name == "white" { moment.salted(salt) } else { salt };
            let hash = |corner: &[f64]| lattice.hash(corner, salt);
            let t = (self.noise.at(&lattice.place(point), &hash, moment) - low) / (high - low);
            let shaped = match &*self.shape {
                "none" | "fbm" => t,
                "turbulence" => (2.0 * t - 1.0).abs(),
                "ridged" => (1.0 - (2.0 * t - 1.0).abs()).powi(2),
                "hybrid" => w * t,
                name => unknown("fractal", name, "`Fractal::at` in fractal.rs"),
            };
            sum += weight * shaped;
            w = (2.0 * w * t).min(1.0);
        }
        low + sum * (high - low)
    }
}
