//! The type of a referring expression that is no personal pronoun.

use antecedent::document::{EntityClass, Form, Gender, Relation, Sort, Tag};
use antecedent::lexicon::{gendered_noun, title};

use super::{Phrase, name};
use crate::lexicon::{first_name_gender, noun_sort};

const DEMONSTRATIVES: &str = "this that these those";

pub(super) fn form(phrase: &Phrase) -> Form {
    if is_clause(phrase) {
        Form::Clause
    } else if phrase.head_is(DEMONSTRATIVES) || phrase.determiner_is(DEMONSTRATIVES) {
        Form::Demonstrative
    } else if is_name(phrase) {
        let is_full = phrase.is_coordination() || name::tokens(phrase, is_personal(phrase)).len() > 1;
        if is_full { Form::FullName } else { Form::ShortName }
    } else if is_definite(phrase) {
        Form::Definite
    } else {
        Form::Indefinite
    }
}

/// Whether a name is to be read as a person's, with titles and a first name.
pub(super) fn is_personal(phrase: &Phrase) -> bool {
    matches!(phrase.mention.class, EntityClass::Person | EntityClass::Unknown)
}

fn is_clause(phrase: &Phrase) -> bool {
    let has_subject = phrase.dependents().any(|child| phrase.relation_of(child).is_subject());
    // A verb's tag on the head of a plain noun phrase is the tagger's error.
    let relation = phrase.relation_of(phrase.head);
    let is_nominal = phrase.is_determined()
        || relation.is_subject()
        || matches!(relation, Relation::Obj | Relation::Obl | Relation::Nmod | Relation::Compound);
    has_subject || phrase.tag().is_verb() && !is_nominal
}

fn is_name(phrase: &Phrase) -> bool {
    let is_bare = !phrase.is_determined() && phrase.dependent(Relation::Nummod).is_none();
    if !phrase.tag().is_name() {
        return is_bare && phrase.tag() == Tag::Nn && is_uncapitalised_name(phrase);
    }
    if is_bare || !phrase.is_determined() && phrase.dependent(Relation::Nummod) > Some(phrase.head) {
        return true;
    }
    // "The Thames" is a name. "The Queen", "a Fiat" and "her Fiat" are descriptions.
    let is_office = is_personal(phrase)
        && phrase.dependent(Relation::Flat).is_none()
        && (title(&phrase.word).is_some() || noun_sort(&phrase.word) == Sort::Person);
    let is_person = phrase.mention.class == EntityClass::Person && phrase.tag() == Tag::Nnp;
    !is_office && (phrase.determiner_is("the") || is_person && phrase.dependent(Relation::Flat).is_some())
}

/// In a text without capitals, a bare singular that is no noun for a person must be a name.
fn is_uncapitalised_name(phrase: &Phrase) -> bool {
    let (word, sort) = (&phrase.word, noun_sort(&phrase.word));
    if super::kind::is_indefinite_person(phrase) || gendered_noun(word).is_some() {
        return false;
    }
    let is_first_name = first_name_gender(word) != Gender::Unknown;
    match phrase.mention.class {
        EntityClass::Person => sort == Sort::Unknown || is_first_name && sort != Sort::Person,
        EntityClass::Unknown => sort == Sort::Unknown && is_first_name,
        _ => false,
    }
}

fn is_definite(phrase: &Phrase) -> bool {
    phrase.determiner_is("the both")
        || phrase.dependent(Relation::NmodPoss).is_some()
        || phrase.head_is("here there now then today yesterday tomorrow tonight")
        || phrase.pronoun().is_some()
}
