//! A pronoun that the network leaves without an antecedent, in the scope of a quantified subject.
//!
//! In "None of the cooks had washed her apron", the corpora would give *her* no chain, so the network seldom does.

use antecedent::Resolution;
use antecedent::document::{Form, Mention, MentionId, Number, Person, Role};
use antecedent::relations::{Anaphora, Cue, Kind, quantifier};
use antecedent::resolve::{Constraints, filter};

use super::text::Text;

pub(super) fn find(text: &Text, resolution: &Resolution) -> Vec<Anaphora> {
    let relation = |(id, pronoun): (MentionId, &Mention)| {
        let features = pronoun.features;
        let is_free =
            features.form == Form::Pronoun && features.person == Person::Third && !features.expletive;
        if !is_free || resolution.links[id].antecedent.is_some() {
            return None;
        }
        let mut earlier = text.mentions_before(pronoun.head, 0).map(|other| &text.document.mentions[other]);
        let binder = earlier.find(|subject| binds(text, subject, pronoun))?;
        Some(Anaphora::new(Kind::Bound, pronoun.tokens, binder.tokens, Cue::Tree))
    };
    text.document.mentions.enumerated().filter_map(relation).collect()
}

fn binds(text: &Text, subject: &Mention, pronoun: &Mention) -> bool {
    let Some(predicate) = text.parent(subject.head).filter(|_| subject.features.role == Role::Subject) else {
        return false;
    };
    // "No cook likes her" cannot be bound, but "No cook likes her apron" and "No cook likes herself" can.
    let is_too_near = text.parent(pronoun.head) == Some(predicate) && !pronoun.features.reflexive;
    let mut theirs = subject.features;
    if text.is(subject.head, "none neither each any") {
        theirs.number = Number::Unknown;
    }
    quantifier(text.document, &text.tree, subject.head).is_some()
        && text.dominates(predicate, pronoun.head)
        && !is_too_near
        && (pronoun.features.sort == theirs.sort || pronoun.class == subject.class)
        && filter::agreement(pronoun.features, theirs, Constraints::Lenient).is_ok()
}
