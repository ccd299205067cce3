//! Write an annotated file in another format, without running a resolver.

use std::io::{self, Write};

use antecedent::formats::Writable;
use antecedent_annotate::segment::segment;
use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::input::{Input, InputArgs};
use crate::options::names;
use crate::pipeline::in_batches;

/// Write a file's own annotation in another format
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The format of the output; `text` is the text alone, as it is analysed
    #[arg(long, value_name = "FORMAT", value_parser = outputs())]
    to: Output,
}

#[derive(Clone, Copy)]
enum Output {
    Text,
    Annotated(Writable),
}

fn outputs() -> impl TypedValueParser<Value = Output> {
    let all = PossibleValuesParser::new(names::<Writable>().chain(["text"]));
    all.map(|name| name.parse().map_or(Output::Text, Output::Annotated))
}

pub fn run(Args { input, to }: Args) -> Result<()> {
    let inputs: Vec<_> = input.read().collect();
    let count = inputs.len();
    if let Output::Annotated(format) = to {
        ensure!(
            format.holds_many() || count <= 1,
            "{} holds one text, and the input has {count}",
            format.title()
        );
    }
    in_batches(
        inputs,
        |place, input, _| match to {
            Output::Annotated(format) => convert(input, format, place),
            Output::Text => Ok(plain_text(input, place)),
        },
        |text| Ok(io::stdout().write_all(text.as_bytes())?),
    )?;
    Ok(io::stdout().flush()?)
}

/// The text ends with a line break, and a blank line stands between two.
fn plain_text(input: &Input, place: usize) -> String {
    let text = &input.annotated.document.text;
    [if place > 0 { "\n" } else { "" }, text, if text.ends_with('\n') { "" } else { "\n" }].concat()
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
