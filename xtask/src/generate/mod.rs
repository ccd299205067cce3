//! Short English texts with marked coreference, for the phenomena that the corpora lack.

mod english;
mod expand;
mod grammar;
mod lexicon;
mod surface;
mod template;
#[cfg(test)]
mod tests;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::Result;

use grammar::{Grammar, Split};
use lexicon::Lexicon;

/// Print training texts, one a line: the phenomenon, a tab, and the text in bracket notation
#[derive(clap::Args)]
pub struct Args {
    /// VerbNet's XML files, or the folder that holds `verbnet3.4`
    #[arg(long, value_name = "DIR")]
    verbnet: PathBuf,
    /// WordNet 3.0's database files
    #[arg(long, value_name = "DIR", default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
    /// Which verbs and templates to use
    #[arg(long, value_enum, default_value = "train")]
    split: Split,
    /// How many texts to print
    #[arg(long, value_name = "N", default_value_t = 20)]
    count: usize,
    /// The same seed gives the same texts
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

pub fn run(options: Args) -> Result<()> {
    let lexicon = Lexicon::open(&options.verbnet, &options.wordnet)?;
    let grammar = Grammar::parse(grammar::FILES, &lexicon, options.split)?;
    match print(&grammar, &options) {
        Err(error) if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == ErrorKind::BrokenPipe) => {
            Ok(())
        }
        result => result,
    }
}

fn print(grammar: &Grammar, options: &Args) -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(options.seed);
    let mut output = BufWriter::new(io::stdout().lock());
    for _ in 0..options.count {
        let (phenomenon, text) = expand::draw(grammar, &mut rng)?;
        writeln!(output, "{phenomenon}\t{}", text.replace('\n', "\\n"))?;
    }
    Ok(output.flush()?)
}
