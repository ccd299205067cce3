//! One-anaphora: "one" repeats a noun, and refers to something else.
//!
//! In "Ida has a red van and Max a blue one", *one* means *van*.

use antecedent::document::{Ids, Relation, Sort, Tag, TokenId};
use antecedent::relations::{Anaphora, Cue, Kind};

use super::text::Text;
use crate::lexicon::noun_sort;

const SENTENCES_BACK: usize = 2;
/// These only count or sort another noun.
const EMPTY_NOUNS: &str = "lot lots kind kinds sort sorts type couple number pair bit plenty rest one ones way \
    someone something anyone anything everyone everything nobody nothing somebody thanks";

pub(super) fn find(text: &Text) -> Vec<Anaphora> {
    let relation = |one: TokenId| {
        let start = text.document.utterances[text.utterance(one).saturating_sub(SENTENCES_BACK)].tokens.start;
        let scored = Ids::new(start, one).iter().filter_map(|noun| Some((merit(text, one, noun)?, noun)));
        let (_, noun) = scored.max().filter(|&(merit, _)| merit > 0)?;
        let compounds = text
            .before(noun)
            .take_while(|&it| text.relation(it) == Relation::Compound && text.tag(it) == Tag::Nn);
        let antecedent = Ids::new(compounds.last().unwrap_or(noun), noun + 1);
        Some(Anaphora::new(Kind::One, Ids::single(one), antecedent, Cue::Tree))
    };
    text.tokens()
        .filter(|&token| text.is(token, "one ones") && is_anaphor(text, token))
        .filter_map(relation)
        .collect()
}

fn is_modified(text: &Text, one: TokenId) -> bool {
    text.before(one).next().is_some_and(|previous| {
        let is_participle =
            matches!(text.tag(previous), Tag::Vbn | Tag::Vbg | Tag::Nn) && text.parent(previous) == Some(one);
        is_participle || matches!(text.tag(previous), Tag::Jj | Tag::Jjr | Tag::Jjs | Tag::Dt | Tag::Wdt)
    })
}

/// Not the numeral, nor the "one" that means anybody.
fn is_anaphor(text: &Text, one: TokenId) -> bool {
    let counts =
        matches!(text.relation(one), Relation::Nummod | Relation::Compound | Relation::Det | Relation::Flat)
            && text.parent(one).is_some_and(|noun| noun > one && text.tag(noun).is_noun());
    let is_idiom = text.next_is(one, "of another - by or 's ’s hundred thousand million day more")
        || text.previous_is(one, "no any some every each loved only number - dear")
        || text.previous_is(one, "little") && text.child(one, &[Relation::NmodPoss]).is_some();
    if counts || is_idiom {
        return false;
    }
    if is_modified(text, one) || text.is(one, "ones") {
        // "She is the one who called" names no kind of thing.
        return !(text.previous_is(one, "the") && text.next_is(one, "who"));
    }
    let is_existential = text.parent(one).is_some_and(|verb| text.child(verb, &[Relation::Expl]).is_some());
    let follows_noun =
        text.before(one).next().is_some_and(|it| text.tag(it).is_noun() && text.parent(one) == Some(it));
    !follows_noun
        && (text.relation(one) == Relation::Obj
            || is_existential
            || text.previous_is(one, "for with without"))
}

/// Higher is better. `None` for a word that cannot be the antecedent.
fn merit(text: &Text, one: TokenId, noun: TokenId) -> Option<i32> {
    let relation = text.relation(noun);
    let is_own_subject =
        relation.is_subject() && text.parent(noun) == text.clause(one) && text.clause(one) != Some(one);
    let is_common = matches!(text.tag(noun), Tag::Nn | Tag::Nns) && !text.is(noun, EMPTY_NOUNS);
    let is_compared = text.has_child(one, "than as like unlike from");
    if !is_common
        || is_own_subject && !is_compared
        || matches!(relation, Relation::Compound | Relation::NmodPoss)
    {
        return None;
    }
    let (sort, is_plural) = (noun_sort(text.document.word(noun)), text.tag(noun) == Tag::Nns);
    let has_contrast = text.child(noun, &[Relation::Amod, Relation::Nummod]).is_some()
        || text.has_child(noun, "this that these those");
    let is_indefinite = text.has_child(noun, "a an any some no");
    let is_mass =
        !is_plural && text.child(noun, &[Relation::Det, Relation::NmodPoss, Relation::Amod]).is_none();
    let is_core = relation.is_subject() || matches!(relation, Relation::Obj | Relation::Root);
    let points = [
        (is_modified(text, one) && has_contrast, 4),
        (!is_modified(text, one) && is_indefinite, 4),
        (relation == text.relation(one), 2),
        (is_core, 2),
        (is_plural == text.is(one, "ones"), 2),
        (text.is(one, "ones") && !is_plural, -3),
        (is_mass, -3),
        (sort == Sort::Person && relation.is_subject() && !text.relation(one).is_subject(), -4),
        (sort == Sort::Time && !is_core, -6),
        (text.dominates(noun, one) && text.relation(one) == Relation::Nmod, -4),
    ];
    let distance = 2 * (text.utterance(one) - text.utterance(noun)) + (one - noun) / 12;
    Some(
        3 + points.iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum::<i32>()
            - distance as i32,
    )
}
