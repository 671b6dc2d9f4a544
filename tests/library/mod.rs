//! The noise library. Recipes are written as TOML, with `;` for a new line.

mod agreement;
mod cellular;
mod continuity;
mod functions;
mod hash;
mod layers;
mod pinned;
mod reference;
mod settings;
mod tiling;
mod values;
mod wild;

use lesson::Field;
use noisebook::Recipe;

const SMOOTH: [&str; 3] = ["value", "gradient", "simplex"];
const NOISES: [&str; 5] = ["white", "value", "gradient", "simplex", "cellular"];
const FRACTALS: [&str; 5] = ["none", "fbm", "turbulence", "ridged", "hybrid"];
const OUTPUTS: [&str; 5] = ["f1", "f2", "f2-f1", "border", "id"];
const METRICS: [&str; 3] = ["euclidean", "manhattan", "chebyshev"];

/// 2³¹ - 100.
const FAR: f64 = 2_147_483_548.0;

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

/// A valid recipe with any of the features, less its cells and origin.
fn random_recipe(random: &mut fastrand::Rng) -> String {
    let top = format!(
        "seed = {}; equalize = false; tile = {};",
        random.u32(..),
        ["false", "false", "true", "'x'"][random.usize(..4)]
    );
    if random.bool() {
        return top + &random_noise(random);
    }
    let layer = |index: usize| {
        let combine = ["add", "multiply", "min", "max", "remap"][random.usize(..5)];
        let joined = if index > 0 { format!("combine = '{combine}';") } else { String::new() };
        let (scale, weight, power) =
            (0.5 + 1.5 * random.f64(), 0.1 + 0.5 * random.f64(), 1.0 + 2.0 * random.f64());
        format!(
            "[[layers]]; {joined} scale = {scale}; weight = {weight}; power = {power}; invert = {}; {}",
            random.bool(),
            random_noise(random)
        )
    };
    top + &(0..3).map(layer).collect::<String>()
}

fn random_noise(random: &mut fastrand::Rng) -> String {
    let (noise, fractal) = (NOISES[random.usize(..5)], FRACTALS[random.usize(..5)]);
    let mut text = format!("noise = '{noise}'; fractal = '{fractal}';");
    if fractal != "none" {
        text += &format!(
            "octaves = {}; lacunarity = {}; gain = {};",
            random.u32(2..7),
            1.5 + random.f64(),
            0.3 + 0.3 * random.f64()
        );
    }
    if noise == "cellular" {
        let output = OUTPUTS[random.usize(..5)];
        let metric = if output == "border" { "euclidean" } else { METRICS[random.usize(..3)] };
        text += &format!(
            "cellular = '{output}'; metric = '{metric}'; jitter = {};",
            0.1 + 0.9 * random.f64()
        );
    }
    if random.usize(..3) == 0 {
        text +=
            &format!("warp = {}; warp-levels = {};", 0.1 + 2.0 * random.f64(), random.u32(1..=2));
    }
    text
}
