//! The link that the Share button gives, or the file that it saves.

use std::io::{self, Write};

use antecedent::share::{FILE_SUFFIX, SAFE_LINK_LENGTH, Snapshot};
use antecedent::{Analysis, Resolver};
use anyhow::Result;

use crate::input::InputArgs;
use crate::options::ResolverArgs;
use crate::pipeline::{Pipeline, Progress};

/// Print the link that the Share button gives
#[derive(clap::Args)]
pub struct Args {
    /// The address of the page
    #[arg(long, value_name = "URL", required_unless_present = "save")]
    base: Option<String>,
    /// Print a file to save and open, in place of a link
    #[arg(long, conflicts_with = "base")]
    save: bool,
    #[command(flatten)]
    source: SourceArgs,
}

/// One text, and how to analyse it.
#[derive(clap::Args)]
pub struct SourceArgs {
    #[command(flatten)]
    resolver: ResolverArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    pipeline: Pipeline,
}

impl SourceArgs {
    pub fn snapshot(&self) -> Result<Snapshot> {
        let input = self.input.read_one()?;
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

pub fn run(args: Args) -> Result<()> {
    let snapshot = args.source.snapshot()?;
    // What is too large for a file would not open as a link either.
    let file = snapshot.to_file()?;
    let Some(base) = args.base else { return Ok(io::stdout().write_all(file.as_bytes())?) };
    let link = snapshot.link(&base);
    if link.len() > SAFE_LINK_LENGTH {
        writeln!(
            io::stderr(),
            "antecedent: mail may cut this link of {} characters; --save writes a {FILE_SUFFIX} file instead",
            link.len()
        )?;
    }
    Ok(writeln!(io::stdout(), "{link}")?)
}
