/// Why a recipe could not be built, baked or exported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting has a value that is not allowed.
    #[error("{setting} is {value}, but must be {allowed}")]
    Invalid {
        /// The setting's name.
        setting: &'static str,
        /// What it was given.
        value: String,
        /// What it may be.
        allowed: String,
    },
    /// A setting would be ignored.
    #[error("{setting} has no effect {when}")]
    NoEffect {
        /// The setting's name.
        setting: &'static str,
        /// Why not, as in "without a fractal".
        when: &'static str,
    },
    /// One of the layers is at fault.
    #[error("in layer {number}, {cause}")]
    InLayer {
        /// Which, counted from 1.
        number: usize,
        /// What is wrong with it.
        cause: Box<Error>,
    },
    /// The recipe is not one whose derivative is known.
    #[error(
        "only value, gradient and simplex noise and their fbm have a derivative, with no warp, layers, equalize, erosion, curve, terraces or loop"
    )]
    NoDerivative,
    /// The settings give a whole picture one value.
    #[error("every pixel would have the same value: {cause}")]
    Flat {
        /// Why, and what to change.
        cause: &'static str,
    },
    /// The picture does not fit in memory.
    #[error("{pixels} pixels do not fit in memory; bake them in parts")]
    OutOfMemory {
        /// How many were asked for.
        pixels: u64,
    },
    /// Never returned, since a recipe's shader needs no linking. Programs may still name it.
    #[doc(hidden)]
    #[error("cannot link the recipe's shader: {0}")]
    Shader(String),
    /// There is no adapter, or it failed.
    #[cfg(feature = "gpu")]
    #[error(transparent)]
    Gpu(#[from] crate::GpuError),
}

impl Error {
    /// This error, as that of the layer with this index.
    pub(crate) fn in_layer(self, index: usize) -> Self {
        Self::InLayer { number: index + 1, cause: self.into() }
    }
}

/// Refuses `value` unless it is `valid`. Comparisons with NaN are false, so NaN is refused too.
pub(crate) fn require(
    valid: bool,
    setting: &'static str,
    value: impl ToString,
    allowed: impl ToString,
) -> Result<(), Error> {
    if valid {
        Ok(())
    } else {
        Err(Error::Invalid { setting, value: value.to_string(), allowed: allowed.to_string() })
    }
}
