//! The plain data that every resolver reads.

mod features;
mod labels;
pub mod spelling;
mod tree;
mod validate;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use features::*;
pub use labels::{Relation, Tag};
pub use tree::Tree;
pub use validate::InvalidDocument;

pub use crate::ids::{IdVec, Ids, MentionId, TokenId};
use crate::order::Order;
use crate::relations::{Anaphora, Given};

/// A range of UTF-8 bytes in [`Document::text`], end exclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ByteSpan {
    pub start: usize,
    pub end: usize,
}

impl ByteSpan {
    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

/// A text with its tokens, trees and mentions. [`Document::validate`] states the invariants.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Document {
    /// The text exactly as given. What no token covers is white space, a label or markup.
    pub text: String,
    pub tokens: IdVec<TokenId, Token>,
    pub utterances: Vec<Utterance>,
    /// Sorted by first token, outer before inner.
    pub mentions: IdVec<MentionId, Mention>,
    /// The name of the model that read the text, such as `small` or `large`, if one did and that is known.
    #[serde(default)]
    pub model: Option<String>,
    /// Anaphora beyond coreference, as far as it is found without a resolver. Sorted by anaphor.
    #[serde(default)]
    pub relations: Vec<Anaphora>,
    /// The chains and relations that came with the text. Only the `given` resolver reads them.
    #[serde(default)]
    pub given: Option<Given>,
    /// The names that a reader gave to entities, each with one mention's tokens. The later of two counts.
    #[serde(default)]
    pub names: Vec<(Ids<TokenId>, String)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    pub span: ByteSpan,
    pub tag: Tag,
    /// The UD head, in the same utterance. `None` for the root, and for all tokens before parsing.
    pub parent: Option<TokenId>,
    pub relation: Relation,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Utterance {
    pub tokens: Ids<TokenId>,
    pub starts_paragraph: bool,
    /// Known only where the source names it.
    pub speaker: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mention {
    /// Inside one utterance. Two mentions nest or are disjoint.
    pub tokens: Ids<TokenId>,
    /// The UD head. A coordination shares it with its first conjunct.
    pub head: TokenId,
    pub class: EntityClass,
    /// Set when the text is annotated, never from a resolver's output.
    pub features: Features,
    /// Read by the `neural` resolver alone.
    pub scores: Scores,
}

/// What the network thinks of a mention's antecedents, in whole percent so that a link holds it exactly.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    /// The chance that the mention has no earlier antecedent.
    pub new_entity: u8,
    /// The best few earlier mentions, best first.
    pub candidates: Vec<Candidate>,
    /// How the mention relates to its antecedent, should it have one.
    pub kind: LinkKind,
    /// Earlier mentions that together make up this one: none, or two and more.
    pub parts: Vec<MentionId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    pub mention: MentionId,
    pub percent: u8,
}

impl Document {
    pub fn word(&self, token: TokenId) -> &str {
        &self.text[self.tokens[token].span.range()]
    }

    /// What stands between a token and the one before. One past the last token gives the rest of the text.
    pub fn gap_before(&self, token: TokenId) -> &str {
        let start = token.checked_sub(1).map_or(0, |previous| self.tokens[previous].span.end);
        &self.text[start..self.tokens.get(token).map_or(self.text.len(), |token| token.span.start)]
    }

    /// Whether a token is one of some words, which a space separates. Case makes no difference.
    pub fn is_among(&self, token: TokenId, words: &str) -> bool {
        crate::lexicon::is_among(self.word(token), words)
    }

    /// The mention with exactly these tokens.
    pub fn mention_at(&self, tokens: Ids<TokenId>) -> Option<MentionId> {
        let order = (tokens.start, std::cmp::Reverse(tokens.end));
        self.mentions.binary_search_by_key(&order, Mention::order).ok().map(MentionId)
    }

    /// The bytes from the first to the last of some tokens, which must not be empty.
    pub fn span(&self, tokens: Ids<TokenId>) -> ByteSpan {
        ByteSpan { start: self.tokens[tokens.start].span.start, end: self.tokens[tokens.end - 1].span.end }
    }

    pub fn mention_text(&self, mention: MentionId) -> &str {
        &self.text[self.span(self.mentions[mention].tokens).range()]
    }

    /// The mention with exactly this text. `"it#2"` is the second such mention.
    pub fn find_mention(&self, text: &str) -> Option<MentionId> {
        let numbered = text.rsplit_once('#').and_then(|(text, nth)| Some((text, nth.parse::<usize>().ok()?)));
        let (text, nth) = numbered.unwrap_or((text, 1));
        self.mentions
            .ids()
            .iter()
            .filter(|&mention| self.mention_text(mention) == text)
            .nth(nth.checked_sub(1)?)
    }

    pub fn utterance_of_token(&self, token: TokenId) -> usize {
        self.utterances.partition_point(|utterance| utterance.tokens.end <= token)
    }

    pub fn utterance_of(&self, mention: MentionId) -> usize {
        self.utterance_of_token(self.mentions[mention].head)
    }

    /// The tokens that name the speaker at the start of a turn, with their colon: "Ida:".
    pub fn label(&self, utterance: usize) -> Option<Ids<TokenId>> {
        let Utterance { tokens, speaker, .. } = &self.utterances[utterance];
        let name = speaker.as_deref()?;
        let start = self.tokens[tokens.start].span.start;
        let after = self.text[start..].strip_prefix(name)?;
        // A speaker may also begin a sentence with their own name.
        let is_set_off = after.starts_with(['.', '\t'])
            || after
                .trim_start_matches(' ')
                .starts_with(|c: char| ":>([\r\n".contains(c) || c.is_ascii_digit());
        let end = start + name.len() + usize::from(after.starts_with([':', '.']));
        let speech = tokens.iter().find(|&token| self.tokens[token].span.end > end)?;
        (is_set_off && speech > tokens.start).then_some(Ids::new(tokens.start, speech))
    }

    pub fn mentions_in(&self, utterance: usize) -> Ids<MentionId> {
        let tokens = &self.utterances[utterance].tokens;
        let first_from = |token| self.mentions.partition_point(|mention| mention.tokens.start < token);
        Ids::new(first_from(tokens.start), first_from(tokens.end))
    }
}

impl Scores {
    /// The sum of the chances of some candidates, such as those of one chain, in percent.
    pub fn chance(&self, counts: impl Fn(MentionId) -> bool) -> u8 {
        let counted = self.candidates.iter().filter(|it| counts(it.mention));
        counted.map(|it| it.percent).fold(0, u8::saturating_add)
    }

    /// The likeliest antecedent, unless it is likelier that there is none.
    pub fn antecedent(&self) -> Option<MentionId> {
        self.candidates.first().filter(|_| self.new_entity < 50).map(|best| best.mention)
    }

    /// Gives each mention its new number. Those without one go, and those that now share one add up.
    pub fn renumber(&mut self, place: impl Fn(MentionId) -> Option<MentionId>) {
        for Candidate { mention, percent } in std::mem::take(&mut self.candidates) {
            let Some(mention) = place(mention) else { continue };
            match self.candidates.iter_mut().find(|candidate| candidate.mention == mention) {
                Some(same) => same.percent = same.percent.saturating_add(percent).min(100),
                None => self.candidates.push(Candidate { mention, percent }),
            }
        }
        self.candidates.order_by_key(|candidate| std::cmp::Reverse(candidate.percent));
        self.parts = self.parts.iter().filter_map(|&part| place(part)).collect();
        self.parts.dedup();
        if self.parts.len() < 2 {
            self.parts.clear();
        }
    }
}

impl Mention {
    /// The key by which [`Document::mentions`] is sorted.
    pub fn order(&self) -> (TokenId, std::cmp::Reverse<TokenId>) {
        (self.tokens.start, std::cmp::Reverse(self.tokens.end))
    }

    pub fn contains(&self, other: &Mention) -> bool {
        self.tokens.start <= other.tokens.start && other.tokens.end <= self.tokens.end
    }
}
