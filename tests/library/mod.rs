//! The noise library. Recipes are written as TOML, with `;` for a new line.

mod agreement;
mod bounds;
mod cellular;
mod continuity;
mod erosion;
mod exports;
mod flat;
mod functions;
mod hash;
mod layers;
mod loops;
mod moves;
mod pinned;
mod random;
mod reference;
mod refusals;
mod settings;
mod shaping;
mod tiling;
mod values;
mod wild;

use lesson::Field;
use noisebook::{Cellular, Fractal, Metric, Noise, Recipe};
use reference::{Reference, Settings};

/// 2³¹ - 100.
const FAR: f64 = 2_147_483_548.0;

fn smooth_noises() -> impl Iterator<Item = Noise> {
    Noise::ALL.iter().copied().filter(|noise| noise.has_derivative())
}

/// The fractals that have octaves.
fn shapes() -> impl Iterator<Item = Fractal> {
    Fractal::ALL.iter().copied().filter(|&fractal| fractal != Fractal::None)
}

/// Each output of cellular noise, with each metric that it allows.
fn cellular_kinds() -> impl Iterator<Item = (Cellular, Metric)> {
    let all = Cellular::ALL.iter().flat_map(|&it| Metric::ALL.iter().map(move |&by| (it, by)));
    all.filter(|(output, metric)| {
        !output.to_string().contains("border") || *metric == Metric::Euclidean
    })
}

fn parse(text: &str) -> Result<Recipe, String> {
    toml::from_str(&text.replace(';', "\n")).map_err(|error| error.message().to_owned())
}

fn recipe(text: impl AsRef<str>) -> Recipe {
    parse(text.as_ref()).unwrap_or_else(|error| panic!("{}: {error}", text.as_ref()))
}

fn differences(a: &[f32], b: &[f32]) -> Field {
    assert!(!a.is_empty() && a.len() == b.len());
    assert!(a.iter().chain(b).all(|value| value.is_finite()));
    Field::new(1, a.iter().zip(b).map(|(a, b)| (a - b).abs()).collect())
}

fn tolerance(text: &str) -> f64 {
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let is_fractal = shapes().any(|it| text.contains(&format!("'{it}'")));
    match (
        has(&["warp", "erosion"]),
        is_fractal || has(&["layers", "loop = true", "curve", "terraces"]),
    ) {
        (true, _) => 1e-3,
        (false, true) => 1e-4,
        (false, false) => 1e-5,
    }
}

/// Holds two lists of a recipe's values to the agreement that docs/library.md promises.
///
/// Two may differ by more only on a jump, where rounding puts them on different sides. Then the
/// reference must give each of them, right beside the point that `point_of` gives for their index.
fn assert_agree(text: &str, a: &[f32], b: &[f32], point_of: impl Fn(usize) -> Vec<f64>) {
    let tolerance = tolerance(text);
    for (index, gap) in differences(a, b).values().enumerate().filter(|&(_, gap)| gap > tolerance) {
        let point = point_of(index);
        let beside = values_beside(&Reference::new(text, point.len()), &point);
        let is_given =
            |found: f32| beside.iter().any(|it| (it - f64::from(found)).abs() <= tolerance);
        let is_on_jump = beside.iter().any(|it| (it - beside[0]).abs() > 2.0 * tolerance);
        assert!(
            is_on_jump && is_given(a[index]) && is_given(b[index]),
            "{} and {} differ by {gap} at {point:?}, for {text}",
            a[index],
            b[index]
        );
    }
}

/// The values at a point, and at those around it that an f32 can hardly tell from it.
fn values_beside(reference: &Reference, point: &[f64]) -> Vec<f64> {
    let beside = |n: u32| {
        let step = |axis: u32| [0.0, -2e-6, 2e-6][(n / 3u32.pow(axis) % 3) as usize];
        reference.at(&Vec::from_iter(point.iter().zip(0..).map(|(x, axis)| x + step(axis))))
    };
    (0..3u32.pow(point.len() as u32)).map(beside).collect()
}

/// The point of each pixel, in a recipe's picture or volume. Its cells are square.
fn pixel_points(text: &str, size: &[u32]) -> impl Fn(usize) -> Vec<f64> {
    let settings = Settings::parse(text);
    let spacing = move |axis: usize| match axis {
        2 if settings.is_on("loop") => 2.0 / f64::from(size[2]),
        _ => settings.number("cells", 8.0) / f64::from(size[0]),
    };
    move |index| {
        let pixel = |axis: usize| index as u32 / size[..axis].iter().product::<u32>() % size[axis];
        (0..size.len()).map(|axis| (f64::from(pixel(axis)) + 0.5) * spacing(axis)).collect()
    }
}
