//! The sort of each common noun, from WordNet's hierarchy.

use std::collections::{BTreeMap, HashMap, VecDeque};

use antecedent::document::Sort;
use anyhow::{Context, Result};

use super::Table;
use super::wordnet::{Offset, Part, Sense, is_plain};

/// A synset takes the sort of the nearest of these above it: a lemma and its sense number.
const ROOTS: [(Sort, &[(&str, usize)]); 13] = [
    (Sort::Person, &[("person", 1), ("people", 1), ("spiritual_being", 1), ("operator", 2), ("homo", 2)]),
    (Sort::Organization, &[("social_group", 1)]),
    (Sort::Location, &[("location", 1), ("building", 1), ("establishment", 4), ("housing", 1), ("room", 1)]),
    (Sort::Location, &[("road", 1), ("body_of_water", 1), ("geological_formation", 1), ("land", 4)]),
    (Sort::Time, &[("time_period", 1), ("time_unit", 1)]),
    (Sort::Money, &[("medium_of_exchange", 1), ("monetary_unit", 1)]),
    (Sort::Percent, &[("percent", 1)]),
    (Sort::Animal, &[("animal", 1)]),
    (Sort::Plant, &[("plant", 2)]),
    (Sort::Food, &[("food", 1), ("food", 2)]),
    (Sort::Drink, &[("beverage", 1)]),
    (Sort::Vehicle, &[("conveyance", 3)]),
    (Sort::Garment, &[("clothing", 1), ("footwear", 2), ("jewelry", 1)]),
];

/// An untagged noun with one sense is left out beyond this length, unless it names a person.
const LONGEST_RARE_NOUN: usize = 7;

/// The sort of a synset that is under no root, by lexnames(5).
fn sort_of_file(file: u8) -> Sort {
    match file {
        4 | 11 | 22 => Sort::Event,
        5 => Sort::Animal,
        6 | 17 => Sort::Artifact,
        8 => Sort::BodyPart,
        10 => Sort::Communication,
        13 => Sort::Food,
        15 => Sort::Location,
        18 => Sort::Person,
        20 => Sort::Plant,
        27 => Sort::Substance,
        28 => Sort::Time,
        // The top of the hierarchy: "thing", "entity".
        3 => Sort::Unknown,
        _ => Sort::Abstract,
    }
}

struct Sorter<'a> {
    nouns: &'a Part,
    roots: HashMap<Offset, Sort>,
}

impl Sorter<'_> {
    fn of_synset(&self, synset: Offset) -> Sort {
        let mut above = VecDeque::from([synset]);
        while let Some(next) = above.pop_front() {
            if let Some(&sort) = self.roots.get(&next) {
                return sort;
            }
            above.extend(self.nouns.synsets.get(&next).into_iter().flat_map(|next| &next.hypernyms));
        }
        sort_of_file(self.nouns.synsets[&synset].file)
    }

    /// The sort with the most tagged uses, and among equals that of the earliest sense.
    fn of_senses(&self, senses: &[Sense]) -> Option<Sort> {
        let mut common: Vec<&Sense> =
            senses.iter().filter(|sense| !self.nouns.synsets[&sense.synset].is_instance).collect();
        common.sort_by_key(|sense| sense.is_capitalised);
        let sorts: Vec<_> = common.iter().map(|sense| (self.of_synset(sense.synset), sense)).collect();
        let uses = |sort: &Sort| sorts.iter().filter(|s| s.0 == *sort).map(|s| s.1.count).sum::<u32>();
        let sort = sorts.iter().map(|sense| sense.0).rev().max_by_key(uses)?;
        // "Cake" is first a block of soap. Taking a thing for food costs less, as few verbs refuse food.
        let mut early = sorts.iter().map(|sense| sense.0).take(3);
        let food = early
            .find(|other| matches!(other, Sort::Food | Sort::Drink) && 2 * (uses(other) + 1) >= uses(&sort));
        let sort = food.filter(|_| sort == Sort::Artifact).unwrap_or(sort);
        let is_rare = common.iter().all(|sense| sense.count == 0);
        let is_proper = common[0].is_capitalised && !matches!(sort, Sort::Person | Sort::Time);
        Some(sort).filter(|&sort| sort != Sort::Unknown && !(is_rare && is_proper))
    }
}

pub fn table(nouns: &Part) -> Result<Table> {
    let mut roots = HashMap::new();
    for (sort, senses) in ROOTS {
        for (lemma, number) in senses {
            let sense = nouns.senses.get(*lemma).and_then(|senses| senses.get(number - 1));
            roots.insert(sense.with_context(|| format!("WordNet lacks {lemma} {number}"))?.synset, sort);
        }
    }
    let sorter = Sorter { nouns, roots };

    let mut sorts = BTreeMap::new();
    for (lemma, senses) in nouns.plain_lemmas() {
        let Some(sort) = sorter.of_senses(senses) else { continue };
        let is_rare = matches!(&senses[..], [only] if only.count == 0);
        if !is_rare || sort == Sort::Person || lemma.len() <= LONGEST_RARE_NOUN {
            sorts.insert(lemma, sort);
        }
    }
    for (plural, lemma) in nouns.exceptions.iter().filter(|(plural, _)| is_plain(plural)) {
        if let Some(&sort) = sorts.get(lemma) {
            sorts.entry(plural).or_insert(sort);
        }
    }

    let mut table = Table::new("nouns.tsv", "Nouns by the sort of their commonest senses.");
    for (noun, sort) in sorts {
        table.add(sort, noun);
    }
    Ok(table)
}
