//! `noisebook render --set`

use crate::render::desk_with;
use crate::{Desk, readers};

const DIALS: &str = "override gain: f32;
@id(7) override shift = -1;
override seed: u32 = 1;
override lit = false;
override spare = 1.0;
fn shade(frag: vec2f) -> vec4f { return vec4f(gain, f32(shift), f32(seed % 1000), f32(lit)); }";

const RENDER: &str = "render scene.wesl --size 1 -o a.npy";

fn pixel(desk: &Desk, flags: &str) -> Vec<f32> {
    desk.run(&format!("{RENDER} {flags}"));
    readers::npy(&desk.read("a.npy")).1
}

#[test]
fn each_type_of_override_can_be_set() {
    let desk = desk_with(DIALS);
    assert_eq!(pixel(&desk, "--set gain=0.1"), [0.1, -1.0, 1.0, 0.0]);
    let all = "--set gain=-3 --set shift=-70 --set seed=4294967295 --set 'lit = TRUE'";
    assert_eq!(pixel(&desk, all), [-3.0, -70.0, 295.0, 1.0]);
}

#[test]
fn an_imported_override_can_be_set() {
    let desk = desk_with(
        "import package::dials::{near as close, far_off};
         fn shade(frag: vec2f) -> vec4f { return vec4f(close, far_off(), 0.0, 0.0); }",
    );
    desk.write(
        "dials.wesl",
        "override near = 1.0; override far = 2.0; fn far_off() -> f32 { return far; }",
    );
    assert_eq!(pixel(&desk, "--set close=5 --set dials_far=6"), [5.0, 6.0, 0.0, 0.0]);
}

#[test]
fn a_wrong_setting_is_one_line_that_lists_the_overrides() {
    let desk = desk_with(DIALS);
    let listed = "the scene's overrides are gain (f32), shift (i32), seed (u32), lit (bool)";
    for (setting, fault) in [
        ("gian=1", "no override has this name"),
        ("gain", "it must be NAME=VALUE"),
        ("gain=nan", "gain must be a number within ±3.4e38"),
        ("gain=1e39", "gain must be a number within ±3.4e38"),
        ("shift=1.5", "shift must be a whole number from -2147483648 to 2147483647"),
        ("seed=-1", "seed must be a whole number from 0 to 4294967295"),
        ("lit=2", "lit must be true or false"),
        ("spare=2", "it has no effect, because `shade` never uses spare"),
    ] {
        desk.assert_refused(&format!("{RENDER} --set {setting}"), &format!("{fault}; {listed}"));
    }
    desk.assert_refused(&format!("{RENDER} --set gain=1 --set gain=2"), "names gain twice");
    desk.assert_refused(RENDER, "add --set gain=VALUE");
    assert_eq!(desk.file_count(), 1);
}

#[test]
fn a_setting_cannot_pass_the_limits_on_a_shader() {
    let desk = desk_with(
        "override passes = 3u; override rows = 2u; override cells = 2u * rows;
         var<workgroup> table: array<f32, cells + 1u>;
         fn shade(frag: vec2f) -> vec4f {
             var sum = table[u32(frag.x)];
             for (var k = 0u; k < passes + u32(frag.x); k++) { sum += 1.0; }
             return vec4f(sum);
         }",
    );
    assert_eq!(pixel(&desk, "--set passes=9"), [9.0; 4]);
    desk.attempt(&format!("{RENDER} --set passes=4000000000")).assert_failed(2, "scene.wesl:5:");
    desk.assert_refused(&format!("{RENDER} --set rows=99999999"), "the length of an array");
}
