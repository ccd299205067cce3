//! The two semantic filters. The reader can switch each of them on.

use super::{Reason, Verdict};
use crate::document::{Form, MentionId, Number, Relation, TokenId};
use crate::relations::quantifier;
use crate::resolve::syntax::Function;
use crate::resolve::{Context, Resolver};

/// The candidate must be of a sort that the pronoun's verb takes: one drinks tea, and not a shop.
pub fn selection(context: &Context, anaphor: MentionId, candidate: MentionId) -> Verdict {
    match context.selections[anaphor] {
        Some(wanted) if !wanted.sorts.admits(context.features(candidate).sort) => {
            Err(Reason::Selection(wanted))
        }
        _ => Ok(()),
    }
}

/// An indefinite under negation is closed to later sentences. So is "no cook" or "every cook" to a singular
/// pronoun, which is so seldom wrong that the neural resolver always applies it.
pub fn accessibility(context: &Context, anaphor: MentionId, candidate: MentionId) -> Verdict {
    if context.utterance(candidate) >= context.utterance(anaphor) {
        return Ok(());
    }
    let (document, is_on) = (context.document, context.settings.accessibility);
    let is_singular =
        context.is_third_person_pronoun(anaphor) && context.features(anaphor).number == Number::Singular;
    let checks_scope = is_singular && (is_on || context.settings.resolver == Resolver::Neural);
    let closing = || {
        let word = quantifier(document, &context.tree, document.mentions[candidate].head)?;
        document.is_among(word, "no nobody none neither every everyone everybody").then_some(word)
    };
    match is_on.then(|| negation_over(context, candidate)).flatten().or_else(|| checks_scope.then(closing)?) {
        Some(negation) => Err(Reason::Inaccessible { negation }),
        None => Ok(()),
    }
}

fn negation_over(context: &Context, mention: MentionId) -> Option<TokenId> {
    let (syntax, site) = (&context.syntax, context.syntax.sites[mention]);
    if context.features(mention).form != Form::Indefinite {
        return None;
    }
    let negative = |token: TokenId| {
        let is_quantifier = syntax.is_one_of(token, &["nobody", "nothing", "none"]);
        syntax.dependents[token].negation.or(is_quantifier.then_some(token))
    };
    let head = context.document.mentions[mention].head;
    if let Some(negation) = negative(head) {
        return Some(negation);
    }
    for token in syntax.upward(site.anchor) {
        let predicate = syntax.parent(token)?;
        // A subject before the verb is outside its negation, and so is a clause that is only adjoined.
        let is_outside = match syntax.relation(token) {
            Relation::Advcl | Relation::Parataxis => true,
            Relation::Conj => syntax.dependents[token].subject.is_some(),
            _ => token == site.anchor && site.function == Function::Subject && token < predicate,
        };
        if is_outside {
            return None;
        }
        let subject = syntax.dependents[predicate].subject;
        if let Some(negation) = negative(predicate).or_else(|| negative(subject?)) {
            return Some(negation);
        }
    }
    None
}
