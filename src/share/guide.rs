//! The guide, as `cargo xtask gallery` stores it for the page.

use serde::{Deserialize, Serialize};

use super::fragment::{pairs, word};
use crate::Resolver;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    /// What follows `#guide=`.
    pub topic: String,
    pub title: String,
    /// The heading that it stands under in the contents. The contents are the first chapter, and have none.
    pub part: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Block {
    Html(String),
    Figure(LiveFigure),
    /// A key and a response, as the score lab writes them.
    Score(String, String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveFigure {
    /// The resolvers that the chapter speaks of. The figure opens with the first.
    pub resolvers: Vec<Resolver>,
    /// The analysis and how it is shown, as in a link.
    pub fragment: String,
}

/// What follows `guide=` in a fragment: a topic, and perhaps `/` and a heading.
pub fn guide_address(fragment: &str) -> Option<String> {
    pairs(fragment).into_iter().find(|(key, _)| key == "guide").map(|(_, value)| word(&value))
}
