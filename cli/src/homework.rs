//! The gradebook and the worksheet of a set.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use antecedent::export::worksheet;
use antecedent::share::{HandIn, Set, Source};
use antecedent::teach::Task;
use antecedent::teach::homework::Gradebook;
use anyhow::{Context, Result, ensure};

use crate::input::{name_of, read_text};

/// Mark hand-ins, and write the gradebook as CSV
#[derive(clap::Args)]
pub struct GradeArgs {
    /// A file that holds the homework, or its link
    set: PathBuf,
    /// Files that hold hand-in links anywhere in them; - is standard input
    #[arg(value_name = "HAND-IN", required = true)]
    hand_ins: Vec<PathBuf>,
}

/// Write a set as a LaTeX worksheet
#[derive(clap::Args)]
pub struct WorksheetArgs {
    /// A file that holds the set, or its link
    set: PathBuf,
    /// Write the answer key
    #[arg(long)]
    answers: bool,
}

pub fn grade(args: GradeArgs) -> Result<()> {
    let set = read_set(&args.set)?;
    ensure!(
        set.is_exercise(),
        "{}: it asks no questions; make it with `link --exercise`",
        name_of(&args.set)
    );
    let mut pile = String::new();
    for path in &args.hand_ins {
        match read_text(path) {
            Ok(text) if HandIn::is_in(&text) => pile.extend([&text, "\n"]),
            Ok(_) => crate::report(format_args!("{}: it holds no hand-in", name_of(path))),
            Err(error) => crate::report(error),
        }
    }
    ensure!(!pile.is_empty(), "no hand-in was found");
    Ok(io::stdout().write_all(Gradebook::new(&set, &pile).to_csv().as_bytes())?)
}

pub fn write_worksheet(args: WorksheetArgs) -> Result<()> {
    Ok(io::stdout().write_all(worksheet(&read_set(&args.set)?, args.answers).as_bytes())?)
}

/// A task as `--exercise` names it. One that follows an algorithm takes Hobbs's unless it names another.
pub fn task(name: &str) -> Result<Task, String> {
    let (kind, resolver) = name.trim().split_once([':', '=']).unwrap_or((name.trim(), "hobbs"));
    let resolver = || resolver.parse().map_err(|_| format!("there is no resolver called {resolver}"));
    Ok(match kind {
        "antecedents" => Task::Antecedents,
        "chains" => Task::Chains,
        "centers" | "centres" | "centering" => Task::Centers,
        "salience" => Task::Salience,
        "predict" => Task::Predict(resolver()?),
        "counterexample" => Task::Counterexample(resolver()?),
        _ => {
            return Err(
                "the tasks are antecedents, chains, centers, salience, predict and counterexample".to_owned()
            );
        }
    })
}

fn read_set(path: &Path) -> Result<Set> {
    Source::from_file(&read_text(path)?).and_then(Source::into_set).with_context(|| name_of(path))
}
