//! Linking, with each fault reported in its author's own file and line.

use naga::valid::{Capabilities, ValidationFlags, Validator};

use crate::join::Joined;
use crate::limits::with_room;
use crate::root::Root;
use crate::{Error, File, Library, Variant};

impl Library {
    /// Links a scene, a file with `fn shade(frag: vec2f) -> vec4f`, into a compute shader.
    pub fn link_scene(&self, file: &File) -> Result<String, Error> {
        if file.declaration("shade")?.is_none() {
            return Err(Error::Invalid(format!(
                "{} has no `fn shade(frag: vec2f) -> vec4f`, which gives each pixel its colour",
                file.name()
            )));
        }
        self.link(file, include_str!("scene_entry.wesl"))
    }

    /// Joins `file`, `epilogue` and all that they import into one validated WGSL module.
    ///
    /// The epilogue is further code in the file's scope, such as an entry point; it may be empty.
    /// An error names the file and line at fault, also when that is in an imported module.
    pub fn link(&self, file: &File, epilogue: &str) -> Result<String, Error> {
        self.link_variant(file, epilogue, &Variant::default())
    }

    /// The same, with the library changed for this one link.
    pub fn link_variant(
        &self,
        file: &File,
        epilogue: &str,
        variant: &Variant,
    ) -> Result<String, Error> {
        with_room(|| validated(Root::new(self, file, epilogue, variant)))
    }
}

fn validated(root: Root) -> Result<String, Error> {
    let joined = root.join()?;
    match fault(&joined, &root.file) {
        None => Ok(joined.wgsl),
        Some(Fault::Own(report)) => Err(Error::Invalid(report)),
        Some(Fault::Elsewhere(report)) => {
            // As a root itself, the guilty module keeps its own lines.
            for module in joined.imports {
                let suspect = Root { file: root.find(&module)?, module, epilogue: "", ..root };
                if let Some(Fault::Own(report)) = fault(&suspect.join()?, &suspect.file) {
                    return Err(Error::Invalid(report));
                }
            }
            Err(Error::Invalid(report))
        }
    }
}

/// A report from naga, by whether it points into the root file.
enum Fault {
    Own(String),
    Elsewhere(String),
}

fn fault(Joined { wgsl, own_length, .. }: &Joined, root: &File) -> Option<Fault> {
    let place = |spans: Vec<naga::Span>, report: &dyn Fn(&str) -> String| {
        if spans.iter().filter_map(|span| span.to_range()).any(|span| span.start < *own_length) {
            Fault::Own(report(&root.name()))
        } else {
            Fault::Elsewhere(report(&format!("the code that is run after {}", root.name())))
        }
    };
    match naga::front::wgsl::parse_str(wgsl) {
        Err(error) => Some(place(error.labels().map(|(span, _)| span).collect(), &|name| {
            error.emit_to_string_with_path(wgsl, name)
        })),
        Ok(module) => {
            let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
            let error = validator.validate(&module).err()?;
            Some(place(error.spans().map(|(span, _)| *span).collect(), &|name| {
                error.emit_to_string_with_path(wgsl, name)
            }))
        }
    }
}
