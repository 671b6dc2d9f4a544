//! Help with a name that is not known.

/// Our names, and what other libraries and tools call the same thing, without hyphens.
const OTHER_NAMES: [(&str, &str); 35] = [
    ("white", "random static"),
    ("value", "valuecubic"),
    ("gradient", "perlin improvedperlin classicperlin cnoise"),
    ("simplex", "opensimplex opensimplex2 opensimplex2s supersimplex simplexsmooth snoise"),
    ("cellular", "worley voronoi returntype cellularreturntype"),
    ("fbm", "fractal brownian"),
    ("turbulence", "billow billowy"),
    ("ridged", "ridgedmulti ridgedmultifractal rigid rigidmulti"),
    ("hybrid", "hybridmulti hybridmultifractal"),
    ("f1", "distance"),
    ("f2", "distance2"),
    ("f2-f1", "distance2sub"),
    ("border", "edge distancetoedge"),
    ("id", "cellvalue"),
    ("manhattan", "taxicab cityblock"),
    ("noise", "type noisetype"),
    ("fractal", "fractaltype"),
    ("octaves", "detail octavecount fractaloctaves"),
    ("lacunarity", "fractallacunarity"),
    ("gain", "persistence roughness fractalgain"),
    ("jitter", "randomness cellularjitter"),
    ("metric", "distance distancefunction cellulardistancefunction"),
    ("warp", "distortion domainwarp"),
    ("cells", "frequency freq"),
    ("offset", "location translation domainoffset"),
    ("rotation", "rotate angle domainrotate"),
    ("stretch", "domainaxisscale"),
    ("pattern", "mask wave wavetype"),
    ("radial", "spherical circle distancetopoint"),
    ("curve", "spline floatcurve"),
    ("terraces", "steps posterize"),
    ("loop", "animate animation"),
    ("tile", "seamless tileable tiling periodic repeat wrap"),
    ("scale", "frequency freq"),
    ("weight", "amplitude"),
];

/// Suggests one of `names` if there is good reason to, and lists them all.
pub fn choices(unknown: &str, names: &[&str]) -> String {
    match meant(unknown, names) {
        Some(name) => format!("did you mean {name:?}? The choices are {}", names.join(", ")),
        None => format!("the choices are {}", names.join(", ")),
    }
}

/// The one of `names` that `unknown` is another name for, the start of, or a typing mistake for.
pub(crate) fn meant<'a>(unknown: &str, names: &[&'a str]) -> Option<&'a str> {
    let plain = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
    let unknown = plain(unknown);
    let is_other_name = |name: &&str| {
        let mut others = OTHER_NAMES.iter().filter(|(ours, _)| ours == name);
        others.any(|(_, theirs)| theirs.split(' ').any(|other| other == unknown))
    };
    let mistakes = |name: &&str| strsim::damerau_levenshtein(&unknown, &plain(name));
    let is_near = |name: &&str| {
        // People seldom mistype a first letter, and "height" is not a mistake for "weight".
        let is_mistyped = name.chars().next() == unknown.chars().next()
            && mistakes(name) <= if unknown.len() > 6 { 2 } else { 1 };
        is_mistyped || (unknown.len() >= 3 && plain(name).starts_with(&unknown))
    };
    let names = || names.iter().copied();
    names().find(is_other_name).or_else(|| names().filter(is_near).min_by_key(mistakes))
}
