//! The best projective tree with one root, by Eisner's algorithm.

use std::ops::{Index, IndexMut};

/// The best score and split for each head and far edge.
struct Chart {
    words: usize,
    cells: Vec<(f32, usize)>,
}

impl Index<(usize, usize)> for Chart {
    type Output = (f32, usize);

    fn index(&self, (head, edge): (usize, usize)) -> &Self::Output {
        &self.cells[head * self.words + edge]
    }
}

impl IndexMut<(usize, usize)> for Chart {
    fn index_mut(&mut self, (head, edge): (usize, usize)) -> &mut Self::Output {
        &mut self.cells[head * self.words + edge]
    }
}

/// The first of the highest scores and its choice. `choices` must not be empty.
pub(super) fn best(mut choices: impl Iterator<Item = usize>, score: impl Fn(usize) -> f32) -> (f32, usize) {
    let first = choices.next().unwrap_or(0);
    choices.fold((score(first), first), |best, choice| {
        let score = score(choice);
        if score > best.0 { (score, choice) } else { best }
    })
}

/// The parent of each word. `arc(word, parent)` scores an arc, and the root is its own parent.
pub(super) fn parents(words: usize, arc: impl Fn(usize, usize) -> f32) -> Vec<usize> {
    let chart = || Chart { words, cells: vec![(0.0, 0); words * words] };
    // `closed` holds a head with all that it governs up to an edge; `open`, an arc and what lies under it.
    let (mut closed, mut open) = (chart(), chart());
    for width in 1..words {
        for (left, right) in (0..words - width).map(|left| (left, left + width)) {
            let (under, split) =
                best(left..right, |split| closed[(left, split)].0 + closed[(right, split + 1)].0);
            open[(left, right)] = (under + arc(right, left), split);
            open[(right, left)] = (under + arc(left, right), split);
            closed[(left, right)] =
                best(left + 1..=right, |child| open[(left, child)].0 + closed[(child, right)].0);
            closed[(right, left)] =
                best(left..right, |child| open[(right, child)].0 + closed[(child, left)].0);
        }
    }
    let (_, root) =
        best(0..words, |root| closed[(root, 0)].0 + closed[(root, words - 1)].0 + arc(root, root));
    let mut parents = vec![root; words];
    let mut pending = vec![(root, 0), (root, words - 1)];
    while let Some((head, edge)) = pending.pop() {
        if head != edge {
            let child = closed[(head, edge)].1;
            let split = open[(head, child)].1;
            parents[child] = head;
            pending.extend([(child, edge), (head.min(child), split), (head.max(child), split + 1)]);
        }
    }
    parents
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn is_projective_tree(parents: &[usize]) -> bool {
        let governs =
            |head, word| std::iter::successors(Some(word), |&w| Some(parents[w])).take(9).contains(&head);
        let Ok(root) = (0..parents.len()).filter(|&word| parents[word] == word).exactly_one() else {
            return false;
        };
        parents.iter().enumerate().all(|(word, &parent)| {
            governs(root, word)
                && (word.min(parent)..=word.max(parent)).all(|between| governs(parent, between))
        })
    }

    #[test]
    fn finds_the_tree_that_trying_all_finds() {
        let mut random = fastrand::Rng::with_seed(1);
        for words in (1..=5).cycle().take(30) {
            let scores: Vec<i32> = (0..words * words).map(|_| random.i32(-50..50)).collect();
            let total =
                |tree: &[usize]| tree.iter().enumerate().map(|(w, p)| scores[w * words + p]).sum::<i32>();
            let trees =
                (0..words).map(|_| 0..words).multi_cartesian_product().filter(|t| is_projective_tree(t));
            let found = parents(words, |word, parent| scores[word * words + parent] as f32);
            assert!(is_projective_tree(&found));
            assert_eq!(Some(total(&found)), trees.map(|tree| total(&tree)).max());
        }
    }
}
