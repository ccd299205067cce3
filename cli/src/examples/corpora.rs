//! The training split of each corpus, in its publisher's layout.

use std::path::{Path, PathBuf};

use antecedent::document::ByteSpan;
use antecedent::formats::{Annotated, Key, KeyMention, brackets};
use anyhow::{Context, Result};
use itertools::Itertools;
use rayon::prelude::*;

use super::text::Text;
use crate::input::{read_annotated, read_text};

/// About a thousand words, the length of a GUM document.
const NOVEL_PASSAGE_BYTES: usize = 4500;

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
    let names = read_text(&data.join("litbank/splits/train.ids"))?;
    read_all(
        names
            .split_whitespace()
            .map(|name| data.join("litbank/coref/conll").join(name).with_extension("conll")),
    )
}

#[derive(serde::Deserialize)]
struct GapRow {
    #[serde(rename = "Text")]
    text: String,
    #[serde(rename = "Pronoun")]
    pronoun: String,
    #[serde(rename = "Pronoun-offset")]
    offset: usize,
    #[serde(rename = "A")]
    a: String,
    #[serde(rename = "A-coref")]
    is_a: String,
    #[serde(rename = "B")]
    b: String,
    #[serde(rename = "B-coref")]
    is_b: String,
}

pub fn gap(data: &Path) -> Result<Vec<Text>> {
    let source = read_text(&data.join("gap/gap-development.tsv"))?;
    let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').quoting(false).from_reader(source.as_bytes());
    reader.deserialize().filter_map_ok(gap_text).try_collect().context("gap-development.tsv")
}

/// Marks the pronoun, and both names wherever they stand. The texts are ASCII, so offsets are bytes.
fn gap_text(row: GapRow) -> Option<Text> {
    let mention = |start, words: &str, chain| KeyMention {
        span: ByteSpan { start, end: start + words.len() },
        chain,
        ..KeyMention::default()
    };
    let answer = [&row.is_a, &row.is_b].iter().position(|is| is.as_str() == "TRUE").unwrap_or(2);
    let mut mentions = vec![mention(row.offset, &row.pronoun, answer)];
    for (chain, name) in [&row.a, &row.b].into_iter().enumerate() {
        for (start, _) in row.text.match_indices(name.as_str()) {
            let new = mention(start, name, chain);
            let is_word = !row.text[new.span.end..].starts_with(char::is_alphabetic);
            let is_free = mentions.iter().all(|old| old.span.end <= start || new.span.end <= old.span.start);
            mentions.extend((is_word && is_free).then_some(new));
        }
    }
    let key = Key::new(mentions, vec![String::new(); 3]);
    Text::marked(&Annotated::new(row.text, key))
}

pub fn generated(path: &Path) -> Result<Vec<Text>> {
    let read = |line: &str| {
        let (_, marked) = line.split_once('\t').context("a line has no tab")?;
        Ok(Text::marked(&brackets::read(&marked.replace("\\n", "\n"))?))
    };
    let texts: Result<Vec<_>> = read_text(path)?.par_lines().map(read).collect();
    Ok(texts.with_context(|| path.display().to_string())?.into_iter().flatten().collect())
}

pub fn sampled(path: &Path) -> Result<Vec<Text>> {
    let texts: Result<Vec<String>, _> = read_text(path)?.lines().map(serde_json::from_str).collect();
    Ok(texts
        .with_context(|| path.display().to_string())?
        .par_iter()
        .filter_map(|text| Text::unlabelled(text))
        .collect())
}

pub fn novels(data: &Path) -> Result<Vec<Text>> {
    let files: Vec<_> =
        data.join("litbank/original").read_dir()?.map_ok(|entry| entry.path()).try_collect()?;
    let mut passages = Vec::new();
    for path in files.iter().sorted() {
        let mut passage = String::new();
        for paragraph in read_text(path)?.replace('\r', "").split_inclusive("\n\n") {
            passage.push_str(paragraph);
            if passage.len() > NOVEL_PASSAGE_BYTES {
                passages.push(std::mem::take(&mut passage));
            }
        }
    }
    passages.retain(|passage| passage.len() < 2 * NOVEL_PASSAGE_BYTES);
    // Half lose their paragraphs, as pasted text often has.
    passages.iter_mut().step_by(2).for_each(|passage| *passage = passage.split_whitespace().join(" "));
    Ok(passages.par_iter().filter_map(|passage| Text::unlabelled(passage)).collect())
}
