//! Gapping: a second clause without its verb.
//!
//! In "Ida ordered rice, and Max beans", *Max* matches the subject and *beans* the object. The parser seldom sees
//! this, so the words after the conjunction are cut into phrases by their tags.

use antecedent::document::{EntityClass, Gender, Ids, Relation, Sort, Tag, TokenId};
use antecedent::relations::{Anaphora, Cue, Kind};

use super::text::Text;
use crate::lexicon::{first_name_gender, noun_sort};

/// Words that can only be the subject of a clause, or that contrast with one.
const SUBJECT_WORDS: &str = "i he she we they others another some theirs ours mine yours hers";
const ORDINALS: &str = "second third fourth other others rest latter last next younger older elder youngest";

pub(super) fn find(text: &Text) -> Vec<Anaphora> {
    let relation = |separator: TokenId| {
        let conjunct = conjunct(text, separator)?;
        let verb = text.before(separator).find(|&token| is_full_clause(text, token))?;
        let first = first_remnant(text, conjunct)?;
        let second = first.end + usize::from(text.is(first.end, ","));
        let is_gap =
            second < conjunct.end && matches(text, verb, separator, first, Ids::new(second, conjunct.end));
        is_gap.then(|| Anaphora::new(Kind::Gapping, first, verb_group(text, verb, separator), Cue::Tree))
    };
    text.tokens().filter(|&token| text.is(token, "and but , ; while whereas")).filter_map(relation).collect()
}

fn is_full_clause(text: &Text, predicate: TokenId) -> bool {
    text.is_predicate(predicate) && text.subject(predicate).is_some_and(|subject| subject < predicate)
}

/// The verbless words after a separator. They may hold one comma, which marks the gap.
fn conjunct(text: &Text, separator: TokenId) -> Option<Ids<TokenId>> {
    let is_end = |token| text.is_punctuation(token) || text.tag(token) == Tag::Cc;
    let end_after = |token| text.after(token).find(|&it| is_end(it)).unwrap_or(text.sentence(separator).end);
    let mut words = Ids::new(separator + 1, end_after(separator));
    let is_one_phrase = first_remnant(text, words).is_none() && !words.is_empty();
    let may_have_comma = text.is(separator, ";") || text.previous_is(separator, ", ;");
    if is_one_phrase && may_have_comma && text.next_is(words.end - 1, ",") {
        words.end = end_after(words.end);
    }
    let is_verb = |token| match text.tag(token) {
        Tag::Vbn | Tag::Vbg => !matches!(text.relation(token), Relation::Amod | Relation::Compound),
        tag => tag.is_verb() || matches!(tag, Tag::Wp | Tag::Wdt | Tag::Wrb),
    };
    let is_subject =
        |token| text.relation(token).is_subject() && text.parent(token).is_some_and(|it| it >= words.end);
    (words.len() > 1 && !words.iter().any(|token| is_verb(token) || is_subject(token))).then_some(words)
}

/// The noun phrase that opens the conjunct, if more follows it.
fn first_remnant(text: &Text, words: Ids<TokenId>) -> Option<Ids<TokenId>> {
    let run = |from: TokenId, fits: &dyn Fn(Tag) -> bool| {
        Ids::new(from, words.end).iter().find(|&token| !fits(text.tag(token))).unwrap_or(words.end)
    };
    let start = words.iter().next()?;
    let end = if text.is(start, SUBJECT_WORDS)
        && (!text.is(start, "some another") || !text.tag(start + 1).is_noun())
    {
        start + 1
    } else if text.tag(start).is_name() && !text.next_is(run(start, &Tag::is_name) - 1, "'s ’s") {
        let end = run(start, &Tag::is_name);
        // "Ida speaks Welsh and Max Dutch" ends in two names.
        let is_two = end == words.end
            && words.len() == 2
            && first_name_gender(text.document.word(start)) != Gender::Unknown;
        if is_two { start + 1 } else { end }
    } else {
        let modifiers = run(start, &|tag| matches!(tag, Tag::Dt | Tag::PrpPossessive | Tag::Pos | Tag::Nnp));
        let nouns = run(modifiers, &|tag| matches!(tag, Tag::Jj | Tag::Jjr | Tag::Jjs | Tag::Hyphen));
        let end = run(nouns, &|tag| matches!(tag, Tag::Nn | Tag::Nns));
        // In "and the girls hockey", a person or a plural ends the first phrase.
        let is_last = |&noun: &TokenId| {
            text.tag(noun) == Tag::Nns || noun_sort(text.document.word(noun)) == Sort::Person
        };
        match Ids::new(nouns, end).iter().find(is_last) {
            // A bare singular is the first half of a compound.
            _ if nouns == start && text.tag(start) == Tag::Nn && end > start + 1 => return None,
            Some(noun) if end == words.end => noun + 1,
            _ if end > nouns || end > start && text.is(end - 1, ORDINALS) => end,
            _ => return None,
        }
    };
    (end < words.end).then_some(Ids::new(start, end))
}

/// Whether the first remnant is like the verb's subject, and the second like what follows the verb.
fn matches(
    text: &Text,
    verb: TokenId,
    separator: TokenId,
    first: Ids<TokenId>,
    second: Ids<TokenId>,
) -> bool {
    let Some(subject) = text.subject(verb) else { return false };
    let start = text.copula(verb).unwrap_or(verb);
    let end = text.after(start).find(|&it| it >= separator || text.is_punctuation(it)).unwrap_or(separator);
    let complement = Ids::new(start + 1, end);
    let is_nominal = |token| text.tag(token).is_noun() || matches!(text.tag(token), Tag::Prp | Tag::Cd);
    let is_preposition = |token| matches!(text.tag(token), Tag::In | Tag::To);
    let is_time =
        |words: Ids<TokenId>| words.iter().any(|it| noun_sort(text.document.word(it)) == Sort::Time);
    let (remnant, opener) = (first.end - 1, second.start);
    let like_subject = likeness(text, remnant, subject);
    // Sometimes the parser does see a second clause. A plural at its end may be a verb with the wrong tag.
    let is_parsed_so = text.relation(remnant).is_subject()
        || text.relation(remnant) == Relation::Conj
            && text.parent(remnant) == Some(verb)
            && text.tag(verb).is_verb();
    let is_surely_subject = is_parsed_so && like_subject >= 2 && text.tag(second.end - 1) != Tag::Nns
        || first.len() == 1 && text.is(remnant, SUBJECT_WORDS)
        || text.is(remnant, ORDINALS);
    // The phrases after the verb that "and" might join the first remnant to.
    let rivals = complement
        .iter()
        .filter(|&it| is_nominal(it) && !matches!(text.relation(it), Relation::Compound | Relation::Nummod));
    let like_rival = rivals
        .filter(|&rival| is_time(Ids::single(rival)) == is_time(first))
        .map(|rival| likeness(text, remnant, rival))
        .max()
        .unwrap_or(0);

    if is_preposition(opener) {
        let word = text.document.word(opener);
        let is_repeated = complement.iter().any(|it| text.is(it, word)) && !text.is(opener, "of");
        let is_place = |token| text.is(token, "in at on to into by under near behind from with for against");
        let is_alike = is_place(opener) && complement.iter().next().is_some_and(is_place);
        let wins = like_subject >= 3
            && (like_subject > like_rival
                || like_subject == like_rival && is_repeated && text.is(opener, "to"));
        return (is_repeated || is_alike) && (is_surely_subject || wins);
    }
    let has_two_objects = text.child(verb, &[Relation::Iobj]).is_some()
        || text.child(verb, &[Relation::Obj]).is_some() && text.child(verb, &[Relation::Xcomp]).is_some();
    let has_object =
        complement.iter().next().is_some_and(|it| !is_preposition(it) || text.relation(it) == Relation::Mark);
    let is_determined = |token| matches!(text.tag(token), Tag::Dt | Tag::PrpPossessive | Tag::Cd);
    let is_apart = is_determined(opener) || first.end < second.start;
    let opens_phrase = is_apart
        || is_nominal(opener)
        || matches!(text.tag(opener), Tag::Jj | Tag::Currency)
        || text.tag(opener) == Tag::Rb
            && is_parsed_so
            && second.len() == 1
            && !text.is(opener, "too not also either")
        || has_object && text.tag(opener) == text.tag(complement.start);
    if has_two_objects || !has_object || !opens_phrase || is_time(second) && !is_time(complement) {
        return false;
    }
    if is_apart {
        return is_surely_subject || like_subject >= 2;
    }
    // Two bare nouns may be a compound, so the object must be bare too, and as much a name as the second.
    let has_name = |words: Ids<TokenId>| text.tag(words.end - 1).is_name();
    let is_bare = !is_determined(complement.start) || text.copula(verb).is_some();
    is_surely_subject
        || is_bare
            && has_name(second) == has_name(complement)
            && like_subject >= 3
            && like_subject > like_rival
}

/// How much two noun phrases have in common, judged by their heads.
fn likeness(text: &Text, one: TokenId, other: TokenId) -> u8 {
    let class = |token| {
        let word = text.document.word(token);
        let whole = || text.parent(token).filter(|_| text.relation(token) == Relation::Flat);
        let mention = text.mention(token).or_else(|| text.mention(whole()?));
        match (text.tag(token), noun_sort(word)) {
            (Tag::Nnp, _) if mention.is_none() && first_name_gender(word) != Gender::Unknown => {
                Some(EntityClass::Person)
            }
            (Tag::Nn | Tag::Nns, Sort::Person) => Some(EntityClass::Person),
            (Tag::Nn | Tag::Nns, Sort::Animal) => Some(EntityClass::Animal),
            (Tag::Nn | Tag::Nns, Sort::Plant) => Some(EntityClass::Plant),
            _ => mention.map(|it| it.class),
        }
    };
    let article = |token| {
        let article = text.child(token, &[Relation::Det, Relation::NmodPoss])?;
        Some(if text.is(article, "a an") { 0 } else { 1 + u8::from(text.relation(article) == Relation::Det) })
    };
    let is_same_word = text.is(one, text.document.word(other));
    let is_same_class = class(one).is_some() && class(one) == class(other);
    let form = match (text.tag(one), text.tag(other)) {
        (Tag::Nnp, Tag::Nnp) => 3,
        (Tag::Nnp, Tag::Prp) => 1,
        (ours, theirs) if ours.is_name() != theirs.is_name() || article(one) != article(other) => 0,
        (ours, theirs) => u8::from(ours == theirs || article(one).is_some()),
    };
    2 * u8::from(is_same_word) + 2 * u8::from(is_same_class) + form
}

/// What the gap repeats: "has read", "wants to study", "is".
fn verb_group(text: &Text, verb: TokenId, separator: TokenId) -> Ids<TokenId> {
    let first = text.auxiliaries(verb).next().map_or(verb, |auxiliary| auxiliary.min(verb));
    let last = match text.copula(verb) {
        Some(copula) => copula,
        None => text.complement(verb, separator).filter(|&inner| inner <= verb + 2).unwrap_or(verb),
    };
    let particle = text.child(last, &[Relation::CompoundPrt]).filter(|&particle| particle == last + 1);
    Ids::new(first.min(last), particle.unwrap_or(last) + 1)
}
