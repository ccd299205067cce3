//! The one binding check, on the UD tree. It follows Lappin and Leass's syntactic filter.

use super::{Constraints, Reason, Verdict, agreement, require};
use crate::document::{Form, MentionId, Person, Relation, TokenId};
use crate::order::Order;
use crate::resolve::Context;
use crate::resolve::syntax::Function;

/// After these, a plain pronoun often is the subject: "she saw a snake near her".
const SPATIAL: &[&str] = &[
    "above", "ahead", "around", "before", "behind", "below", "beneath", "beside", "between", "among", "in",
    "inside", "near", "next", "over", "past", "toward", "towards", "under", "upon", "within",
];
/// These front a topic, which the subject may then pick up: "as for Ann, she left".
const TOPICAL: &[&str] = &["according", "as", "concerning", "for", "like", "regarding", "to", "unlike"];

/// A subject's or an owner's form is never the object that Principle B is about, wherever the parse has put it.
const NEVER_OBJECTS: &[&str] = &["he", "she", "they", "his", "hers", "its", "theirs"];

/// These equate their subject and their object.
const EQUATIVE: &[&str] = &[
    "become",
    "becomes",
    "became",
    "called",
    "comprise",
    "comprises",
    "comprising",
    "equal",
    "equals",
    "mean",
    "means",
    "named",
    "remains",
    "represents",
    "titled",
];

/// Principles A, B and C for one pair of mentions.
pub fn binding(context: &Context, anaphor: MentionId, candidate: MentionId, how: Constraints) -> Verdict {
    let binders = binders(context, anaphor, how);
    require(binders.is_empty() || binders.contains(&candidate), Reason::NotLocal)?;
    disjoint(context, anaphor, candidate, how)
}

/// The mentions that can bind a reflexive, the subject first. Empty for any other mention, and for a
/// reflexive with nothing in its clause to bind it.
pub fn binders(context: &Context, reflexive: MentionId, how: Constraints) -> Vec<MentionId> {
    let syntax = &context.syntax;
    let features = context.features(reflexive);
    // "Myself" and "yourself" often stand for a plain "me" or "you".
    if !features.reflexive
        || how == Constraints::AgreementOnly
        || how == Constraints::Lenient && features.person != Person::Third
    {
        return Vec::new();
    }
    let site = syntax.sites[reflexive];
    let head = |mention: MentionId| context.document.mentions[mention].head;
    let is_emphatic = matches!(syntax.relation(head(reflexive)), Relation::NmodUnmarked | Relation::Appos);
    // A reflexive inside a noun phrase is bound in the clause around it: "a picture of herself".
    let predicate = syntax.upward(site.governor).find(|&token| {
        let dependents = syntax.dependents[token];
        let is_nominal = context.document.tokens[token].tag.is_noun();
        !is_nominal || dependents.copula || dependents.subject.is_some()
    });
    let subject = predicate.and_then(|predicate| syntax.subject_of(predicate));
    let binds = |other: MentionId| {
        let theirs = syntax.sites[other];
        if is_emphatic {
            return Some(head(other)) == syntax.parent(head(reflexive));
        }
        let is_higher = Some(theirs.governor) == predicate && theirs.function < site.function;
        let is_possessor = theirs.function == Function::Possessor && theirs.governor == site.governor;
        !theirs.conjunct && (Some(theirs.anchor) == subject || is_higher && other < reflexive || is_possessor)
    };
    let mut binders: Vec<_> = context
        .neighbours(reflexive)
        .filter(|&other| context.is_referring_phrase(other) && binds(other))
        .collect();
    // Where nothing local agrees, a wrong parse is likelier than an ungrammatical text.
    let agrees =
        |&other: &MentionId| agreement(context.features(reflexive), context.features(other), how).is_ok();
    if how == Constraints::Lenient && !binders.iter().any(agrees) {
        binders.clear();
    }
    binders.order_by_key(|&other| Some(syntax.sites[other].anchor) != subject);
    binders
}

/// Whether syntax lets two mentions share a chain, linked directly or not: Principles B and C, and nesting.
pub fn disjoint(context: &Context, anaphor: MentionId, other: MentionId, how: Constraints) -> Verdict {
    let is_reflexive = |mention| context.features(mention).reflexive || is_reciprocal(context, mention);
    if how == Constraints::AgreementOnly
        || context.utterance(anaphor) != context.utterance(other)
        || is_reflexive(anaphor)
        || is_reflexive(other)
    {
        return Ok(());
    }
    let (first, second) = (anaphor.min(other), anaphor.max(other));
    require(!is_part_of(context, second, first), Reason::Nested { with: other })?;
    let is_local = binds_locally(context, first, second, how) || binds_locally(context, second, first, how);
    require(!is_local, Reason::SameClause { with: other })?;
    require(!pronoun_commands(context, first, second, how), Reason::Commands { with: other })
}

fn is_reciprocal(context: &Context, mention: MentionId) -> bool {
    let text = context.document.mention_text(mention);
    ["each other", "one another"].iter().any(|phrase| text.eq_ignore_ascii_case(phrase))
}

/// "Her sister" is not "her". A clause or an adjunct may pick up its noun: "a man who lost his hat".
fn is_part_of(context: &Context, inner: MentionId, outer: MentionId) -> bool {
    let (syntax, mentions) = (&context.syntax, &context.document.mentions);
    // "Our people" may well be "we".
    if !mentions[outer].contains(&mentions[inner]) || context.features(inner).person != Person::Third {
        return false;
    }
    let is_possessor = syntax.sites[inner].function == Function::Possessor;
    let frees = |token: TokenId| match syntax.relation(token) {
        Relation::Acl | Relation::AclRelcl | Relation::Appos | Relation::NmodDesc => true,
        Relation::Nmod => is_possessor && !syntax.has_preposition(token, &["of"]),
        _ => false,
    };
    !syntax.upward(mentions[inner].head).take_while(|&token| token != mentions[outer].head).any(frees)
}

/// Principle B: `high` is the subject of `low`'s predicate, or a less oblique argument of it.
fn binds_locally(context: &Context, high: MentionId, low: MentionId, how: Constraints) -> bool {
    let syntax = &context.syntax;
    let (upper, lower) = (syntax.sites[high], syntax.sites[low]);
    // A full noun phrase may rename: "the median, or second quartile", "he rose to general".
    let may_rename = how != Constraints::Strict && context.features(low).form != Form::Pronoun;
    if upper.anchor == lower.anchor {
        let is_list = upper.conjunct && lower.conjunct && !is_apposition(context, high, low);
        return is_list && !(may_rename && context.features(high).form != Form::Pronoun);
    }
    if upper.conjunct || syntax.is_one_of(context.document.mentions[low].head, NEVER_OBJECTS) {
        return false;
    }
    match lower.function {
        // "Her portrait of her"
        Function::Modifier => upper.function == Function::Possessor && upper.governor == lower.governor,
        Function::Oblique if low < high && syntax.has_preposition(lower.anchor, TOPICAL) => false,
        Function::Oblique if may_rename && high < low => false,
        Function::Object if may_rename && syntax.is_one_of(lower.governor, EQUATIVE) => false,
        Function::Oblique if how == Constraints::Lenient && may_be_the_subject(context, low) => false,
        Function::IndirectObject | Function::Object | Function::Oblique => {
            upper.governor == lower.governor && upper.function < lower.function
                || syntax.subject_of(lower.governor) == Some(upper.anchor)
        }
        _ => false,
    }
}

fn is_apposition(context: &Context, a: MentionId, b: MentionId) -> bool {
    let (first, second) =
        (context.document.mentions[a.min(b)].head, context.document.mentions[a.max(b)].head);
    first == second
        || context.syntax.relation(second) == Relation::Appos && context.syntax.parent(second) == Some(first)
}

fn may_be_the_subject(context: &Context, oblique: MentionId) -> bool {
    const CARRYING: &[&str] = &[
        "bring", "brings", "bringing", "brought", "carry", "carries", "carried", "carrying", "had", "has",
        "have", "having", "keep", "keeps", "kept", "take", "takes", "taken", "taking", "took",
    ];
    let (syntax, site) = (&context.syntax, context.syntax.sites[oblique]);
    syntax.has_preposition(site.anchor, SPATIAL) || syntax.is_one_of(site.governor, CARRYING)
}

/// Principle C: a pronoun before a full noun phrase that lies inside its predicate or its noun.
fn pronoun_commands(context: &Context, pronoun: MentionId, later: MentionId, how: Constraints) -> bool {
    let syntax = &context.syntax;
    let (ours, theirs) = (syntax.sites[pronoun], syntax.sites[later]);
    if !context.is_third_person_pronoun(pronoun)
        || context.features(later).form == Form::Pronoun
        || ours.conjunct
        || theirs.anchor == ours.anchor
        || theirs.function == Function::Predicate
    {
        return false;
    }
    let branch = syntax.upward(theirs.anchor).find(|&token| syntax.parent(token) == Some(ours.governor));
    branch.is_some_and(|branch| match (ours.function, syntax.relation(branch)) {
        (_, Relation::Conj | Relation::Parataxis | Relation::Appos | Relation::Dislocated) => false,
        (Function::Subject, _) => true,
        (Function::IndirectObject | Function::Object, relation) => {
            matches!(relation, Relation::Obj | Relation::Ccomp | Relation::Xcomp)
        }
        // A parser often takes the subject into a fronted phrase: "in her notes, Anna".
        (Function::Possessor, relation) => relation == Relation::Nmod && how != Constraints::Lenient,
        _ => false,
    })
}
