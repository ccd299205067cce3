//! Files on a disk, for the command and the Python package.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use antecedent::formats::{Annotated, Format, FormatError, brat};

use crate::{Opened, Unreadable};

/// A file is read whole. This is far more than a corpus, and keeps a stray video out of memory.
const MOST_BYTES: u64 = 1 << 30;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is larger than 1 GiB")]
    TooLarge,
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error("brat needs the text in {0}: {1}")]
    NoText(String, Box<FileError>),
    #[error(transparent)]
    Format(#[from] FormatError),
}

pub fn open_path(path: &Path, given: Option<Format>) -> Result<Opened, FileError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MOST_BYTES {
        return Err(FileError::TooLarge);
    }
    open_stream(file, given)
}

pub fn open_stream(stream: impl Read, given: Option<Format>) -> Result<Opened, FileError> {
    let mut bytes = Vec::new();
    if stream.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(FileError::TooLarge);
    }
    Ok(crate::open(&bytes, given)?)
}

impl Opened {
    /// The texts of the file at a path, or of a stream. One without a name takes the file's, or its number from 0.
    pub fn texts(&self, path: Option<&Path>) -> Vec<Result<Annotated, FileError>> {
        let mut texts: Vec<_> = match (self.format, path) {
            (Format::Brat, Some(path)) => vec![self.brat(&path.with_extension("txt"))],
            _ => self.format.read(&self.source).into_iter().map(|text| Ok(text?)).collect(),
        };
        let file = path.filter(|_| texts.len() == 1 && self.format != Format::Jsonl);
        for (index, text) in texts.iter_mut().enumerate() {
            if let Some(text) = text.as_mut().ok().filter(|text| text.id.is_empty()) {
                text.id = file.map_or_else(|| index.to_string(), |file| file.display().to_string());
            }
        }
        texts
    }

    fn brat(&self, text: &Path) -> Result<Annotated, FileError> {
        let missing = |cause| FileError::NoText(text.display().to_string(), Box::new(cause));
        Ok(brat::read(&self.source, &open_path(text, Some(Format::Text)).map_err(missing)?.source)?)
    }
}
