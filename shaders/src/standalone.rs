//! Turns a file that imports from `package::` into one that needs nothing beside it.

use wesl::sourcemap::SourceMap;

use crate::file::name_of;
use crate::join::{origin, with_comment};
use crate::limits::with_large_stack;
use crate::root::Root;
use crate::{Error, File, Library, Scope, Variant};

impl Library {
    /// The file, followed by a copy of all that it uses from `package::`.
    ///
    /// # Errors
    ///
    /// If the file cannot be parsed, or one of its imports leads nowhere.
    pub fn standalone(&self, file: &File) -> Result<File, Error> {
        if !file.text.contains("package") && !file.text.contains("super") {
            return Ok(file.clone());
        }
        // The copies read best under their own names, but those may be taken.
        let plain = Variant { prefix: Some(String::new()), ..Variant::default() };
        let copy = with_large_stack(|| self.with_copies(file, &plain))?;
        match self.link(&copy, "") {
            Ok(_) => Ok(copy),
            Err(_) => with_large_stack(|| self.with_copies(file, &Variant::default())),
        }
    }

    fn with_copies(&self, file: &File, variant: &Variant) -> Result<File, Error> {
        let linked = Root::new(self, file, "", variant).compile(&file.parse()?)?;
        let mut text = file.without_imports().text;
        let mut shared = Scope::from_iter(file.imports()?);
        shared.retain(|_, path| path.starts_with("noisebook::"));
        let mut copies = Vec::new();
        for declaration in &linked.syntax.global_declarations {
            let found = origin(&linked, declaration).zip(name_of(declaration));
            let Some(((module, item), name)) = found else { continue };
            let path = format!("{module}::{item}");
            if path.starts_with("noisebook::") {
                shared.insert(name, path);
            } else if let Some(source) = linked.sourcemap.source(module) {
                text = text.replace(&path, &name);
                copies.push((module.to_string(), with_comment(source, declaration)));
            }
        }
        // WESL's order of modules changes from run to run.
        copies.sort_by(|a, b| a.0.cmp(&b.0));
        text.extend(copies.iter().map(|(_, code)| format!("\n{code}\n")));

        let whole = file.with_text(&text);
        shared.retain(|name, _| whole.mentions(name).next().is_some());
        Ok(whole.with_imports(shared.into_iter().collect()))
    }
}
