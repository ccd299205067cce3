//! A pronoun that refers to an event or a fact.
//!
//! In "The pass closed, and this cost us a day", *this* is the closing. "This" and "that" usually are of that kind,
//! but "it" is only where its predicate asks for an event.

use antecedent::Resolution;
use antecedent::document::{EntityClass, Form, Ids, MentionId, Relation, Role, Sort, Tag, TokenId};
use antecedent::relations::{Anaphora, Cue, Kind};

use super::text::Text;
use crate::lexicon::noun_sort;

const OCCURRING: &str = "happen occur";
/// Verbs whose subject is most often an event or a fact.
const EFFECTS: &str = "surprise shock annoy upset anger amaze astonish disappoint embarrass worry please delight \
    infuriate sadden irritate puzzle bother frighten scare terrify alarm amuse outrage horrify stun devastate \
    baffle offend impress cause lead result mean prompt provoke trigger spark force ruin spoil delay teach prove";
const JUDGEMENTS: &str = "mistake accident shock surprise relief disaster shame pity miracle blow coincidence news \
    fault embarrassing unexpected deliberate unfair true inevitable unforgivable illegal rude why because";
/// Verbs whose object is most often an event or a fact.
const ATTITUDES: &str = "regret deny expect predict foresee believe doubt admit confess know realise realize \
    anticipate suspect witness confirm prove prevent mean resent forgive";
const MORE_ATTITUDES: &str = "notice mention forget remember understand explain say tell hear learn announce report \
    discover see find like hate appreciate accept attribute blame consider";

pub(super) fn find(text: &Text, resolution: &Resolution, found: &[Anaphora]) -> Vec<Anaphora> {
    let pro_verbs: Vec<TokenId> =
        found.iter().filter(|it| it.cue == Cue::ProVerb).map(|it| it.anaphor.end - 1).collect();
    let relation = |pronoun: TokenId| {
        let clause = if text.is(pronoun, "which") {
            relative_to(text, pronoun)?
        } else {
            let is_event = pro_verbs.binary_search(&pronoun).is_err() && is_event(text, resolution, pronoun);
            is_event.then(|| text.earlier_clauses(pronoun).first().copied())??
        };
        let antecedent = text.verb_phrase(text.reported(clause, pronoun), pronoun);
        Some(Anaphora::new(Kind::Event, Ids::single(pronoun), antecedent, Cue::Tree))
    };
    text.tokens().filter(|&token| text.is(token, "it this that which")).filter_map(relation).collect()
}

/// The clause that ", which" comments on.
fn relative_to(text: &Text, which: TokenId) -> Option<TokenId> {
    let relative =
        text.parent(which).filter(|_| text.previous_is(which, ",") && text.relation(which).is_subject())?;
    let is_on_clause =
        text.relation(relative) == Relation::AdvclRelcl || text.is_verb(relative, "mean surprise annoy");
    text.clause(text.parent(relative)?).filter(|&clause| is_on_clause && clause < which)
}

fn is_event(text: &Text, resolution: &Resolution, pronoun: TokenId) -> bool {
    let relation = text.relation(pronoun);
    let is_argument = relation.is_subject()
        || matches!(relation, Relation::Obj | Relation::Obl | Relation::Nmod | Relation::Expl);
    let Some(predicate) = text.parent(pronoun).filter(|_| is_argument) else { return false };
    let is_relative = text.relation(predicate) == Relation::AclRelcl && pronoun < predicate;
    if is_relative || text.tag(pronoun) == Tag::Wdt || looks_ahead(text, pronoun, predicate) {
        return false;
    }
    let mention = text.mention_id(pronoun);
    let antecedent = mention.and_then(|mention| resolution.links[mention].antecedent);
    let asks_for_event = asks_for_event(text, pronoun, predicate);
    let Some(noun) = antecedent.map(|antecedent| &text.document.mentions[antecedent]) else {
        let is_expletive = text.mention(pronoun).is_some_and(|it| it.features.expletive);
        return asks_for_event || !is_expletive && allows_event(text, pronoun, predicate);
    };
    // A thing that was just brought in, or that the text is about, keeps its pronoun.
    let is_salient = matches!(noun.features.form, Form::Indefinite | Form::Pronoun | Form::Demonstrative)
        || noun.features.role == Role::Subject;
    let is_concrete = !matches!(noun.class, EntityClass::Event | EntityClass::Abstract);
    let must_be_event = is_occurring(text, pronoun, predicate) || !text.is(pronoun, "it");
    let is_overruled = match must_be_event {
        true => is_concrete || !is_salient && !text.is(pronoun, "it"),
        false => {
            !is_salient && noun.class != EntityClass::Event && !is_sure_of_noun(text, resolution, pronoun)
        }
    };
    let is_cause = !text.is(pronoun, "it") && relation.is_subject() && allows_event(text, pronoun, predicate);
    noun.features.form != Form::Clause && is_overruled && (asks_for_event || is_cause)
}

/// The network knows that a password can be known and a download can come, which no list of verbs does.
fn is_sure_of_noun(text: &Text, resolution: &Resolution, pronoun: TokenId) -> bool {
    const SURE_FROM: u8 = 95;
    let chains = &resolution.chains;
    let chance = |id: MentionId| text.document.mentions[id].scores.chance(|it| chains[it] == chains[id]);
    text.mention_id(pronoun).is_some_and(|id| chance(id) >= SURE_FROM)
}

/// "It surprised us that she came" has its clause after it.
fn looks_ahead(text: &Text, pronoun: TokenId, predicate: TokenId) -> bool {
    let is_extraposed = |child: TokenId| match text.relation(child) {
        Relation::Csubj => true,
        Relation::Ccomp | Relation::Xcomp | Relation::Advcl | Relation::Acl => {
            text.has_child(child, "to that when how if")
                && !text.is_verb(predicate, "mean prove force lead cause prompt teach")
        }
        _ => false,
    };
    text.is(pronoun, "it") && text.children(predicate).any(|child| child > pronoun && is_extraposed(child))
}

/// "It happened", and "we saw it happen".
fn is_occurring(text: &Text, pronoun: TokenId, predicate: TokenId) -> bool {
    let is_next = text.after(pronoun).next().is_some_and(|next| text.is_verb(next, OCCURRING));
    is_next || text.relation(pronoun).is_subject() && text.is_verb(predicate, OCCURRING)
}

fn asks_for_event(text: &Text, pronoun: TokenId, predicate: TokenId) -> bool {
    if is_occurring(text, pronoun, predicate) {
        return true;
    }
    match text.relation(pronoun) {
        Relation::Nsubj | Relation::Expl | Relation::NsubjOuter => {
            let is_time = |token| noun_sort(text.document.word(token)) == Sort::Time;
            let lasts = text.is_verb(predicate, "take") && text.after(predicate).take(7).any(is_time);
            let makes =
                text.is_verb(predicate, "make leave") && text.child(predicate, &[Relation::Xcomp]).is_some();
            let comes_as = text.is_verb(predicate, "come") && text.has_child(predicate, JUDGEMENTS);
            let costs = text.is_verb(predicate, "cost earn win")
                && text.child(predicate, &[Relation::Iobj]).is_some();
            lasts
                || makes
                || comes_as
                || costs
                || text.is_verb(predicate, EFFECTS)
                || text.is(predicate, JUDGEMENTS)
        }
        Relation::Obj => text.is_verb(predicate, ATTITUDES),
        _ => {
            text.previous_is(pronoun, "about despite")
                || text.previous_is(pronoun, "for")
                    && text.is_verb(predicate, "apologise apologize forgive blame sorry punish thank")
        }
    }
}

/// Whether what is said of "this", or of an "it" without a noun, could be said of an event.
fn allows_event(text: &Text, pronoun: TokenId, predicate: TokenId) -> bool {
    let is_command = text.tag(predicate) == Tag::Vb && text.subject(predicate).is_none();
    match text.relation(pronoun) {
        // "This is my aunt" points at someone, and "that's right" says too little for a line.
        Relation::Nsubj if text.copula(predicate).is_some() => {
            let is_abstract = text
                .mention(predicate)
                .is_none_or(|it| matches!(it.class, EntityClass::Event | EntityClass::Abstract));
            !text.is(pronoun, "it") && is_abstract && text.tense(predicate) == Tag::Vbd
        }
        Relation::Nsubj => {
            let is_transitive = text.child(predicate, &[Relation::Obj, Relation::Ccomp]).is_some();
            text.tag(predicate).is_verb()
                && !text.is_verb(predicate, "be look sound taste smell belong have say")
                && (is_transitive || !text.is(pronoun, "it"))
        }
        Relation::Obj => !is_command && text.is_verb(predicate, MORE_ATTITUDES),
        _ => !text.is(pronoun, "it") && text.previous_is(pronoun, "after before of by"),
    }
}
