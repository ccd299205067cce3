//! The network never sees emoji, so that a text reads the same with them and without. Nor does it see the
//! labels of speakers, which are no part of what is said.

use antecedent::Document;
use antecedent::document::{IdVec, Ids, Relation, Tag, Token, TokenId, Utterance};

use super::Basis;
use crate::segment::is_emoji;

/// The document without its emoji and labels, if it has any, and no trees or mentions that could count on them.
pub fn hide(document: &Document, basis: Basis) -> Option<Document> {
    let is_hidden = |token| {
        let label = document.label(document.utterance_of_token(token));
        is_emoji(document.word(token)) || label.is_some_and(|label| label.contains(token))
    };
    if basis != Basis::default() || !document.tokens.ids().iter().any(is_hidden) {
        return None;
    }
    let mut visible = Document { text: document.text.clone(), ..Document::default() };
    for utterance in &document.utterances {
        let start = visible.tokens.end();
        // An utterance of emoji alone keeps one, since none may be empty.
        let kept = utterance.tokens.iter().all(is_hidden).then(|| utterance.tokens.end - 1);
        let shown = utterance.tokens.iter().filter(|&token| kept == Some(token) || !is_hidden(token));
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
