//! The dependents of each token, built once for a pass over a document.

use super::{Document, Relation, Token, TokenId};
use crate::ids::IdVec;

pub struct Tree<'a> {
    tokens: &'a IdVec<TokenId, Token>,
    children: IdVec<TokenId, Vec<TokenId>>,
}

impl<'a> Tree<'a> {
    pub fn new(document: &'a Document) -> Self {
        let mut children = IdVec::filled(Vec::new(), document.tokens.len());
        for (child, token) in document.tokens.enumerated() {
            if let Some(parent) = token.parent {
                children[parent].push(child);
            }
        }
        Self { tokens: &document.tokens, children }
    }

    /// In text order.
    pub fn children(&self, token: TokenId) -> &[TokenId] {
        &self.children[token]
    }

    pub fn child(&self, token: TokenId, relation: Relation) -> Option<TokenId> {
        self.children(token).iter().copied().find(|&child| self.tokens[child].relation == relation)
    }

    /// From the parent up to the root.
    pub fn ancestors(&self, token: TokenId) -> impl Iterator<Item = TokenId> {
        std::iter::successors(self.tokens[token].parent, |&above| self.tokens[above].parent)
    }
}
