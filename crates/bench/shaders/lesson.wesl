import noisebook::lessons::cellular::{cellular, still};
import noisebook::lessons::fbm::fbm;
import noisebook::lessons::gradient::gradient_noise;
import noisebook::lessons::simplex::simplex_noise;
import noisebook::lessons::value::value_noise;
import noisebook::noise::any::{CELLULAR, SIMPLEX, VALUE};

fn contender(p: vec3f, seed: u32) -> f32 {
    if OCTAVES > 1u { return fbm(p.xy, i32(OCTAVES)); }
    if NOISE == VALUE { return value_noise(p.xy); }
    if NOISE == SIMPLEX { return simplex_noise(p.xy); }
    if NOISE == CELLULAR { return cellular(p.xy, still(1.0)).x; }
    return gradient_noise(p.xy);
}
