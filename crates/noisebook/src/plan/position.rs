/// An f64 of this size has no fraction, so a whole number added to it is left in the low bits.
const ROUNDER: f64 = (3u64 << 51) as f64;

/// A coordinate as a cell, which wraps as the hash does, plus a fraction from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    pub cell: i32,
    pub fraction: f64,
}

impl Position {
    /// Exact for an offset within ±2⁵⁰. Past that an f64 has no fraction to speak of.
    #[inline(always)]
    pub fn plus(self, offset: f64) -> Self {
        let sum = self.fraction + offset;
        let whole = sum.floor();
        // A plain cast would saturate, and would not vectorise.
        let cell = self.cell.wrapping_add((whole + ROUNDER).to_bits() as i32);
        Self { cell, fraction: sum - whole }
    }

    /// Adds `a·b` with nothing lost, so that chunks with different origins meet exactly.
    pub fn plus_product(self, a: f64, b: f64) -> Self {
        const WRAP: f64 = (1u64 << 32) as f64;
        let rounded = a * b;
        let moved = Self { fraction: 0.0, ..self }.plus(rounded % WRAP);
        moved.plus(self.fraction + a.mul_add(b, -rounded))
    }
}
