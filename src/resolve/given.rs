//! The `given` resolver, which decides nothing: it follows the chains that came with the text.
//!
//! `[Ida]1 waved, and [she]1 left.` links *she* to *Ida*, whatever agreement and binding would say.

use super::{Event, Run, Stage};
use crate::document::{IdVec, LinkKind, MentionId};
use crate::formats::neighbours;
use crate::relations::{Given, Kind};

pub(super) fn resolve(run: &mut Run) {
    let (document, nothing) = (run.context.document, Given::default());
    let given = document.given.as_ref().unwrap_or(&nothing);
    let kind = |mention| given.of(document, mention).map_or(LinkKind::Identity, |stated| stated.kind);
    let mut members = IdVec::filled(Vec::new(), given.labels.len());
    for mention in document.mentions.ids() {
        if let Some(stated) = given.of(document, mention) {
            members[stated.chain].push(mention);
        }
    }
    let mut antecedents = IdVec::filled(None, document.mentions.len());
    for (from, to) in members.iter().flat_map(|chain| neighbours(chain, kind)) {
        antecedents[from] = Some(to);
    }
    let mut parts = IdVec::filled(Vec::<MentionId>::new(), document.mentions.len());
    for split in given.relations.iter().filter(|relation| relation.kind == Kind::Split) {
        if let Some(plural) = document.mention_at(split.anaphor) {
            let mentions = split.antecedents.iter().filter_map(|&part| document.mention_at(part));
            parts[plural] = mentions.filter(|&part| part != plural).collect();
        }
    }

    for (mention, parts) in document.mentions.ids().iter().zip(parts) {
        // The author's link stands even where the tree takes the word for an expletive.
        let overrules = antecedents[mention].is_some() && !run.is_forced(mention);
        if overrules && run.context.features(mention).expletive {
            run.record(mention, Stage::Mentions, Event::Referential);
        } else if !run.open(mention) {
            continue;
        }
        run.record(mention, Stage::Anaphoricity, Event::Annotated);
        match antecedents[mention] {
            Some(antecedent) => run.link(mention, antecedent, kind(mention)),
            None if parts.is_empty() => run.close(mention, None),
            None => {}
        }
        if !parts.is_empty() {
            run.split(mention, parts);
        }
    }
}
