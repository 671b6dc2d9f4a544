//! The limits on a shader that a user wrote, the same for every program that runs one.

mod loops;
mod overrides;
mod size;

use crate::limits::with_large_stack;
use crate::link::{SCENE_ENTRY, expect_scene};
use crate::{Error, File, Library, Variant};
pub use overrides::{Override, OverrideType};

/// A linked shader that a driver can compile, and whose loops all end.
pub struct Guarded {
    wgsl: String,
    loops: loops::Loops,
    overrides: Vec<Override>,
}

impl Library {
    /// Like [`link`](Self::link), for code that may be too large for a driver, or may never end.
    ///
    /// # Errors
    ///
    /// As for [`link`](Self::link), or [`Error::Refused`] if the shader is valid but cannot be run
    /// safely.
    pub fn link_guarded(&self, file: &File, epilogue: &str) -> Result<Guarded, Error> {
        let linked = self.linked(file, epilogue, &Variant::default())?;
        with_large_stack(move || {
            size::check(&linked, file).map_err(Error::refused)?;
            let loops = loops::Loops::of(&linked, file)?;
            Ok(Guarded { loops, overrides: overrides::of(linked.module), wgsl: linked.wgsl })
        })
    }

    /// The same, for a [scene](Self::link_scene).
    ///
    /// # Errors
    ///
    /// As for [`link_scene`](Self::link_scene) and [`link_guarded`](Self::link_guarded).
    pub fn link_guarded_scene(&self, file: &File) -> Result<Guarded, Error> {
        self.link_guarded(expect_scene(file)?, SCENE_ENTRY)
    }
}

impl Guarded {
    /// The passes that one pixel's loops may make in all, on any adapter. Mesa's llvmpipe allows no more.
    pub const BUDGET: u32 = 65_536;

    /// The shader, changed so that it leaves every loop once a pixel has made `budget` passes.
    ///
    /// It then writes a code that is not 0 to the storage buffer at binding 4 of group 0, and the
    /// pixels that follow leave their loops at once.
    pub fn wgsl(&self, budget: u32) -> String {
        self.loops.counted(&self.wgsl, budget)
    }

    /// The shader's `override` constants, with those that it imports.
    pub fn overrides(&self) -> &[Override] {
        &self.overrides
    }

    /// What that code means, with the author's line.
    pub fn explain(&self, code: u32, budget: u32) -> Error {
        self.loops.explain(code, budget).refused()
    }
}
