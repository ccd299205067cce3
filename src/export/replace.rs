//! The text with each third-person pronoun replaced by the name of its entity.
//!
//! "I" and "you" stay, because their verbs would no longer agree. Inside a name they do change, if that name moves
//! to another speaker's words: "my bike" in a quotation is "Ida's bike" outside it.

use super::layout::Layout;
use super::names::{core_tokens, end_of_head, naming_mention};
use super::quotes::Quotes;
use crate::Document;
use crate::document::{IdVec, Ids, LinkKind, MentionId, Person, Relation, Tag, TokenId};
use crate::figure::{Frame, Style};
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
        if mention.tokens.len() == 1 && is_referring_pronoun(document, id) {
            pronouns[mention.head] = Some(id);
        }
    }
    let apostrophe = if document.text.contains('’') { '’' } else { '\'' };
    let members = &layout.figure.entities.members;
    let names = members.iter().map(|mentions| naming_mention(document, mentions)).collect();
    let replacer = Replacer { layout, document, quotes: Quotes::new(document), pronouns, names, apostrophe };
    let mut text = String::new();
    let mut follows_name = false;
    for token in document.tokens.ids() {
        let gap = document.gap_before(token);
        let name = replacer.in_text(token);
        let in_full = replacer.uncontracted(token).filter(|_| follows_name && gap.is_empty());
        follows_name = name.is_some();
        text += gap;
        text += name.as_deref().or(in_full).unwrap_or(document.word(token));
    }
    text + document.gap_before(document.tokens.end())
}

fn is_referring_pronoun(document: &Document, id: MentionId) -> bool {
    let mention = &document.mentions[id];
    let token = document.tokens[mention.head];
    let is_emphatic = mention.features.reflexive
        && matches!(token.relation, Relation::NmodUnmarked | Relation::OblUnmarked | Relation::Appos);
    let is_pronoun = pronoun(document.word(mention.head)).is_some() && !token.tag.is_noun();
    is_pronoun && !mention.features.expletive && !is_emphatic
}

/// Where a name is being put.
#[derive(Clone, Copy)]
struct Place<'a> {
    /// The pronoun of the text that gives way to it.
    pronoun: TokenId,
    /// The entities whose names it is part of.
    within: &'a [ChainId],
}

struct Replacer<'a> {
    layout: &'a Layout<'a>,
    document: &'a Document,
    quotes: Quotes,
    /// For each token, the pronoun that it is.
    pronouns: IdVec<TokenId, Option<MentionId>>,
    /// For each chain, the mention that names it.
    names: IdVec<ChainId, Option<MentionId>>,
    apostrophe: char,
}

impl Replacer<'_> {
    /// What takes the place of a word of the text. An ambiguous pronoun gets both its readings.
    fn in_text(&self, token: TokenId) -> Option<String> {
        let mention = self.pronouns[token].filter(|_| !self.is_speaker_or_hearer(token))?;
        let (chain, place) = (self.layout.chain_of(mention), Place { pronoun: token, within: &[] });
        // "This is how he became Tom" must not turn into "Tom became Tom".
        let link = self.names[chain].map(|name| &self.layout.analysis.resolution.links[name]);
        if link.is_some_and(|link| link.kind == LinkKind::Predication && link.antecedent == Some(mention)) {
            return None;
        }
        let mut name = self.replacement(token, chain, place)?;
        let word = self.document.word(token);
        if word.starts_with(char::is_uppercase) {
            name = capitalised(&name);
        }
        for rival in self.layout.figure.antecedents(Frame::Mention(mention), Style::Rival) {
            name += &format!(" (or {})", self.replacement(token, self.layout.figure.chain(rival)?, place)?);
        }
        Some(if word.contains(char::is_lowercase) { name } else { name.to_uppercase() })
    }

    /// An entity's name, in the case of the pronoun at `token`.
    fn replacement(&self, token: TokenId, chain: ChainId, place: Place) -> Option<String> {
        let mut name = self.name(chain, place)?;
        if self.is_possessive(token) {
            let word = self.document.word(token).to_lowercase();
            let is_plural_in_s =
                name.ends_with('s') && (word.starts_with("their") || word.starts_with("our"));
            name.push(self.apostrophe);
            name.push_str(if is_plural_in_s { "" } else { "s" });
        }
        Some(name)
    }

    /// As it stands in the middle of a sentence.
    fn name(&self, chain: ChainId, place: Place) -> Option<String> {
        if place.within.contains(&chain) || place.within.len() == DEEPEST {
            return None;
        }
        let within = [place.within, &[chain]].concat();
        let place = Place { within: &within, ..place };
        let Some(mention) = self.names[chain] else {
            return self.joined_parts(chain, place);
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
        self.words(tokens, place)
    }

    /// The words of a name, without markup, and without a quotation mark or bracket that has lost its partner.
    fn words(&self, tokens: Ids<TokenId>, place: Place) -> Option<String> {
        let mut name = String::new();
        let mut needs_space = false;
        for token in tokens {
            needs_space |= self.document.gap_before(token).contains(char::is_whitespace);
            if self.quotes.is_stranded(token, tokens) {
                continue;
            }
            let word = self.in_name(token, name.is_empty(), place)?;
            if std::mem::take(&mut needs_space) && !name.is_empty() {
                name.push(' ');
            }
            name += &word;
        }
        Some(name).filter(|name| !name.is_empty())
    }

    /// One word of a name. `None` if it would point at the wrong person, and nothing can stand for it.
    fn in_name(&self, token: TokenId, is_first: bool, place: Place) -> Option<String> {
        let (word, tag) = (self.document.word(token), self.document.tokens[token].tag);
        if let Some(mention) = self.pronouns[token] {
            let is_deictic = self.is_speaker_or_hearer(token);
            let has_moved = !self.quotes.in_one_voice(self.document, token, place.pronoun);
            if !is_deictic || has_moved {
                match self.replacement(token, self.layout.chain_of(mention), place) {
                    Some(name) => return Some(name),
                    None if is_deictic && is_first && self.is_possessive(token) => {
                        return Some("the".to_owned());
                    }
                    None if is_deictic => return None,
                    None => {}
                }
            }
        }
        Some(match word {
            // The entity is known by now.
            "a" | "an" | "A" | "An" if is_first && tag == Tag::Dt => "the".to_owned(),
            _ if is_first && self.is_capital_by_position(token) => uncapitalised(word),
            _ => word.to_owned(),
        })
    }

    /// "Ida and Max", for a plural with split antecedents.
    fn joined_parts(&self, chain: ChainId, place: Place) -> Option<String> {
        let links = &self.layout.analysis.resolution.links;
        let parts = &links[self.layout.figure.entities.members[chain][0]].parts;
        let names = parts.iter().map(|&part| self.name(self.layout.chain_of(part), place));
        let names = names.collect::<Option<Vec<_>>>()?;
        let (last, others) = names.split_last().filter(|(_, others)| !others.is_empty())?;
        Some(format!("{} and {last}", others.join(", ")))
    }

    fn is_speaker_or_hearer(&self, token: TokenId) -> bool {
        pronoun(self.document.word(token)).is_some_and(|word| word.person != Person::Third)
    }

    fn is_possessive(&self, token: TokenId) -> bool {
        let parsed = self.document.tokens[token];
        match self.document.word(token).to_lowercase().as_str() {
            "her" => parsed.tag == Tag::PrpPossessive || parsed.relation == Relation::NmodPoss,
            "my" | "mine" | "our" | "ours" | "your" | "yours" | "thy" | "thine" => true,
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
