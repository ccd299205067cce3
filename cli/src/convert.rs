//! Write an annotated file in another format, without running a resolver.

use std::io::{self, Write};

use antecedent::formats::Writable;
use antecedent_annotate::segment::segment;
use anyhow::{Context, Result, ensure};

use crate::input::{Input, InputArgs};
use crate::options::one_of;
use crate::pipeline::in_batches;

/// Write a file's own annotation in another format
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The format of the output
    #[arg(long, value_name = "FORMAT", value_parser = one_of::<Writable>())]
    to: Writable,
}

pub fn run(Args { input, to }: Args) -> Result<()> {
    let inputs: Vec<_> = input.read().collect();
    let count = inputs.len();
    ensure!(
        to != Writable::Brackets || count <= 1,
        "bracket notation holds one text, and the input has {count}"
    );
    in_batches(
        inputs,
        |place, input, _| convert(input, to, place),
        |text| Ok(io::stdout().write_all(text.as_bytes())?),
    )
}

fn convert(Input { origin, annotated, .. }: &Input, to: Writable, place: usize) -> Result<String> {
    ensure!(!annotated.document.text.trim().is_empty(), "{origin}: it holds no text");
    if let Some(warning) = to.loss(&annotated.key) {
        crate::report(format_args!("{origin}: {warning}"));
    }
    if annotated.has_tokens() || !to.needs_tokens() {
        return Ok(to.write(annotated, place));
    }
    let segmented = segment(&annotated.document.text).with_context(|| origin.clone())?;
    Ok(to.write(&annotated.clone().with_tokens(segmented), place))
}
