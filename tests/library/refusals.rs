//! Bad input is refused by name, with what is allowed.

use noisebook::{Export, Grid};

use super::{parse, recipe};

#[test]
fn a_bad_setting_is_refused_with_what_is_allowed() {
    let cases = [
        ("fractal = 'fbm'; octaves = 0", "octaves is 0, but must be from 1 to 16"),
        ("fractal = 'fbm'; octaves = 17", "octaves is 17"),
        ("fractal = 'fbm'; gain = nan", "gain is NaN"),
        ("fractal = 'fbm'; lacunarity = -2", "lacunarity is -2"),
        ("fractal = 'fbm'; octaves = 16; lacunarity = 3", "lacunarity is 3"),
        ("cells = 0", "cells is 0"),
        ("cells = []", "cells is [], but must be one, two or three numbers"),
        ("origin = [0, inf]", "origin is inf"),
        ("origin = 3", "origin is [3.0], but must be two or three numbers"),
        (
            "tile = true; cells = 2.5",
            "cells is 2.5 along x, but must be a whole number to tile, such as 2 or 3",
        ),
        ("tile = true; cells = 1e9", "cells is 1000000000 along x, but must be at most"),
        ("tile = 'xw'", "tile is \"xw\""),
        ("octaves = 3", "octaves has no effect without a fractal"),
        ("jitter = 0.5", "jitter has no effect unless the noise is cellular"),
        ("noise = 'cellular'; jitter = 2", "jitter is 2, but must be from 0 to 1"),
        (
            "noise = 'cellular'; cellular = 'border'; metric = 'manhattan'",
            "metric is manhattan, but must be euclidean for border",
        ),
        ("warp-levels = 2", "warp-levels has no effect without a warp"),
        ("warp = 0", "warp is 0"),
        ("warp = 1; warp-levels = 3", "warp-levels is 3"),
        ("weight = 2", "weight has no effect outside a layer"),
        ("noise = 'value'; [[layers]]", "noise has no effect beside layers"),
        ("[[layers]]; combine = 'min'", "in layer 1, combine has no effect on the first layer"),
        ("[[layers]]; [[layers]]; cells = 2", "in layer 2, cells has no effect in a layer"),
        (
            "[[layers]]; [[layers]]; combine = 'remap'",
            "in layer 2, weight is 1, but must be at most 0.99 for remap",
        ),
        ("[[layers]]; range = [1, 1]", "in layer 1, range is [1.0, 1.0]"),
        ("[[layers]]; [[layers.layers]]", "in layer 1, layers has no effect in a layer"),
        (&"[[layers]];".repeat(9), "layers is a list of 9, but must be at most 8"),
        (&"[[layers]]; fractal = 'fbm'; octaves = 13;".repeat(5), "octaves is 65 over all layers"),
        (&"[[layers]]; erosion = 1; erosion-octaves = 8;".repeat(8), "octaves is 72 over all"),
        ("erosion = 1; fractal = 'ridged'", "erosion has no effect unless the noise is value"),
        ("erosion = 1; noise = 'cellular'", "erosion has no effect unless the noise is value"),
        ("erosion = 1; origin = [0, 0, 1]", "erosion is 1, but must be unset in 3D"),
        ("curve = [[0, 1]]", "curve is [0.0, 1.0], but must be a list of 2 to 16 points"),
        (
            "curve = [[0, 0], [0.0005, 1]]",
            "curve is [[0.0, 0.0], [0.0005, 1.0]], but must be points",
        ),
        ("curve = [[0, 1], [1, 1]]", "curve is [[0.0, 1.0], [1.0, 1.0]], but must be points"),
        ("[[layers]]; curve = [[0, 0], [1, 2]]", "in layer 1, curve is [[0.0, 0.0], [1.0, 2.0]]"),
        ("[[layers]]; [[layers]]; combine = 'phase'", "in layer 2, combine has no effect as phase"),
        (
            "[[layers]]; pattern = 'rings'; seed = 1",
            "in layer 1, seed has no effect on this pattern",
        ),
        ("tile = 'y'; pattern = 'radial'", "pattern is radial, but must be one that repeats"),
        ("tile = 'x'; pattern = 'rings'", "pattern is rings, but must be one that repeats"),
        ("tile = 'y'; pattern = 'linear'; rotation = 1", "pattern is linear, but must be one that"),
        ("tile = 'x'; rotation = 45", "rotation is 45, but must be a multiple of 90"),
        ("tile = true; pattern = 'bands'; rotation = 45; warp = 1", "rotation is 45"),
        ("loop = true; scroll = [1, 0]; rotation = 45", "rotation is 45"),
        ("loop = true; scroll = [0.5, 0]", "scroll is [0.5, 0.0], but must be two whole numbers"),
        (
            "loop = true; scroll = [0, 4]; tile = true",
            "scroll is 4 along y, but must be a multiple",
        ),
        ("loop = true; scroll = [1, 0]; pattern = 'rings'", "scroll has no effect on this pattern"),
        ("loop = true; pattern = 'bands'; scroll = [0, 1]; rotation = 10", "loop has no effect"),
        ("loop = true; evolution = 0", "loop has no effect when nothing moves"),
        ("loop = true; noise = 'cellular'; jitter = 0", "loop has no effect when nothing moves"),
        (
            "loop = true; pattern = 'bands'; scroll = [0, 1]",
            "loop has no effect when nothing moves",
        ),
        ("octave = 3", "unknown field `octave`"),
    ];
    for (text, message) in cases {
        let error = parse(text).unwrap_err();
        assert!(error.starts_with(message), "{text}: {error}");
    }
}

#[test]
fn so_is_a_bad_size_name_or_derivative() {
    let plain = recipe("");
    let errors = [
        (plain.bake([0, 1]).err(), "width is 0"),
        (plain.bake_on_cpu([1, 1, 65_537]).err(), "depth is 65537"),
        (plain.bake(Grid::from([9, 1]).on_corners()).err(), "height is 1, but must be from 2"),
        (plain.bake([65_536; 3]).err(), "281474976710656 pixels do not fit in memory"),
        (
            recipe("tile = true; cells = 3").bake([128, 64]).err(),
            "cells is 1.5 along y, but must be a whole number to tile, such as 1 or 2",
        ),
        (recipe("erosion = 1").sample_with_slope([0.0; 2]).err(), "only value, gradient and"),
        (recipe("terraces = 1").sample_with_slope([0.0; 2]).err(), "only value, gradient and"),
        (recipe("loop = true").sample_with_slope([0.0; 2]).err(), "only value, gradient and"),
        (recipe("pattern = 'bands'").sample_with_slope([0.0; 2]).err(), "only value, gradient"),
        (recipe("warp = 1").sample_with_slope([0.0; 2]).err(), "only value, gradient and simplex"),
    ];
    for (error, message) in errors {
        assert!(
            error.as_ref().is_some_and(|error| error.to_string().starts_with(message)),
            "{message}: {error:?}"
        );
    }
    for name in ["", "2d", "hill2", "my hill", "a__b", "fn", "mix", "f() {}"] {
        assert!(
            plain.to_wgsl(name, Export::default()).unwrap_err().to_string().starts_with("name is"),
            "{name}"
        );
    }
}
