//! The inner loops, compiled once for each kind of noise so that they have no branches.

use naga_rust_rt::{Scalar, Vec4};

use super::{Points, Series};
use crate::generated::{
    BORDER, Cellular, EUCLIDEAN, F2_LESS_F1_ as LAST_DISTANCE, GRADIENT, ID, Place, SIMPLEX, Style,
    Sum, VALUE, WHITE, add_octave, cellular_nearby, gradient_at, noise_at, simplex_at, value_at,
    white_at,
};

/// The points that go through an octave together.
pub const BATCH: usize = 64;

/// The octaves that a single point goes through together.
pub const ABREAST: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Kernels {
    pub point: fn(&Series, f64, f64, f64, u32) -> f32,
    pub batch: fn(&Series, &Points<BATCH>, u32) -> [f32; BATCH],
}

impl Kernels {
    pub fn for_style(style: Style, is_3d: bool, tiles: bool) -> Self {
        if is_3d { Self::choose::<true>(style, tiles) } else { Self::choose::<false>(style, tiles) }
    }

    fn choose<const IS_3D: bool>(style: Style, tiles: bool) -> Self {
        let is_euclidean = Scalar(style.metric) == EUCLIDEAN;
        match (Scalar(style.noise), Scalar(style.output)) {
            (WHITE, _) => Self::simple::<{ WHITE.0 }, IS_3D>(style, tiles),
            (VALUE, _) => Self::simple::<{ VALUE.0 }, IS_3D>(style, tiles),
            (GRADIENT, _) => Self::simple::<{ GRADIENT.0 }, IS_3D>(style, tiles),
            (SIMPLEX, _) => Self::simple::<{ SIMPLEX.0 }, IS_3D>(style, tiles),
            (_, BORDER) => Self::of::<Borders, IS_3D>(style),
            (_, output) if output != ID && is_euclidean && !tiles => {
                Self::of::<Distances, IS_3D>(style)
            }
            _ => Self::of::<OtherCells, IS_3D>(style),
        }
    }

    fn simple<const NOISE: u32, const IS_3D: bool>(style: Style, tiles: bool) -> Self {
        match tiles {
            true => Self::of::<Simple<NOISE, true>, IS_3D>(style),
            false => Self::of::<Simple<NOISE, false>, IS_3D>(style),
        }
    }

    fn of<K: Kind, const IS_3D: bool>(style: Style) -> Self {
        Self {
            point: if style.octaves == 1 { at_one::<K, IS_3D> } else { at_point::<K, IS_3D> },
            batch: at_batch::<K, IS_3D>,
        }
    }
}

/// A noise, with enough of its choices fixed to leave straight code.
trait Kind {
    /// Whether a negative result means that `any_noise` must be asked.
    const MAY_BE_UNSURE: bool = true;

    fn at(place: Place, cells: Cellular) -> f32;
}

struct Simple<const NOISE: u32, const TILES: bool>;
struct Distances;
struct Borders;
struct OtherCells;

impl<const NOISE: u32, const TILES: bool> Kind for Simple<NOISE, TILES> {
    const MAY_BE_UNSURE: bool = false;

    #[inline(always)]
    fn at(place: Place, _: Cellular) -> f32 {
        // `noise_at` would do, but the compiler takes four times as long to cut it down to this.
        let place = tiling(place, TILES);
        if NOISE == WHITE.0 {
            white_at(place)
        } else if NOISE == VALUE.0 {
            value_at(place).w
        } else if NOISE == GRADIENT.0 {
            gradient_at(place).w
        } else {
            simplex_at(place).w
        }
    }
}

impl Kind for Distances {
    #[inline(always)]
    fn at(place: Place, cells: Cellular) -> f32 {
        let output = cells.output.min(LAST_DISTANCE.0);
        cellular_nearby(tiling(place, false), Cellular { output, metric: EUCLIDEAN.0, ..cells })
    }
}

impl Kind for Borders {
    #[inline(always)]
    fn at(place: Place, cells: Cellular) -> f32 {
        cellular_nearby(
            tiling(place, true),
            Cellular { output: BORDER.0, metric: EUCLIDEAN.0, ..cells },
        )
    }
}

impl Kind for OtherCells {
    #[inline(always)]
    fn at(place: Place, cells: Cellular) -> f32 {
        let output = if cells.output > LAST_DISTANCE.0 { ID.0 } else { cells.output };
        cellular_nearby(tiling(place, true), Cellular { output, ..cells })
    }
}

#[inline(always)]
fn tiling(place: Place, tiles: bool) -> Place {
    Place { tiles, ..place }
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
    fn noises<K: Kind>(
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
        for lane in 0..N {
            let mut place = place(lane);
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
    fn at_one<K: Kind, const IS_3D: bool>(series: &Series, x: f64, y: f64, z: f64, salt: u32) -> f32 {
        let lattice = &series.lattices[0];
        let mut lanes = Lanes::<1>::EMPTY;
        let &[noise] = lanes.noises::<K>(series, 1, #[inline(always)] |_| lattice.place([x, y, z], salt, IS_3D));
        add_octave(Sum::new(0.0, 1.0), series.style.fractal, noise, series.tuning.bounds, lattice.octave.amplitude).total
    }
}

vectorised! {
    fn at_point<K: Kind, const IS_3D: bool>(series: &Series, x: f64, y: f64, z: f64, salt: u32) -> f32 {
        let (fractal, bounds) = (series.style.fractal, series.tuning.bounds);
        let mut sum = Sum::new(0.0, 1.0);
        let mut lanes = Lanes::<ABREAST>::EMPTY;
        for (group, lattices) in series.groups.iter().zip(series.lattices.chunks(ABREAST)) {
            let noises = lanes.noises::<K>(series, lattices.len(), #[inline(always)] |lane| group.lane(lane).place([x, y, z], salt, IS_3D));
            for (lattice, &noise) in lattices.iter().zip(noises) {
                sum = add_octave(sum, fractal, noise, bounds, lattice.octave.amplitude);
            }
        }
        sum.total
    }
}

vectorised! {
    fn at_batch<K: Kind, const IS_3D: bool>(
        series: &Series,
        points: &Points<BATCH>,
        salt: u32,
    ) -> [f32; BATCH] {
        let [xs, ys, zs] = points;
        let (fractal, bounds) = (series.style.fractal, series.tuning.bounds);
        let (mut totals, mut weights) = ([0.0; BATCH], [1.0; BATCH]);
        let mut lanes = Lanes::<BATCH>::EMPTY;
        for lattice in &series.lattices {
            let noises = lanes.noises::<K>(series, BATCH, #[inline(always)] |lane| lattice.place([xs[lane], ys[lane], zs[lane]], salt, IS_3D));
            for ((total, weight), &noise) in totals.iter_mut().zip(&mut weights).zip(noises) {
                let sum = Sum::new(*total, *weight);
                Sum { total: *total, weight: *weight } = add_octave(sum, fractal, noise, bounds, lattice.octave.amplitude);
            }
        }
        totals
    }
}
