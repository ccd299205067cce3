//! A figure, a table or the resolved text, as the Export button gives them.

use std::io::{self, Write};

use antecedent::export::{Format, Layout};
use anyhow::Result;

use crate::link::SourceArgs;
use crate::options::one_of;

/// Write a figure, LaTeX, a table, or the text with its pronouns replaced
#[derive(clap::Args)]
pub struct Args {
    /// What to write; `csv` is the Centering table, and `text` has its pronouns replaced
    #[arg(long, value_name = "FORMAT", value_parser = one_of::<Format>())]
    to: Format,
    #[command(flatten)]
    source: SourceArgs,
}

pub fn run(args: Args) -> Result<()> {
    // The one table that holds several texts, each under its file's name.
    if args.to == Format::CsvMentions && !args.source.input.files.is_empty() {
        let SourceArgs { input, resolver, pipeline } = args.source;
        return crate::analyze::run(crate::analyze::Args::mentions(input, resolver, pipeline));
    }
    let snapshot = args.source.snapshot()?;
    let analysis = snapshot.analysis();
    let layout = Layout::new(&analysis).with_corrections(&snapshot.corrections);
    Ok(io::stdout().write_all(args.to.write(&layout).as_bytes())?)
}
