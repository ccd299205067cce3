//! Everything that one window gives: tags, trees, mentions and their vectors.

use std::ops::Range;

use antecedent::document::{Relation, Tag};
use antecedent_encoder::{Matrix, dot, softmax};
use half::f16;
use half::vec::HalfFloatVecExt;
use serde::{Deserialize, Serialize};

use super::heads::*;
use super::input::Window;
use super::projective::{best, parents};
use super::spans::{Edges, nested};

/// What the network found in one window. Words count from the window's first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub(super) words: Vec<Word>,
    /// In the order of their anchors, or of the given mentions.
    pub(super) mentions: Vec<Found>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Word {
    pub tag: Tag,
    /// The root of a stretch is its own parent.
    pub parent: usize,
    pub relation: Relation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Found {
    /// The word that stands for the mention: its head, or the conjunction of a coordination.
    pub anchor: usize,
    pub words: Range<usize>,
    pub is_doubtful: bool,
    /// In half precision, because a page keeps the readings of a whole text.
    pub outputs: Vec<f16>,
}

#[derive(Clone, Copy)]
enum Pointer {
    Parent,
    Start,
    End,
}

/// The word outputs of one stretch.
struct Stretch<'a> {
    outputs: &'a Matrix,
    offsets: &'a Matrix,
    words: Range<usize>,
}

impl Stretch<'_> {
    fn output(&self, word: usize, part: Range<usize>) -> &[f32] {
        &self.outputs.row(self.words.start + word)[part]
    }

    fn points(&self, pointer: Pointer, from: usize, to: usize) -> f32 {
        let part = |word, all| &self.output(word, all)[pointer as usize * POINTER_WIDTH..][..POINTER_WIDTH];
        let near = self.offsets.row(pointer as usize)[(to + REACH).saturating_sub(from).min(2 * REACH)];
        dot(part(from, POINTER_QUERIES), part(to, POINTER_KEYS)) / 4.0 + near
    }

    fn edges(&self, anchor: usize) -> Edges {
        let scores =
            |pointer, words: Range<usize>| words.map(|to| self.points(pointer, anchor, to)).collect();
        Edges::new(
            anchor,
            self.anchors_a_mention(anchor),
            scores(Pointer::Start, 0..anchor + 1),
            scores(Pointer::End, anchor..self.words.len()),
        )
    }

    fn anchors_a_mention(&self, word: usize) -> f32 {
        chance(self.output(word, IS_MENTION)[0])
    }

    /// A name is one mention: its title and its further words anchor none beside its head's.
    fn mentions(&self, window: &[Word]) -> Vec<(usize, Range<usize>)> {
        let is_likely = |word: usize| {
            let is_pronoun = window[self.words.start + word].tag == Tag::Prp;
            self.anchors_a_mention(word) > if is_pronoun { SURE_FROM } else { DOUBTFUL_FROM }
        };
        let is_part_of_a_name = |word: usize| {
            let Word { parent, relation, .. } = window[self.words.start + word];
            matches!(relation, Relation::Flat | Relation::NmodDesc)
                && self.anchors_a_mention(parent - self.words.start)
                    > self.anchors_a_mention(word).min(NAME_FROM)
        };
        let anchors: Vec<usize> =
            (0..self.words.len()).filter(|&word| is_likely(word) && !is_part_of_a_name(word)).collect();
        let spans = nested(&anchors.iter().map(|&anchor| self.edges(anchor)).collect::<Vec<_>>());
        anchors.into_iter().zip(spans).collect()
    }

    /// A mention of this stretch, with its words counted from the start of the window.
    fn found(&self, anchor: usize, span: Range<usize>) -> Found {
        let first = self.words.start;
        Found {
            anchor: first + anchor,
            words: first + span.start..first + span.end,
            is_doubtful: self.anchors_a_mention(anchor) <= SURE_FROM,
            outputs: Vec::new(),
        }
    }

    /// The word that the network would most readily give this span.
    fn anchor_of(&self, span: &Range<usize>) -> usize {
        const UNSURE: f32 = 1e-3;
        best(span.clone(), |word| self.anchors_a_mention(word) * (self.edges(word).chance(span) + UNSURE)).1
    }
}

const SURE_FROM: f32 = 0.5;
/// A missed mention breaks a chain, so a doubtful one may compete. A pronoun may not, because an "it" that is no
/// mention is an expletive.
const DOUBTFUL_FROM: f32 = 0.1;
/// From this chance on, the head of a name stands for all its words.
const NAME_FROM: f32 = 0.3;

/// The logistic function, by the encoder's exponential, which is the same on every target.
pub(super) fn chance(score: f32) -> f32 {
    let mut both = [score, 0.0];
    softmax(&mut both);
    both[0]
}

impl Heads {
    /// `states` has a row for each word of the window.
    pub(super) fn read(&self, window: &Window, states: &Matrix) -> Reading {
        let outputs = self.word.apply(states);
        let stretch = |words: &Range<usize>| Stretch {
            outputs: &outputs,
            offsets: &self.offsets,
            words: words.clone(),
        };
        let tree = |words: &Range<usize>| {
            let (stretch, first) = (stretch(words), words.start);
            let tree = parents(words.len(), |word, parent| stretch.points(Pointer::Parent, word, parent));
            tree.into_iter().map(move |parent| first + parent)
        };
        let labelled = self.label(&outputs, &window.stretches.iter().flat_map(tree).collect::<Vec<_>>());
        let mut mentions = Vec::new();
        for words in &window.stretches {
            let (stretch, first) = (stretch(words), words.start);
            if let Some(given) = &window.given_mentions {
                for span in given.iter().filter(|span| words.contains(&span.start)) {
                    let span = span.start - first..span.end.min(words.end) - first;
                    mentions.push(stretch.found(stretch.anchor_of(&span), span));
                }
            } else {
                mentions.extend(
                    stretch.mentions(&labelled).into_iter().map(|(anchor, span)| stretch.found(anchor, span)),
                );
            }
        }
        self.describe(&mut mentions, states);
        Reading { words: labelled, mentions }
    }

    fn label(&self, outputs: &Matrix, parents: &[usize]) -> Vec<Word> {
        let mut arcs = Matrix::zeros(parents.len(), RELATION_WIDTH);
        for (word, &parent) in parents.iter().enumerate() {
            arcs.row_mut(word).copy_from_slice(&outputs.row(word)[AS_DEPENDENT]);
            add(arcs.row_mut(word), &outputs.row(parent)[AS_HEAD]);
        }
        arcs.relu();
        let mut relations = self.relation.apply(&arcs);
        let word = |(word, &parent)| {
            let scores = relations.row_mut(word);
            scores[Relation::Root as usize] = if parent == word { f32::INFINITY } else { f32::NEG_INFINITY };
            Word { tag: label(&outputs.row(word)[TAGS], 0), parent, relation: label(scores, 0) }
        };
        parents.iter().enumerate().map(word).collect()
    }

    fn describe(&self, mentions: &mut [Found], states: &Matrix) {
        let mut inputs = Matrix::zeros(mentions.len(), 2 * states.cols());
        for (index, mention) in mentions.iter().enumerate() {
            let (anchor, mean) = inputs.row_mut(index).split_at_mut(states.cols());
            anchor.copy_from_slice(states.row(mention.anchor));
            mention.words.clone().for_each(|word| add(mean, states.row(word)));
            mean.iter_mut().for_each(|sum| *sum /= mention.words.len() as f32);
        }
        let outputs = self.mention.apply(&inputs);
        for (index, mention) in mentions.iter_mut().enumerate() {
            mention.outputs = Vec::from_f32_slice(outputs.row(index));
        }
    }
}

pub(super) fn add(sums: &mut [f32], values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}
