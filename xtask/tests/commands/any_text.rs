//! Whatever an answer holds, it gets a verdict and a reason.

use lesson::{Exercise, Project, Verdict};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use regex::Regex;

use crate::Checkout;

/// Pieces of WGSL, of other languages, and of neither.
const PIECES: [&str; 40] = [
    "",
    "{",
    "}",
    "(",
    ")",
    "<",
    ">",
    ";",
    "::",
    "/*",
    "//",
    "\n",
    "\r",
    "\0",
    "é",
    "😀",
    "−",
    "\u{2028}",
    "\u{feff}",
    "1e39",
    "0xffffffffff",
    "-2147483648",
    "0",
    "/ 0",
    "import ",
    "package::",
    "super::",
    "noisebook::",
    " as ",
    "@if(x)",
    "@compute",
    "enable f16;",
    "override k: f32;",
    "const_assert false;",
    "alias T = T;",
    "struct S { s: S }",
    "float ",
    "fn ",
    "grader_value",
    "time",
];

fn settings(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn grade(exercise: &Exercise, text: &str) -> Result<Verdict, TestCaseError> {
    let grade = exercise.grade("answer.wesl".as_ref(), text, |_| {});
    let grade = grade.map_err(|error| TestCaseError::fail(format!("{error:#}")))?;
    prop_assert_eq!(grade.reason.is_empty(), grade.verdict == Verdict::Right);
    Ok(grade.verdict)
}

#[test]
fn a_mangled_solution_is_graded() {
    let exercises = Exercise::all(&Project::find().unwrap()).unwrap();
    let token = Regex::new(r"[\w.]+|\S").unwrap();
    let edits = prop::collection::vec((any::<Index>(), select(&PIECES[..]), any::<bool>()), 1..4);
    proptest!(settings(48), |(which: Index, edits in edits)| {
        let exercise = which.get(&exercises);
        let mut text = exercise.text("solution.wesl").unwrap();
        for (place, piece, replaces) in edits {
            let found = place.get(&Vec::from_iter(token.find_iter(&text))).range();
            text.replace_range(found.start..if replaces { found.end } else { found.start }, piece);
        }
        grade(exercise, &text)?;
    });
}

#[test]
fn nonsense_is_wrong() {
    let project = Project::find().unwrap();
    let exercise = Exercise::read(&project, "04-value-noise", "value-noise").unwrap();
    let piece = prop_oneof![4 => select(&PIECES[..]).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    proptest!(settings(32), |(pieces in prop::collection::vec(piece, 0..30))| {
        prop_assert_eq!(grade(&exercise, &pieces.concat())?, Verdict::Wrong);
    });
}

#[test]
fn the_deepest_answers_that_fit_in_a_file_are_wrong() {
    let checkout = Checkout::new();
    let nests = [("(", ")"), ("!", ""), ("1+", ""), ("", ".x"), ("abs(", ")")];
    for (before, after) in nests {
        let times = 99_000 / (before.len() + after.len());
        let value = format!("{}q{}", before.repeat(times), after.repeat(times));
        checkout
            .write(crate::ANSWER, format!("fn value_noise(q: vec2f) -> f32 {{ return {value}; }}"));
        checkout.run("exercise check value-noise", 1);
    }
}
