//! Resolvers: pure functions from a [`Document`] to a [`Resolution`].

mod resolution;
mod settings;
mod trace;

pub use resolution::{ChainId, Link, Resolution};
pub use settings::{Resolver, SalienceWeights, Settings};
pub use trace::{Event, Stage, Step};

use crate::Document;

pub fn resolve(document: &Document, _settings: &Settings) -> Resolution {
    Resolution::from_links(vec![Link::default(); document.mentions.len()], Vec::new())
}
