//! `noisebook render`

use std::fs;
use std::io::Cursor;

use crate::desk::Outcome;
use crate::{Desk, as_people_save, checkout};

/// Red is x, green is y and blue is the time. The alpha is a half.
const RAMPS: &str = "import noisebook::common::canvas::{res, time};
fn shade(frag: vec2f) -> vec4f { return vec4f((frag - 0.5) / (res - 1.0), time, 0.5); }";

pub fn desk_with(scene: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::new();
    desk.write("scene.wesl", scene);
    desk
}

fn render(desk: &Desk, flags: &str) -> Outcome {
    desk.attempt(&format!("render scene.wesl -o out.png {flags}"))
}

/// Each frame's pixels, and how long it shows, from a render that must succeed.
fn frames(desk: &Desk, flags: &str) -> Vec<(Vec<u8>, Option<f64>)> {
    desk.run(&format!("render scene.wesl -o out.png {flags}"));
    let mut reader = png::Decoder::new(Cursor::new(desk.read("out.png"))).read_info().unwrap();
    let count = reader.info().animation_control.map_or(1, |animation| animation.num_frames);
    let frame = |_| {
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        let timing = reader.info().frame_control;
        (bytes, timing.map(|frame| f64::from(frame.delay_num) / f64::from(frame.delay_den)))
    };
    (0..count).map(frame).collect()
}

#[test]
fn y_is_up_and_colours_are_stored_as_they_are() {
    let top = [[0, 255, 51, 128], [128, 255, 51, 128], [255, 255, 51, 128]];
    let bottom = [[0, 0, 51, 128], [128, 0, 51, 128], [255, 0, 51, 128]];
    for scene in as_people_save(&format!("// café\n{RAMPS}").replace('\n', "\r\n")) {
        let frames = frames(&desk_with(scene), "--size 3x2 --time 0.2");
        assert_eq!(frames, [([top, bottom].concat().concat(), None)]);
    }
}

#[test]
fn bands_join_and_count_rows_from_the_top_of_the_picture() {
    let desk = desk_with(
        "fn shade(frag: vec2f) -> vec4f {
             return vec4f(floor(frag) % 251.0 / 255.0, 0.0, 1.0 / abs(frag.y - 3.5));
         }",
    );
    let Outcome { message, .. } = render(&desk, "--size 2100x600");
    assert!(message.contains("column 0, row 596"), "{message}");
    let picture = crate::readers::png(&desk.read("out.png"));
    for (x, y) in (0..600).flat_map(|y| [0, 1023, 1024, 2099].map(|x| (x, y))) {
        assert_eq!(picture.at(x, y)[..2], [x, 599 - y].map(|at| (at % 251) as f32));
    }
}

#[test]
fn an_animation_steps_through_time() {
    let frames = frames(&desk_with(RAMPS), "--size 2 --time -0.2 --frames 4 --fps 5");
    let blues: Vec<_> = frames.iter().map(|(bytes, delay)| (bytes[2], *delay)).collect();
    assert_eq!(blues, [0, 0, 51, 102].map(|blue| (blue, Some(0.2))));
}

#[test]
fn a_still_and_an_animation_can_have_16_bits() {
    let desk = desk_with(RAMPS);
    // Red, green, blue and alpha in the top left pixel, each with its high byte first.
    let corner = |blue: u16| [0, 65535, blue, 32768].map(u16::to_be_bytes).concat();
    for (more, blues) in [("", &[66][..]), ("--frames 3 --fps 1.25", &[66, 52494, 65535])] {
        let frames = frames(&desk, &format!("--size 2 --bits 16 --time 0.001 {more}"));
        let found = Vec::from_iter(frames.iter().map(|(bytes, _)| &bytes[..8]));
        assert_eq!(found, Vec::from_iter(blues.iter().copied().map(corner)));
    }
}

#[test]
fn a_scene_can_import_an_export() {
    let desk = desk_with(
        "import package::hills::hills;
         fn shade(frag: vec2f) -> vec4f { return vec4f(0.5 + 0.5 * hills(0.6 * frag)); }",
    );
    desk.run("export --lang wgsl --name hills --seed 3 -o hills.wesl");
    let height = noisebook::Recipe::builder().seed(3).build().unwrap().sample([0.3, 0.3]);
    assert!((f32::from(frames(&desk, "--size 1")[0].0[0]) - 127.5 * (1.0 + height)).abs() < 0.51);
}

#[test]
fn every_sections_scene_renders_as_it_is() {
    let sections = checkout().join("crates/sections").read_dir().unwrap();
    let files = sections.flat_map(|section| section.unwrap().path().join("shaders").read_dir());
    let mut scenes: Vec<_> = files.flatten().map(|file| file.unwrap().path()).collect();
    scenes.retain(|path| fs::read_to_string(path).unwrap().contains("fn shade("));
    assert!(scenes.len() > 50);
    let desk = Desk::new();
    for scene in scenes {
        let Outcome { code, message, .. } =
            Outcome::of(desk.command("render --size 24x16 -o out.png").arg(&scene));
        assert!(code == Some(0) && !message.contains("NaN"), "{}: {message}", scene.display());
        assert_eq!(crate::readers::png(&desk.read("out.png")).size, [24, 16]);
    }
}

#[test]
fn a_mistake_is_shown_at_its_line_and_the_old_picture_stays() {
    for (scene, expected) in [
        (format!("{RAMPS}\n\nfn more() -> f32 {{ return absent; }}"), "scene.wesl:4:"),
        (format!("\n{}", RAMPS.replace("0.5); }", "0.5) }")), "scene.wesl:3:"),
        (RAMPS.replace("canvas", "absent"), "scene.wesl:1:"),
        (RAMPS.replace("time, 0.5", "time, gain") + "override gain: f32;", "gain"),
        (String::new(), "has no `fn shade"),
    ] {
        let desk = desk_with(&scene);
        desk.write("out.png", "old");
        render(&desk, "--size 8").assert_failed(2, expected);
        assert_eq!(desk.read("out.png"), b"old");
    }
}

#[test]
fn a_report_says_once_what_it_expected() {
    let Outcome { message, .. } = render(&desk_with("fn shade( {"), "--size 8");
    assert!(message.starts_with("error: unexpected token `{`"), "{message}");
    assert_eq!(message.matches(", expected ").count(), 1, "{message}");
}

#[test]
fn a_scene_too_large_for_a_driver_is_refused() {
    let shade = |body| format!("fn shade(frag: vec2f) -> vec4f {{ {body} }}");
    let twice = |k| format!("fn g{k}(x: f32) -> f32 {{ return g{0}(g{0}(x)); }}\n", k + 1);
    let doublings =
        String::from_iter((0..70).map(twice)) + "fn g70(x: f32) -> f32 { return sin(x); }";
    for (scene, words) in [
        (shade("\nvar a: array<f32, 99999999>; return vec4f(a[u32(frag.x)]);"), "at most 8192"),
        (doublings + &shade("return vec4f(g0(frag.x));"), "put repeated calls in a loop"),
    ] {
        let outcome = render(&desk_with(scene), "--size 2");
        outcome.assert_failed(2, words);
        outcome.assert_failed(2, "scene.wesl:");
    }
}

/// Its grey is the share of `count` passes that its loop makes.
fn counting_to(count: &str) -> String {
    format!(
        "fn shade(frag: vec2f) -> vec4f {{
             let count = {count};
             var sum = 0.0;
             for (var k = 0.0; k < count; k += 1.0) {{ sum += 1.0; }}
             return vec4f(sum / count);
         }}"
    )
}

#[test]
fn a_long_loop_gives_the_right_picture_or_an_error_at_its_line() {
    assert_eq!(
        frames(&desk_with(counting_to("60000.0 + frag.x - 0.5")), "--size 2")[0].0,
        [255; 16]
    );
    // A real GPU is allowed this many.
    for count in ["65534.0", "65535.0", "65536.0", "100000.0"] {
        let desk = desk_with(counting_to(&format!("{count} + frag.x - 0.5")));
        let outcome = render(&desk, "--size 1");
        if outcome.code == Some(0) {
            assert_eq!(frames(&desk, "--size 1")[0].0, [255; 4]);
        } else {
            outcome.assert_failed(2, "scene.wesl:4:");
        }
    }
    // Only the last pixels to be drawn never end.
    let desk = desk_with(counting_to("select(1.0, 1e9, frag.y < 100.0)"));
    render(&desk, "--size 2048").assert_failed(2, "scene.wesl:4:");
    assert_eq!(desk.file_count(), 1);
}

/// llvmpipe counts for several pixels together, so here it gives up when no one pixel is over budget.
#[test]
fn neighbours_that_take_different_loops_are_never_cut_short_in_silence() {
    let desk = desk_with(
        "fn shade(frag: vec2f) -> vec4f {
             var sum = 0.0;
             for (var k = 0.0; k < 40000.0 * (floor(frag.x) % 2.0); k += 1.0) { sum += 1.0; }
             for (var k = 0.0; k < 40000.0 * (ceil(frag.x) % 2.0); k += 1.0) { sum += 1.0; }
             return vec4f(sum / 40000.0);
         }",
    );
    match render(&desk, "--size 2") {
        Outcome { code: Some(0), .. } => assert_eq!(frames(&desk, "--size 2")[0].0, [255; 16]),
        outcome => outcome.assert_failed(2, "this loop never ends, or is too long"),
    }
}

#[test]
fn the_loop_that_never_ends_is_the_one_that_is_blamed() {
    let scene = |first: &str, second: &str| {
        format!(
            "import noisebook::lessons::fbm::fbm;
             fn climb(x: f32) -> f32 {{ var y = x; loop {{ if y > 3.0 {{ break; }} y += 1.0; }} return y; }}
             fn shade(frag: vec2f) -> vec4f {{
                 var sum = 0.0;
                 {first} {{
                     {second} {{ sum += climb(frag.x); }}
                 }}
                 return vec4f(sum + fbm(frag, 2));
             }}"
        )
    };
    let (sound, endless) = ("for (var k = 0; k < 9; k++)", "for (var k = 0; k < 9;)");
    frames(&desk_with(scene(sound, sound)), "--size 2");
    for (scene, words) in [
        (scene(endless, sound), "scene.wesl:5:"),
        (scene(sound, endless), "scene.wesl:6:"),
        (scene("while sum > -1.0", sound), "scene.wesl:5:"),
        (scene(sound, sound).replace("y += 1.0", "y -= 1.0"), "scene.wesl:2:"),
        (scene(sound, sound).replace("frag, 2", "frag, 2000000"), "scene.wesl:8:"),
        (scene(sound, sound).replace("frag, 2", "frag, 2000000"), "a loop inside `fbm`"),
    ] {
        render(&desk_with(scene), "--size 2").assert_failed(2, words);
    }
}

#[test]
fn what_only_a_fragment_shader_has_is_named_at_its_line() {
    let scene = "import package::edge::edge;\nfn shade(frag: vec2f) -> vec4f { return vec4f(edge(frag.x)); }";
    let desk = desk_with(scene);
    desk.write(
        "edge.wesl",
        "// No fwidth(x) here.\nfn edge(x: f32) -> f32 {\n return dpdyFine(x);\n}",
    );
    for words in ["edge.wesl:3:", "`dpdyFine` works only in a fragment shader"] {
        render(&desk, "--size 2").assert_failed(2, words);
    }
    desk.write(
        "scene.wesl",
        "fn shade(frag: vec2f) -> vec4f {\nif frag.x > 1.0 { discard; }\nreturn vec4f(); }",
    );
    for words in ["scene.wesl:2:", "`discard` works only in a fragment shader"] {
        render(&desk, "--size 2").assert_failed(2, words);
    }
}

/// With this setting, Mesa gives the device up as lost when a wait takes longer, as a watchdog does.
#[test]
#[ignore = "it needs Mesa's software driver for Vulkan; .ci/run has it"]
fn a_device_that_is_lost_during_a_wait_is_an_error() {
    let desk = desk_with(counting_to("60000.0 + frag.x"));
    let watchdog = [
        ("WGPU_BACKEND", "vulkan"),
        ("WGPU_ADAPTER_NAME", "llvmpipe"),
        ("MESA_VK_MAX_TIMEOUT", "1"),
    ];
    let Outcome { code, message, .. } =
        Outcome::of(desk.command("render scene.wesl --size 256 -o out.png").envs(watchdog));
    assert!(
        message.contains("error: the device has been lost") && !message.contains("panic"),
        "{message}"
    );
    assert_eq!((code, desk.file_count()), (Some(1), 1));
}

#[test]
fn a_pixel_that_is_not_finite_is_pointed_out() {
    let desk = desk_with("fn shade(frag: vec2f) -> vec4f { return vec4f(1.0 / (frag.x - 2.5)); }");
    let Outcome { code, message, .. } = render(&desk, "--size 4");
    assert!(code == Some(0) && message.contains("column 2, row 0"), "{message}");
}

#[test]
fn bad_flags_are_one_line_that_names_them() {
    let desk = desk_with(RAMPS);
    for (arguments, expected) in [
        ("scene.wesl -o out.png --size 4097x4096", "--size"),
        ("scene.wesl -o out.png --size 8x8x8", "--size"),
        ("scene.wesl -o out.png --size 8 --time nan", "--time"),
        ("scene.wesl -o out.png --size 8 --frames 0", "--frames"),
        ("scene.wesl -o out.png --size 8 --frames 10001", "--frames"),
        ("scene.wesl -o out.png --size 8 --frames 2 --fps -1", "--fps"),
        ("scene.wesl -o out.png --size 8 --fps 24", "--frames"),
        ("scene.wesl -o out.png --size 8 --grid 2x2", "--frames"),
        ("scene.wesl -o out.png --size 8 --frames 5 --grid 2x2", "room for 5"),
        ("scene.wesl -o out.png --size 4096 --frames 17 --grid 17x1", "at most 65536"),
        ("scene.wesl -o out.npy --size 8 --frames 4 --grid 2x2", "--grid has no effect"),
        ("scene.wesl -o out.apng --size 8 --frames 4 --grid 2x2", "--grid"),
        ("scene.wesl -o out.exr --size 8 --bits 16", "--bits has no effect"),
        ("scene.wesl -o out.png --size 8 --bits 32", "--bits"),
        ("scene.wesl -o out.r16 --size 8", "out.r16"),
        ("scene.wesl -o out.gif --size 8", "out.gif"),
        ("absent.wesl -o out.png --size 8", "absent.wesl"),
    ] {
        desk.assert_refused(&format!("render {arguments}"), expected);
    }
    assert_eq!(desk.file_count(), 1);
}
