//! Reads a model's settings and tensors from a safetensors file, and checks them.
//!
//! `training/export.py` writes the file, and `docs/training.md` describes it.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;
use std::str::FromStr;

use half::f16;
use safetensors::Dtype;
use safetensors::tensor::{Metadata, TensorInfo};

use crate::coded::Coded;
use crate::{Linear, Matrix};

/// The file opens with the length of its header, in this many bytes.
const LENGTH_BYTES: usize = 8;
const LONGEST_HEADER: usize = 1 << 22;
const LONGEST_TEXT: usize = 1 << 24;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the model file is damaged: {0}")]
pub struct WeightsError(pub String);

pub(crate) fn fault(name: &str, fault: impl Display) -> WeightsError {
    WeightsError(format!("{name} {fault}"))
}

pub(crate) fn require(holds: bool, name: &str, otherwise: &str) -> Result<(), WeightsError> {
    if holds { Ok(()) } else { Err(fault(name, otherwise)) }
}

/// A model file. It is read tensor by tensor, because wasm could never give back the memory for a whole copy.
pub trait Source: Sync {
    fn size(&self) -> usize;
    /// The range lies within the file.
    fn read(&self, range: Range<usize>) -> Cow<'_, [u8]>;
}

impl Source for &[u8] {
    fn size(&self) -> usize {
        self.len()
    }

    fn read(&self, range: Range<usize>) -> Cow<'_, [u8]> {
        Cow::Borrowed(&self[range])
    }
}

/// The settings and tensors of a model file.
pub struct Weights<'file> {
    file: &'file dyn Source,
    header: Metadata,
    data_start: usize,
}

impl<'file> Weights<'file> {
    pub fn parse(file: &'file dyn Source) -> Result<Self, WeightsError> {
        require(file.size() >= LENGTH_BYTES, "it", "has no header")?;
        let length = u64::from_le_bytes(bytemuck::pod_read_unaligned(&file.read(0..LENGTH_BYTES)));
        require(length <= LONGEST_HEADER.min(file.size() - LENGTH_BYTES) as u64, "it", "has no header")?;
        let data_start = LENGTH_BYTES + length as usize;
        let header: Metadata = serde_json::from_slice(&file.read(LENGTH_BYTES..data_start))
            .map_err(|error| fault("its header", format_args!("cannot be read ({error})")))?;
        require(header.data_len() == file.size() - data_start, "it", "has the wrong length")?;
        if header.metadata().is_none() {
            return Err(fault("it", "has no settings, so it needs to be exported again"));
        }
        Ok(Self { file, header, data_start })
    }

    /// A value from the file's metadata.
    pub fn setting<Value: FromStr>(&self, name: &str) -> Result<Value, WeightsError> {
        let text = self.header.metadata().as_ref().and_then(|settings| settings.get(name));
        let text = text.ok_or_else(|| fault("the setting", format_args!("{name} is missing")))?;
        text.parse().map_err(|_| fault("the setting", format_args!("{name} cannot be {text}")))
    }

    pub fn contains(&self, name: &str) -> bool {
        self.header.info(name).is_some()
    }

    /// A tensor of floats, of any shape.
    pub fn floats(&self, name: &str) -> Result<Vec<f32>, WeightsError> {
        let bytes = self.bytes(name, Dtype::F16)?;
        let floats: Vec<f32> =
            bytes.as_chunks().0.iter().map(|bytes| f16::from_le_bytes(*bytes).to_f32_const()).collect();
        require(floats.iter().all(|value| value.is_finite()), name, "holds a value that is not a number")?;
        Ok(floats)
    }

    /// A tensor of floats with two dimensions.
    pub fn matrix(&self, name: &str) -> Result<Matrix, WeightsError> {
        match self.info(name)?.shape[..] {
            [rows, cols] if rows > 0 && cols > 0 => Ok(Matrix::from_vec(cols, self.floats(name)?)),
            _ => Err(fault(name, "is not a matrix")),
        }
    }

    /// A text, which the file holds as a zlib stream.
    pub fn text(&self, name: &str) -> Result<String, WeightsError> {
        let bytes = fdeflate::decompress_to_vec_bounded(&self.bytes(name, Dtype::U8)?, LONGEST_TEXT).ok();
        bytes.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or_else(|| fault(name, "is not a text"))
    }

    /// The coded matrix `name`, with `{name}.bias`, and with `{name}.gain` if there is one.
    pub fn linear(&self, name: &str) -> Result<Linear, WeightsError> {
        let weight = self.coded(name)?;
        let bias = self.vector(&format!("{name}.bias"), weight.rows())?;
        let gain = format!("{name}.gain");
        let gain = self.contains(&gain).then(|| self.vector(&gain, weight.cols)).transpose()?;
        Linear::new(&weight, bias, gain).ok_or_else(|| fault(name, "does not decode to weights in -63..=63"))
    }

    pub(crate) fn vector(&self, name: &str, length: usize) -> Result<Vec<f32>, WeightsError> {
        let floats = self.floats(name)?;
        require(floats.len() == length, name, "has the wrong length")?;
        Ok(floats)
    }

    pub(crate) fn coded(&self, name: &str) -> Result<Coded<'file>, WeightsError> {
        let ends = self.bytes(&format!("{name}.blocks"), Dtype::I32)?;
        Coded::new(
            self.bytes(&format!("{name}.weight"), Dtype::U8)?,
            ends.as_chunks().0.iter().map(|end| u32::from_le_bytes(*end) as usize),
            self.setting(&format!("{name}.columns"))?,
            self.floats(&format!("{name}.scale"))?,
        )
        .ok_or_else(|| fault(name, "has an unusable shape"))
    }

    fn info(&self, name: &str) -> Result<&TensorInfo, WeightsError> {
        self.header.info(name).ok_or_else(|| fault(name, "is missing"))
    }

    fn bytes(&self, name: &str, kind: Dtype) -> Result<Cow<'file, [u8]>, WeightsError> {
        let &TensorInfo { dtype, data_offsets: (start, end), .. } = self.info(name)?;
        require(dtype == kind, name, "has the wrong type")?;
        let bytes = self.file.read(self.data_start + start..self.data_start + end);
        let checksum: u32 = self.setting(&format!("{name}.crc32"))?;
        require(crc32fast::hash(&bytes) == checksum, name, "does not match its checksum")?;
        Ok(bytes)
    }
}
