//! Imports for a file that leaves them out, as the book's editor allows.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use wesl::syntax::TranslationUnit;
use wgsl_parse::lexer::Token;

use crate::file::tokens;
use crate::{Error, File, Library};

/// The path that each name stands for, such as `noisebook::common::paint::grey` for `grey`.
pub type Scope = BTreeMap<String, String>;

impl File {
    /// The same file, which may use the names in `scope` without importing them. Its own
    /// declarations and imports come first. Its text does not change, and so nor do its errors' lines.
    pub fn within(&self, scope: &Scope) -> Self {
        Self { implied: statements(self.unbound(scope)), ..self.clone() }
    }

    /// The same file with no import statements.
    pub fn without_imports(&self) -> Self {
        let mut text = self.text.clone();
        for Range { start, end } in import_statements(&self.text).into_iter().rev() {
            let line_break = usize::from(text[end..].starts_with('\n'));
            text.replace_range(start..end + line_break, "");
        }
        self.with_text(text.trim_start_matches('\n'))
    }

    /// The same file with these names imported, beside its other imports or else at the top.
    pub(crate) fn with_imports(&self, imports: Vec<(String, String)>) -> Self {
        let mut text = self.text.clone();
        match import_statements(&text).first() {
            _ if imports.is_empty() => {}
            Some(first) => text.insert_str(first.start, &statements(imports)),
            None => text.insert_str(0, &(statements(imports) + "\n")),
        }
        self.with_text(&text)
    }

    pub(crate) fn add_implied_imports(&self, syntax: &mut TranslationUnit) {
        let implied = self.implied.parse::<TranslationUnit>();
        syntax.imports.extend(implied.into_iter().flat_map(|implied| implied.imports));
    }

    /// The part of `scope` that the file mentions, but neither declares nor imports.
    pub(crate) fn unbound(&self, scope: &Scope) -> Vec<(String, String)> {
        let (imported, declared) = (self.imports().unwrap_or_default(), self.names());
        let mut mentioned = plain_names(&self.text);
        for name in declared.iter().flatten().chain(imported.iter().map(|(name, _)| name)) {
            mentioned.remove(name);
        }
        // An item has one name in a linked shader.
        let is_new = |path: &String| imported.iter().all(|(_, known)| known != path);
        let unbound = scope.iter().filter(|(name, path)| mentioned.contains(*name) && is_new(path));
        unbound.map(|(name, path)| (name.clone(), path.clone())).collect()
    }
}

impl Library {
    /// The file, with an import written out for each name that it takes from `scope`.
    ///
    /// # Errors
    ///
    /// If the file cannot be parsed, or one of its own imports leads nowhere.
    pub fn complete_imports(&self, file: &File, scope: &Scope) -> Result<File, Error> {
        let used = self.items_used_by(&file.within(scope))?;
        let mut imports = file.unbound(scope);
        // The rest are local variables and fields.
        imports.retain(|(_, path)| used.contains(path));
        Ok(file.with_imports(imports))
    }
}

/// A line for each import, in the order of their paths.
fn statements(imports: Vec<(String, String)>) -> String {
    let line = |(name, path): (String, String)| match path.rsplit("::").next() == Some(&name) {
        true => format!("import {path};\n"),
        false => format!("import {path} as {name};\n"),
    };
    imports.into_iter().map(line).collect::<BTreeSet<_>>().into_iter().collect()
}

fn import_statements(text: &str) -> Vec<Range<usize>> {
    let (mut statements, mut start) = (Vec::new(), None);
    for (token, place) in tokens(text) {
        match token {
            Token::KwImport => start = Some(place.start),
            Token::SymSemicolon => statements.extend(start.take().map(|start| start..place.end)),
            // An import that lacks its semicolon must not take the next declaration with it.
            Token::SymParenLeft | Token::SymEqual => start = None,
            _ => {}
        }
    }
    statements
}

/// The names that are neither a member nor a part of a path.
fn plain_names(text: &str) -> HashSet<String> {
    let (mut names, mut before) = (HashSet::new(), None);
    let mut tokens = tokens(text).map(|(token, _)| token).peekable();
    while let Some(token) = tokens.next() {
        if let Token::Ident(name) = &token
            && !matches!(before, Some(Token::SymPeriod | Token::SymColonColon))
            && tokens.peek() != Some(&Token::SymColonColon)
        {
            names.insert(name.clone());
        }
        before = Some(token);
    }
    names
}
