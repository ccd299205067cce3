//! A person's name in its parts, and whether two names can be one person's.
//!
//! "Capt. Miriam J. van Holt Jr." has the title "captain", the words "miriam j holt" and the suffix "jr".

use crate::Document;
use crate::document::{Gender, Ids, MentionId, Relation, Role, Tag, TokenId};
use crate::lexicon::{full_title, is_among, is_nickname_of, title};

/// How far a name reaches to each side of its head.
const REACH: usize = 8;
const PARTICLES: &str = "de del della di da du des la le van von der den ter bin ibn al el";
const SUFFIXES: &str = "jr sr junior senior ii iii iv vi vii viii";
/// Forms of address that exclude each other: Miss Hale is not Mrs Hale.
const ADDRESSES: [&str; 6] = [
    "mrs missus madame madam mme frau señora signora",
    "miss mademoiselle mlle",
    "lady dame",
    "mr mister monsieur herr señor signor",
    "sir",
    "lord",
];
const MARRIED: usize = 0;
/// These may stand before a given name alone. Any other title goes with a surname.
const BEFORE_GIVEN: &str = "sir dame lady lord miss mademoiselle master aunt auntie uncle cousin brother sister \
                            father mother grandma grandpa king queen prince princess emperor empress pope saint";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct PersonalName {
    /// In lower case and written out, like all parts.
    pub titles: Vec<String>,
    /// The given names and then the surname, without particles. Never empty.
    pub words: Vec<String>,
    pub suffix: Option<String>,
}

impl PersonalName {
    /// Reads the mention as a person's name, whatever its class, and gives the tokens of its titles and words.
    pub fn read(document: &Document, mention: MentionId) -> Option<(Self, Ids<TokenId>)> {
        let tokens = extent(document, mention);
        let mut name = Self::default();
        let mut start = tokens.start;
        let mut is_joined = false;
        for token in tokens {
            let word = document.word(token).to_lowercase().replace('.', "");
            let is_last = token + 1 == tokens.end;
            let is_title = title(&word).is_some();
            let describes = document.tokens[token].relation == Relation::NmodDesc;
            if word == "-" || !word.contains(char::is_alphanumeric) {
                // The hyphen of "al-Sayed" joins a particle, which is left out.
                is_joined = word == "-" && !document.is_among(token.saturating_sub(1), PARTICLES);
            } else if let (true, Some(last)) = (std::mem::take(&mut is_joined), name.words.last_mut()) {
                last.push_str(&word);
            } else if !is_last && is_title && (name.titles.is_empty() || name.words.is_empty()) {
                // What stood before the title describes the office: "Finance Minister".
                start = if name.words.is_empty() { start } else { token };
                name.words.clear();
                name.titles.push(full_title(&word).to_owned());
            } else if !is_last && describes && token < document.mentions[mention].head {
                start = if name.titles.is_empty() { token + 1 } else { start };
                name.words.clear();
            } else if !name.words.is_empty() && is_among(&word, SUFFIXES) {
                name.suffix = Some(word.replace("junior", "jr").replace("senior", "sr"));
            } else if is_last || !is_among(&word, PARTICLES) || is_given_like(&name, document.word(token)) {
                name.words.push(word.replace('-', ""));
            }
        }
        (!name.words.is_empty()).then_some((name, Ids::new(start, tokens.end)))
    }

    /// What the titles state.
    pub fn gender(&self) -> Gender {
        let mut genders = self.titles.iter().filter_map(|word| title(word));
        genders.find(|&gender| gender != Gender::Unknown).unwrap_or_default()
    }

    fn address(&self) -> Option<usize> {
        ADDRESSES.iter().position(|words| self.titles.iter().any(|title| is_among(title, words)))
    }

    pub fn is_married_woman(&self) -> bool {
        self.address() == Some(MARRIED)
    }

    /// "Sir" and "Lady" are as good as part of the name.
    pub fn is_noble(&self) -> bool {
        self.titles
            .iter()
            .any(|title| is_among(title, "sir dame lady lord king queen prince princess pope saint"))
    }

    pub fn is_full(&self) -> bool {
        self.words.len() > 1
    }

    pub fn last(&self) -> &str {
        &self.words[self.words.len() - 1]
    }

    /// Whether the first word may be a given name.
    pub fn may_be_given(&self) -> bool {
        self.is_full() || self.titles.last().is_none_or(|title| is_among(title, BEFORE_GIVEN))
    }

    /// Whether one person cannot bear both names.
    pub fn excludes(&self, other: &Self) -> bool {
        let differ =
            |ours: Option<usize>, theirs: Option<usize>| ours.zip(theirs).is_some_and(|(a, b)| a != b);
        differ(self.address(), other.address())
            || genders_differ(self.gender(), other.gender())
            || self.suffix.is_some() && other.suffix.is_some() && self.suffix != other.suffix
            || self.is_full() && other.is_full() && !self.agrees_in_full(other)
    }

    /// Whether this name repeats or shortens the other, by words alone.
    pub fn shortens(&self, other: &Self) -> bool {
        let word = &self.words[0];
        match (self.is_full(), other.is_full()) {
            (true, true) => self.agrees_in_full(other),
            (true, false) => false,
            (false, true) => word == other.last() || self.may_be_given() && other.words.contains(word),
            (false, false) => *word == other.words[0],
        }
    }

    /// Whether this is a nickname for the other's given name.
    pub fn is_nickname_of(&self, other: &Self) -> bool {
        !self.is_full()
            && self.may_be_given()
            && other.may_be_given()
            && is_nickname_of(&self.words[0], &other.words[0])
    }

    /// Whether this one word sounds like a word of the other, as "Rafa" does in "Rafael" and "Lottie" in "Charlotte".
    pub fn may_be_pet_form_of(&self, other: &Self) -> bool {
        let word = &self.words[0];
        let stem: String = word.chars().take(3).collect();
        let is_echoed = |theirs: &String| word.len() < theirs.len() && theirs.contains(&stem);
        self.is_nickname_of(other) || !self.is_full() && other.words.iter().any(is_echoed)
    }

    fn agrees_in_full(&self, other: &Self) -> bool {
        let (short, long) = if self.words.len() <= other.words.len() { (self, other) } else { (other, self) };
        if long.words.starts_with(&short.words) || long.words.ends_with(&short.words) {
            return true;
        }
        let is_initial = |one: &str, full: &str| one.chars().count() == 1 && full.starts_with(one);
        let agree = |a: &str, b: &str| {
            a == b || is_initial(a, b) || is_initial(b, a) || is_nickname_of(a, b) || is_nickname_of(b, a)
        };
        // The shorter name's given names stand in the longer in the same order, the first at the start.
        let mut given = long.words[..long.words.len() - 1].iter();
        short.last() == long.last()
            && agree(&short.words[0], &long.words[0])
            && short.words[..short.words.len() - 1].iter().all(|word| given.any(|other| agree(word, other)))
    }
}

pub fn genders_differ(a: Gender, b: Gender) -> bool {
    matches!((a, b), (Gender::Masculine, Gender::Feminine) | (Gender::Feminine, Gender::Masculine))
}

/// "Al" and "Della" are particles only after the start of a name.
fn is_given_like(name: &PersonalName, word: &str) -> bool {
    name.words.is_empty() && name.titles.is_empty() && matches!(word, "Al" | "Della" | "Di" | "Des")
}

/// The run of names, titles and particles around the head. All of a speaker's label is a name.
fn extent(document: &Document, mention: MentionId) -> Ids<TokenId> {
    let mention = &document.mentions[mention];
    if mention.features.role == Role::Label {
        return mention.tokens;
    }
    let head = mention.head;
    let is_part = |token: TokenId| {
        let (word, found) = (document.word(token), document.tokens[token]);
        let is_capitalised = word.starts_with(char::is_uppercase);
        let is_cased_alike = is_capitalised == document.word(head).starts_with(char::is_uppercase);
        found.tag.is_name() && is_cased_alike && !is_among(word, "dear dearest poor oh")
            || token < head && title(word).is_some()
            || token > head && word.starts_with(char::is_alphabetic) && found.tag != Tag::Pos && {
                is_capitalised && word != "I" && !found.tag.is_pronoun()
                    || is_cased_alike && found.relation == Relation::Flat
            }
    };
    let is_joint = |token: TokenId| {
        let word = document.word(token);
        is_among(word, PARTICLES) || matches!(word, "-" | "\"" | "“" | "”")
    };
    let follows_hyphen = |token: TokenId| token > head && document.word(token - 1) == "-";
    let (mut start, mut end) = (head, head + 1);
    for token in Ids::new(mention.tokens.start, head).iter().rev().take(REACH) {
        if is_part(token) {
            start = token;
        } else if !is_joint(token) {
            break;
        }
    }
    for token in Ids::new(head + 1, mention.tokens.end).iter().take(REACH) {
        if is_part(token) || follows_hyphen(token) {
            end = token + 1;
        } else if !is_joint(token) {
            break;
        }
    }
    Ids::new(start, end)
}
