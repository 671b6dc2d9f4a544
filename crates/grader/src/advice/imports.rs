//! What to write in place of an import from `package::`, which the sections' own scenes use.

use regex_lite::Regex;

use crate::Context;

/// Advice for an answer that names a file beside itself.
pub fn from_beside(text: &str, context: &dyn Context) -> Option<String> {
    let pattern = Regex::new(r"\b(?:package|super)\s*::\s*\{?\s*(\w+)").expect("it is valid");
    let code = super::without_comments(text).join("\n");
    let module = pattern.captures(&code)?.extract::<1>().1[0];

    let name = format!("{module}.wesl");
    let mut files = context.scene_files().into_iter();
    let source = files.find(|file| file.rsplit('/').next() == Some(&name)).unwrap_or(name);
    Some(format!(
        "An answer is one file, so it cannot import from `package::{module}`. Delete that import, \
         and copy what you need from {source} into your file."
    ))
}
