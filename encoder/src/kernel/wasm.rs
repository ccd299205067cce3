//! Kernels for wasm: plain SIMD multiplies shorts, and relaxed SIMD multiplies bytes twice as fast.

use std::arch::wasm32::*;
use std::sync::OnceLock;

use bytemuck::cast;

use super::{Kernel, Packing, Tile};
use crate::lanes::{Ints, LANES};

/// Eight sums fill the pipeline, and with the operands they fit the sixteen registers of x86.
const ROWS: usize = 4;

static BYTES: OnceLock<Kernel> = OnceLock::new();

/// Makes layers that are loaded from now on use relaxed SIMD. A module that calls this anywhere loads only
/// where that is supported. It is inline so that any other module holds none of its instructions.
#[inline]
pub fn use_relaxed_simd() {
    #[inline]
    #[target_feature(enable = "relaxed-simd")]
    fn bytes(group: &[Ints], panel: &[Ints], start: &Ints, sums: &mut Tile) {
        // With the weights in 0..=127, every engine gives the exact result.
        tile(group, panel, start, sums, |sum, a, b| i32x4_relaxed_dot_i8x16_i7x16_add(b, a, sum));
    }
    BYTES.get_or_init(|| |group, panel, start, sums| bytes(group, panel, start, sums));
}

#[inline]
pub fn kernel(packing: Packing) -> Option<Kernel> {
    match packing {
        Packing::Bytes => BYTES.get().copied(),
        Packing::Shorts => Some(|group, panel, start, sums| {
            tile(group, panel, start, sums, |sum, a, b| i32x4_add(sum, i32x4_dot_i16x8(a, b)));
        }),
    }
}

#[inline(always)]
fn tile(
    group: &[Ints],
    panel: &[Ints],
    start: &Ints,
    tile: &mut Tile,
    step: impl Fn(v128, v128, v128) -> v128,
) {
    for first in (0..LANES).step_by(ROWS) {
        let mut sums = [cast::<_, [v128; 2]>(*start); ROWS];
        for (rows, pieces) in group.iter().zip(panel) {
            let [low, high]: [v128; 2] = cast(*pieces);
            for (row, sums) in sums.iter_mut().enumerate() {
                let weights = i32x4_splat(rows.0[first + row]);
                *sums = [step(sums[0], weights, low), step(sums[1], weights, high)];
            }
        }
        for (row, sums) in sums.into_iter().enumerate() {
            tile[first + row] = cast(sums.map(|sum| f32x4_convert_i32x4(sum)));
        }
    }
}
