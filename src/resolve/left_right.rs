//! Tetreault's Left-Right Centering (2001): the utterance so far, and then the earlier Cf lists.
//!
//! In "Anna met Mary. Mary lost her hat.", "her" is Mary, who comes before it in its own utterance. Anna, who
//! heads the previous Cf, would have been tried next.

use itertools::Itertools;
use serde::Serialize;

use super::Run;
use super::Wording;
use super::run::{MAX_CANDIDATES, MAX_SENTENCES};
use super::search::Progress;
use crate::centers::ranked;
use crate::document::{Ids, MentionId};

/// A list that the search enters. It has one mention for each entity.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Event {
    pub utterance: usize,
    /// The pronoun's own utterance from left to right, or else an earlier Cf.
    pub centers: Vec<MentionId>,
}

pub(super) fn resolve(run: &mut Run) {
    let context = run.context;
    let mut earlier: Vec<Vec<MentionId>> = Vec::new();
    for utterance in 0..context.document.utterances.len() {
        let mentions = context.mentions_in(utterance);
        for pronoun in mentions {
            if !run.open_pronoun(pronoun) {
                continue;
            }
            let so_far = Ids::new(mentions.start.max(pronoun.saturating_sub(MAX_CANDIDATES + 1)), pronoun);
            let head = |mention: MentionId| context.document.mentions[mention].head;
            let is_met =
                |&mention: &MentionId| context.is_referring_phrase(mention) && head(mention) < head(pronoun);
            let partial = entities(run, so_far.iter().filter(is_met));
            let antecedent = run.search(pronoun, |search| {
                search.note(Event { utterance, centers: partial.clone() })?;
                search.propose_each(partial)?;
                for (utterance, cf) in earlier.iter().enumerate().rev().take(MAX_SENTENCES) {
                    search.note(Event { utterance, centers: cf.clone() })?;
                    search.propose_each(cf.iter().copied())?;
                }
                Progress::Continue(())
            });
            run.close_search(pronoun, antecedent);
        }
        earlier.push(entities(run, ranked(context.document, utterance).into_iter()));
    }
}

/// The first mention of each entity, and one more than the search will try.
fn entities(run: &Run, mentions: impl Iterator<Item = MentionId>) -> Vec<MentionId> {
    mentions.unique_by(|&mention| run.entity(mention)).take(MAX_CANDIDATES + 1).collect()
}

impl Event {
    pub(super) fn sentence(&self, words: Wording, pronoun: MentionId) -> String {
        let (number, centers) = (self.utterance + 1, words.list(&self.centers));
        match (self.utterance == words.document.utterance_of(pronoun), self.centers.is_empty()) {
            (true, true) => format!("Nothing comes before the pronoun in U{number}."),
            (true, false) => format!("Search U{number} so far, from left to right: {centers}."),
            (false, true) => format!("Cf(U{number}) is empty."),
            (false, false) => format!("Search Cf(U{number}), best first: {centers}."),
        }
    }
}
