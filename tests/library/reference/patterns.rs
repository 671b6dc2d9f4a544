//! Masks and waves.

use std::f64::consts::TAU;

use super::frame::Frame;
use super::unknown;
use super::vectors::{Point, dot};

/// A mask's level, or a wave's phase.
pub fn level_or_phase(pattern: &str, frame: &Frame, point: &[f64], loops: f64) -> f64 {
    let from_centre = |axis: usize| frame.origin[axis] - frame.offset[axis] + point[axis];
    let from_centre: Point = (0..frame.size()).map(from_centre).collect();
    let q: Point = frame.to_own.iter().map(|row| frame.scale * dot(row, &from_centre)).collect();
    match pattern {
        "radial" => (1.0 - dot(&q, &q).sqrt()).clamp(0.0, 1.0),
        "linear" => q[0].clamp(0.0, 1.0),
        "rings" => q[0].hypot(q[1]),
        "bands" => bands(frame, &frame.unscrolled(point, loops)),
        name => unknown("pattern", name, "`level_or_phase` in patterns.rs"),
    }
}

/// Whole waves are left out, so that far bands keep their precision.
fn bands(frame: &Frame, point: &[f64]) -> f64 {
    let wanted = &frame.to_own[0];
    let steepest = usize::from(wanted[1].abs() > wanted[0].abs());
    let along = |axis: usize| {
        let mut per_cell = frame.scale * wanted[axis];
        if let Some(period) = frame.periods[axis] {
            let waves = (per_cell * period).round();
            per_cell = if waves == 0.0 && axis == steepest { per_cell.signum() } else { waves };
            per_cell /= period;
        }
        let phase = |cells: f64| {
            let cells = frame.periods[axis].map_or(cells, |period| cells % period);
            per_cell.mul_add(cells, -(per_cell * cells).floor())
        };
        phase(frame.origin[axis]) - phase(frame.offset[axis]) + per_cell * point[axis]
    };
    (0..frame.size()).map(along).sum()
}

pub fn wave(profile: &str, phase: f64) -> f64 {
    let fraction = phase - phase.floor();
    match profile {
        "sine" => (1.0 - (TAU * fraction).cos()) / 2.0,
        "triangle" => 1.0 - (1.0 - 2.0 * fraction).abs(),
        "saw" => fraction,
        name => unknown("profile", name, "`wave` in patterns.rs"),
    }
}
