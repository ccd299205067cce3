//! The `antecedent` command: a thin layer over the core.

mod analyze;
mod calibration;
mod convert;
mod evaluate;
mod export;
mod homework;
mod input;
mod link;
mod options;
mod pipeline;
mod score;
mod table;
mod tally;
mod terminal;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Mentions, coreference chains and Centering transitions for English text, with the reasons
#[derive(Parser)]
#[command(name = "antecedent", version)]
enum Command {
    Analyze(analyze::Args),
    Score(score::Args),
    Evaluate(evaluate::Args),
    Convert(convert::Args),
    Link(link::Args),
    Export(export::Args),
    Grade(homework::GradeArgs),
    Worksheet(homework::WorksheetArgs),
    /// Print the licences and credits of the code, the weights and the word lists
    Notices,
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Analyze(args) => analyze::run(args),
        Command::Score(args) => score::run(args),
        Command::Evaluate(args) => evaluate::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Link(args) => link::run(args),
        Command::Export(args) => export::run(args),
        Command::Grade(args) => homework::grade(args),
        Command::Worksheet(args) => homework::write_worksheet(args),
        Command::Notices => io::stdout().write_all(include_bytes!("../../NOTICES.txt")).map_err(Into::into),
    };
    // Output that does not end in a line break is still in the buffer, and writing it may fail.
    match outcome.and_then(|()| Ok(io::stdout().flush()?)) {
        Err(error) if !is_closed_pipe(&error) => {
            report(&error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a warning, or an error with its causes, on one line.
fn report(message: impl Display) {
    let message = format!("{message:#}").replace(char::is_control, " ");
    // If standard error is closed too, nobody is left to tell.
    let _ = writeln!(io::stderr(), "antecedent: {message}");
}
