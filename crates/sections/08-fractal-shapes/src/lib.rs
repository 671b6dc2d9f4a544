//! Fractal shapes: turbulence, ridged noise and the hybrid multifractal.

mod plots;

use lesson::{Lab, Result, Section, film, measured, number, panels, picture, plot, scene};

/// The section's figures and checks.
pub fn section() -> Section {
    let shapes = |lit| {
        let names = ["fBm", "Turbulence", "Ridged", "Hybrid"].into_iter().zip(0..);
        names.map(move |(name, n)| scene("shapes").set("shape", n).set("lit", lit).label(name))
    };
    let veins = [("Strength 0", 0.0), ("Strength 4", 4.0)];
    let variant = || scene("rougher").set("variant", true).hide(&["offset", "gain"]);
    let rougher = [
        variant().set("octaves", 2).label("Variant, 2 octaves"),
        variant().label("Variant, 5 octaves"),
        scene("rougher").label("Musgrave's, 5 octaves"),
    ];

    Section::new("08-fractal-shapes")
        .figure(picture("mountains").size(720, 360))
        .figure(panels("turbulence", [scene("shapes").set("shape", 1)]).size(600, 220))
        .figure(panels("ridged", [scene("shapes").set("shape", 2)]).size(600, 220))
        .figure(panels("hybrid", [scene("rougher").set("octaves", 7)]).size(720, 320))
        .figure(plot("fold", plots::fold))
        .figure(
            panels("veins", veins.map(|(name, n)| scene("veins").set("strength", n).label(name)))
                .size(368, 260),
        )
        .figure(picture("lightning").size(750, 375))
        .figure(plot("weights", plots::weights))
        .figure(panels("shapes", shapes(false).chain(shapes(true))).columns(4).size(178, 178))
        .figure(plot("profiles", plots::profiles))
        .figure(panels("rougher", rougher).size(242, 242))
        .figure(
            film("fractal-bolt", "../exercises/fractal-bolt/solution", [1.0, 2.0, 3.0])
                .size(240, 180),
        )
        .checks([
            number("crease_low", "crease(0.2)", 0.6),
            number("crease_middle", "crease(0.5)", 0.0),
            number("crease_high", "crease(0.6)", 0.2),
            number("crest_low", "crest(0.2)", 0.16),
            number("crest_middle", "crest(0.5)", 1.0),
            number("crest_high", "crest(0.6)", 0.64),
            number(
                "three_creases",
                "dot(AMPLITUDES, vec3f(crease(0.2), crease(0.5), crease(0.6)))",
                0.33548,
            ),
            number(
                "three_crests",
                "dot(AMPLITUDES, vec3f(crest(0.2), crest(0.5), crest(0.6)))",
                0.42323,
            ),
            number("variant_term_0", "variant_term(0.65, 0)", 0.5),
            number("variant_term_1", "variant_term(0.65, 1)", 0.125),
            number("variant_term_2", "variant_term(0.65, 2)", 1.0 / 64.0),
            number("variant_term_3", "variant_term(0.65, 3)", 1.0 / 1024.0),
            number("variant_term_4", "variant_term(0.65, 4)", 1.0 / 32768.0),
            number("peak_0", "steady_term(0.5, 0)", 1.2),
            number("peak_1", "steady_term(0.5, 1)", 1.008),
            number("peak_2", "steady_term(0.5, 2)", 0.84672),
            number("valley_0", "steady_term(-0.5, 0)", 0.2),
            number("valley_1", "steady_term(-0.5, 1)", 0.0336),
            number("valley_2", "steady_term(-0.5, 2)", 0.004741632),
            number("crease_agrees", "turbulence(Q) - creases_and_crests(Q).x", 0.0),
            number("crest_agrees", "ridged(Q) - creases_and_crests(Q).y", 0.0),
            number("hybrid_multifractal", "hybrid_multifractal(Q, 5, 0.7, 0.84)", 2.66371)
                .through_trig(),
            number("turbulence", "turbulence(vec2f(1.25, 2.5))", 0.28321).through_trig(),
            number("ridged", "ridged(Q)", 0.53193).through_trig(),
            number("hybrid", "hybrid(Q)", 0.64723).through_trig(),
            measured("turbulence_mean", 0.35..=0.365, |lab| mean(lab, "turbulence(q)")),
            measured("ridged_mean", 0.46..=0.475, |lab| mean(lab, "ridged(q)")),
            measured("hybrid_below_4", 0.994..=0.998, |lab| {
                Ok(lab
                    .field("hybrid_multifractal(q, 5, 0.7, 0.84)", 0.0..317.0, 250)?
                    .share(|n| n < 4.0))
            }),
            measured("variant_fine_share", 0.018..=0.021, |lab| fine_share(lab, "variant_parts")),
            measured("musgrave_fine_share", 0.205..=0.215, |lab| fine_share(lab, "musgrave_parts")),
        ])
}

fn mean(lab: &Lab, noise: &str) -> Result<f64> {
    Ok(lab.field(noise, 0.0..317.0, 250)?.mean())
}

/// How much of a hybrid's height comes from its third to fifth octaves.
fn fine_share(lab: &Lab, parts: &str) -> Result<f64> {
    let parts = format!("{parts}(scattered(n))");
    let (fine, whole): (Vec<f64>, Vec<f64>) = lab.points(&parts, 220 * 220)?.into_iter().unzip();
    Ok(fine.iter().sum::<f64>() / whole.iter().sum::<f64>())
}

#[test]
fn the_page_agrees_with_the_gpu() {
    section().assert_current();
}
