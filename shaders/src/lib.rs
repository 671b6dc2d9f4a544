//! The noisebook shader modules, and the linker that joins them into WGSL.
//!
//! Modules are written in WESL, which is WGSL with imports. A module's name is its path:
//! `common/curves.wesl` is `noisebook::common::curves`.
//!
//! ```
//! use noisebook_shaders::{File, Library};
//!
//! let file = File::new(
//!     "fade.wesl",
//!     "import noisebook::common::curves::quintic;
//!      fn fade(x: f32) -> f32 { return quintic(saturate(x)); }",
//! );
//! let wgsl = Library::Embedded.link(&file, "")?;
//! assert!(wgsl.contains("fn quintic"));
//! # Ok::<(), noisebook_shaders::Error>(())
//! ```
//!
//! A file may hold 256 KiB and nest 64 deep, and a shader's files may declare 1,000 things in all.

#![warn(unnameable_types, clippy::missing_errors_doc)]

mod compiler;
mod constants;
mod file;
mod guard;
mod join;
mod library;
mod limits;
mod link;
mod names;
mod prelude;
mod root;
mod scope;
mod stage;
mod standalone;

pub use file::{File, plain_text};
pub use guard::{Guarded, Override, OverrideType};
pub use library::{Library, Variant};
pub use link::probe_entry;
pub use names::is_free_name;
pub use prelude::Item;
pub use scope::Scope;
/// The functions that are built into WGSL, whose names a file may not take.
pub use wgsl_types::idents::BUILTIN_FUNCTION_NAMES;

/// Why a shader could not be linked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read.
    #[error("cannot read {}: {cause}", path.display())]
    Read {
        /// The file.
        path: std::path::PathBuf,
        /// What the system said.
        cause: std::io::Error,
    },
    /// The shader is wrong. The report quotes the line, under its author's own file name.
    #[error("{0}")]
    Invalid(String),
    /// The shader is valid WGSL, but cannot be run: it is too large, a loop does not end, or it
    /// needs to be a fragment shader. The report is like that of an invalid one.
    #[error("{0}")]
    Refused(String),
    /// The system would not start the thread on which shaders are linked.
    #[error("cannot start a thread to link the shader: {0}")]
    Thread(std::io::Error),
}

impl Error {
    fn refused(self) -> Self {
        Self::Refused(self.to_string())
    }
}

impl From<wesl::Error> for Error {
    fn from(error: wesl::Error) -> Self {
        // WESL colours its reports even when they are going to a file.
        let report = anstream::adapter::strip_str(&error.to_string()).to_string();
        // It gives its heading again under the line that it quotes, and begins with an offset in bytes.
        let heading = report.lines().next().unwrap_or_default().trim_start_matches("error: ");
        let without_offset = heading.strip_prefix("chars ").and_then(|rest| rest.split_once(": "));
        let short = without_offset.map_or(heading, |(_, rest)| rest);
        Self::Invalid(report.replace(&format!("^ {heading}\n"), "^\n").replacen(heading, short, 1))
    }
}
