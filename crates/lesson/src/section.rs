use std::fs;
use std::io::ErrorKind;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::report::Outcome;
use crate::{Check, Exercise, Figure, Lab, Mode, Project, Report, check};

const MAX_FILE_BYTES: usize = 600_000;

/// One page's figures and checks.
pub struct Section {
    /// The name of its crate's folder, its page and its folder of figures: `04-value-noise`.
    pub name: &'static str,
    /// In the page's order.
    pub figures: Vec<Figure>,
    /// In the page's order.
    pub checks: Vec<Check>,
}

impl Section {
    /// A section with nothing in it yet.
    pub fn new(name: &'static str) -> Self {
        Self { name, figures: Vec::new(), checks: Vec::new() }
    }

    /// Adds a figure.
    pub fn figure(mut self, figure: impl Into<Figure>) -> Self {
        self.figures.push(figure.into());
        self
    }

    /// Adds checks.
    pub fn checks(mut self, checks: impl IntoIterator<Item = Check>) -> Self {
        self.checks.extend(checks);
        self
    }

    /// Runs the checks and draws the figures. It writes nothing: the report holds the files to
    /// save. While a check fails, none of those is in the book.
    pub fn run(&self, project: &Project, mode: Mode) -> Result<Report<'_>> {
        let lab = Lab::new(project, self.name);
        let values = check::run(&self.checks, &lab)
            .with_context(|| format!("in the checks of {}", self.name))?;
        let mut report = Report { section: self, values, figures: Vec::new() };
        let mode = if report.failures() == 0 { mode } else { Mode::Check };

        let outcomes = self.figures.par_iter().map(|figure| {
            let file = figure.file_name();
            let outcome = self.review(figure, &lab, project, mode);
            let outcome = outcome.with_context(|| format!("in the figure {}/{file}", self.name))?;
            Ok((file, outcome))
        });
        report.figures = outcomes.collect::<Result<_>>()?;

        for file in project.names_in(format!("book/src/figures/{}", self.name))? {
            if !report.figures.iter().any(|(drawn, _)| *drawn == file) {
                let why = "nothing draws it any more; delete it".into();
                report.figures.push((file, Outcome::Wrong { why, evidence: Vec::new() }));
            }
        }
        Ok(report)
    }

    /// For a section's test: panics unless its checks hold, its figures are up to date and its
    /// exercises are sound.
    pub fn assert_current(&self) {
        let test = || {
            let project = Project::find()?;
            let report = self.run(&project, Mode::Check)?;
            ensure!(
                report.failures() == 0,
                "\n{report}\n`cargo xtask figures --check` draws the differences, and \
                 `cargo xtask figures` accepts them."
            );
            Exercise::of_section(&project, self.name)?.par_iter().try_for_each(Exercise::prove)
        };
        test().unwrap_or_else(|error| panic!("{error:#}"));
    }

    fn review(&self, figure: &Figure, lab: &Lab, project: &Project, mode: Mode) -> Result<Outcome> {
        let drawing = figure.draw(lab)?;
        let file = format!("{}/{}", self.name, figure.file_name());
        let path = format!("book/src/figures/{file}");
        let drift = match fs::read(project.path(&path)) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error).context(format!("cannot read {path}")),
            Ok(_) if matches!(figure, Figure::Picture(it) if it.is_adapter_dependent()) => {
                return Ok(Outcome::NotCompared);
            }
            Ok(committed) => match drawing.drift_from(&committed) {
                None => return Ok(Outcome::Matches),
                drift => drift,
            },
        };
        let bytes = drawing.to_file()?;
        if mode == Mode::Write {
            ensure!(
                bytes.len() <= MAX_FILE_BYTES,
                "it takes {} KB, and 600 is the most; make it smaller",
                bytes.len() / 1000
            );
            return Ok(Outcome::Redrawn((path, bytes)));
        }
        let mut evidence = vec![(format!("target/figures/new/{file}"), bytes)];
        let why = match drift {
            None => format!("it is missing; see target/figures/new/{file}"),
            Some(drift) => {
                let path = format!("target/figures/difference/{file}");
                let why = format!("{}; see {path}", drift.summary);
                evidence.push((path, drift.difference.to_file()?));
                why
            }
        };
        Ok(Outcome::Wrong { why, evidence })
    }
}
