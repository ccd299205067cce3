//! The written texts in `training/texts`, and the part of them that training never sees.

use std::path::Path;

use antecedent::formats::{Annotated, Bridge, brackets};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::text::Text;
use crate::input::read_text;

/// Two texts that differ only in their ending share this many characters, and so fall on the same side.
const OPENING: usize = 16;
const HELD_OUT_ONE_IN: u32 = 16;

pub struct Written {
    pub kind: String,
    pub annotated: Annotated,
}

impl Written {
    pub fn is_held_out(&self) -> bool {
        let opening: String = self.annotated.document.text.chars().take(OPENING).collect();
        crc32fast::hash(opening.as_bytes()).is_multiple_of(HELD_OUT_ONE_IN)
    }

    pub fn text(&self) -> Option<Text> {
        let text = Text::marked(&self.annotated)?;
        Some(if self.kind == "bridging" { text } else { text.without_bridging() })
    }
}

/// Every line of the folder's files: its text, or what is wrong with it.
pub fn read(folder: &Path) -> Result<Vec<Result<Written>>> {
    let paths: Vec<_> = folder.read_dir()?.map_ok(|entry| entry.path()).try_collect()?;
    let mut texts = Vec::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|end| end == "tsv")).sorted() {
        for (index, line) in read_text(path)?.lines().enumerate() {
            let place = format!("{}:{}", path.display(), index + 1);
            texts.push(parse(line).context(place));
        }
    }
    Ok(texts)
}

pub fn parse(line: &str) -> Result<Written> {
    let (kind, marked) = line.split_once('\t').context("the line has no tab")?;
    let mut annotated = brackets::read(&marked.replace("\\n", "\n").replace('<', "="))?;
    for mention in annotated.key.mentions.iter_mut().filter(|mention| mention.parts.len() == 1) {
        mention.bridges.push(Bridge { anchor: mention.parts.remove(0), relation: String::new() });
    }
    let key = &annotated.key;
    ensure!(
        key.mentions.iter().all(|mention| mention.unlinked || !key.labels[mention.chain].is_empty()),
        "a mention has no index"
    );
    ensure!(
        key.mentions.iter().all(|mention| !mention.parts.contains(&mention.chain)),
        "a group is its own part"
    );
    ensure!(key.mentions.iter().map(|mention| mention.span).all_unique(), "a phrase is marked twice");
    Ok(Written { kind: kind.to_owned(), annotated })
}
