//! Pronouns that a quantifier binds.
//!
//! In "No farmer sold his land", *his* refers to nobody: it varies with *No farmer*. In "Every farmer who owns a
//! donkey feeds it", *it* varies with the farmer too, although *a donkey* is no quantifier.

use super::{Anaphora, Cue, Kind};
use crate::document::{Form, MentionId, Person, Relation, TokenId, Tree};
use crate::{Document, Resolution};

/// A chain is followed back this far within a sentence.
const MOST_LINKS: usize = 20;

const DETERMINERS: &str = "every each all no any neither either few most many whichever whatever which what";
const PRONOUNS: &str = "everyone everybody everything nobody nothing anyone anybody anything whoever none \
    each neither any few most";

/// The word that makes a noun phrase a quantifier: "every", "no", "nobody", the "none" of "none of them".
pub fn quantifier(document: &Document, tree: &Tree, head: TokenId) -> Option<TokenId> {
    let children = tree.children(head).iter().copied();
    let has = |words| children.clone().any(|child| document.is_among(child, words));
    let has_article = has("the these those my your his her its our their") || has("a") && !has("many");
    let is_determiner = |&child: &TokenId| child < head && document.is_among(child, DETERMINERS);
    let own =
        (document.is_among(head, PRONOUNS) || document.is_among(head, "one") && has("not")).then_some(head);
    own.or_else(|| children.clone().find(is_determiner)).filter(|_| !has_article)
}

/// The relation of a pronoun to the quantifier that its links lead back to in the same sentence.
pub(super) fn binding(
    document: &Document,
    tree: &Tree,
    resolution: &Resolution,
    pronoun: MentionId,
) -> Option<Anaphora> {
    let anaphor = &document.mentions[pronoun];
    if anaphor.features.form != Form::Pronoun || anaphor.features.person != Person::Third {
        return None;
    }
    let utterance = document.utterance_of(pronoun);
    let antecedent = |&later: &MentionId| resolution.links[later].antecedent;
    let binder = std::iter::successors(Some(pronoun), antecedent)
        .take(MOST_LINKS)
        .take_while(|&other| document.utterance_of(other) == utterance)
        .map(|other| &document.mentions[other])
        .find(|other| other.features.form != Form::Pronoun)?;
    let cue = if quantifier(document, tree, binder.head).is_some() {
        has_in_scope(document, tree, binder.head, anaphor.head).then_some(Cue::Tree)?
    } else {
        let operator = donkey_scope(document, tree, binder.head)?;
        let is_inside = tree.ancestors(anaphor.head).any(|above| above == operator);
        (document.is_among(binder.tokens.start, "a an some someone somebody something") && is_inside)
            .then_some(Cue::Donkey)?
    };
    Some(Anaphora::new(Kind::Bound, anaphor.tokens, binder.tokens, cue))
}

/// A quantifier's scope is its clause, without the whole clauses that "and" or "but" join to it.
fn has_in_scope(document: &Document, tree: &Tree, quantified: TokenId, pronoun: TokenId) -> bool {
    let has_subject =
        |token| tree.children(token).iter().any(|&it| document.tokens[it].relation.is_subject());
    let is_clause = |token: TokenId| has_subject(token) || document.tokens[token].parent.is_none();
    let clause = tree.ancestors(quantified).find(|&above| is_clause(above)).unwrap_or(quantified);
    // "If anyone calls, tell them" reaches out of its if-clause.
    let clause = conditioned(document, tree, clause).unwrap_or(clause);
    for above in tree.ancestors(pronoun) {
        if above == clause {
            return true;
        }
        let token = document.tokens[above];
        let is_joined = matches!(token.relation, Relation::Conj | Relation::Parataxis);
        if is_joined && token.parent == Some(clause) && has_subject(above) {
            return false;
        }
    }
    false
}

/// The clause whose if-clause, or whose quantifier's relative clause, holds an indefinite.
fn donkey_scope(document: &Document, tree: &Tree, indefinite: TokenId) -> Option<TokenId> {
    tree.ancestors(indefinite).find_map(|above| {
        let token = document.tokens[above];
        let is_modifier = matches!(token.relation, Relation::AclRelcl | Relation::Acl);
        match token.parent {
            Some(noun) if is_modifier && quantifier(document, tree, noun).is_some() => {
                document.tokens[noun].parent
            }
            _ => conditioned(document, tree, above),
        }
    })
}

/// The main clause of an if-clause.
fn conditioned(document: &Document, tree: &Tree, clause: TokenId) -> Option<TokenId> {
    let is_marked = tree.children(clause).iter().any(|&it| document.is_among(it, "if whenever unless"));
    let token = document.tokens[clause];
    token.parent.filter(|_| is_marked && token.relation == Relation::Advcl)
}
