//! Analyses the texts of the gallery and the guide, checks each against its claims, and stores all for the page.

mod claim;
mod correction;
mod examples;
mod guide;
mod proof;
mod specimen;
mod words;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use antecedent::share::{Block, Chapter, Example};
use antecedent_annotate::native::ModelChoice;
use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::specimen::Analyst;
use crate::input::read_text;

const GALLERY: &str = "www/gallery";
const GUIDE: &str = "docs/guide";
const STORED_GALLERY: &str = "www/gallery/analysed.json";
const STORED_GUIDE: &str = "www/gallery/guide.json";

/// Analyse the examples and the guide's figures again, and report each claim that no longer holds
#[derive(clap::Args)]
pub struct Args {
    /// The project's root
    #[arg(default_value = ".")]
    root: PathBuf,
    /// The model to analyse them with
    #[arg(long, value_name = "NAME|FILE", default_value = "small")]
    model: PathBuf,
    /// Take each new analysis whose claims hold, even if its mentions, features, trees or chains have changed
    #[arg(long)]
    accept: bool,
}

/// What the page reads.
#[derive(Default)]
struct Stored {
    examples: Vec<Example>,
    chapters: Vec<Chapter>,
}

impl Stored {
    fn read(root: &Path) -> Result<Self> {
        Ok(Self { examples: read(&root.join(STORED_GALLERY))?, chapters: read(&root.join(STORED_GUIDE))? })
    }

    /// Builds both from their source. The analyst may fall back on the analyses in `self`.
    fn rebuilt(&self, root: &Path, analyst: &mut Analyst) -> Result<Self> {
        for example in &self.examples {
            analyst.store(&example.id, &example.fragment)?;
        }
        let examples = examples::build(&root.join(GALLERY), analyst)?;
        for chapter in &self.chapters {
            for block in &chapter.blocks {
                if let Block::Figure(figure) = block {
                    analyst.store(&chapter.topic, &figure.fragment)?;
                }
            }
        }
        Ok(Self { examples, chapters: guide::build(&root.join(GUIDE), analyst)? })
    }
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_str(&read_text(path)?).with_context(|| path.display().to_string())
}

fn write(path: &Path, data: &impl Serialize) -> Result<()> {
    fs::write(path, serde_json::to_string_pretty(data)? + "\n").with_context(|| path.display().to_string())
}

pub fn run(args: Args) -> Result<()> {
    let model = Some(ModelChoice::from(args.model).load()?);
    let mut analyst = Analyst { model, accepts_changes: args.accept, ..Analyst::default() };
    let built = Stored::read(&args.root)?.rebuilt(&args.root, &mut analyst)?;
    write(&args.root.join(STORED_GALLERY), &built.examples)?;
    write(&args.root.join(STORED_GUIDE), &built.chapters)?;

    let mut out = io::stdout();
    for taken in &analyst.taken {
        writeln!(out, "{taken}")?;
    }
    for label in &analyst.changed {
        writeln!(out, "{label} keeps its earlier analysis: the new one differs, and --accept takes it")?;
    }
    for failure in &analyst.failures {
        writeln!(out, "{failure}")?;
    }
    ensure!(
        analyst.failures.is_empty(),
        "{} texts fail their claims with this model",
        analyst.failures.len()
    );
    Ok(writeln!(out, "All claims hold.")?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_stored_bears_out_its_claims_and_is_up_to_date() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let (stored, mut analyst) = (Stored::read(&root).unwrap(), Analyst::default());
        let built = stored.rebuilt(&root, &mut analyst).unwrap();
        assert!(analyst.failures.is_empty(), "{}", analyst.failures.join("\n"));
        assert!(built.examples == stored.examples, "{STORED_GALLERY} is stale: run `cargo xtask gallery`");
        assert!(built.chapters == stored.chapters, "{STORED_GUIDE} is stale: run `cargo xtask gallery`");
    }
}
