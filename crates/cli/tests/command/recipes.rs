//! Recipes and flags, untidy and wrong.

use crate::{Desk, as_people_save, assert_near};

#[test]
fn bad_input_gets_one_line_and_harms_no_file() {
    let desk = Desk::new();
    desk.write("a.png", "old");
    desk.write("empty.toml", "");
    desk.write("key.toml", "[[layers]]\noctave = 3");
    desk.write("broken.toml", "seed = 1\nnoise = simplex");
    for (flags, words) in [
        ("--size 65537", "1 to 65536"),
        ("--size 65536x65536x2", "at most 4294967296"),
        (
            "--size 8 key.toml",
            "key.toml: in layer 1: unknown key \"octave\"; did you mean \"octaves\"",
        ),
        ("--size 8 broken.toml", "line 2"),
        ("--size 8 absent.toml", "absent.toml"),
        ("--size 8 empty.toml", "empty.toml is empty"),
        ("--size 8 --seed -1", "seed is -1, but must be a whole number from 0"),
        ("--size 8 --octaves 3", "octaves has no effect"),
        ("--size 8 --range 1,-1", "--range"),
        ("--size 8 --height 2", "--normal"),
        ("--size 8 --frames 9 --grid 4x2", "room for 9"),
        ("--size 8 --preset marbel", "did you mean \"marble\""),
        ("--size 8 --ramp red,blu", "--ramp"),
    ] {
        desk.assert_refused(&format!("bake {flags} -o a.png"), words);
    }
    assert_eq!((desk.read("a.png"), desk.file_count()), (b"old".into(), 4));
}

#[test]
fn an_untidy_recipe_is_read_and_flags_win() {
    let desk = Desk::new();
    let text = "Noise = 'Simplex' # café\r\nFRACTAL = 'fBm'\r\nlacunarity = 3\r\nseed = 5\r\n";
    let sample = |flags| desk.run(&format!("sample --cpu --at -1.3,-2.6 {flags}"));
    let tidy = sample("--noise simplex --fractal fbm --lacunarity 3.0 --seed 6");
    for bytes in as_people_save(text) {
        desk.write("a.toml", bytes);
        assert_eq!(sample("a.toml --seed 6"), tidy);
    }
    assert_eq!(sample("a.toml --fractal none"), sample("--noise simplex --seed 5"));
}

#[test]
fn a_value_of_the_wrong_type_is_refused_with_what_is_allowed() {
    let desk = Desk::new();
    for (text, words) in [
        ("octaves = 2.5", "octaves is 2.5, but must be a whole number from 1 to 16"),
        ("gain = 'low'", "gain is \"low\", but must be a number above 0 and at most 2"),
        ("metric = 3", "metric is 3, but must be one of euclidean, manhattan, chebyshev"),
        ("equalize = 1", "equalize is 1, but must be true or false"),
        ("tile = 1", "tile is 1, but must be true, false, or axes such as \"xy\""),
        ("origin = 'left'", "origin is \"left\", but must be two or three numbers"),
        ("layers = 2", "layers is 2, but must be a list of tables"),
        ("[[layers]]\nrange = 1", "in layer 1: range is 1, but must be a list of two numbers"),
    ] {
        desk.write("a.toml", text);
        desk.assert_refused("sample --at 0,0 a.toml", words);
    }
}

#[test]
fn each_flag_sets_the_key_of_the_same_name() {
    let desk = Desk::new();
    let flags = "--noise Cellular --seed 4294967295 --fractal ridged --octaves 3 --lacunarity 2.5 \
                 --gain 0.25 --cellular F2_F1 --jitter 0.5 --metric manhattan --warp 0.5 \
                 --warp-levels 2 --equalize --cells 4x2 --origin -1.5,2 --tile=X";
    let keys = "noise = 'cellular'; seed = 4294967295; fractal = 'ridged'; octaves = 3; \
                lacunarity = 2.5; gain = 0.25; cellular = 'f2-f1'; jitter = 0.5; \
                metric = 'manhattan'; warp = 0.5; warp-levels = 2; equalize = true; \
                cells = [4, 2]; origin = [-1.5, 2]; tile = 'x'";
    desk.write("a.toml", keys.replace(';', "\n"));
    let picture = |recipe| desk.png(&format!("--cpu --size 9 {recipe}")).samples;
    assert_eq!(picture(flags), picture("a.toml"));
    assert_eq!(
        picture("a.toml --noise value --fractal none --equalize=false --tile=false"),
        picture(
            "--noise value --seed 4294967295 --warp 0.5 --warp-levels 2 --cells 4,2 --origin -1.5,2"
        )
    );
}

#[test]
fn a_sample_is_the_same_on_an_adapter() {
    for at in ["-1.3,2.6", "1.3,2.6,-0.4"] {
        let sample =
            |flag| Desk::new().run(&format!("sample --origin -7.5,3 --tile --at {at} {flag}"));
        assert_near(
            sample("").trim().parse().unwrap(),
            sample("--cpu").trim().parse().unwrap(),
            1e-5,
        );
    }
}

#[test]
fn another_library_s_name_points_to_ours() {
    let desk = Desk::new();
    desk.write("gain.toml", "fractal = 'fbm'\npersistence = 0.4");
    desk.write("cells.toml", "Frequency = 4");
    desk.write("scale.toml", "[[layers]]\nfrequency = 4");
    for (flags, words) in [
        ("--noise perlin", "did you mean \"gradient\"?"),
        ("--noise Worley", "did you mean \"cellular\"?"),
        ("--noise voronoi", "did you mean \"cellular\"?"),
        ("--noise OpenSimplex2", "did you mean \"simplex\"?"),
        ("--noise grad", "did you mean \"gradient\"?"),
        ("--noise fbm", "did you mean to set fractal to \"fbm\"?"),
        ("--noise billow", "did you mean to set fractal to \"turbulence\"?"),
        ("--fractal ridged_multi", "did you mean \"ridged\"?"),
        ("--noise cellular --cellular Distance2Sub", "did you mean \"f2-f1\"?"),
        ("--noise cellular --metric chebychev", "did you mean \"chebyshev\"?"),
        ("gain.toml", "did you mean \"gain\"?"),
        ("cells.toml", "did you mean \"cells\"?"),
        ("scale.toml", "did you mean \"scale\"?"),
        ("--persistence 0.4", "'--gain'"),
        ("--seamless", "'--tile'"),
        ("--tile x", "write --tile=x"),
        ("--preset wood --tile xy", "write --tile=xy"),
        ("gain.toml --equalize false", "write --equalize=false"),
    ] {
        desk.assert_refused(&format!("bake --size 9 -o a.png {flags}"), words);
    }
    // A file may still follow --tile, whatever its name.
    desk.write("x", "seed = 3");
    assert_eq!(
        desk.png("--cpu --size 9 --tile x").samples,
        desk.png("--cpu --size 9 --tile --seed 3").samples
    );
}

#[test]
fn rotate_points_to_rotation() {
    let desk = Desk::new();
    desk.write("a.toml", "rotate = 30");
    desk.assert_refused("bake a.toml --size 9 -o a.png", "did you mean \"rotation\"?");
    desk.assert_refused("bake --rotate 30 --size 9 -o a.png", "--rotation");
}

#[test]
fn a_name_that_is_like_none_of_ours_gets_no_guess() {
    let desk = Desk::new();
    desk.write("shear.toml", "shear = 30");
    desk.write("height.toml", "height = 3");
    for flags in ["--noise blue", "--preset water", "shear.toml", "height.toml", "--shear 30"] {
        let outcome = desk.attempt(&format!("bake --size 9 -o a.png {flags}"));
        outcome.assert_failed(2, "");
        let is_a_guess = ["did you mean", "similar"].iter().any(|it| outcome.message.contains(it));
        assert!(!is_a_guess, "{}", outcome.message);
    }
}
