//! Clouds: 3D noise as a volume, and light that passes through it.

mod plots;

use lesson::{Field, Lab, Result, Section, measured, number, panels, picture, plot, scene};

/// The section's figures and checks.
pub fn section() -> Section {
    let slices = ["One octave", "fBm", "1 − Worley"]
        .into_iter()
        .zip(0..)
        .map(|(name, kind)| scene("slices").set("kind", kind).label(name));
    let unlit = [0.4, 8.0].map(|thickness| {
        let puff = scene("puff").set("shadows", false).set("thickness", thickness);
        puff.label(format!("Thickness {thickness}"))
    });
    let shadowed = [("Sun on the right", -5.0), ("Sun behind the camera", -75.0)]
        .map(|(name, azimuth)| scene("puff").set("sun_azimuth", azimuth).label(name));
    let backlit = [0.0, 0.6]
        .map(|g| scene("puff").set("sun_azimuth", 80.0).set("g", g).label(format!("g = {g}")));
    let upright = [("Heaps", false), ("Carved", true)]
        .map(|(name, carved)| scene("upright").set("carved", carved).label(name));
    let once = scene("cumulus").set("multiple_scattering", 0.0);
    let evening = scene("cumulus")
        .set("coverage", 0.52)
        .set("sun_azimuth", 70.0)
        .set("sun_elevation", 5.0)
        .at(40.0);
    let bands = [("18 steps", false), ("18 steps, dithered", true)].map(|(name, dither)| {
        scene("puff")
            .set("steps", 18)
            .set("roughness", 0.3)
            .set("sun_azimuth", -50.0)
            .set("dither", dither)
            .label(name)
    });
    let shadows = scene("../exercises/cloud-shadows/solution");
    let ring = scene("../exercises/cloud-smoke-ring/solution");

    Section::new("23-clouds")
        .figure(picture("cumulus").size(860, 430))
        .figure(plot("cube", plots::cube))
        .figure(panels("slices", slices).size(180, 110))
        .figure(plot("beer", plots::beer))
        .figure(plot("march", plots::march))
        .figure(panels("unlit", unlit).hide(&["sun_azimuth", "g"]).size(240, 170))
        .figure(plot("sun-march", plots::sun_march))
        .figure(panels("shadowed", shadowed).size(240, 170))
        .figure(plot("phase", plots::phase))
        .figure(panels("backlit", backlit).size(240, 170))
        .figure(plot("profile", plots::profile))
        .figure(panels("upright", upright).size(600, 150).columns(1))
        .figure(panels("once", [once]).size(340, 170))
        .figure(panels("evening", [evening]).size(420, 190))
        .figure(panels("bands", bands).size(240, 170))
        .figure(panels("cloud-shadows", [shadows]).size(220, 120))
        .figure(panels("cloud-smoke-ring", [ring]).size(140, 140))
        .checks([
            number("below", "face(0)", 0.57099),
            number("above", "face(1)", 0.13715),
            number("noise", "solid_noise(vec3f(1.25, 2.5, 3.25))", 0.52608),
            number("negative", "solid_noise(vec3f(-0.25, 7.5, -1.75))", 0.41641),
            number("worley", "solid_worley(vec3f(1.25, 2.25, 3.25))", 0.34244),
            number("ten_steps", "left_after(10, true)", 0.36788),
            number("two_steps", "left_after(2, true)", 0.36788),
            number("one_step", "left_after(1, true)", 0.36788),
            number("each_step", "beer(0.1)", 0.90484),
            number("ten_wrong_steps", "left_after(10, false)", 0.34868),
            number("two_wrong_steps", "left_after(2, false)", 0.25),
            number("one_wrong_step", "left_after(1, false)", 0.0),
            number("ahead", "henyey_greenstein(1.0, 0.5)", 0.47746),
            number("behind", "henyey_greenstein(-1.0, 0.5)", 0.01768),
            number("even", "henyey_greenstein(0.3, 0.0)", 0.07958),
            measured("phase_total", 0.9999..=1.0001, |lab| {
                Ok(lab.points("vec2f(phase_total(0.5))", 1)?[0].0)
            }),
            measured("noise_mean", -0.005..=0.005, |lab| {
                Ok(sample(lab, "solid_noise(slanting(q))")?.mean())
            }),
            measured("noise_within", 0.99..=1.0, |lab| {
                Ok(sample(lab, "solid_noise(slanting(q))")?.share(|n| n.abs() < 0.6))
            }),
            measured("fbm_within", 0.99..=1.0, |lab| {
                Ok(sample(lab, "solid_fbm(slanting(q), 5)")?.share(|n| n.abs() < 0.35))
            }),
            measured("eight_sites_are_enough", 0.0..=1e-5, |lab| {
                let gap = "abs(solid_worley(slanting(q)) - wide_worley(slanting(q)))";
                Ok(sample(lab, gap)?.max())
            }),
        ])
}

/// An expression of `q`, over many cells.
fn sample(lab: &Lab, expression: &str) -> Result<Field> {
    lab.field(expression, -150.0..167.0, 150)
}

#[test]
fn the_page_agrees_with_the_gpu() {
    section().assert_current();
}
