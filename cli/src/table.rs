//! Tables with aligned columns, as plain text or Markdown.

use itertools::Itertools;

use crate::terminal::printable;

pub struct Table {
    /// The heading first.
    rows: Vec<Vec<String>>,
    /// How many columns hold words. The rest hold numbers, and are set flush right.
    labels: usize,
}

pub fn percent(fraction: f64) -> String {
    format!("{:.1}", 100.0 * fraction)
}

impl Table {
    pub fn new(labels: &[&str], numbers: &[&str]) -> Self {
        Self {
            rows: vec![labels.iter().chain(numbers).map(|&name| name.to_owned()).collect()],
            labels: labels.len(),
        }
    }

    pub fn push(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().map(|cell| printable(&cell)).collect());
    }

    pub fn plain(&self) -> String {
        let width =
            |column: usize| self.rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..self.rows[0].len()).map(width).collect();
        let padded = |(column, (cell, &width)): (usize, (&String, &usize))| {
            if column < self.labels { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        };
        let line = |row: &Vec<String>| row.iter().zip(&widths).enumerate().map(padded).join("  ");
        self.rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
    }

    pub fn markdown(&self) -> String {
        let line = |row: &Vec<String>| {
            format!("| {} |\n", row.iter().map(|cell| cell.replace('|', "\\|")).join(" | "))
        };
        let rule = (0..self.rows[0].len()).map(|column| if column < self.labels { "---" } else { "---:" });
        let rule = rule.map(str::to_owned).collect();
        [&self.rows[0], &rule].into_iter().chain(&self.rows[1..]).map(line).collect()
    }
}
