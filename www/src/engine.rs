//! The workers that run the network.

use std::fmt;

use antecedent::Document;
use antecedent::network::Given;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Download { loaded: u32, total: u32 },
    Work { done: u32, total: u32 },
}

#[derive(Clone, Debug, PartialEq)]
pub enum EngineError {
    Cancelled,
    Text(String),
    Download(String),
    Crashed(String),
}

impl EngineError {
    pub fn can_retry(&self) -> bool {
        matches!(self, Self::Download(_) | Self::Crashed(_))
    }
}

impl fmt::Display for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cancelled => Ok(()),
            Self::Text(message) | Self::Download(message) | Self::Crashed(message) => f.write_str(message),
        }
    }
}

pub async fn annotate(_text: &str, _progress: impl Fn(Progress) + 'static) -> Result<Document, EngineError> {
    Err(EngineError::Download("This build has no model.".into()))
}

pub async fn complete(
    _document: &Document,
    _given: Given,
    _progress: impl Fn(Progress) + 'static,
) -> Result<Document, EngineError> {
    Err(EngineError::Download("This build has no model.".into()))
}

pub fn cancel() {}

pub fn preload() {}
