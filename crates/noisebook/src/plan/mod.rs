//! Lowers checked settings to a list of steps, for 2D or for 3D.

pub(crate) mod bounds;
mod erosion;
mod field;
mod frame;
mod lanes;
mod lattice;
pub(crate) mod matrix;
mod position;
mod series;
mod shaping;
mod space;
mod steps;

pub(crate) use erosion::Erosion;
pub(crate) use field::Field;
pub(crate) use lanes::LatticeLanes;
pub(crate) use lattice::{Lattice, Place};
pub(crate) use series::Series;
pub(crate) use space::{Periods, Space};
pub(crate) use steps::Step;

use crate::settings::Checked;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub space: Space,
    pub steps: Vec<Step>,
    pub bounds: [f32; 2],
    pub periods: Periods,
    /// Whether any axis has a period.
    pub repeats: bool,
}

impl Plan {
    /// `equalising` has the pieces of the curve that equalises it, if one does.
    pub fn new(settings: &Checked, space: Space, equalising: Option<Vec<[f32; 4]>>) -> Self {
        let periods = Periods::of(settings, space);
        let repeats = periods.0.iter().any(Option::is_some);
        let mut plan = Self { space, periods, repeats, steps: Vec::new(), bounds: [0.0; 2] };
        let mut shaped = steps::of_layers(&plan, settings);
        if let Some(pieces) = equalising {
            shaped.push(Step::Equalise(pieces), [0.0, 1.0]);
        }
        shaped.curve_and_terraces(&settings.whole);
        (plan.bounds, plan.steps) = shaped.clamped();
        plan
    }
}
