//! The person and number of a noun phrase.

use antecedent::document::{Form, Number, Person, Relation, Sort, Tag, TokenId};
use antecedent::lexicon::gendered_noun;

use super::{Phrase, name};
use crate::lexicon::noun_sort;

/// Heads that take their number from their "of" phrase: "most of the cake", "a lot of cakes".
const PARTITIVES: &str = "all any some most more half none rest lot lots plenty majority percent % number \
                          couple bunch kind sort type dozen";

/// "Ann and I" is first person, and "you people" second.
pub(super) fn person(phrase: &Phrase) -> Person {
    let start = phrase.mention.tokens.start;
    let determiner = Some(start).filter(|&it| it + 1 == phrase.head && phrase.is_among(it, "we us you"));
    let members = phrase.conjuncts().chain([phrase.head]).chain(determiner);
    let persons = members.filter_map(|token| phrase.pronoun_at(token)).map(|pronoun| pronoun.person);
    persons.filter(|&person| person != Person::Third).min().unwrap_or_default()
}

pub(super) fn number(phrase: &Phrase, form: Form, sort: Sort) -> Number {
    if form == Form::Clause {
        return Number::Singular;
    }
    if matches!(form, Form::FullName | Form::ShortName) && name::is_couple(phrase) {
        return Number::Plural;
    }
    let is_body = phrase.tag().is_name() && matches!(sort, Sort::Organization | Sort::Location);
    if let Some(last) = phrase.conjuncts().last() {
        let is_choice =
            phrase.tree.child(last, Relation::Cc).is_some_and(|it| phrase.is_among(it, "or nor /"));
        // "A poet and painter" may be one person, and "Marks and Spencer" one firm.
        let shares_article = phrase.determiner_is("a an")
            && phrase.tag_of(last) == Tag::Nn
            && phrase
                .tree
                .children(last)
                .iter()
                .all(|&it| !matches!(phrase.tag_of(it), Tag::Dt | Tag::PrpPossessive));
        // So may a description: "she is a poet and a painter".
        let describes = phrase.tag() == Tag::Nn
            && (matches!(phrase.relation_of(phrase.head), Relation::Appos | Relation::Xcomp)
                || phrase.tree.child(phrase.head, Relation::Cop).is_some());
        return if is_choice || is_body || shares_article || describes {
            by_verb(phrase)
        } else {
            Number::Plural
        };
    }
    if phrase.head_is(PARTITIVES) {
        let whole = phrase.dependents().filter(|&child| phrase.relation_of(child) == Relation::Nmod);
        let mut whole =
            whole.filter(|&noun| phrase.tree.children(noun).iter().any(|&it| phrase.is_among(it, "of")));
        match whole.next().map(|noun| of_word(phrase, noun)) {
            Some(Number::Plural) if phrase.determiner_is("the this that") => return by_verb(phrase),
            Some(number) => return number,
            None => {}
        }
    }
    match of_word(phrase, phrase.head) {
        // "The Netherlands" is "it", and "the Alps" are "they".
        Number::Plural if phrase.tag() == Tag::Nnps && is_body => by_verb(phrase),
        Number::Unknown if sort == Sort::Time => Number::Singular,
        Number::Unknown => by_verb(phrase),
        number => number,
    }
}

fn of_word(phrase: &Phrase, token: TokenId) -> Number {
    if let Some(pronoun) = phrase.pronoun_at(token) {
        return pronoun.number;
    }
    match phrase.tag_of(token) {
        _ if phrase.is_among(token, "these those both many several few people police") => Number::Plural,
        _ if phrase.is_among(token, "this that one 1 each another either neither much") => Number::Singular,
        Tag::Nn if is_plural_of_man(phrase.document.word(token)) => Number::Plural,
        Tag::Nn | Tag::Nnp | Tag::Vbg => Number::Singular,
        Tag::Nns | Tag::Nnps => Number::Plural,
        Tag::Cd if phrase.document.word(token).starts_with(char::is_alphabetic) => Number::Plural,
        _ => Number::Unknown,
    }
}

/// The tagger takes rare plurals without an "s" for singulars: "oarsmen", but not "specimen".
fn is_plural_of_man(word: &str) -> bool {
    let word = word.to_lowercase();
    let singular = word.strip_suffix("men").map(|stem| format!("{stem}man"));
    singular.is_some_and(|noun| noun_sort(&noun) == Sort::Person || gendered_noun(&noun).is_some())
        || word.len() > 4 && ["children", "people", "folk"].iter().any(|plural| word.ends_with(plural))
}

/// A subject has the number that its finite verb shows.
fn by_verb(phrase: &Phrase) -> Number {
    let token = phrase.document.tokens[phrase.head];
    let Some(predicate) = token.parent.filter(|_| token.relation.is_subject()) else {
        return Number::Unknown;
    };
    let is_auxiliary = |&child: &TokenId| {
        matches!(phrase.relation_of(child), Relation::Aux | Relation::AuxPass | Relation::Cop)
    };
    let finite = phrase.tree.children(predicate).iter().copied().find(is_auxiliary).unwrap_or(predicate);
    match phrase.tag_of(finite) {
        Tag::Vbz => Number::Singular,
        Tag::Vbp => Number::Plural,
        _ if phrase.is_among(finite, "was") => Number::Singular,
        _ if phrase.is_among(finite, "were") => Number::Plural,
        _ => Number::Unknown,
    }
}
