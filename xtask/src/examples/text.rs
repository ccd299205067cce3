//! A training text, with whatever its corpus marks in it.

use std::ops::Range;

use antecedent::Document;
use antecedent::document::{ByteSpan, EntityClass, IdVec, LinkKind, MentionId, Relation, TokenId, Tree};
use antecedent::formats::{Annotated, Gold};
use antecedent::resolve::ChainId;
use antecedent_annotate::segment::segment;
use serde::Serialize;

/// What `training/` takes for "no label", and for the chain of an expletive.
const IGNORED: i64 = -100;
const EXPLETIVE: i64 = -2;
/// The chain of a mention that may or may not belong to a marked one.
const UNSURE: i64 = -4;
const NO_BRIDGE: i64 = -3;

#[derive(Clone)]
pub struct Text {
    pub document: Document,
    pub has_trees: bool,
    pub marks: Vec<Mark>,
}

/// A mention, by its first and last word.
#[derive(Clone, Serialize)]
pub struct Mark {
    start: TokenId,
    end: TokenId,
    /// Meaningful only where the corpus has trees.
    anchor: TokenId,
    chain: i64,
    class: i64,
    kind: i64,
    parts: Vec<ChainId>,
    /// The chain that it belongs to by bridging.
    bridge: i64,
}

impl Text {
    pub fn unlabelled(text: &str) -> Option<Self> {
        let document = segment(text).ok().filter(|document| !document.tokens.is_empty())?;
        let document = antecedent_annotate::network::hide(&document, Default::default()).unwrap_or(document);
        Some(Self { document, has_trees: false, marks: Vec::new() })
    }

    /// On the file's own tokens if it has them, and else on the segmenter's.
    pub fn marked(annotated: &Annotated) -> Option<Self> {
        let gold = match annotated.has_tokens() {
            true => annotated.gold(),
            false => annotated.key.place(Self::unlabelled(&annotated.document.text)?.document),
        };
        let mut marks = marks(annotated, &gold);
        if annotated.has_trees {
            marks = anchored(&gold.document, marks);
        }
        Some(Self { document: gold.document, has_trees: annotated.has_trees, marks })
    }

    /// For a text whose author did not look for bridging: no mention is known to lack it.
    pub fn without_bridging(mut self) -> Self {
        for mark in self.marks.iter_mut().filter(|mark| mark.bridge == NO_BRIDGE) {
            mark.bridge = IGNORED;
        }
        self
    }

    fn slice(&self, utterances: Range<usize>) -> &str {
        let all = &self.document.utterances;
        let tokens = all[utterances.start].tokens.cover(all[utterances.end - 1].tokens);
        &self.document.text[self.document.span(tokens).range()]
    }

    /// The text cut into pieces of a few sentences, as short as what people type.
    pub fn excerpts(&self) -> Vec<Self> {
        let count = self.document.utterances.len();
        let mut random = fastrand::Rng::with_seed(self.document.text.len() as u64);
        let (mut excerpts, mut start) = (Vec::new(), 0);
        while start < count {
            let end = count.min(start + random.usize(1..=5));
            excerpts.extend(Self::unlabelled(self.slice(start..end)));
            start = end;
        }
        excerpts
    }
}

/// The same tokens, trees and mentions over a new text.
pub fn reworded(document: &Document, mut new_word: impl FnMut(TokenId) -> Option<&'static str>) -> Document {
    let mut changed = Document { text: String::new(), ..document.clone() };
    let mut copied = 0;
    for (index, token) in document.tokens.enumerated() {
        changed.text.push_str(&document.text[copied..token.span.start]);
        let (start, word) = (changed.text.len(), document.word(index));
        changed.text.push_str(&new_word(index).map_or(word.to_owned(), |new| cased_like(word, new)));
        changed.tokens[index].span = ByteSpan { start, end: changed.text.len() };
        copied = token.span.end;
    }
    changed
}

fn cased_like(old: &str, new: &str) -> String {
    let (first, rest) = new.split_at(new.ceil_char_boundary(1));
    let first = if old.starts_with(char::is_uppercase) { first.to_uppercase() } else { first.to_owned() };
    format!("{first}{rest}{}", if old.ends_with('.') { "." } else { "" })
}

fn marks(annotated: &Annotated, gold: &Gold) -> Vec<Mark> {
    let mark = |(index, mention): (MentionId, &antecedent::document::Mention)| {
        let (stated, link) = (&annotated.key.mentions[gold.sources[index]], &gold.resolution.links[index]);
        // Cataphora is identity, seen from the other end. Only GUM, which has trees, types its links.
        let kind = if link.kind == LinkKind::Cataphora { LinkKind::Identity } else { link.kind };
        Mark {
            start: mention.tokens.start,
            end: mention.tokens.end - 1,
            anchor: mention.head,
            chain: match (stated.unlinked, stated.optional) {
                (true, _) => EXPLETIVE,
                (_, true) => UNSURE,
                _ => stated.chain.index() as i64,
            },
            class: if mention.class == EntityClass::Unknown { IGNORED } else { mention.class as i64 },
            kind: if annotated.has_trees && link.antecedent.is_some() { kind as i64 } else { IGNORED },
            parts: stated.parts.clone(),
            bridge: stated.bridges.first().map_or(NO_BRIDGE, |bridge| bridge.anchor.index() as i64),
        }
    };
    gold.document.mentions.enumerated().map(mark).collect()
}

/// Gives each mention a word of its own. GUM links the "it" of "it is hard to say" to the clause; here
/// that "it" is an expletive, and no mention.
fn anchored(document: &Document, mut marks: Vec<Mark>) -> Vec<Mark> {
    let tree = Tree::new(document);
    marks.retain(|mark| document.tokens[mark.anchor].relation != Relation::Expl);
    let mut is_taken = IdVec::filled(false, document.tokens.len());
    marks.reverse();
    marks.retain_mut(|mark| {
        let is_conjunct = |token: &&TokenId| document.tokens[**token].relation == Relation::Conj;
        let conjuncts = || tree.children(mark.anchor).iter().filter(is_conjunct);
        let joiners =
            |relation| conjuncts().filter_map(|&conjunct| tree.child(conjunct, relation)).collect::<Vec<_>>();
        let mut choices =
            [vec![mark.anchor], joiners(Relation::Cc), joiners(Relation::Punct)].into_iter().flatten();
        let free = choices.find(|token| (mark.start..=mark.end).contains(token) && !is_taken[*token]);
        free.inspect(|&token| (mark.anchor, is_taken[token]) = (token, true)).is_some()
    });
    marks.reverse();
    marks
}

#[cfg(test)]
mod tests {
    use antecedent_annotate::sketch::sketch;

    use super::*;

    #[test]
    fn a_coordination_is_anchored_on_its_conjunction() {
        let mut document = sketch("[nsubj Ada] and/CC Bo/NNP left/VBD .");
        for (token, parent, relation) in
            [(0, 3, Relation::Nsubj), (1, 2, Relation::Cc), (2, 0, Relation::Conj)]
        {
            let token = &mut document.tokens[TokenId(token)];
            (token.parent, token.relation) = (Some(TokenId(parent)), relation);
        }
        let mark = |(start, end)| Mark {
            start,
            end,
            anchor: start,
            chain: 0,
            class: 0,
            kind: 0,
            parts: vec![],
            bridge: 0,
        };
        let marks = anchored(
            &document,
            [(0, 2), (0, 0), (2, 2)].map(|(start, end)| (TokenId(start), TokenId(end))).map(mark).into(),
        );
        assert_eq!(marks.iter().map(|mark| mark.anchor).collect::<Vec<_>>(), [1, 0, 2]);
    }
}
