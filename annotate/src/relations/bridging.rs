//! Bridging: a new definite description that is understood through an earlier entity.
//!
//! In "We hired a van. The brakes squealed", *The brakes* are those of the van.

use antecedent::Resolution;
use antecedent::document::{EntityClass, Form, Mention, MentionId, Relation, Role, Sort, Tag};
use antecedent::relations::{Anaphora, Cue, Kind, UNIQUE_THINGS};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::text::{Text, is_time};
use crate::lexicon::{association, dependence, singulars};

const SENTENCES_BACK: usize = 2;
/// The network's anchor stands by itself from this chance, and from the lower one for a noun that needs an anchor.
const SURE: f32 = 0.55;
const LIKELY: f32 = 0.3;

/// An anchor that the network proposes. Each mention is named by the first byte of its head, which lasts through
/// every later change to the tokens and mentions.
#[derive(Clone, Copy, Debug)]
pub struct Proposal {
    pub anaphor: usize,
    pub anchor: usize,
    pub chance: f32,
}

pub(super) fn find(text: &Text, resolution: &Resolution, proposals: &[Proposal]) -> Vec<Anaphora> {
    let document = text.document;
    let proposed = best_proposals(text, resolution, proposals);
    let (mut found, mut seen) = (Vec::new(), FxHashSet::default());
    for (id, mention) in document.mentions.enumerated() {
        let noun = singulars(document.word(mention.head)).last().unwrap_or_default();
        let is_new = resolution.links[id].antecedent.is_none() && resolution.links[id].parts.is_empty();
        // A noun that the text has used before is more likely an antecedent that the network missed.
        if !is_new || !is_incomplete(text, id) || !seen.insert(noun) {
            continue;
        }
        let cue = dependence(document.word(mention.head));
        let network = |least: f32| {
            let &(anchor, chance) = proposed.get(&id)?;
            // Within a clause the network joins whatever stands together: "the moon rose behind the mast".
            let is_apart = text.clause(document.mentions[anchor].head) != text.clause(mention.head);
            (chance >= least && is_apart).then_some((anchor, Cue::Network))
        };
        let anchor = associated(text, mention)
            .or_else(|| network(if cue.is_some() { LIKELY } else { SURE }))
            .or_else(|| Some((only_owner(text, mention, cue?)?, cue?)));
        found.extend(anchor.map(|(anchor, cue)| {
            Anaphora::new(Kind::Bridging, mention.tokens, document.mentions[anchor].tokens, cue)
        }));
    }
    found
}

/// For each mention, the likeliest mention of its likeliest anchor, with the chance of that whole chain.
fn best_proposals(
    text: &Text,
    resolution: &Resolution,
    proposals: &[Proposal],
) -> FxHashMap<MentionId, (MentionId, f32)> {
    let mention =
        |byte: usize| text.mention_id(text.document.tokens.partition_point(|token| token.span.start < byte));
    let mut best = FxHashMap::default();
    for same in proposals.chunk_by(|a, b| a.anaphor == b.anaphor) {
        let Some(anaphor) = mention(same[0].anaphor) else { continue };
        let start = text.document.mentions[anaphor].tokens.start;
        let anchors = same.iter().filter_map(|it| Some((mention(it.anchor)?, it.chance)));
        let anchors = anchors.filter(|it| text.document.mentions[it.0].tokens.end <= start).collect_vec();
        let total = |anchor: MentionId| {
            anchors
                .iter()
                .filter(|it| resolution.chains[it.0] == resolution.chains[anchor])
                .map(|it| it.1)
                .sum::<f32>()
        };
        let likeliest =
            anchors.iter().max_by(|a, b| total(a.0).total_cmp(&total(b.0)).then(a.1.total_cmp(&b.1)));
        best.extend(likeliest.map(|&(anchor, _)| (anaphor, (anchor, total(anchor)))));
    }
    best
}

/// "The roof", but not "the roof of the barn", "the barn roof that fell" or "the sun", which say whose they are.
fn is_incomplete(text: &Text, id: MentionId) -> bool {
    let mention = &text.document.mentions[id];
    let head = mention.head;
    let is_completed = |child| {
        let is_complement = text.has_child(child, "of")
            || matches!(text.relation(child), Relation::Acl | Relation::AclRelcl | Relation::Appos);
        is_complement
            || text.relation(child) == Relation::NmodPoss
            || child < head && text.tag(child).is_name()
    };
    mention.features.form == Form::Definite
        && text.mention_id(head) == Some(id)
        && text.is(mention.tokens.start, "the")
        && matches!(text.tag(head), Tag::Nn | Tag::Nns)
        && !text.is(head, UNIQUE_THINGS)
        && !text.is(head, "one ones")
        && !matches!(mention.features.role, Role::Predicate | Role::Possessor)
        && !text.children(head).any(is_completed)
}

/// The nearest thing that the word list says has such a part or role.
fn associated(text: &Text, anaphor: &Mention) -> Option<(MentionId, Cue)> {
    let document = text.document;
    text.mentions_before(anaphor.tokens.start, SENTENCES_BACK).find_map(|anchor| {
        let head = document.mentions[anchor].head;
        let is_phrase = text.mention_id(head) == Some(anchor) && text.relation(head) != Relation::Compound;
        let cue = association(document.word(anaphor.head), document.word(head)).filter(|_| is_phrase)?;
        // In "the door and the handle", neither belongs to the other.
        (text.parent(anaphor.head) != Some(head)).then_some((anchor, cue))
    })
}

/// A part or a property must be of something. Where the clause before speaks of just one thing, it is of that.
fn only_owner(text: &Text, anaphor: &Mention, cue: Cue) -> Option<MentionId> {
    let document = text.document;
    let is_thing = |&id: &MentionId| {
        let mention = &document.mentions[id];
        let is_core =
            matches!(mention.features.role, Role::Subject | Role::Object | Role::Oblique | Role::Existential);
        is_core
            && mention.class != EntityClass::Person
            && !is_time(mention)
            && !matches!(mention.features.form, Form::Clause | Form::Pronoun)
    };
    let owner = text.mentions_before(anaphor.tokens.start, 1).filter(is_thing).exactly_one().ok()?;
    let theirs = &document.mentions[owner];
    let is_made = matches!(theirs.features.sort, Sort::Artifact | Sort::Vehicle | Sort::Garment)
        || theirs.class == EntityClass::Object;
    let is_same_clause = text.clause(theirs.head) == text.clause(anaphor.head);
    let is_central = matches!(anaphor.features.role, Role::Subject | Role::Object);
    let fits = cue == Cue::Attribute || cue == Cue::Part && is_made && anaphor.features.role == Role::Subject;
    (fits && is_central && !is_same_clause).then_some(owner)
}
