//! Reads tensors from a safetensors file, and checks their types and shapes.

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};

use crate::{Linear, Matrix};

/// Columns of a quantised tensor come in multiples of this.
const COLUMN_STEP: usize = 32;

/// With this many columns or fewer, no sum of products leaves 32 bits.
const MOST_COLUMNS: usize = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the model file is damaged: {0}")]
pub struct WeightsError(pub String);

pub(crate) fn require(holds: bool, name: &str, fault: &str) -> Result<(), WeightsError> {
    if holds { Ok(()) } else { Err(WeightsError(format!("{name} {fault}"))) }
}

/// The tensors of a model file, borrowed from its bytes.
pub struct Weights<'file>(SafeTensors<'file>);

impl<'file> Weights<'file> {
    pub fn parse(file: &'file [u8]) -> Result<Self, WeightsError> {
        SafeTensors::deserialize(file).map(Self).map_err(|error| WeightsError(error.to_string()))
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.tensor(name).is_ok()
    }

    /// An F32 tensor of any shape.
    pub fn floats(&self, name: &str) -> Result<Vec<f32>, WeightsError> {
        let bytes = self.tensor(name, &[Dtype::F32])?.data();
        let floats: Vec<f32> = bytes.as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes)).collect();
        require(floats.iter().all(|value| value.is_finite()), name, "holds a value that is not a number")?;
        Ok(floats)
    }

    /// An F32 tensor of two dimensions.
    pub fn matrix(&self, name: &str) -> Result<Matrix, WeightsError> {
        let [_, cols] = dimensions(name, &self.tensor(name, &[Dtype::F32])?)?;
        Ok(Matrix::from_vec(cols, self.floats(name)?))
    }

    /// A U8 tensor.
    pub fn bytes(&self, name: &str) -> Result<&'file [u8], WeightsError> {
        Ok(self.tensor(name, &[Dtype::U8])?.data())
    }

    /// The quantised `{name}.weight`, with `{name}.scale` and `{name}.bias`.
    pub fn linear(&self, name: &str) -> Result<Linear, WeightsError> {
        let weight = self.quantised(name)?;
        let bias = self.vector(&format!("{name}.bias"), weight.rows())?;
        Linear::new(&weight, bias)
            .ok_or_else(|| WeightsError(format!("{name} has a weight outside -63..=63")))
    }

    pub(crate) fn vector(&self, name: &str, length: usize) -> Result<Vec<f32>, WeightsError> {
        let floats = self.floats(name)?;
        require(floats.len() == length, name, "has the wrong length")?;
        Ok(floats)
    }

    pub(crate) fn quantised(&self, name: &str) -> Result<Quantised<&'file [u8]>, WeightsError> {
        let tensor = self.tensor(&format!("{name}.weight"), &[Dtype::I8, Dtype::U8])?;
        let [rows, row_bytes] = dimensions(name, &tensor)?;
        let nibbles = tensor.dtype() == Dtype::U8;
        let cols = if nibbles { row_bytes * 2 } else { row_bytes };
        require(cols.is_multiple_of(COLUMN_STEP) && cols <= MOST_COLUMNS, name, "has an unusable width")?;
        let scales = self.vector(&format!("{name}.scale"), rows)?;
        Ok(Quantised { bytes: tensor.data(), nibbles, cols, scales })
    }

    fn tensor(&self, name: &str, types: &[Dtype]) -> Result<TensorView<'file>, WeightsError> {
        let tensor = self.0.tensor(name).map_err(|_| WeightsError(format!("{name} is missing")))?;
        require(types.contains(&tensor.dtype()), name, "has the wrong type")?;
        Ok(tensor)
    }
}

fn dimensions(name: &str, tensor: &TensorView) -> Result<[usize; 2], WeightsError> {
    match *tensor.shape() {
        [rows, cols] if rows > 0 && cols > 0 => Ok([rows, cols]),
        _ => Err(WeightsError(format!("{name} is not a matrix"))),
    }
}

/// Small integers with a scale for each row, stored a byte or a nibble each.
pub(crate) struct Quantised<Bytes = Vec<u8>> {
    bytes: Bytes,
    nibbles: bool,
    pub cols: usize,
    pub scales: Vec<f32>,
}

impl<Bytes: AsRef<[u8]>> Quantised<Bytes> {
    pub fn rows(&self) -> usize {
        self.scales.len()
    }

    pub fn into_owned(self) -> Quantised {
        let Self { bytes, nibbles, cols, scales } = self;
        Quantised { bytes: bytes.as_ref().to_vec(), nibbles, cols, scales }
    }

    pub fn unpack(&self, row: usize, values: &mut [i8]) {
        let length = if self.nibbles { self.cols / 2 } else { self.cols };
        let bytes = &self.bytes.as_ref()[row * length..][..length];
        if self.nibbles {
            for (pair, byte) in values.as_chunks_mut().0.iter_mut().zip(bytes) {
                *pair = [(byte & 15) as i8 - 8, (byte >> 4) as i8 - 8];
            }
        } else {
            values.copy_from_slice(bytemuck::cast_slice(bytes));
        }
    }
}
