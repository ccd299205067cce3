//! Finds the anaphora that is not coreference, by rules over the tags and the tree.
//!
//! Each finder stays silent where it is unsure. The parser is at its worst where words are left out, so the
//! finders for ellipsis trust the order of the words before the tree. Bound pronouns depend on a resolver's
//! links, and so the core finds them.

mod bridging;
mod event;
mod gapping;
mod one;
mod plural;
mod sluicing;
mod temporal;
mod text;
mod verb_phrase;

use antecedent::document::IdVec;
use antecedent::formats::Basis;
use antecedent::relations::{Anaphora, Kind};
use antecedent::resolve::resolve;
use antecedent::{Document, Settings};

pub use bridging::Proposal;
use text::Text;

use crate::mention::{describe, rebuild};

/// Sets the relations of a described document. `proposals` are the network's anchors for bridging.
pub fn find(document: &mut Document, basis: Basis, proposals: &[Proposal]) {
    document.relations.clear();
    let mut found = gapping::find(&Text::new(document));
    if !basis.mentions {
        mend_mentions(document, &found);
    }
    // A phrase that has an antecedent of the usual kind needs no other.
    let resolution = resolve(document, &Settings::default());
    let text = Text::new(document);
    found.extend(plural::find(&text, &resolution, &found));
    found.extend(verb_phrase::find(&text));
    found.extend(event::find(&text, &resolution, &found));
    found.extend(sluicing::find(&text));
    found.extend(one::find(&text));
    found.extend(bridging::find(&text, &resolution, proposals));
    found.extend(temporal::find(&text));
    found.sort_by_key(Anaphora::order);
    for event in found.iter().filter(|relation| relation.kind == Kind::Event) {
        if let Some(mention) = document.mention_at(event.anaphor) {
            document.mentions[mention].features.expletive = false;
        }
    }
    document.relations = found;
}

/// The network reads "Ida rides [a mule and Max] a horse" as a coordination, and "[Max beans]" as one phrase.
fn mend_mentions(document: &mut Document, gaps: &[Anaphora]) {
    let mut heirs: IdVec<_, _> = document.mentions.ids().iter().map(Some).collect();
    let text = Text::new(document);
    for (id, mention) in document.mentions.enumerated() {
        heirs[id] = heirs[id].filter(|_| !text.ends_in_next_subject(mention));
    }
    let mut is_changed = heirs.contains(&None);
    for remnant in gaps.iter().map(|gap| gap.anaphor) {
        for id in document.mentions_in(document.utterance_of_token(remnant.start)) {
            let mention = &mut document.mentions[id];
            if mention.tokens.start < remnant.start && remnant.start < mention.tokens.end {
                (heirs[id], is_changed) = (None, true);
            } else if mention.tokens.start == remnant.start && remnant.end < mention.tokens.end {
                match mention.head < remnant.end {
                    true => mention.tokens.end = remnant.end,
                    false => mention.tokens.start = remnant.end,
                }
                is_changed = true;
            } else if remnant.contains(mention.tokens.start) && remnant.end < mention.tokens.end {
                (heirs[id], is_changed) = (None, true);
            }
        }
    }
    if is_changed {
        rebuild(document, &heirs);
        describe(document);
    }
}
