//! Names first: who is named where, decided for the whole text before any pronoun is.
//!
//! In "Capt. Edward Hale met Joan Hale. The captain bowed, and Ms Hale called him Ted", the roster has two
//! people. No resolver may put them in one chain, however many pronouns lie between them.

mod aliases;
mod family;
mod grouping;
pub mod naming;
mod personal;
#[cfg(test)]
mod tests;
mod trail;
mod variants;

use rustc_hash::FxHashMap;

pub use family::Kin;
pub use personal::{PersonalName, genders_differ};

use crate::Document;
use crate::document::{Form, IdVec, Ids, MentionId, Number, Relation, Role, Sort};
use crate::lexicon::{full_title, is_among, title};
use aliases::Aliases;
use family::Families;
use grouping::Grouping;
use variants::Variant;

/// "The captain" picks up a title from at most this many utterances back. "The Captain" has no limit.
const OFFICE_REACH: usize = 30;
/// The network's choice between namesakes counts from this chance on.
const LIKELY: u8 = 40;

#[derive(Default)]
pub struct Roster {
    /// For each name, the first mention of its bearer.
    bearers: IdVec<MentionId, Option<MentionId>>,
    previous: IdVec<MentionId, Option<MentionId>>,
    /// By bearer, the mention that shows their gender.
    witnesses: FxHashMap<MentionId, MentionId>,
    families: Families,
}

impl Roster {
    /// With `scores`, the network helps to choose between people who share a name.
    pub fn new(document: &Document, scores: bool) -> Self {
        let variants = variants::variants(document);
        let grouping = Grouping::new(document, &variants, scores);
        let mut groups = IdVec::filled(None, document.mentions.len());
        for (group, members) in grouping.groups.iter().enumerate() {
            for &mention in members.iter().flat_map(|&variant| &variants[variant].mentions) {
                groups[mention] = Some(group);
            }
        }
        choose_namesakes(document, &grouping, &variants, scores, &mut groups);
        add_offices(document, &mut groups);
        let mut aliases = Aliases::new(grouping.groups.len());
        aliases.add_stated(document, &groups);
        if scores {
            aliases.add_likely(document, &groups, &grouping);
        }

        let count = document.mentions.len();
        let mut roster = Self {
            bearers: IdVec::filled(None, count),
            previous: IdVec::filled(None, count),
            ..Self::default()
        };
        let mut latest: Vec<Option<MentionId>> = vec![None; grouping.groups.len()];
        for (mention, group) in groups.enumerated() {
            let Some(group) = *group else { continue };
            let previous = latest[aliases.first(group)].replace(mention);
            let bearer = previous.and_then(|it| roster.bearers[it]).unwrap_or(mention);
            (roster.previous[mention], roster.bearers[mention]) = (previous, Some(bearer));
            if previous.is_some() {
                continue;
            }
            let witness = grouping.witness_of(group);
            roster.witnesses.extend(witness.map(|witness| (bearer, witness)));
            let names = grouping.groups[group].iter().map(|&variant| &variants[variant]);
            let usual = names.clone().max_by_key(|variant| variant.mentions.len());
            let mut with_surname = names.filter(|it| it.name.is_full() || !it.name.titles.is_empty());
            if let Some((usual, full)) = usual.zip(with_surname.next()) {
                let gender = witness.map(|it| document.mentions[it].features.gender).unwrap_or_default();
                roster.families.add(bearer, gender, &usual.name, &full.name);
            }
        }
        roster
    }

    /// The first mention that names the same person, if this one names a person.
    pub fn bearer(&self, mention: MentionId) -> Option<MentionId> {
        self.bearers[mention]
    }

    /// The last mention before this one that names the same person.
    pub fn previous(&self, mention: MentionId) -> Option<MentionId> {
        self.previous[mention]
    }

    /// The first mention of a named person's relative, where a shared surname shows who that is.
    pub fn relative(&self, name: MentionId, kin: Kin) -> Option<MentionId> {
        self.families.relative(self.bearers[name]?, kin)
    }

    /// False where two bearers are known by different surnames.
    pub fn may_be_related(&self, one: MentionId, other: MentionId) -> bool {
        self.families.may_be_related(one, other)
    }

    /// The mention that best shows the gender of the person whom this one names.
    pub fn witness(&self, mention: MentionId) -> Option<MentionId> {
        self.witnesses.get(&self.bearers[mention]?).copied()
    }
}

type Groups = IdVec<MentionId, Option<usize>>;

/// A name that fits several people goes to the one whom the network prefers, or else to the one last named.
fn choose_namesakes(
    document: &Document,
    grouping: &Grouping,
    variants: &[Variant],
    scores: bool,
    groups: &mut Groups,
) {
    let mut choices: FxHashMap<MentionId, &[usize]> = FxHashMap::default();
    for (variant, fits) in &grouping.shared {
        choices.extend(variants[*variant].mentions.iter().map(|&mention| (mention, &fits[..])));
    }
    let mut latest: Vec<Option<MentionId>> = vec![None; grouping.groups.len()];
    for mention in document.mentions.ids() {
        if let Some(fits) = choices.get(&mention) {
            let candidates = document.mentions[mention].scores.candidates.iter();
            let mut likely = candidates.filter(|it| scores && it.percent >= LIKELY);
            let preferred = likely.find_map(|it| groups[it.mention].filter(|group| fits.contains(group)));
            groups[mention] = preferred.or_else(|| fits.iter().copied().max_by_key(|&group| latest[group]));
        }
        if let Some(group) = groups[mention] {
            latest[group] = Some(mention);
        }
    }
}

/// A title that picks out its holder. "The lady" and "the father" are said of anyone.
fn is_office(word: &str) -> bool {
    const GENERAL: &str =
        "mr mrs ms miss lady lord sir madam madame monsieur father mother brother sister uncle aunt cousin";
    title(word).is_some() && !is_among(word, GENERAL)
}

/// "The captain" names the last person who had that title, unless another captain came since.
fn add_offices(document: &Document, groups: &mut Groups) {
    let mut holders: FxHashMap<String, (usize, MentionId)> = FxHashMap::default();
    for (id, mention) in document.mentions.enumerated() {
        if let Some(group) = groups[id] {
            let before = Ids::new(mention.tokens.start, mention.head + 1).iter().rev().take(6);
            let words: Vec<String> = before.map(|token| document.word(token).to_lowercase()).collect();
            let office = words.iter().find(|word| title(word).is_some());
            if let Some(office) =
                office.filter(|_| !words.iter().any(|it| is_among(it, "vice deputy former")))
            {
                holders.insert(full_title(office.trim_end_matches('.')).to_owned(), (group, id));
            }
            continue;
        }
        let features = mention.features;
        if holders.is_empty() || features.sort != Sort::Person || features.number == Number::Plural {
            continue;
        }
        let word = document.word(mention.head);
        let office = word.to_lowercase();
        let Some(&(group, holder)) = holders.get(&office) else { continue };
        let is_capitalised = word.starts_with(char::is_uppercase);
        let is_near = document.utterance_of(id) - document.utterance_of(holder) <= OFFICE_REACH;
        let is_plain = mention.head == mention.tokens.start + 1
            && is_among(document.word(mention.tokens.start), "the")
            && document.tokens[mention.head + 1..mention.tokens.end]
                .iter()
                .all(|it| it.relation == Relation::Case)
            && mention.tokens.len() <= 3;
        let is_own = features.role != Role::Predicate && !document.mentions[holder].contains(mention);
        if is_plain && is_own && is_office(&office) && (is_capitalised || is_near) {
            groups[id] = Some(group);
            holders.insert(office, (group, id));
        } else if features.form == Form::Indefinite && is_own && !is_capitalised && !is_near {
            holders.remove(&office);
        }
    }
}
