//! Cuts gullies into many points at once.

use glam::{IVec2, Vec2};

use super::Points;
use crate::generated::{Land, Tiling2, bare_land, cut_gullies};
use crate::plan::{Erosion, Place};

vectorised! {
    pub(super) fn heights<const N: usize>(erosion: &Erosion, points: &Points<N>, salt: u32) -> [f32; N] {
        let Erosion { ground, gullies, to_own_slope, strength, shrink } = erosion;
        let mut points = *points;
        ground.periods.wrap_all(&mut points);
        let point = |lane: usize| [points[0][lane], points[1][lane], points[2][lane]];

        let mut lands = Lands([[0.0; N]; 5]);
        for lane in 0..N {
            let sum = ground.with_slope(point(lane), salt);
            lands.set(lane, bare_land(sum.value, (*to_own_slope * sum.slope).truncate()));
        }
        let ([mut i, mut j], [mut x, mut y]) = ([[0; N]; 2], [[0.0; N]; 2]);
        for lattice in &gullies.lattices {
            for lane in 0..N {
                let Place { cell, fraction, .. } = lattice.place(point(lane), salt, true);
                (i[lane], j[lane], x[lane], y[lane]) = (cell.x, cell.y, fraction.x, fraction.y);
            }
            // A period of 0 leaves an axis alone, so one loop serves with and without tiling.
            let period = lattice.period.truncate();
            let tiling = Tiling2 { tiles: true, period, loops: false, time: 0, most_turns: 0 };
            let (salt, depth) = (salt.wrapping_add(lattice.salt), lattice.amplitude);
            for lane in 0..N {
                let (cell, f) = (IVec2::new(i[lane], j[lane]), Vec2::new(x[lane], y[lane]));
                lands.set(lane, cut_gullies(lands.get(lane), cell, f, salt, tiling, *strength, depth));
            }
        }
        lands.0[0].map(|height| height * shrink)
    }
}

/// The land at N points, with like numbers together as vector instructions want them.
#[repr(align(64))]
struct Lands<const N: usize>([[f32; N]; 5]);

impl<const N: usize> Lands<N> {
    #[inline(always)]
    fn get(&self, lane: usize) -> Land {
        let [heights, xs, ys, masks, reliefs] = &self.0;
        let steering = Vec2::new(xs[lane], ys[lane]);
        Land { height: heights[lane], steering, mask: masks[lane], relief: reliefs[lane] }
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, Land { height, steering, mask, relief }: Land) {
        let [heights, xs, ys, masks, reliefs] = &mut self.0;
        (heights[lane], xs[lane], ys[lane]) = (height, steering.x, steering.y);
        (masks[lane], reliefs[lane]) = (mask, relief);
    }
}
