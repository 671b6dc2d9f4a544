//! Finds all that a file imports, by way of WESL.

use std::collections::HashSet;
use std::path::PathBuf;

use wesl::error::{ResolveError, UsageError};
use wesl::syntax::{ModulePath, PathOrigin, TranslationUnit};
use wgsl_types::idents::BUILTIN_FUNCTION_NAMES;

use crate::compiler::{self, Compiled};
use crate::file::name_of;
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
    pub fn compile(&self, own: &TranslationUnit) -> Result<Compiled, Error> {
        let names = Names::of(&self.module, &own.imports, self.variant.prefix.clone());
        self.refuse_taken_names(own, &names)?;
        compiler::compile(self, &names).map_err(|error| {
            self.bad_import(&names).or_else(|| self.bad_path(&error, own)).unwrap_or(error.into())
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
            _ if module.components.is_empty() => {
                Err(Error::Invalid("a file's name must follow `package::` or `super::`".to_owned()))
            }
            _ => self.library.neighbour(self.file.path.with_file_name(path_of(module))),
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
    fn bad_path(&self, error: &wesl::Error, own: &TranslationUnit) -> Option<Error> {
        let (word, message) = match error {
            wesl::Error::UsageError(UsageError::NotFound(module, item)) => {
                (item.as_str(), format!("`{module}` has no `{item}`"))
            }
            wesl::Error::ResolveError(ResolveError::ModuleNotFound(module, why)) => {
                (last_word(module), why.clone())
            }
            _ => return None,
        };
        let after_imports = own.global_declarations.first()?.span().start;
        Some(match self.file.mentions(word).find(|span| span.start >= after_imports) {
            Some(span) => self.file.error_at(span, message),
            None => Error::Invalid(format!("in what {} imports: {message}", self.file.name())),
        })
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

fn last_word(module: &ModulePath) -> &str {
    match (module.components.last(), &module.origin) {
        (Some(word), _) | (None, PathOrigin::Package(word)) => word,
        (None, _) => "package",
    }
}
