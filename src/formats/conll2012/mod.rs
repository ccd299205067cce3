//! CoNLL-2012 columns, as in OntoNotes, LitBank, OntoGUM and the reference scorer's cases.

mod read;
mod write;

pub use read::read;
pub use write::write;

/// The lines of a document without their coreference column.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Layout {
    begin: String,
    /// For each token, all that stands before its last column.
    rows: Vec<String>,
    /// What the last column holds where there is no mention.
    blank: Option<String>,
}

/// The Penn Treebank's spellings of brackets.
const ESCAPES: [(&str, &str); 6] =
    [("-LRB-", "("), ("-RRB-", ")"), ("-LSB-", "["), ("-RSB-", "]"), ("-LCB-", "{"), ("-RCB-", "}")];

/// What follows `#begin document`, if the line is one.
pub(super) fn begin_of(line: &str) -> Option<&str> {
    line.strip_prefix('#')?.trim_start().strip_prefix("begin document")
}

/// Whether a line has a name, two numbers, a word and a coreference column.
pub(super) fn is_row(line: &str) -> bool {
    let is_number = |cell: &str| cell.parse::<usize>().is_ok();
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [_, part, index, _, .., chains] => {
            is_number(part) && is_number(index) && !chains.contains(char::is_alphabetic)
        }
        _ => false,
    }
}
