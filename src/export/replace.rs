//! The text with each third-person pronoun replaced by the name of its entity.
//!
//! "I" and "you" stay, because their verbs would no longer agree.

use super::layout::{Layout, gap_before};
use super::names::{core_tokens, end_of_head, naming_mention};
use crate::Document;
use crate::document::{IdVec, Ids, MentionId, Person, Relation, Tag, TokenId};
use crate::lexicon::pronoun;
use crate::resolve::ChainId;

/// "Her dog's bowl" may hold a pronoun whose own name holds another. This many are spelled out.
const DEEPEST: usize = 3;
/// A pronoun that one of these binds refers to no one in particular, so no name can stand for it.
const QUANTIFIERS: [&str; 6] = ["no", "every", "each", "any", "neither", "either"];

pub fn resolved_text(layout: &Layout) -> String {
    let document = layout.document;
    let mut pronouns = IdVec::filled(None, document.tokens.len());
    for (id, mention) in document.mentions.enumerated() {
        if mention.tokens.len() == 1 && is_replaceable(document, id) {
            pronouns[mention.head] = Some(id);
        }
    }
    let apostrophe = if document.text.contains('’') { '’' } else { '\'' };
    let names = layout.entities.iter().map(|entity| naming_mention(document, &entity.mentions)).collect();
    let replacer = Replacer { layout, document, pronouns, names, apostrophe };
    let tokens = document.tokens.ids();
    if tokens.is_empty() {
        return document.text.clone();
    }
    let span = document.span(tokens);
    [&document.text[..span.start], &replacer.words(tokens, &[]), &document.text[span.end..]].concat()
}

fn is_replaceable(document: &Document, id: MentionId) -> bool {
    let mention = &document.mentions[id];
    let token = document.tokens[mention.head];
    let is_emphatic = mention.features.reflexive
        && matches!(token.relation, Relation::NmodUnmarked | Relation::OblUnmarked | Relation::Appos);
    let is_third = pronoun(document.word(mention.head)).is_some_and(|word| word.person == Person::Third);
    is_third && !token.tag.is_noun() && !mention.features.expletive && !is_emphatic
}

struct Replacer<'a> {
    layout: &'a Layout<'a>,
    document: &'a Document,
    /// For each token, the pronoun that it is.
    pronouns: IdVec<TokenId, Option<MentionId>>,
    /// For each chain, the mention that names it.
    names: IdVec<ChainId, Option<MentionId>>,
    apostrophe: char,
}

impl Replacer<'_> {
    /// `within` holds the entities whose names these tokens are part of.
    fn words(&self, tokens: Ids<TokenId>, within: &[ChainId]) -> String {
        let mut text = String::new();
        let mut follows_name = false;
        for token in tokens {
            let gap = if token > tokens.start { gap_before(self.document, token) } else { "" };
            let name = self.pronouns[token].and_then(|mention| self.replacement(mention, within));
            let in_full = self.uncontracted(token).filter(|_| follows_name && gap.is_empty());
            follows_name = name.is_some();
            text.push_str(if !within.is_empty() && gap.contains(char::is_whitespace) { " " } else { gap });
            text.push_str(name.as_deref().or(in_full).unwrap_or(self.document.word(token)));
        }
        text
    }

    fn replacement(&self, mention: MentionId, within: &[ChainId]) -> Option<String> {
        let token = self.document.mentions[mention].head;
        let word = self.document.word(token);
        let mut name = self.name(self.layout.chain_of(mention), within)?;
        if self.is_possessive(token) {
            let is_plural_in_s = name.ends_with('s') && word.to_lowercase().starts_with("their");
            name.push(self.apostrophe);
            name.push_str(if is_plural_in_s { "" } else { "s" });
        }
        // Inside a name, a capital only shows where that name happened to stand.
        let is_capital = word.starts_with(char::is_uppercase) && within.is_empty();
        Some(match is_capital {
            true if !word.contains(char::is_lowercase) => name.to_uppercase(),
            true => capitalised(&name),
            false => name,
        })
    }

    /// As it stands in the middle of a sentence.
    fn name(&self, chain: ChainId, within: &[ChainId]) -> Option<String> {
        if within.contains(&chain) || within.len() == DEEPEST {
            return None;
        }
        let within = [within, &[chain]].concat();
        let Some(mention) = self.names[chain] else {
            return self.joined_parts(chain, &within);
        };
        let mut tokens = core_tokens(self.document, mention);
        let is_own = |token: TokenId| {
            self.pronouns[token].is_some_and(|own| within.contains(&self.layout.chain_of(own)))
        };
        let head_end = end_of_head(self.document, mention);
        if Ids::new(head_end, tokens.end).iter().any(is_own) {
            tokens.end = head_end;
        }
        let first = self.document.word(tokens.start).to_lowercase();
        if tokens.iter().any(is_own) || QUANTIFIERS.contains(&first.as_str()) {
            return None;
        }
        let name = self.words(tokens, &within);
        let was_replaced = !name.starts_with(self.document.word(tokens.start));
        Some(match name.split_once(' ') {
            // The entity is known by now.
            Some(("a" | "an" | "A" | "An", rest)) if self.document.tokens[tokens.start].tag == Tag::Dt => {
                format!("the {rest}")
            }
            _ if !was_replaced && self.is_capital_by_position(tokens.start) => uncapitalised(&name),
            _ => name,
        })
    }

    /// "Ida and Max", for a plural with split antecedents.
    fn joined_parts(&self, chain: ChainId, within: &[ChainId]) -> Option<String> {
        let links = &self.layout.analysis.resolution.links;
        let parts = &links[self.layout.entities[chain].mentions[0]].parts;
        let names = parts.iter().map(|&part| self.name(self.layout.chain_of(part), within));
        let names = names.collect::<Option<Vec<_>>>()?;
        let (last, others) = names.split_last().filter(|(_, others)| !others.is_empty())?;
        Some(format!("{} and {last}", others.join(", ")))
    }

    fn is_possessive(&self, token: TokenId) -> bool {
        let parsed = self.document.tokens[token];
        match self.document.word(token).to_lowercase().as_str() {
            "her" => parsed.tag == Tag::PrpPossessive || parsed.relation == Relation::NmodPoss,
            word => matches!(word, "his" | "hers" | "its" | "their" | "theirs"),
        }
    }

    fn is_capital_by_position(&self, token: TokenId) -> bool {
        let document = self.document;
        let (word, tag) = (document.word(token), document.tokens[token].tag);
        let opens = document.utterances[document.utterance_of_token(token)].tokens.start == token
            || !document.word(token - 1).contains(char::is_alphanumeric);
        let is_nationality = tag == Tag::Jj
            && ["an", "ish", "ese", "i", "French", "Dutch", "Greek", "Swiss", "Welsh", "Czech"]
                .iter()
                .any(|ending| word.ends_with(ending));
        let is_acronym = word.chars().skip(1).any(char::is_uppercase);
        opens && !(tag.is_name() || is_nationality || is_acronym || word == "I")
    }

    /// "Ida's" would read as a possessive, and "the twins're" is not English.
    fn uncontracted(&self, token: TokenId) -> Option<&'static str> {
        let parsed = self.document.tokens[token];
        let is_perfect = parsed.relation == Relation::Aux
            && parsed.parent.is_some_and(|verb| self.document.tokens[verb].tag == Tag::Vbn);
        Some(match self.document.word(token).strip_prefix(['\'', '’'])? {
            "s" if is_perfect => " has",
            "s" => " is",
            "d" if is_perfect && parsed.tag != Tag::Md => " had",
            "d" => " would",
            "re" => " are",
            "ve" => " have",
            "ll" => " will",
            _ => return None,
        })
    }
}

/// Leaves a name such as "eBay" alone.
fn capitalised(name: &str) -> String {
    let is_mixed = name.split(' ').next().is_some_and(|first| first.contains(char::is_uppercase));
    let mut letters = name.chars();
    match letters.next() {
        Some(first) if !is_mixed => first.to_uppercase().chain(letters).collect(),
        _ => name.to_owned(),
    }
}

fn uncapitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
