//! Antecedent scores: a coarse pass keeps a few candidates, and a small network scores those.

use antecedent::document::{Ids, TokenId};
use antecedent_encoder::{Matrix, dot, softmax};
use rustc_hash::FxHashMap;

use super::cues::Cues;
use super::heads::*;
use super::reading::{add, chance};

const CANDIDATES: usize = 24;
/// Further back than this many mentions, only the last with the same head word is a candidate.
const HORIZON: usize = 512;
/// A mention is compared by its words this close to its anchor.
const BEFORE_ANCHOR: usize = 3;
const BAG: usize = 8;

/// A mention as the pair scorer sees it.
pub(super) struct Profile<'a> {
    pub anchor: TokenId,
    pub tokens: Ids<TokenId>,
    utterance: usize,
    voice: u32,
    head: u32,
    bag: [u32; BAG],
    initials: u32,
    outputs: &'a [f32],
}

/// An earlier profile, with the chance that it is the antecedent and that it is one part of a split one.
pub(super) struct Rated {
    pub profile: usize,
    pub antecedent: f32,
    pub part: f32,
}

impl<'a> Profile<'a> {
    pub fn new(
        anchor: TokenId,
        tokens: Ids<TokenId>,
        utterance: usize,
        cues: &Cues,
        outputs: &'a [f32],
    ) -> Self {
        let bag = std::array::from_fn(|slot| {
            let token = (anchor + slot).checked_sub(BEFORE_ANCHOR).filter(|&token| tokens.contains(token));
            token.map_or(0, |token| cues.word_hashes[token])
        });
        let (voice, head, initials) = (cues.voices[anchor], cues.word_hashes[anchor], cues.initials[anchor]);
        Self { anchor, tokens, utterance, voice, head, bag, initials, outputs }
    }

    fn is_named_in(&self, other: &Self) -> bool {
        self.head != 0 && (other.initials == self.head || other.bag.contains(&self.head))
    }

    fn matches(&self, other: &Self) -> [bool; 3] {
        [self.head != 0 && self.head == other.head, self.is_named_in(other), other.is_named_in(self)]
    }

    fn coarse(&self, other: &Self, apart: usize) -> f32 {
        let weights = &self.outputs[COARSE_WEIGHTS];
        let matched = self.matches(other).into_iter().zip(&weights[1..]).filter(|(matches, _)| *matches);
        dot(&self.outputs[COARSE_QUERY], &other.outputs[COARSE_KEY]) / 8.0
            - weights[0] * bucket(apart) as f32 / 2.0
            + 2.0 * matched.map(|(_, weight)| weight).sum::<f32>()
    }

    fn features(&self, other: &Self, apart: usize) -> [usize; PAIR_FEATURES.len()] {
        let count = |of: &Self, among: &Self, found| {
            of.bag.iter().filter(|&key| *key != 0 && among.bag.contains(key) == found).count()
        };
        let extra = count(self, other, false).min(1) + 2 * count(other, self, false).min(1);
        let [same, named, names] = self.matches(other).map(usize::from);
        let (quoted, other_quoted) = (usize::from(self.voice != 0), usize::from(other.voice != 0));
        [
            bucket(self.anchor - other.anchor),
            bucket(self.utterance - other.utterance),
            bucket(apart),
            same + 2 * named + 4 * names,
            count(self, other, true).min(3) + 4 * extra,
            quoted + 2 * other_quoted + quoted * usize::from(self.voice == other.voice),
            if other.tokens.contains(self.anchor) {
                2
            } else {
                usize::from(self.tokens.contains(other.anchor))
            },
        ]
    }
}

/// 0, 1, 2, 3, then one bucket for each doubling.
fn bucket(distance: usize) -> usize {
    if distance < 4 { distance } else { (distance.ilog2() as usize + 2).min(11) }
}

impl Heads {
    /// For each profile, in the order of their anchors, its candidates. The rest of its chance is "new".
    pub(super) fn rate(&self, profiles: &[Profile]) -> impl Iterator<Item = Vec<Rated>> {
        let mut last_beyond_horizon = FxHashMap::default();
        profiles.iter().enumerate().map(move |(index, profile)| {
            let horizon = index.saturating_sub(HORIZON);
            if let Some(gone) = horizon.checked_sub(1).filter(|&gone| profiles[gone].head != 0) {
                last_beyond_horizon.insert(profiles[gone].head, gone);
            }
            let earlier = last_beyond_horizon.get(&profile.head).copied().into_iter().chain(horizon..index);
            let mut kept: Vec<(f32, usize)> =
                earlier.map(|other| (profile.coarse(&profiles[other], index - other), other)).collect();
            if kept.len() > CANDIDATES {
                kept.select_nth_unstable_by(CANDIDATES, |a, b| b.0.total_cmp(&a.0).then(b.1.cmp(&a.1)));
                kept.truncate(CANDIDATES);
            }
            // The selection's order differs between targets, and the order of a sum shows in its last bit.
            kept.sort_unstable_by_key(|&(_, other)| other);
            self.rate_finely(profiles, index, &kept)
        })
    }

    fn rate_finely(&self, profiles: &[Profile], index: usize, kept: &[(f32, usize)]) -> Vec<Rated> {
        let profile = &profiles[index];
        let mut products = Matrix::zeros(kept.len(), PRODUCT_WIDTH);
        for (row, &(_, other)) in kept.iter().enumerate() {
            let factors = profile.outputs[LEFT_FACTOR].iter().zip(&profiles[other].outputs[RIGHT_FACTOR]);
            products.row_mut(row).iter_mut().zip(factors).for_each(|(product, (a, b))| *product = a * b);
        }
        let mut hidden = self.pair_hidden.apply(&products);
        for (row, &(_, other)) in kept.iter().enumerate() {
            let row = hidden.row_mut(row);
            add(row, &profile.outputs[AS_ANAPHOR]);
            add(row, &profiles[other].outputs[AS_ANTECEDENT]);
            let mut first = 0;
            for (value, values) in
                profile.features(&profiles[other], index - other).into_iter().zip(PAIR_FEATURES)
            {
                add(row, self.pair_features.row(first + value));
                first += values;
            }
        }
        hidden.relu();
        let fine = self.pair_out.apply(&hidden);
        let scores = kept.iter().enumerate().map(|(row, (coarse, _))| coarse + fine.row(row)[0]);
        let mut chances: Vec<f32> = scores.chain([0.0]).collect();
        softmax(&mut chances);
        let rated = |(row, &(_, profile))| Rated {
            profile,
            antecedent: chances[row],
            part: chance(fine.row(row)[1]),
        };
        kept.iter().enumerate().map(rated).collect()
    }
}
