//! Built-in functions that naga-rust lacks, or does not inline.

use naga_rust_rt::{Scalar, Vec3};

#[inline(always)]
pub fn v_to_bits(x: Scalar<f32>) -> Scalar<i32> {
    Scalar(x.0.to_bits().cast_signed())
}

#[inline(always)]
pub fn v_from_bits(bits: Scalar<i32>) -> Scalar<f32> {
    Scalar(f32::from_bits(bits.0.cast_unsigned()))
}

/// `clamp` with no care for NaN, which is two instructions and not ten.
pub trait PlainClamp {
    fn plain_clamp(self, low: Self, high: Self) -> Self;
}

impl PlainClamp for Scalar<f32> {
    #[inline(always)]
    fn plain_clamp(self, low: Self, high: Self) -> Self {
        let raised = if self.0 > low.0 { self } else { low };
        if raised.0 < high.0 { raised } else { high }
    }
}

/// A scalar or a vector of `T`.
pub trait Elements<T: Copy>: Sized {
    type Of<U>;
    fn each<U>(self, change: impl Fn(T) -> U) -> Self::Of<U>;
}

impl<T: Copy> Elements<T> for Scalar<T> {
    type Of<U> = Scalar<U>;

    #[inline(always)]
    fn each<U>(self, change: impl Fn(T) -> U) -> Scalar<U> {
        Scalar(change(self.0))
    }
}

impl<T: Copy> Elements<T> for Vec3<T> {
    type Of<U> = Vec3<U>;

    #[inline(always)]
    fn each<U>(self, change: impl Fn(T) -> U) -> Vec3<U> {
        Vec3 { x: change(self.x), y: change(self.y), z: change(self.z) }
    }
}

macro_rules! builtins {
    ($($family:ident of $from:ty { $($name:ident -> $to:ty = $change:expr;)* })*) => {$(
        pub trait $family: Elements<$from> {
            $(#[inline(always)]
            fn $name(self) -> Self::Of<$to> {
                self.each($change)
            })*
        }
        impl<V: Elements<$from>> $family for V {}
    )*};
}

builtins! {
    Floats of f32 {
        sqrt -> f32 = f32::sqrt;
    }
    Signed of i32 {
        each_as_f32 -> f32 = |x| x as f32;
        each_as_u32 -> u32 = |x| x as u32;
    }
    Unsigned of u32 {
        each_as_f32 -> f32 = |x| x as f32;
        each_as_i32 -> i32 = |x| x as i32;
    }
}
