//! Corpus files.

use std::fs;
use std::path::Path;

use antecedent::formats::{Annotated, Format};
use anyhow::{Context, Result};

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| path.display().to_string())
}

/// The texts of a corpus file, or its first error.
pub fn read_annotated(path: &Path) -> Result<Vec<Annotated>> {
    let source = read_text(path)?;
    let texts: Result<_, _> = Format::detect(&source).read(&source).into_iter().collect();
    texts.with_context(|| path.display().to_string())
}
