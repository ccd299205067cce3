//! MUC's SGML: `<COREF ID="2" TYPE="IDENT" REF="1" MIN="pilot" STATUS="OPT">the pilot</COREF>`.

mod markup;
mod read;
mod write;

pub use read::read;
pub use write::write;

/// The markup of a document other than its `COREF` tags.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Layout {
    markup: Vec<Markup>,
}

#[derive(Clone, Debug, PartialEq)]
struct Markup {
    /// The byte of the text that it stands before, and how many `COREF` tags precede it.
    place: (usize, usize),
    source: String,
}

pub(super) fn is_marked(source: &str) -> bool {
    let mut tags = markup::pieces(source).filter_map(|piece| piece.tag);
    source.starts_with("<DOC>") || tags.any(|tag| tag.is("COREF") && tag.attributes.contains('='))
}
