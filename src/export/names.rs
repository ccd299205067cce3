//! Which mention of an entity can take the place of a pronoun, and which of its words.

use crate::Document;
use crate::document::{Form, Ids, MentionId, Relation, Role, Tag, TokenId};
use crate::lexicon::pronoun;

/// A longer phrase is cut back to its head, since it would swamp a sentence.
const LONGEST_NAME: usize = 10;

/// The first proper name, or else the first description. A predicate describes an entity without naming it.
pub fn naming_mention(document: &Document, mentions: &[MentionId]) -> Option<MentionId> {
    let features = |mention: MentionId| document.mentions[mention].features;
    let mut able = mentions.iter().copied().filter(|&mention| can_name(document, mention));
    let name =
        able.clone().find(|&mention| matches!(features(mention).form, Form::FullName | Form::ShortName));
    name.or_else(|| able.find(|&mention| features(mention).role != Role::Predicate || mention == mentions[0]))
}

fn can_name(document: &Document, id: MentionId) -> bool {
    let mention = &document.mentions[id];
    let (tag, word) = (document.tokens[mention.head].tag, document.word(mention.head).to_lowercase());
    let is_compound = ["some", "any", "every", "no"]
        .iter()
        .any(|first| matches!(word.strip_prefix(first), Some("one" | "body" | "thing")));
    let stands_in = tag.is_pronoun()
        || matches!(tag, Tag::Dt | Tag::Wdt | Tag::Wp | Tag::WpPossessive)
        || (pronoun(&word).is_some() && !tag.is_noun())
        || (mention.tokens.len() == 1 && (word == "one" || mention.features.form == Form::Pronoun))
        || is_compound;
    let joins_others = mention.tokens.iter().any(|token| {
        document.tokens[token].parent == Some(mention.head)
            && document.tokens[token].relation == Relation::Conj
    });
    mention.features.form != Form::Clause && (!stands_in || joins_others)
}

/// A mention without its possessive ending, and without the clauses and appositions that follow its head.
pub fn core_tokens(document: &Document, id: MentionId) -> Ids<TokenId> {
    let mention = &document.mentions[id];
    let is_aside = |token: TokenId| {
        let above = std::iter::successors(Some(token), |&below| document.tokens[below].parent);
        above
            .take(LONGEST_NAME)
            .take_while(|&token| token != mention.head && mention.tokens.contains(token))
            .any(|token| {
                use Relation::{Acl, AclRelcl, Appos, Parataxis};
                matches!(document.tokens[token].relation, Acl | AclRelcl | Appos | Parataxis)
            })
    };
    let mut end = Ids::new(mention.head + 1, mention.tokens.end)
        .iter()
        .find(|&token| is_aside(token))
        .unwrap_or(mention.tokens.end);
    if end - mention.tokens.start > LONGEST_NAME {
        end = end_of_head(document, id);
    }
    let trails = |tag| matches!(tag, Tag::Pos | Tag::Comma | Tag::Colon | Tag::OpenBracket);
    while end > mention.head + 1 && trails(document.tokens[end - 1].tag) {
        end -= 1;
    }
    Ids::new(mention.tokens.start.max(end.saturating_sub(LONGEST_NAME)).min(mention.head), end)
}

/// The head of a name is its first word, so the rest of the name goes with it.
pub fn end_of_head(document: &Document, id: MentionId) -> TokenId {
    let mention = &document.mentions[id];
    let rest = Ids::new(mention.head + 1, mention.tokens.end).iter().take(LONGEST_NAME - 1);
    mention.head + 1 + rest.take_while(|&token| document.tokens[token].relation == Relation::Flat).count()
}
