//! The gallery: examples and ready exercises.

use std::path::Path;

use antecedent::share::{Example, Fragment, Snapshot, Source, View};
use antecedent::teach::{Exercise, Task};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde::Deserialize;

use super::specimen::{Analyst, Specimen};
use crate::input::read_text;

const SOURCES: [&str; 2] = ["examples.toml", "exercises.toml"];

#[derive(Deserialize)]
struct SourceFile {
    example: Vec<toml::Table>,
}

#[derive(Deserialize)]
struct Entry {
    id: String,
    group: String,
    title: String,
    note: String,
    tasks: Option<Vec<Task>>,
}

pub fn build(folder: &Path, analyst: &mut Analyst) -> Result<Vec<Example>> {
    let mut examples = Vec::new();
    for name in SOURCES {
        let file: SourceFile = toml::from_str(&read_text(&folder.join(name))?).context(name)?;
        for (number, table) in (1..).zip(file.example) {
            let (specimen, Entry { id, group, title, note, tasks }) =
                Specimen::with(table, &["id", "group", "title", "note", "tasks"])
                    .with_context(|| format!("example {number} of {name}"))?;
            let Some(snapshot) = analyst.snapshot(&id, &specimen)? else { continue };
            let exercise = tasks.map(|tasks| Exercise { tasks, ..Exercise::default() });
            let view = View { exercise: exercise.is_some(), ..View::default() };
            let source = Source::Analysed(Snapshot { exercise, ..snapshot }.into());
            let fragment = Fragment { view, ..source.into() }.to_string();
            examples.push(Example { id, group, title, note, resolvers: specimen.resolvers(), fragment });
        }
    }
    if let Some(id) = examples.iter().map(|example| &example.id).duplicates().next() {
        bail!("two examples are called {id}");
    }
    Ok(examples)
}
