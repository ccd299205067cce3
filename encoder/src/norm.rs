//! Layer normalisation.

use crate::lanes::Floats;
use crate::{Weights, WeightsError};

pub struct Norm {
    weight: Vec<f32>,
    bias: Vec<f32>,
    epsilon: f32,
}

impl Norm {
    pub fn load(weights: &Weights, name: &str, width: usize) -> Result<Self, WeightsError> {
        Ok(Self {
            weight: weights.vector(&format!("{name}.weight"), width)?,
            bias: weights.vector(&format!("{name}.bias"), width)?,
            epsilon: weights.setting("epsilon")?,
        })
    }
}

vectorised! {
    /// Adds `update` to `panel`, and normalises each lane.
    pub fn add_and_normalise(norm: &Norm, panel: &mut [Floats], update: &[Floats]) {
        let width = panel.len() as f32;
        let mut sum = Floats::default();
        for (value, update) in panel.iter_mut().zip(update) {
            *value = *value + *update;
            sum = sum + *value;
        }
        let mean = sum / width;
        let mut squares = Floats::default();
        for value in &*panel {
            squares = squares + (*value - mean) * (*value - mean);
        }
        let factor = Floats::from(1.0) / (squares / width + norm.epsilon).sqrt();
        for ((value, weight), bias) in panel.iter_mut().zip(&norm.weight).zip(&norm.bias) {
            *value = (*value - mean) * factor * *weight + *bias;
        }
    }
}
