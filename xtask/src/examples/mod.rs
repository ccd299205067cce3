//! Writes the corpora as examples for `training/`: a folder of JSONL shards for each.

mod corpora;
mod example;
pub mod gap;
mod homographs;
mod swap;
mod text;
pub mod winogrande;
pub mod written;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use antecedent::document::{EntityClass, LinkKind, Relation, Tag};
use antecedent_annotate::network::Vocabulary;
use anyhow::{Context, Result};
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::json;
use strum::VariantArray;

use crate::input::read_text;
use example::Example;
use text::Text;

const WORDS_IN_A_SHARD: usize = 300_000;
/// People type without capitals, and the large model reads letter case.
const LOWER_CASE_ONE_IN: usize = 8;

/// Write the network's training examples from the corpora
#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds gum, ewt, litbank, gap and winogrande
    #[arg(long, value_name = "FOLDER")]
    data: PathBuf,
    /// The encoder's vocab.txt
    #[arg(long, value_name = "FILE")]
    vocabulary: PathBuf,
    /// What antecedent-generator wrote
    #[arg(long, value_name = "FILE")]
    generated: Option<PathBuf>,
    /// The folder of written texts
    #[arg(long, value_name = "FOLDER", default_value = "training/texts")]
    written: PathBuf,
    /// Also write the unlabelled corpora, for a teacher to label
    #[arg(long)]
    unlabelled: bool,
    /// Unlabelled texts for the teacher, one JSON string a line
    #[arg(long, value_name = "FILE")]
    sampled: Option<PathBuf>,
    /// A plain text on which the Rust network is compared with PyTorch
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    fs::create_dir_all(&args.out).with_context(|| args.out.display().to_string())?;
    let vocabulary = write_meta(&args)?;
    let write = |name: &str, texts: &[Text]| write_corpus(&args.out.join(name), texts, &vocabulary);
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

    let modern = || gum.iter().chain(&ewt).chain(&gap);
    let openings =
        modern().flat_map(|text| text.paragraph_openings()).map(|opening| opening.replace('\n', " "));
    fs::write(args.out.join("openings.txt"), { openings }.join("\n"))?;
    let resegmented: Vec<Text> = modern().filter_map(|text| Text::unlabelled(&text.document.text)).collect();
    let swapped = [1, 2].map(|seed| swap::all(&resegmented, seed));
    write("modern", &[resegmented.clone(), swapped.concat()].concat())?;
    let novels = corpora::novels(&args.data)?;
    write("novels", &novels)?;
    let sampled = args.sampled.as_deref().map(corpora::sampled).transpose()?.unwrap_or_default();
    write("sampled", &sampled)?;
    let sources =
        resegmented.iter().chain(novels.iter().step_by(5)).chain(sampled.iter().step_by(10)).collect_vec();
    write("excerpts", &sources.into_par_iter().flat_map_iter(Text::excerpts).collect::<Vec<_>>())
}

/// Keeps the word pieces that English needs, and tells `training/` which rows of the encoder they are.
fn write_meta(args: &Args) -> Result<Vocabulary> {
    let all = read_text(&args.vocabulary)?;
    let is_needed =
        |piece: &str| !piece.starts_with("[unused") && (piece.is_ascii() || "£€¥°§©®–—•×±".contains(piece));
    let (rows, pieces): (Vec<usize>, Vec<&str>) =
        all.lines().enumerate().filter(|(_, piece)| is_needed(piece)).unzip();
    let labels = json!({
        "tags": Tag::VARIANTS.len(),
        "relations": Relation::VARIANTS.len(),
        "classes": EntityClass::VARIANTS.len(),
        "kinds": LinkKind::VARIANTS.len(),
        "clause_link": LinkKind::Discourse as usize,
        "verbs": Tag::VARIANTS.iter().positions(|tag| tag.is_verb()).collect_vec(),
        "cop": Relation::Cop as usize,
        "cc": Relation::Cc as usize,
        "punct": Relation::Punct as usize,
    });
    fs::write(
        args.out.join("meta.json"),
        json!({"rows": rows, "vocabulary": pieces, "labels": labels}).to_string(),
    )?;
    Vocabulary::word_pieces(pieces)
        .with_context(|| format!("{} is not a BERT vocabulary", args.vocabulary.display()))
}

fn write_corpus(folder: &Path, texts: &[Text], vocabulary: &Vocabulary) -> Result<()> {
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
            serde_json::to_writer(&mut file, &Example::new(text, vocabulary))?;
            writeln!(file)?;
        }
        Ok(file.flush()?)
    })
}
