//! Settings that can give only one value are refused. A picture that happens to be flat is not.

use noisebook_cli::recipe::from_toml;

use crate::Desk;

#[test]
fn flat_settings_are_refused_with_the_cause_and_a_way_out() {
    let desk = Desk::new();
    desk.write("clamped.toml", "[[layers]]\nrange = [2, 3]");
    desk.write("layers.toml", "[[layers]]\nscale = 2\n[[layers]]\nscale = 4\npower = 2");
    let on_corners = "corners of cells, where this noise is 0; use fewer cells or a larger size";
    let one_cell = "a tile has one cell; use 2 or more cells";
    for (flags, words) in [
        ("--cells 64 --corners --size 65", on_corners),
        ("--cells 128 --size 64", on_corners),
        ("--cells 128 --size 64 --seed 9 --origin -7,1000000 --equalize", on_corners),
        ("--cells 64 --size 64 --origin 0.5,-1.5", on_corners),
        ("--cells 128x64 --size 64x16 --normal gl", on_corners),
        ("--cells 16 --size 8x8x4", on_corners),
        ("--cells 16 --size 8x8x4 --noise simplex --tile", on_corners),
        ("layers.toml --cells 8 --size 8", on_corners),
        ("--pack clouds,layers.toml --cells 8 --size 8", "channel G: every pixel"),
        ("--noise value --tile --cells 1 --size 64", one_cell),
        ("--noise value --tile --cells 1 --size 64 --warp 1", one_cell),
        ("--noise value --tile --cells 1 --size 64 --frames 4", one_cell),
        ("--curve 2,0,3,1 --size 64", "the curve is level"),
        ("--noise white --tile --cells 1 --size 64 --origin 0.5,0.5", one_cell),
        ("--noise cellular --cellular id --tile --cells 1 --size 64", one_cell),
        ("--noise white --cells 1 --size 64", "in one cell; use more cells"),
        ("--noise cellular --jitter 0 --cells 64 --size 64", "use some jitter"),
        ("--fractal fbm --tile --corners --size 2", "use a larger size"),
        ("--range 5,6 --size 64", "from -1 to 1; give a range within that, or --range auto"),
        ("--range -2,0 --size 64 --noise cellular", "--range is -2,0"),
        ("--range 1,2 --size 64 --normal gl", "--range is 1,2"),
        ("--size 64 --normal gl --height 0", "--height is 0"),
        ("--size 64 --ramp 'red, #f00'", "only one colour"),
        ("clamped.toml --size 64", "a range that its noise reaches"),
    ] {
        let line = format!("bake {flags} -o a.png");
        desk.assert_refused(&line, "every pixel would have the same value");
        desk.assert_refused(&line, words);
    }
    desk.assert_refused("bake --cells 128 --size 64 -o a.exr", on_corners);
    desk.assert_refused("bake clamped.toml --size 64 -o a.npy", "ranges clamp");
    assert_eq!(desk.file_count(), 2);
}

#[test]
fn a_chunk_of_flat_sea_is_written() {
    let desk = Desk::new();
    desk.write("islands.toml", "[[layers]]\nfractal = 'fbm'\nrange = [0.5, 0.6]");
    for flags in ["islands.toml", "--preset terrain --range 0.9,1"] {
        let sea = desk.levels(&format!("{flags} --cpu --cells 0.1 --corners"), [17; 2], "r16");
        assert_eq!(sea, [0.0; 17 * 17], "{flags}");
    }
}

/// The rules look only at settings. Here they are held to the pictures that several seeds give.
#[test]
fn settings_are_refused_when_and_only_when_every_seed_is_flat() {
    let noises = [
        "noise = 'white'",
        "noise = 'value'",
        "noise = 'value'\nfractal = 'fbm'\noctaves = 2",
        "noise = 'gradient'",
        "fractal = 'ridged'\noctaves = 1",
        "fractal = 'fbm'\noctaves = 2",
        "warp = 0.5",
        "noise = 'simplex'",
        "noise = 'cellular'",
        "noise = 'cellular'\njitter = 0",
        "noise = 'cellular'\ncellular = 'id'",
    ];
    let places = ["", "origin = [0.5, -2.5]", "origin = [0.25, 3]", "origin = [0, 0, 0.3]"];
    let mut refusals = 0;
    for (noise, place) in noises.iter().flat_map(|noise| places.map(|place| (noise, place))) {
        for (cells, tile) in [1, 2, 6, 12].into_iter().flat_map(|n| [(n, false), (n, true)]) {
            let text = format!("{noise}\n{place}\ncells = {cells}\ntile = {tile}");
            let recipe = |seed| from_toml(&format!("{text}\nseed = {seed}")).unwrap();
            for grid in [[6, 6].into(), noisebook::Grid::from([7, 7]).on_corners()] {
                let is_flat = (0..6).all(|seed| {
                    let values = recipe(seed).bake_on_cpu(grid).unwrap();
                    values.iter().all(|value| (value - values[0]).abs() < 1e-5)
                });
                assert_eq!(recipe(0).check_not_flat(grid).is_err(), is_flat, "{text}\n{grid:?}");
                refusals += u32::from(is_flat);
            }
        }
    }
    assert!(refusals > 50, "{refusals}");
}
