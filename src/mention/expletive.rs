//! The dummy "it" that the tree or a fixed construction gives away.

use super::Phrase;
use crate::document::{Relation, Tag, TokenId};

const WEATHER: &str = "rain rains rained raining snow snows snowed snowing drizzles drizzled drizzling \
                       hailing sleeting";

pub(super) fn is_expletive(phrase: &Phrase) -> bool {
    let token = phrase.document.tokens[phrase.head];
    let is_impersonal = |predicate| {
        phrase.tag_of(predicate).is_verb() && phrase.is_among(predicate, WEATHER)
            || tells_time(phrase, predicate)
    };
    phrase.word == "it"
        && (token.relation == Relation::Expl
            || token.relation == Relation::Nsubj && token.parent.is_some_and(is_impersonal))
}

/// "It is noon", "it was ten past six". Treebanks differ on whether this "it" is a subject.
fn tells_time(phrase: &Phrase, predicate: TokenId) -> bool {
    let Some(copula) = phrase.tree.child(predicate, Relation::Cop) else { return false };
    let end = phrase.document.tokens.len();
    let is_adverb = |&token: &TokenId| phrase.tag_of(token) == Tag::Rb || phrase.is_among(token, "a about");
    let Some(first) = (copula + 1..end).find(|token| !is_adverb(token)) else { return false };
    let is_amount =
        |token| token < end && (phrase.tag_of(token) == Tag::Cd || phrase.is_among(token, "half quarter"));
    let is_next = |words| first + 1 < end && phrase.is_among(first + 1, words);
    phrase.is_among(first, "noon midday midnight")
        || is_amount(first)
            && (is_next("o'clock o’clock am pm a.m. p.m.") || is_next("past") && is_amount(first + 2))
}
