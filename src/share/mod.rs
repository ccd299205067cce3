//! Links and saved files: a whole analysis, which opens without the model and in every later release.
//!
//! docs/link-format.md is the specification.

mod bits;
mod decode;
mod encode;
mod envelope;
#[cfg(test)]
mod fixtures;
mod fragment;
mod guide;
mod hand_in;
mod packed;
mod relations;
mod set;
mod settings;
mod snapshot;
mod snippet;
mod switches;
mod tables;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use fragment::{Embed, Fragment, ModelSize, Source, Theme, View};
pub use guide::{Block, Chapter, LiveFigure, guide_address};
pub use hand_in::{HandIn, Unreadable};
pub use packed::Packed;
pub use set::{MAX_SET_TEXTS, Placing, Set};
pub use snapshot::{Snapshot, is_saved};
pub use snippet::{RESIZE_SCRIPT, RESIZE_SUBJECT, iframe};
pub use switches::{Flow, Switches};

use crate::Resolver;

/// Links up to this long survive mail and chat.
pub const SAFE_LINK_LENGTH: usize = 2_000;
pub const FILE_SUFFIX: &str = ".antecedent";
/// Room for the longest text that the page takes, and no more: a short link can unpack to this much.
pub const MAX_TEXT_BYTES: usize = 2 << 20;
pub const MAX_FILE_BYTES: usize = 8 << 20;

const VERSION_KEY: &str = "v1";
const SET_KEY: &str = "set";

/// The numbers of the optional parts at the end.
struct Section;

impl Section {
    const END: usize = 0;
    const CORRECTIONS: usize = 1;
    const EXERCISE: usize = 2;
    const MODEL: usize = 3;
    const NAMES: usize = 4;
    const RELATIONS: usize = 5;
    const SETTINGS: usize = 6;
}

/// An entry of the gallery, as `cargo xtask gallery` stores it for the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub id: String,
    pub group: String,
    pub title: String,
    /// What to notice.
    pub note: String,
    /// The resolvers that the note speaks of. The example opens with the first.
    pub resolvers: Vec<Resolver>,
    pub fragment: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShareError {
    #[error(
        "This link or file was cut short, perhaps by a mail program. Copy the whole link, or ask for it as a \
         saved file."
    )]
    Cut,
    #[error("This link or file was damaged on its way here. Ask for it again.")]
    Damaged,
    #[error("This link or file comes from a newer version of Antecedent. Open it with the latest one.")]
    Newer,
    #[error(
        "This analysis is too large: a link or file holds up to {} MiB of text, and takes up to {} MiB.",
        MAX_TEXT_BYTES >> 20,
        MAX_FILE_BYTES >> 20
    )]
    TooLarge,
    #[error("This link or file does not hold a sound analysis: {0}.")]
    Invalid(String),
    #[error("This file is not an analysis that Antecedent saved.")]
    NotSaved,
    #[error("This link or file holds a set of texts, and one text is needed here.")]
    IsSet,
    #[error(
        "This is the hand-in of {0}. To mark it, open its set, and paste the link into the gradebook under Set."
    )]
    IsHandIn(String),
    #[error("The text in this link is not percent-encoded UTF-8.")]
    NotUtf8,
    #[error("This link asks for a resolver, “{0}”, that this version of Antecedent does not have.")]
    UnknownResolver(String),
    #[error("#src= takes the relative URL of a file on this site, which “{0}” is not.")]
    NotRelative(String),
}

impl ShareError {
    fn invalid(fault: impl ToString) -> Self {
        Self::Invalid(fault.to_string())
    }
}
