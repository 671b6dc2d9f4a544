//! Linking, with each fault reported in its author's own file and line.

use naga::valid::{Capabilities, EntryPointError, ValidationError, ValidationFlags, Validator};

use crate::join::Joined;
use crate::limits::with_large_stack;
use crate::root::Root;
use crate::{Error, File, Library, Variant, constants, stage};

const SCENE_ENTRY: &str = include_str!("scene_entry.wesl");

/// An epilogue that draws `body`, which is a function of `cell: vec2i` that returns a `vec4f`.
pub fn probe_entry(body: &str) -> String {
    let entry = include_str!("probe_entry.wesl");
    format!("fn probe_body(cell: vec2i) -> vec4f {{\n{body}\n}}\n{entry}")
}

/// Valid WGSL, whose first `own_length` bytes have the line numbers of the root file.
pub(crate) struct Linked {
    pub wgsl: String,
    pub own_length: usize,
    pub module: naga::Module,
}

impl Library {
    /// Links a scene, a file with `fn shade(frag: vec2f) -> vec4f`, into a compute shader.
    ///
    /// # Errors
    ///
    /// As for [`link`](Self::link), or if the file has no `shade` function of that form.
    pub fn link_scene(&self, file: &File) -> Result<String, Error> {
        self.as_scene(file, Self::link)
    }

    /// Links a scene by way of `link`. A fault in the entry point is put down to `shade`.
    pub(crate) fn as_scene<T>(
        &self,
        file: &File,
        link: fn(&Self, &File, &str) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let wanted = "`fn shade(frag: vec2f) -> vec4f`, which gives each pixel its colour";
        if file.declaration("shade")?.is_none() {
            return Err(Error::Invalid(format!("{} has no {wanted}", file.name())));
        }
        link(self, file, SCENE_ENTRY).map_err(|error| {
            let call = "fn trial_of_shade() -> vec4f { return shade(vec2f()); }";
            if self.link(file, "").is_err() || self.link(file, call).is_ok() {
                return error;
            }
            let declared = file.spans().into_iter().flatten().find(|(name, _)| name == "shade");
            let start = declared.map_or(0, |(_, span)| span.start);
            file.error_on_line_of(&file.text, start, format!("this must be {wanted}"))
        })
    }

    /// Joins `file`, `epilogue` and all that they import into one validated WGSL module.
    ///
    /// The epilogue is further code in the file's scope, such as an entry point; it may be empty.
    ///
    /// # Errors
    ///
    /// If an import cannot be read, or the code is not valid. The error names the file and line at
    /// fault, also when that is in an imported module.
    pub fn link(&self, file: &File, epilogue: &str) -> Result<String, Error> {
        self.link_variant(file, epilogue, &Variant::default())
    }

    /// The same, with the library changed for this one link.
    ///
    /// # Errors
    ///
    /// As for [`link`](Self::link).
    pub fn link_variant(
        &self,
        file: &File,
        epilogue: &str,
        variant: &Variant,
    ) -> Result<String, Error> {
        Ok(self.linked(file, epilogue, variant)?.wgsl)
    }

    pub(crate) fn linked(
        &self,
        file: &File,
        epilogue: &str,
        variant: &Variant,
    ) -> Result<Linked, Error> {
        with_large_stack(|| blamed(Root::new(self, file, epilogue, variant)))
    }
}

/// Links, and traces a fault to the file that it is in.
fn blamed(root: Root) -> Result<Linked, Error> {
    let joined = root.join()?;
    let report = match validated(&joined, &root.file) {
        Ok(linked) => return Ok(linked),
        Err(Fault::Own(report)) => report,
        Err(Fault::Stage(report)) => {
            let modules = std::iter::once(&root.module).chain(&joined.imports);
            let mut files = modules.filter_map(|module| root.find(module).ok());
            let explained = files.find_map(|file| stage::fragment_only(&file));
            return Err(explained.map_or(Error::Refused(report), Error::refused));
        }
        Err(Fault::Elsewhere(report)) => {
            // As a root itself, the guilty module keeps its own lines.
            for module in joined.imports {
                let suspect = Root { file: root.find(&module)?, module, epilogue: "", ..root };
                if let Err(Fault::Own(report)) = validated(&suspect.join()?, &suspect.file) {
                    return Err(Error::Invalid(report));
                }
            }
            report
        }
    };
    Err(Error::Invalid(report))
}

/// A report from naga.
enum Fault {
    /// It points into the root file.
    Own(String),
    Elsewhere(String),
    /// The entry point calls what its kind of shader does not have.
    Stage(String),
}

fn validated(Joined { wgsl, own_length, .. }: &Joined, root: &File) -> Result<Linked, Fault> {
    let check = |wgsl: String, quoted: &str| {
        let module = module_of(&wgsl, quoted, *own_length, root)?;
        Ok(Linked { wgsl, own_length: *own_length, module })
    };
    check(wgsl.clone(), wgsl).or_else(|fault| match constants::fold(wgsl) {
        constants::Folded { declarations, .. } if declarations.is_empty() => Err(fault),
        constants::Folded { text, declarations } => {
            check(format!("{text}\n{declarations}"), &format!("{wgsl}\n{declarations}"))
        }
    })
}

/// A report takes its lines from `quoted`.
fn module_of(wgsl: &str, quoted: &str, own: usize, root: &File) -> Result<naga::Module, Fault> {
    let place = |spans: Vec<naga::Span>, report: &dyn Fn(&str) -> String| {
        if spans.iter().filter_map(|span| span.to_range()).any(|span| span.start < own) {
            Fault::Own(report(&root.name()))
        } else {
            Fault::Elsewhere(report(&format!("the code that is run after {}", root.name())))
        }
    };
    let module = naga::front::wgsl::parse_str(wgsl).map_err(|error| {
        let spans = error.labels().map(|(span, _)| span).collect();
        place(spans, &|name| error.emit_to_string_with_path(quoted, name))
    })?;
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
    let Err(error) = validator.validate(&module) else { return Ok(module) };
    let report = |name: &str| error.emit_to_string_with_path(quoted, name);
    Err(match error.as_inner() {
        ValidationError::EntryPoint {
            source: EntryPointError::ForbiddenStageOperations, ..
        } => Fault::Stage(report(&root.name())),
        _ => place(error.spans().map(|(span, _)| *span).collect(), &report),
    })
}
