//! The basic noises, and all that the library must know about each.

use super::Layer;
use crate::cpu::Kernels;
use crate::generated as shader;
use crate::plan::{Space, bounds};

choices! {
    /// The basic noise.
    pub enum Noise for "noise" {
        /// One random number for each cell.
        White("white") = shader::WHITE,
        /// Random values, interpolated.
        Value("value") = shader::VALUE,
        /// Random gradients, interpolated: Perlin noise.
        #[default]
        Gradient("gradient") = shader::GRADIENT,
        /// Random gradients on triangles, with less bias towards the axes.
        Simplex("simplex") = shader::SIMPLEX,
        /// Distances to random feature points: Worley noise.
        Cellular("cellular") = shader::CELLULAR,
    }
}

pub(crate) struct Facts {
    /// The least and most that it can be, in a layer and in 2D or 3D.
    pub bounds: fn(&Layer, bool) -> [f64; 2],
    pub has_derivative: bool,
    /// Whether it searches the nearby cells, which is long code and costs several octaves of another noise.
    pub searches: bool,
    /// Roughly the most that it rises in one cell.
    #[cfg_attr(not(feature = "gpu"), expect(dead_code))]
    pub steepness: f64,
    /// Its loops for the CPU, in a layer and a space, and tiling or not.
    pub kernels: fn(&Layer, Space, bool) -> Kernels,
}

impl Noise {
    /// Whether it has an exact derivative, and so does its fBm.
    pub fn has_derivative(self) -> bool {
        self.facts().has_derivative
    }

    pub(crate) fn facts(self) -> Facts {
        let smooth = |steepness, kernels| Facts {
            bounds: |_, _| [-1.0, 1.0],
            has_derivative: true,
            searches: false,
            steepness,
            kernels,
        };
        match self {
            Self::White => {
                Facts { has_derivative: false, ..smooth(2.5, Kernels::plain::<{ shader::WHITE }>) }
            }
            Self::Value => smooth(4.0, Kernels::plain::<{ shader::VALUE }>),
            Self::Gradient => smooth(2.5, Kernels::plain::<{ shader::GRADIENT }>),
            Self::Simplex => smooth(10.0, Kernels::plain::<{ shader::SIMPLEX }>),
            Self::Cellular => Facts {
                bounds: bounds::of_cellular,
                has_derivative: false,
                searches: true,
                steepness: 2.5,
                kernels: Kernels::cellular,
            },
        }
    }
}
