//! A planet: solid noise on a sphere.

mod plots;

use lesson::{Lab, Result, Section, measured, number, panels, picture, plot, scene};

/// The section's figures and checks.
pub fn section() -> Section {
    let carved = [
        scene("carved").hide(&["cut_height"]).label("Marble"),
        scene("carved").set("sawn_log", 1).label("Wood"),
    ];
    let wrapped = [("2D noise, wrapped", 0), ("Solid noise", 1)]
        .map(|(name, solid)| scene("wrapped").set("solid", solid).label(name));
    let ground = |name, stage| panels(name, [scene("ground").set("stage", stage)]).size(300, 220);
    let weather = [("No storms", 0), ("Ten storms", 1)]
        .map(|(name, swirl)| scene("weather").set("swirl", swirl).label(name));
    let lit = scene("planet").set("zoom", 3).set("air", 0).set("cloud_height", 0.03);
    let crescent = scene("planet").set("sun_angle", 2.2).at(100.0);
    let answer = scene("../exercises/planet-own-world/solution");

    Section::new("24-planet")
        .figure(picture("planet").size(750, 540))
        .figure(plot("ray", plots::ray))
        .figure(panels("carved", carved).size(240, 170))
        .figure(ground("continents", 0).hide(&["warmth", "relief"]))
        .figure(plot("tangent", plots::tangent))
        .figure(ground("mountains", 1))
        .figure(ground("biomes", 2))
        .figure(panels("weather", weather).size(200, 170))
        .figure(plot("shadow", plots::shadow))
        .figure(panels("lit", [lit]).size(256, 136))
        .figure(plot("shell", plots::shell))
        .figure(panels("air", [crescent]).size(300, 220))
        .figure(picture("equirectangular").size(360, 180))
        .figure(plot("cube", plots::cube))
        .figure(picture("unfolded").size(288, 216))
        .figure(panels("wrapped", wrapped).size(220, 180))
        .figure(panels("planet-own-world", [answer]).size(192, 96))
        .checks([
            number("closest_along", "closest_along(RAY)", 2.88),
            number("closest_distance", "closest_distance(RAY)", 0.84),
            number("half_chord", "sphere_hits(RAY, 1.0).y - closest_along(RAY)", 0.54259),
            number("entry", "sphere_hits(RAY, 1.0).x", 2.337414),
            number("hit_x", "hit().x", -0.756083),
            number("hit_y", "hit().y", 0.654476),
            number("miss", "sphere_hits(RAY, 0.5).x", 2.88),
            number("tangent_x", "tangent_part(G, S).x", 0.32),
            number("tangent_y", "tangent_part(G, S).y", -0.24),
            number("tangent_z", "tangent_part(G, S).z", 0.2),
            number("normal_x", "bumped_normal(S, G).x", 0.255604),
            number("normal_y", "bumped_normal(S, G).y", 0.949386),
            number("normal_z", "bumped_normal(S, G).z", -0.182574),
            number("noon_red", "air_filter(1.0, 1.0).r", 0.971545),
            number("noon_blue", "air_filter(1.0, 1.0).b", 0.805325),
            number("sunset_red", "air_filter(0.0, 1.0).r", 0.600496),
            number("sunset_blue", "air_filter(0.0, 1.0).b", 0.021818),
            // Longitude 45° and latitude 30°.
            number("map_y", "equirectangular_point(vec2f(0.625, 2.0 / 3.0)).y", 0.612372),
            number("map_z", "equirectangular_point(vec2f(0.625, 2.0 / 3.0)).z", 0.5),
            number("longitude", "to_angles(S).x", 0.927295),
            measured("sea", 0.55..=0.7, |lab| {
                let heights = lab.list("vec4f(continents(even_point(n), 0.01))", 40_000)?;
                Ok(heights.iter().map(|at| f64::from(at[0] < 0.0)).sum::<f64>() / 40_000.0)
            }),
            measured("cube_orientation", 0.0..=1e-5, cube_orientation),
        ])
}

/// How far from (0.5, 0.25) Vulkan would read each face, given the point that we bake there.
/// The rows are its table "Cube Map Face and Coordinate Selection", in which t runs downwards.
fn cube_orientation(lab: &Lab) -> Result<f64> {
    let points = lab.list("vec4f(cube_point(n, 0.5, 0.25), 0.0)", 6)?;
    let errors = points.iter().enumerate().map(|(face, &[x, y, z, _])| {
        let table = [(-z, -y, x), (z, -y, -x), (x, z, y), (x, -z, -y), (x, -y, z), (-x, -y, -z)];
        let (s, t, major) = table[face];
        (s / major - 0.5).hypot(t / major + 0.25)
    });
    Ok(errors.sum())
}

#[test]
fn the_page_agrees_with_the_gpu() {
    section().assert_current();
}
