//! A grid or a list of points, on all cores.

use rayon::prelude::*;

use super::Points;
use super::kernels::BATCH;
use crate::bake::Bake;
use crate::plan::Plan;

/// The pixels that a thread takes at a time: enough to be worth waking it for.
const SHARE: usize = 16 * BATCH;

impl Bake {
    pub(crate) fn on_cpu(&self, values: &mut [f32]) {
        let shares = values.par_chunks_mut(SHARE).enumerate();
        shares.for_each(|(share, values)| fill(self, share * SHARE, values));
    }

    /// The points of a batch of pixels, which may run on from one row to the next.
    #[inline(always)]
    fn points(&self, first: usize) -> Points<BATCH> {
        let [width, height, _] = self.grid.extent.map(|side| side as usize);
        let [mut xs, mut ys, mut zs] = [[0.0; BATCH]; 3];
        let (mut row, mut column, mut done) = (first / width, first % width, 0);
        while done < BATCH {
            let run = done..BATCH.min(done + width - column);
            let along = |axis, pixel: u32| self.grid.coordinate(axis, pixel.into(), self.spacing);
            for (x, column) in xs[run.clone()].iter_mut().zip(column as u32..) {
                *x = along(0, column);
            }
            ys[run.clone()].fill(along(1, (row % height) as u32));
            zs[run.clone()].fill(along(2, (row / height) as u32));
            (row, column, done) = (row + 1, 0, run.end);
        }
        [xs, ys, zs]
    }
}

impl Plan {
    /// `reach` gives a point that is finite and not too far away, or else none, whose value is NaN.
    pub(crate) fn at_each<P: Sync>(
        &self,
        points: &[P],
        salt: u32,
        reach: impl Fn(&P) -> Option<[f64; 3]> + Sync,
    ) -> Vec<f32> {
        let mut values = vec![0.0; points.len()];
        let batches = values.par_chunks_mut(BATCH).zip(points.par_chunks(BATCH));
        batches.with_min_len(SHARE / BATCH).for_each(|(values, points)| {
            let mut batch = [[0.0; BATCH]; 3];
            let [xs, ys, zs] = &mut batch;
            for (lane, (point, value)) in points.iter().zip(&mut *values).enumerate() {
                match reach(point) {
                    Some(point) => [xs[lane], ys[lane], zs[lane]] = point,
                    None => *value = f32::NAN,
                }
            }
            for (value, found) in values.iter_mut().zip(at_batch(self, &mut batch, salt)) {
                *value = if value.is_nan() { f32::NAN } else { found };
            }
        });
        values
    }
}

vectorised! {
    fn fill(bake: &Bake, first: usize, values: &mut [f32]) {
        for (batch, values) in values.chunks_mut(BATCH).enumerate() {
            let all = at_batch(bake.plan(), &mut bake.points(first + batch * BATCH), bake.recipe.salt);
            values.copy_from_slice(&all[..values.len()]);
        }
    }
}

vectorised! {
    fn at_batch(plan: &Plan, points: &mut Points<BATCH>, salt: u32) -> [f32; BATCH] {
        plan.periods.wrap_all(points);
        plan.values(points, salt, |series, points, salt| (series.kernels.batch)(series, points, salt))
    }
}
