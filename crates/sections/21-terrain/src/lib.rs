//! Terrain in 3D: a camera, a march over a height field, and daylight.

mod plots;

use lesson::{Check, Panel, Picture, Section, measured, number, panels, picture, plot, scene};

/// The section's figures and checks.
pub fn section() -> Section {
    let floor = |length: f64| {
        scene("floor").set("focal_length", length).label(format!("Focal length {length}"))
    };
    let steps = [("Distance", false), ("Steps taken", true)]
        .map(|(name, on)| scene("steps").set("show_steps", on).label(name));
    let sky = [("Light, stored as it is", false), ("With to_display", true)]
        .map(|(name, on)| scene("sky").set("use_to_display", on).label(name));
    let sunlight = [("Sunlight", false), ("With shadows", true)]
        .map(|(name, on)| scene("light").set("use_sky", false).set("use_shadows", on).label(name));
    let skylight = [("Sky light", false), ("With ambient occlusion", true)].map(|(name, on)| {
        scene("light").set("use_sun", false).set("use_occlusion", on).label(name)
    });
    let air = [("Materials", 0.0), ("With thick haze", 5.0)]
        .map(|(name, haze)| scene("ground").set("haze", haze).label(name));
    let detail = [("The same octaves everywhere", false), ("Fewer octaves far away", true)]
        .map(|(name, on)| scene("detail").set("level_of_detail", on).label(name));
    let holes = [("The whole gap", 1.0), ("0.4 of the gap", 0.4)]
        .map(|(name, share)| scene("steps").set("share_of_gap", share).set("zoom", 5).label(name));

    Section::new("21-terrain")
        .figure(picture("flight").size(840, 420))
        .figure(plot("camera", plots::camera))
        .figure(plot("axes", plots::axes))
        .figure(pair("floor", [floor(1.5), floor(4.0)]))
        .figure(plot("slope", plots::slope))
        .figure(plot("one-ray", plots::one_ray))
        .figure(pair("steps", steps))
        .figure(plot("tone-curve", plots::tone_curve))
        .figure(pair("sky", sky))
        .figure(plot("shadow", plots::shadow))
        .figure(pair("sunlight", sunlight).hide(&["use_occlusion"]))
        .figure(plot("occlusion", plots::occlusion))
        .figure(pair("skylight", skylight).hide(&["use_shadows"]))
        .figure(pair("air", air))
        .figure(pair("detail", detail).size(368, 130))
        .figure(plot("mirror", plots::mirror))
        .figure(plot("overshoot", plots::overshoot))
        .figure(pair("holes", holes))
        .figure(
            panels("dunes", [scene("../exercises/terrain-another-world/solution")]).size(380, 200),
        )
        .checks(worked_by_hand())
        .checks(properties_of_the_land())
}

/// Two small panels, which together fill the column.
fn pair(name: &'static str, scenes: [Panel; 2]) -> Picture {
    panels(name, scenes).size(368, 156)
}

fn worked_by_hand() -> [Check; 17] {
    [
        number("direction_y", "worked_ray().direction.y", 0.8),
        number("direction_z", "worked_ray().direction.z", -0.6),
        // A pixel on the right must look towards +x: (0.75, 1, 0) / 1.25.
        number(
            "right_is_x",
            "camera_ray(vec2f(0.75, 0.0), vec3f(0.0), vec3f(0.0, 1.0, 0.0), 1.0).direction.x",
            0.6,
        ),
        number("level_hit", "plane_hit(0.0)", 5.0),
        number("sloping_hit", "plane_hit(0.5)", 3.0),
        number("first_t", "plane_sample(0.5, 1).x", 1.2),
        number("second_t", "plane_sample(0.5, 2).x", 1.9236),
        number("third_t", "plane_sample(0.5, 3).x", 2.359931),
        number("normal_y", "slope_normal(vec2f(0.0, 0.5)).y", -0.447214),
        number("normal_z", "slope_normal(vec2f(0.0, 0.5)).z", 0.894427),
        number("tone_of_one", "tone_map(vec3f(1.0)).x", 0.803797),
        number("display_of_one", "to_display(vec3f(1.0)).x", 0.905493),
        number("touching", "soft_shadow(0.0)", 0.5),
        number("near_octaves", "visible_octaves(0.14, 0.002)", 5.629283),
        number("far_octaves", "visible_octaves(0.14, 0.016)", 2.629283),
        number("reflects_from_above", "reflectance(1.0)", 0.02),
        number("reflects_from_low", "reflectance(0.1)", 0.598680),
    ]
}

fn properties_of_the_land() -> [Check; 4] {
    [
        measured("mean_slope_error", 0.0..=0.02, |lab| {
            Ok(lab.field("slope_error(LAKE + q)", -8.0..8.0, 48)?.mean())
        }),
        // In kilometres, so half a metre.
        measured("mean_march_error", 0.0..=0.0005, |lab| {
            Ok(lab.field("march_error(q)", -1.0..1.0, 32)?.mean())
        }),
        measured("room_below_summit", 0.0..=0.5, |lab| {
            Ok(lab.field("SUMMIT - land(LAKE + q, COARSE).x", -43.0..43.0, 400)?.min())
        }),
        // One circle takes 251 seconds.
        measured("least_height_of_the_camera", 0.1..=0.55, |lab| {
            let gaps = lab.points("vec2f(eye_gap(0.25 * f32(n)))", 1010)?;
            Ok(gaps.iter().map(|gap| gap.0).fold(f64::INFINITY, f64::min))
        }),
    ]
}

#[test]
fn the_page_agrees_with_the_gpu() {
    section().assert_current();
}
