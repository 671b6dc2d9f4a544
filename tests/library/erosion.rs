//! Gullies run downhill, and every way of making them agrees.

use lesson::Field;
use noisebook::{Export, Grid};

use super::{differences, recipe};
use crate::with_code;

#[test]
fn gullies_run_downhill() {
    for noise in ["value", "gradient", "simplex"] {
        let text = format!("noise = '{noise}'; stretch = [1, 2]; rotation = 30");
        let ground = recipe(&text);
        let eroded =
            recipe(format!("{text}; erosion = 0.7; erosion-scale = 16; erosion-octaves = 1"));
        // The depth is 0.7 / (2π · 16), and the result is divided by 1 more than that.
        let cut = |point| eroded.sample(point) * 1.006_963 - ground.sample(point);
        let (mut along, mut across) = (Vec::new(), Vec::new());
        for [x, y] in (0..2000).map(|n| [0.137 * f64::from(n), 0.71 * f64::from(n)]) {
            let slope = ground.sample_with_slope([x, y]).unwrap().1.map(f64::from);
            // Downhill is meant in the layer's own cells, before they are stretched and rotated.
            let (sin, cos) = 30f64.to_radians().sin_cos();
            let [a, b] = [cos * slope[0] + sin * slope[1], 2.0 * (cos * slope[1] - sin * slope[0])];
            let change = |[a, b]: [f64; 2]| {
                let [a, b] = [a, 2.0 * b].map(|it| 0.005 * it / a.hypot(b));
                cut([x + cos * a - sin * b, y + sin * a + cos * b]) - cut([x, y])
            };
            if a.hypot(b) > 0.5 {
                along.push(change([a, b]));
                across.push(change([-b, a]));
            }
        }
        let ratio = Field::new(1, across).rms() / Field::new(1, along).rms();
        assert!(ratio > 2.0, "{noise} changes only {ratio} times as fast across the slope");
    }
}

#[test]
fn erosion_is_only_2d() {
    let land = recipe("[[layers]]; [[layers]]; erosion = 1");
    assert_eq!(land.sample_3d([0.3, 0.4, 5.6]), land.sample([0.3, 0.4]));
    let solid = Export { in_3d: true, derivative: false };
    for error in [land.check_3d().err(), land.bake([2; 3]).err(), land.to_wgsl("a", solid).err()] {
        assert!(error.unwrap().to_string().starts_with("in layer 2, erosion is 1, but must be"));
    }
    assert_eq!(recipe("erosion = 1; loop = true").check_3d(), Ok(()));
}

/// docs/library.md gives these figures, which were measured over ten million points.
#[test]
fn the_gpu_and_exports_agree_with_the_cpu() {
    for (text, worst, nearly_all) in [
        ("fractal = 'fbm'; erosion = 0.7", 3e-4, 1e-5),
        ("fractal = 'fbm'; erosion = 4; erosion-octaves = 8; erosion-scale = 0.25", 2e-3, 2e-5),
    ] {
        for gaps in gaps(text) {
            let found = [gaps.max(), gaps.quantile(0.999)];
            assert!(found[0] < worst && found[1] < nearly_all, "{found:?} for {text}");
        }
    }
}

/// How far the GPU and an export are from the CPU, over eight cells.
fn gaps(text: &str) -> [Field; 2] {
    let (recipe, grid) = (recipe(text), Grid::from([256; 2]));
    let code = recipe.to_wgsl("land", Export::default()).unwrap();
    let call = "vec4f(land((vec2f(cell) + 0.5) * 0.03125))";
    let [exported, ..] = with_code(&code, call, 256);
    let exported = exported.values().map(|value| value as f32).collect();
    let cpu = recipe.bake_on_cpu(grid).unwrap();
    [recipe.bake_on_gpu(grid).unwrap(), exported].map(|found| differences(&found, &cpu))
}
