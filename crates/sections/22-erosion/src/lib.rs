//! Erosion: noise that looks worn by water.

mod plots;

use lesson::{Section, measured, number, panels, picture, plot, scene};

/// The section's figures and checks.
pub fn section() -> Section {
    let damped = [("Plain fBm", 0.0), ("Damped by the slope", 1.0)]
        .map(|(name, damping)| scene("damped").set("damping", damping).label(name));
    let cells = [("One site", 0), ("Each cell's own site", 1), ("Blended", 2)]
        .map(|(name, stage)| scene("cells").set("stage", stage).label(name));
    let octaves = ["No gullies", "1 octave", "2 octaves", "3 octaves", "4 octaves", "5 octaves"]
        .into_iter()
        .zip(0..)
        .map(|(name, n)| {
            let panel = scene("octaves").set("octaves", n).label(name);
            if n == 0 { panel.hide(&["spacing", "strength"]) } else { panel }
        });
    let kinds = [("fBm", 0), ("Ridged noise", 1), ("Gullies", 2)]
        .map(|(name, kind)| scene("compare").set("kind", kind).label(name));
    let bare = [("Smooth ground", 0.0), ("Eroded", 0.8)].map(|(name, strength)| {
        scene("mountains")
            .set("strength", strength)
            .set("finished", 0)
            .set("rays_per_pixel", 1)
            .label(name)
    });
    let summit = [("No mask", 0), ("Masked", 1)]
        .map(|(name, masked)| scene("summit").set("masked", masked).label(name));

    let ridge = scene("octaves").set("show_ridge", 1).set("octaves", 4);
    let island = scene("../exercises/erosion-island/solution");

    Section::new("22-erosion")
        .figure(picture("mountains").size(880, 440))
        .figure(panels("damped", damped).size(300, 150))
        .figure(plot("across", plots::across))
        .figure(panels("cells", cells).size(160, 160))
        .figure(plot("reach", plots::reach))
        .figure(plot("branch", plots::branch))
        .figure(panels("octaves", octaves).size(240, 180).columns(3))
        .figure(plot("profile", plots::profile))
        .figure(panels("compare", kinds).size(244, 170))
        .figure(panels("bare", bare).size(320, 160))
        .figure(panels("ridge", [ridge]).size(220, 150))
        .figure(panels("summit", summit).size(160, 120))
        .figure(panels("erosion-island", [island]).size(180, 180))
        // The expected values are from a Python model, which searches 7 × 7 cells.
        .checks([
            number("damped", "damped_fbm(vec2f(1.25, 2.5), 1.0)", 0.33519).through_trig(),
            number("across_x", "along_contour(GROUND.yz).x", -0.8),
            number("across_y", "along_contour(GROUND.yz).y", 0.6),
            number("first", "dot(offset_from(0, 1), ACROSS)", -0.05319),
            number("second", "dot(offset_from(1, 1), ACROSS)", 0.92278),
            number("third", "dot(offset_from(0, 2), ACROSS)", -0.76805),
            number("fourth", "dot(offset_from(1, 2), ACROSS)", -0.06359),
            number("cosine", "stripes(P, ACROSS).x", 0.63864),
            number("sine", "stripes(P, ACROSS).y", 0.09413),
            number("height", "erode(P, GROUND, 1.0, 0.8, 1.0).height", 1.08131),
            number("slope_x", "erode(P, GROUND, 1.0, 0.8, 1.0).slope.x", 0.66024),
            number("slope_y", "erode(P, GROUND, 1.0, 0.8, 1.0).slope.y", 0.75482),
            number("three_octaves", "erode(P, GROUND, 1.0, 0.8, 3.0).height", 1.12103)
                .through_trig(),
            number("half_mask", "slope_mask(0.5)", 0.75),
            measured("jump_at_edge", 0.0..=0.003, |lab| {
                let jumps = lab.curve("jump_at_edge(x)", 0.0..50.0)?;
                Ok(jumps.iter().map(|jump| jump.1).fold(0.0, f64::max))
            }),
            measured("more_change_across_than_down", 2.0..=6.0, |lab| {
                let change = |way| lab.field(&format!("change(q, {way})"), 0.0..37.0, 100);
                Ok(change("ACROSS")?.mean() / change("GROUND.yz")?.mean())
            }),
        ])
}

#[test]
fn the_page_agrees_with_the_gpu() {
    section().assert_current();
}
