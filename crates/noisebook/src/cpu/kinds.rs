//! The kinds of noise that have kernels of their own.

use super::kernels::{Kernels, Kind};
use crate::generated::{
    BORDER, Cellular, EUCLIDEAN, F2_LESS_F1_, ID, Place, cellular_nearby, gradient_at, simplex_at,
    value_at, white_at,
};
use crate::settings::Layer;
use crate::{Cellular as Output, Metric, Noise};

impl Kernels {
    pub fn for_layer(layer: &Layer, is_3d: bool, tiles: bool) -> Self {
        let kernels = match layer.noise {
            Noise::White => either::<White>(tiles),
            Noise::Value => either::<Value>(tiles),
            Noise::Gradient => either::<Gradient>(tiles),
            Noise::Simplex => either::<Simplex>(tiles),
            // These are slow to compile, so the rarer ones go through the tiling code regardless.
            Noise::Cellular => match (layer.cellular, layer.metric, tiles) {
                (Output::Border, ..) => Self::of::<Borders, true>,
                (Output::F1 | Output::F2 | Output::F2LessF1, Metric::Euclidean, false) => {
                    Self::of::<Distances, false>
                }
                _ => Self::of::<OtherCells, true>,
            },
        };
        kernels(layer.octaves, is_3d)
    }
}

fn either<K: Kind>(tiles: bool) -> fn(u32, bool) -> Kernels {
    if tiles { Kernels::of::<K, true> } else { Kernels::of::<K, false> }
}

macro_rules! kinds {
    ($($name:ident, unsure: $unsure:literal, |$place:ident, $cells:tt| $noise:expr;)*) => {$(
        struct $name;

        impl Kind for $name {
            const MAY_BE_UNSURE: bool = $unsure;

            #[inline(always)]
            fn at($place: Place, $cells: Cellular) -> f32 {
                $noise
            }
        }
    )*};
}

// Narrowing a choice that is already narrow lets the compiler drop the other cases.
kinds! {
    White, unsure: false, |place, _| white_at(place);
    Value, unsure: false, |place, _| value_at(place).w;
    Gradient, unsure: false, |place, _| gradient_at(place).w;
    Simplex, unsure: false, |place, _| simplex_at(place).w;
    Distances, unsure: true, |place, cells| {
        let output = cells.output.min(F2_LESS_F1_.0);
        cellular_nearby(place, Cellular { output, metric: EUCLIDEAN.0, ..cells })
    };
    Borders, unsure: true, |place, cells| {
        cellular_nearby(place, Cellular { output: BORDER.0, metric: EUCLIDEAN.0, ..cells })
    };
    OtherCells, unsure: true, |place, cells| {
        let output = if cells.output > F2_LESS_F1_.0 { ID.0 } else { cells.output };
        cellular_nearby(place, Cellular { output, ..cells })
    };
}
