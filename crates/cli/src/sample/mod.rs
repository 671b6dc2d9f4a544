//! `noisebook sample`

mod lines;
mod stream;

use std::io;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use noisebook::{Axes, Grid, MAX_SIDE, Recipe, RecipeBuilder};
use noisebook_gpu::Gpu;

use crate::numbers::Numbers;
use crate::recipe::RecipeArgs;
use crate::{device, output};

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Sample {
    /// The point, in cells from the origin. A third coordinate makes the noise 3D, or is the time in a loop. With -, each line of standard input is a point
    #[arg(long, value_name = "X,Y[,Z]|-", allow_hyphen_values = true)]
    at: At,
    /// Work on the CPU, and open no graphics adapter
    #[arg(long)]
    cpu: bool,
    #[command(flatten)]
    recipe: RecipeArgs,
}

const EXAMPLES: &str = "\
Examples:
  noisebook sample --noise simplex --fractal fbm --at 1.5,-2
  noisebook sample --preset clouds --at 0.5,0.5,0.25 --cpu
  noisebook sample --preset terrain --at -";

#[derive(Clone, Debug)]
enum At {
    Point(Vec<f64>),
    StandardInput,
}

impl FromStr for At {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(Numbers::<2, 3>(point)) => Ok(Self::Point(point)),
            Err(_) if text == "-" => Ok(Self::StandardInput),
            Err(rule) => Err(rule + ", or - for standard input"),
        }
    }
}

impl Sample {
    pub fn run(self) -> Result<()> {
        let recipe = self.recipe.load()?;
        let At::Point(at) = &self.at else { return stream::answer(&recipe, io::stdin().lock()) };
        check_point(&recipe, at).context("--at")?;
        let value = match at[..] {
            _ if !self.cpu && Gpu::shared().is_ok() => bake_point(&recipe, at)?,
            [x, y, z] => recipe.sample_3d([x, y, z]),
            _ => recipe.sample([at[0], at[1]]),
        };
        device::explain_failure();
        output::print(&format!("{value}\n"))
    }
}

fn check_point(recipe: &Recipe, point: &[f64]) -> Result<()> {
    let is_in_reach = point.iter().all(|coordinate| coordinate.abs() <= 2f64.powi(31));
    ensure!(is_in_reach, "each coordinate must be within ±2³¹");
    if point.len() == 3 {
        recipe.check_3d().context("a third coordinate makes the noise 3D")?;
    }
    Ok(())
}

/// The first corner of a picture lies on its origin, so this moves the origin to the point.
fn bake_point(recipe: &Recipe, at: &[f64]) -> Result<f32> {
    let mut origin = recipe.origin()[..if recipe.is_3d() { 3 } else { at.len() }].to_vec();
    origin.iter_mut().zip(at).for_each(|(origin, at)| *origin += at);
    let moved = RecipeBuilder::from(recipe.clone()).origin(Axes::Each(origin)).build();
    let moved =
        moved.context("--at and --origin add up to more than an adapter can take; add --cpu")?;
    Ok(moved.bake_on_gpu(Grid::from([MAX_SIDE; 2]).on_corners().part([0; 3], [1; 3]))?[0])
}
