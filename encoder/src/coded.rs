//! Matrices as a model file holds them: small integers in Huffman codes, with a scale for each row.

use std::borrow::Cow;
use std::sync::OnceLock;

/// So many rows make one zlib stream, which can be decoded without the others.
pub const BLOCK_ROWS: usize = 32;

/// Columns come in multiples of this.
const COLUMN_STEP: usize = 32;

/// With this many columns or fewer, no sum of products leaves 32 bits.
const MOST_COLUMNS: usize = 1 << 16;

pub struct Coded<'file> {
    bytes: Cow<'file, [u8]>,
    /// Where each block starts, and where the last one ends.
    bounds: Vec<usize>,
    pub cols: usize,
    pub scales: Vec<f32>,
}

impl<'file> Coded<'file> {
    /// `None` if the parts do not fit together.
    pub fn new(
        bytes: Cow<'file, [u8]>,
        ends: impl Iterator<Item = usize>,
        cols: usize,
        scales: Vec<f32>,
    ) -> Option<Self> {
        let bounds: Vec<usize> = std::iter::once(0).chain(ends).collect();
        let has_width = cols.is_multiple_of(COLUMN_STEP) && cols <= MOST_COLUMNS;
        // A Huffman code has a bit at least, so a small file cannot ask for a vast matrix.
        let has_size = (1..=bytes.len().saturating_mul(8)).contains(&scales.len().checked_mul(cols)?);
        let has_blocks = bounds.len() == scales.len().div_ceil(BLOCK_ROWS) + 1
            && bounds.is_sorted()
            && bounds.last() == Some(&bytes.len());
        (has_width && has_size && has_blocks).then_some(Self { bytes, bounds, cols, scales })
    }

    pub fn rows(&self) -> usize {
        self.scales.len()
    }

    pub fn blocks(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Sets `values` to the integers of a block, row by row. `None` if it holds anything else.
    pub fn decode(&self, block: usize, values: &mut Vec<i8>) -> Option<()> {
        let length = BLOCK_ROWS.min(self.rows() - block * BLOCK_ROWS) * self.cols;
        values.resize(length, 0);
        let mut decoder = fdeflate::Decompressor::new();
        // The whole tensor has passed its own checksum.
        decoder.ignore_adler32();
        let stream = &self.bytes[self.bounds[block]..self.bounds[block + 1]];
        let (_, written) = decoder.read(stream, bytemuck::cast_slice_mut(values), 0, true).ok()?;
        (written == length).then_some(())
    }
}

/// A table of embeddings. A text needs few of its rows, so a block is decoded when it is first read.
pub struct Table {
    coded: Coded<'static>,
    blocks: Vec<OnceLock<Vec<i8>>>,
}

impl Table {
    pub fn new(coded: Coded) -> Self {
        let blocks = vec![OnceLock::new(); coded.blocks()];
        let Coded { bytes, bounds, cols, scales } = coded;
        Self { coded: Coded { bytes: Cow::Owned(bytes.into_owned()), bounds, cols, scales }, blocks }
    }

    pub fn rows(&self) -> usize {
        self.coded.rows()
    }

    pub fn cols(&self) -> usize {
        self.coded.cols
    }

    /// Adds a row to `sums`. A row beyond the table counts as its last.
    pub fn add_row(&self, row: usize, sums: &mut [f32]) {
        let row = row.min(self.rows() - 1);
        let block = self.blocks[row / BLOCK_ROWS].get_or_init(|| {
            let mut values = Vec::new();
            // Damage fails the checksum on loading. A block that was written wrongly gives what it has.
            self.coded.decode(row / BLOCK_ROWS, &mut values);
            values
        });
        let scale = self.coded.scales[row];
        for (sum, value) in sums.iter_mut().zip(&block[row % BLOCK_ROWS * self.cols()..]) {
            *sum += f32::from(*value) * scale;
        }
    }
}
