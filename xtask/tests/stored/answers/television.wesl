// A detuned television ★★, from section 03-integer-hash
//
// Draw a television between channels. It has three parts.
//
// 1. Static, in cells of 2 × 2 pixels, which is wholly new 30 times a second.
// 2. Scan lines: darker rows, every 2 to 4 pixels.
// 3. A darker bar, a tenth to a third of the picture high, that rolls up or down
//    it once in 3 to 6 seconds.
//
// It must look just as good when `time` is ten hours.
//
// Check:  cargo xtask exercise check television
// Stuck?  cargo xtask exercise hint television

import noisebook::common::canvas::{res, time};
import noisebook::common::paint::grey;
import noisebook::lessons::hash::{hash, hash_seeded};

fn shade(frag: vec2f) -> vec4f {
    return grey(hash(vec2i(frag)));
}
