//! A linear layer with 7-bit weights and 8-bit inputs.

use std::ops::Range;

use crate::Matrix;
use crate::coded::{BLOCK_ROWS, Coded};
use crate::kernel::{self, Packing};
use crate::lanes::{Floats, Ints, LANES, ROUNDER, magnitude};

/// Weights have 7 bits, so that with [`OFFSET`] they fit the unsigned operand of every byte product.
const LARGEST_WEIGHT: u8 = 63;
const OFFSET_BITS: u32 = 6;
const OFFSET: i8 = 1 << OFFSET_BITS;
const LARGEST_INPUT: f32 = 127.0;

pub struct Linear {
    inputs: usize,
    packing: Packing,
    /// Groups of [`LANES`] outputs, as the kernel reads them.
    words: Vec<Ints>,
    scales: Vec<f32>,
    bias: Vec<f32>,
    /// A factor for each input, which the weights undo. RoBERTa has a few inputs that are many times as large as the
    /// rest, and would leave those only a few of the 8 bits.
    gain: Option<Vec<f32>>,
}

/// A panel of inputs, each lane rounded to 8 bits on a scale of its own.
#[derive(Clone, Default)]
pub(crate) struct Operand {
    words: Vec<Ints>,
    scale: Floats,
    /// Cancels the offset of the weights.
    start: Ints,
}

impl Linear {
    /// `None` if a block cannot be decoded, or a weight is out of range.
    pub(crate) fn new(weight: &Coded, bias: Vec<f32>, gain: Option<Vec<f32>>) -> Option<Self> {
        let (packing, inputs) = (Packing::for_weights(), weight.cols);
        let mut words = Vec::with_capacity(weight.rows().div_ceil(LANES) * inputs / packing.values_in_word());
        let mut values = Vec::with_capacity(BLOCK_ROWS * inputs);
        for block in 0..weight.blocks() {
            weight.decode(block, &mut values)?;
            values.resize(values.len().next_multiple_of(LANES * inputs), 0);
            if pack(packing, &values, inputs, &mut words) > LARGEST_WEIGHT {
                return None;
            }
        }
        Some(Self { inputs, packing, words, scales: weight.scales.clone(), bias, gain })
    }

    pub fn inputs(&self) -> usize {
        self.inputs
    }

    pub fn outputs(&self) -> usize {
        self.bias.len()
    }

    /// Maps each row on its own, so a row's result does not depend on the others.
    ///
    /// # Panics
    /// If the rows are not [`Self::inputs`] long.
    pub fn apply(&self, input: &Matrix) -> Matrix {
        assert_eq!(input.cols(), self.inputs, "the rows do not fit the layer");
        let mut output = Matrix::zeros(input.rows(), self.outputs());
        let mut panel = vec![Floats::default(); self.inputs];
        let mut result = vec![Floats::default(); self.outputs().next_multiple_of(LANES)];
        let (mut operand, mut balanced) = (Operand::default(), Vec::new());
        for first in (0..input.rows()).step_by(LANES) {
            input.read_panel(first, &mut panel);
            quantise(self, &panel, &mut operand, &mut balanced);
            self.project(&operand, 0..self.outputs(), &mut result);
            for row in first..input.rows().min(first + LANES) {
                output.write_lane(row, &result, row - first);
            }
        }
        output
    }

    /// Computes some outputs for one panel. They start at a multiple of [`LANES`], and `result` has room up
    /// to the next.
    #[inline(always)]
    pub(crate) fn project(&self, input: &Operand, outputs: Range<usize>, result: &mut [Floats]) {
        // Few enough to stay in the nearest cache between the product and its scaling.
        const BATCH: usize = 64;
        let depth = input.words.len();
        let result = &mut result[..outputs.len().next_multiple_of(LANES)];
        for (first, sums) in outputs.step_by(BATCH).zip(result.chunks_mut(BATCH)) {
            kernel::multiply(
                self.packing,
                &self.words[first / LANES * depth..],
                &input.words,
                input.start,
                sums,
            );
            for ((sum, scale), bias) in sums.iter_mut().zip(&self.scales[first..]).zip(&self.bias[first..]) {
                *sum = *sum * input.scale * *scale + *bias;
            }
        }
    }
}

vectorised! {
    /// Appends whole groups of rows to `words`, and gives their largest magnitude.
    fn pack(packing: Packing, values: &[i8], inputs: usize, words: &mut Vec<Ints>) -> u8 {
        for group in values.chunks_exact(LANES * inputs) {
            let first = words.len();
            words.resize(first + inputs / packing.values_in_word(), Ints::default());
            for (lane, row) in group.chunks_exact(inputs).enumerate() {
                let slots = words[first..].iter_mut().map(|word| &mut word.0[lane]);
                match packing {
                    Packing::Bytes => slots.zip(row.as_chunks::<4>().0).for_each(|(slot, four)| {
                        // In seven bits, adding the offset flips the top one.
                        *slot = (bytemuck::cast::<_, i32>(*four) & 0x7f7f_7f7f) ^ bytemuck::cast::<_, i32>([OFFSET; 4]);
                    }),
                    Packing::Shorts => slots
                        .zip(row.as_chunks::<2>().0)
                        .for_each(|(slot, two)| *slot = bytemuck::cast(two.map(i16::from))),
                }
            }
        }
        values.iter().fold(0, |largest, value| largest.max(value.unsigned_abs()))
    }
}

vectorised! {
    /// Makes a panel into the input of `layer`. `balanced` is room to work in.
    pub(crate) fn quantise(layer: &Linear, panel: &[Floats], operand: &mut Operand, balanced: &mut Vec<Floats>) {
        let mut panel = panel;
        if let Some(gain) = &layer.gain {
            balanced.resize(balanced.len().max(panel.len()), Floats::default());
            for ((result, value), gain) in balanced.iter_mut().zip(panel).zip(gain) {
                *result = *value * *gain;
            }
            panel = &balanced[..panel.len()];
        }
        let largest = magnitude(panel);
        let factor = Floats::from(LARGEST_INPUT) / largest;
        operand.scale = largest / LARGEST_INPUT;
        operand.words.resize(panel.len() / layer.packing.values_in_word(), Ints::default());
        match layer.packing {
            Packing::Bytes => {
                let mut total = Ints::from((ROUNDER.to_bits() as i32).wrapping_mul(-(panel.len() as i32)));
                for (word, [a, b, c, d]) in operand.words.iter_mut().zip(panel.as_chunks().0) {
                    let (a, b) = ((*a * factor).rounded_bits(), (*b * factor).rounded_bits());
                    let (c, d) = ((*c * factor).rounded_bits(), (*d * factor).rounded_bits());
                    total = total + ((a + b) + (c + d));
                    *word = (a & 255) | (b & 255) << 8 | (c & 255) << 16 | d << 24;
                }
                operand.start = Ints::default() - (total << OFFSET_BITS);
            }
            Packing::Shorts => {
                for (word, [low, high]) in operand.words.iter_mut().zip(panel.as_chunks().0) {
                    *word = Floats::pair(*low * factor, *high * factor);
                }
            }
        }
    }
}
