//! The choices in a recipe. Each has the number that the shaders know it by.

use crate::generated as shader;

choices! {
    /// How octaves of noise are combined. A fractal keeps the bounds of its noise.
    pub enum Fractal for "fractal" {
        /// One octave.
        #[default]
        None("none") = u32::MAX,
        /// Fractional Brownian motion: the weighted mean of the octaves.
        Fbm("fbm") = shader::FBM,
        /// Billows, with creases between them.
        Turbulence("turbulence") = shader::TURBULENCE,
        /// Sharp crests.
        Ridged("ridged") = shader::RIDGED,
        /// Rough peaks and smooth valleys.
        Hybrid("hybrid") = shader::HYBRID,
    }

    /// What cellular noise returns. Distances are in cells.
    pub enum Cellular for "cellular" {
        /// The distance to the nearest feature point.
        #[default]
        F1("f1") = shader::F1,
        /// The distance to the second nearest.
        F2("f2") = shader::F2,
        /// Their difference.
        F2LessF1("f2-f1") = shader::F2_LESS_F1,
        /// The true distance to the edge of the nearest feature point's region.
        Border("border") = shader::BORDER,
        /// A random number from 0 to 1 for that region.
        Id("id") = shader::ID,
        /// The distance to the nearest feature point, with its creases rounded off.
        SmoothF1("smooth-f1") = shader::SMOOTH_F1,
        /// The distance to the edge, with each region's corners rounded off.
        SmoothBorder("smooth-border") = shader::SMOOTH_BORDER,
    }

    /// How cellular noise measures distance.
    pub enum Metric for "metric" {
        /// In a straight line.
        #[default]
        Euclidean("euclidean") = shader::EUCLIDEAN,
        /// The sum of the distances along the axes.
        Manhattan("manhattan") = shader::MANHATTAN,
        /// The greatest of them.
        Chebyshev("chebyshev") = shader::CHEBYSHEV,
    }

    /// How a layer joins the result of those before it.
    pub enum Combine for "combine" {
        /// `result + layer`
        #[default]
        Add("add") = shader::ADD,
        /// `result · layer`
        Multiply("multiply") = shader::MULTIPLY,
        /// The lesser.
        Min("min") = shader::MIN,
        /// The greater.
        Max("max") = shader::MAX,
        /// `(result − layer) / (1 − layer)`, clamped to 0..1: the layer erodes the result.
        Remap("remap") = shader::REMAP,
        /// `result − layer`
        Subtract("subtract") = shader::SUBTRACT,
        /// For bands and rings: the result is added to their phase, and so bends them. They then replace it.
        Phase("phase") = u32::MAX,
    }

    /// A regular pattern, from 0 to 1. Its centre is at the offset.
    pub enum Pattern for "pattern" {
        /// A noise.
        #[default]
        None("none") = u32::MAX,
        /// A mask that falls from 1 at the centre to 0 at one cell away.
        Radial("radial") = shader::RADIAL,
        /// A mask that rises along x, from 0 at the centre to 1 at one cell away.
        Linear("linear") = shader::LINEAR,
        /// One wave to a cell, along x.
        Bands("bands") = shader::BANDS,
        /// One wave to a cell, outwards from the centre. In 3D they are cylinders along z.
        Rings("rings") = shader::RINGS,
    }

    /// The shape of a wave. Each starts from 0.
    pub enum Profile for "profile" {
        /// Smooth.
        #[default]
        Sine("sine") = 0,
        /// Straight up and straight down.
        Triangle("triangle") = 1,
        /// Straight up, and then a jump down.
        Saw("saw") = 2,
    }
}

impl Cellular {
    pub(crate) fn is_border(self) -> bool {
        matches!(self, Self::Border | Self::SmoothBorder)
    }

    pub(crate) fn is_smooth(self) -> bool {
        matches!(self, Self::SmoothF1 | Self::SmoothBorder)
    }
}

impl Pattern {
    pub(crate) fn is_wave(self) -> bool {
        matches!(self, Self::Bands | Self::Rings)
    }

    pub(crate) fn is_mask(self) -> bool {
        matches!(self, Self::Radial | Self::Linear)
    }

    /// Whether it is the same from cell to cell, as it must be to tile or to scroll.
    pub(crate) fn can_repeat(self) -> bool {
        matches!(self, Self::None | Self::Bands)
    }
}
