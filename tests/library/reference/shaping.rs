//! Curves and terraces.

use super::settings::Settings;

/// A value after any curve and terraces that a layer or a recipe has.
pub fn shaped(settings: &Settings, value: f64) -> f64 {
    let value = settings.points("curve").map_or(value, |points| along_curve(&points, value));
    let count = settings.number("terraces", 0.0);
    if count == 0.0 {
        return value;
    }
    let (below, width) = ((value * count).floor(), settings.number("terrace-smoothness", 0.3));
    let foot = below + (1.0 - width) / 2.0;
    let t = ((value * count - foot) / width).clamp(0.0, 1.0);
    (below + 3.0 * t * t - 2.0 * t * t * t) / count
}

/// Cubic Hermite interpolation.
fn along_curve(points: &[[f64; 2]], x: f64) -> f64 {
    let lines = points.array_windows().map(|[[x0, y0], [x1, y1]]| (y1 - y0) / (x1 - x0));
    let lines = Vec::from_iter(lines);
    let between = |&[before, after]: &[f64; 2]| {
        if before * after > 0.0 { 2.0 / (1.0 / before + 1.0 / after) } else { 0.0 }
    };
    let mut slopes = vec![lines[0]];
    slopes.extend(lines.array_windows().map(between));
    slopes.push(lines[lines.len() - 1]);

    let piece = (0..lines.len()).rfind(|&piece| points[piece][0] <= x).unwrap_or(0);
    let ([x0, y0], [x1, y1]) = (points[piece], points[piece + 1]);
    let t = ((x - x0) / (x1 - x0)).clamp(0.0, 1.0);
    let (t2, t3) = (t * t, t * t * t);
    (2.0 * t3 - 3.0 * t2 + 1.0) * y0
        + (t3 - 2.0 * t2 + t) * (x1 - x0) * slopes[piece]
        + (3.0 * t2 - 2.0 * t3) * y1
        + (t3 - t2) * (x1 - x0) * slopes[piece + 1]
}
