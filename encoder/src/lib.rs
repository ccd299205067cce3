//! An integer transformer encoder that gives the same bits on every target.
//!
//! Matrix products are exact, in integers. Everything else works on *panels*: a few word pieces side by
//! side, one in each vector lane. No float sum crosses lanes and none is fused, so neither the width of
//! the vectors nor the instruction set can change a result.

/// Compiles a function once for each x86 vector width, and picks the widest at run time. In wasm it stays a
/// function of its own, because a browser optimises a hot function only for its next call.
macro_rules! vectorised {
    ($function:item) => {
        #[cfg_attr(
            target_arch = "x86_64",
            multiversion::multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))
        )]
        #[cfg_attr(target_arch = "wasm32", inline(never))]
        $function
    };
}

mod attention;
mod coded;
mod encoder;
mod kernel;
mod lanes;
mod linear;
mod math;
mod matrix;
mod norm;
mod weights;

#[cfg(test)]
mod tests;

pub use encoder::Encoder;
#[cfg(target_feature = "simd128")]
pub use kernel::wasm::use_relaxed_simd;
pub use linear::Linear;
pub use math::{dot, softmax};
pub use matrix::Matrix;
pub use weights::{Source, Weights, WeightsError};
