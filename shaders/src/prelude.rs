//! The linked items by themselves, for a host that puts text after text or wants to know what is used.

use crate::file::name_of;
use crate::join::origin;
use crate::limits::with_large_stack;
use crate::root::Root;
use crate::{Error, File, Library, Variant};

/// A function, struct or constant from a module.
#[derive(Clone, Debug)]
pub struct Item {
    /// Its path, such as `noisebook::common::curves::quintic`.
    pub path: String,
    /// Its linked name, such as `common_curves_quintic`. This is the same in every prelude.
    pub name: String,
    /// Its declaration, in which it and all other items have their linked names.
    pub wgsl: String,
}

impl Library {
    /// The items at `paths` and all that they use, in order of path. Those that start with
    /// `package::` are looked for beside the file `beside`.
    ///
    /// # Errors
    ///
    /// If a path names no item, or a module cannot be read or parsed.
    pub fn prelude(&self, paths: &[String], beside: &File) -> Result<Vec<Item>, Error> {
        let mentions: String = paths.iter().map(|path| format!("_ = {path};")).collect();
        let file =
            File::new(beside.path.with_file_name("_root"), &format!("fn root() {{ {mentions} }}"));
        with_large_stack(|| self.items_of(&file))
    }

    /// The path of each item that `file` uses from other modules, directly or not, such as
    /// `noisebook::common::curves::quintic`.
    ///
    /// # Errors
    ///
    /// If the file or a module that it imports cannot be read or parsed, or an import names no item.
    pub fn items_used_by(&self, file: &File) -> Result<Vec<String>, Error> {
        Ok(with_large_stack(|| self.items_of(file))?.into_iter().map(|item| item.path).collect())
    }

    fn items_of(&self, file: &File) -> Result<Vec<Item>, Error> {
        let linked = Root::new(self, file, "", &Variant::default()).compile(&file.parse()?)?;
        let items = linked.syntax.global_declarations.iter().filter_map(|declaration| {
            let (module, item) = origin(&linked, declaration)?;
            let (name, wgsl) = (name_of(declaration)?, declaration.to_string());
            Some(Item { path: format!("{module}::{item}"), name, wgsl })
        });
        let mut items: Vec<Item> = items.collect();
        items.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(items)
    }
}
