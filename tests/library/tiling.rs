//! Tiles and chunks meet.

use lesson::Field;
use noisebook::{Grid, Noise};

use super::random::{Wanted, random_recipe};
use super::{FAR, assert_agree, differences, pixel_points, recipe, smooth_noises};

/// Recipes that have no jumps.
fn kinds() -> Vec<String> {
    let others = [
        "fractal = 'fbm'",
        "fractal = 'fbm'; lacunarity = 1.9",
        "noise = 'value'; fractal = 'ridged'",
        "noise = 'cellular'; cellular = 'border'",
        "noise = 'simplex'; fractal = 'fbm'; octaves = 3",
        "warp = 1; warp-levels = 2",
    ];
    let plain = smooth_noises().map(|noise| format!("noise = '{noise}'"));
    plain.chain(others.map(String::from)).collect()
}

/// The same, with erosion, patterns and moves. They are not all as strong in every place.
fn all_kinds() -> Vec<String> {
    let others = [
        "noise = 'simplex'; stretch = [0.7, 3, 1.3]; rotation = 90; offset = [1e9, 0.3, 0.2]; warp = 0.5",
        "fractal = 'fbm'; stretch = [2.3, 0.9]; rotation = -180",
        "noise = 'cellular'; cellular = 'smooth-f1'; smoothness = 1; rotation = 270",
        "noise = 'cellular'; cellular = 'smooth-border'",
        "pattern = 'bands'; rotation = 33; stretch = 0.7",
        "pattern = 'bands'; rotation = -100; stretch = 50; offset = [0.3, 0.1]",
        "pattern = 'bands'; rotation = 90; warp = 1",
        "fractal = 'fbm'; erosion = 0.7; erosion-scale = 3.3; stretch = [1, 2]; rotation = 90",
    ];
    kinds().into_iter().chain(others.map(String::from)).collect()
}

/// Points are wrapped before they are sampled, so equal values a period apart would prove nothing.
/// What counts is that there is no jump where they wrap.
#[test]
fn the_step_across_a_seam_is_like_any_other() {
    for (kind, cells) in all_kinds()
        .iter()
        .flat_map(|kind| [[1, 1, 1], [2, 2, 2], [3, 7, 1], [7, 2, 3]].map(|cells| (kind, cells)))
    {
        let scrolling = format!("loop = true; scroll = [{}, -{}]", 2 * cells[0], cells[1]);
        for (dimensions, time) in [(2, ""), (3, ""), (3, &scrolling)] {
            if kind.contains("erosion") && (dimensions, time) == (3, "") {
                continue;
            }
            let cells = &cells[..dimensions];
            let recipe = recipe(format!("{kind}; tile = true; cells = {cells:?}; {time}"));
            for (axis, n) in
                (0..dimensions).flat_map(|axis| (0..60).map(move |n| (axis, f64::from(n))))
            {
                let at = |along: f64| {
                    let mut point = [0.137 * n, 0.071 * n, 0.213 * n];
                    point[axis] = along;
                    super::values::at(&recipe, &point[..dimensions])
                };
                let step = at(f64::from(cells[axis]) - 1e-7) - at(1e-7);
                assert!(step.abs() < 2e-4, "{step} for {kind}, {cells:?}, axis {axis}; {time}");
            }
        }
    }
}

#[test]
fn a_tile_is_as_smooth_and_as_strong_in_the_middle_as_at_its_edges() {
    for kind in kinds() {
        let tiles = (0..120).map(|seed| {
            recipe(format!("{kind}; tile = true; cells = 7; seed = {seed}")).bake([56, 56]).unwrap()
        });
        let values: Vec<f32> = tiles.flatten().collect();
        let over = |columns: &[usize], value: &dyn Fn(&[f32], usize) -> f32| {
            Field::new(
                1,
                values.chunks(56).flat_map(|row| columns.iter().map(|&x| value(row, x))).collect(),
            )
            .deviation()
        };
        // Both are one whole cell wide.
        let (edge, middle) = ([52, 53, 54, 55, 0, 1, 2, 3], [20, 21, 22, 23, 24, 25, 26, 27]);
        let contrast = over(&middle, &|row, x| row[x]) / over(&edge, &|row, x| row[x]);
        let step = |row: &[f32], x: usize| row[(x + 1) % 56] - row[x];
        // Steps vary with the place in a cell, so the seam's is held to the largest of the others.
        let largest = (0..55).map(|x| over(&[x], &step)).fold(0.0, f64::max);
        let seam = over(&[55], &step) / largest;
        assert!((0.9..1.1).contains(&contrast) && seam < 1.1, "{kind}: {contrast}, {seam}");
    }
}

#[test]
fn any_recipe_that_tiles_repeats_in_a_bake() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..24 {
        let wanted = Wanted { cells: &[3, 2], origin: &[FAR, -0.3], tile: &["true"], in_3d: false };
        let text = random_recipe(&mut random, wanted);
        // One dispatch spans the seam, so here it is the shader that wraps.
        let grid = Grid::from([48, 32]).part([-3, -3, 0], [54, 38, 1]);
        let picture = recipe(&text).bake_on_gpu(grid).unwrap();
        // Each pixel, and the pixel in the first 48 × 32 that it must equal.
        let first = (0..54 * 38).map(|index| picture[index / 54 % 32 * 54 + index % 54 % 48]);
        let point_of = pixel_points("cells = 3.375", &[54, 38]);
        assert_agree(&text, &picture, &Vec::from_iter(first), |index| {
            point_of(index).iter().map(|along| along - 3.0 / 16.0).collect()
        });
    }
}

#[test]
fn only_the_named_axes_tile() {
    for noise in Noise::ALL {
        let recipe = recipe(format!("noise = '{noise}'; tile = 'z'; cells = 2"));
        let slice = |[x, y, z]: [f64; 3]| {
            (0..50)
                .map(|n| recipe.sample_3d([x + 0.03 * f64::from(n), y + 0.3, z]))
                .collect::<Vec<_>>()
        };
        let first = slice([0.0; 3]);
        // The last place before the seam, on each side of zero.
        let [before, after] = [-1e-6, 2.0 - 1e-6].map(|z| slice([0.0, 0.0, z]));
        assert!(differences(&before, &after).max() < 1e-4, "{noise}");
        assert!(
            [[2.0, 0.0, 0.0], [0.0, 2.0, 0.0], [0.0, 0.0, 1.0]].iter().all(|&moved| differences(
                &first,
                &slice(moved)
            )
            .max()
                > 0.1)
        );
    }
}

#[test]
fn chunks_side_by_side_equal_one_bake() {
    let around_x = [
        "pattern = 'radial'; stretch = [3, 2]; rotation = 20; warp = 0.5; offset = [X, 0.5]",
        "pattern = 'linear'; stretch = 3; rotation = 20; offset = [X, 0.5]",
        "pattern = 'rings'; offset = [X, 0.5]",
        "pattern = 'rings'; offset = [0.3, -2e9]",
        "noise = 'simplex'; fractal = 'fbm'; erosion = 2",
    ];
    let kinds = [all_kinds(), around_x.map(String::from).into()].concat();
    for (kind, x) in kinds.iter().flat_map(|kind| [-1.0, 9e6, FAR].map(|x| (kind, x))) {
        let kind = kind.replace('X', &x.to_string());
        let bake = |x: f64, cells: u32| {
            recipe(format!("{kind}; origin = [{x}, 0]; cells = {cells}"))
                .bake_on_cpu([64 * cells, 64])
                .unwrap()
        };
        let (left, right) = (bake(x, 1), bake(x + 1.0, 1));
        let joined: Vec<f32> = left
            .chunks(64)
            .zip(right.chunks(64))
            .flat_map(|(left, right)| [left, right].concat())
            .collect();
        assert!(differences(&bake(x, 2), &joined).max() <= 1e-4, "{kind} at {x}");
    }
}

#[test]
fn on_corners_neighbours_share_an_edge() {
    let bake = |y: u32| {
        recipe(format!("fractal = 'fbm'; origin = [0.3, {y}]"))
            .bake(Grid::from([65, 65]).on_corners())
            .unwrap()
    };
    assert!(differences(&bake(0)[64 * 65..], &bake(8)[..65]).max() <= 1e-4);
    assert!((bake(0)[0] - recipe("fractal = 'fbm'").sample([0.3, 0.0])).abs() <= 1e-4);
}

#[test]
fn a_loops_last_frame_leads_into_its_first_like_any_other() {
    const FRAMES: usize = 24;
    for kind in kinds() {
        let film = recipe(format!("{kind}; tile = 'z'; cells = [32, 32, 3]"))
            .bake_on_cpu([48, 48, FRAMES as u32])
            .unwrap();
        let frames: Vec<_> = film.chunks(48 * 48).collect();
        let change = |frame: usize| differences(frames[frame], frames[(frame + 1) % FRAMES]).rms();
        let others = Field::new(1, (0..FRAMES - 1).map(|frame| change(frame) as f32).collect());
        // Too small a change would be a frame that is shown twice.
        let like_others = 0.9 * others.min()..1.1 * others.max();
        assert!(like_others.contains(&change(FRAMES - 1)), "{kind}: not in {like_others:?}");
    }
}
