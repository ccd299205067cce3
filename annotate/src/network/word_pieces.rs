//! BERT's WordPiece: the longest piece that fits, from left to right. The small model reads these.

use rustc_hash::FxHashMap;

pub(super) struct WordPieces {
    ids: FxHashMap<Box<str>, u16>,
    unknown: u16,
}

impl WordPieces {
    pub fn new(ids: FxHashMap<Box<str>, u16>, unknown: u16) -> Self {
        Self { ids, unknown }
    }

    /// Each run of letters and digits is split on its own, and so is each other character.
    pub fn split(&self, word: &str) -> Vec<u16> {
        let mut pieces = Vec::new();
        let mut rest = word;
        while let Some(first) = rest.chars().next() {
            let letters = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
            let (part, after) = rest.split_at(letters.max(first.len_utf8()));
            pieces.extend(self.longest_first(part).unwrap_or_else(|| vec![self.unknown]));
            rest = after;
        }
        pieces
    }

    fn longest_first(&self, part: &str) -> Option<Vec<u16>> {
        let mut pieces = Vec::new();
        let mut rest = part.to_owned();
        loop {
            let marker = if pieces.is_empty() { 0 } else { "##".len() };
            let mut ends = (marker + 1..=rest.len()).rev();
            let (end, id) = ends.find_map(|end| Some((end, *self.ids.get(rest.get(..end)?)?)))?;
            pieces.push(id);
            if end == rest.len() {
                return Some(pieces);
            }
            rest.replace_range(..end, "##");
        }
    }
}
