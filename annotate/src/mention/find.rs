//! The noun phrases of a dependency tree, found without the network.

use antecedent::Document;
use antecedent::document::{IdVec, Ids, Mention, Relation, Tag, Token, TokenId, Tree};
use itertools::Itertools;

/// Replaces the mentions by the noun phrases and pronouns of the trees, and describes them.
pub fn find_mentions(document: &mut Document) {
    let finder = Finder::new(document);
    let mut mentions = IdVec::new();
    for head in document.tokens.ids().iter().filter(|&token| finder.is_head(token)) {
        let spans = [false, true].map(|with_conjuncts| finder.span(head, with_conjuncts));
        mentions.extend(spans.into_iter().dedup().map(|tokens| Mention {
            tokens,
            head,
            ..Mention::default()
        }));
    }
    mentions.sort_by_key(Mention::order);
    document.mentions = mentions;
    super::describe(document);
}

struct Finder<'a> {
    tokens: &'a IdVec<TokenId, Token>,
    tree: Tree<'a>,
    /// The tokens under each token. `None` where they have a gap.
    extents: IdVec<TokenId, Option<Ids<TokenId>>>,
}

impl<'a> Finder<'a> {
    fn new(document: &'a Document) -> Self {
        let (tokens, tree) = (&document.tokens, Tree::new(document));
        let mut downwards =
            tokens.iter().positions(|token| token.parent.is_none()).map(TokenId).collect_vec();
        let mut visited = 0;
        while let Some(&token) = downwards.get(visited) {
            downwards.extend(tree.children(token));
            visited += 1;
        }
        let mut reach: IdVec<TokenId, _> = tokens.ids().iter().map(|token| (Ids::single(token), 1)).collect();
        for &token in downwards.iter().rev() {
            if let Some(parent) = tokens[token].parent {
                let ((below, count), (above, total)) = (&reach[token], &reach[parent]);
                reach[parent] = (above.cover(*below), total + count);
            }
        }
        let extents = reach.into_iter().map(|(span, count)| (span.len() == count).then_some(span)).collect();
        Self { tokens, tree, extents }
    }

    fn is_head(&self, token: TokenId) -> bool {
        use Relation::*;
        let Token { tag, relation, parent, .. } = self.tokens[token];
        let is_argument = relation.is_subject() || matches!(relation, Obj | Iobj | Obl | OblAgent | Nmod);
        match relation {
            Flat | Fixed | Goeswith | NmodDesc | Reparandum | Det | Amod | Nummod | Case => false,
            // A name counts before a common noun: "the Lisbon office".
            Compound => tag.is_name() && parent.is_some_and(|noun| !self.tokens[noun].tag.is_name()),
            _ if tag.is_noun() || tag.is_pronoun() => true,
            _ => is_argument && matches!(tag, Tag::Dt | Tag::Cd | Tag::Currency | Tag::Jj | Tag::Jjs),
        }
    }

    /// Whether a dependent is inside its head's noun phrase.
    fn belongs(&self, dependent: TokenId, with_conjuncts: bool) -> bool {
        use Relation::*;
        match self.tokens[dependent].relation {
            Det | DetPredet | Amod | Compound | Nummod | Flat | Fixed | Goeswith => true,
            Nmod | NmodDesc | NmodPoss | NmodUnmarked | Acl | AclRelcl => true,
            Case => self.tokens[dependent].tag == Tag::Pos,
            CcPreconj => with_conjuncts,
            Conj => {
                let has_own = |relation| self.tree.child(dependent, relation).is_some();
                with_conjuncts && self.is_head(dependent) && ![Cop, Nsubj, Orphan].into_iter().any(has_own)
            }
            _ => false,
        }
    }

    /// The head with the whole subtrees next to it, so that any two spans nest or are disjoint.
    fn span(&self, head: TokenId, with_conjuncts: bool) -> Ids<TokenId> {
        let children = self.tree.children(head);
        let (before, after) = children.split_at(children.partition_point(|&child| child < head));
        let is_punctuation = |token: TokenId| self.tokens[token].relation == Relation::Punct;
        let has_conjunct =
            after.iter().any(|&it| self.tokens[it].relation == Relation::Conj && self.belongs(it, true));
        let mut span = Ids::single(head);
        for side in [before.iter().rev().collect_vec(), after.iter().collect_vec()] {
            let mut reached = span;
            for &child in side {
                let touches = |next: &Ids<TokenId>| next.end == reached.start || next.start == reached.end;
                let Some(next) = self.extents[child].filter(touches) else { break };
                reached = reached.cover(next);
                if self.belongs(child, with_conjuncts && has_conjunct) {
                    span = reached;
                } else if !is_punctuation(child) {
                    break;
                }
            }
        }
        let is_stray = |token: TokenId| {
            is_punctuation(token) && matches!(self.tokens[token].tag, Tag::Comma | Tag::Stop | Tag::Colon)
        };
        let start = Ids::new(span.start, head).iter().find(|&token| !is_stray(token)).unwrap_or(head);
        let last = Ids::new(head + 1, span.end).iter().rfind(|&token| !is_stray(token)).unwrap_or(head);
        Ids::new(start, last + 1)
    }
}
