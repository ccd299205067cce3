//! Corrections of relations, and of the kind of a link. They are applied after the resolver has run.

use std::sync::Arc;

use super::{Correction, Words, cut, link};
use crate::Analysis;
use crate::document::{Ids, TokenId};
use crate::relations::{Anaphora, Cue, Kind};

impl From<Ids<TokenId>> for Words {
    fn from(tokens: Ids<TokenId>) -> Self {
        Self(tokens.start, tokens.end)
    }
}

/// Gives an anaphor one more antecedent of a type. A bound pronoun joins its quantifier's chain, and an anaphor
/// that stands for a set, a kind, an event or a new entity leaves the chain that it was in.
pub fn relate(analysis: &Analysis, anaphor: Words, kind: Kind, antecedent: Words) -> Vec<Correction> {
    let same = analysis.relations.iter().filter(|it| it.anaphor == anaphor.range() && it.kind == kind);
    let mut antecedents: Vec<Words> = same.flat_map(|it| &it.antecedents).map(|&it| it.into()).collect();
    antecedents.push(antecedent);
    stated(analysis, anaphor, kind, &antecedents)
}

/// Gives a relation another type.
pub fn retype(analysis: &Analysis, relation: &Anaphora, kind: Kind) -> Vec<Correction> {
    let (anaphor, antecedents) = (relation.anaphor.into(), relation.antecedents.iter().map(|&it| it.into()));
    let mut corrections = vec![Correction::Unrelate(anaphor, relation.kind)];
    corrections.extend(stated(analysis, anaphor, kind, &antecedents.collect::<Vec<_>>()));
    corrections
}

fn stated(analysis: &Analysis, anaphor: Words, kind: Kind, antecedents: &[Words]) -> Vec<Correction> {
    let (document, resolution) = (&analysis.document, &analysis.resolution);
    let mention = anaphor.find(document);
    let mut corrections = match (mention, antecedents[0].find(document)) {
        (Some(mention), Some(binder)) if kind == Kind::Bound => {
            match resolution.chains[mention] == resolution.chains[binder] {
                true => Vec::new(),
                false => link(analysis, mention, binder),
            }
        }
        (Some(mention), _)
            if resolution.links[mention].antecedent.is_some()
                && (kind.replaces_link() || kind == Kind::Bridging) =>
        {
            cut(analysis, mention)
        }
        _ => Vec::new(),
    };
    corrections.extend(antecedents.iter().map(|&antecedent| Correction::Relate(anaphor, kind, antecedent)));
    corrections
}

pub(super) fn apply(analysis: &mut Analysis, corrections: &[Correction]) {
    let document = Arc::clone(&analysis.document);
    let Analysis { resolution, relations, .. } = analysis;
    for &correction in corrections {
        let (anaphor, kind, antecedent) = match correction {
            Correction::Relate(anaphor, kind, antecedent) => (anaphor, kind, Some(antecedent.range())),
            Correction::Unrelate(anaphor, kind) => (anaphor, kind, None),
            Correction::LinkKind(words, kind) => {
                let link = words.find(&document).map(|mention| &mut resolution.links[mention]);
                link.into_iter().filter(|link| link.antecedent.is_some()).for_each(|link| link.kind = kind);
                continue;
            }
            _ => continue,
        };
        let place = relations.iter().position(|it| it.anaphor == anaphor.range() && it.kind == kind);
        // What the reader draws takes the place of what was found.
        let drawn = place.map(|place| relations.remove(place)).filter(|old| old.cue == Cue::Corrected);
        let mut antecedents = Vec::new();
        if let Some(antecedent) = antecedent {
            antecedents = drawn.map(|old| old.antecedents).unwrap_or_default();
            antecedents.insert(antecedents.partition_point(|it| it.start < antecedent.start), antecedent);
            antecedents.dedup();
        }
        if let Some(plural) = anaphor.find(&document).filter(|_| kind == Kind::Split) {
            resolution.links[plural].parts =
                antecedents.iter().filter_map(|&it| document.mention_at(it)).collect();
        }
        let relation = Anaphora { kind, anaphor: anaphor.range(), antecedents, cue: Cue::Corrected };
        if antecedent.is_some() {
            relations.insert(relations.partition_point(|it| it.order() < relation.order()), relation);
        }
    }
}
