//! Exports give the values of their recipes.

use noisebook::{Export, Grid};

use super::random::{ANY, Wanted, random_recipe};
use super::{FAR, assert_agree, differences, pixel_points, recipe};
use crate::with_code;

fn exported(code: &str, call: &str) -> [Vec<f32>; 4] {
    let call = call.replace('P', "((vec2f(cell) + 0.5) / 16.0)");
    with_code(code, &call, 32).map(|field| field.values().map(|value| value as f32).collect())
}

#[test]
fn two_exports_share_a_shader_and_take_a_seed_at_run_time() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..8 {
        let wanted = Wanted { cells: &[2], origin: &[FAR, -7.5], ..ANY };
        let [a, b] =
            [false, true].map(|in_3d| random_recipe(&mut random, Wanted { in_3d, ..wanted }));
        let solid = Export { in_3d: true, ..Export::default() };
        let code = recipe(&a).to_wgsl("first", Export::default()).unwrap()
            + &recipe(&b).to_wgsl("second", solid).unwrap();
        // The picture's width comes from a uniform, so the compiler cannot know this seed.
        let [first, seeded, second, _] = exported(
            &code,
            "vec4f(first(P), first_seeded(P, u32(res.x)), second(vec3f(P, 0.03125)), 0.0)",
        );
        let (_, after_seed) = a.split_once("equalize").unwrap();
        let reseeded = format!("seed = 32; equalize{after_seed}");
        for (text, found) in [(&a, first), (&reseeded, seeded)] {
            let baked = recipe(text).bake_on_cpu([32, 32]).unwrap();
            assert_agree(text, &found, &baked, pixel_points(text, &[32; 2]));
        }
        let slice = recipe(&b).bake_on_cpu(Grid::from([32; 3]).part([0; 3], [32, 32, 1])).unwrap();
        assert_agree(&b, &second, &slice, pixel_points(&b, &[32; 3]));
    }
}

#[test]
fn an_export_can_be_equalised_or_have_a_derivative() {
    let (even, smooth) = (
        recipe("cells = 2; equalize = true"),
        recipe("noise = 'simplex'; fractal = 'fbm'; octaves = 2"),
    );
    let with_slope = Export { derivative: true, ..Export::default() };
    let code = even.to_wgsl("even", Export::default()).unwrap()
        + &smooth.to_wgsl("hill", with_slope).unwrap();
    assert!(!code.contains("cellular") && !code.contains("@group"));
    let [dx, dy, value, level] = exported(&code, "vec4f(hill(P), even(P))");
    assert!(differences(&level, &even.bake_on_cpu([32, 32]).unwrap()).max() < 1e-4);
    for (index, point) in
        (0..1024).map(|n| [n % 32, n / 32].map(|pixel| (f64::from(pixel) + 0.5) / 16.0)).enumerate()
    {
        let (expected, [x, y]) = smooth.sample_with_slope(point).unwrap();
        assert!(differences(&[dx[index], dy[index], value[index]], &[x, y, expected]).max() < 1e-4);
    }
}

#[test]
fn an_export_of_white_noise_tells_far_cells_apart() {
    let white = recipe("noise = 'white'");
    let code = white.to_wgsl("white", Export::default()).unwrap();
    let [found, ..] = exported(&code, "vec4f(white(vec2f(cell) + vec2f(8e6, -8e6)))");
    let expected =
        (0..1024).map(|n| white.sample([8e6 + f64::from(n % 32), f64::from(n / 32) - 8e6]));
    assert!(differences(&found, &Vec::from_iter(expected)).max() < 1e-6);
}
