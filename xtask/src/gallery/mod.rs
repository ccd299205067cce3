//! Analyses the gallery's texts, and checks each against its note.

mod claim;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use antecedent::formats::brackets;
use antecedent::share::{Example, Fragment, Snapshot, Source, View};
use antecedent::teach::{Exercise, Task};
use antecedent::{Analysis, Document, Settings};
use antecedent_annotate::native::ModelChoice;
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde::Deserialize;

use self::claim::Claim;
use crate::input::read_text;

const SOURCES: [&str; 2] = ["examples.toml", "exercises.toml"];
const ANALYSED: &str = "analysed.json";

/// Analyse the page's examples again, and report each note that no longer holds
#[derive(clap::Args)]
pub struct Args {
    /// The folder with the gallery's source
    #[arg(default_value = "www/gallery")]
    folder: PathBuf,
    /// The model to analyse them with
    #[arg(long, value_name = "NAME|FILE", default_value = "small")]
    model: PathBuf,
}

#[derive(Deserialize)]
struct SourceFile {
    example: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    group: String,
    title: String,
    note: String,
    #[serde(default)]
    accessibility: bool,
    tasks: Option<Vec<Task>>,
    claim: Vec<Claim>,
}

impl Entry {
    fn text(&self) -> Result<String> {
        let chains = self.claim.iter().find_map(|claim| claim.chains.as_ref());
        Ok(brackets::read(chains.context("no claim gives the text")?)?.document.text)
    }

    /// The entry as the page gets it, if every claim holds of this document.
    fn checked(&self, document: &Document) -> Result<Example> {
        ensure!(document.text == self.text()?, "the text has changed");
        let settings = Settings { accessibility: self.accessibility, ..Settings::default() };
        let faults = self.claim.iter().flat_map(|claim| claim.faults(document, &settings)).join("; ");
        ensure!(faults.is_empty(), "{faults}");
        let resolvers = self.claim.iter().flat_map(|claim| claim.by.iter().copied()).unique().collect_vec();
        let resolver = *resolvers.first().context("no claim names a resolver")?;
        let analysis = Analysis::new(document.clone(), Settings { resolver, ..settings });
        let exercise = self.tasks.clone().map(|tasks| Exercise { tasks, attempts: Vec::new() });
        let view = View { exercise: exercise.is_some(), ..View::default() };
        let source = Source::Analysed(Snapshot { exercise, ..Snapshot::of(&analysis) }.into());
        Ok(Example {
            id: self.id.clone(),
            group: self.group.clone(),
            title: self.title.clone(),
            note: self.note.clone(),
            resolvers,
            fragment: Fragment { view, ..source.into() }.to_string(),
        })
    }

    fn rechecked(&self, stored: &[Example]) -> Result<Example> {
        let example = stored.iter().find(|example| example.id == self.id).context("it is not stored")?;
        let Some(Source::Analysed(snapshot)) = Fragment::parse(&example.fragment)?.source else {
            bail!("it is stored without its analysis");
        };
        self.checked(&snapshot.document)
    }
}

fn entries(folder: &Path) -> Result<Vec<Entry>> {
    let read = |name| {
        let file: SourceFile = toml::from_str(&read_text(&folder.join(name))?).context(name)?;
        anyhow::Ok(file.example)
    };
    let entries: Vec<Entry> = SOURCES.into_iter().map(read).flatten_ok().try_collect()?;
    if let Some(id) = entries.iter().map(|entry| &entry.id).duplicates().next() {
        bail!("two examples are called {id}");
    }
    Ok(entries)
}

fn stored(folder: &Path) -> Result<Vec<Example>> {
    serde_json::from_str(&read_text(&folder.join(ANALYSED))?).context(ANALYSED)
}

pub fn run(args: Args) -> Result<()> {
    let entries = entries(&args.folder)?;
    let model = ModelChoice::from(args.model).load()?;
    let stored = stored(&args.folder).unwrap_or_default();
    let (mut examples, mut failures) = (Vec::new(), 0);
    for entry in &entries {
        let analyse = || entry.checked(&model.annotate(&entry.text()?)?);
        match analyse() {
            Ok(example) => examples.push(example),
            Err(fault) => {
                // The page must never show a note that is false of the figure above it.
                let earlier = entry.rechecked(&stored).ok();
                let fate = if earlier.is_some() { "keeps its earlier analysis" } else { "is left out" };
                writeln!(io::stdout(), "{} {fate}: {fault:#}", entry.id)?;
                examples.extend(earlier);
                failures += 1;
            }
        }
    }
    fs::write(args.folder.join(ANALYSED), serde_json::to_string_pretty(&examples)? + "\n")
        .context(ANALYSED)?;
    ensure!(failures == 0, "{failures} of {} notes do not hold with this model", entries.len());
    Ok(writeln!(io::stdout(), "All {} notes hold.", entries.len())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stored_example_bears_out_its_note() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../www/gallery");
        let (entries, stored) = (entries(&folder).unwrap(), stored(&folder).unwrap());
        assert_eq!(stored.len(), entries.len(), "run `cargo xtask gallery`");
        for (entry, example) in entries.iter().zip(&stored) {
            let checked = entry.rechecked(&stored).unwrap_or_else(|fault| panic!("{}: {fault:#}", entry.id));
            assert_eq!(&checked, example, "run `cargo xtask gallery`");
        }
    }
}
