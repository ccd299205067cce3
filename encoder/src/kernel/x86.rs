//! Kernels for AVX-512 and AVX2, with and without the fused products of VNNI.

use std::arch::is_x86_feature_detected as detected;
use std::arch::x86_64::*;

use super::native::kernel;
use super::{Kernel, Packing};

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
