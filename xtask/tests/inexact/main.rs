//! The book's numbers, figures and exercises, on adapters that are as inexact as WGSL allows.
//!
//! `cargo test --workspace --test inexact 07` runs one section, and `… uneven::` one adapter.
//! The adapters `high` and `low` run only with `-- --include-ignored`.

mod adapter;
mod imitation;
mod rewrite;
mod simulation;

use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Result, ensure};
use lesson::{Exercise, Mode, Project, Section};
use libtest_mimic::{Arguments, Failed, Trial};
use rayon::prelude::*;

use adapter::{ADAPTERS, Adapter};

/// Names the test that a child process is to run.
const CHILD: &str = "NOISEBOOK_INEXACT_TEST";

type Test = Box<dyn Fn() -> Result<()>>;

fn main() -> Result<ExitCode> {
    let mut tests = ADAPTERS.iter().flat_map(|adapter| {
        let named = move |(name, test)| (format!("{}::{name}", adapter.name), adapter, test);
        tests_of(adapter).map(named)
    });
    let Ok(wanted) = env::var(CHILD) else {
        let trials = tests.map(|(name, adapter, _)| {
            // Each adapter takes minutes. `uneven` errs each way half of the time, so the others add little.
            let is_optional = adapter.name != "uneven";
            Trial::test(name.clone(), move || in_child(&name)).with_ignored_flag(is_optional)
        });
        return Ok(libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code());
    };
    let (_, adapter, test) = tests.find(|(name, ..)| *name == wanted).expect("the parent named it");
    adapter.install()?;
    test().map(|()| ExitCode::SUCCESS)
}

fn tests_of(adapter: &'static Adapter) -> impl Iterator<Item = (&'static str, Test)> {
    let own = ("simulation", Box::new(|| simulation::is_as_stated(adapter)) as Test);
    let sections = include!(concat!(env!("OUT_DIR"), "/sections.rs"))
        .map(|(name, section)| (name, Box::new(move || passes(&section, adapter)) as Test));
    [own].into_iter().chain(sections)
}

/// A process has one adapter, and keeps shaders that it has compiled for it.
fn in_child(name: &str) -> Result<(), Failed> {
    let output = Command::new(env::current_exe()?).env(CHILD, name).output()?;
    let said = String::from_utf8_lossy(&output.stderr);
    if output.status.success() { Ok(()) } else { Err(format!("{}\n{said}", output.status).into()) }
}

fn passes(section: &Section, adapter: &Adapter) -> Result<()> {
    let project = Project::find()?;
    let report = section.run(&project, Mode::Check)?;
    // Each adapter keeps its own pictures of what differs.
    let folder = format!("target/figures/{}/", adapter.name);
    let moved = |text: &str| text.replace("target/figures/", &folder);
    for (path, bytes) in report.files() {
        let path = project.path(moved(path));
        fs::create_dir_all(path.parent().expect("it is in a folder"))?;
        fs::write(path, bytes)?;
    }
    ensure!(report.failures() == 0, "\n{}", moved(&report.to_string()));

    let exercises = Exercise::of_section(&project, section.name)?;
    exercises.par_iter().try_for_each(Exercise::prove_right_answers)
}
