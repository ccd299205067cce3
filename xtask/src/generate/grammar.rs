//! The rules in `grammar/`, and their division into training and held-out lines.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::lexicon::Lexicon;
use super::template::{self, Part};

macro_rules! files {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../grammar/", $name, ".txt")))),*] };
}

pub const FILES: &[(&str, &str)] = files![
    "phenomena",
    "people",
    "things",
    "common",
    "predicates",
    "causality",
    "occupations",
    "relations",
    "contrasts",
    "reasons",
    "services",
    "transfer",
    "plausibility",
    "selection",
    "salience",
    "binding",
    "expletives",
    "plurals",
    "naming",
    "speakers"
];

/// One verb or template in this many is held out.
const HELD_OUT_ONE_IN: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Split {
    Train,
    /// Only the verbs and templates that `train` never uses
    HeldOut,
    /// Both, for a final model
    All,
}

pub struct Line {
    pub source: String,
    pub weight: usize,
    pub parts: Vec<Part>,
}

impl Line {
    pub fn verb(&self) -> &str {
        self.source.split(' ').next().unwrap_or_default()
    }
}

pub struct Grammar(pub HashMap<String, Vec<Line>>);

/// How a rule is written, and which of its lines may be held out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Lines,
    Templates,
    Words,
    Phrases,
    Verbs,
}

impl Grammar {
    pub fn parse(files: &[(&str, &str)], lexicon: &Lexicon, split: Split) -> Result<Self> {
        let mut rules = HashMap::new();
        for (file, text) in files {
            for block in text.split("\n@").skip(1) {
                let mut lines = block.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with('#'));
                let header = lines.next().unwrap_or_default();
                let (name, kind) = header.split_once(' ').unwrap_or((header, ""));
                let rule = rule(kind, lines, lexicon).with_context(|| format!("{file}: @{name}"))?;
                ensure!(rules.insert(name.to_owned(), rule).is_none(), "{file}: @{name} is defined twice");
            }
        }
        let verbs = rules.values().filter(|rule| rule.0 == Kind::Verbs).flat_map(|rule| &rule.1);
        let common: HashSet<String> =
            verbs.filter(|line| line.weight > 1).map(|l| l.verb().to_owned()).collect();
        Ok(Self(
            rules
                .into_iter()
                .map(|(name, (kind, lines))| (name, keep(lines, kind, split, &common)))
                .collect(),
        ))
    }

    pub fn rule(&self, name: &str) -> Result<&[Line]> {
        self.0.get(name).map(Vec::as_slice).with_context(|| format!("there is no rule @{name}"))
    }
}

fn rule<'a>(
    kind: &str,
    lines: impl Iterator<Item = &'a str>,
    lexicon: &Lexicon,
) -> Result<(Kind, Vec<Line>)> {
    let kind = match kind {
        "" => Kind::Lines,
        "templates" => Kind::Templates,
        "words" => Kind::Words,
        "phrases" => Kind::Phrases,
        "verbs" => Kind::Verbs,
        _ => bail!("unknown kind `{kind}`"),
    };
    let sources = match kind {
        Kind::Lines | Kind::Templates => lines.map(str::to_owned).collect(),
        _ => list(lines, lexicon)?,
    };
    ensure!(!sources.is_empty(), "the rule is empty");
    Ok((kind, sources.iter().map(|source| line(source)).try_collect()?))
}

/// A rule's lines on one side of the split. Weighted lines are the commonest wording, and always train.
fn keep(mut lines: Vec<Line>, kind: Kind, split: Split, common_verbs: &HashSet<String>) -> Vec<Line> {
    let rare = lines.iter().filter(|line| line.weight == 1);
    let held_out: HashSet<u64> = match kind {
        Kind::Lines | Kind::Words => HashSet::new(),
        Kind::Templates | Kind::Phrases => {
            rare.map(|line| hash(&line.source)).k_smallest(lines.len().div_ceil(HELD_OUT_ONE_IN)).collect()
        }
        // A verb is held out of every list at once.
        Kind::Verbs => rare
            .filter(|line| !common_verbs.contains(line.verb()))
            .filter(|line| hash(line.verb()).is_multiple_of(HELD_OUT_ONE_IN as u64))
            .map(|line| hash(&line.source))
            .collect(),
    };
    if split != Split::All && !held_out.is_empty() && held_out.len() < lines.len() {
        lines.retain(|line| held_out.contains(&hash(&line.source)) == (split == Split::HeldOut));
    }
    lines
}

/// Comma-separated items. `verbnet:` and `wordnet:` items bring in a class, and `-word` drops one of its members.
fn list<'a>(lines: impl Iterator<Item = &'a str>, lexicon: &Lexicon) -> Result<Vec<String>> {
    let (mut items, mut dropped) = (Vec::new(), HashSet::new());
    for item in lines.flat_map(|line| line.split(',')).map(str::trim).filter(|item| !item.is_empty()) {
        if let Some(class) = item.strip_prefix("verbnet:") {
            items.extend(lexicon.verbs(class)?);
        } else if let Some(noun) = item.strip_prefix("wordnet:") {
            items.extend(lexicon.hyponyms(noun)?);
        } else if let Some(word) = item.strip_prefix('-') {
            dropped.insert(word);
        } else {
            items.push(item.to_owned());
        }
    }
    Ok(items.into_iter().filter(|item| !dropped.contains(item.as_str())).unique().collect())
}

fn line(text: &str) -> Result<Line> {
    let weighted = text.split_once("* ").and_then(|(weight, rest)| Some((weight.parse().ok()?, rest)));
    let (weight, source) = weighted.unwrap_or((1, text));
    let parts = template::parse(source).with_context(|| format!("in `{source}`"))?;
    Ok(Line { source: source.to_owned(), weight, parts })
}

/// The same on every platform and in every release, which the standard library's hashers do not promise.
fn hash(words: &str) -> u64 {
    words.bytes().fold(0, |hash, byte| fastrand::Rng::with_seed(hash ^ u64::from(byte)).u64(..))
}
