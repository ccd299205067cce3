//! Score a response against a key.

mod pairs;
mod report;

use std::io::{self, Write};
use std::path::PathBuf;

use antecedent::metrics::{Comparison, Named, Options, Scores, Tally};
use anyhow::{Result, ensure};
use serde_json::json;

use crate::tally::{ScoringArgs, documents, scores_json, tally_json};

/// Score a response against a key
#[derive(clap::Args)]
pub struct Args {
    /// An annotated file in any format, or a partition such as '{A B C} {D E}'
    key: PathBuf,
    /// The same text as a resolver has it, in any format, or another partition
    response: PathBuf,
    #[command(flatten)]
    scoring: ScoringArgs,
    /// The format of the output
    #[arg(long, value_name = "FORMAT", default_value = "table")]
    to: Output,
    /// Show each formula with its numbers filled in
    #[arg(long)]
    working: bool,
    /// List each wrong, missing and spurious resolution
    #[arg(long)]
    errors: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Output {
    Table,
    Json,
}

pub fn run(args: Args) -> Result<()> {
    ensure!(
        args.to == Output::Table || !(args.working || args.errors),
        "--working and --errors need --to table"
    );
    let options = args.scoring.over(Options::default());
    let partitions =
        [&args.key, &args.response].map(|path| path.to_str().filter(|text| text.starts_with('{')));
    let written = match partitions {
        [Some(key), Some(response)] if !args.key.exists() => score_partitions(&args, key, response, options)?,
        _ => score_files(&args, options)?,
    };
    Ok(io::stdout().write_all(written.as_bytes())?)
}

fn score_partitions(args: &Args, key: &str, response: &str, options: Options) -> Result<String> {
    let partitions = Named::parse(key, response)?.partitions.counting(options.singletons);
    let scores = Scores::of(&partitions);
    if args.to == Output::Json {
        let mut all = scores_json(&scores);
        all["settings"] = json!(options);
        return Ok(format!("{all:#}\n"));
    }
    let working = if args.working { report::working(&partitions) } else { String::new() };
    Ok(format!("{working}{}\n{options}\n", report::metrics(&scores).plain()))
}

fn score_files(args: &Args, options: Options) -> Result<String> {
    let pairs = pairs::read(&args.key, &args.response, options)?;
    let (mut tally, mut details) = (Tally::default(), String::new());
    for (key, response) in &pairs {
        let comparison = Comparison::new(key, response, options);
        tally += &comparison.tally();
        if pairs.len() > 1 && (args.working || args.errors) {
            details += &format!("== {}\n", crate::terminal::printable(&key.id));
        }
        details.extend(args.errors.then(|| report::errors(&comparison)));
        details.extend(args.working.then(|| report::working(&comparison.partitions())));
    }
    if args.to == Output::Json {
        let mut all = tally_json(&tally);
        (all["settings"], all["documents"]) = (json!(options), json!(pairs.len()));
        return Ok(format!("{all:#}\n"));
    }
    Ok(format!("{details}{}\n{}; {options}\n", report::tally(&tally), documents(pairs.len())))
}
