//! Names that are one person's although their words do not show it.

use super::Groups;
use super::grouping::Grouping;
use super::trail::trail;
use crate::Document;
use crate::document::{Ids, MentionId};
use crate::lexicon::is_among;

/// The network's chance from which a new name is taken for a known person's.
const LIKELY_ALIAS: u8 = 70;
/// From this chance on, the two names may even stand in one sentence.
const SURE_ALIAS: u8 = 90;

/// For each group of names, an earlier group of the same person, or itself.
pub(super) struct Aliases(Vec<usize>);

impl Aliases {
    pub fn new(groups: usize) -> Self {
        Self((0..groups).collect())
    }

    pub fn first(&self, mut group: usize) -> usize {
        while self.0[group] != group {
            group = self.0[group];
        }
        group
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.first(one), self.first(other));
        self.0[one.max(other)] = one.min(other);
    }

    /// The text equates them: "Ann Hale, née Cole", "known as Dusty".
    pub fn add_stated(&mut self, document: &Document, groups: &Groups) {
        const LONGEST_PHRASE: usize = 8;
        let mut last: Option<(MentionId, usize)> = None;
        for (mention, group) in groups.enumerated() {
            let Some(group) = *group else { continue };
            let Some((earlier, other)) = last.replace((mention, group)) else { continue };
            let between =
                Ids::new(document.mentions[earlier].head + 1, document.mentions[mention].tokens.start);
            if between.is_empty() || between.len() > LONGEST_PHRASE {
                continue;
            }
            let words: Vec<&str> = between.iter().map(|token| document.word(token)).collect();
            let mut said = words.iter().rev().filter(|word| word.contains(char::is_alphabetic));
            let (Some(last_word), is_known) = (said.next(), said.any(|word| is_among(word, "known"))) else {
                continue;
            };
            let is_aside = words.contains(&",") || words.contains(&"(") || words.contains(&"was");
            let is_alias = is_among(last_word, "née nee né aka a.k.a. alias nicknamed")
                || is_known && *last_word == "as"
                || is_aside && is_among(last_word, "born formerly");
            if is_alias && document.utterance_of(earlier) == document.utterance_of(mention) {
                self.join(group, other);
            }
        }
    }

    /// The network knows nicknames that no list has, and sees that "Joan Hale" answers to "Mrs Hale".
    pub fn add_likely(&mut self, document: &Document, groups: &Groups, grouping: &Grouping) {
        let named = |mention| trail(document, mention).find_map(|it| groups[it]);
        let mut is_met = vec![false; self.0.len()];
        // A person takes one such name at most, so that none can link two names that exclude each other.
        let mut is_taken = vec![false; self.0.len()];
        for (mention, group) in groups.enumerated() {
            let Some(group) = group.filter(|&it| !std::mem::replace(&mut is_met[it], true)) else { continue };
            let scores = &document.mentions[mention].scores;
            let Some(other) = scores.antecedent().and_then(named) else { continue };
            let chance = scores.chance(|it| named(it) == Some(other));
            let may_be_one = || grouping.may_be_one(group, other, chance >= SURE_ALIAS);
            if chance >= LIKELY_ALIAS && !is_taken[other] && may_be_one() {
                (is_taken[group], is_taken[other]) = (true, true);
                self.join(group, other);
            }
        }
    }
}
