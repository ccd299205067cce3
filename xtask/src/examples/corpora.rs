//! The training split of each corpus, in its publisher's layout.

use std::path::{Path, PathBuf};

use antecedent::formats::brackets;
use anyhow::{Context, Result};
use itertools::Itertools;
use rayon::prelude::*;

use super::text::Text;
use crate::input::{read_annotated, read_text};

/// About a thousand words, the length of a GUM document.
const PASSAGE_BYTES: usize = 4500;

fn read_all(paths: impl Iterator<Item = PathBuf>) -> Result<Vec<Text>> {
    let files: Result<Vec<_>> = paths.collect_vec().par_iter().map(|path| read_annotated(path)).collect();
    Ok(files?.par_iter().flatten().filter_map(Text::marked).collect())
}

pub fn gum(data: &Path) -> Result<Vec<Text>> {
    read_all(crate::learn::gum_train(&data.join("gum"))?.into_iter())
}

pub fn ewt(data: &Path) -> Result<Vec<Text>> {
    read_all([data.join("ewt/en_ewt-ud-train.conllu")].into_iter())
}

pub fn litbank(data: &Path) -> Result<Vec<Text>> {
    read_all(litbank_train(data)?.into_iter())
}

pub fn litbank_train(data: &Path) -> Result<Vec<PathBuf>> {
    let names = read_text(&data.join("litbank/splits/train.ids"))?;
    let path = |name| data.join("litbank/coref/conll").join(name).with_extension("conll");
    Ok(names.split_whitespace().map(path).collect())
}

pub fn generated(path: &Path) -> Result<Vec<Text>> {
    let read = |line: &str| {
        let (_, marked) = line.split_once('\t').context("a line has no tab")?;
        Ok(Text::marked(&brackets::read(&marked.replace("\\n", "\n"))?))
    };
    let texts: Result<Vec<_>> = read_text(path)?.par_lines().map(read).collect();
    Ok(texts.with_context(|| path.display().to_string())?.into_iter().flatten().collect())
}

pub fn novels(data: &Path) -> Result<Vec<String>> {
    let files: Vec<_> =
        data.join("litbank/original").read_dir()?.map_ok(|entry| entry.path()).try_collect()?;
    files.iter().sorted().map(|path| Ok(read_text(path)?.replace('\r', ""))).collect()
}

/// Long texts in pieces of whole paragraphs, for a teacher to label.
pub fn passages(texts: &[String]) -> Vec<Text> {
    let mut passages = Vec::new();
    for text in texts {
        let mut passage = String::new();
        for paragraph in text.split_inclusive("\n\n") {
            passage.push_str(paragraph);
            if passage.len() > PASSAGE_BYTES {
                passages.push(std::mem::take(&mut passage));
            }
        }
        passages.push(passage);
    }
    passages.retain(|passage| (PASSAGE_BYTES / 10..2 * PASSAGE_BYTES).contains(&passage.len()));
    // Half lose their paragraphs, as pasted text often has.
    passages.iter_mut().step_by(2).for_each(|passage| *passage = passage.split_whitespace().join(" "));
    passages.par_iter().filter_map(|passage| Text::unlabelled(passage)).collect()
}
