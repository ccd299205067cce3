//! Temporal anaphora: a past tense takes its time from the event before it.
//!
//! In "Ida came in. Max was reading. He stood up", the reading overlaps her coming in, and the standing up follows it.

use antecedent::document::{Ids, Relation, Tag, TokenId};
use antecedent::relations::{Anaphora, Cue, Kind};

use super::text::{BE, NEGATIONS, Text, is_time};

const STATES: &str = "know want like love hate need own seem believe live belong contain think feel hope wish \
    look lie have mean cost weigh smell remain";

pub(super) fn find(text: &Text) -> Vec<Anaphora> {
    let mut found = Vec::new();
    let mut reference = None;
    for utterance in &text.document.utterances {
        let root = utterance.tokens.iter().find(|&token| text.parent(token).is_none());
        let is_speech = utterance.tokens.iter().any(|it| text.tag(it) == Tag::OpenQuote || text.is(it, "?"));
        let Some((root, cue)) =
            root.filter(|_| !is_speech).and_then(|root| Some((root, aspect(text, root)?)))
        else {
            reference = None;
            continue;
        };
        // A sentence that states its own time takes none from the one before.
        let when = text
            .children(root)
            .find(|&it| text.relation(it) == Relation::Advcl && text.has_child(it, "when"));
        let is_anchored = when.is_some() || is_dated(text, root);
        let earlier = reference.filter(|_| !is_anchored && !utterance.starts_paragraph);
        let antecedent = when.filter(|&it| aspect(text, it) == Some(Cue::Advance)).or(earlier);
        // In a longer text only a progressive or a perfect is reported, since every simple past would be.
        let is_marked = text.tag(root).is_verb() && text.auxiliaries(root).next().is_some();
        if let Some(antecedent) = antecedent.filter(|_| is_marked || text.is_short()) {
            found.push(Anaphora::new(
                Kind::Temporal,
                verb_group(text, root),
                verb_group(text, antecedent),
                cue,
            ));
        }
        let is_event = |&it: &TokenId| {
            (it == root || text.relation(it) == Relation::Conj) && aspect(text, it) == Some(Cue::Advance)
        };
        reference = std::iter::once(root).chain(text.children(root)).rfind(is_event).or(antecedent);
    }
    found
}

/// How a clause stands to the reference time, if it is in the past.
fn aspect(text: &Text, predicate: TokenId) -> Option<Cue> {
    if text.tense(predicate) != Tag::Vbd
        || text.has_child(predicate, NEGATIONS)
        || text.has_child(predicate, "never always often")
    {
        return None;
    }
    match text.auxiliaries(predicate).next() {
        Some(auxiliary) if text.is(auxiliary, "had 'd ’d") => Some(Cue::Anterior),
        // A passive may be an event or its result.
        Some(auxiliary) if text.relation(auxiliary) == Relation::AuxPass => None,
        Some(_) => Some(Cue::Overlap),
        None if text.is(predicate, "did had") => None,
        None if text.is(predicate, BE)
            || text.is_verb(predicate, STATES)
                && text.child(predicate, &[Relation::Advmod, Relation::CompoundPrt]).is_none() =>
        {
            Some(Cue::Overlap)
        }
        None => Some(Cue::Advance),
    }
}

fn is_dated(text: &Text, predicate: TokenId) -> bool {
    text.children(predicate)
        .any(|child| !text.relation(child).is_subject() && text.mention(child).is_some_and(is_time))
}

/// "Was reading", "stood up", "was dark".
fn verb_group(text: &Text, predicate: TokenId) -> Ids<TokenId> {
    let first = text.auxiliaries(predicate).next().unwrap_or(predicate);
    let particle = text.child(predicate, &[Relation::CompoundPrt]).filter(|&it| it == predicate + 1);
    let is_nominal = text.tag(predicate).is_noun();
    Ids::single(first).cover(Ids::single(if is_nominal { first } else { particle.unwrap_or(predicate) }))
}
