//! An exercise for the book's pages, which have no linker: its rules, and its shaders linked ahead.

use std::collections::BTreeMap;

use anyhow::Result;
use noisebook_shaders::{BUILTIN_FUNCTION_NAMES, File, Item};
use regex::Regex;
use serde_json::{Value, json};

use super::{Exercise, Rules, advice};

/// Linked declarations as book/live/prelude.js reads them, less those that the page's `kit` has.
pub fn items_for_page(items: &[Item], kit: &[Item]) -> Vec<Value> {
    let own = items.iter().filter(|item| kit.iter().all(|known| known.path != item.path));
    own.map(|Item { path, name, wgsl }| json!({ "path": path, "name": name, "wgsl": wgsl }))
        .collect()
}

impl Exercise {
    /// All that book/live/grader.js needs, besides the `kit` that every editor has.
    pub fn worksheet(&self, kit: &[Item]) -> Result<Value> {
        let (harness, kind, rules) = match &self.rules {
            Rules::Compare(rules) => (rules.harness(), "compare", rules.for_page(self)?),
            Rules::Picture(rules) => {
                let entry = self.project.read("shaders/src/scene_entry.wesl")?;
                (entry, "picture", rules.for_page(self)?)
            }
        };
        let path = Regex::new(r"noisebook(::[a-z_]+)+")?;
        let paths = Vec::from_iter(path.find_iter(&harness).map(|path| path.as_str().to_owned()));
        let items = self.library().prelude(&paths, &File::new("harness.wesl", ""))?;
        Ok(json!({
            "starter": self.text("starter.wesl")?,
            "harness": harness,
            "items": items_for_page(&items, kit),
            "demand": self.demand(),
            "barred": self.barred(kit),
            "builtIn": BUILTIN_FUNCTION_NAMES,
            "habits": advice::HABITS,
            kind: rules,
        }))
    }

    /// The refusal for each item that is forbidden, or that uses one that is.
    fn barred<'a>(&self, kit: &'a [Item]) -> BTreeMap<&'a str, String> {
        let mut barred = BTreeMap::new();
        let mut waiting: Vec<_> =
            kit.iter().filter_map(|item| Some((item, self.refusal(&item.path)?))).collect();
        barred.extend(waiting.iter().map(|(item, refusal)| (&*item.path, refusal.clone())));
        while let Some((used, refusal)) = waiting.pop() {
            for user in kit {
                let mut words = user.wgsl.split(|c: char| !c.is_alphanumeric() && c != '_');
                if !barred.contains_key(&*user.path) && words.any(|word| word == used.name) {
                    barred.insert(&user.path, refusal.clone());
                    waiting.push((user, refusal.clone()));
                }
            }
        }
        barred
    }
}
