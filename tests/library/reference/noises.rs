//! One octave of each noise, at a place in its lattice.

use super::cells::Cells;
use super::lattice::remix;
use super::moment::Moment;
use super::settings::Settings;
use super::unknown;
use super::vectors::{Point, around, dot, minus};

/// The hash of each lattice point.
pub type Hash<'a> = &'a dyn Fn(&[f64]) -> u32;

pub struct Noise {
    pub name: String,
    cells: Cells,
}

impl Noise {
    pub fn new(settings: &Settings) -> Self {
        Self { name: settings.word("noise", "gradient"), cells: Cells::new(settings) }
    }

    pub fn at(&self, place: &[f64], hash: Hash, moment: Moment) -> f64 {
        let size = place.len();
        let ramp =
            |corner: &[f64], offset: &[f64]| dot(&gradient(hash(corner), size, moment), offset);
        match &*self.name {
            "white" => signed(remix(hash(&around(place, 0, 0).next().unwrap()))),
            "value" => interpolated(place, |corner, _| moment.height(hash(corner), hash(corner))),
            "gradient" => interpolated(place, ramp) / [0.75, 1.036355][size - 2],
            "simplex" => bumps(place, ramp) / [0.01069178, 0.01300717][size - 2],
            "cellular" => self.cells.at(place, hash, moment, 3),
            name => unknown("noise", name, "`Noise::at` in noises.rs"),
        }
    }

    pub fn bounds(&self, dimensions: usize) -> [f64; 2] {
        if self.name == "cellular" { [0.0, self.cells.most(dimensions)] } else { [-1.0, 1.0] }
    }
}

pub fn signed(bits: u32) -> f64 {
    f64::from(bits as i32) / 2f64.powi(31)
}

/// Two parabolas that stand in for a sine.
pub fn parabolic_sine(turns: f64) -> f64 {
    8.0 * (turns - turns.round()) * (1.0 - 2.0 * (turns - turns.round()).abs())
}

fn gradient(bits: u32, dimensions: usize, moment: Moment) -> Point {
    let turns = f64::from(bits) / 2f64.powi(32) + moment.turns(bits);
    if dimensions == 2 {
        return vec![parabolic_sine(turns + 0.25), parabolic_sine(turns)];
    }
    let twelfth = (12.0 * turns) as usize;
    let mut vector = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]][twelfth % 4].to_vec();
    vector.insert(twelfth / 4, 0.0);
    vector
}

/// `height` takes a corner of the cell, and the offset from there.
fn interpolated(place: &[f64], height: impl Fn(&[f64], &[f64]) -> f64) -> f64 {
    let weight = |d: f64| 1.0 - (6.0 * d.powi(5) - 15.0 * d.powi(4) + 10.0 * d.powi(3));
    let share = |corner: Point| {
        let offset = minus(place, &corner);
        offset.iter().map(|d| weight(d.abs())).product::<f64>() * height(&corner, &offset)
    };
    around(place, 0, 1).map(share).sum()
}

/// Every corner nearby takes part, so there is no choice of triangle to get wrong.
fn bumps(place: &[f64], height: impl Fn(&[f64], &[f64]) -> f64) -> f64 {
    let size = place.len() as f64;
    let share = |corner: Point| {
        let skewed = minus(place, &corner);
        let unskew = (1.0 - 1.0 / (size + 1.0).sqrt()) / size * skewed.iter().sum::<f64>();
        let offset: Point = skewed.iter().map(|x| x - unskew).collect();
        (0.5 - dot(&offset, &offset)).max(0.0).powi(4) * height(&corner, &offset)
    };
    around(place, -1, 2).map(share).sum()
}
