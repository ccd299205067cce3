//! Kernels for NEON, with and without its dot product.

use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected as detected};

use super::native::kernel;
use super::{Kernel, Packing};

#[inline]
pub fn kernels(packing: Packing) -> impl Iterator<Item = Kernel> {
    let kernels = match packing {
        Packing::Bytes => [
            kernel!(["dotprod"], int32x4_t, 4 x 4, vdupq_n_s32, vcvtq_f32_s32, add_dot_product),
            kernel!(["neon"], int32x4_t, 4 x 4, vdupq_n_s32, vcvtq_f32_s32, |sum, a, b| {
                let (a, b) = (vreinterpretq_s8_s32(a), vreinterpretq_s8_s32(b));
                vpadalq_s16(sum, vpaddq_s16(vmull_s8(vget_low_s8(a), vget_low_s8(b)), vmull_high_s8(a, b)))
            }),
        ],
        Packing::Shorts => [
            kernel!(["neon"], int32x4_t, 4 x 4, vdupq_n_s32, vcvtq_f32_s32, |sum, a, b| {
                let (a, b) = (vreinterpretq_s16_s32(a), vreinterpretq_s16_s32(b));
                vaddq_s32(sum, vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)))
            }),
            None,
        ],
    };
    kernels.into_iter().flatten()
}

/// `vdotq_s32`, which stable Rust lacks.
#[inline]
#[target_feature(enable = "dotprod")]
fn add_dot_product(mut sum: int32x4_t, a: int32x4_t, b: int32x4_t) -> int32x4_t {
    // SAFETY: the instruction touches only the three registers.
    unsafe {
        asm!(
            "sdot {0:v}.4s, {1:v}.16b, {2:v}.16b",
            inout(vreg) sum,
            in(vreg) a,
            in(vreg) b,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    sum
}
