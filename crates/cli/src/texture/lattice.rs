//! Heights under and around a band, with fewer nodes the farther they must reach. So a wide search
//! for the horizon needs no wide margin of pixels.

use noisebook::Recipe;
use rayon::prelude::*;

use super::plane::Plane;
use super::relief::Relief;

/// How many nodes span the reach, unless they would be closer than the pixels.
const NODES_IN_REACH: f64 = 24.0;

/// Places are fixed-point numbers, which are quicker than floats to split at the point.
const ONE_NODE: u64 = 1 << 40;

pub struct Lattice {
    axes: [Axis; 2],
    /// Row by row, in widths of a cell.
    heights: Vec<f32>,
}

/// Its lengths are in pixels, from the centre of the band's first.
struct Axis {
    first: f64,
    step: f64,
    nodes: usize,
}

impl Lattice {
    /// It covers the band, and `reach` pixels all round.
    pub fn new(plane: &Plane, recipe: &Recipe, relief: &Relief, reach: f64) -> Self {
        let Plane { layout, slice, top, rows, .. } = *plane;
        let spacing = relief.spacing;
        let corner = [0, 1].map(|axis| layout.place_of([0, top][axis], axis, recipe));
        let axes = [0, 1].map(|axis| {
            let world = (recipe.origin()[axis] + corner[axis]) / spacing[axis];
            let period = recipe.tiles()[axis].then(|| recipe.cells()[axis] / spacing[axis]);
            Axis::new(world, [layout.size[0], rows][axis], reach, period)
        });
        let place = |axis: usize, node: usize| {
            corner[axis] + (axes[axis].first + node as f64 * axes[axis].step) * spacing[axis]
        };
        let z = layout.depth.map(|_| layout.place_of(slice, 2, recipe));
        let mut heights = vec![0.0; axes[0].nodes * axes[1].nodes];
        heights.par_chunks_mut(axes[0].nodes).enumerate().for_each(|(row, heights)| {
            let (xs, y) = ((0..heights.len()).map(|column| place(0, column)), place(1, row));
            let values = match z {
                Some(z) => recipe.sample_each_3d(&Vec::from_iter(xs.map(|x| [x, y, z]))),
                None => recipe.sample_each(&Vec::from_iter(xs.map(|x| [x, y]))),
            };
            for (height, value) in heights.iter_mut().zip(values) {
                *height = relief.level(value) * relief.height;
            }
        });
        Self { axes, heights }
    }

    /// Interpolates a row of heights, one pixel apart, that starts at this place.
    pub fn read(&self, [x, y]: [f64; 2], heights: &mut [f32]) {
        let [across, down] = &self.axes;
        let (row, between) = split(down.fixed(y - down.first));
        let (above, below) = self.heights[row * across.nodes..].split_at(across.nodes);
        let blended = Vec::from_iter(above.iter().zip(below).map(|(a, b)| a + (b - a) * between));
        let (mut place, per_pixel) = (across.fixed(x - across.first), across.fixed(1.0));
        for height in heights {
            let (node, between) = split(place);
            *height = blended[node] + (blended[node + 1] - blended[node]) * between;
            place += per_pixel;
        }
    }
}

/// The node before a place, and how far the place is towards the next.
#[inline(always)]
fn split(place: u64) -> (usize, f32) {
    ((place / ONE_NODE) as usize, (place % ONE_NODE) as i64 as f32 / ONE_NODE as f32)
}

impl Axis {
    /// The first pixel is `world` pixels from the noise's zero. Nodes are counted from there, and a
    /// whole number of them fill a period, so that chunks and tiles share them.
    fn new(world: f64, pixels: u32, reach: f64, period: Option<f64>) -> Self {
        let wanted = reach / NODES_IN_REACH;
        let step = period.map_or(wanted, |period| period / (period / wanted).round());
        let (step, offset) = match wanted > 1.0 {
            // A period shorter than a step needs no nodes of its own.
            true if !step.is_finite() => (wanted, 0.0),
            true => (step, world.rem_euclid(step)),
            false => (1.0, 0.0),
        };
        // An absurdly small cell makes `world` infinite.
        let offset = if offset.is_finite() { offset } else { 0.0 };
        let first = -offset - (reach / step).ceil() * step;
        // Interpolation needs the next node, and rounding may need one more.
        let nodes = ((f64::from(pixels - 1) + reach - first) / step) as usize + 3;
        Self { first, step, nodes }
    }

    /// A length in pixels, as a fixed-point number of nodes.
    fn fixed(&self, pixels: f64) -> u64 {
        (pixels / self.step * ONE_NODE as f64) as u64
    }
}
