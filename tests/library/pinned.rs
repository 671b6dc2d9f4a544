//! Values that must never change, since people build worlds on them. The reference
//! works them out in f64.

use noisebook::Export;

use super::recipe;
use super::reference::Reference;
use super::values::at;
use crate::{on_gpu, with_code};

/// A recipe, and its values at (1.3, -2.6) and at (1.3, -2.6, 0.45).
const PINNED: [(&str, f64, f64); 33] = [
    ("noise = 'white'", -0.893835, 0.361609),
    ("noise = 'value'", 0.462104, -0.333803),
    ("", -0.104558, 0.286285),
    ("noise = 'simplex'", -0.018224, 0.616434),
    ("seed = 4294967295", -0.552639, 0.126235),
    ("origin = [2000000000, -9000000]", 0.181883, -0.130309),
    ("noise = 'cellular'", 0.397622, 0.546309),
    ("noise = 'cellular'; cellular = 'f2'; metric = 'manhattan'", 0.552448, 0.927210),
    ("noise = 'cellular'; cellular = 'f2-f1'; metric = 'chebyshev'", 0.120143, 0.045755),
    ("noise = 'cellular'; cellular = 'border'; jitter = 0.5", 0.115210, 0.235497),
    ("noise = 'cellular'; cellular = 'id'", 0.033666, 0.292132),
    ("fractal = 'fbm'; seed = 7", -0.548556, -0.272533),
    ("noise = 'simplex'; fractal = 'ridged'", 0.239545, -0.382145),
    ("noise = 'value'; fractal = 'turbulence'; gain = 0.7", -0.233283, -0.357488),
    ("fractal = 'hybrid'; octaves = 9; lacunarity = 1.9", -0.178335, -0.047973),
    ("warp = 2", -0.053752, -0.075645),
    ("warp = 0.5; warp-levels = 2", -0.194341, 0.414041),
    ("tile = true; cells = 3; fractal = 'fbm'; lacunarity = 1.9", 0.299165, -0.256466),
    ("tile = true; cells = 5; noise = 'simplex'", 0.278944, 0.668314),
    ("tile = true; cells = 2; noise = 'cellular'", 0.267609, 0.486665),
    ("[[layers]]; scale = 3; [[layers]]; power = 2; combine = 'multiply'", 0.081919, 0.210166),
    ("equalize = true", 0.374992, 0.853747),
    ("stretch = [2, 0.7, 3]; rotation = 30; offset = [-2e9, 0.3, 1]", -0.214587, -0.383111),
    ("noise = 'cellular'; cellular = 'smooth-f1'; smoothness = 1", 0.185869, 0.275140),
    ("noise = 'cellular'; cellular = 'smooth-border'; jitter = 0.5", 0.115210, 0.222735),
    ("pattern = 'radial'; stretch = 5; terraces = 7", 0.428571, 0.428571),
    ("pattern = 'bands'; rotation = 40; tile = true; cells = 3", 0.165435, 0.165435),
    (
        "[[layers]]; curve = [[0, 1], [0.3, 0.8], [1, 0]]; [[layers]]; pattern = 'rings'; combine = 'phase'",
        0.957975,
        0.772004,
    ),
    ("fractal = 'fbm'; erosion = 0.7", -0.059253, -0.059253),
    ("loop = true; evolution = 3", -0.104558, 0.386209),
    ("loop = true; noise = 'white'", -0.893835, -0.674232),
    ("loop = true; noise = 'value'; scroll = [2, -1]", 0.386080, 0.517442),
    ("loop = true; noise = 'cellular'", 0.397622, 0.174834),
];

fn assert_pinned(tolerance: f64, values_of: impl Fn(&str) -> [f64; 2]) {
    for (text, flat, solid) in PINNED {
        for (found, pinned) in values_of(text).into_iter().zip([flat, solid]) {
            assert!((found - pinned).abs() < tolerance, "{found}, not {pinned}, for {text}");
        }
    }
}

const POINTS: [&[f64]; 2] = [&[1.3, -2.6], &[1.3, -2.6, 0.45]];

#[test]
fn the_reference_gives_every_digit() {
    assert_pinned(5e-7, |text| POINTS.map(|point| Reference::new(text, point.len()).at(point)));
}

#[test]
fn the_cpu_gives_the_pinned_values() {
    assert_pinned(1e-5, |text| POINTS.map(|point| at(&recipe(text), point)));
}

#[test]
fn so_do_exports_on_the_gpu() {
    assert_pinned(1e-4, |text| {
        let recipe = recipe(text);
        let export =
            |name, in_3d| recipe.to_wgsl(name, Export { in_3d, derivative: false }).unwrap();
        let in_3d = recipe.check_3d().is_ok();
        let point = if in_3d { "vec3f(1.3, -2.6, 0.45)" } else { "vec2f(1.3, -2.6)" };
        let calls = &format!("vec4f(in_plane(vec2f(1.3, -2.6)), in_space({point}), 0.0, 0.0)");
        let code = export("in_plane", false) + &export("in_space", in_3d);
        let [flat, solid, ..] = with_code(&code, calls, 1);
        [flat.mean(), solid.mean()]
    });
}

#[test]
fn the_hash_is_pinned_to_the_bit() {
    let halves = "vec4f(vec4u(A >> 16u, A & 0xffffu, B >> 16u, B & 0xffffu))"
        .replace('A', "hash_2d(vec2i(1, -2), 0u)")
        .replace('B', "hash_3d(vec3i(1, -2, 3), 7u)");
    let found =
        on_gpu("noise::hash::{hash_2d, hash_3d}", &halves, 1).map(|field| field.max() as u32);
    assert_eq!(found, [0x5e83, 0xdbf4, 0x680d, 0xbc2d]);
}
