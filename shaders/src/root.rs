//! Finds all that a file imports, by way of WESL.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashSet;
use std::path::PathBuf;

use wesl::syntax::{PathOrigin, TranslationUnit};
use wesl::{
    CompileOptions, CompileResult, Diagnostic, Feature, Features, ModulePath, ResolveError,
    Resolver,
};
use wgsl_types::idents::BUILTIN_FUNCTION_NAMES;

use crate::file::name_of;
use crate::limits::{self, MAX_DECLARATIONS};
use crate::names::Names;
use crate::{Error, File, Library, Variant};

/// The file that a link starts from.
pub(crate) struct Root<'a> {
    pub library: &'a Library,
    pub variant: &'a Variant,
    pub module: ModulePath,
    pub file: File,
    pub epilogue: &'a str,
}

impl<'a> Root<'a> {
    pub fn new(library: &'a Library, file: &File, epilogue: &'a str, variant: &'a Variant) -> Self {
        let stem = file.path.file_stem().unwrap_or_default().to_string_lossy();
        let module = ModulePath::new(PathOrigin::Absolute, vec![stem.into_owned()]);
        Self { library, variant, module, file: file.clone(), epilogue }
    }

    /// The declarations of the file, whose syntax is `own`; then the epilogue's; then all that
    /// they use. Each has its linked name.
    pub fn compile(&self, own: &TranslationUnit) -> Result<CompileResult, Error> {
        let names = Names::of(&self.module, &own.imports, self.variant.prefix.clone());
        self.refuse_taken_names(own, &names)?;
        let flags = self.variant.without.iter().map(|name| (name.to_string(), Feature::Disable));
        let features = Features { default: Feature::Enable, flags: flags.collect() };
        // Naga validates afterwards, and says more than WESL can.
        let options =
            CompileOptions { keep_root: true, validate: false, features, ..Default::default() };
        let loader = Loader { root: self, declarations: Cell::new(0) };
        wesl::compile_sourcemap(&self.module, &loader, &names, &options).map_err(|error| {
            self.bad_import(&names).or_else(|| self.bad_path(&error)).unwrap_or(error.into())
        })
    }

    pub fn find(&self, module: &ModulePath) -> Result<File, Error> {
        match &module.origin {
            _ if *module == self.module => Ok(self.file.clone()),
            PathOrigin::Package(name) if name == "noisebook" => match self.stand_in(module) {
                Some(file) => Ok(file.clone()),
                None => self.library.module(path_of(module)),
            },
            PathOrigin::Package(name) => Err(Error::Invalid(format!(
                "there is no package `{name}`; imports start with `noisebook::` or `package::`"
            ))),
            _ => File::read(self.file.path.with_file_name(path_of(module))),
        }
    }

    pub fn stand_in(&self, module: &ModulePath) -> Option<&File> {
        self.variant.modules.iter().find(|file| file.path == path_of(module))
    }

    /// Of two items with one name, WESL would keep either, at random. And one that is named after a
    /// built-in function would take its place in the imported code too.
    fn refuse_taken_names(&self, own: &TranslationUnit, names: &Names) -> Result<(), Error> {
        let mut seen: HashSet<String> =
            names.imports().map(|(.., local)| local.to_owned()).collect();
        for declaration in &own.global_declarations {
            let Some(name) = name_of(declaration) else { continue };
            let message = if BUILTIN_FUNCTION_NAMES.contains(&name.as_str()) {
                format!("`{name}` is built into WGSL; use that one, or give yours another name")
            } else if !seen.insert(name.clone()) {
                format!("`{name}` is already declared or imported")
            } else {
                continue;
            };
            return Err(self.file.error_at(declaration.span().range(), message));
        }
        Ok(())
    }

    /// A name that is written with its module, as in `curves::cubic`, and is not there.
    fn bad_path(&self, error: &wesl::Error) -> Option<Error> {
        let cause = *wesl::Diagnostic::from(error.clone()).error;
        let wesl::Error::ImportError(wesl::ImportError::MissingDecl(module, item)) = cause else {
            return None;
        };
        let span = self.file.first_mention(&item);
        (!span.is_empty()).then(|| self.file.error_at(span, format!("`{module}` has no `{item}`")))
    }

    /// The first import that leads nowhere, at its own line. WESL does not say where it is.
    fn bad_import(&self, names: &Names) -> Option<Error> {
        let faults = names.imports().filter_map(|(module, item, _)| {
            let message = match self.find(module) {
                _ if self.find(&module.clone().join([item.to_owned()])).is_ok() => return None,
                Err(error) => format!("cannot import `{item}`: {error}"),
                Ok(file) if file.declaration(item).ok()?.is_none() => {
                    format!("{} has no `{item}`", file.name())
                }
                Ok(_) => return None,
            };
            Some((self.file.first_mention(item), message))
        });
        let (span, message) = faults.min_by_key(|(span, _)| span.start)?;
        Some(self.file.error_at(span, message))
    }
}

fn path_of(module: &ModulePath) -> PathBuf {
    PathBuf::from_iter(&module.components).with_extension("wesl")
}

/// Hands modules to WESL, within the limits.
struct Loader<'a> {
    root: &'a Root<'a>,
    declarations: Cell<usize>,
}

impl Loader<'_> {
    fn load(&self, module: &ModulePath) -> Result<String, Error> {
        let mut file = self.root.find(module)?;
        if *module == self.root.module {
            file.text = file.text + "\n" + self.root.epilogue;
        }
        self.declarations.set(self.declarations.get() + limits::check(&file)?);
        if self.declarations.get() > MAX_DECLARATIONS {
            let most = format!("a shader's files may declare {MAX_DECLARATIONS} things in all");
            return Err(Error::Invalid(format!("{} is too long: {most}", file.name())));
        }
        Ok(file.text)
    }
}

impl Resolver for Loader<'_> {
    fn resolve_source<'a>(&'a self, module: &ModulePath) -> Result<Cow<'a, str>, ResolveError> {
        let refusal = |error: Error| Diagnostic::from(wesl::Error::Custom(error.to_string()));
        Ok(self.load(module).map_err(refusal)?.into())
    }

    fn display_name(&self, module: &ModulePath) -> Option<String> {
        self.root.find(module).ok().map(|file| file.name())
    }
}
