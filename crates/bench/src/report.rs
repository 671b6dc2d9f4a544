//! Groups of comparisons, and how their results are shown.

use std::fmt;

use anyhow::{Context, Result};
use serde::Serialize;

/// Comparisons of one interface, made in one way.
pub struct Group {
    pub interface: String,
    pub cases: Vec<Case>,
    pub aim: Option<Aim>,
}

pub struct Case {
    pub name: String,
    compare: Box<dyn Fn() -> Result<Outcome>>,
}

/// A line of the summary.
pub struct Aim {
    title: &'static str,
    target: Option<f64>,
}

/// Rates are medians, in millions of samples a second.
#[derive(Serialize)]
pub struct Outcome {
    pub ours: f64,
    pub peer: f64,
    pub peer_name: String,
    /// Above 1, ours is the better.
    pub ratio: f64,
    /// Where the ratio lay: for rates, the first and third quartiles of the rounds.
    pub spread: [f64; 2],
}

#[derive(Serialize)]
pub struct Row {
    case: String,
    interface: String,
    adapter: String,
    #[serde(flatten)]
    outcome: Outcome,
    target: Option<f64>,
}

impl Group {
    pub fn new<T: Copy + fmt::Display + 'static>(
        interface: impl Into<String>,
        works: &[T],
        compare: impl Fn(T) -> Result<Outcome> + Copy + 'static,
    ) -> Self {
        let case =
            |&work: &T| Case { name: work.to_string(), compare: Box::new(move || compare(work)) };
        Self { interface: interface.into(), cases: works.iter().map(case).collect(), aim: None }
    }

    pub fn aim(self, aim: Aim) -> Self {
        Self { aim: Some(aim), ..self }
    }

    pub fn measure(&self, case: &Case, adapter: &str) -> Result<Row> {
        let failed = || format!("in {}, {}", self.interface, case.name);
        Ok(Row {
            case: case.name.clone(),
            interface: self.interface.clone(),
            adapter: adapter.into(),
            outcome: (case.compare)().with_context(failed)?,
            target: self.aim.as_ref().and_then(|aim| aim.target),
        })
    }

    /// The group's aim and the worst of its rows, if it has both.
    pub fn summary(&self, rows: &[Row]) -> Option<String> {
        let title = self.aim.as_ref()?.title;
        let worst = rows.iter().min_by(|a, b| a.outcome.ratio.total_cmp(&b.outcome.ratio))?;
        let (ratio, verdict) = (worst.outcome.ratio, worst.verdict());
        Some(format!("{title:<55}{ratio:>6.2}×  {verdict:<14}{}", worst.case))
    }
}

impl Aim {
    pub fn least(ratio: f64, title: &'static str) -> Self {
        Self { title, target: Some(ratio) }
    }

    pub fn report(title: &'static str) -> Self {
        Self { title, target: None }
    }
}

impl Row {
    fn verdict(&self) -> String {
        match self.target {
            Some(target) if self.outcome.ratio >= target => format!("meets {target}×"),
            Some(target) => format!("MISSES {target}×"),
            None => String::new(),
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { case, interface, outcome, .. } = self;
        let Outcome { ours, peer, peer_name, ratio, spread: [low, high] } = outcome;
        write!(f, "{interface:<28} {case:<42}{ours:>8.1} against{peer:>8.1}  {peer_name:<22}")?;
        write!(f, "{ratio:>6.2}× ({low:.2} to {high:.2})  {}", self.verdict())
    }
}
