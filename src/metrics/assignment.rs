//! The best one-to-one pairing of key and response chains, for CEAF.

use pathfinding::kuhn_munkres::{Weights, kuhn_munkres};
use rustc_hash::FxHashMap;

use super::partitions::Overlap;

/// The solver needs whole numbers. At this scale, rounding cannot move a printed digit.
const SCALE: f64 = (1_u64 << 36) as f64;

/// The overlaps, at most one for each chain, with the greatest total similarity.
///
/// Only chains that share mentions compete, so each connected group is solved alone. A novel has thousands of
/// chains, and few groups of any size.
pub(super) fn best_pairs(overlaps: &[Overlap], similarity: impl Fn(Overlap) -> f64) -> Vec<Overlap> {
    let mut pairs = Vec::new();
    for group in groups(overlaps) {
        let (mut keys, mut responses) = (FxHashMap::default(), FxHashMap::default());
        let number = |numbers: &mut FxHashMap<usize, usize>, chain| {
            let next = numbers.len();
            *numbers.entry(chain).or_insert(next)
        };
        let mut places: Vec<(usize, usize)> = group
            .iter()
            .map(|pair| (number(&mut keys, pair.key), number(&mut responses, pair.response)))
            .collect();
        // The solver wants no more rows than columns.
        if keys.len() > responses.len() {
            places.iter_mut().for_each(|(row, column)| std::mem::swap(row, column));
        }
        let (rows, columns) = (keys.len().min(responses.len()), keys.len().max(responses.len()));
        let weights = group.iter().map(|&pair| (similarity(pair) * SCALE).round() as i64);
        let (_, chosen) =
            kuhn_munkres(&Sparse { rows, columns, cells: places.iter().copied().zip(weights).collect() });
        let is_chosen = |&(_, (row, column)): &(Overlap, (usize, usize))| chosen[row] == column;
        pairs.extend(group.into_iter().zip(places).filter(is_chosen).map(|(pair, _)| pair));
    }
    pairs.sort_by_key(|pair| pair.key);
    pairs
}

/// Overlaps that are joined through their chains.
fn groups(overlaps: &[Overlap]) -> Vec<Vec<Overlap>> {
    let chains = |overlap: Overlap| [(true, overlap.key), (false, overlap.response)];
    let mut unvisited: FxHashMap<(bool, usize), Vec<usize>> = FxHashMap::default();
    for (index, &overlap) in overlaps.iter().enumerate() {
        chains(overlap).into_iter().for_each(|chain| unvisited.entry(chain).or_default().push(index));
    }
    let mut taken = vec![false; overlaps.len()];
    let mut groups = Vec::new();
    for first in 0..overlaps.len() {
        let (mut group, mut waiting) = (Vec::new(), vec![first]);
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut taken[index], true) {
                group.push(overlaps[index]);
                waiting.extend(
                    chains(overlaps[index]).iter().filter_map(|chain| unvisited.remove(chain)).flatten(),
                );
            }
        }
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups
}

struct Sparse {
    rows: usize,
    columns: usize,
    cells: FxHashMap<(usize, usize), i64>,
}

impl Weights<i64> for Sparse {
    fn rows(&self) -> usize {
        self.rows
    }

    fn columns(&self) -> usize {
        self.columns
    }

    fn at(&self, row: usize, column: usize) -> i64 {
        self.cells.get(&(row, column)).copied().unwrap_or(0)
    }

    fn neg(&self) -> Self {
        Self { cells: self.cells.iter().map(|(&place, weight)| (place, -weight)).collect(), ..*self }
    }
}
