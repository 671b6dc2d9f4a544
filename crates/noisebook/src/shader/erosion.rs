//! The statements that cut gullies into a noise.

use noisebook_printer::syntax::{Expr, Statement};

use super::octaves::tiling;
use super::{Compiler, assign, commented, var};
use crate::plan::{Erosion, Space};

impl Compiler<'_> {
    /// Declares `name` as the eroded height at a point. The matrix and the numbers are those of its step.
    pub(super) fn eroded(
        &mut self,
        Erosion { ground, gullies, .. }: &Erosion,
        point: &Expr,
        to_own_slope: Expr,
        numbers: &[Expr],
        name: &str,
        suffix: &str,
    ) -> Vec<Statement> {
        let mut body = self.sum_with_slope(ground, point, name, suffix);
        let is_loop = self.space == Space::Loop;
        let flat = |vector: Expr| if is_loop { vector.member("xy") } else { vector };
        let (land, slope) = (format!("land{suffix}"), Expr::name(&format!("slope{suffix}")));
        let bare = Expr::call("bare_land", [Expr::name(name), to_own_slope.with("*", flat(slope))]);
        body.push(commented(
            "Cut the gullies, from the largest to the smallest.",
            var(&land, bare),
        ));
        for octave in self.numbers.octaves(gullies) {
            let arguments = [
                Expr::name(&land),
                flat(octave.place(point)),
                flat(octave.origin.clone()),
                octave.full_salt(),
                tiling(gullies.tiles, flat(octave.period), 2),
                numbers[0].clone(),
                octave.amplitude,
            ];
            body.push(assign(&land, "=", Expr::call("gully_octave", arguments)));
        }
        let height = Expr::name(&land).member("height");
        body.push(assign(name, "=", height.with("*", numbers[1].clone())));
        body
    }
}
