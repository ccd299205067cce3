//! Grammatical roles, and what a verb selects for them.

use itertools::Itertools;
use serde::Serialize;

use super::Phrase;
use crate::Document;
use crate::document::{MentionId, Relation, Role, Sort, Tag, TokenId, Tree};
use crate::lexicon::{Slot, Sorts, governs, selects};

/// How many conjunctions and appositions a role is passed down through.
const DEEPEST_SHARING: usize = 8;

/// Sets the roles alone, after a tree has changed. It needs none of the large word lists.
pub fn assign_roles(document: &mut Document) {
    let tree = Tree::new(document);
    let all = document.mentions.ids();
    let roles = all.iter().map(|mention| role(&Phrase::of(document, &tree, mention))).collect_vec();
    for (mention, role) in document.mentions.iter_mut().zip(roles) {
        mention.features.role = role;
    }
}

/// The token that bears the mention's role: a conjunct or an appositive shares that of its first part.
fn bearer(phrase: &Phrase) -> TokenId {
    let shares_role = |&token: &TokenId| {
        let parent = phrase.document.tokens[token].parent?;
        let shares = match phrase.relation_of(token) {
            Relation::Conj | Relation::Appos => {
                !phrase.tag_of(parent).is_verb() && copula(phrase, token).is_none()
            }
            _ => phrase.mention.tokens.contains(parent),
        };
        shares.then_some(parent)
    };
    std::iter::successors(Some(phrase.head), shares_role).take(DEEPEST_SHARING).last().unwrap_or(phrase.head)
}

/// A copula inside the mention makes it a clause, not a predicate.
fn copula(phrase: &Phrase, token: TokenId) -> Option<TokenId> {
    phrase.tree.child(token, Relation::Cop).filter(|&copula| !phrase.mention.tokens.contains(copula))
}

fn preposition(phrase: &Phrase, token: TokenId) -> Option<TokenId> {
    phrase.tree.child(token, Relation::Case).filter(|&marker| phrase.tag_of(marker) != Tag::Pos)
}

fn role(phrase: &Phrase) -> Role {
    let label = phrase.document.label(phrase.document.utterance_of_token(phrase.head));
    if label.is_some_and(|label| phrase.mention.tokens.end <= label.end) {
        return Role::Label;
    }
    if phrase.tag() == Tag::PrpPossessive {
        return Role::Possessor;
    }
    let bearer = bearer(phrase);
    if copula(phrase, bearer).is_some() {
        return if preposition(phrase, bearer).is_some() { Role::Oblique } else { Role::Predicate };
    }
    let Some(governor) = phrase.document.tokens[bearer].parent else { return Role::Other };
    match phrase.relation_of(bearer) {
        relation if relation.is_subject() => {
            let dummy = phrase.tree.child(governor, Relation::Expl);
            if dummy.is_some_and(|it| phrase.is_among(it, "there")) {
                Role::Existential
            } else {
                Role::Subject
            }
        }
        Relation::Csubj | Relation::CsubjPass => Role::Subject,
        Relation::Expl if bearer > governor => Role::Object,
        Relation::Expl => Role::Subject,
        Relation::Obj => Role::Object,
        Relation::Iobj => Role::IndirectObject,
        Relation::OblAgent => Role::Oblique,
        Relation::Obl if is_complement(phrase, bearer, governor) => Role::Oblique,
        Relation::Obl | Relation::OblUnmarked => Role::Adjunct,
        Relation::NmodPoss => Role::Possessor,
        Relation::Xcomp if !phrase.tag_of(bearer).is_verb() => Role::Predicate,
        _ => Role::Other,
    }
}

/// UD calls both `obl`. A complement follows a word that governs its preposition, and is no time.
fn is_complement(phrase: &Phrase, noun: TokenId, governor: TokenId) -> bool {
    let word = |token| phrase.document.word(token);
    let is_governed = |marker| {
        // "According to" and "due to" are prepositions of their own.
        phrase.tree.child(marker, Relation::Fixed).is_none() && governs(word(governor), word(marker))
    };
    noun > governor
        && phrase.mention.features.sort != Sort::Time
        && preposition(phrase, noun).is_some_and(is_governed)
}

/// What a verb asks of the mention that fills one of its slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Selection {
    pub verb: TokenId,
    pub slot: Slot,
    pub sorts: Sorts,
}

/// `None` unless the mention is the subject or object of a verb that restricts that slot.
pub fn selection(document: &Document, tree: &Tree, mention: MentionId) -> Option<Selection> {
    let token = document.tokens[document.mentions[mention].head];
    let verb = token.parent.filter(|&verb| document.tokens[verb].tag.is_verb())?;
    let slot = match token.relation {
        Relation::Nsubj | Relation::OblAgent => Slot::Subject,
        Relation::Obj | Relation::NsubjPass => Slot::Object,
        _ => return None,
    };
    // A particle makes another verb of it, and with a predicate the mention may be that predicate's argument.
    let is_plain = [Relation::CompoundPrt, Relation::Xcomp].iter().all(|&it| tree.child(verb, it).is_none());
    let sorts = selects(document.word(verb), slot).filter(|_| is_plain)?;
    Some(Selection { verb, slot, sorts })
}
