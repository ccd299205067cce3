//! The one agreement check: person, number and gender. An unknown value agrees with any.

use super::{Constraints, Reason, Verdict, require};
use crate::document::{Features, Form, Gender, GenderSource, Number, Person, Sort};

/// Symmetric in the two mentions.
pub fn agreement(a: Features, b: Features, constraints: Constraints) -> Verdict {
    match constraints {
        Constraints::Strict => {
            require(a.person == b.person, Reason::Person)?;
            require(!numbers_differ(a, b), Reason::Number)?;
            require(!genders_differ(a, b), Reason::Gender)?;
        }
        Constraints::Lenient => {
            require(!is_surely_singular_against(a, b) && !is_surely_singular_against(b, a), Reason::Number)?;
            let both_stated = [a, b].iter().all(|features| features.gender_source == GenderSource::Stated);
            require(!(both_stated && genders_differ(a, b)), Reason::Gender)?;
        }
        Constraints::BindingOnly => return Ok(()),
    }
    require(!(is_it(a) && is_person(b) || is_it(b) && is_person(a)), Reason::Animacy)
}

fn numbers_differ(a: Features, b: Features) -> bool {
    a.number != b.number && a.number != Number::Unknown && b.number != Number::Unknown
}

fn genders_differ(a: Features, b: Features) -> bool {
    a.gender != b.gender && a.gender != Gender::Unknown && b.gender != Gender::Unknown
}

/// Two full noun phrases may differ in number ("the band", "the musicians"), and so may a plural name and
/// "it". "They" and "we" may stand for one person or one body, unless a gender is stated.
fn is_surely_singular_against(one: Features, many: Features) -> bool {
    if one.number != Number::Singular || many.number != Number::Plural {
        return false;
    }
    let is_gendered = has_sex(one) && one.gender_source == GenderSource::Stated;
    match many.form {
        Form::Pronoun => is_gendered || one.person == Person::First && many.person == Person::First,
        Form::FullName | Form::ShortName => is_gendered && one.form == Form::Pronoun,
        _ => one.form == Form::Pronoun,
    }
}

fn has_sex(features: Features) -> bool {
    matches!(features.gender, Gender::Masculine | Gender::Feminine)
}

fn is_it(features: Features) -> bool {
    features.form == Form::Pronoun && features.gender == Gender::Neuter
}

fn is_person(features: Features) -> bool {
    features.sort == Sort::Person && features.gender != Gender::Neuter
}
