//! The kinds of noise that have loops of their own, each with enough choices fixed to leave straight code.

use glam::Vec3;

use super::Kernels;
use crate::generated::{
    BORDER, Cellular, EUCLIDEAN, F2_LESS_F1, ID, NO_TILING_2D, SMOOTH_BORDER, SMOOTH_F1, Sample3,
    Tiling2, Tiling3, cellular_nearby_2d, cellular_nearby_3d, in_loop, kernel_2d, kernel_3d,
};
use crate::plan::{Place, Series, Space};
use crate::settings::Layer;
use crate::{Cellular as Output, Metric};

pub trait Kind {
    /// Whether a negative result means that `any_noise` must be asked.
    const MAY_BE_UNSURE: bool;

    fn at(place: Place, cells: Cells, space: Space, tiles: bool) -> f32;
}

/// The settings of cellular noise, and its smoothness.
pub type Cells = (Cellular, f32);

impl Kernels {
    pub fn plain<const NOISE: u32>(layer: &Layer, space: Space, tiles: bool) -> Self {
        match tiles {
            true => Self::of::<Plain<NOISE>, true>(layer, space),
            false => Self::of::<Plain<NOISE>, false>(layer, space),
        }
    }

    /// These are slow to compile, so the rarer ones go through the tiling code regardless.
    pub fn cellular(layer: &Layer, space: Space, tiles: bool) -> Self {
        match (layer.cellular, layer.metric, tiles) {
            (Output::SmoothF1, ..) => Self::batched::<Nearby<SMOOTH_DISTANCES>, true>(space),
            (Output::SmoothBorder, ..) => Self::batched::<Nearby<SMOOTH_BORDERS>, true>(space),
            (Output::Border, ..) => Self::of::<Nearby<BORDERS>, true>(layer, space),
            (Output::F1 | Output::F2 | Output::F2LessF1, Metric::Euclidean, false) => {
                Self::of::<Nearby<DISTANCES>, false>(layer, space)
            }
            _ => Self::of::<Nearby<OTHERS>, true>(layer, space),
        }
    }
}

struct Plain<const NOISE: u32>;

impl<const NOISE: u32> Kind for Plain<NOISE> {
    const MAY_BE_UNSURE: bool = false;

    #[inline(always)]
    fn at(place: Place, cells: Cells, space: Space, tiles: bool) -> f32 {
        sample(NOISE, place, cells, space, tiles).value
    }
}

/// Cellular noise from the nearby cells alone, for one group of its settings.
struct Nearby<const GROUP: u8>;

const DISTANCES: u8 = 0;
const BORDERS: u8 = 1;
const SMOOTH_DISTANCES: u8 = 2;
const SMOOTH_BORDERS: u8 = 3;
const OTHERS: u8 = 4;

impl<const GROUP: u8> Kind for Nearby<GROUP> {
    const MAY_BE_UNSURE: bool = true;

    #[inline(always)]
    fn at(place: Place, (given, smoothness): Cells, space: Space, tiles: bool) -> f32 {
        // Narrowing a choice that is already narrow lets the compiler drop the other cases.
        let (result, metric) = match GROUP {
            DISTANCES => (given.result.min(F2_LESS_F1), EUCLIDEAN),
            BORDERS => (BORDER, EUCLIDEAN),
            SMOOTH_DISTANCES => (SMOOTH_F1, given.metric),
            SMOOTH_BORDERS => (SMOOTH_BORDER, EUCLIDEAN),
            _ => (if given.result > F2_LESS_F1 { ID } else { given.result }, given.metric),
        };
        let cellular = Cellular { result, metric, ..given };
        let Place { cell, fraction, period, salt } = place;
        if space == Space::Volume {
            let tiling = Tiling3 { tiles, period };
            return cellular_nearby_3d(cell, fraction, salt, tiling, cellular, smoothness);
        }
        let tiling = flat_tiling(place, space, tiles);
        cellular_nearby_2d(cell.truncate(), fraction.truncate(), salt, tiling, cellular, smoothness)
    }
}

/// Any noise with its derivative, one point at a time.
#[inline(never)]
pub fn any_noise(series: &Series, place: Place) -> Sample3 {
    sample(series.noise as u32, place, series.cells(), series.space, series.tiles)
}

#[inline(always)]
pub fn sample(noise: u32, place: Place, cells: Cells, space: Space, tiles: bool) -> Sample3 {
    let (Place { cell, fraction, period, salt }, (cellular, smoothness)) = (place, cells);
    if space == Space::Volume {
        let tiling = Tiling3 { tiles, period };
        return kernel_3d(noise, cell, fraction, salt, tiling, cellular, smoothness);
    }
    let (cell, f, tiling) =
        (cell.truncate(), fraction.truncate(), flat_tiling(place, space, tiles));
    let flat = kernel_2d(noise, cell, f, salt, tiling, cellular, smoothness);
    Sample3 { value: flat.value, slope: flat.slope.extend(0.0) }
}

#[inline(always)]
fn flat_tiling(Place { fraction, period, .. }: Place, space: Space, tiles: bool) -> Tiling2 {
    match space {
        Space::Loop => in_loop(Tiling3 { tiles, period }, fraction.z),
        _ => Tiling2 { tiles, period: period.truncate(), ..NO_TILING_2D },
    }
}

impl Series {
    #[inline(always)]
    pub(super) fn cells(&self) -> Cells {
        let (result, metric) = (self.cellular as u32, self.metric as u32);
        (Cellular { result, metric, jitter: self.jitter }, self.smoothness)
    }

    /// The value and its derivative, for fBm of a smooth noise.
    pub(super) fn with_slope(&self, point: [f64; 3], salt: u32) -> Sample3 {
        let (mut value, mut slope) = (0.0, Vec3::ZERO);
        for lattice in &self.lattices {
            let octave = any_noise(self, lattice.place(point, salt, self.space.axes() == 3));
            value += lattice.amplitude * octave.value;
            slope += lattice.matrix().transpose_mul_vec3(octave.slope) * lattice.amplitude;
        }
        Sample3 { value, slope }
    }
}
