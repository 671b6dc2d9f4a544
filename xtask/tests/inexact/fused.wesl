// A fused multiply-add, for an adapter that has no f64.

// `max(x, SIM_LEAST)` is a rounded result that the compiler cannot see through, so it cannot
// simplify (a + b) - a to b. It is not a function, since Mesa takes long to inline so many calls.
const SIM_LEAST = -3e38f;

// a * b + c. WGSL's `fma` need not fuse, so this finds what the two roundings lose, by Dekker's
// product and Knuth's sum, and puts it back.
fn sim_fma(a: f32, b: f32, c: f32) -> f32 {
    let product = max(a * b, SIM_LEAST);
    // The first 12 of each number's 24 bits. The product of two such halves is exact.
    let upper = bitcast<vec2f>(bitcast<vec2u>(vec2f(a, b)) & vec2u(0xfffff000u));
    let lower = vec2f(a, b) - upper;
    let first = max(upper.x * upper.y - product, SIM_LEAST);
    let second = max(first + upper.x * lower.y, SIM_LEAST);
    let lost_in_product = max(second + lower.x * upper.y, SIM_LEAST) + lower.x * lower.y;

    let sum = max(product + c, SIM_LEAST);
    let from_c = max(sum - product, SIM_LEAST);
    let from_product = max(sum - from_c, SIM_LEAST);
    let lost_in_sum = max(product - from_product, SIM_LEAST) + max(c - from_c, SIM_LEAST);
    let fused = sum + max(lost_in_product + lost_in_sum, SIM_LEAST);
    return select(a * b + c, fused, abs(a * b + c) < 1e38);
}
