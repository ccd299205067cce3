//! Verb-phrase anaphora: an auxiliary without its verb, or "do it" and "do so".
//!
//! In "Ida fed the hens, and so did Max", *did* stands for *fed the hens*.

use antecedent::document::{Ids, Relation, Tag, TokenId};
use antecedent::relations::{Anaphora, Cue, Kind};

use super::text::{BE, HAVE, NEGATIONS, Text};

const DO: &str = "do does did";
/// What may stand between a stranded auxiliary and the end of its clause.
const ADVERBS: &str = "too either also anyway already yet soon now again sometimes often never always eventually \
    later tomorrow today yesterday tonight instead though however indeed once first anymore then really";
const ADDITIVES: &str = "too either also well";
const SUBORDINATORS: &str = "if when because unless until although whereas while since before after whenever";
const TAKES_INFINITIVE: &str = "want like love hate have need able go use try refuse ought suppose mean intend plan \
    hope forget afford promise allow choose wish decide ask tell expect prefer agree manage dare happy not";

pub(super) fn find(text: &Text) -> Vec<Anaphora> {
    let relation = |token: TokenId| {
        let (anaphor, cue) = match is_pro_verb(text, token) {
            true => (Ids::new(token, token + 2), Cue::ProVerb),
            false => (is_stranded(text, token).then_some(Ids::single(token))?, Cue::Tree),
        };
        let mut phrase = text.verb_phrase(antecedent(text, token, cue)?, token);
        // The anaphor has a "be" of its own.
        while phrase.len() > 1
            && (text.is(phrase.start, BE) && text.is(token, BE) || text.is(phrase.start, NEGATIONS))
        {
            phrase.start += 1;
        }
        Some(Anaphora::new(Kind::VerbPhrase, anaphor, phrase, cue))
    };
    text.tokens()
        .filter(|&token| text.tag(token).is_verb() || text.is(token, "to"))
        .filter_map(relation)
        .collect()
}

fn is_pro_verb(text: &Text, token: TokenId) -> bool {
    if !text.is(token, "do does did done doing") || text.is_auxiliary(token) {
        return false;
    }
    let mut rest = text.after(token);
    let (Some(object), following) = (rest.next(), rest.next()) else { return false };
    let is_degree = following.is_some_and(|next| {
        matches!(text.tag(next), Tag::Jj | Tag::Rb) && !text.is(next, ADVERBS) && !text.is(next, "as")
    });
    text.is(object, "it that") && text.relation(object) == Relation::Obj
        || text.is(object, "so likewise") && !is_degree
}

fn is_stranded(text: &Text, token: TokenId) -> bool {
    let is_finite = matches!(text.tag(token), Tag::Vbd | Tag::Vbz | Tag::Vbp);
    let is_auxiliary = text.tag(token) == Tag::Md
        || text.is(token, DO)
            && (is_finite || text.auxiliaries(token).next().is_none())
            && !text.previous_is(token, "to")
        || is_finite && (text.is(token, BE) || text.is(token, HAVE))
        || text.is(token, "to")
            && text.before(token).take(2).any(|verb| text.is_verb(verb, TAKES_INFINITIVE));
    if !is_auxiliary || has_fronted_complement(text, token) {
        return false;
    }
    is_inverted(text, token) || ends_its_clause(text, token)
}

/// "So did Max", with nothing after the subject.
fn is_inverted(text: &Text, auxiliary: TokenId) -> bool {
    let mut rest = text.after(auxiliary).take_while(|&token| !text.is_punctuation(token)).peekable();
    text.previous_is(auxiliary, "so neither nor as")
        && rest.peek().is_some()
        && rest.all(|token| !text.is_predicate(token) || text.tag(token).is_name())
}

fn ends_its_clause(text: &Text, auxiliary: TokenId) -> bool {
    let is_filler = |&token: &TokenId| {
        let is_as_well = text.is(token, "as") && text.next_is(token, "well")
            || text.is(token, "well") && text.previous_is(token, "as");
        text.is(token, NEGATIONS) || text.is(token, ADVERBS) || is_as_well
    };
    let Some(next) = text.after(auxiliary).find(|token| !is_filler(token)) else { return true };
    let has_verb = text.is_auxiliary(auxiliary) && text.parent(auxiliary).is_some_and(|verb| verb > next);
    let is_bare = text.child(auxiliary, &[Relation::Obj, Relation::Xcomp, Relation::Ccomp]).is_none();
    match text.tag(next) {
        Tag::Stop | Tag::CloseQuote | Tag::CloseBracket => true,
        _ if has_verb || !is_bare => false,
        Tag::Cc => true,
        // A speaker who breaks off leaves a comma or a dash too.
        Tag::Comma | Tag::Colon => {
            text.is(next, ";")
                || text.next_is(next, "and but so too honestly really actually though please thanks")
                || text.relation(auxiliary) == Relation::Advcl
        }
        _ if text.is(auxiliary, BE) || text.is(auxiliary, "to") => false,
        _ => {
            text.is(next, SUBORDINATORS)
                || text.tag(next) == Tag::In
                    && !text.is(auxiliary, HAVE)
                    && !text.is(next, "to for with without away that")
        }
    }
}

/// In "what he did" and "there it is", nothing is left out.
fn has_fronted_complement(text: &Text, auxiliary: TokenId) -> bool {
    let is_wh = |token| matches!(text.tag(token), Tag::Wp | Tag::Wdt) || text.is(token, "where how wherever");
    // "Great as the cost is" has its predicate in front.
    let starts_with_adjective = |token| {
        text.is(auxiliary, BE)
            && text
                .before(token)
                .next()
                .is_some_and(|it| text.tag(it) == Tag::Jj && !text.previous_is(it, "as so"))
    };
    let subject = text.subject(auxiliary);
    if subject.is_some_and(is_wh) {
        return false;
    }
    let mut clause =
        text.before(auxiliary).take_while(|&it| !text.is_punctuation(it) && text.tag(it) != Tag::Cc);
    text.clause(auxiliary).is_some_and(|clause| text.relation(clause) == Relation::AclRelcl)
        || clause.any(|token| {
            is_wh(token)
                || text.is(auxiliary, BE) && text.is(token, "there here")
                || text.is(token, "as") && starts_with_adjective(token)
        })
}

fn antecedent(text: &Text, anaphor: TokenId, cue: Cue) -> Option<TokenId> {
    // "Although Ida didn't, Max voted" looks ahead.
    let ahead =
        text.parent(anaphor).filter(|&main| main > anaphor && text.relation(anaphor) == Relation::Advcl);
    let clauses = text.earlier_clauses(anaphor).into_iter().chain(ahead.filter(|_| cue == Cue::Tree));
    let mut candidates = clauses.filter(|&clause| !is_stranded(text, clause) && !is_pro_verb(text, clause));
    candidates.find_map(|clause| {
        let mut nested: Vec<TokenId> =
            std::iter::successors(Some(clause), |&outer| text.complement(outer, anaphor)).collect();
        if !is_parallel(text, anaphor, clause) {
            nested.reverse();
        }
        nested.into_iter().find(|&predicate| fits(text, anaphor, predicate))
    })
}

/// "Ida wants to go, and so does Max" repeats the whole clause, but "Ida wanted to go, and she did" its complement.
fn is_parallel(text: &Text, anaphor: TokenId, clause: TokenId) -> bool {
    if text.tag(anaphor) == Tag::Md {
        return text.tense(clause) == Tag::Md;
    }
    let has_new_subject = text.subject(anaphor).is_some_and(|subject| text.tag(subject) != Tag::Prp);
    let is_additive =
        is_inverted(text, anaphor) || text.after(anaphor).take(2).any(|it| text.is(it, ADDITIVES));
    is_additive
        || has_new_subject && text.child(clause, &[Relation::Ccomp, Relation::Obj, Relation::Iobj]).is_none()
}

/// Whether the auxiliary could stand before this predicate.
fn fits(text: &Text, anaphor: TokenId, predicate: TokenId) -> bool {
    let has = |forms| text.is(predicate, forms) || text.auxiliaries(predicate).any(|it| text.is(it, forms));
    let is_full_verb = text.tag(predicate).is_verb() && !text.is(predicate, BE);
    if text.is(anaphor, BE) {
        has(BE)
    } else if text.is(anaphor, HAVE) {
        has(HAVE)
            || is_full_verb
                && text.after(anaphor).take(2).any(|it| text.is(it, NEGATIONS) || text.is(it, ADVERBS))
    } else {
        is_full_verb || matches!(text.tag(anaphor), Tag::Md | Tag::To)
    }
}
