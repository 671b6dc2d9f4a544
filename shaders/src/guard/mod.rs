//! The limits on a shader that a user wrote, the same for every program that runs one.

mod loops;
mod overrides;
mod size;

use crate::limits::with_large_stack;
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
        self.as_scene(file, Self::link_guarded)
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

    /// The shader as it was linked, with no limit on its loops.
    pub fn unguarded_wgsl(&self) -> &str {
        &self.wgsl
    }

    /// For a host that sets no `override`: checks that each one in use has a default.
    ///
    /// # Errors
    ///
    /// [`Error::Refused`], at the line of the first that has none.
    pub fn expect_defaults(&self, file: &File) -> Result<(), Error> {
        let mut unset = self.overrides.iter().filter(|it| it.is_used && !it.has_default);
        let Some(Override { name, .. }) = unset.next() else { return Ok(()) };
        let message = format!("the override {name} has no default; write one after a `=`");
        Err(file.error_at(file.first_mention(name), message).refused())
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
