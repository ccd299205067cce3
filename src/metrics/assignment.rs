//! The best one-to-one pairing of key and response chains, for CEAF.
//!
//! This is the Hungarian method by shortest augmenting paths, over the overlaps alone. A solver for full
//! matrices takes minutes on the ten thousand chains of a novel, nearly all pairs of which share nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::partitions::Overlap;

/// Costs are whole numbers, so that ties are exact. At this scale, rounding cannot move a printed digit.
const SCALE: f64 = (1_u64 << 36) as f64;

#[derive(Clone, Copy)]
struct Edge {
    row: usize,
    column: usize,
    cost: i64,
    /// `None` leaves the row unpaired.
    overlap: Option<Overlap>,
}

#[derive(Clone, Copy, Default)]
struct Column {
    price: i64,
    chosen: Option<Edge>,
    /// The shortest way here in the current search: its length and its last edge.
    reached: Option<(i64, Edge)>,
}

/// The overlaps, at most one for each chain, with the greatest total similarity. Both lists are sorted by key.
pub(super) fn best_pairs(overlaps: &[Overlap], similarity: impl Fn(Overlap) -> f64) -> Vec<Overlap> {
    let responses = overlaps.iter().map(|overlap| overlap.response + 1).max().unwrap_or(0);
    let rows: Vec<Vec<Edge>> = (overlaps.chunk_by(|a, b| a.key == b.key).enumerate())
        .map(|(row, overlaps)| {
            let edge = |&overlap: &Overlap| {
                let cost = -(similarity(overlap) * SCALE).round() as i64;
                Edge { row, column: overlap.response, cost, overlap: Some(overlap) }
            };
            overlaps
                .iter()
                .map(edge)
                .chain([Edge { row, column: responses + row, cost: 0, overlap: None }])
                .collect()
        })
        .collect();
    let mut columns = vec![Column::default(); responses + rows.len()];
    let mut chosen = vec![None; rows.len()];
    for row in 0..rows.len() {
        for edge in shortest_path(&rows, &mut columns, row) {
            (columns[edge.column].chosen, chosen[edge.row]) = (Some(edge), edge.overlap);
        }
    }
    chosen.into_iter().flatten().collect()
}

/// The edges to choose so that one more row has a column. Prices keep Dijkstra's distances from being negative.
fn shortest_path(rows: &[Vec<Edge>], columns: &mut [Column], start: usize) -> Vec<Edge> {
    let (mut queue, mut touched) = (BinaryHeap::new(), Vec::new());
    let (mut row, mut offset) = (start, 0);
    let (length, free) = loop {
        for &edge in &rows[row] {
            let column = &mut columns[edge.column];
            let distance = offset + edge.cost - column.price;
            if column.reached.is_none_or(|(known, _)| distance < known) {
                touched.extend(column.reached.replace((distance, edge)).is_none().then_some(edge.column));
                // Among equals a free column comes first, which ends the search.
                queue.push(Reverse((distance, column.chosen.is_some(), edge.column)));
            }
        }
        let is_current = |&(distance, _, column): &(i64, bool, usize)| {
            columns[column].reached.is_some_and(|(known, _)| known == distance)
        };
        // The starting row's own spare column is free, so the queue cannot run out.
        let Some((distance, _, column)) = std::iter::from_fn(|| Some(queue.pop()?.0)).find(is_current) else {
            return Vec::new();
        };
        let Some(edge) = columns[column].chosen else { break (distance, column) };
        (row, offset) = (edge.row, distance - (edge.cost - columns[column].price));
    };
    let column_of = |row: usize| {
        rows[row].iter().find(|edge| columns[edge.column].chosen.is_some_and(|own| own.row == row))
    };
    let last_edge = |column: usize| columns[column].reached.map(|(_, edge)| edge);
    let path =
        std::iter::successors(last_edge(free), |edge| last_edge(column_of(edge.row)?.column)).collect();
    for column in touched {
        let distance = columns[column].reached.take().map_or(length, |(distance, _)| distance);
        columns[column].price += (distance - length).min(0);
    }
    path
}
