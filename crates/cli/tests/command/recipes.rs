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
