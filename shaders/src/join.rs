//! Writes out a linked shader as its authors wrote it.
//!
//! WESL reprints what it links, which loses lines, comments and hexadecimal. So only the names are
//! taken from its print, and put into each declaration's own text.

use std::ops::Range;

use wesl::sourcemap::SourceMap;
use wesl::syntax::{GlobalDeclarationNode, ModulePath, TranslationUnit};
use wgsl_parse::lexer::Token;

use crate::Error;
use crate::compiler::Compiled;
use crate::file::{comment_above, name_of, tokens};
use crate::root::Root;

/// WGSL whose first `own_length` bytes have the line numbers of the root file.
pub(crate) struct Joined {
    pub wgsl: String,
    pub own_length: usize,
    pub imports: Vec<ModulePath>,
}

impl Root<'_> {
    pub fn join(&self) -> Result<Joined, Error> {
        let own = self.file.parse()?;
        let linked = self.compile(&own)?;
        let mut rest = linked.syntax.global_declarations.as_slice();
        let mut wgsl: String =
            linked.syntax.global_directives.iter().map(|d| format!("{d} ")).collect();
        wgsl += &line_for_line(&self.file.text, &own, &mut rest);
        let own_length = wgsl.len();

        let mut rest: Vec<_> = rest.iter().map(|next| (origin(&linked, next), next)).collect();
        // WESL's order of modules changes from run to run.
        rest.sort_by_cached_key(|(origin, _)| origin.map(|(module, _)| module.to_string()));
        let mut last_module = None;
        for (origin, declaration) in rest {
            let module = origin.map(|(module, _)| module);
            if let Some(module) = module.filter(|_| module != last_module) {
                wgsl += &format!("\n// ---- {} ----\n", module.components.join("/"));
            }
            last_module = module;
            // The epilogue and the stand-ins are made by programs, and read better in WESL's print.
            let by_hand = module.filter(|module| self.stand_in(module).is_none());
            let text = match by_hand.and_then(|module| linked.sourcemap.source(module)) {
                Some(source) => with_comment(source, declaration),
                None => declaration.to_string(),
            };
            wgsl += &format!("\n{text}\n");
        }
        let imports = linked.modules.into_iter().filter(|module| *module != self.module).collect();
        Ok(Joined { wgsl, own_length, imports })
    }
}

/// The module that an imported declaration came from, and its name there.
pub(crate) fn origin<'a>(
    linked: &'a Compiled,
    declaration: &GlobalDeclarationNode,
) -> Option<(&'a ModulePath, &'a str)> {
    let entry = linked.sourcemap.item(&name_of(declaration)?)?;
    Some((&entry.path, &entry.name))
}

/// The root file, less its imports. Its declarations are taken from the front of `linked`.
fn line_for_line(
    text: &str,
    own: &TranslationUnit,
    linked: &mut &[GlobalDeclarationNode],
) -> String {
    let blank = |text: &str| text.matches('\n').collect::<String>();
    let mut done = own.global_declarations.first().map_or(text.len(), |first| first.span().start);
    let mut wgsl = blank(&text[..done]);
    for span in own.global_declarations.iter().map(|declaration| declaration.span()) {
        let written = &text[span.range()];
        wgsl += &text[done..span.start];
        wgsl += &match linked.split_first().filter(|(next, _)| next.span() == span) {
            Some((next, rest)) => {
                *linked = rest;
                renamed(written, next)
                    .unwrap_or_else(|print| print.replace('\n', " ") + &blank(written))
            }
            // A stray semicolon, or what `@if` has left out.
            None => blank(written),
        };
        done = span.end;
    }
    wgsl + &text[done..]
}

pub(crate) fn with_comment(source: &str, declaration: &GlobalDeclarationNode) -> String {
    let span = declaration.span();
    let code = renamed(&source[span.range()], declaration).unwrap_or_else(|print| print);
    comment_above(source, span.start).to_owned() + &code
}

/// `written`, with the names that it has in `linked`. If `@if` has dropped some, the names no
/// longer pair off, and there is only WESL's print.
fn renamed(written: &str, linked: &GlobalDeclarationNode) -> Result<String, String> {
    let print = linked.to_string();
    let (old, new) = (names_in(written), names_in(&print));
    if old.len() != new.len() {
        return Err(print);
    }
    let mut text = written.to_owned();
    for (old, new) in old.into_iter().zip(new).rev() {
        text.replace_range(old, &print[new]);
    }
    Ok(text)
}

/// Where each name is. A path, such as `curves::quintic`, is one name; and so is an attribute's `@`.
fn names_in(code: &str) -> Vec<Range<usize>> {
    let mut names: Vec<Range<usize>> = Vec::new();
    let mut in_path = false;
    for (token, place) in tokens(code) {
        let joins = token == Token::SymColonColon;
        let is_name =
            matches!(token, Token::Ident(_) | Token::KwPackage | Token::KwSuper | Token::SymAttr);
        match names.last_mut() {
            Some(path) if joins || in_path => path.end = place.end,
            _ if is_name => names.push(place),
            _ => {}
        }
        in_path = joins;
    }
    names
}
