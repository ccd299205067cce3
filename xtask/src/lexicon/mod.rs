//! `cargo xtask lexicon`: rebuilds the derived word lists of `model/lexicon`.

mod names;
mod nouns;
mod relations;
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
    /// VerbNet 3.4's folder of XML files; without it, the lists of verbs stay as they are
    #[arg(long, value_name = "FOLDER")]
    verbnet: Option<PathBuf>,
    /// Lines of name,sex,count, as in the US Social Security Administration's yob files
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "surnames")]
    births: Vec<PathBuf>,
    /// The 1990 US Census's dist.all.last; without it, the list of names stays as it is
    #[arg(long, value_name = "FILE", requires = "births")]
    surnames: Option<PathBuf>,
    /// Where to write the lists
    #[arg(long, value_name = "FOLDER", default_value = "model/lexicon")]
    out: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let nouns = wordnet::Part::read(&args.wordnet, "noun")?;
    let mut tables = vec![nouns::table(&nouns)?];
    if let Some(verbnet) = &args.verbnet {
        tables.extend(verbs::tables(&wordnet::Part::read(&args.wordnet, "verb")?, &verbnet::read(verbnet)?));
    }
    if let Some(surnames) = &args.surnames {
        tables.push(names::table(&args.births, surnames)?);
    }
    let files = tables.iter().map(|table| (table.file, table.text()));
    for (file, text) in files.chain([(relations::FILE, relations::text(&nouns)?)]) {
        let path = args.out.join(file);
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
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
