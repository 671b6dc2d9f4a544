//! Layers and warps do what they say.

use super::recipe;

#[test]
fn each_way_of_combining_follows_its_formula() {
    type Formula = fn(f32, f32) -> f32;
    let combinations: [(&str, Formula); 6] = [
        ("add", |a, b| a + b),
        ("subtract", |a, b| a - b),
        ("multiply", |a, b| a * b),
        ("min", f32::min),
        ("max", f32::max),
        ("remap", |a, b| ((a - b) / (1.0 - b)).clamp(0.0, 1.0)),
    ];
    let (first, second) =
        (recipe("fractal = 'fbm'; seed = 4"), recipe("noise = 'simplex'; seed = 4"));
    for (name, combine) in combinations {
        let layered = recipe(format!(
            "seed = 4; [[layers]]; fractal = 'fbm'; range = [-0.2, 0.3];
             [[layers]]; noise = 'simplex'; seed = 0; scale = 3; invert = true; power = 2; weight = 0.7; combine = '{name}'"
        ));
        for [x, y] in (0..200).map(|n| [0.137 * f64::from(n), -0.71 * f64::from(n)]) {
            let a = ((first.sample([x, y]) + 0.2) / 0.5).clamp(0.0, 1.0);
            let b = 0.7 * ((1.0 - second.sample([3.0 * x, 3.0 * y])) / 2.0).powi(2);
            assert!((layered.sample([x, y]) - combine(a, b)).abs() < 1e-5, "{name}");
        }
    }
}

#[test]
fn layers_differ_unless_they_share_a_seed() {
    let spread = |seed: &str| {
        let [low, high] =
            recipe(format!("[[layers]]; [[layers]]; invert = true; {seed}")).typical_range(false);
        high - low
    };
    assert!(spread("") > 0.5 && spread("seed = 0") < 1e-6);
}

#[test]
fn a_warp_moves_points_by_no_more_than_its_amount() {
    // Without jitter, F1 changes by exactly as much as the point moves towards or away from its site.
    let plain = "noise = 'cellular'; jitter = 0; metric = 'chebyshev'";
    let bake =
        |rest: &str| recipe(format!("{plain}; cells = 40; {rest}")).bake([400, 400]).unwrap();
    for levels in [1, 2] {
        let moved =
            super::differences(&bake(""), &bake(&format!("warp = 0.1; warp-levels = {levels}")));
        assert!(
            (0.05..=0.1).contains(&moved.max()) && (0.015..0.025).contains(&moved.rms()),
            "{}, {}",
            moved.max(),
            moved.rms()
        );
    }
}
