//! A shader's text, and what can be read from it without linking.

use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use logos::Logos;
use wesl::error::Diagnostic;
use wesl::syntax::{GlobalDeclarationNode, ModulePath, Span, TranslationUnit};
use wgsl_parse::SyntaxNode;
use wgsl_parse::lexer::Token;

use crate::names::Names;
use crate::{Error, limits};

/// A shader's text, and the path by which errors name it.
#[derive(Clone, Debug)]
pub struct File {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    /// Import statements that hold although they are not in the text.
    pub(crate) implied: String,
}

impl File {
    /// A shader held in memory. Its `package::` imports are looked for beside `path`.
    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').to_owned();
        Self { path: path.into(), text, implied: String::new() }
    }

    /// Reads a shader from disk.
    ///
    /// # Errors
    ///
    /// If the file cannot be read as text, or is too large.
    pub fn read(path: impl Into<PathBuf>) -> Result<Self, Error> {
        let path = path.into();
        let bytes = Self::read_at_most(&path, limits::MAX_BYTES)
            .and_then(|bytes| bytes.ok_or_else(|| io::Error::other(limits::TOO_LONG)));
        match bytes {
            Ok(bytes) => Ok(Self::new(path, &plain_text(&bytes))),
            Err(cause) => Err(Error::Read { path, cause }),
        }
    }

    /// The bytes of any file, or `None` if it has more than `limit`. It stops reading there, so a
    /// huge or endless file is refused at once.
    ///
    /// # Errors
    ///
    /// If the file cannot be opened or read.
    pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?
            .take((limit as u64).saturating_add(1))
            .read_to_end(&mut bytes)?;
        Ok((bytes.len() <= limit).then_some(bytes))
    }

    /// The shader's text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Another shader in the same place, so with the same files beside it.
    pub fn with_text(&self, text: &str) -> Self {
        Self::new(&self.path, text)
    }

    /// The source of the top-level function, struct or constant called `name`, with the comment
    /// lines directly above it.
    ///
    /// # Errors
    ///
    /// If the file cannot be parsed.
    pub fn declaration(&self, name: &str) -> Result<Option<&str>, Error> {
        let syntax = self.parse()?;
        let mut declarations = syntax.global_declarations.iter();
        let found = declarations.find(|found| name_of(found).as_deref() == Some(name));
        Ok(found.map(|found| {
            let Span { start, end } = found.span();
            &self.text[start - comment_above(&self.text, start).len()..end]
        }))
    }

    /// The names that this file declares at its top level.
    ///
    /// # Errors
    ///
    /// If the file cannot be parsed.
    pub fn names(&self) -> Result<Vec<String>, Error> {
        Ok(self.spans()?.into_iter().map(|(name, _)| name).collect())
    }

    /// The same names, each with the bytes of the text that declare it.
    ///
    /// # Errors
    ///
    /// If the file cannot be parsed.
    pub fn spans(&self) -> Result<Vec<(String, Range<usize>)>, Error> {
        let placed = |it: &GlobalDeclarationNode| Some((name_of(it)?, it.span().range()));
        Ok(self.parse()?.global_declarations.iter().filter_map(placed).collect())
    }

    /// Where the body of the function `name` begins, just after its `{`.
    ///
    /// # Errors
    ///
    /// If the file cannot be parsed.
    pub fn body_of(&self, name: &str) -> Result<Option<usize>, Error> {
        let found = self.spans()?.into_iter().find(|(declared, _)| declared == name);
        Ok(found.and_then(|(_, span)| {
            let mut tokens = tokens(&self.text[span.clone()]);
            tokens
                .find(|(token, _)| *token == Token::SymBraceLeft)
                .map(|(_, at)| span.start + at.end)
        }))
    }

    /// Each import, as the name that it has in this file and its path.
    ///
    /// # Errors
    ///
    /// If the file cannot be parsed.
    pub fn imports(&self) -> Result<Vec<(String, String)>, Error> {
        let names = Names::of(&ModulePath::new_root(), &self.parse()?.imports, None);
        let entry =
            |(module, item, local): (_, _, &str)| (local.into(), format!("{module}::{item}"));
        Ok(names.imports().map(entry).collect())
    }

    pub(crate) fn name(&self) -> String {
        self.path.display().to_string()
    }

    pub(crate) fn parse(&self) -> Result<TranslationUnit, Error> {
        limits::check(self)?;
        let mut syntax = self.text.parse().map_err(|mut error: wgsl_parse::Error| {
            error.span = whole_characters(&self.text, error.span.range()).into();
            self.report(error.into())
        })?;
        self.add_implied_imports(&mut syntax);
        Ok(syntax)
    }

    /// An error that quotes the line where `span` starts.
    pub(crate) fn error_at(&self, span: Range<usize>, message: String) -> Error {
        self.report(Diagnostic::from(wesl::Error::Custom(message)).with_span(span.into()))
    }

    /// An error that quotes the line at `place` in `linked`, which begins with this file's lines.
    pub(crate) fn error_on_line_of(&self, linked: &str, place: usize, message: String) -> Error {
        let number = linked[..place].matches('\n').count();
        let mut lines = self.text.split_inclusive('\n');
        let start: usize = lines.by_ref().take(number).map(str::len).sum();
        let line = lines.next().unwrap_or_default().trim_end();
        self.error_at(start + line.len() - line.trim_start().len()..start + line.len(), message)
    }

    /// Where the name `word` first stands, outside comments.
    pub(crate) fn first_mention(&self, word: &str) -> Range<usize> {
        self.mentions(word).next().unwrap_or_default()
    }

    pub(crate) fn mentions(&self, word: &str) -> impl Iterator<Item = Range<usize>> {
        let places = tokens(&self.text).map(|(_, place)| place);
        places.filter(move |place| self.text[place.clone()] == *word)
    }

    fn report(&self, diagnostic: Diagnostic<wesl::Error>) -> Error {
        let placed = diagnostic
            .with_source(self.text.clone())
            .with_module_path(ModulePath::new_root(), Some(self.name()));
        wesl::Error::from(placed).into()
    }
}

/// A text file's bytes, however an editor saved them. It follows a byte-order mark, such as
/// PowerShell's, and makes plain the line endings and the no-break spaces of code from a web page.
pub fn plain_text(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

pub(crate) fn name_of(declaration: &GlobalDeclarationNode) -> Option<String> {
    declaration.ident().map(|name| name.to_string())
}

/// The whole lines of comment that end at `start`.
pub(crate) fn comment_above(text: &str, start: usize) -> &str {
    let above = text[..start].split_inclusive('\n').rev();
    let length: usize = above.take_while(|line| line.starts_with("//")).map(str::len).sum();
    &text[start - length..start]
}

/// The lexer can stop part of the way through a character that it does not know.
fn whole_characters(text: &str, span: Range<usize>) -> Range<usize> {
    text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end)
}

/// The words and symbols of `text`, and where they are. Like the parser, it passes over comments
/// and whatever it cannot read.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    let readable = Token::lexer(text).spanned().filter_map(|(token, at)| Some((token.ok()?, at)));
    readable.filter(|(token, _)| !token.is_trivia())
}
