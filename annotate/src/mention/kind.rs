//! What kind of thing a noun phrase names: its sort and its gender.

use antecedent::document::{EntityClass, Form, Gender, GenderSource, Ids, Relation, Sort, Tag, TokenId};
use antecedent::lexicon::{gendered_noun, title};
use rustc_hash::FxHashSet;

use super::{Phrase, form, name};
use crate::lexicon::{first_name_gender, is_mostly_surname, noun_sort};

/// Unlike "King" or "General", these start no name of a street or a firm.
const HONORIFICS: &str = "mr mr. mrs mrs. ms ms. mx mx. dr dr. prof prof. professor";

/// The last words of the document's full personal names, in lower case.
pub(super) type Surnames = FxHashSet<String>;

pub(super) fn surnames(phrases: &[Phrase]) -> Surnames {
    let people = phrases.iter().filter(|phrase| phrase.tag().is_name() && form::is_personal(phrase));
    let names = people.map(|phrase| (phrase.document, name::tokens(phrase, true)));
    names
        .filter(|(_, name)| name.len() > 1)
        .map(|(text, name)| text.word(name.end - 1).to_lowercase())
        .collect()
}

/// The sorts that each class covers. The first stands in where the head noun has none of them.
fn sorts_of(class: EntityClass) -> &'static [Sort] {
    use Sort::*;
    match class {
        EntityClass::Unknown => &[Unknown],
        // GUM counts a family or a crowd as people, and a pet in a story is easily taken for one.
        EntityClass::Person => &[Person, Organization, Animal],
        EntityClass::Organization => &[Organization],
        EntityClass::Place => &[Location, Vehicle, BodyPart],
        EntityClass::Object => &[
            Artifact,
            Food,
            Drink,
            Vehicle,
            Garment,
            BodyPart,
            Substance,
            Communication,
            Money,
            Plant,
            Animal,
        ],
        EntityClass::Substance => &[Substance, Food, Drink, Money],
        EntityClass::Animal => &[Animal],
        EntityClass::Plant => &[Plant, Food],
        EntityClass::Event => &[Event, Food],
        EntityClass::Time => &[Time],
        EntityClass::Abstract => &[Abstract, Communication, Money, Percent, Event, Artifact],
    }
}

pub(super) fn class_of(sort: Sort) -> Option<EntityClass> {
    Some(match sort {
        Sort::Unknown => return None,
        Sort::Person => EntityClass::Person,
        Sort::Organization => EntityClass::Organization,
        Sort::Location => EntityClass::Place,
        Sort::Time => EntityClass::Time,
        Sort::Animal => EntityClass::Animal,
        Sort::Plant => EntityClass::Plant,
        Sort::Drink | Sort::Substance => EntityClass::Substance,
        Sort::Food | Sort::Vehicle | Sort::Garment | Sort::Artifact | Sort::BodyPart => EntityClass::Object,
        Sort::Event => EntityClass::Event,
        Sort::Money | Sort::Percent | Sort::Communication | Sort::Abstract => EntityClass::Abstract,
    })
}

fn is_name(form: Form) -> bool {
    matches!(form, Form::FullName | Form::ShortName)
}

pub(super) fn is_indefinite_person(phrase: &Phrase) -> bool {
    phrase.head_is("someone somebody anyone anybody everyone everybody nobody noone who whom whoever")
}

pub(super) fn sort(phrase: &Phrase, form: Form) -> Sort {
    let class = phrase.mention.class;
    if form == Form::Clause {
        return if class == EntityClass::Abstract { Sort::Abstract } else { Sort::Event };
    }
    if is_name(form) {
        let first = name::run(phrase, true).start;
        return match class {
            _ if phrase.is_among(first, HONORIFICS) && first + 1 < phrase.mention.tokens.end => Sort::Person,
            EntityClass::Abstract | EntityClass::Event | EntityClass::Object if is_first_name(phrase) => {
                Sort::Person
            }
            EntityClass::Unknown => sort_of_bare_name(phrase),
            // The network takes some first names for titles of works, most often at the start of a text.
            EntityClass::Abstract | EntityClass::Event if is_only_a_first_name(phrase) => Sort::Person,
            // A brand may be a car or a drink.
            EntityClass::Object => Sort::Unknown,
            _ => sorts_of(class)[0],
        };
    }
    let is_gendered = head_gender(phrase).is_some() && !phrase.tag().is_name();
    if is_indefinite_person(phrase) || is_gendered && class != EntityClass::Animal {
        return Sort::Person;
    }
    let by_noun = match phrase.word.as_str() {
        "%" => Sort::Percent,
        _ if phrase.tag() == Tag::Currency => Sort::Money,
        _ if phrase.pronoun().is_some_and(|pronoun| pronoun.gender != Gender::Neuter) => Sort::Person,
        "one" | "ones" => Sort::Unknown,
        // The noun "beetle" says nothing about a Beetle.
        _ if phrase.tag().is_name()
            && class != EntityClass::Person
            && gendered_noun(&phrase.word).is_none() =>
        {
            Sort::Unknown
        }
        word if phrase.tag().is_noun() || phrase.tag() == Tag::Unknown => noun_sort(word),
        _ => Sort::Unknown,
    };
    match class {
        _ if class == EntityClass::Unknown || sorts_of(class).contains(&by_noun) => by_noun,
        EntityClass::Object if by_noun == Sort::Unknown => Sort::Unknown,
        _ => sorts_of(class)[0],
    }
}

/// A gendered first name on its own. One that is a noun too ("Bill", "Hope") must be a subject.
fn is_first_name(phrase: &Phrase) -> bool {
    let word = &phrase.word;
    let is_alone = phrase.dependents().all(|child| phrase.tag_of(child) == Tag::Pos);
    let is_unmistakable = noun_sort(word) == Sort::Unknown || phrase.relation_of(phrase.head).is_subject();
    is_alone && is_unmistakable && first_name_gender(word) != Gender::Unknown && !is_mostly_surname(word)
}

fn is_only_a_first_name(phrase: &Phrase) -> bool {
    first_name_gender(&phrase.word) != Gender::Unknown && name::run(phrase, true).len() == 1
}

/// Without a class, a title or a first name shows a person, and "Mill Road" has the sort of its head.
fn sort_of_bare_name(phrase: &Phrase) -> Sort {
    let (run, name) = (name::run(phrase, true), name::tokens(phrase, true));
    let by_noun = noun_sort(&phrase.word);
    let is_titled = run.start < name.start;
    if !is_titled && (by_noun == Sort::Time && name.len() == 1 || name.start < phrase.head) {
        by_noun
    } else if is_titled || first_name_gender(phrase.document.word(name.start)) != Gender::Unknown {
        Sort::Person
    } else {
        Sort::Unknown
    }
}

pub(super) fn gender(phrase: &Phrase, form: Form, sort: Sort, surnames: &Surnames) -> (Gender, GenderSource) {
    let unknown = (Gender::Unknown, GenderSource::Unknown);
    if !matches!(sort, Sort::Person | Sort::Animal) {
        let is_thing = sort != Sort::Unknown
            || !form::is_personal(phrase)
            || phrase.head_is("this that something anything everything nothing");
        // "The dealer" may be a firm or a person, whatever the class says.
        let may_be_person =
            sort == Sort::Organization && !is_name(form) && noun_sort(&phrase.word) == Sort::Person;
        return if is_thing && !may_be_person { (Gender::Neuter, GenderSource::Unknown) } else { unknown };
    }
    if phrase.is_coordination() || name::is_couple(phrase) {
        return unknown;
    }
    if let Some(gender) = stated_gender(phrase, form) {
        return (gender, GenderSource::Stated);
    }
    match guessed_gender(phrase, surnames) {
        gender if gender != Gender::Unknown && is_name(form) && sort == Sort::Person => {
            (gender, GenderSource::Guessed)
        }
        _ => unknown,
    }
}

/// The gender that the head noun states, as in "great-aunt" and "son-in-law" too.
fn head_gender(phrase: &Phrase) -> Option<Gender> {
    let compound = phrase.hyphenated(phrase.head).to_lowercase();
    let noun = compound.strip_suffix("-in-law").or(phrase.word.rsplit('-').next())?;
    Some(gendered_noun(noun)?.gender)
}

/// By the head noun or an adjective, or by a title or noun before a name: "Mrs Abe", "actress Kim Abe".
fn stated_gender(phrase: &Phrase, form: Form) -> Option<Gender> {
    let word = |token: TokenId| phrase.document.word(token);
    let by_noun = |token| gendered_noun(word(token)).map(|noun| noun.gender);
    if !is_name(form) {
        let adjective = phrase.dependents().find(|&child| phrase.is_among(child, "male female"));
        return head_gender(phrase).or_else(|| adjective.and_then(by_noun));
    }
    let name = name::tokens(phrase, true);
    let by_title = |token| title(word(token)).filter(|&gender| gender != Gender::Unknown);
    let titles = Ids::new(name::run(phrase, true).start, name.start);
    let mut descriptions = phrase.dependents().filter(|&child| {
        child < name.start && matches!(phrase.relation_of(child), Relation::NmodDesc | Relation::Compound)
    });
    // "Mum" and "Grandpa" are used as names, but "King" alone is a surname.
    let alone = Some(name.start).filter(|&first| name.len() == 1 && !is_mostly_surname(word(first)));
    let alone = alone.filter(|_| titles.is_empty());
    titles
        .iter()
        .find_map(by_title)
        .or_else(|| descriptions.find_map(by_noun))
        .or_else(|| alone.and_then(by_noun))
}

fn guessed_gender(phrase: &Phrase, surnames: &Surnames) -> Gender {
    let name = name::tokens(phrase, true);
    let first = phrase.document.word(name.start);
    let is_titled =
        name.start > phrase.mention.tokens.start && title(phrase.document.word(name.start - 1)).is_some();
    let is_surname = name.len() == 1
        && (is_titled || is_mostly_surname(first) || surnames.contains(&first.to_lowercase()));
    if is_surname || phrase.tag() == Tag::Nnps {
        Gender::Unknown
    } else {
        first_name_gender(phrase.hyphenated(name.start))
    }
}
