//! Sorts the variants into people, the fullest names first.
//!
//! "Edward Hale" and "Joan Hale" start two people. "Mr Hale" and "Ted" then fit one of them, and "Hale" fits both.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::personal::{PersonalName, genders_differ};
use super::trail::are_strangers;
use super::variants::{Pronouns, Variant};
use crate::Document;
use crate::document::{Gender, GenderSource, MentionId};
use crate::lexicon::formal_names;
use crate::order::Order;

/// How many bearers of one word are tried, so that a list of names stays cheap.
const NAMESAKES: usize = 16;
/// A name that is used this often stands for the same person throughout.
pub(super) const HABITUAL: usize = 12;

/// The variants of one person, as indices.
pub(super) type Group = Vec<usize>;

pub(super) struct Grouping<'a> {
    document: &'a Document,
    variants: &'a [Variant],
    /// Whether the network's scores count.
    scores: bool,
    pub groups: Vec<Group>,
    /// The variants that fit several groups, with those groups.
    pub shared: Vec<(usize, Vec<usize>)>,
    by_word: FxHashMap<&'a str, Vec<usize>>,
}

impl<'a> Grouping<'a> {
    pub fn new(document: &'a Document, variants: &'a [Variant], scores: bool) -> Self {
        let mut grouping = Self {
            document,
            variants,
            scores,
            groups: Vec::new(),
            shared: Vec::new(),
            by_word: FxHashMap::default(),
        };
        let longer =
            || variants.iter().map(|it| &it.name).filter(|name| name.is_full() || !name.may_be_given());
        let mut given: FxHashSet<&str> = longer().map(|name| name.words[0].as_str()).collect();
        longer().for_each(|name| _ = given.remove(name.last()));
        let mut order: Vec<(usize, usize)> = variants.iter().map(|it| turn(it, &given)).zip(0..).collect();
        order.order();
        let mut undecided = Vec::new();
        for (_, variant) in order {
            match grouping.fits(variant)[..] {
                [] => grouping.add(variant, grouping.groups.len()),
                [group] => grouping.add(variant, group),
                _ => undecided.push(variant),
            }
        }
        // By now it shows how much the text says of each person.
        undecided.order_by_key(|&variant| std::cmp::Reverse(variants[variant].mentions.len()));
        for variant in undecided {
            let mut fits = grouping.fits(variant);
            let most = fits.iter().map(|&group| grouping.size(group)).max().unwrap_or(0);
            if variants[variant].mentions.len() >= HABITUAL {
                fits.retain(|&group| grouping.size(group) == most);
                fits.truncate(1);
            } else if most >= HABITUAL {
                fits.retain(|&group| 4 * grouping.size(group) > most);
            }
            match fits[..] {
                [] => grouping.add(variant, grouping.groups.len()),
                [group] => grouping.add(variant, group),
                _ => grouping.shared.push((variant, fits)),
            }
        }
        grouping
    }

    fn add(&mut self, variant: usize, group: usize) {
        if group == self.groups.len() {
            self.groups.push(Vec::new());
        }
        self.groups[group].push(variant);
        for word in &self.variants[variant].name.words {
            let groups = self.by_word.entry(word).or_default();
            if !groups.iter().rev().take(NAMESAKES).any(|&known| known == group) {
                groups.push(group);
            }
        }
    }

    fn members(&self, group: usize) -> impl Iterator<Item = &'a Variant> + Clone {
        self.groups[group].iter().take(NAMESAKES).map(|&variant| &self.variants[variant])
    }

    fn size(&self, group: usize) -> usize {
        self.members(group).map(|variant| variant.mentions.len()).sum()
    }

    /// The mention that best shows the gender of these variants' bearer: a title, pronouns, or a first name.
    pub fn witness(&self, variants: impl Iterator<Item = &'a Variant> + Clone) -> Option<MentionId> {
        let mut pronouns = Pronouns::default();
        variants.clone().for_each(|variant| pronouns.add(variant.pronouns));
        let first_with = |source| {
            // A single word may be a surname that only looks like a first name.
            let telling = variants.clone().filter(|it| source == GenderSource::Stated || it.name.is_full());
            telling.map(|variant| variant.mentions[0]).find(|&mention| {
                let features = self.document.mentions[mention].features;
                features.gender_source == source && features.gender != Gender::Neuter
            })
        };
        first_with(GenderSource::Stated).or(pronouns.settled()).or_else(|| first_with(GenderSource::Guessed))
    }

    fn gender(&self, variants: impl Iterator<Item = &'a Variant> + Clone) -> Gender {
        self.witness(variants).map_or(Gender::Unknown, |it| self.document.mentions[it].features.gender)
    }

    pub fn witness_of(&self, group: usize) -> Option<MentionId> {
        self.witness(self.members(group))
    }

    /// Whether nothing in the names or their use tells two people apart. Those of a long text are left to the rules.
    pub fn may_be_one(&self, one: usize, other: usize, is_sure: bool) -> bool {
        let mut pairs = self.members(one).cartesian_product(self.members(other));
        // Two bare names, such as "Ida" and "Max", are two people's.
        let is_formal = |variant: &Variant| variant.name.is_full() || !variant.name.titles.is_empty();
        let are_apart = || !is_sure && pairs.clone().any(|(a, b)| a.contrasts_with(b, self.document));
        let is_plausible = pairs.clone().any(|(a, b)| a.name.may_be_pet_form_of(&b.name))
            || self.members(one).chain(self.members(other)).any(is_formal) && !are_apart();
        is_plausible
            && self.size(one).max(self.size(other)) < HABITUAL
            && !genders_differ(self.gender(self.members(one)), self.gender(self.members(other)))
            && !pairs.any(|(a, b)| a.name.excludes(&b.name))
    }

    /// In "Hale had a daughter, Joan Hale", the words fit one person, but the network sees two.
    fn is_other_person(&self, group: usize, variant: &Variant) -> bool {
        let mentions = || self.members(group).flat_map(|it| it.mentions.iter().copied()).collect_vec();
        self.scores
            && self.size(group).max(variant.mentions.len()) < HABITUAL
            && are_strangers(self.document, &mentions(), &variant.mentions)
    }

    /// The groups whose bearer the variant may name.
    fn fits(&self, variant: usize) -> Vec<usize> {
        let variant = &self.variants[variant];
        let name = &variant.name;
        let bearers =
            |word: &str| self.by_word.get(word).into_iter().flatten().rev().take(NAMESAKES).copied();
        let mut fits: Vec<usize> = bearers(name.last()).collect();
        fits.retain(|&group| self.members(group).any(|other| name.shortens(&other.name)));
        // Among several sisters, the one who is always "Miss Hale" may be none of those named in full.
        let has_same_title =
            |&&group: &&usize| self.members(group).any(|other| other.name.titles == name.titles);
        let is_habit = !name.titles.is_empty() && variant.mentions.len() >= HABITUAL;
        let is_daughter = name.gender() == Gender::Feminine && !name.is_married_woman();
        if is_habit && is_daughter && fits.iter().filter(has_same_title).count() > 1 {
            return Vec::new();
        }
        fits.retain(|&group| self.admits(group, variant));
        if fits.is_empty() {
            fits = formal_names(name.last()).flat_map(bearers).collect();
            fits.order();
            fits.dedup();
            fits.retain(|&group| self.admits(group, variant) && self.takes_nickname(group, variant));
        }
        if name.titles.is_empty() {
            // Where women have titles, a bare surname or a man's full name is not theirs.
            let is_titled_woman = |group: usize| {
                self.members(group).any(|other| {
                    let as_surname = other.name.last() == name.last() && !self.is_given(group, name.last());
                    let as_husbands = other.name.is_married_woman() && other.name.is_full();
                    other.name.gender() == Gender::Feminine && (as_surname || as_husbands)
                })
            };
            if !fits.iter().all(|&group| is_titled_woman(group)) {
                fits.retain(|&group| !is_titled_woman(group));
            }
        }
        fits
    }

    fn is_given(&self, group: usize, word: &str) -> bool {
        self.members(group).any(|other| other.name.is_full() && other.name.words[0] == word)
    }

    /// Somebody who is mostly "Lady Margaret" is not the text's "Maggie".
    fn takes_nickname(&self, group: usize, variant: &Variant) -> bool {
        let usual = self.members(group).max_by_key(|other| other.mentions.len());
        let is_formal = usual.is_some_and(|it| !it.name.titles.is_empty() && it.mentions.len() >= HABITUAL);
        !is_formal
            && self.members(group).any(|other| variant.name.is_nickname_of(&other.name))
            && !self.members(group).any(|other| other.contrasts_with(variant, self.document))
    }

    fn admits(&self, group: usize, variant: &'a Variant) -> bool {
        let name = &variant.name;
        let members = self.members(group);
        let (ours, theirs) = (self.gender([variant].into_iter()), self.gender(members.clone()));
        let repeats_words = members.clone().any(|other| other.name.words == name.words);
        // A title outweighs a guess from the same first name, unless it is a husband's: "Mrs Edward Hale".
        let is_guess = |variant: &Variant| {
            variant.name.gender() == Gender::Unknown && variant.pronouns.settled().is_none()
        };
        let has_wife = members.clone().chain([variant]).any(|other| other.name.is_married_woman());
        let overrules = name.is_full() && repeats_words && is_guess(variant) && !has_wife;
        if genders_differ(ours, theirs) && !overrules || members.clone().any(|it| it.name.excludes(name)) {
            return false;
        }
        if self.is_other_person(group, variant) {
            return false;
        }
        if name.titles.is_empty() {
            let differs_by_suffix = |other: &Variant| other.name.suffix != name.suffix;
            return !members
                .into_iter()
                .any(|it| differs_by_suffix(it) && it.contrasts_with(variant, self.document));
        }
        if name.is_full() {
            return true;
        }
        if members.clone().any(|other| other.contrasts_with(variant, self.document)) {
            return false;
        }
        // Beside "old Mr Hale" and "young Mr Hale", the one with a first name is the son.
        if variant.has_generations(self.document) {
            return false;
        }
        if members.clone().any(|other| other.name.titles == name.titles) {
            return true;
        }
        // "Colonel Hale" is not taken for "Mrs Hale", but "Senator Ann Hale" may be.
        let has_rank =
            |other: &Variant| !other.name.titles.is_empty() && other.name.gender() == Gender::Unknown;
        let is_ranked = members.clone().chain([variant]).any(has_rank);
        let is_unsure =
            [ours, theirs].contains(&Gender::Unknown) && [ours, theirs].contains(&Gender::Feminine);
        if is_ranked && is_unsure && !members.clone().any(|other| other.name.is_full()) {
            return false;
        }
        // A wife is introduced by her full name, if at all. One that comes later is a daughter's.
        let is_introduced =
            members.clone().any(|it| it.mentions[0] < variant.mentions[0] || !it.name.titles.is_empty());
        is_introduced || !is_wife(name)
    }
}

/// The order in which variants are placed. Given names come before titled surnames, to which they are compared.
fn turn(variant: &Variant, given: &FxHashSet<&str>) -> usize {
    let name = &variant.name;
    let (is_titled, is_wife) = (!name.titles.is_empty(), is_wife(name));
    let is_nickname = formal_names(name.last()).next().is_some();
    match name.is_full() {
        true => 2 * 8usize.saturating_sub(name.words.len()) + usize::from(!is_titled),
        false if !is_titled && given.contains(name.last()) => 19,
        false if is_titled => 20 + usize::from(is_wife) + usize::from(is_nickname && name.may_be_given()) * 4,
        false => 22 + usize::from(is_nickname),
    }
}

/// With a surname alone, "Lady" is a wife's title as "Mrs" is.
fn is_wife(name: &PersonalName) -> bool {
    name.is_married_woman() || name.titles == ["lady"]
}
