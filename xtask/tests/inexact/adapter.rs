//! The imaginary adapters that the book must pass on.

use std::sync::OnceLock;

use anyhow::Result;
use noisebook_gpu::Gpu;
use noisebook_gpu::wgpu::Features;
use noisebook_shaders::{File, Library};
use regex::regex;

use crate::rewrite::rewrite;

/// How an adapter's arithmetic is wrong. Each error is a function of the argument, as in hardware.
pub struct Adapter {
    pub name: &'static str,
    /// 1 if results are too great, −1 if too small, and 0 if that varies with the argument.
    pub bias: f64,
    /// Whether `a * b + c` is rounded only once.
    pub fused: bool,
}

/// How far out `sin` and `cos` are: WGSL's 2⁻¹¹, less what `precise_sin` may add. Intel's GPUs are
/// reported to be out by 2.4·10⁻⁵, a twentieth of this.
pub const SINE_ERROR: f64 = 1.0 / 2048.0 - 1e-6;

pub static ADAPTERS: [Adapter; 3] = [
    Adapter { name: "high", bias: 1.0, fused: false },
    Adapter { name: "low", bias: -1.0, fused: false },
    Adapter { name: "uneven", bias: 0.0, fused: true },
];

const HASHED_DIRECTION: &str = "
    let bits = bitcast<u32>(x);
    let hashed = (bits ^ (bits >> 15u)) * 0x9e3779b1u;
    return f32(hashed >> 31u) * 2.0 - 1.0;";

const UNFUSED: &str = "fn sim_fma(a: f32, b: f32, c: f32) -> f32 { return a * b + c; }";

/// An f64 holds the product exactly. This compiles and runs far faster than `fused.wesl`.
/// naga writes the `enable` line again only if a declaration has the type `f64`.
const FUSED_IN_F64: &str = "
    enable wgpu_f64;
    fn sim_product(a: f32, b: f32) -> f64 { return f64(a) * f64(b); }
    fn sim_fma(a: f32, b: f32, c: f32) -> f32 { return f32(sim_product(a, b) + f64(c)); }";

impl Adapter {
    /// Makes this the adapter that the whole process draws on.
    pub fn install(&self) -> Result<()> {
        static INSTALLED: OnceLock<(String, bool)> = OnceLock::new();
        Gpu::share_with_rewrite(|wgsl| {
            let (arithmetic, fused) = INSTALLED.wait();
            rewrite(&with_varying_time(wgsl), arithmetic, *fused)
        })?;
        let features = Gpu::shared()?.handles().0.features();
        let arithmetic = self.arithmetic(features.contains(Features::SHADER_F64))?;
        INSTALLED.get_or_init(|| (arithmetic, self.fused));
        Ok(())
    }

    /// Every name in it begins with `sim_`, so that it can stand beside any shader.
    ///
    /// Mesa inlines every call before it drops dead code, so this holds only what will run.
    fn arithmetic(&self, has_f64: bool) -> Result<String> {
        let direction = match self.bias {
            0.0 => HASHED_DIRECTION.into(),
            bias => format!("return {bias:?};"),
        };
        let fma = match (self.fused, has_f64) {
            (false, _) => UNFUSED,
            (true, true) => FUSED_IN_F64,
            (true, false) => include_str!("fused.wesl"),
        };
        let (sines, rest) = (precise_sines()?, include_str!("arithmetic.wesl"));
        Ok(format!(
            "{fma}
             const SIM_SINE_ERROR = {SINE_ERROR:?}f;
             fn sim_direction(x: f32) -> f32 {{ {direction} }}
             {sines}
             {rest}"
        ))
    }
}

/// The book's own, as `sim_precise_sin` and `sim_precise_cos`.
fn precise_sines() -> Result<String> {
    let user = "fn sim_sines() -> f32 {
        return noisebook::common::angles::precise_sin(0.0) + noisebook::common::angles::precise_cos(0.0);
    }";
    let wgsl = Library::Embedded.link(&File::new("sines.wesl", user), "")?;
    Ok(wgsl.replace("common_angles_", "sim_"))
}

/// The same shader, with `time` seeming to depend on the pixel.
///
/// Mesa searches each condition for the parts that depend only on uniforms, and visits a value again
/// at each use. An imitation uses its arguments many times, so for a moving camera that takes hours.
fn with_varying_time(wgsl: &str) -> String {
    let assignment = regex!(r"time = (\w*clock);");
    assignment.replace(wgsl, "time = select($1, 0.0, id.x == 0xffffffffu);").into_owned()
}
