//! How the figure is shown. A fragment holds it as `view=prose&hide=centering,singletons&show=types`.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::Document;

/// A longer text is shown as prose, unless the reader asks for rows.
const MOST_TOKENS_IN_ROWS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Flow {
    /// A row for each utterance.
    Rows,
    /// The paragraphs as written.
    Prose,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Switches {
    /// Without it, the length of the text decides.
    pub flow: Option<Flow>,
    pub hides_centering: bool,
    pub hides_singletons: bool,
    pub shows_types: bool,
}

impl Switches {
    pub fn flow_for(self, document: &Document) -> Flow {
        self.flow.unwrap_or(if document.tokens.len() > MOST_TOKENS_IN_ROWS {
            Flow::Prose
        } else {
            Flow::Rows
        })
    }

    /// Takes the list of `show=` or `hide=`. Names that mean nothing here are ignored.
    pub(super) fn set(&mut self, names: &str, is_shown: bool) {
        for name in names.split(',') {
            match name.trim() {
                "centering" => self.hides_centering = !is_shown,
                "singletons" => self.hides_singletons = !is_shown,
                "types" => self.shows_types = is_shown,
                _ => {}
            }
        }
    }

    /// Only what differs from the default is written.
    pub(super) fn pairs(self) -> impl Iterator<Item = String> {
        let hidden = match (self.hides_centering, self.hides_singletons) {
            (true, true) => Some("hide=centering,singletons"),
            (true, false) => Some("hide=centering"),
            (false, true) => Some("hide=singletons"),
            (false, false) => None,
        };
        let lists = hidden.into_iter().chain(self.shows_types.then_some("show=types"));
        self.flow.map(|flow| format!("view={flow}")).into_iter().chain(lists.map(str::to_owned))
    }
}
