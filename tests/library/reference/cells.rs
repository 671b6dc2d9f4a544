//! Cellular noise, from a sorted list of all the feature points nearby.

use super::lattice::SPREADERS;
use super::moment::Moment;
use super::noises::Hash;
use super::settings::Settings;
use super::unknown;
use super::vectors::{Point, around, dot, minus};

/// The settings of cellular noise.
pub struct Cells {
    output: String,
    metric: String,
    jitter: f64,
    smoothness: f64,
}

impl Cells {
    pub fn new(settings: &Settings) -> Self {
        Self {
            output: settings.word("cellular", "f1"),
            metric: settings.word("metric", "euclidean"),
            jitter: settings.number("jitter", 1.0),
            smoothness: settings.number("smoothness", 0.3),
        }
    }

    /// It searches all the cells within `reach` steps.
    pub fn at(&self, place: &[f64], hash: Hash, moment: Moment, reach: i32) -> f64 {
        let site = |cell: Point| {
            let bits = hash(&cell);
            let within = [1, SPREADERS[0], SPREADERS[1]]
                .map(|by| 0.5 + 0.5 * self.jitter * moment.height(bits.wrapping_mul(by), bits));
            let offset: Point =
                minus(&cell, place).iter().zip(within).map(|(a, b)| a + b).collect();
            (self.length(&offset), offset, bits)
        };
        let mut sites: Vec<_> = around(place, -reach, reach).map(site).collect();
        sites.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (f1, nearest, bits) = &sites[0];
        let to_border = |(distance, other, _): &(f64, Point, u32)| {
            (distance * distance - f1 * f1) / (2.0 * self.length(&minus(other, nearest)))
        };
        match &*self.output {
            "f1" => *f1,
            "f2" => sites[1].0,
            "f2-f1" => sites[1].0 - f1,
            "border" => sites[1..].iter().map(to_border).fold(f64::INFINITY, f64::min),
            "smooth-f1" => self.smooth_minimum(sites.iter().map(|site| site.0).collect()),
            "smooth-border" => self.smooth_minimum(sites[1..].iter().map(to_border).collect()),
            "id" => f64::from(bits.wrapping_mul(SPREADERS[2]) >> 8) / 2f64.powi(24),
            name => unknown("cellular output", name, "`Cells::at` in cells.rs"),
        }
    }

    fn smooth_minimum(&self, mut distances: Vec<f64>) -> f64 {
        distances.sort_by(f64::total_cmp);
        let (four, k) = (&distances[..4], self.smoothness);
        let amounts = |limit: f64| four.iter().map(move |d| (limit - d).max(0.0));
        let (mut low, mut high) = (four[0], four[0] + k);
        for _ in 0..50 {
            let middle = (low + high) / 2.0;
            if amounts(middle).sum::<f64>() < k { low = middle } else { high = middle }
        }
        (low - k / 2.0 - amounts(low).map(|it| it * it).sum::<f64>() / (2.0 * k)).max(0.0)
    }

    pub fn most(&self, dimensions: usize) -> f64 {
        let stray = self.jitter / 2.0;
        let f1 = self.length(&[0.5 + stray; 3][..dimensions]);
        let f2 = self.length(&[1.0 + stray, stray, stray][..dimensions]).max(f1);
        match &*self.output {
            "f1" | "smooth-f1" => f1,
            "f2" | "f2-f1" => f2,
            "border" | "smooth-border" => (f1 + f2) / 2.0,
            "id" => 1.0,
            name => unknown("cellular output", name, "`Cells::most` in cells.rs"),
        }
    }

    fn length(&self, vector: &[f64]) -> f64 {
        match &*self.metric {
            "euclidean" => dot(vector, vector).sqrt(),
            "manhattan" => vector.iter().map(|x| x.abs()).sum(),
            "chebyshev" => vector.iter().fold(0.0, |most, x| x.abs().max(most)),
            name => unknown("metric", name, "`Cells::length` in cells.rs"),
        }
    }
}
