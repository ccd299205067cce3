//! Pronouns and inflection.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gender {
    Masculine,
    Feminine,
    /// Singular "they".
    Unstated,
    Plural,
}

/// Masculine, feminine and plural forms, after the word that templates use for them.
const THIRD_PERSON: [[&str; 4]; 5] = [
    ["he", "he", "she", "they"],
    ["him", "him", "her", "them"],
    ["his", "his", "her", "their"],
    ["hers", "his", "hers", "theirs"],
    ["himself", "himself", "herself", "themselves"],
];
const OTHER_PRONOUNS: &str =
    "I me my mine myself we us our ours ourselves you your yours yourself yourselves it its itself";

pub fn is_pronoun(word: &str) -> bool {
    THIRD_PERSON.as_flattened().contains(&word) || OTHER_PRONOUNS.split(' ').any(|pronoun| pronoun == word)
}

pub fn pronoun(word: &str, gender: Gender) -> &str {
    let column = match gender {
        Gender::Masculine => 1,
        Gender::Feminine => 2,
        Gender::Unstated | Gender::Plural => 3,
    };
    THIRD_PERSON.iter().find(|forms| forms[0] == word).map_or(word, |forms| forms[column])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The third person singular of a verb.
    S,
    Plural,
    Past,
    Participle,
    Ing,
    /// The first letter, for an acronym.
    Initial,
    Lower,
}

impl FromStr for Form {
    type Err = anyhow::Error;

    fn from_str(suffix: &str) -> anyhow::Result<Self> {
        Ok(match suffix {
            "s" => Self::S,
            "pl" => Self::Plural,
            "initial" => Self::Initial,
            "lower" => Self::Lower,
            "ed" => Self::Past,
            "en" => Self::Participle,
            "ing" => Self::Ing,
            _ => anyhow::bail!("unknown form `{suffix}`"),
        })
    }
}

static IRREGULAR: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let entries = include_str!("../../grammar/irregular.txt").split([',', '\n']);
    entries
        .filter_map(|e| e.trim().split_once(' '))
        .map(|(verb, forms)| (verb, forms.split(' ').collect()))
        .collect()
});
const STRESSED_LAST: &str = "abhor admit appal commit compel control counsel enthral equip expel extol kidnap \
    label libel marvel model outwit patrol permit prefer quarrel rebel refer regret repel signal submit transfer \
    travel unwrap upset worship forget begin cancel quiz quit forbid \
    repot unplug defer entrap transmit";

fn is_vowel(letter: char) -> bool {
    "aeiou".contains(letter)
}

/// The stem before "-ed" and "-ing".
fn stem(verb: &str) -> String {
    let ending = verb.trim_start_matches(|c| !is_vowel(c));
    let short = ending.len() == 2 && !ending.ends_with(|c| is_vowel(c) || "wxy".contains(c));
    if short || STRESSED_LAST.split(' ').any(|word| word == verb) {
        return format!("{verb}{}", &verb[verb.len() - 1..]);
    }
    verb.strip_suffix('e').unwrap_or(verb).to_owned()
}

const ADVERBS: &str = "always sometimes never often still just now also already once then seldom soon later";

pub fn is_adverb(word: &str) -> bool {
    let verbs = ["apply", "reply", "rely", "supply", "fly", "bully", "comply", "rally"];
    word.ends_with("ly") && !verbs.contains(&word) || ADVERBS.split(' ').any(|adverb| adverb == word)
}

/// Inflects the last word of a noun phrase, or the first verb of a verb phrase.
pub fn inflect_phrase(phrase: &str, form: Form) -> String {
    let Some((first, rest)) = phrase.split_once(' ').filter(|_| form != Form::Plural) else {
        return inflect(phrase, form);
    };
    match (first, form) {
        ("not", Form::Past) => format!("did not {rest}"),
        ("not", Form::S) => format!("does not {rest}"),
        _ if first == "not" || is_adverb(first) => format!("{first} {}", inflect_phrase(rest.trim(), form)),
        _ => format!("{} {rest}", inflect(first, form)),
    }
}

fn inflect(word: &str, form: Form) -> String {
    let before_y = word.strip_suffix('y').filter(|rest| !rest.ends_with(is_vowel));
    match (form, IRREGULAR.get(word), before_y) {
        (Form::Initial, ..) => word.chars().take(1).collect(),
        (Form::Lower, ..) => word.to_lowercase(),
        (Form::Past, Some(forms), _) => forms[0].to_owned(),
        (Form::Participle, Some(forms), _) => forms[forms.len() - 1].to_owned(),
        (Form::Past | Form::Participle, _, Some(rest)) => format!("{rest}ied"),
        (Form::Past | Form::Participle, ..) => stem(word) + "ed",
        (Form::Ing, ..) if word == "be" || word.ends_with("ee") => format!("{word}ing"),
        (Form::Ing, ..) => {
            word.strip_suffix("ie").map_or_else(|| stem(word), |rest| format!("{rest}y")) + "ing"
        }
        (Form::S, ..) if word == "can" || word == "can't" => word.to_owned(),
        (Form::S, ..) if word == "be" => "is".to_owned(),
        (Form::S, ..) if word == "have" => "has".to_owned(),
        (Form::S | Form::Plural, _, Some(rest)) => format!("{rest}ies"),
        (Form::S | Form::Plural, ..) if SIBILANTS.iter().any(|end| word.ends_with(end)) => {
            format!("{word}es")
        }
        (Form::S | Form::Plural, ..) => format!("{word}s"),
    }
}

const SIBILANTS: [&str; 7] = ["ss", "sh", "ch", "x", "zz", "go", "do"];

pub fn plural_auxiliary(verb: &str) -> Option<String> {
    let (verb, negation) = verb.strip_suffix("n't").map_or((verb, ""), |verb| (verb, "n't"));
    let pairs = [("is", "are"), ("was", "were"), ("has", "have"), ("does", "do")];
    pairs.iter().find(|pair| pair.0 == verb).map(|pair| format!("{}{negation}", pair.1))
}

/// The form that a finite verb takes after "they".
pub fn plural_verb(verb: &str) -> String {
    let plain = || verb.strip_suffix("es").filter(|rest| SIBILANTS.iter().any(|end| rest.ends_with(end)));
    plural_auxiliary(verb)
        .or_else(|| verb.strip_suffix("ies").filter(|rest| rest.len() > 1).map(|rest| format!("{rest}y")))
        .unwrap_or_else(|| {
            plain().or(verb.strip_suffix('s').filter(|rest| !rest.ends_with('s'))).unwrap_or(verb).to_owned()
        })
}

pub fn takes_an(word: &str) -> bool {
    let word = word.to_lowercase();
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| word.starts_with(prefix));
    starts(&["hour", "honest", "heir"])
        || word.starts_with(is_vowel) && !starts(&["uni", "use", "eu", "one", "uk"])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inflects_the_verb_of_a_phrase() {
        for (phrase, form, expected) in [
            ("stop", Form::Past, "stopped"),
            ("visit", Form::Past, "visited"),
            ("prefer", Form::Ing, "preferring"),
            ("lie to", Form::Ing, "lying to"),
            ("rely on", Form::Past, "relied on"),
            ("write to", Form::Participle, "written to"),
            ("never listen", Form::S, "never listens"),
            ("not pay", Form::Past, "did not pay"),
            ("can't swim", Form::Past, "couldn't swim"),
            ("head coach", Form::Plural, "head coaches"),
        ] {
            assert_eq!(inflect_phrase(phrase, form), expected);
        }
    }

    #[test]
    fn they_takes_the_plain_verb() {
        let verbs = ["wasn't", "tries", "lies", "misses", "miss", "loses", "goes", "left"].map(plural_verb);
        assert_eq!(verbs, ["weren't", "try", "lie", "miss", "miss", "lose", "go", "left"]);
    }
}
