//! How values of each WGSL type travel through a pixel, and are shown and compared.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Type {
    Bool,
    F32,
    I32,
    U32,
    Vec2f,
    Vec2i,
    Vec3f,
    Vec4f,
}

impl Type {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// What a constant of this type looks like, for someone who wrote another.
    pub fn description(self) -> &'static str {
        match self {
            Self::Bool => "`true` or `false`",
            Self::F32 => "one number of type `f32`, such as `0.25`",
            Self::I32 => "a whole number. Write it with no decimal point, as `7` and not `7.0`",
            Self::U32 => "a whole number from 0 up. Write it with no decimal point, as `7u`",
            Self::Vec2f => "two floats, such as `vec2f(0.5, 1.5)`",
            Self::Vec2i => "two whole numbers, such as `vec2i(1, -2)`",
            Self::Vec3f => "three floats, such as `vec3f(0.5, 1.5, 0.0)`",
            Self::Vec4f => "four floats, such as `vec4f(0.5, 1.5, 0.0, 1.0)`",
        }
    }

    pub fn is_whole(self) -> bool {
        matches!(self, Self::Bool | Self::I32 | Self::U32 | Self::Vec2i)
    }

    /// Statements that return `expression` as a pixel. An f32 holds 24 bits, so integers go in halves.
    pub fn pack(self, expression: &str) -> String {
        let pixel = match self {
            Self::Bool | Self::F32 => "vec4f(f32(grader_value))",
            Self::Vec2f => "vec4f(grader_value, grader_value)",
            Self::Vec3f => "vec4f(grader_value, 1.0)",
            Self::Vec4f => "grader_value",
            Self::I32 | Self::U32 | Self::Vec2i => {
                "vec4f(vec4u(vec2u(grader_value) >> vec2u(16u), vec2u(grader_value) & vec2u(0xffffu)))"
            }
        };
        let pixel = if self == Self::I32 {
            pixel.replace("(grader_value)", "(vec2i(grader_value))")
        } else {
            pixel.into()
        };
        format!("var grader_value: {} = {expression}; return {pixel};", self.name())
    }

    pub fn unpack(self, pixel: [f32; 4]) -> Vec<f64> {
        let whole = |axis: usize| (pixel[axis] as u32) << 16 | pixel[axis + 2] as u32;
        let floats = |count| pixel[..count].iter().map(|&value| f64::from(value)).collect();
        match self {
            Self::Bool | Self::F32 => floats(1),
            Self::Vec2f => floats(2),
            Self::Vec3f => floats(3),
            Self::Vec4f => floats(4),
            Self::U32 => vec![whole(0).into()],
            Self::I32 => vec![(whole(0) as i32).into()],
            Self::Vec2i => vec![(whole(0) as i32).into(), (whole(1) as i32).into()],
        }
    }

    pub fn is_colour(self) -> bool {
        matches!(self, Self::Vec3f | Self::Vec4f)
    }

    /// Integers must be equal. For floats, the tolerance is relative beyond ±1.
    pub fn agree(self, found: [f32; 4], expected: [f32; 4], tolerance: f64) -> bool {
        let tolerance = if self.is_whole() { 0.0 } else { tolerance };
        let close = |(a, b): (f32, f32)| {
            a == b || f64::from((a - b).abs()) <= tolerance * f64::from(b.abs().max(1.0))
        };
        found.into_iter().zip(expected).all(close)
    }

    /// The value as it would be written in a shader.
    pub fn show(self, pixel: [f32; 4]) -> String {
        let number = |value: f64| match self {
            Self::Bool => (value != 0.0).to_string(),
            Self::U32 if value > 65535.0 => format!("{:#010x}u", value as u32),
            Self::U32 => format!("{value}u"),
            Self::I32 | Self::Vec2i => value.to_string(),
            _ => format!("{:?}", value as f32),
        };
        match &self.unpack(pixel).into_iter().map(number).collect::<Vec<_>>()[..] {
            [scalar] => scalar.clone(),
            parts => format!("{}({})", self.name(), parts.join(", ")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_shown_as_wgsl() {
        assert_eq!(Type::Vec2i.show([65535.0, 0.0, 65535.0, 7.0]), "vec2i(-1, 7)");
        assert_eq!(Type::U32.show([26761.0, 0.0, 37056.0, 0.0]), "0x688990c0u");
        assert_eq!(Type::Vec2f.show([1.0, -0.25, 0.0, 0.0]), "vec2f(1.0, -0.25)");
        assert_eq!(Type::F32.show([f32::NAN; 4]), "NaN");
    }

    #[test]
    fn integers_have_no_tolerance_and_nan_agrees_with_nothing() {
        assert!(
            Type::F32.agree([5000.0; 4], [5001.0; 4], 1e-3)
                && !Type::U32.agree([5000.0; 4], [5001.0; 4], 1e-3)
        );
        assert!(!Type::F32.agree([f32::NAN; 4], [0.0; 4], 1.0));
    }
}
