//! An integer transformer encoder.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the model file is damaged: {0}")]
pub struct WeightsError(pub String);
