//! Stretch, rotation and offset move a noise as a whole.

use super::values::at;
use super::{FAR, recipe};

const KINDS: [&str; 7] = [
    "noise = 'simplex'; fractal = 'ridged'; octaves = 3",
    "noise = 'cellular'; cellular = 'smooth-border'",
    "noise = 'value'; warp = 1.5; warp-levels = 2",
    "fractal = 'fbm'; erosion = 0.7; erosion-octaves = 3; warp = 0.5",
    "pattern = 'rings'; warp = 1",
    "pattern = 'bands'; profile = 'triangle'",
    "pattern = 'radial'; warp = 0.3",
];

#[test]
fn a_moved_recipe_has_the_plain_ones_value_at_the_moved_point() {
    // The sine and cosine of this angle are 0.6 and 0.8.
    let moves = "stretch = [2, 0.5, 4]; rotation = 36.86989764584402";
    for (kind, far) in KINDS.iter().flat_map(|kind| [(kind, 0.0), (kind, FAR)]) {
        let place =
            format!("origin = [{far}, -{far}]; offset = [{}, {}, 1]", far + 3.0, -5.0 - far);
        let (plain, moved) = (recipe(kind), recipe(format!("{kind}; {moves}; {place}")));
        for (n, dimensions) in (-50..50).map(f64::from).zip([2, 3].into_iter().cycle()) {
            let [x, y, z] = [0.0137 * n, (0.71 * n).sin(), 0.003 * n];
            let [long, short] = [2.0 * x, 0.5 * y];
            let there =
                [3.0 + 0.8 * long - 0.6 * short, -5.0 + 0.6 * long + 0.8 * short, 1.0 + 4.0 * z];
            let gap = at(&moved, &there[..dimensions]) - at(&plain, &[x, y, z][..dimensions]);
            assert!(gap.abs() < 1e-5, "{gap} for {kind} at {x}, {y}, {z} from {far}");
        }
    }
}

#[test]
fn one_stretch_is_for_all_axes_even_in_a_list() {
    let expected = recipe("").sample_3d([0.3, 0.4, 0.7]);
    for stretch in ["4", "[4]", "[4, 4, 4]"] {
        assert_eq!(recipe(format!("stretch = {stretch}")).sample_3d([1.2, 1.6, 2.8]), expected);
    }
}

#[test]
fn a_slope_is_stretched_and_rotated_too() {
    let (_, [dx, dy]) = recipe("").sample_with_slope([0.3, 0.4]).unwrap();
    let moved = recipe("stretch = [2, 4]; rotation = 90");
    assert_eq!(moved.sample_with_slope([-1.6, 0.6]).unwrap().1, [-dy / 4.0, dx / 2.0]);
}
