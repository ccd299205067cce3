//! Which nouns depend on which, for bridging: WordNet's parts and members, and the frames written for this project.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::{Context, Result};
use itertools::Itertools;

use super::wordnet::{Offset, Part};

pub const FILE: &str = "relations.tsv";
const FRAMES: &str = include_str!("../../../model/lexicon/frames.tsv");
/// The lexicographer files of artifacts, writings and groups, by lexnames(5).
const FILES_OF_WHOLES: [u8; 3] = [6, 10, 14];
const FILE_OF_PERSONS: u8 = 18;
/// A synset with more kinds than this, such as "structure", is too general for its parts to say anything.
const MOST_KINDS: usize = 300;
/// A part is seldom a word's first sense: think of "tongue" and "sole".
const SENSES_OF_A_PART: usize = 3;

type Words<'a> = HashMap<Offset, BTreeSet<&'a str>>;

/// The lines of the file: a type, the dependent nouns, and their anchors.
pub fn text(nouns: &Part) -> Result<String> {
    let (kinds, names) = kinds_and_names(nouns);
    let mut text = "# How a noun depends on another, the nouns that do, and their anchors.\n\
        # Written by `cargo xtask lexicon`. See README.md.\n"
        .to_owned();
    for line in FRAMES.lines().filter(|line| !line.starts_with('#')) {
        let (dependents, anchors) = line.rsplit_once('\t').context("a frame has three cells")?;
        let mut all = BTreeSet::new();
        for anchor in anchors.split_whitespace() {
            let (lemma, number) = anchor.split_once('.').unwrap_or((anchor, ""));
            all.extend(Some(lemma).filter(|lemma| !lemma.contains('_')));
            if let Ok(number) = number.parse::<usize>() {
                let sense = nouns.senses.get(lemma).and_then(|senses| senses.get(number - 1));
                let synset = sense.with_context(|| format!("WordNet lacks {anchor}"))?.synset;
                all.extend(kinds.get(&synset).into_iter().flatten());
            }
        }
        text += &format!("{dependents}\t{}\n", all.iter().join(" "));
    }
    for (offset, whole) in nouns.synsets.iter().collect::<BTreeMap<_, _>>() {
        let anchors = kinds.get(offset).filter(|kinds| kinds.len() <= MOST_KINDS);
        let Some(anchors) = anchors.filter(|_| FILES_OF_WHOLES.contains(&whole.file)) else { continue };
        let members = whole.members.iter().filter(|member| nouns.synsets[member].file == FILE_OF_PERSONS);
        let parts: BTreeSet<_> =
            whole.parts.iter().chain(members).filter_map(|it| names.get(it)).flatten().collect();
        if !parts.is_empty() {
            text += &format!("part\t{}\t{}\n", parts.iter().join(" "), anchors.iter().join(" "));
        }
    }
    Ok(text)
}

/// For each synset: the nouns whose usual sense is it or a kind of it, and the nouns that may name it.
fn kinds_and_names(nouns: &Part) -> (Words<'_>, Words<'_>) {
    let (mut kinds, mut names) = (Words::new(), Words::new());
    for (lemma, senses) in nouns.plain_lemmas() {
        for sense in senses.iter().take(SENSES_OF_A_PART).filter(|sense| !sense.is_capitalised) {
            names.entry(sense.synset).or_default().insert(lemma);
        }
        let mut above: Vec<Offset> =
            senses.first().filter(|it| !it.is_capitalised).map(|it| it.synset).into_iter().collect();
        while let Some(synset) = above.pop() {
            kinds.entry(synset).or_default().insert(lemma);
            above.extend(&nouns.synsets[&synset].hypernyms);
        }
    }
    (kinds, names)
}
