//! Cuts gullies into many points at once.

use glam::{IVec3, Vec2, Vec3};

use super::Points;
use super::kinds::{any_noise, sample};
use crate::Noise;
use crate::generated::{GRADIENT, NO_TILING_2D, PLAIN_CELLS, SIMPLEX, VALUE};
use crate::generated::{Land, Sample3, Tiling2, bare_land, cut_gullies};
use crate::plan::{Erosion, Lattice, Place, Space};

vectorised! {
    pub(super) fn heights<const N: usize>(erosion: &Erosion, points: &Points<N>, salt: u32) -> [f32; N] {
        let Erosion { ground, gullies, to_own_slope, strength, shrink } = erosion;
        let mut points = *points;
        ground.periods.wrap_all(&mut points);

        let mut sums = [[0.0; N]; 3];
        for lattice in &ground.lattices {
            let places = Places::new(lattice, &points, salt);
            // A period of 0 leaves an axis alone, but simplex noise tiles on another lattice.
            match (ground.space, ground.noise, ground.tiles) {
                (Space::Plane, Noise::Gradient, _) => places.add_plain::<GRADIENT, true>(&mut sums),
                (Space::Plane, Noise::Value, _) => places.add_plain::<VALUE, true>(&mut sums),
                (Space::Plane, Noise::Simplex, true) => places.add_plain::<SIMPLEX, true>(&mut sums),
                (Space::Plane, Noise::Simplex, false) => places.add_plain::<SIMPLEX, false>(&mut sums),
                _ => places.add_to(&mut sums, |place| any_noise(ground, place)),
            }
        }
        let (mut lands, [heights, xs, ys]) = (Lands([[0.0; N]; 5]), sums);
        for lane in 0..N {
            let slope = *to_own_slope * Vec3::new(xs[lane], ys[lane], 0.0);
            lands.set(lane, bare_land(heights[lane], slope.truncate()));
        }
        for lattice in &gullies.lattices {
            let places = Places::new(lattice, &points, salt);
            for lane in 0..N {
                let Place { cell, fraction, period, salt } = places.get(lane);
                let (cell, f, depth) = (cell.truncate(), fraction.truncate(), lattice.amplitude);
                let tiling = Tiling2 { tiles: true, period: period.truncate(), ..NO_TILING_2D };
                lands.set(lane, cut_gullies(lands.get(lane), cell, f, salt, tiling, *strength, depth));
            }
        }
        lands.0[0].map(|height| height * shrink)
    }
}

/// Where N points lie in one lattice. The work in f64 is done first, so that the rest can go twice as wide.
#[repr(align(64))]
struct Places<'a, const N: usize> {
    cells: [[i32; N]; 2],
    fractions: [[f32; N]; 3],
    lattice: &'a Lattice,
    salt: u32,
}

impl<'a, const N: usize> Places<'a, N> {
    #[inline(always)]
    fn new(lattice: &'a Lattice, [xs, ys, zs]: &Points<N>, salt: u32) -> Self {
        let ([mut i, mut j], [mut x, mut y, mut z]) = ([[0; N]; 2], [[0.0; N]; 3]);
        for lane in 0..N {
            let Place { cell, fraction, .. } =
                lattice.place([xs[lane], ys[lane], zs[lane]], 0, true);
            (i[lane], j[lane], x[lane], y[lane], z[lane]) =
                (cell.x, cell.y, fraction.x, fraction.y, fraction.z);
        }
        Self { cells: [i, j], fractions: [x, y, z], lattice, salt: salt.wrapping_add(lattice.salt) }
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> Place {
        let Self { cells: [i, j], fractions: [x, y, z], lattice, salt } = self;
        let (cell, fraction) =
            (IVec3::new(i[lane], j[lane], 0), Vec3::new(x[lane], y[lane], z[lane]));
        Place { cell, fraction, period: lattice.period, salt: *salt }
    }

    /// Adds this octave to the heights, and to the slopes along x and y.
    #[inline(always)]
    fn add_to(&self, [heights, xs, ys]: &mut [[f32; N]; 3], noise: impl Fn(Place) -> Sample3) {
        let (matrix, amplitude) = (self.lattice.matrix(), self.lattice.amplitude);
        for lane in 0..N {
            let octave = noise(self.get(lane));
            let slope = matrix.transpose_mul_vec3(octave.slope) * amplitude;
            heights[lane] += amplitude * octave.value;
            xs[lane] += slope.x;
            ys[lane] += slope.y;
        }
    }

    /// The same, for a noise that is fixed, so that the loop has no branches.
    #[inline(always)]
    fn add_plain<const NOISE: u32, const TILES: bool>(&self, sums: &mut [[f32; N]; 3]) {
        self.add_to(
            sums,
            #[inline(always)]
            |place| sample(NOISE, place, (PLAIN_CELLS, 0.0), Space::Plane, TILES),
        );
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
