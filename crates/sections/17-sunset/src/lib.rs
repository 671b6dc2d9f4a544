//! Sunset: a landscape in five layers, from the back to the front.

mod plots;

use lesson::{Lab, Result, Section, measured, number, panels, picture, plot, scene};

/// The section's figures and checks.
pub fn section() -> Section {
    let stage = |name, layers| panels(name, [scene("sunset").set("layers", layers)]).size(750, 375);
    let later_layers = ["flatten", "warp", "haze"];
    let wisps = ["Plain", "Flattened", "Flattened and warped"]
        .into_iter()
        .zip(0..)
        .map(|(name, n)| scene("stages").set("stage", n).label(name));
    let haze =
        [0.0, 0.6].map(|haze| scene("sunset").set("haze", haze).label(format!("Haze {haze}")));
    let later = [20.0, 40.0].map(|time| scene("evening").at(time).label(format!("{time} s")));
    let ridged = [("Mean not subtracted", 0.0), ("Mean subtracted", 0.67)]
        .map(|(name, mean)| scene("ridged").set("ridged_ranges", 1).set("mean", mean).label(name));
    let answer = scene("../exercises/sunset-ridged-hills/solution");

    Section::new("17-sunset")
        .figure(picture("evening"))
        .figure(stage("sky", 1).hide(&later_layers).hide(&["time"]))
        .figure(stage("stars", 2).hide(&later_layers))
        .figure(stage("sun", 3).hide(&later_layers))
        .figure(panels("wisps", wisps).size(300, 240))
        .figure(stage("clouds", 4).hide(&["haze"]))
        .figure(plot("skylines", plots::skylines))
        .figure(plot("gap", plots::gap))
        .figure(stage("sunset", 5))
        .figure(panels("haze", haze).size(440, 240))
        .figure(panels("later", later).size(368, 200))
        .figure(panels("mountains", [scene("ridged")]).size(750, 400))
        .figure(panels("ridged", ridged).size(594, 320))
        .figure(panels("sunset-ridged-hills", [answer]).size(750, 375))
        .figure(
            panels("sunset-moonrise", [scene("../exercises/sunset-moonrise/solution")])
                .size(600, 340),
        )
        .checks([
            measured("stars", 0.0037..=0.0043, |lab| {
                Ok(lab.cells("holds_star(cell)", [1000, 1000])?.mean())
            }),
            number("sky_share", "(HORIZON.r - sky(P).r) / 0.86", 0.33),
            number("sky_red", "sky(P).r", 0.6962),
            number("sky_green", "sky(P).g", 0.4015),
            number("sky_blue", "sky(P).b", 0.3),
            number("sun_red", "sunlit().r", 0.96073),
            number("sun_green", "sunlit().g", 0.56022),
            number("sun_blue", "sunlit().b", 0.37936),
            number("cloud_noise", "cloud_noise(P, 0.0)", 0.14238).through_trig(),
            number("cover", "cloud_cover(P, 0.14238)", 0.16089),
            number("red", "add_clouds(sunlit(), P, 0.0).r", 0.95900).through_trig(),
            number("green", "add_clouds(sunlit(), P, 0.0).g", 0.55857).through_trig(),
            number("blue", "add_clouds(sunlit(), P, 0.0).b", 0.39072).through_trig(),
            number("hill_noise", "fbm(hill_row(P.x, 1.0), 5)", -0.16174).through_trig(),
            number("hill_height", "hill_height(-0.162, 1.0)", -0.4186),
            measured("plain_mean", -0.003..=0.003, |lab| mean(lab, "fbm(q, 5)")),
            measured("ridged_mean", 0.795..=0.805, |lab| mean(lab, "ridged_noise(q).x")),
            measured("squared_mean", 0.665..=0.675, |lab| mean(lab, "ridged_noise(q).y")),
            measured("plain_deviation", 0.122..=0.1249, |lab| deviation(lab, "fbm(q, 5)")),
            measured("ridged_deviation", 0.070..=0.074, |lab| deviation(lab, "ridged_noise(q).x")),
            measured("squared_deviation", 0.110..=0.1149, |lab| {
                deviation(lab, "ridged_noise(q).y")
            }),
            measured("mountain_steepness", 4.4..=5.0, |lab| {
                Ok(steepness(lab, "mountain_skyline")? / steepness(lab, "skyline")?)
            }),
            number("lift", "hill_height(0.8, 2.0) - hill_height(0.0, 2.0)", 0.2),
        ])
}

/// An expression's mean over many cells.
fn mean(lab: &Lab, expression: &str) -> Result<f64> {
    Ok(lab.field(expression, 0.0..317.0, 200)?.mean())
}

/// An expression's standard deviation over many cells.
fn deviation(lab: &Lab, expression: &str) -> Result<f64> {
    Ok(lab.field(expression, 0.0..317.0, 200)?.deviation())
}

/// How far the nearest range rises and falls in total, across the picture.
fn steepness(lab: &Lab, skyline: &str) -> Result<f64> {
    let curve = lab.curve(&format!("{skyline}(x, 2.0)"), -1.5..1.5)?;
    Ok(curve.array_windows().map(|[a, b]| (b.1 - a.1).abs()).sum())
}

#[test]
fn the_page_agrees_with_the_gpu() {
    section().assert_current();
}
