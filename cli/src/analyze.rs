//! Find the mentions, chains and Centering transitions of texts.

use std::io::{self, Write};

use antecedent::formats::json;
use anyhow::Result;

use crate::input::InputArgs;
use crate::options::ResolverArgs;
use crate::pipeline::{Pipeline, in_batches};

/// Find the mentions, chains and Centering transitions of texts
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The format of the output
    #[arg(long, value_name = "FORMAT", default_value = "jsonl")]
    to: Output,
    #[command(flatten)]
    resolver: ResolverArgs,
    #[command(flatten)]
    pipeline: Pipeline,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Output {
    Jsonl,
}

pub fn run(args: Args) -> Result<()> {
    let Output::Jsonl = args.to;
    in_batches(
        args.input.read().collect(),
        |input, progress| {
            let analysis = args.pipeline.analyse(input, &args.resolver, progress)?;
            Ok(json::write(&input.annotated.json_id(), &analysis)?)
        },
        |line| Ok(writeln!(io::stdout(), "{line}")?),
    )
}
