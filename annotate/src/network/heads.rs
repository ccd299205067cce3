//! The layers above the encoder, and where each output lies. `training/network.py` has the same layout.

use std::ops::Range;

use antecedent::document::{EntityClass, LinkKind, Relation, Tag};
use antecedent_encoder::{Linear, Matrix, Weights};
use strum::VariantArray;

use super::ModelError;

const fn after(previous: Range<usize>, width: usize) -> Range<usize> {
    previous.end..previous.end + width
}

pub(super) const POINTER_WIDTH: usize = 64;
/// Pointers have a bias for each distance up to this.
pub(super) const REACH: usize = 16;
pub(super) const RELATION_WIDTH: usize = 96;

pub(super) const TAGS: Range<usize> = 0..Tag::VARIANTS.len();
pub(super) const IS_MENTION: Range<usize> = after(TAGS, 1);
pub(super) const POINTER_QUERIES: Range<usize> = after(IS_MENTION, 3 * POINTER_WIDTH);
pub(super) const POINTER_KEYS: Range<usize> = after(POINTER_QUERIES, 3 * POINTER_WIDTH);
pub(super) const AS_DEPENDENT: Range<usize> = after(POINTER_KEYS, RELATION_WIDTH);
pub(super) const AS_HEAD: Range<usize> = after(AS_DEPENDENT, RELATION_WIDTH);

pub(super) const PRODUCT_WIDTH: usize = 128;
const PAIR_WIDTH: usize = 192;
/// The number of values of each pair feature.
pub(super) const PAIR_FEATURES: [usize; 7] = [12, 12, 12, 8, 16, 5, 3];

pub(super) const CLASSES: Range<usize> = 0..EntityClass::VARIANTS.len();
pub(super) const KINDS: Range<usize> = after(CLASSES, LinkKind::VARIANTS.len());
pub(super) const COARSE_WEIGHTS: Range<usize> = after(KINDS, 4);
pub(super) const COARSE_QUERY: Range<usize> = after(COARSE_WEIGHTS, 64);
pub(super) const COARSE_KEY: Range<usize> = after(COARSE_QUERY, 64);
pub(super) const LEFT_FACTOR: Range<usize> = after(COARSE_KEY, PRODUCT_WIDTH);
pub(super) const RIGHT_FACTOR: Range<usize> = after(LEFT_FACTOR, PRODUCT_WIDTH);
pub(super) const AS_ANAPHOR: Range<usize> = after(RIGHT_FACTOR, PAIR_WIDTH);
pub(super) const AS_ANTECEDENT: Range<usize> = after(AS_ANAPHOR, PAIR_WIDTH);

pub(super) struct Heads {
    pub word: TwoLayers,
    pub offsets: Matrix,
    pub relation: Linear,
    pub mention: TwoLayers,
    pub pair_hidden: Linear,
    pub pair_features: Matrix,
    pub pair_out: Linear,
}

pub(super) struct TwoLayers(Linear, Linear);

impl TwoLayers {
    pub fn apply(&self, input: &Matrix) -> Matrix {
        let mut hidden = self.0.apply(input);
        hidden.gelu();
        self.1.apply(&hidden)
    }
}

impl Heads {
    pub fn load(weights: &Weights) -> Result<Self, ModelError> {
        const HIDDEN: usize = 384;
        let wrong_size = |name: &str| ModelError(format!("{name} has the wrong size"));
        let linear = |name: &str, inputs, outputs| {
            let layer = weights.linear(name)?;
            if (layer.inputs(), layer.outputs()) == (inputs, outputs) {
                Ok(layer)
            } else {
                Err(wrong_size(name))
            }
        };
        let table = |name: &str, rows, cols| {
            let table = weights.matrix(name)?;
            if (table.rows(), table.cols()) == (rows, cols) { Ok(table) } else { Err(wrong_size(name)) }
        };
        let width = weights.floats("embed.norm.bias")?.len();
        Ok(Self {
            word: TwoLayers(linear("word_hidden", width, 512)?, linear("word_out", 512, AS_HEAD.end)?),
            offsets: table("offsets", 3, 2 * REACH + 1)?,
            relation: linear("relation", RELATION_WIDTH, Relation::VARIANTS.len())?,
            mention: TwoLayers(
                linear("mention_hidden", 2 * width, HIDDEN)?,
                linear("mention_out", HIDDEN, AS_ANTECEDENT.end)?,
            ),
            pair_hidden: linear("pair_hidden", PRODUCT_WIDTH, PAIR_WIDTH)?,
            pair_features: table("pair_features", PAIR_FEATURES.iter().sum(), PAIR_WIDTH)?,
            pair_out: linear("pair_out", PAIR_WIDTH, 3)?,
        })
    }
}

/// The label with the highest score, bar the first variant where that stands for "unknown".
pub(super) fn label<T: VariantArray + Copy>(scores: &[f32], first: usize) -> T {
    T::VARIANTS[super::projective::best(first..scores.len(), |index| scores[index]).1]
}
