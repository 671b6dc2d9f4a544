//! `noisebook export`. Its other languages meet real compilers in tests/browser/export.test.js.

use noisebook::Recipe;
use noisebook_cli::recipe::from_toml;
use noisebook_gpu::{Channels, Gpu, Job};
use regex::Regex;

use crate::Desk;

fn export(arguments: &str) -> String {
    Desk::new().run(&format!("export {arguments}"))
}

fn recipe_in_header(code: &str) -> Recipe {
    let header = code.lines().take_while(|line| !line.is_empty());
    let toml: Vec<_> = header.filter_map(|line| line.strip_prefix("//     ")).collect();
    from_toml(&toml.join("\n")).unwrap()
}

/// A `vec4f` expression of `uv`, at the centres of 32×32 pixels.
fn draw(code: &str, expression: &str) -> Vec<[f32; 4]> {
    let wgsl = format!(
        "{code}
         @group(0) @binding(0) var output: texture_storage_2d<rgba32float, write>;
         @compute @workgroup_size(8, 8) fn main(@builtin(global_invocation_id) id: vec3u) {{
             let uv = (vec2f(id.xy) + 0.5) / 32.0;
             textureStore(output, id.xy, {expression});
         }}"
    );
    let kernel = Gpu::shared().unwrap().compile(&wgsl, Channels::Four, &[]).unwrap();
    let job = Job { size: [32, 32], tile_side: 32, uniform: &|_| [0; 4] };
    kernel.draw(&job).unwrap().as_chunks().0.to_vec()
}

#[test]
fn two_wgsl_exports_in_one_shader_give_their_bakes_values() {
    let code = export("--lang wgsl --name value --noise simplex --fractal ridged --origin -900,4")
        + &export("--lang wgsl --noise cellular --cellular border --warp 0.5 --tile");
    let drawn = draw(&code, "vec4f(value(8.0 * uv), noise_seeded(8.0 * uv, 5u), 0.0, 0.0)");
    for (channel, toml, tolerance) in [
        (0, "noise = 'simplex'\nfractal = 'ridged'\norigin = [-900, 4]", 1e-4),
        (1, "noise = 'cellular'\ncellular = 'border'\nwarp = 0.5\ntile = true\nseed = 5", 1e-3),
    ] {
        let baked = from_toml(toml).unwrap().bake([32, 32]).unwrap();
        for (pixel, baked) in drawn.iter().zip(baked) {
            assert!((pixel[channel] - baked).abs() <= tolerance, "{pixel:?}, {baked}: {toml}");
        }
    }
}

#[test]
fn a_3d_derivative_is_the_slope_and_then_the_value() {
    let code = export("--lang wgsl --dims 3 --derivative --seed 2");
    let drawn = draw(&code, "noise(vec3f(32.0 * uv / 4.0, -0.3))")[1];
    let recipe = from_toml("seed = 2").unwrap();
    let (value, [x, y, z]) = recipe.sample_3d_with_slope([0.375, 0.125, -0.3]).unwrap();
    for (drawn, expected) in drawn.into_iter().zip([x, y, z, value]) {
        assert!((drawn - expected).abs() < 1e-5, "{drawn}, {expected}");
    }
}

#[test]
fn the_header_holds_the_contract_and_a_recipe_that_makes_the_same_noise() {
    let preset = from_toml(noisebook_cli::presets::find("terrain").unwrap().toml).unwrap();
    for language in ["wgsl", "GLSL", "hlsl"] {
        let code = export(&format!("--preset terrain --lang {language} --name land"));
        assert!(code.contains("// land(p) and land_seeded(p, seed) return a value from "));
        assert_eq!(recipe_in_header(&code).sample([0.3, 1.7]), preset.sample([0.3, 1.7]));
    }
}

#[test]
fn every_name_is_prefixed_in_every_language() {
    let declared = r"(?m)^(?:(?:static )?const \w+ |const |struct |\w+ )(\w+)(?:\(| =| \{)";
    let declared = Regex::new(declared).unwrap();
    for language in ["wgsl", "glsl", "hlsl", "godot"] {
        let code = export(&format!(
            "--lang {language} --name value --noise cellular --warp 1 --tile --equalize --dims 3"
        ));
        let names: Vec<_> = declared.captures_iter(&code).map(|found| found.extract().1).collect();
        assert!(names.contains(&["value"]) && names.contains(&["value_seeded"]), "{names:?}");
        assert!(names.len() > 25);
        assert!(names.iter().all(|[name]| *name == "value" || name.starts_with("value_")));
        assert!(!code.contains("\n#version") && !code.contains("main("));
    }
}

#[test]
fn an_export_is_as_short_as_one_written_by_hand() {
    for (recipe, most) in [
        ("--fractal fbm", 70),
        ("--noise value", 60),
        ("--noise cellular", 90),
        ("--fractal fbm --warp 0.7 --tile", 100),
    ] {
        for language in ["glsl", "hlsl"] {
            let code = export(&format!("{recipe} --lang {language}"));
            let lines =
                code.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with("//"));
            assert!(lines.clone().all(|line| line.matches(';').count() <= 1), "{code}");
            assert!(lines.count() <= most, "{code}");
        }
    }
}

#[test]
fn every_function_has_a_comment_and_nothing_is_unused() {
    let declared =
        r"(?m)^(?:const|fn|struct) (\w+)|(?:^ *(?:let |var )|[(,] ?)(\w+)(?::| =)|^ +(\w+):";
    let declared = Regex::new(declared).unwrap();
    let presets = each_preset();
    let noises = noisebook::Noise::NAMES.iter().map(|noise| format!("--noise {noise}"));
    let cells =
        noisebook::Cellular::NAMES.iter().map(|it| format!("--noise cellular --cellular {it}"));
    let [comment, commented, tested] =
        ["//.*", "//.*\nfn ", r"== (noise_[A-Z]\w+)"].map(|it| Regex::new(it).unwrap());
    for recipe in presets.chain(noises).chain(cells) {
        let is_flat = ["mountains", "island", "fire"].iter().any(|name| recipe.ends_with(name));
        for rest in ["", if is_flat { "--loop --equalize" } else { "--dims 3 --tile" }] {
            let code = export(&format!("{recipe} {rest} --lang wgsl"));
            let bare = comment.replace_all(&code, "");
            let count = |text: &str, word: &str| {
                text.split(|c: char| !c.is_alphanumeric() && c != '_')
                    .filter(|it| *it == word)
                    .count()
            };
            assert_eq!(code.matches("\nfn ").count(), commented.find_iter(&code).count());
            for item in bare.split("\n}\n") {
                for found in declared.captures_iter(item) {
                    let is_used =
                        match [1, 2, 3].map(|group| found.get(group).map(|it| it.as_str())) {
                            [Some(global), ..] => global == "noise" || count(&bare, global) > 1,
                            [_, Some(local), _] => count(item, local) > 1,
                            [.., field] => bare.contains(&format!(".{}", field.unwrap())),
                        };
                    assert!(is_used, "`{}` is unused for {recipe} {rest}:\n{code}", &found[0]);
                }
            }
            // A choice that is tested is also made.
            for test in tested.captures_iter(&bare) {
                let is_made =
                    Regex::new(&format!(r"(\(|, ){}\b", &test[1])).unwrap().is_match(&bare);
                assert!(is_made, "`{}` cannot hold for {recipe} {rest}:\n{code}", &test[0]);
            }
        }
    }
}

/// glslang compiles the same text, so these are only the rules that Godot adds to GLSL's.
#[test]
fn a_godot_export_has_nothing_that_godot_refuses() {
    let refused = [
        ("a precision statement", r"precision"),
        ("a matrix made of numbers", r"mat\d\([-\d]"),
        ("two minus signs", r"- ?-"),
        (
            "a local that could clash with a uniform",
            r"(?m)(?:^ +\w+ \w*[^_\W](?:\[\d+\])? =|[(,] ?\w+ \w*[^_\W][,)])",
        ),
    ];
    let functions = format!("--function {}", noisebook::function_names().join(","));
    let presets = each_preset();
    let comment = Regex::new("//.*").unwrap();
    let refused = refused.map(|(what, pattern)| (what, Regex::new(pattern).unwrap()));
    for what in presets.chain([functions, "--fractal fbm --dims 3 --derivative".into()]) {
        let code = export(&format!("{what} --lang godot"));
        let code = comment.replace_all(&code, "");
        for (fault, pattern) in &refused {
            assert_eq!(pattern.find(&code).map(|it| it.as_str()), None, "{what} has {fault}");
        }
    }
}

#[test]
fn functions_take_their_settings_as_arguments() {
    let code = export("--lang wgsl --function fbm_2d,Cellular_2d,fractal_2d,fbm_2d");
    let calls = "vec4f(
        fbm_2d(8.0 * uv, 7u, 3u, 1.9, 0.6),
        cellular_2d(8.0 * uv, 7u, Cellular(F2_LESS_F1, MANHATTAN, 0.8)),
        fractal_2d(8.0 * uv, 7u, Fractal(SIMPLEX, TURBULENCE, 2u, 2.0, 0.5)),
        fractal_2d(8.0 * uv, 7u, Fractal(VALUE, FBM, 2u, 2.0, 0.5)))";
    // A recipe's export can share the shader.
    let drawn = draw(&(code + &export("--lang wgsl")), calls);
    let recipes = [
        "fractal = 'fbm'\noctaves = 3\nlacunarity = 1.9\ngain = 0.6",
        "noise = 'cellular'\ncellular = 'f2-f1'\nmetric = 'manhattan'\njitter = 0.8",
        "noise = 'simplex'\nfractal = 'turbulence'\noctaves = 2",
        "noise = 'value'\nfractal = 'fbm'\noctaves = 2",
    ];
    for (channel, toml) in recipes.into_iter().enumerate() {
        let baked = from_toml(&format!("seed = 7\n{toml}")).unwrap().bake([32, 32]).unwrap();
        for (pixel, baked) in drawn.iter().zip(baked) {
            assert!((pixel[channel] - baked).abs() <= 1e-4, "{pixel:?}, {baked}: {toml}");
        }
    }
}

#[test]
fn bad_input_is_one_line_that_names_the_flag() {
    for (arguments, expected) in [
        ("--lang metal", "wgsl, glsl, hlsl"),
        ("--lang glsl --function fbm", "did you mean \"fbm_2d\"?"),
        ("--lang glsl --function fbm_2d --seed 3", "no effect with --function"),
        ("--lang glsl --function fbm_2d --dims 3", "--dims"),
        ("--lang godot --name fragment", "Godot does not reserve"),
        ("--lang godot --name hint_range", "Godot does not reserve"),
        ("--lang godot --name ALBEDO", "Godot does not reserve"),
        ("--lang godot --name smoothstep", "--name"),
        ("--lang glsl -o noise.gdshaderinc", "--lang"),
        ("--lang wgsl --dims 4", "--dims"),
        ("--lang wgsl --preset wood --octaves 3", "`noisebook presets wood > wood.toml`"),
        ("--lang wgsl --name 2d", "--name"),
        ("--lang glsl --name float", "--name is \"float\", but must be a name that GLSL does not"),
        ("--lang glsl --name main", "--name"),
        ("--lang glsl --name gl", "GLSL does not reserve"),
        ("--lang hlsl --name lerp", "HLSL does not reserve"),
        ("--lang wgsl --noise cellular --derivative", "--derivative"),
        ("--lang wgsl -o world.toml", "which is for a recipe"),
        ("--lang wgsl -o missing/noise.glsl", "--lang"),
    ] {
        Desk::new().assert_refused(&format!("export {arguments}"), expected);
    }
}

/// The flags that choose each preset, or its first channel.
fn each_preset() -> impl Iterator<Item = String> {
    noisebook_cli::presets::ALL.iter().map(|preset| match preset.toml.contains("[[channels]]") {
        true => format!("--preset {} --channel r", preset.name),
        false => format!("--preset {}", preset.name),
    })
}
