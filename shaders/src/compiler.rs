//! Runs WESL's passes, with this library's files, limits and names.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashSet;

use wesl::error::{Diagnostic, ResolveError, UsageError};
use wesl::pass::{self, CompilerDriver, Module, UsedItems};
use wesl::sourcemap::{BasicSourceMap, SourceMapper};
use wesl::syntax::{Ident, ModulePath, TranslationUnit, Visibility};
use wesl::{Feature, Features, Resolver};
use wgsl_parse::SyntaxNode;

use crate::file::name_of;
use crate::limits::{self, MAX_DECLARATIONS};
use crate::names::Names;
use crate::root::Root;
use crate::{Error, File};

/// A file's declarations and all that they use, and where each came from.
pub(crate) struct Compiled {
    pub syntax: TranslationUnit,
    pub modules: Vec<ModulePath>,
    pub sourcemap: BasicSourceMap,
}

/// It does not validate: naga does that afterwards, and says more than WESL can.
pub(crate) fn compile(root: &Root, names: &Names) -> Result<Compiled, wesl::Error> {
    let flags = root.variant.without.iter().map(|name| (name.to_string(), Feature::Disable));
    let loader = Loader { root, declarations: Cell::new(0) };
    let mut passes = Passes {
        root,
        files: SourceMapper::new(root.module.clone(), &loader, names),
        features: Features { default: Feature::Enable, flags: flags.collect() },
    };
    let linked = passes.compile()?;
    let modules = linked.modules.into_iter().map(|module| module.path).collect();
    Ok(Compiled { syntax: linked.syntax, modules, sourcemap: passes.files.finish() })
}

/// WESL's own compiler cannot be told what to call imported items.
struct Passes<'a> {
    root: &'a Root<'a>,
    files: SourceMapper<'a>,
    features: Features,
}

/// Any declaration can be imported, without the word `public`.
const IGNORE_VISIBILITY: bool = true;

impl CompilerDriver for Passes<'_> {
    fn main_path(&self) -> &ModulePath {
        &self.files.main_path
    }

    fn main_entry_points(&self, root: &TranslationUnit) -> Result<HashSet<Ident>, wesl::Error> {
        Ok(root.global_declarations.iter().filter_map(|declaration| declaration.ident()).collect())
    }

    fn load_module(&mut self, path: &ModulePath) -> Result<TranslationUnit, wesl::Error> {
        let mut module = pass::load_module(path, &self.files)?;
        if *path == self.root.module {
            self.root.file.add_implied_imports(&mut module);
        }
        if let Err(error) = pass::condcomp(&mut module, &self.features) {
            // WESL does not say which file it is in.
            let source = self.files.resolve_source(path)?.into_owned();
            let report = Diagnostic::from(error).with_source(source);
            return Err(report
                .with_module_path(path.clone(), self.files.display_name(path))
                .into());
        }
        pass::retarget_idents(&mut module);
        Ok(module)
    }

    fn module_usage_analysis(
        &self,
        module: &Module,
        used: &mut UsedItems,
        next: &mut UsedItems,
    ) -> Result<(), wesl::Error> {
        Ok(pass::module_usage_analysis(module, used, next, IGNORE_VISIBILITY)?)
    }

    fn usage_analysis(
        &self,
        module: &Module,
        name: &str,
        visibility: Visibility,
        used: &mut UsedItems,
        next: &mut UsedItems,
    ) -> Result<(), wesl::Error> {
        // WESL would look among the module's imports too, and follow a circle of them for ever.
        let mut declared = module.syntax.global_declarations.iter().filter_map(name_of);
        if !declared.any(|declared| declared == name) {
            return Err(UsageError::NotFound(module.path.clone(), name.to_owned()).into());
        }
        Ok(pass::usage_analysis(module, name, visibility, used, next, IGNORE_VISIBILITY)?)
    }

    fn link(
        &self,
        modules: &mut Vec<Module>,
        used: &UsedItems,
    ) -> Result<TranslationUnit, wesl::Error> {
        pass::retarget_modules(modules, used, &self.files);
        for module in modules.iter_mut().filter(|module| module.path != *self.main_path()) {
            pass::mangle(&mut module.syntax, &module.path, &self.files);
        }
        Ok(pass::link(modules, Some(used)))
    }
}

/// Hands modules to WESL, within the limits.
struct Loader<'a> {
    root: &'a Root<'a>,
    declarations: Cell<usize>,
}

impl Loader<'_> {
    fn text_of(&self, module: &ModulePath, mut file: File) -> Result<String, Error> {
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
        let missing = |why: Error| ResolveError::ModuleNotFound(module.clone(), why.to_string());
        let file = self.root.find(module).map_err(missing)?;
        let refusal = |error: Error| Diagnostic::from(wesl::Error::Custom(error.to_string()));
        Ok(self.text_of(module, file).map_err(refusal)?.into())
    }

    fn display_name(&self, module: &ModulePath) -> Option<String> {
        self.root.find(module).ok().map(|file| file.name())
    }
}
