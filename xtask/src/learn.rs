//! `cargo xtask learn`: trains the three classic learned resolvers, and writes `model/classic`.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use antecedent::ids::{ChainId, IdVec, MentionId};
use antecedent::learn::{Corpus, Learner, Method, pronoun_examples, pronoun_weights, prune};
use antecedent::resolve::learned::{Classifier, Feature, Linking, PairModel};
use antecedent::{Document, Settings, resolve};
use antecedent_annotate::mention::describe;
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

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

type Text = (Document, IdVec<MentionId, ChainId>);

pub fn run(args: Args) -> Result<()> {
    let (texts, held_out) = (read_corpus(&args.corpus, "train")?, read_corpus(&args.corpus, "dev")?);
    let settings = Settings::default();
    let examples =
        |(document, chains): &Text| pronoun_examples(&resolve::Context::new(document, &settings), chains);
    let pronouns: Vec<_> = texts.par_iter().flat_map_iter(examples).collect();
    let has_label = |label| pronouns.iter().any(|example| example.1 == label);
    ensure!(has_label(true) && has_label(false), "the corpus has too few resolved pronouns to learn from");

    fs::create_dir_all(args.out.join("pairs"))
        .with_context(|| format!("cannot create {}", args.out.display()))?;
    write(&args.out.join("kehler.tsv"), "The weight of each feature.", pronoun_weights(&pronouns))?;
    let papers = [
        (Method::Soon, Feature::SOON, Linking::ClosestFirst),
        (Method::NgCardie, Feature::NG_CARDIE, Linking::BestFirst),
    ];
    for (method, features, linking) in papers {
        let corpus = Corpus {
            training: Corpus::of(&texts, method).whole(),
            held_out: Corpus::of(&held_out, method).whole(),
        };
        let classifier =
            match Learner::Tree.train(&corpus.training, features).pop().context("no tree")?.classifier {
                Classifier::Tree(tree) => Classifier::Tree(prune(tree, linking)),
                linear => linear,
            };
        let model = PairModel { linking, threshold: 50, features: features.into(), classifier };
        let legend = "A leaf shows + or -, and how many of its training pairs corefer.";
        write(&args.out.join(format!("{method}.txt")), legend, model)?;
        let legend = "A vector, its distance, and its coreferent and other pairs in training and held out.";
        write(&args.out.join(format!("pairs/{method}.txt")), legend, corpus)?;
    }
    Ok(())
}

pub fn gum_train(folder: &Path) -> Result<Vec<PathBuf>> {
    gum_split(folder, "train")
}

/// The files of one of GUM's splits. Its Reddit texts are not distributed with it.
fn gum_split(folder: &Path, name: &str) -> Result<Vec<PathBuf>> {
    let splits = read_text(&folder.join("splits.md"))?;
    let split = splits.split("## ").find(|section| section.starts_with(name));
    let lines = split.with_context(|| format!("{} has no {name} split", folder.display()))?.lines();
    let names =
        lines.filter_map(|line| line.trim().strip_prefix("* ")).filter(|name| !name.contains("_reddit_"));
    Ok(names.map(|name| folder.join(format!("dep/{name}.conllu"))).collect())
}

/// Files that are named one by one are all for training.
fn read_corpus(paths: &[PathBuf], split: &str) -> Result<Vec<Text>> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            files.extend(gum_split(path, split)?);
        } else if split == "train" {
            files.push(path.clone());
        }
    }
    let read = |file: &PathBuf| {
        let texts = read_annotated(file)?;
        ensure!(
            texts.iter().all(|text| text.has_trees),
            "{}: training needs dependency trees",
            file.display()
        );
        let mut documents: Vec<Text> = texts
            .iter()
            .map(|text| text.gold())
            .map(|gold| (gold.document, gold.resolution.chains))
            .collect();
        documents.iter_mut().for_each(|(document, _)| describe(document));
        Ok(documents)
    };
    Ok(files.par_iter().map(read).collect::<Result<Vec<_>>>()?.concat())
}

fn write(path: &Path, legend: &str, model: impl Display) -> Result<()> {
    let text = format!("# Written by `cargo xtask learn`. {legend}\n{model}");
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
