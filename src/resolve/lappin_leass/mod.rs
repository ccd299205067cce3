//! Lappin and Leass (1994): a discourse model of weighted entities, halved at each new sentence.
//!
//! ```text
//! Anna met Mary. She smiled.
//!
//!        recency  subject  object  non-adverbial  head noun    halved  parallelism
//! Anna       100       80                     50         80       155           35   ← She
//! Mary       100               50             50         80       140
//! ```

mod event;
mod factors;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use event::{Event, figure, sum, table_after};
pub use factors::{Factor, Factors, SalienceWeights};

use super::run::MAX_CANDIDATES;
use super::{Bound, Constraints, Run, Stage};
use crate::document::{MentionId, Role};

/// An entity leaves the model when its last mention is further back than this.
pub const SENTENCES_BACK: usize = 4;

/// One entity in the salience table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Row {
    pub first: MentionId,
    pub latest: MentionId,
    /// What it has earned in this sentence.
    pub factors: Factors,
    /// Half of its salience at the end of the previous sentence.
    pub carried: f64,
    /// The weights of `factors`, plus `carried`.
    pub salience: f64,
}

struct Entity {
    row: Row,
    /// Its roles in the last sentence that mentions it, for parallelism.
    roles: Vec<Role>,
}

pub(super) fn resolve(run: &mut Run) {
    let context = run.context;
    // The most recently mentioned entity is last.
    let mut model: Vec<Entity> = Vec::new();
    for utterance in 0..context.document.utterances.len() {
        model.retain(|entity| utterance - context.utterance(entity.row.latest) <= SENTENCES_BACK);
        for Entity { row, .. } in &mut model {
            let half = row.salience / 2.0;
            *row = Row { factors: Factors::default(), carried: half, salience: half, ..*row };
        }
        for mention in context.mentions_in(utterance) {
            if run.open_pronoun(mention) {
                let antecedent = choose(run, &model, mention);
                run.close(mention, antecedent);
            }
            if context.is_referring_phrase(mention) {
                update(run, &mut model, mention);
            }
        }
        if let Some(last) = context.mentions_in(utterance).iter().next_back() {
            let rows = model.iter().map(|entity| entity.row).collect();
            run.record(last, Stage::Cluster, Event::SentenceEnds { rows });
        }
    }
}

/// Discourse update: the mention adds its factors to its entity.
fn update(run: &mut Run, model: &mut Vec<Entity>, mention: MentionId) {
    let context = run.context;
    let mut entity = alone(run, mention);
    if entity.row.first != mention || run.antecedent(mention).is_some() {
        for earlier in model.extract_if(.., |other| run.entity(other.row.latest) == run.entity(mention)) {
            entity.row.factors = entity.row.factors.union(earlier.row.factors);
            entity.row.carried += earlier.row.carried;
            if context.utterance(earlier.row.latest) == context.utterance(mention) {
                let own = entity.roles.clone();
                entity.roles.extend(earlier.roles.into_iter().filter(|role| !own.contains(role)));
            }
        }
        entity.row.salience = entity.row.carried + entity.row.factors.weight(&context.settings.salience);
    }
    run.record(mention, Stage::Cluster, Event::Updated(entity.row));
    model.push(entity);
}

/// The entity as it would be if this were its only mention.
fn alone(run: &Run, mention: MentionId) -> Entity {
    let factors = Factors::of(run.context, mention);
    let salience = factors.weight(&run.context.settings.salience);
    let row = Row { first: run.entity(mention), latest: mention, factors, carried: 0.0, salience };
    Entity { row, roles: vec![run.context.features(mention).role] }
}

/// Pronoun resolution, in the lecture's four steps.
fn choose(run: &mut Run, model: &[Entity], pronoun: MentionId) -> Option<MentionId> {
    let context = run.context;
    let weights = &context.settings.salience;

    // 1. Collect the potential referents, nearest first, and then those later in the sentence.
    let later: Vec<Entity> = context.phrases_after(pronoun).map(|it| alone(run, it)).collect();
    let mut candidates: Vec<&Entity> = model.iter().rev().take(MAX_CANDIDATES).chain(&later).collect();
    let rows = candidates.iter().map(|entity| entity.row).collect();
    run.record(pronoun, Stage::Candidates, Event::Collected { rows });
    if model.len() > MAX_CANDIDATES {
        run.record(pronoun, Stage::Candidates, Bound::Candidates(MAX_CANDIDATES));
    }

    // 2. Remove those that break agreement or binding.
    candidates.retain(|entity| run.admits(pronoun, entity.row.latest, Constraints::Strict));

    // 3. Add role parallelism and cataphora, for this decision only.
    let role = context.features(pronoun).role;
    let mut totals = Vec::with_capacity(candidates.len());
    for Entity { row, roles } in candidates {
        let parallelism = if role != Role::Other && roles.contains(&role) { weights.parallelism } else { 0 };
        let cataphora = if row.latest > pronoun { weights.cataphora } else { 0 };
        let (candidate, stored) = (row.latest, row.salience);
        run.record(pronoun, Stage::Rank, Event::Scored { candidate, stored, parallelism, cataphora });
        totals.push((candidate, stored + f64::from(parallelism) + f64::from(cataphora)));
    }

    // 4. Select the highest. Of equals, the nearest wins.
    let (candidate, total) =
        totals.iter().copied().reduce(|best, next| if next.1 > best.1 { next } else { best })?;
    let tied = totals.iter().filter(|&&(_, other)| other == total).count() > 1;
    run.record(pronoun, Stage::Rank, Event::Highest { candidate, total, tied });
    Some(candidate)
}
