//! One head of self-attention, in 16-bit integers: twice as fast as floats, and exact.

use crate::kernel::{Packing, multiply};
use crate::lanes::{Floats, Ints, LANES, magnitude};
use crate::math::rough_exp2;

/// The largest that keeps the sum of a head's products within 32 bits.
fn largest_key(head_size: usize) -> f32 {
    (((1 << 31) / head_size).isqrt() - 1) as f32
}

/// The best key of a query weighs 2 to this power. The weights are divided by their sum only after the product.
const WEIGHT_BITS: u32 = 13;

/// The largest that keeps the weighted sum of a window's values within 32 bits, with a little room for rounding.
fn largest_value(pieces: usize) -> f32 {
    ((1 << (31 - WEIGHT_BITS)) / pieces).min(1 << 15) as f32 * 0.99
}

/// The keys and values of one head over a whole window, as the kernel reads them.
#[derive(Default)]
pub struct Memory {
    pieces: usize,
    largest_key: f32,
    /// Groups of pieces, each with pairs of dimensions.
    keys: Vec<Ints>,
    /// Groups of dimensions, each with pairs of pieces.
    values: Vec<Ints>,
    key_scale: f32,
    value_scale: f32,
    queries: Vec<Ints>,
    scores: Vec<Floats>,
    weights: Vec<Ints>,
}

#[inline(always)]
fn largest(panels: &[Floats]) -> f32 {
    magnitude(panels).0.into_iter().fold(0.0, f32::max)
}

vectorised! {
    /// `keys` and `values` hold the head's part of each panel in turn.
    pub fn remember(memory: &mut Memory, keys: &[Floats], values: &[Floats], pieces: usize) {
        let head_size = keys.len() / pieces.div_ceil(LANES);
        let pairs = pieces.div_ceil(2);
        memory.pieces = pieces;
        memory.largest_key = largest_key(head_size);
        memory.queries.resize(head_size / 2, Ints::default());
        memory.scores.resize(pieces.next_multiple_of(LANES), Floats::default());
        memory.weights.resize(pairs, Ints::default());

        memory.key_scale = largest(keys) / memory.largest_key;
        let factor = 1.0 / memory.key_scale;
        memory.keys.resize(keys.len() / 2, Ints::default());
        for (word, [low, high]) in memory.keys.iter_mut().zip(keys.as_chunks().0) {
            *word = Floats::pair(*low * factor, *high * factor);
        }

        memory.value_scale = largest(values) / largest_value(pieces);
        let factor = 1.0 / memory.value_scale;
        memory.values.resize(head_size / LANES * pairs, Ints::default());
        for (group, words) in memory.values.chunks_exact_mut(pairs).enumerate() {
            for (words, panel) in words.chunks_mut(LANES / 2).zip(values.chunks_exact(head_size)) {
                let mut shorts = [[0_i16; LANES]; LANES];
                for (shorts, value) in shorts.iter_mut().zip(&panel[group * LANES..]) {
                    *shorts = (*value * factor).rounded_bits().0.map(|bits| bits as i16);
                }
                let by_dimension: [[i32; LANES / 2]; LANES] = bytemuck::cast(shorts);
                for (pair, word) in words.iter_mut().enumerate() {
                    word.0 = std::array::from_fn(|dimension| by_dimension[dimension][pair]);
                }
            }
        }
    }
}

vectorised! {
    /// Replaces a panel of queries by what they attend to.
    pub fn attend(memory: &mut Memory, head: &mut [Floats]) {
        let query_scale = magnitude(head) / memory.largest_key;
        let factor = Floats::from(1.0) / query_scale;
        for (word, [low, high]) in memory.queries.iter_mut().zip(head.as_chunks().0) {
            *word = Floats::pair(*low * factor, *high * factor);
        }
        multiply(Packing::Shorts, &memory.keys, &memory.queries, Ints::default(), &mut memory.scores);

        // An odd window ends in a copy of its last piece, which changes no maximum and gets no weight.
        let scores = &mut memory.scores[..memory.pieces.next_multiple_of(2)];
        let mut best = [scores[0]; 2];
        for [even, odd] in scores.as_chunks().0 {
            best = [best[0].max(*even), best[1].max(*odd)];
        }
        let best = best[0].max(best[1]);
        let to_bits = query_scale * (memory.key_scale * std::f32::consts::LOG2_E / (head.len() as f32).sqrt());
        let offset = Floats::from(WEIGHT_BITS as f32) - best * to_bits;
        scores[memory.pieces..].fill(Floats::from(f32::NEG_INFINITY));
        let mut total = Floats::default();
        for (word, [low, high]) in memory.weights.iter_mut().zip(scores.as_chunks().0) {
            let (low, high) = (rough_exp2(*low * to_bits + offset), rough_exp2(*high * to_bits + offset));
            total = total + (low + high);
            *word = Floats::pair(low, high);
        }

        multiply(Packing::Shorts, &memory.values, &memory.weights, Ints::default(), head);
        let scale = Floats::from(memory.value_scale) / total;
        for value in head {
            *value = *value * scale;
        }
    }
}
