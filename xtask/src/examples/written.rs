//! The written texts in `training/texts`, and the part of them that training never sees.

use std::path::Path;

use antecedent::formats::{Annotated, brackets};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::text::Text;
use crate::input::read_text;

/// Two texts that differ only in their ending share this many characters, and so fall on the same side.
const OPENING: usize = 16;
const HELD_OUT_ONE_IN: u32 = 16;

pub struct Written {
    /// The file and the line.
    pub place: String,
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

pub fn read(folder: &Path) -> Result<Vec<Written>> {
    let paths: Vec<_> = folder.read_dir()?.map_ok(|entry| entry.path()).try_collect()?;
    let mut texts = Vec::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|end| end == "tsv")).sorted() {
        for (index, line) in read_text(path)?.lines().enumerate() {
            let place = format!("{}:{}", path.display(), index + 1);
            texts.push(parse(line, &place).context(place)?);
        }
    }
    Ok(texts)
}

fn parse(line: &str, place: &str) -> Result<Written> {
    let (kind, marked) = line.split_once('\t').context("the line has no tab")?;
    let annotated = brackets::read(&marked.replace("\\n", "\n"))?;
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
    Ok(Written { place: place.to_owned(), kind: kind.to_owned(), annotated })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_projects_texts_are_sound_and_none_comes_twice() {
        let lines = read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../training/texts")).unwrap();
        assert!(lines.len() >= 10_000);
        let repeated = lines.iter().duplicates_by(|line| &line.annotated.document.text);
        assert_eq!(repeated.map(|line| &line.place).collect_vec(), [""; 0]);
    }

    #[test]
    fn a_contrast_pair_is_held_out_together() {
        let is_held_out = |line: String| parse(&line, "").unwrap().is_held_out();
        let sides = (0..200).map(|n| {
            let first = is_held_out(format!("things\t[Cup {n}]1 hit [the tray]2 and [it]1 broke."));
            assert_eq!(first, is_held_out(format!("things\tCup {n} hit [the tray]1 and dented [it]1.")));
            first
        });
        assert!((5..25).contains(&sides.filter(|&side| side).count()));
    }
}
