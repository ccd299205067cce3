//! The link that the Share button gives, or the file that it saves.

use std::io::{self, Write};

use antecedent::share::{
    FILE_SUFFIX, Fragment, MAX_SET_TEXTS, Placing, SAFE_LINK_LENGTH, Set, Snapshot, Source, View,
};
use antecedent::teach::{Exercise, Task};
use antecedent::{Analysis, Resolver};
use anyhow::{Result, ensure};

use crate::homework::task;
use crate::input::{Input, InputArgs};
use crate::options::ResolverArgs;
use crate::pipeline::{Pipeline, Progress};

/// Print the link that the Share button gives; several texts make a set
#[derive(clap::Args)]
pub struct Args {
    /// The address of the page
    #[arg(long, value_name = "URL", required_unless_present = "save")]
    base: Option<String>,
    /// Print a file to save and open, in place of a link
    #[arg(long, conflicts_with = "base")]
    save: bool,
    /// The title of the set
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// What the students are to do
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
    /// Make it an exercise: antecedents, chains, centers, salience, predict:RESOLVER or counterexample:RESOLVER
    #[arg(long, value_name = "TASK", value_delimiter = ',', value_parser = task)]
    exercise: Vec<Task>,
    /// Mark no answer until the student has finished
    #[arg(long, requires = "exercise")]
    feedback_at_end: bool,
    #[command(flatten)]
    source: SourceArgs,
}

/// One text, and how to analyse it.
#[derive(clap::Args)]
pub struct SourceArgs {
    #[command(flatten)]
    pub resolver: ResolverArgs,
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub pipeline: Pipeline,
}

impl SourceArgs {
    pub fn snapshot(&self) -> Result<Snapshot> {
        self.snapshot_of(self.input.read_one()?)
    }

    fn snapshot_of(&self, input: Input) -> Result<Snapshot> {
        if let Some(saved) = input.saved_with(&self.resolver) {
            return Ok(saved);
        }
        let progress = Progress::new(input.annotated.document.text.len());
        let usual = if input.annotated.has_chains() { Resolver::Given } else { Resolver::default() };
        let settings = self.resolver.over(usual.into());
        // Whoever opens the author's chains may set the neural resolver beside them, which needs its scores.
        let beside = if settings.resolver == Resolver::Given { Resolver::Neural } else { settings.resolver };
        let document = self.pipeline.document(&input, &[settings.resolver, beside], &progress)?;
        Ok(Snapshot::of(&Analysis::new(document, settings)))
    }
}

fn set(args: &Args) -> Result<Set> {
    let inputs: Vec<Input> = args.source.input.read().collect::<Result<_>>()?;
    ensure!(!inputs.is_empty(), "the input holds no text");
    ensure!(
        inputs.len() <= MAX_SET_TEXTS,
        "a set holds up to {MAX_SET_TEXTS} texts, and the input has {}",
        inputs.len()
    );
    let mut texts = Vec::new();
    for input in inputs {
        let mut snapshot = args.source.snapshot_of(input)?;
        if !args.exercise.is_empty() {
            let exercise =
                Exercise { feedback_at_end: args.feedback_at_end, ..Exercise::of(args.exercise.clone()) };
            exercise.validate(&snapshot.document)?;
            snapshot.exercise = Some(exercise);
        }
        texts.push((Placing::default(), snapshot));
    }
    Ok(Set {
        title: args.title.clone().unwrap_or_default(),
        instructions: args.instructions.clone().unwrap_or_default(),
        texts,
    })
}

pub fn run(args: Args) -> Result<()> {
    let set = set(&args)?;
    let view = View { exercise: set.is_exercise(), ..View::default() };
    let source = Source::from(set);
    // What is too large for a file would not open as a link either.
    let file = source.to_file()?;
    let Some(base) = args.base else { return Ok(io::stdout().write_all(file.as_bytes())?) };
    let link = Fragment { view, ..source.into() }.link(&base);
    if link.len() > SAFE_LINK_LENGTH {
        writeln!(
            io::stderr(),
            "antecedent: mail may cut this link of {} characters; --save writes a {FILE_SUFFIX} file instead",
            link.len()
        )?;
    }
    Ok(writeln!(io::stdout(), "{link}")?)
}
