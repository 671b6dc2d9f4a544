//! Builds the book. Each page goes through the passes below, and any of them may refuse it.

mod complete;
mod exercises;
mod figures;
mod folds;
mod glossary;
mod highlight;
mod links;
mod listings;
mod live;
mod maths;
mod numbers;
mod presets;
mod repository;
mod serve;
mod text;

use std::collections::BTreeMap;
use std::fs;
use std::io::stdin;

use anyhow::{Context, Result, ensure};
use lesson::{Exercise, Project, Section};
use mdbook_driver::MDBook;
use mdbook_preprocessor::book::{Book, Chapter};
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
pub use serve::serve;

use crate::disk;
use crate::terminal::say;

/// Where the book goes, as book.toml also says.
const OUTPUT: &str = "target/book";

/// One build at a time holds this.
const LOCK: &str = "target/book.lock";

/// A build that fails or is stopped leaves the last one in place.
pub fn build(project: &Project) -> Result<()> {
    let _lock = disk::lock(&project.path(LOCK))?;
    let (output, draft) = (project.path(OUTPUT), project.path("target/book.draft"));
    let mut book = MDBook::load(project.path("book"))?;
    book.config.build.build_dir = draft.clone();
    // This takes the place of the command in book.toml, which has the same name.
    let built = book.with_preprocessor(Passes(project.clone())).build();
    built.inspect_err(|_| _ = fs::remove_dir_all(&draft))?;
    disk::replace_folder(&output, &draft)?;
    say(format!("Built {}", output.join("index.html").display()))
}

pub fn preprocess_standard_input(project: &Project) -> Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(stdin())?;
    let _lock = disk::lock(&project.path(LOCK))?;
    say(serde_json::to_string(&Passes(project.clone()).run(&context, book)?)?)
}

struct Passes(Project);

impl Preprocessor for Passes {
    fn name(&self) -> &str {
        "noisebook"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let sections = crate::sections::all()?;
        let exercises = Exercise::all(&self.0)?;
        let presets = presets::page()?;
        let address = repository::address(context)?;
        book.for_each_chapter_mut(|chapter| {
            let page =
                chapter.source_path.as_ref().and_then(|path| path.file_stem()).unwrap_or_default();
            chapter.content = chapter.content.replace("\r\n", "\n");
            chapter.content = repository::fill(&chapter.content, address.as_deref());
            chapter.content +=
                &exercises::set(exercises.iter().filter(|exercise| *exercise.section == *page));
            if page == "presets" {
                chapter.content += &presets;
            }
        });
        let source = |chapter: &Chapter| {
            Some((chapter.source_path.as_ref()?.to_str()?.to_owned(), chapter.content.clone()))
        };
        let sources: BTreeMap<String, String> = book.chapters().filter_map(source).collect();

        let mut faults = links::faults(&sources, &sections, &self.0.path("book/src"));
        book.for_each_chapter_mut(|chapter| {
            let Some((file, text)) = source(chapter) else { return };
            let name = file.trim_end_matches(".md");
            let own = exercises.iter().filter(|exercise| exercise.section == name);
            let known: Vec<f64> = own.flat_map(Exercise::known_values).collect();
            let page = Page { name, project: &self.0, sections: &sections, known: &known };
            match page.expand(&text).with_context(|| format!("book/src/{file}")) {
                Ok(expanded) => chapter.content = expanded,
                Err(error) => faults.push(format!("{error:#}")),
            }
        });
        ensure!(faults.is_empty(), "the book has faults:\n  {}", faults.join("\n  "));
        live::write(&self.0, &sections, &exercises, &glossary::terms(&sources)?)?;
        Ok(book)
    }
}

/// The page being expanded. A section's page has that section's name.
struct Page<'a> {
    name: &'a str,
    project: &'a Project,
    sections: &'a [Section],
    /// The values that the solutions of its exercises are tested to give.
    known: &'a [f64],
}

impl Page<'_> {
    fn expand(&self, text: &str) -> Result<String> {
        let text = numbers::verify(text, self.name, self.sections, self.known)?;
        let text = maths::typeset(&text)?;
        let text = figures::frame(&text, self.sections, self.project)?;
        let text = complete::include(&text, self)?;
        listings::include(&text, self.name, self.project)
    }
}
