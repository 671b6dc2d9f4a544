//! The inner loops, compiled once for each kind of noise so that they have no branches.

use naga_rust_rt::Vec4;

use super::{Points, Series};
use crate::generated::{Cellular, Place, Sum, noise_at};

/// The points that go through an octave together.
pub const BATCH: usize = 64;

/// The octaves that a single point goes through together.
pub const ABREAST: usize = 8;

const NOTHING: Sum = Sum { total: 0.0, weight: 1.0 };

#[derive(Clone, Copy, Debug)]
pub struct Kernels {
    pub point: fn(&Series, f64, f64, f64, u32) -> f32,
    pub batch: fn(&Series, &Points<BATCH>, u32) -> [f32; BATCH],
}

impl Kernels {
    pub fn of<K: Kind, const TILES: bool>(octaves: u32, is_3d: bool) -> Self {
        match is_3d {
            true => Self::fixed::<K, TILES, true>(octaves),
            false => Self::fixed::<K, TILES, false>(octaves),
        }
    }

    fn fixed<K: Kind, const TILES: bool, const IS_3D: bool>(octaves: u32) -> Self {
        Self {
            point: if octaves == 1 {
                at_one::<K, TILES, IS_3D>
            } else {
                at_point::<K, TILES, IS_3D>
            },
            batch: at_batch::<K, TILES, IS_3D>,
        }
    }
}

/// A noise, with enough of its choices fixed to leave straight code.
pub trait Kind {
    /// Whether a negative result means that `any_noise` must be asked.
    const MAY_BE_UNSURE: bool;

    fn at(place: Place, cells: Cellular) -> f32;
}

/// Any noise with its slope, one point at a time.
#[inline(never)]
pub fn any_noise(series: &Series, place: Place) -> Vec4<f32> {
    match place.is_3d {
        true => noise_at(series.style.noise, series.cells(), Place { is_3d: true, ..place }),
        false => noise_at(series.style.noise, series.cells(), Place { is_3d: false, ..place }),
    }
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
    fn noises<K: Kind, const TILES: bool>(
        &mut self,
        series: &Series,
        wanted: usize,
        place: impl Fn(usize) -> Place,
    ) -> &[f32; N] {
        let Self { cells: [i, j, k], fractions: [x, y, z], noises } = self;
        // The work in f64 has a loop to itself, so that the rest can go twice as wide.
        for lane in 0..N {
            let Place { cell, fraction, is_3d, .. } = place(lane);
            (i[lane], j[lane], x[lane], y[lane]) = (cell.x, cell.y, fraction.x, fraction.y);
            if is_3d {
                (k[lane], z[lane]) = (cell.z, fraction.z);
            }
        }
        let cells = series.cells();
        // This asks for each place again, but keeps only the parts that cost nothing.
        for lane in 0..N {
            let mut place = Place { tiles: TILES, ..place(lane) };
            (place.cell.x, place.cell.y) = (i[lane], j[lane]);
            (place.fraction.x, place.fraction.y) = (x[lane], y[lane]);
            if place.is_3d {
                (place.cell.z, place.fraction.z) = (k[lane], z[lane]);
            }
            noises[lane] = K::at(place, cells);
        }
        if K::MAY_BE_UNSURE && noises.iter().fold(false, |any, &noise| any | (noise < 0.0)) {
            for (lane, noise) in noises.iter_mut().enumerate().take(wanted) {
                if *noise < 0.0 {
                    *noise = any_noise(series, place(lane)).w;
                }
            }
        }
        noises
    }
}

vectorised! {
    /// One octave would leave all lanes but one idle.
    fn at_one<K: Kind, const TILES: bool, const IS_3D: bool>(
        series: &Series, x: f64, y: f64, z: f64, salt: u32,
    ) -> f32 {
        let lattice = &series.lattices[0];
        let mut lanes = Lanes::<1>::EMPTY;
        let noises = lanes.noises::<K, TILES>(series, 1, #[inline(always)] |_| {
            lattice.place([x, y, z], salt, IS_3D)
        });
        series.add(NOTHING, lattice, noises[0]).total
    }
}

vectorised! {
    fn at_point<K: Kind, const TILES: bool, const IS_3D: bool>(
        series: &Series, x: f64, y: f64, z: f64, salt: u32,
    ) -> f32 {
        let (mut lanes, mut sum) = (Lanes::<ABREAST>::EMPTY, NOTHING);
        for (group, lattices) in series.groups.iter().zip(series.lattices.chunks(ABREAST)) {
            let noises = lanes.noises::<K, TILES>(series, lattices.len(), #[inline(always)] |lane| {
                group.lane(lane).place([x, y, z], salt, IS_3D)
            });
            for (lattice, &noise) in lattices.iter().zip(noises) {
                sum = series.add(sum, lattice, noise);
            }
        }
        sum.total
    }
}

vectorised! {
    fn at_batch<K: Kind, const TILES: bool, const IS_3D: bool>(
        series: &Series, points: &Points<BATCH>, salt: u32,
    ) -> [f32; BATCH] {
        let [xs, ys, zs] = points;
        let (mut totals, mut weights) = ([NOTHING.total; BATCH], [NOTHING.weight; BATCH]);
        let mut lanes = Lanes::<BATCH>::EMPTY;
        for lattice in &series.lattices {
            let noises = lanes.noises::<K, TILES>(series, BATCH, #[inline(always)] |lane| {
                lattice.place([xs[lane], ys[lane], zs[lane]], salt, IS_3D)
            });
            for ((total, weight), &noise) in totals.iter_mut().zip(&mut weights).zip(noises) {
                let sum = series.add(Sum { total: *total, weight: *weight }, lattice, noise);
                (*total, *weight) = (sum.total, sum.weight);
            }
        }
        totals
    }
}
