//! Kameyama's variant (1998): each clause is an utterance, so a pronoun can find its antecedent in its own sentence.
//!
//! ```text
//! Anna said | that the kite tore | when it hit a tree.
//! ```
//!
//! The previous utterance of "when it hit a tree" is now "that the kite tore", and "it" is the kite.

use super::Event;
use crate::centers::rank;
use crate::document::{Ids, MentionId, Relation, Role, TokenId};
use crate::resolve::run::MAX_CANDIDATES;
use crate::resolve::search::Progress;
use crate::resolve::{Constraints, Context, Run};

/// The mentions of a sentence, cut wherever the next one is in another clause.
pub(super) fn split(context: &Context, utterance: usize) -> Vec<Ids<MentionId>> {
    let mentions: Vec<MentionId> = context.mentions_in(utterance).iter().collect();
    let clauses = mentions.chunk_by(|&a, &b| clause_of(context, a) == clause_of(context, b));
    clauses.map(|clause| Ids::new(clause[0], clause[clause.len() - 1] + 1)).collect()
}

/// The head of the nearest clause around a mention. An infinitive stays in the clause of the verb that takes it.
fn clause_of(context: &Context, mention: MentionId) -> Option<TokenId> {
    use Relation::{AclRelcl, Advcl, AdvclRelcl, Ccomp, Conj, Csubj, Parataxis};
    let syntax = &context.syntax;
    syntax.upward(context.document.mentions[mention].head).find(|&token| match syntax.relation(token) {
        AclRelcl | Advcl | AdvclRelcl | Ccomp | Csubj | Parataxis => true,
        Conj => context.document.tokens[token].tag.is_verb() || syntax.dependents[token].subject.is_some(),
        _ => false,
    })
}

/// The mentions before a pronoun in its own clause, in the order of Cf.
fn before(context: &Context, clause: Ids<MentionId>, pronoun: MentionId) -> Vec<MentionId> {
    rank(context.document, Ids::new(clause.start.max(pronoun.saturating_sub(MAX_CANDIDATES)), pronoun))
}

/// Whether a pronoun is a possessive that something earlier in its own clause could own.
pub(super) fn has_local_owner(run: &Run, clause: Ids<MentionId>, pronoun: MentionId) -> bool {
    let fits = |&owner: &MentionId| run.check(pronoun, owner, Constraints::Strict).is_ok();
    run.context.features(pronoun).role == Role::Possessor
        && before(run.context, clause, pronoun).iter().any(fits)
}

pub(super) fn find_local_owner(
    run: &mut Run,
    clause: Ids<MentionId>,
    pronoun: MentionId,
) -> Option<MentionId> {
    let cf = before(run.context, clause, pronoun);
    run.search(pronoun, |search| {
        search.note(Event::OwnClause { cf: cf.clone() })?;
        search.propose_each(cf)
    })
}

/// Searches the Cf of some clauses, the latest first.
pub(super) fn look_further(
    run: &mut Run,
    clauses: &[Ids<MentionId>],
    pronoun: MentionId,
) -> Option<MentionId> {
    let document = run.context.document;
    run.search(pronoun, |search| {
        for &clause in clauses.iter().rev() {
            let cf = rank(document, clause);
            search.note(Event::EarlierClause { cf: cf.clone() })?;
            search.propose_each(cf)?;
        }
        Progress::Continue(())
    })
}
