//! A recipe's look, its splat map and its channels.

use crate::{Desk, assert_near};

pub const LAND: &str = "cells = 2
    [look]
    ramp = 'Navy, RGB(255 215 0) 70%, white'
    range = [-0.6, 0.6]
    height = 1.4
    materials = [
        { name = 'sand' },
        { name = 'grass', height = [0.4, 1] },
        { name = 'snow', height = [0.7, 1], blend = 0.1 },
        { name = 'rock', slope = [55, 90] },
    ]";

#[test]
fn a_look_does_what_its_flags_do_where_it_can_apply() {
    let desk = Desk::new();
    desk.write("land.toml", LAND);
    let bake = |flags: &str| desk.png(&format!("--cpu --size 9 {flags}")).samples;
    for (with_look, with_flags) in [
        ("", "--range -0.6,0.6"),
        ("--normal gl", "--range -0.6,0.6 --normal gl --height 1.4"),
        ("--map colour", "--range -0.6,0.6 --ramp 'navy, gold 70%, white'"),
        ("--map colour --ramp wood --range auto", "--ramp wood --range auto"),
        ("--map slope --height 3", "--range -0.6,0.6 --map slope --height 3"),
    ] {
        let wanted = bake(&format!("--cells 2 {with_flags}"));
        assert_eq!(bake(&format!("land.toml {with_look}")), wanted, "{with_look}");
    }
    assert_eq!(desk.array("land.toml --size 9", "9, 9"), desk.array("--cells 2 --size 9", "9, 9"));
    let sample = |recipe| desk.run(&format!("sample --cpu --at 0.3,0.6 {recipe}"));
    assert_eq!(sample("land.toml"), sample(""));
}

#[test]
fn a_splat_map_adds_up_to_one_and_follows_its_windows() {
    let desk = Desk::new();
    desk.write("land.toml", LAND);
    let weights = desk.array("land.toml --size 48 --pack sand,grass,rock,snow", "48, 48, 4");
    let ground = desk.array("land.toml --size 48 --pack height,slope", "48, 48, 2");
    let (mut seen, mut blended) = ([0; 4], 0);
    for (weights, &[value, slope]) in weights.chunks(4).zip(ground.as_chunks().0) {
        assert_near(weights.iter().sum(), 1.0, 1e-5);
        let only = match ((value + 0.6) / 1.2, 90.0 * slope) {
            (_, 57.3..) => 2,
            (..0.37, ..52.7) => 0,
            (0.43..0.64, ..52.7) => 1,
            (0.76.., ..52.7) => 3,
            _ => {
                blended += usize::from(weights.iter().all(|&weight| weight < 0.9));
                continue;
            }
        };
        assert_eq!(weights[only], 1.0, "{value}, {slope}");
        seen[only] += 1;
    }
    assert!(seen.iter().all(|&count| count > 20) && blended > 20, "{seen:?}, {blended}");
}

#[test]
fn colour_can_follow_other_layers_or_the_slope() {
    let desk = Desk::new();
    let id = "noise = 'cellular'\ncellular = 'id'";
    let grey = "fractal = 'fbm'\n[look]\nramp = 'black, white'";
    desk.write("stones.toml", format!("{grey}\n[[look.layers]]\n{id}"));
    desk.write("id.toml", format!("[[layers]]\n{id}"));
    desk.write("steep.toml", format!("{grey}\nfollow = 'Slope'"));
    for (coloured, followed) in
        [("stones.toml", "id.toml"), ("steep.toml", "--fractal fbm --map slope")]
    {
        let flags = "--cpu --size 12 --bits 16 --seed 5 --cells 3 --origin 1.5,2 --tile";
        let colours = desk.png(&format!("{coloured} --map colour {flags}")).samples;
        let levels = desk.png(&format!("{followed} {flags}")).samples;
        colours
            .chunks(3)
            .zip(levels)
            .for_each(|(colour, level)| assert_near(colour[1], level, 1.0));
    }
}

#[test]
fn a_mistake_in_a_look_is_named_even_where_the_look_is_skipped() {
    let desk = Desk::new();
    for (look, words) in [
        ("heigth = 1", "in [look]: unknown key \"heigth\"; did you mean \"height\""),
        ("height = 0", "height is 0, but must be"),
        ("range = [1, 0]", "range is [1, 0], but must be"),
        ("ramp = 'red, blu'", "ramp is \"red, blu\""),
        ("ao_radius = nan", "ao-radius is nan, but must be a number from 0.001 to 64"),
        ("follow = 'flow'", "one of height, slope, ao"),
        ("layers = [{ octaves = 3 }]", "octaves has no effect"),
        ("materials = [{ name = 'a' }, { name = 'b' }]", "in material 2: it would cover"),
        ("materials = [{ name = 'a' }, { name = 'ao' }]", "another map"),
        ("materials = [{ name = 'a' }, { name = 'b', slope = [0, 91] }]", "from 0 to 90"),
    ] {
        desk.write("a.toml", format!("[look]\n{look}"));
        desk.assert_refused("sample --at 0,0 a.toml", words);
    }
}

#[test]
fn channels_are_packed_recipes_that_share_the_keys_above_them() {
    let desk = Desk::new();
    let shared = "cells = 3\nfractal = 'fbm'\n";
    let own = ["seed = 1", "seed = 2\nnoise = 'value'\nlook.range = [0, 1]"];
    desk.write("both.toml", format!("{shared}[[channels]]\n{}\n[[channels]]\n{}", own[0], own[1]));
    desk.write("r.toml", format!("{shared}{}", own[0]));
    desk.write("g.toml", format!("{shared}{}", own[1]));
    let bake = |flags| desk.png(&format!("--cpu --size 5x5x2 {flags}")).samples;
    assert_eq!(bake("both.toml --seed 3"), bake("--pack r.toml,g.toml --seed 3"));
    assert_eq!(bake("both.toml --channel G"), bake("g.toml"));
    desk.assert_refused("sample both.toml --at 0,0", "2 channels; choose one, as in --channel r");
    desk.assert_refused("sample both.toml --at 0,0 --channel b", "has 2 channels");
    desk.assert_refused("sample r.toml --at 0,0 --channel r", "--channel has no effect");
}

#[test]
fn layers_that_only_colour_uses_hinder_nothing_else_and_take_no_shaping_flags() {
    let desk = Desk::new();
    desk.write("a.toml", "[look]\nramp = 'red, blue'\n[[look.layers]]\npattern = 'linear'");
    for flags in ["--tile", "--frames 4"] {
        let grey = |file| desk.png(&format!("{file} {flags} --cpu --size 9")).samples;
        assert_eq!(grey("a.toml"), grey(""));
    }
    desk.write("b.toml", "ramp = 'red, blue'");
    for (flags, words) in [
        ("a.toml --map colour --tile", "look.layers: in layer 1, pattern is linear"),
        ("a.toml --map colour --terraces 3", "--terraces has no effect on a colour map"),
        ("b.toml", "put it in a table headed [look]"),
        ("--sphere cube --flip-y", "edges that do not meet"),
    ] {
        desk.assert_refused(&format!("bake {flags} --size 9 -o a.png"), words);
    }
}
