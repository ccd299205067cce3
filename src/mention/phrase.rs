//! A mention seen as a head with its dependents.

use crate::Document;
use crate::document::{Ids, Mention, MentionId, Relation, Tag, TokenId, Tree};
use crate::lexicon::{self, Pronoun};

/// How far from its head a mention's next conjunct is sought, so that nested mentions stay cheap.
const CONJUNCT_REACH: usize = 100;

pub struct Phrase<'a> {
    pub document: &'a Document,
    pub tree: &'a Tree<'a>,
    pub mention: &'a Mention,
    pub head: TokenId,
    /// The head in lower case.
    pub word: String,
}

/// The heads of the conjuncts after the first.
pub(super) fn conjuncts<'a>(
    document: &'a Document,
    mention: &Mention,
) -> impl Iterator<Item = TokenId> + use<'a> {
    let head = mention.head;
    Ids::new(head + 1, mention.tokens.end).iter().take(CONJUNCT_REACH).filter(move |&token| {
        let token = &document.tokens[token];
        token.parent == Some(head) && token.relation == Relation::Conj
    })
}

impl<'a> Phrase<'a> {
    pub fn of(document: &'a Document, tree: &'a Tree<'a>, mention: MentionId) -> Self {
        let mention = &document.mentions[mention];
        Self { document, tree, mention, head: mention.head, word: document.word(mention.head).to_lowercase() }
    }

    pub fn tag(&self) -> Tag {
        self.tag_of(self.head)
    }

    pub fn tag_of(&self, token: TokenId) -> Tag {
        self.document.tokens[token].tag
    }

    pub fn relation_of(&self, token: TokenId) -> Relation {
        self.document.tokens[token].relation
    }

    /// Whether a token is one of some words, which a space separates.
    pub fn is_among(&self, token: TokenId, words: &str) -> bool {
        self.document.is_among(token, words)
    }

    pub fn head_is(&self, words: &str) -> bool {
        self.is_among(self.head, words)
    }

    /// The head's dependents inside the mention.
    pub fn dependents(&self) -> impl DoubleEndedIterator<Item = TokenId> {
        self.tree.children(self.head).iter().copied().filter(|&child| self.mention.tokens.contains(child))
    }

    pub fn dependent(&self, relation: Relation) -> Option<TokenId> {
        self.dependents().find(|&child| self.relation_of(child) == relation)
    }

    pub fn determiner_is(&self, words: &str) -> bool {
        self.dependent(Relation::Det).is_some_and(|determiner| self.is_among(determiner, words))
    }

    pub fn is_determined(&self) -> bool {
        self.dependent(Relation::Det).or(self.dependent(Relation::NmodPoss)).is_some()
    }

    pub fn conjuncts(&self) -> impl Iterator<Item = TokenId> {
        conjuncts(self.document, self.mention)
    }

    pub fn is_coordination(&self) -> bool {
        self.conjuncts().next().is_some()
    }

    /// A token with the two on each side that hyphens join to it: "mother-in-law", "Anne-Marie".
    pub fn hyphenated(&self, token: TokenId) -> &'a str {
        let span = &self.mention.tokens;
        let joins =
            |hyphen: TokenId| span.start < hyphen && hyphen + 1 < span.end && self.is_among(hyphen, "-");
        let before = [1, 3].iter().take_while(|&&back| joins(token.saturating_sub(back))).count();
        let after = [1, 3].iter().take_while(|&&ahead| joins(token + ahead)).count();
        &self.document.text[self.document.span(Ids::new(token - 2 * before, token + 2 * after + 1)).range()]
    }

    pub fn pronoun(&self) -> Option<Pronoun> {
        self.pronoun_at(self.head)
    }

    /// The tag decides only for the pronouns that are spelt like another word.
    pub fn pronoun_at(&self, token: TokenId) -> Option<Pronoun> {
        let is_tagged = self.tag_of(token).is_pronoun();
        if is_tagged && self.is_among(token, "'s ’s") {
            return lexicon::pronoun("us");
        }
        let word = self.document.word(token);
        let is_ambiguous = matches!(word, "US" | "IT") || self.is_among(token, "mine i u em ye ya ur");
        let is_alone = self.mention.tokens.len() == 1;
        let is_untagged = self.tag_of(token) == Tag::Unknown;
        lexicon::pronoun(word).filter(|_| is_tagged || is_untagged || is_alone && !is_ambiguous)
    }
}
