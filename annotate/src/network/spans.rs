//! The spans of the mentions in one utterance.

use std::ops::Range;

use antecedent_encoder::softmax;
use itertools::Itertools;

use super::projective::best;

/// How many starts, and how many ends, are tried before a mention shrinks to its anchor.
const EDGES_TRIED: usize = 6;

/// For one word, the chance of each start and end of the mention that it would anchor.
pub(super) struct Edges {
    anchor: usize,
    /// The chance that it anchors one at all.
    is_mention: f32,
    /// For the words up to the anchor.
    starts: Vec<f32>,
    /// For the words from the anchor on.
    ends: Vec<f32>,
}

impl Edges {
    pub fn new(anchor: usize, is_mention: f32, mut starts: Vec<f32>, mut ends: Vec<f32>) -> Self {
        softmax(&mut starts);
        softmax(&mut ends);
        Self { anchor, is_mention, starts, ends }
    }

    pub fn chance(&self, span: &Range<usize>) -> f32 {
        self.starts[span.start] * self.ends[span.end - 1 - self.anchor]
    }

    pub fn likeliest(&self) -> Range<usize> {
        let top = |chances: &[f32]| best(0..chances.len(), |index| chances[index]).1;
        top(&self.starts)..self.anchor + top(&self.ends) + 1
    }

    fn alternatives(&self) -> impl Iterator<Item = Range<usize>> {
        let top = |chances: &[f32]| -> Vec<usize> {
            (0..chances.len())
                .sorted_by(|&a, &b| chances[b].total_cmp(&chances[a]))
                .take(EDGES_TRIED)
                .collect()
        };
        let spans = top(&self.starts).into_iter().cartesian_product(top(&self.ends));
        let spans = spans.map(|(start, end)| start..self.anchor + end + 1);
        let ranked = spans.sorted_by(|a, b| self.chance(b).total_cmp(&self.chance(a)));
        ranked.chain(std::iter::once(self.anchor..self.anchor + 1))
    }
}

/// Gives each anchor its likeliest span that neither crosses nor equals that of a surer one.
pub(super) fn nested(anchors: &[Edges]) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = anchors.iter().map(Edges::likeliest).collect();
    let sureness: Vec<f32> =
        anchors.iter().zip(&spans).map(|(edges, span)| edges.is_mention * edges.chance(span)).collect();
    let mut placed: Vec<Range<usize>> = Vec::new();
    for index in (0..anchors.len()).sorted_by(|&a, &b| sureness[b].total_cmp(&sureness[a])) {
        let fits = |span: &Range<usize>| placed.iter().all(|other| can_coexist(span, other));
        if !fits(&spans[index]) {
            // The anchor alone always fits: no other mention can have that span, or cross it.
            spans[index] = anchors[index].alternatives().find(fits).unwrap_or_default();
        }
        placed.push(spans[index].clone());
    }
    spans
}

fn can_coexist(a: &Range<usize>, b: &Range<usize>) -> bool {
    let crosses = |a: &Range<usize>, b: &Range<usize>| a.start < b.start && b.start < a.end && a.end < b.end;
    a != b && !crosses(a, b) && !crosses(b, a)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_doubtful_anchor_does_not_take_the_span_of_a_sure_one() {
        let doubtful = Edges::new(0, 0.2, vec![0.0], vec![0.0, 9.0]);
        let sure = Edges::new(1, 0.9, vec![1.0, 0.0], vec![0.0]);
        assert_eq!(nested(&[doubtful, sure]), [0..1, 0..2]);
    }

    #[test]
    fn spans_hold_their_anchors_and_never_cross() {
        let mut random = fastrand::Rng::with_seed(2);
        for words in 1..30 {
            let mut scores = |count| (0..count).map(|_| random.f32() * 8.0).collect();
            let anchors: Vec<Edges> =
                (0..words).map(|a| Edges::new(a, 1.0, scores(a + 1), scores(words - a))).collect();
            let spans = nested(&anchors);
            assert!(spans.iter().enumerate().all(|(anchor, span)| span.contains(&anchor)));
            assert!(spans.iter().tuple_combinations().all(|(a, b)| can_coexist(a, b)));
        }
    }
}
