// A float's bits. These stand apart so that the CPU sampler, whose translator knows no bitcast, can
// have its own.

fn to_bits(x: f32) -> i32 { return bitcast<i32>(x); }
fn from_bits(bits: i32) -> f32 { return bitcast<f32>(bits); }
