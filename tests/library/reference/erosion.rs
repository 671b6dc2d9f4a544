//! Gullies. The ground's slope comes from central differences.

use std::f64::consts::TAU;

use super::frame::Frame;
use super::lattice::{Lattice, SPREADERS, octave_salt};
use super::noises::signed;
use super::settings::Settings;
use super::vectors::{around, dot};

const FIRST_OCTAVE: u32 = 24;

pub struct Erosion {
    strength: f64,
    /// Each octave's lattice and depth.
    octaves: Vec<(Lattice, f64)>,
}

impl Erosion {
    pub fn new(settings: &Settings, frame: &Frame) -> Option<Self> {
        let strength = settings.number("erosion", 0.0);
        let octave = |k: u32| {
            let frequency = settings.number("erosion-scale", 4.0) * 2f64.powi(k as i32);
            let lattice = Lattice::new(frame, false, frequency, 0, FIRST_OCTAVE + k);
            (lattice, strength / (TAU * frequency))
        };
        let octaves = (0..settings.number("erosion-octaves", 5.0) as u32).map(octave);
        (strength > 0.0).then(|| Self { strength, octaves: octaves.collect() })
    }

    /// `ground` gives the height after a step from the point, in the layer's own cells.
    pub fn at(&self, point: &[f64], salt: u32, ground: impl Fn([f64; 2]) -> f64) -> f64 {
        const STEP: f64 = 1e-5;
        let rise = |[x, y]: [f64; 2]| (ground([x, y]) - ground([-x, -y])) / (2.0 * STEP);
        let (mut height, [mut dx, mut dy]) =
            (ground([0.0; 2]), [[STEP, 0.0], [0.0, STEP]].map(rise));
        let (mut mask, mut relief) = (ease(1.5 * dx.hypot(dy)), (2.0 * height).clamp(-0.6, 0.6));
        for ((lattice, depth), number) in self.octaves.iter().zip(FIRST_OCTAVE..) {
            let across = [-dy, dx].map(|it| it / (dx * dx + dy * dy + 0.01).sqrt());
            let [cos, sin] = stripes(lattice, point, octave_salt(salt, number), across);
            relief += mask * (cos - relief);
            height += depth * relief;
            dx -= self.strength * mask * sin * across[0];
            dy -= self.strength * mask * sin * across[1];
            mask = ease(mask) * ease(0.15 + 1.3 * sin.abs());
        }
        height / (1.0 + self.octaves.iter().map(|(_, depth)| depth).sum::<f64>())
    }
}

fn ease(steepness: f64) -> f64 {
    1.0 - (1.0 - steepness.min(1.0)).powi(2)
}

/// The weighted mean of a cosine and a sine from each cell within two steps.
fn stripes(lattice: &Lattice, point: &[f64], salt: u32, across: [f64; 2]) -> [f64; 2] {
    let place = lattice.place(point);
    let (mut cosines, mut sines, mut weights) = (0.0, 0.0, 0.0);
    for cell in around(&place, -2, 2) {
        let hash = lattice.hash(&cell, salt);
        let jitter = [hash, hash.wrapping_mul(SPREADERS[0])].map(|bits| signed(bits) / 4.0);
        let offset = [0, 1].map(|axis| place[axis] - (cell[axis] + 0.5 + jitter[axis]));
        let weight = (1.0 - dot(&offset, &offset) / 1.25f64.powi(2)).max(0.0).powi(3);
        let (sin, cos) = (TAU * dot(&offset, &across)).sin_cos();
        (cosines, sines, weights) =
            (cosines + weight * cos, sines + weight * sin, weights + weight);
    }
    [cosines / weights, sines / weights]
}
