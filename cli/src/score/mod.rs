//! Score a response against a key.

mod report;

use std::io::{self, Write};
use std::path::PathBuf;

use antecedent::formats::Format;
use antecedent::metrics::json::{paired_json, scores_json};
use antecedent::metrics::{Comparison, Named, Options, Scores, Tally, Unpaired, pair};
use antecedent_annotate::segment::segment;
use anyhow::{Result, anyhow, ensure};
use serde_json::json;

use crate::input::{formats, name_of, read_annotated};
use crate::tally::{ScoringArgs, documents};

/// Score a response against a key
#[derive(clap::Args)]
pub struct Args {
    /// An annotated file in any format, or a partition such as '{A B C} {D E}'
    key: PathBuf,
    /// The same text as a resolver has it, in any format, or another partition
    response: PathBuf,
    /// The format of both files [default: told from the content]
    #[arg(long, value_name = "FORMAT", value_parser = formats())]
    from: Option<Format>,
    /// The format of the key alone
    #[arg(long, value_name = "FORMAT", value_parser = formats(), hide_possible_values = true)]
    key_from: Option<Format>,
    /// The format of the response alone
    #[arg(long, value_name = "FORMAT", value_parser = formats(), hide_possible_values = true)]
    response_from: Option<Format>,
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
    let keys = read_annotated(&args.key, args.key_from.or(args.from))?;
    let responses = read_annotated(&args.response, args.response_from.or(args.from))?;
    let (key, response) = (name_of(&args.key), name_of(&args.response));
    let paired = pair(keys, responses, options, |text| segment(text).ok()).map_err(|error| match error {
        Unpaired::EmptyKey => {
            anyhow!("{key}: {error}; if its format was not recognised, name it with --key-from")
        }
        Unpaired::NoHeads => anyhow!(error),
        Unpaired::Response(_) => anyhow!("{response}: {error}"),
    })?;
    paired.warnings.iter().for_each(|warning| crate::report(format_args!("{response}: {warning}")));
    if args.to == Output::Json {
        return Ok(format!("{:#}\n", paired_json(&paired, options)));
    }
    let pairs = paired.texts;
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
    Ok(format!("{details}{}\n{}; {options}\n", report::tally(&tally), documents(pairs.len())))
}
