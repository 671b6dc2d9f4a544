//! A recipe's numbers as WGSL constants.

use naga_rust_rt::{Vec2, Vec3, Vec4};

use crate::generated::{Octave, Tuning};
use crate::plan::Plan;

/// Constants in place of shaders/noise/recipe/numbers.wesl.
pub(super) fn numbers(plan: &Plan) -> String {
    let vec2 = |Vec2 { x, y }: Vec2<f32>| format!("vec2f({x:?}, {y:?})");
    let vec3 = |Vec3 { x, y, z }: Vec3<i32>| format!("vec3i({x}, {y}, {z})");
    let vec4 = |Vec4 { x, y, z, w }: Vec4<f32>| format!("vec4f({x:?}, {y:?}, {z:?}, {w:?})");
    let tuning = |Tuning { bounds, jitter, warp, range, power, weight }| {
        format!(
            "Tuning({}, {jitter:?}, {warp:?}, {}, {power:?}, {weight:?})",
            vec2(bounds),
            vec2(range)
        )
    };
    let octave = |Octave { x, y, z, cell, amplitude, period, salt }| {
        format!(
            "Octave({}, {}, {}, {}, {amplitude:?}, {}, {salt}u)",
            vec4(x),
            vec4(y),
            vec4(z),
            vec3(cell),
            vec3(period)
        )
    };
    let piece = |[start, slope, rise, _]: &[f32; 4]| {
        format!("share += share_below(value, vec3f({start:?}, {slope:?}, {rise:?}));")
    };
    format!(
        "import package::noise::recipe::steps::share_below;
         import package::noise::recipe::tables::{{Octave, Tuning}};
         fn host_bounds() -> vec2f {{ return {}; }}
         fn host_tuning(layer: u32) -> Tuning {{ {} }}
         fn host_octave(index: u32) -> Octave {{ {} }}
         fn equalise(value: f32) -> f32 {{ var share = 0.0; {} return share; }}",
        vec2(plan.bounds.into()),
        pick("layer", plan.tunings().map(tuning)),
        pick(
            "index",
            plan.lattices().map(|lattice| octave(lattice.anchored_at([0.0; 3], plan.is_3d)))
        ),
        plan.pieces.iter().map(piece).collect::<String>(),
    )
}

/// Statements that return the value numbered by `index`. An array would not fold away as well.
fn pick(index: &str, values: impl Iterator<Item = String>) -> String {
    let values = Vec::from_iter(values);
    let last = values.len().saturating_sub(1);
    let statement = |(n, value)| {
        if n < last {
            format!("if {index} == {n}u {{ return {value}; }}")
        } else {
            format!("return {value};")
        }
    };
    values.into_iter().enumerate().map(statement).collect()
}
