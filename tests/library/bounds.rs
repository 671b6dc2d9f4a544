//! Values are finite, and keep within their bounds.
//!
//! A recipe ends with a clamp, which would hide a fault. So these tests judge values that never met
//! it: the reference's, the shader functions' and those that come with a derivative.

use noisebook::{Cellular, Fractal, Grid, Metric, Noise, Recipe};

use super::random::{ANY, Wanted, random_recipe};
use super::reference::Reference;
use super::values::at;
use super::{cellular_kinds, recipe, shapes, smooth_noises};
use crate::with_code;

/// It allows for the rounding of an f32, and fails for NaN.
pub fn assert_within(recipe: &Recipe, in_3d: bool, values: impl IntoIterator<Item = f64>) {
    let [low, high] = recipe.bounds(in_3d).map(f64::from);
    let rounding = 1e-6 * high.max(-low).max(1.0);
    for value in values {
        assert!(
            (low - rounding..=high + rounding).contains(&value),
            "{value} is not from {low} to {high}, for\n{}",
            toml::to_string(recipe).unwrap()
        );
    }
}

/// Each noise, fractal and kind of cellular noise: as a recipe, and as a shader function of `P`.
fn kinds() -> Vec<(String, String)> {
    let fractal = |noise: Noise, shape: Fractal, octaves: u32| {
        let text = format!("noise = '{noise}'; fractal = '{shape}'; octaves = {octaves}");
        let settings = format!("{}u, {}u, {octaves}u, 2.0, 0.5", noise as u32, shape as u32);
        (text, format!("fractal::fractal_Nd(P, 0u, fractal::Fractal({settings}))"))
    };
    let cellular = |(output, metric): (Cellular, Metric)| {
        let text = format!("noise = 'cellular'; cellular = '{output}'; metric = '{metric}'");
        let settings = format!("{}u, {}u, 1.0", output as u32, metric as u32);
        (text, format!("cellular::cellular_Nd(P, 0u, cellular::Cellular({settings}))"))
    };
    let noises = Noise::ALL.iter().map(|&noise| fractal(noise, Fractal::Fbm, 1));
    let fractals = shapes().zip(Noise::ALL.iter().rev().cycle());
    let fractals = fractals.map(|(shape, &noise)| fractal(noise, shape, 2));
    // A smooth minimum lies between 0 and the plain one, as cellular.rs checks.
    let plain = cellular_kinds().filter(|(output, _)| !output.to_string().starts_with("smooth"));
    noises.chain(fractals).chain(plain.map(cellular)).collect()
}

/// A value that the clamp changed is among the least or the greatest, and the reference differs there.
#[test]
fn the_extremes_of_ten_million_samples_were_not_clamped() {
    for (kind, _) in kinds() {
        // These put pixels at exact f32s, and none on the edge of a cell.
        for (size, cells) in [([4096, 2560, 1], 900), ([512, 512, 40], 190)] {
            let (dimensions, step) = (size[2].min(2) + 1, f64::from(cells) / size[0] as f64);
            let (text, in_3d) = (format!("{kind}; cells = {cells}"), dimensions == 3);
            let [width, height, depth] = size.map(|side| side as u32);
            let grid: Grid =
                if in_3d { [width, height, depth].into() } else { [width, height].into() };
            let (recipe, reference) = (recipe(&text), Reference::new(&text, dimensions));
            let values = recipe.bake_on_gpu(grid).unwrap();
            let (mut least, mut greatest) = (0, 0);
            for (index, &value) in values.iter().enumerate() {
                assert!(value.is_finite(), "{text}");
                least = if value < values[least] { index } else { least };
                greatest = if value > values[greatest] { index } else { greatest };
            }
            for index in [least, greatest] {
                let pixel = [index % size[0], index / size[0] % size[1], index / size[0] / size[1]];
                let expected = reference.at(&pixel.map(|n| (n as f64 + 0.5) * step));
                assert_within(&recipe, in_3d, [expected]);
                let found = f64::from(values[index]);
                assert!((found - expected).abs() < 1e-4, "{found}, not {expected}, for {text}");
            }
            // Nor are the bounds far wider than they need be.
            if text.contains("octaves = 1") && recipe.bounds(in_3d) == [-1.0, 1.0] {
                assert!(values[least] < -0.85 && values[greatest] > 0.85, "{text}");
            }
        }
    }
}

#[test]
fn the_shader_functions_keep_within_the_bounds() {
    for (text, call) in kinds() {
        let [flat, solid] = [("2d(", "Q"), ("3d(", "vec3f(Q, f32(cell.x ^ cell.y) / 8.0)")]
            .map(|(ending, point)| call.replace("Nd(P", &format!("{ending}{point}")));
        // Some of these points are on the corners and edges of cells, where a division may fail.
        let calls = format!("vec4f({flat}, {solid}, 0.0, 0.0)")
            .replace('Q', "(vec2f(cell - 256) * 0.4375)");
        let [flat, solid, ..] =
            with_code("import noisebook::noise::{cellular, fractal};", &calls, 512);
        assert_within(&recipe(&text), false, flat.values());
        assert_within(&recipe(&text), true, solid.values());
    }
}

#[test]
fn so_do_the_values_that_come_with_a_derivative() {
    for noise in smooth_noises() {
        let recipe = recipe(format!("noise = '{noise}'"));
        let (mut flat, mut solid) = (Vec::new(), Vec::new());
        for n in 0..100_000 {
            // A gradient noise is greatest near the middle of a cell.
            let [x, y] = [n % 400, n / 400].map(|step| 0.5 * f64::from(step) - 50.0);
            let (value, slope) = recipe.sample_with_slope([x, y]).unwrap();
            let (value_3d, slope_3d) = recipe.sample_3d_with_slope([x, y, 0.5]).unwrap();
            assert!(slope.iter().chain(&slope_3d).all(|it| it.is_finite()), "{noise} at {x}, {y}");
            flat.push(f64::from(value));
            solid.push(f64::from(value_3d));
        }
        assert_within(&recipe, false, flat);
        assert_within(&recipe, true, solid);
    }
}

#[test]
fn any_recipe_keeps_within_its_bounds_and_is_finite_at_any_finite_point() {
    let mut random = fastrand::Rng::with_seed(3);
    for (_, dimensions) in (0..300).zip([2, 3].into_iter().cycle()) {
        let text = random_recipe(&mut random, Wanted { in_3d: dimensions == 3, ..ANY });
        let (recipe, reference) = (recipe(&text), Reference::new(&text, dimensions));
        let mut point = |size: f64| [(); 3].map(|()| size * (2.0 * random.f64() - 1.0));
        assert_within(&recipe, dimensions == 3, [0.0, 1e3].map(|size| reference.at(&point(size))));
        for size in [0.0, f64::MIN_POSITIVE, 1.0, 1e3, 4e9, 1e19, f64::MAX] {
            let point = &point(size)[..dimensions];
            assert!(at(&recipe, point).is_finite(), "at {point:?} for {text}");
        }
        assert!(recipe.sample([f64::INFINITY, 0.0]).is_nan());
    }
}
