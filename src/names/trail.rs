//! What the network's choices say about two names, before any resolver has made a link.

use crate::Document;
use crate::document::{Ids, MentionId, Role};

/// How many pronouns and descriptions may lie between the two names.
const LONGEST: usize = 8;
/// Within so many mentions, the network does not overlook a name.
const NEAR: usize = 20;
const UNLIKELY: u8 = 10;

/// The mention, its likeliest antecedent, the likeliest antecedent of that, and so on.
pub(super) fn trail(document: &Document, mention: MentionId) -> impl Iterator<Item = MentionId> {
    std::iter::successors(Some(mention), |&it| document.mentions[it].scores.antecedent()).take(LONGEST)
}

/// Whether the network has seen the mentions of two names side by side, and links none of one to any of the other.
pub(super) fn are_strangers(document: &Document, ours: &[MentionId], theirs: &[MentionId]) -> bool {
    let is_near = |one: &MentionId| theirs.iter().any(|other| one.index().abs_diff(other.index()) <= NEAR);
    // The network is not shown the labels of a transcript.
    let is_label = |&it: &MentionId| document.mentions[it].features.role == Role::Label;
    if !ours.iter().any(is_near) || ours.iter().chain(theirs).any(is_label) {
        return false;
    }
    let [ours, theirs] = [ours, theirs].map(|names| stand_ins(document, names));
    let reaches = |from: &[MentionId], to: &[MentionId]| {
        let leads_there = |candidate| trail(document, candidate).any(|it| to.contains(&it));
        from.iter()
            .any(|&it| to.contains(&it) || document.mentions[it].scores.chance(leads_there) >= UNLIKELY)
    };
    !reaches(&ours, &theirs) && !reaches(&theirs, &ours)
}

/// The mentions that the network may choose in a name's place: its trail, and a phrase such as "a cousin, Ida Hale".
fn stand_ins(document: &Document, names: &[MentionId]) -> Vec<MentionId> {
    const DEEPEST: usize = 3;
    let mentions = &document.mentions;
    let with_phrases = |&name: &MentionId| {
        let is_owner = mentions[name].features.role == Role::Possessor;
        let before = Ids::new(name.saturating_sub(DEEPEST), name).iter();
        trail(document, name)
            .chain(before.filter(move |&it| !is_owner && mentions[it].contains(&mentions[name])))
    };
    names.iter().flat_map(with_phrases).collect()
}
