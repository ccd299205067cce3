//! The network never sees emoji, so that a text reads the same with them and without.

use antecedent::Document;
use antecedent::document::{IdVec, Ids, Relation, Tag, Token, TokenId, Utterance};

use super::Basis;
use crate::segment::is_emoji;

/// The document without its emoji, if it has any, and no trees or mentions that could count on them.
pub(super) fn hide(document: &Document, basis: Basis) -> Option<Document> {
    let is_hidden = |token| is_emoji(document.word(token));
    if basis != Basis::default() || !document.tokens.ids().iter().any(is_hidden) {
        return None;
    }
    let mut visible = Document { text: document.text.clone(), ..Document::default() };
    for utterance in &document.utterances {
        let start = visible.tokens.end();
        let has_no_words = utterance.tokens.iter().all(is_hidden);
        let shown = utterance.tokens.iter().filter(|&token| has_no_words || !is_hidden(token));
        visible.tokens.extend(shown.map(|token| document.tokens[token]));
        visible
            .utterances
            .push(Utterance { tokens: Ids::new(start, visible.tokens.end()), ..utterance.clone() });
    }
    Some(visible)
}

/// Copies the annotation to the whole document, where each emoji depends on the word next to it.
pub(super) fn restore(visible: Document, mut whole: Document) -> Document {
    let find = |token: &Token| whole.tokens.partition_point(|other| other.span < token.span);
    let places: IdVec<TokenId, TokenId> = visible.tokens.iter().map(find).collect();
    for (shown, utterance) in visible.utterances.iter().zip(&whole.utterances) {
        let mut neighbour = places[shown.tokens.start];
        for token in utterance.tokens {
            let span = whole.tokens[token].span;
            whole.tokens[token] = match places.binary_search(&token).map(TokenId) {
                Ok(found) => {
                    neighbour = token;
                    Token {
                        parent: visible.tokens[found].parent.map(|parent| places[parent]),
                        ..visible.tokens[found]
                    }
                }
                Err(_) => {
                    Token { span, tag: Tag::Sym, parent: Some(neighbour), relation: Relation::Discourse }
                }
            };
        }
    }
    (whole.mentions, whole.model) = (visible.mentions, visible.model);
    for mention in &mut whole.mentions {
        mention.head = places[mention.head];
        mention.tokens = Ids::new(places[mention.tokens.start], places[mention.tokens.end - 1] + 1);
    }
    whole
}
