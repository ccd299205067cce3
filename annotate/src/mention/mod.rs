//! Mention features, and mentions read off a given tree.
//!
//! Each feature comes from the mention's own words, its entity class and the tree, never from a resolver.

mod expletive;
mod find;
mod form;
mod kind;
mod number;
#[cfg(test)]
mod tests;
mod tidy;

pub use find::find_mentions;
pub(crate) use tidy::rebuild;
pub use tidy::tidy;

use antecedent::Document;
use antecedent::document::{EntityClass, Features, Form, Gender, GenderSource, Person, Sort, Tree};
use antecedent::lexicon::Pronoun;
use antecedent::mention::{Phrase, assign_roles, name};
use itertools::Itertools;

/// Sets the features of every mention, and the class where it is unknown. Keeps `expletive` if set.
pub fn describe(document: &mut Document) {
    let tree = Tree::new(document);
    let phrases = document.mentions.ids().iter().map(|mention| Phrase::of(document, &tree, mention));
    let phrases = phrases.collect_vec();
    let surnames = kind::surnames(&phrases);
    let described = phrases.iter().map(|phrase| features(phrase, &surnames)).collect_vec();
    for (mention, features) in document.mentions.iter_mut().zip(described) {
        mention.features = features;
        if mention.class == EntityClass::Unknown
            || features.sort == Sort::Person && features.person == Person::Third
        {
            mention.class = kind::class_of(features.sort).unwrap_or(mention.class);
        }
    }
    assign_roles(document);
}

fn features(phrase: &Phrase, surnames: &kind::Surnames) -> Features {
    if let Some(pronoun) = phrase.pronoun().filter(|_| !phrase.is_coordination()) {
        return pronoun_features(phrase, pronoun);
    }
    let form = form::form(phrase);
    let sort = kind::sort(phrase, form);
    let (gender, gender_source) = kind::gender(phrase, form, sort, surnames);
    let (person, number) = (number::person(phrase), number::number(phrase, form, sort));
    Features { form, person, number, gender, gender_source, sort, ..Features::default() }
}

fn pronoun_features(phrase: &Phrase, pronoun: Pronoun) -> Features {
    let Pronoun { person, number, gender, reflexive } = pronoun;
    let is_person = person != Person::Third || matches!(gender, Gender::Masculine | Gender::Feminine);
    let sort = match phrase.mention.class {
        _ if !is_person => Sort::Unknown,
        EntityClass::Animal => Sort::Animal,
        _ => Sort::Person,
    };
    Features {
        form: Form::Pronoun,
        person,
        number,
        gender,
        gender_source: if gender == Gender::Unknown { GenderSource::Unknown } else { GenderSource::Stated },
        sort,
        reflexive,
        expletive: phrase.mention.features.expletive || expletive::is_expletive(phrase),
        ..Features::default()
    }
}
