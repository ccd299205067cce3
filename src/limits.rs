//! How much text is taken.

/// The most words in one document. *War and Peace* has under 600,000.
pub const MAX_WORDS: usize = 1_000_000;
/// The most words that the page takes.
pub const MAX_PAGE_WORDS: usize = 150_000;
/// Bounds a text with few spaces. English has about six bytes to a word.
const BYTES_PER_WORD: usize = 12;
/// A longer sentence is cut, so that the network and the tree searches stay fast.
pub const MAX_UTTERANCE_TOKENS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the text is too long: the limit is {max_words} words or {} kB; split it into parts",
    max_words * BYTES_PER_WORD / 1000
)]
pub struct TooLong {
    pub max_words: usize,
}

/// Refuses a text beyond [`MAX_WORDS`] or [`MAX_PAGE_WORDS`], without analysing it.
pub fn check_size(text: &str, max_words: usize) -> Result<(), TooLong> {
    if text.len() > max_words * BYTES_PER_WORD || text.split_whitespace().nth(max_words).is_some() {
        return Err(TooLong { max_words });
    }
    Ok(())
}
