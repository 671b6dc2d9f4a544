//! `noisebook render`

use std::fs;
use std::io::Cursor;

use crate::desk::Outcome;
use crate::{Desk, as_people_save, checkout};

/// Red is x, green is y and blue is the time. The alpha is a half.
const RAMPS: &str = "import noisebook::common::canvas::{res, time};
fn shade(frag: vec2f) -> vec4f { return vec4f((frag - 0.5) / (res - 1.0), time, 0.5); }";

fn desk_with(scene: impl AsRef<[u8]>) -> Desk {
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
        (shade("var a: array<f32, 99999999>; return vec4f(a[u32(frag.x)]);"), "at most 8192"),
        (doublings + &shade("return vec4f(g0(frag.x));"), "put repeated calls in a loop"),
    ] {
        desk_with(scene).assert_refused("render scene.wesl --size 2 -o out.png", words);
    }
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
        ("scene.wesl -o out.gif --size 8", "out.gif"),
        ("absent.wesl -o out.png --size 8", "absent.wesl"),
    ] {
        desk.assert_refused(&format!("render {arguments}"), expected);
    }
    assert_eq!(desk.file_count(), 1);
}
