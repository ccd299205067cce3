//! The dummy "it" that the tree or a fixed construction gives away.

use antecedent::document::{Ids, Relation, Tag, TokenId};

use super::Phrase;

const WEATHER: &str = "rain rains rained raining snow snows snowed snowing drizzles drizzled drizzling \
                       hailing sleeting";
/// What may stand between the verb and a clock time.
const HEDGES: &str = "a about almost already exactly just nearly not now only";

pub(super) fn is_expletive(phrase: &Phrase) -> bool {
    let token = phrase.document.tokens[phrase.head];
    let is_weather = |verb| phrase.tag_of(verb).is_verb() && phrase.is_among(verb, WEATHER);
    phrase.word == "it"
        && (token.relation == Relation::Expl
            || token.relation == Relation::Nsubj && token.parent.is_some_and(is_weather)
            || tells_time(phrase))
}

/// "It is noon", "it was ten past six". Parses of these vary, so the words alone decide.
fn tells_time(phrase: &Phrase) -> bool {
    let document = phrase.document;
    let end = document.utterances[document.utterance_of_token(phrase.head)].tokens.end;
    let is = |token: TokenId, words| token < end && phrase.is_among(token, words);
    let is_amount = |token| is(token, "half quarter") || token < end && phrase.tag_of(token) == Tag::Cd;
    if !is(phrase.head + 1, "is was 's ’s") {
        return false;
    }
    let first = Ids::new(phrase.head + 2, end).iter().find(|&token| !is(token, HEDGES)).unwrap_or(end);
    is(first, "noon midday midnight")
        || is_amount(first)
            && (is(first + 1, "o'clock o’clock am pm a.m. p.m.")
                || is(first + 1, "past") && is_amount(first + 2))
}
