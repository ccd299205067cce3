//! Kernels for AVX-512 and AVX2, with and without the fused products of VNNI.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Kernel, Packing, Tile};
use crate::lanes::{Ints, LANES};

/// Defines a kernel that keeps `$rows` rows of `$vectors` vectors in registers, and gives it only if the
/// processor has the features.
macro_rules! kernel {
    ([$($feature:tt),+], $vector:ty, $vectors:literal x $rows:literal, $splat:ident, $to_floats:ident, $step:expr) => {{
        $(#[target_feature(enable = $feature)])+
        fn tile(group: &[Ints], panel: &[Ints], start: &Ints, tile: &mut Tile) {
            for first in (0..LANES).step_by($rows) {
                let mut sums = [cast::<_, [$vector; $vectors]>(*start); $rows];
                for (rows, pieces) in group.iter().zip(panel) {
                    let pieces: [$vector; $vectors] = cast(*pieces);
                    for row in 0..$rows {
                        let weights = $splat(rows.0[first + row]);
                        for part in 0..$vectors {
                            sums[row][part] = $step(sums[row][part], weights, pieces[part]);
                        }
                    }
                }
                for row in 0..$rows {
                    tile[first + row] = cast(sums[row].map(|sum| $to_floats(sum)));
                }
            }
        }
        // SAFETY: the kernel is handed out only once its features are detected.
        let kernel: Kernel = |group, panel, start, sums| unsafe { tile(group, panel, start, sums) };
        ($(is_x86_feature_detected!($feature))&&+).then_some(kernel)
    }};
}

#[inline]
pub fn kernels(packing: Packing) -> impl Iterator<Item = Kernel> {
    let kernels = match packing {
        Packing::Bytes => [
            kernel!(["avx512f", "avx512vnni"], __m512i, 1 x 16, _mm512_set1_epi32, _mm512_cvtepi32_ps, _mm512_dpbusd_epi32),
            kernel!(["avx2", "avxvnni"], __m256i, 2 x 4, _mm256_set1_epi32, _mm256_cvtepi32_ps, _mm256_dpbusd_avx_epi32),
            // A pair of products is at most 2 × 127 × 127, so it never saturates.
            kernel!(["avx2"], __m256i, 2 x 4, _mm256_set1_epi32, _mm256_cvtepi32_ps, |sum, a, b| {
                _mm256_add_epi32(sum, _mm256_madd_epi16(_mm256_maddubs_epi16(a, b), _mm256_set1_epi16(1)))
            }),
        ],
        Packing::Shorts => [
            kernel!(["avx512f", "avx512vnni"], __m512i, 1 x 16, _mm512_set1_epi32, _mm512_cvtepi32_ps, _mm512_dpwssd_epi32),
            kernel!(["avx2", "avxvnni"], __m256i, 2 x 4, _mm256_set1_epi32, _mm256_cvtepi32_ps, _mm256_dpwssd_avx_epi32),
            kernel!(["avx2"], __m256i, 2 x 4, _mm256_set1_epi32, _mm256_cvtepi32_ps, |sum, a, b| {
                _mm256_add_epi32(sum, _mm256_madd_epi16(a, b))
            }),
        ],
    };
    kernels.into_iter().flatten()
}
