//! The plain matrices that callers see.

use crate::lanes::{Floats, LANES};
use crate::math::{gelu, map_in_place};

/// Floats, row by row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Matrix {
    rows: usize,
    cols: usize,
    data: Vec<f32>,
}

impl Matrix {
    pub fn zeros(rows: usize, cols: usize) -> Self {
        Self { rows, cols, data: vec![0.0; rows * cols] }
    }

    /// # Panics
    /// If the data is not a whole number of rows.
    pub fn from_vec(cols: usize, data: Vec<f32>) -> Self {
        assert!(data.len().is_multiple_of(cols), "{} values do not fill rows of {cols}", data.len());
        Self { rows: data.len().checked_div(cols).unwrap_or(0), cols, data }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.data[row * self.cols..][..self.cols]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.data[row * self.cols..][..self.cols]
    }

    pub fn as_slice(&self) -> &[f32] {
        &self.data
    }

    pub fn into_vec(self) -> Vec<f32> {
        self.data
    }

    /// A matrix of the given rows, which may repeat.
    pub fn select_rows(&self, rows: impl IntoIterator<Item = usize>) -> Self {
        let mut selected = Self::zeros(0, self.cols);
        for row in rows {
            selected.data.extend_from_slice(self.row(row));
            selected.rows += 1;
        }
        selected
    }

    pub fn gelu(&mut self) {
        gelu_in_place(&mut self.data);
    }

    pub fn relu(&mut self) {
        for value in &mut self.data {
            *value = if *value > 0.0 { *value } else { 0.0 };
        }
    }

    /// Puts the rows from `first` on into the lanes of a panel. Lanes past the end repeat the last row, so
    /// that they change no maximum.
    pub(crate) fn read_panel(&self, first: usize, panel: &mut [Floats]) {
        for lane in 0..LANES {
            for (column, value) in panel.iter_mut().zip(self.row((first + lane).min(self.rows - 1))) {
                column.0[lane] = *value;
            }
        }
    }

    pub(crate) fn write_lane(&mut self, row: usize, panel: &[Floats], lane: usize) {
        for (value, column) in self.row_mut(row).iter_mut().zip(panel) {
            *value = column.0[lane];
        }
    }
}

vectorised! {
    fn gelu_in_place(values: &mut [f32]) {
        #[expect(clippy::redundant_closure, reason = "only a closure inherits the vector width")]
        map_in_place(values, |value| gelu(value));
    }
}
