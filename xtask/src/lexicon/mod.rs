//! `cargo xtask lexicon`: rebuilds the derived word lists of `model/lexicon`.

mod names;
mod nouns;
mod verbnet;
mod verbs;
mod wordnet;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Rebuild the word lists from WordNet, VerbNet and name counts
#[derive(clap::Args)]
pub struct Args {
    /// WordNet 3.0's database folder, which holds data.noun
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
    /// VerbNet 3.4's folder of XML files
    #[arg(long, value_name = "FOLDER")]
    verbnet: PathBuf,
    /// Lines of name,sex,count, as in the US Social Security Administration's yob files
    #[arg(long, value_name = "FILE", num_args = 1.., required = true)]
    births: Vec<PathBuf>,
    /// The 1990 US Census's dist.all.last
    #[arg(long, value_name = "FILE")]
    surnames: PathBuf,
    /// Where to write the lists
    #[arg(long, value_name = "FOLDER", default_value = "model/lexicon")]
    out: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let verbs = verbs::tables(&wordnet::Part::read(&args.wordnet, "verb")?, &verbnet::read(&args.verbnet)?);
    let nouns = nouns::table(&wordnet::Part::read(&args.wordnet, "noun")?)?;
    let names = names::table(&args.births, &args.surnames)?;
    for table in verbs.into_iter().chain([nouns, names]) {
        let path = args.out.join(table.file);
        fs::write(&path, table.text()).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Words grouped under labels, in the order that they were added.
struct Table {
    file: &'static str,
    comment: &'static str,
    words: BTreeMap<String, Vec<String>>,
}

impl Table {
    const WORDS_PER_LINE: usize = 40;

    fn new(file: &'static str, comment: &'static str) -> Self {
        Self { file, comment, words: BTreeMap::new() }
    }

    fn add(&mut self, label: impl Display, word: &str) {
        self.words.entry(label.to_string()).or_default().push(word.to_owned());
    }

    fn text(&self) -> String {
        let mut text = format!("# {}\n# Written by `cargo xtask lexicon`. See README.md.\n", self.comment);
        for (label, words) in &self.words {
            text.extend(
                words.chunks(Self::WORDS_PER_LINE).map(|line| format!("{label}\t{}\n", line.join(" "))),
            );
        }
        text
    }
}
