//! First names by gender, from counts of births.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use antecedent::document::Gender;
use anyhow::{Context, Result};
use itertools::Itertools;

use super::{Table, read};

/// Rarer names are left out, to keep the list small.
const FEWEST_BIRTHS: u32 = 600;
/// The share of its bearers at which a name is clearly gendered.
const CLEAR_SHARE: f64 = 0.95;
/// A name is mostly a surname if it is this many times commoner as one.
const SURNAME_RATIO: f64 = 5.0;
/// The census rounds its percentages to this.
const CENSUS_PRECISION: f64 = 0.001;

pub fn table(births: &[PathBuf], surnames: &Path) -> Result<Table> {
    let mut counts: BTreeMap<String, [u32; 2]> = BTreeMap::new();
    for path in births {
        let text = read(path)?;
        for row in csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes()).deserialize() {
            let (name, sex, count): (String, char, u32) = row.with_context(|| path.display().to_string())?;
            counts.entry(name.to_lowercase()).or_default()[usize::from(sex == 'F')] += count;
        }
    }
    let everyone: f64 = counts.values().flatten().copied().map(f64::from).sum();
    let surname_percent = read_surnames(surnames)?;

    let mut table = Table::new("names.tsv", "First names by gender, commonest first.");
    let totals = counts.iter().map(|(name, [boys, girls])| (name, *girls, boys + girls));
    for (name, girls, all) in
        totals.filter(|name| name.2 >= FEWEST_BIRTHS).sorted_by_key(|name| Reverse(name.2))
    {
        let gender = match f64::from(girls) / f64::from(all) {
            share if share >= CLEAR_SHARE => Gender::Feminine,
            share if share <= 1.0 - CLEAR_SHARE => Gender::Masculine,
            _ => Gender::Unknown,
        };
        let percent = 100.0 * f64::from(all) / everyone;
        let mostly_surname = surname_percent
            .get(name)
            .is_some_and(|&surname| surname > SURNAME_RATIO * percent.max(CENSUS_PRECISION));
        match (gender, mostly_surname) {
            (Gender::Unknown, true) => {}
            (_, true) => table.add(format!("{gender} surname"), name),
            (_, false) => table.add(gender, name),
        }
    }
    Ok(table)
}

fn read_surnames(path: &Path) -> Result<HashMap<String, f64>> {
    let read_line = |line: &str| {
        let (name, percent) = line.split_whitespace().next_tuple()?;
        Some((name.to_lowercase(), percent.parse().ok()?))
    };
    let surnames: Option<_> = read(path)?.lines().map(read_line).collect();
    surnames.with_context(|| format!("{}: each line must start with a name and a percentage", path.display()))
}
