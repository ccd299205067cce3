//! Functions built from additions and multiplications alone, since each platform's own round differently.

use bytemuck::cast;

use crate::lanes::{Floats, Ints, LANES, ROUNDER};

#[inline(always)]
fn polynomial<const N: usize>(x: Floats, coefficients: [f32; N]) -> Floats {
    let mut sum = Floats::from(coefficients[N - 1]);
    for power in (0..N - 1).rev() {
        sum = sum * x + coefficients[power];
    }
    sum
}

/// 2ˣ for x ≤ 0, with a relative error under 4e-6.
#[inline(always)]
fn exp2(x: Floats) -> Floats {
    power_of_two(x, [1.0, 0.693_124_2, 0.240_240_68, 0.055_906_5, 0.009_584_138])
}

/// 2ˣ within 0.2%, which is enough for attention, and far quicker.
#[inline(always)]
pub(crate) fn rough_exp2(x: Floats) -> Floats {
    power_of_two(x, [1.000_443_1, 0.703_448, 0.238_428_94])
}

/// `fraction` is a polynomial that fits 2ˣ from −½ to ½.
#[inline(always)]
fn power_of_two<const N: usize>(x: Floats, fraction: [f32; N]) -> Floats {
    // Far above the subnormal numbers, which some processors multiply slowly.
    const LOWEST: f32 = -64.0;
    let x = x.max(LOWEST);
    let whole = x + ROUNDER;
    let fraction = polynomial(x - (whole - ROUNDER), fraction);
    cast(cast::<_, Ints>(fraction) + (cast::<_, Ints>(whole) << 23))
}

/// x Φ(x), within 2e-4 for x ≤ 4, and within 0.01% above.
#[inline(always)]
pub(crate) fn gelu(x: Floats) -> Floats {
    // A minimax fit of (Φ(x) − ½) / x in x², up to the limit. Past it, Φ is as good as flat.
    const LIMIT: f32 = 4.0;
    const ODD_PART: [f32; 7] = [
        0.397_883_7,
        -0.064_573_616,
        8.772_619e-3,
        -8.140_63e-4,
        4.796_04e-5,
        -1.598_845_5e-6,
        2.278_612_5e-8,
    ];
    let x = x.max(-LIMIT);
    let clamped = x.min(LIMIT);
    x * (clamped * polynomial(clamped * clamped, ODD_PART) + 0.5)
}

/// Applies a function of lanes to a slice of any length.
#[inline(always)]
pub(crate) fn map_in_place(values: &mut [f32], function: impl Fn(Floats) -> Floats) {
    let (whole, rest) = values.as_chunks_mut();
    for chunk in whole {
        *chunk = function(Floats(*chunk)).0;
    }
    let mut padded = Floats::default();
    padded.0[..rest.len()].copy_from_slice(rest);
    rest.copy_from_slice(&function(padded).0[..rest.len()]);
}

/// Turns scores into probabilities. A score of minus infinity gets a probability under 1e-19.
pub fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    map_in_place(scores, |score| exp2((score - best) * std::f32::consts::LOG2_E));
    let total: f32 = scores.iter().sum();
    for score in scores {
        *score /= total;
    }
}

/// The inner product, summed in the same order on every target.
#[inline]
pub fn dot(left: &[f32], right: &[f32]) -> f32 {
    const SUMS: usize = 16;
    debug_assert_eq!(left.len(), right.len());
    let ((left, left_rest), (right, right_rest)) = (left.as_chunks::<SUMS>(), right.as_chunks::<SUMS>());
    let mut sums = [Floats::default(); SUMS / LANES];
    for (left, right) in left.iter().zip(right) {
        let (left, right): ([Floats; SUMS / LANES], [Floats; SUMS / LANES]) = (cast(*left), cast(*right));
        for part in 0..SUMS / LANES {
            sums[part] = sums[part] + left[part] * right[part];
        }
    }
    let sums: [f32; SUMS] = cast(sums);
    let [a, b, c, d] = std::array::from_fn(|i| (sums[i] + sums[i + 4]) + (sums[i + 8] + sums[i + 12]));
    left_rest.iter().zip(right_rest).fold((a + c) + (b + d), |sum, (left, right)| sum + left * right)
}
