//! Writes the corpora as examples for `training/`: a folder of JSONL shards for each.

pub mod corpora;
mod example;
pub mod gap;
mod homographs;
mod meta;
mod swap;
mod tagged;
mod text;
pub mod winogrande;
pub mod written;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use rayon::prelude::*;

use crate::input::read_text;
use example::Example;
use meta::Vocabularies;
use text::Text;

const WORDS_IN_A_SHARD: usize = 300_000;
/// People type without capitals, and the large model reads letter case.
const LOWER_CASE_ONE_IN: usize = 8;
const EXCERPTED_ONE_IN: usize = 7;

/// Write the network's training examples from the corpora
#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds gum, ewt, litbank, gap and winogrande, and for --unlabelled brown and masc_tagged
    #[arg(long, value_name = "FOLDER")]
    data: PathBuf,
    /// The Hugging Face checkpoint that the small model starts from
    #[arg(long, value_name = "FOLDER")]
    small: PathBuf,
    /// The Hugging Face checkpoint that the large model starts from
    #[arg(long, value_name = "FOLDER")]
    large: PathBuf,
    /// What `cargo xtask generate` wrote
    #[arg(long, value_name = "FILE")]
    generated: Option<PathBuf>,
    /// The folder of written texts
    #[arg(long, value_name = "FOLDER", default_value = "training/texts")]
    written: PathBuf,
    /// Also write the unlabelled corpora, for a teacher to label
    #[arg(long)]
    unlabelled: bool,
    /// A plain text on which the Rust network is compared with PyTorch
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    fs::create_dir_all(&args.out).with_context(|| args.out.display().to_string())?;
    let vocabularies = meta::write(&args.small, &args.large, &args.out)?;
    let write = |name: &str, texts: &[Text]| write_corpus(&args.out.join(name), texts, &vocabularies);
    if let Some(path) = &args.reference {
        write("reference", Text::unlabelled(&read_text(path)?).as_slice())?;
    }
    let (gum, ewt) = (corpora::gum(&args.data)?, corpora::ewt(&args.data)?);
    let (litbank, gap) = (corpora::litbank(&args.data)?, gap::read(&args.data)?);
    write("ewt", &ewt)?;
    write("ewt-homographs", &homographs::all(&ewt))?;
    let written = written::read(&args.written)?;
    let written = written.iter().filter(|line| !line.is_held_out()).filter_map(|line| line.text()).collect();
    let winogrande = winogrande::read(&args.data)?;
    let marked = [
        ("gum", &gum),
        ("litbank", &litbank),
        ("gap", &gap),
        ("written", &written),
        ("winogrande", &winogrande),
    ];
    for (name, texts) in marked {
        write(name, texts)?;
        let mut swapped = swap::all(texts, 0);
        swapped
            .iter_mut()
            .step_by(LOWER_CASE_ONE_IN)
            .for_each(|text| text.document.text.make_ascii_lowercase());
        write(&format!("{name}-swapped"), &swapped)?;
    }
    if let Some(path) = &args.generated {
        write("generated", &corpora::generated(path)?)?;
    }
    if !args.unlabelled {
        return Ok(());
    }

    let unmarked = |texts: &[Text]| -> Vec<Text> {
        let texts: Vec<Text> =
            texts.iter().filter_map(|text| Text::unlabelled(&text.document.text)).collect();
        [swap::all(&texts, 1), texts].concat()
    };
    let unlabelled = [
        ("web", unmarked(&ewt)),
        ("wikipedia", unmarked(&gap)),
        ("brown", corpora::passages(&tagged::brown(&args.data)?)),
        ("masc", corpora::passages(&tagged::masc(&args.data)?)),
        ("novels", corpora::passages(&corpora::novels(&args.data)?)),
    ];
    for (name, texts) in &unlabelled {
        write(name, texts)?;
    }
    let sources =
        unlabelled.iter().flat_map(|(_, texts)| texts.iter().step_by(EXCERPTED_ONE_IN)).collect_vec();
    write("excerpts", &sources.into_par_iter().flat_map_iter(Text::excerpts).collect::<Vec<_>>())
}

fn write_corpus(folder: &Path, texts: &[Text], vocabularies: &Vocabularies) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir(folder)?;
    let words: usize = texts.iter().map(|text| text.document.tokens.len()).sum();
    writeln!(std::io::stderr(), "{}: {} texts, {words} words", folder.display(), texts.len())?;
    let texts_in_a_shard = texts.len().div_ceil(words.div_ceil(WORDS_IN_A_SHARD).max(1)).max(1);
    texts.par_chunks(texts_in_a_shard).enumerate().try_for_each(|(index, shard)| {
        let mut file = BufWriter::new(File::create(folder.join(format!("{index:03}.jsonl")))?);
        for text in shard {
            serde_json::to_writer(&mut file, &Example::new(text, vocabularies))?;
            writeln!(file)?;
        }
        Ok(file.flush()?)
    })
}
