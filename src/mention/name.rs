//! The words of a name, and whether one name is an alias of another.

use super::Phrase;
use crate::Document;
use crate::document::{Form, Gender, Ids, MentionId, Relation, Sort, Tag, TokenId, Tree};
use crate::lexicon::title;

/// How far a name reaches to each side of its head.
const REACH: usize = 8;
const CONNECTIVES: &str = "of for and & the 's ’s";
const SUFFIXES: &str = "jr jr. sr sr. inc inc. corp corp. corporation co co. company ltd ltd. plc llc";

/// The run of proper nouns around the head, titles included.
pub fn run(phrase: &Phrase, is_person: bool) -> Ids<TokenId> {
    let (span, head) = (&phrase.mention.tokens, phrase.head);
    let is_part = |token: TokenId| match phrase.relation_of(token) {
        Relation::Flat => true,
        Relation::Appos => false,
        _ => phrase.tag_of(token).is_name() || token < head && title(phrase.document.word(token)).is_some(),
    };
    let is_joint =
        |token| phrase.tag_of(token) == Tag::Hyphen || !is_person && phrase.is_among(token, CONNECTIVES);
    let continues = |&token: &TokenId| is_part(token) || is_joint(token);
    let first = Ids::new(span.start, head)
        .iter()
        .rev()
        .take(REACH)
        .take_while(continues)
        .filter(|&it| is_part(it))
        .last();
    let last = Ids::new(head + 1, span.end)
        .iter()
        .take(REACH)
        .take_while(continues)
        .filter(|&it| is_part(it))
        .last();
    Ids::new(first.unwrap_or(head), last.unwrap_or(head) + 1)
}

/// "Mr and Mrs Okafor", where the titles are coordinated and the head is not.
pub fn is_couple(phrase: &Phrase) -> bool {
    let (start, is_title) =
        (phrase.mention.tokens.start, |token| title(phrase.document.word(token)).is_some());
    phrase.mention.tokens.len() > 3
        && phrase.is_among(start + 1, "and &")
        && is_title(start)
        && is_title(start + 2)
}

/// The name itself, without the titles and descriptions that stand before a person's.
pub fn tokens(phrase: &Phrase, is_person: bool) -> Ids<TokenId> {
    let mut name = run(phrase, is_person);
    if is_person {
        let is_title = |token| title(phrase.document.word(token)).is_some();
        let is_description =
            |&token: &TokenId| phrase.relation_of(token) == Relation::NmodDesc || is_title(token);
        name.start = Ids::new(name.start, phrase.head)
            .iter()
            .rfind(is_description)
            .map_or(name.start, |last| last + 1);
        while name.len() > 1 && is_title(name.start) {
            name.start += 1;
        }
    }
    name
}

/// A name in lower case, without titles, connectives or a suffix such as "Ltd". Empty for other mentions.
pub fn name_words(document: &Document, tree: &Tree, mention: MentionId) -> Vec<String> {
    let features = document.mentions[mention].features;
    if !matches!(features.form, Form::FullName | Form::ShortName) {
        return Vec::new();
    }
    let phrase = Phrase::of(document, tree, mention);
    let name = tokens(&phrase, features.sort == Sort::Person && !phrase.is_coordination());
    let is_kept = |&token: &TokenId| {
        token == name.start || !phrase.is_among(token, CONNECTIVES) && !phrase.is_among(token, SUFFIXES)
    };
    let plain = |token| document.word(token).to_lowercase().replace(['.', '-'], "");
    name.iter().filter(is_kept).map(plain).filter(|word| !word.is_empty()).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    /// Never empty.
    pub words: Vec<String>,
    is_person: bool,
    gender: Gender,
}

impl Name {
    /// `None` unless the mention is one name.
    pub fn of(document: &Document, tree: &Tree, mention: MentionId) -> Option<Self> {
        let features = document.mentions[mention].features;
        let (words, is_person) = (name_words(document, tree, mention), features.sort == Sort::Person);
        let phrase = Phrase::of(document, tree, mention);
        let is_list = is_person && (phrase.is_coordination() || is_couple(&phrase));
        (!words.is_empty() && !is_list).then_some(Self { words, is_person, gender: features.gender })
    }

    /// The short forms that the name may take: a person's first and last names, or a body's initials.
    pub fn short_forms(&self) -> Vec<String> {
        match self.words.as_slice() {
            [first, .., last] if self.is_person => vec![first.clone(), last.clone()],
            [_, _, ..] => vec![self.words.iter().filter_map(|word| word.chars().next()).collect()],
            _ => Vec::new(),
        }
    }

    /// The same name, a short form of it, or the same person's with initials or a middle name. Symmetric.
    pub fn is_alias_of(&self, other: &Self) -> bool {
        use Gender::{Feminine, Masculine};
        if matches!((self.gender, other.gender), (Masculine, Feminine) | (Feminine, Masculine)) {
            return false;
        }
        match (self.words.as_slice(), other.words.as_slice()) {
            (ours, theirs) if ours == theirs => true,
            ([short], _) => other.short_forms().contains(short),
            (_, [short]) => self.short_forms().contains(short),
            ([a, .., last], [b, .., other_last]) => {
                self.is_person
                    && other.is_person
                    && last == other_last
                    && (a.starts_with(b) || b.starts_with(a))
            }
            _ => false,
        }
    }
}
