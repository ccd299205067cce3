//! One value for each word piece of a panel, and arithmetic that keeps the lanes apart.

#[cfg(target_feature = "simd128")]
use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr, Div, Mul, Shl, Sub};

use bytemuck::{Pod, Zeroable, cast};

/// Word pieces in a panel: as many as suit the registers. Results do not depend on it.
pub const LANES: usize = if cfg!(target_arch = "wasm32") { 8 } else { 16 };

/// Adding 1.5 × 2²³ rounds a float to the nearest integer, and leaves that in its low bits.
pub const ROUNDER: f32 = 12_582_912.0;

macro_rules! lanes {
    ($name:ident, $element:ty) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        #[cfg_attr(target_arch = "wasm32", repr(C, align(32)))]
        #[cfg_attr(not(target_arch = "wasm32"), repr(C, align(64)))]
        pub struct $name(pub [$element; LANES]);

        // SAFETY: an array of plain numbers whose size equals the alignment, so there is no padding.
        unsafe impl Zeroable for $name {}
        // SAFETY: as above.
        unsafe impl Pod for $name {}

        impl From<$element> for $name {
            #[inline(always)]
            fn from(value: $element) -> Self {
                Self([value; LANES])
            }
        }
    };
}

lanes!(Floats, f32);
lanes!(Ints, i32);

/// Stops the compiler from vectorising the enclosing loop *across* panels' rows, with slow gathers, so that
/// it vectorises along the lanes. It emits no instruction.
#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn keep_lanes_together() {
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    // SAFETY: the block is empty.
    unsafe {
        std::arch::asm!("", options(nomem, nostack, preserves_flags));
    }
}

/// The compiler vectorises the plain loop natively. For wasm it needs to be told.
macro_rules! lanewise {
    ($left:expr, $right:expr, $wasm:ident, $scalar:expr) => {{
        #[cfg(target_feature = "simd128")]
        {
            let (left, right): ([v128; 2], [v128; 2]) = (cast::<Self, _>($left), cast::<Self, _>($right));
            cast([$wasm(left[0], right[0]), $wasm(left[1], right[1])])
        }
        #[cfg(not(target_feature = "simd128"))]
        {
            keep_lanes_together();
            let (mut left, right): (Self, Self) = ($left, $right);
            for lane in 0..LANES {
                left.0[lane] = $scalar(left.0[lane], right.0[lane]);
            }
            left
        }
    }};
}

macro_rules! operator {
    ($name:ident, $trait:ident::$method:ident, $wasm:ident, $scalar:expr) => {
        impl<Right: Into<$name>> $trait<Right> for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self, right: Right) -> Self {
                lanewise!(self, right.into(), $wasm, $scalar)
            }
        }
    };
}

operator!(Floats, Add::add, f32x4_add, f32::add);
operator!(Floats, Sub::sub, f32x4_sub, f32::sub);
operator!(Floats, Mul::mul, f32x4_mul, f32::mul);
operator!(Floats, Div::div, f32x4_div, f32::div);
operator!(Ints, Add::add, i32x4_add, i32::wrapping_add);
operator!(Ints, Sub::sub, i32x4_sub, i32::wrapping_sub);
operator!(Ints, BitAnd::bitand, v128_and, i32::bitand);
operator!(Ints, BitOr::bitor, v128_or, i32::bitor);

impl Shl<u32> for Ints {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        #[cfg(target_feature = "simd128")]
        return cast(cast::<_, [v128; 2]>(self).map(|half| i32x4_shl(half, bits)));
        #[cfg(not(target_feature = "simd128"))]
        lanewise!(self, (bits as i32).into(), i32x4_shl, i32::shl)
    }
}

impl Floats {
    #[inline(always)]
    pub fn max(self, other: impl Into<Self>) -> Self {
        lanewise!(self, other.into(), f32x4_pmax, |a, b| if a < b { b } else { a })
    }

    #[inline(always)]
    pub fn min(self, other: impl Into<Self>) -> Self {
        lanewise!(self, other.into(), f32x4_pmin, |a, b| if b < a { b } else { a })
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        cast(cast::<_, Ints>(self) & i32::MAX)
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(self.0.map(f32::sqrt))
    }

    /// The nearest integer, in the low 22 bits of each lane. The high bits are those of [`ROUNDER`].
    #[inline(always)]
    pub fn rounded_bits(self) -> Ints {
        cast(self + ROUNDER)
    }

    /// Rounds two values to 16 bits each, and puts them in one word.
    #[inline(always)]
    pub fn pair(low: Self, high: Self) -> Ints {
        (low.rounded_bits() & 0xffff) | high.rounded_bits() << 16
    }
}

/// Each lane's largest magnitude. It is never zero, so that a scale may divide by it.
#[inline(always)]
pub fn magnitude(values: &[Floats]) -> Floats {
    const SMALLEST: f32 = 1e-12;
    let mut largest = [Floats::from(SMALLEST); 2];
    for [even, odd] in values.as_chunks().0 {
        largest = [largest[0].max(even.abs()), largest[1].max(odd.abs())];
    }
    largest[0].max(largest[1])
}
