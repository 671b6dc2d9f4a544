//! The inner loops, compiled once for each kind of noise so that they have no branches.

use super::Points;
use super::kinds::{Kind, any_noise};
use crate::generated::{NO_OCTAVES, Sum, add_octave};
use crate::plan::{Lattice, Place, Series, Space};
use crate::settings::Layer;

/// The points that go through an octave together.
pub const BATCH: usize = 128;

/// The octaves that a single point goes through together.
pub const OCTAVE_LANES: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Kernels {
    pub point: fn(&Series, f64, f64, f64, u32) -> f32,
    pub batch: fn(&Series, &Points<BATCH>, u32) -> [f32; BATCH],
}

/// A [`Space`], as a const parameter must be given.
const PLANE: usize = 0;
const VOLUME: usize = 1;
const LOOP: usize = 2;
const SPACES: [Space; 3] = [Space::Plane, Space::Volume, Space::Loop];

impl Kernels {
    pub fn of<K: Kind, const TILES: bool>(layer: &Layer, space: Space) -> Self {
        let point = match (space, layer.octaves) {
            (Space::Plane, 1) => at_one::<K, TILES, PLANE>,
            (Space::Plane, _) => at_point::<K, TILES, PLANE>,
            (Space::Volume, 1) => at_one::<K, TILES, VOLUME>,
            (Space::Volume, _) => at_point::<K, TILES, VOLUME>,
            (Space::Loop, _) => octave_by_octave,
        };
        Self { point, ..Self::batched::<K, TILES>(space) }
    }

    /// With no loops of its own for single points, which saves time to compile.
    pub fn batched<K: Kind, const TILES: bool>(space: Space) -> Self {
        let batch = match space {
            Space::Plane => at_batch::<K, TILES, PLANE>,
            Space::Volume => at_batch::<K, TILES, VOLUME>,
            Space::Loop => in_own_periods::<K, TILES>,
        };
        Self { point: octave_by_octave, batch }
    }
}

fn octave_by_octave(series: &Series, x: f64, y: f64, z: f64, salt: u32) -> f32 {
    let (point, is_3d) = (series.periods.wrapped([x, y, z]), series.space.axes() == 3);
    let with_octave = |sum, lattice: &Lattice| {
        add(series, sum, lattice, any_noise(series, lattice.place(point, salt, is_3d)).value)
    };
    series.lattices.iter().fold(NO_OCTAVES, with_octave).total
}

/// A layer that scrolls repeats where its recipe does not.
fn in_own_periods<K: Kind, const TILES: bool>(
    series: &Series,
    points: &Points<BATCH>,
    salt: u32,
) -> [f32; BATCH] {
    let mut points = *points;
    series.periods.wrap_all(&mut points);
    at_batch::<K, TILES, LOOP>(series, &points, salt)
}

#[inline(always)]
fn add(series: &Series, sum: Sum, lattice: &Lattice, noise: f32) -> Sum {
    add_octave(sum, series.shape as u32, noise, series.bounds, lattice.amplitude)
}

/// Room for N places, and the noise at each. A vector that crossed a cache line would be slow.
#[repr(C, align(64))]
struct Lanes<const N: usize> {
    cells: [[i32; N]; 3],
    fractions: [[f32; N]; 3],
    noises: [f32; N],
}

impl<const N: usize> Lanes<N> {
    const EMPTY: Self = Self { cells: [[0; N]; 3], fractions: [[0.0; N]; 3], noises: [0.0; N] };

    /// The noise at each place. Only the first `wanted` need be right.
    #[inline(always)]
    fn noises<K: Kind, const TILES: bool, const SPACE: usize>(
        &mut self,
        series: &Series,
        wanted: usize,
        place: impl Fn(usize) -> Place,
    ) -> &[f32; N] {
        let Self { cells: [i, j, k], fractions: [x, y, z], noises } = self;
        // The work in f64 has a loop to itself, so that the rest can go twice as wide.
        for lane in 0..N {
            let Place { cell, fraction, .. } = place(lane);
            (i[lane], j[lane], x[lane], y[lane]) = (cell.x, cell.y, fraction.x, fraction.y);
            if SPACE != PLANE {
                (k[lane], z[lane]) = (cell.z, fraction.z);
            }
        }
        let cells = series.cells();
        // This asks for each place again, but keeps only the parts that cost nothing.
        for lane in 0..N {
            let mut place = place(lane);
            (place.cell.x, place.cell.y) = (i[lane], j[lane]);
            (place.fraction.x, place.fraction.y) = (x[lane], y[lane]);
            if SPACE != PLANE {
                (place.cell.z, place.fraction.z) = (k[lane], z[lane]);
            }
            noises[lane] = K::at(place, cells, SPACES[SPACE], TILES);
        }
        if K::MAY_BE_UNSURE && noises.iter().fold(false, |any, &noise| any | (noise < 0.0)) {
            for (lane, noise) in noises.iter_mut().enumerate().take(wanted) {
                if *noise < 0.0 {
                    *noise = any_noise(series, place(lane)).value;
                }
            }
        }
        noises
    }
}

vectorised! {
    /// One octave would leave all lanes but one idle.
    fn at_one<K: Kind, const TILES: bool, const SPACE: usize>(
        series: &Series, x: f64, y: f64, z: f64, salt: u32,
    ) -> f32 {
        let lattice = &series.lattices[0];
        let mut lanes = Lanes::<1>::EMPTY;
        let noises = lanes.noises::<K, TILES, SPACE>(series, 1, #[inline(always)] |_| {
            lattice.place([x, y, z], salt, SPACE != PLANE)
        });
        add(series, NO_OCTAVES, lattice, noises[0]).total
    }
}

vectorised! {
    fn at_point<K: Kind, const TILES: bool, const SPACE: usize>(
        series: &Series, x: f64, y: f64, z: f64, salt: u32,
    ) -> f32 {
        let (mut lanes, mut sum) = (Lanes::<OCTAVE_LANES>::EMPTY, NO_OCTAVES);
        for (group, lattices) in series.groups.iter().zip(series.lattices.chunks(OCTAVE_LANES)) {
            let noises = lanes.noises::<K, TILES, SPACE>(series, lattices.len(), #[inline(always)] |lane| {
                group.lane(lane).place([x, y, z], salt, SPACE != PLANE)
            });
            for (lattice, &noise) in lattices.iter().zip(noises) {
                sum = add(series, sum, lattice, noise);
            }
        }
        sum.total
    }
}

vectorised! {
    fn at_batch<K: Kind, const TILES: bool, const SPACE: usize>(
        series: &Series, points: &Points<BATCH>, salt: u32,
    ) -> [f32; BATCH] {
        let [xs, ys, zs] = points;
        let (mut totals, mut weights) = ([NO_OCTAVES.total; BATCH], [NO_OCTAVES.weight; BATCH]);
        let mut lanes = Lanes::<BATCH>::EMPTY;
        for lattice in &series.lattices {
            let noises = lanes.noises::<K, TILES, SPACE>(series, BATCH, #[inline(always)] |lane| {
                lattice.place([xs[lane], ys[lane], zs[lane]], salt, SPACE != PLANE)
            });
            for ((total, weight), &noise) in totals.iter_mut().zip(&mut weights).zip(noises) {
                let sum = add(series, Sum { total: *total, weight: *weight }, lattice, noise);
                (*total, *weight) = (sum.total, sum.weight);
            }
        }
        totals
    }
}
