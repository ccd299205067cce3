//! `cargo xtask learn`: trains the three classic learned resolvers, and writes `model/classic`.

mod maxent;
mod tree;

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use antecedent::formats::Gold;
use antecedent::resolve::learned::PairModel;
use antecedent::resolve::learned::training::{pair_examples, pronoun_examples};
use antecedent_annotate::mention::describe;
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use strum::VariantArray;

use crate::input::{read_annotated, read_text};

/// Train the soon, ng-cardie and kehler resolvers
#[derive(clap::Args)]
pub struct Args {
    /// A checkout of GUM, whose train split is used, or CoNLL-U files with trees and entities
    #[arg(value_name = "PATH", required = true)]
    corpus: Vec<PathBuf>,
    /// Where to write the models
    #[arg(long, value_name = "FOLDER", default_value = "model/classic")]
    out: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let corpus = read_corpus(&args.corpus)?;
    let pronouns: Vec<_> = corpus
        .par_iter()
        .flat_map_iter(|gold| pronoun_examples(&gold.document, &gold.resolution.chains))
        .collect();
    let has_label = |label| pronouns.iter().any(|example| example.1 == label);
    ensure!(has_label(true) && has_label(false), "the corpus has too few resolved pronouns to learn from");

    let weights = maxent::fit(&pronouns)?;
    fs::create_dir_all(&args.out).with_context(|| format!("cannot create {}", args.out.display()))?;
    write(&args.out.join("kehler.tsv"), "The weight of each feature.", weights)?;
    for &model in PairModel::VARIANTS {
        let examples = |gold: &Gold| pair_examples(model, &gold.document, &gold.resolution.chains);
        let pairs: Vec<_> = corpus.par_iter().flat_map_iter(examples).collect();
        let legend = "A leaf shows + or -, and how many of its training pairs corefer.";
        write(&args.out.join(format!("{model}.txt")), legend, tree::fit(model, pairs)?)?;
    }
    Ok(())
}

/// The files of GUM's train split. Its Reddit texts are not distributed with it.
pub fn gum_train(folder: &Path) -> Result<Vec<PathBuf>> {
    let splits = read_text(&folder.join("splits.md"))?;
    let train = splits.split("## ").find(|section| section.starts_with("train"));
    let lines = train.with_context(|| format!("{} has no train split", folder.display()))?.lines();
    let names =
        lines.filter_map(|line| line.trim().strip_prefix("* ")).filter(|name| !name.contains("_reddit_"));
    Ok(names.map(|name| folder.join(format!("dep/{name}.conllu"))).collect())
}

fn read_corpus(paths: &[PathBuf]) -> Result<Vec<Gold>> {
    let mut files = Vec::new();
    for path in paths {
        files.extend(if path.is_dir() { gum_train(path)? } else { vec![path.clone()] });
    }
    let read = |file: &PathBuf| {
        let texts = read_annotated(file)?;
        ensure!(
            texts.iter().all(|text| text.has_trees),
            "{}: training needs dependency trees",
            file.display()
        );
        let mut documents: Vec<Gold> = texts.iter().map(|text| text.gold()).collect();
        documents.iter_mut().for_each(|gold| describe(&mut gold.document));
        Ok(documents)
    };
    Ok(files.par_iter().map(read).collect::<Result<Vec<_>>>()?.concat())
}

fn write(path: &Path, legend: &str, model: impl Display) -> Result<()> {
    let text = format!("# Written by `cargo xtask learn`. {legend}\n{model}");
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
