//! Words to BERT's word pieces.

use antecedent::document::spelling::spelling;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// More pieces than this add time and no meaning: the word is a URL or a code.
const MOST_PIECES: usize = 8;
const MOST_CHARACTERS: usize = 48;

pub struct Vocabulary {
    ids: FxHashMap<Box<str>, u16>,
    unknown: u16,
    pub(super) stop: u16,
    pub(super) ends: [u16; 2],
}

impl Vocabulary {
    /// `None` if a special piece is missing, or there are too many pieces.
    pub fn new<'a>(pieces: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let numbered =
            pieces.into_iter().enumerate().map(|(id, piece)| Some((piece.into(), id.try_into().ok()?)));
        let ids: FxHashMap<Box<str>, u16> = numbered.collect::<Option<_>>()?;
        let id = |piece: &str| ids.get(piece).copied();
        Some(Self { unknown: id("[UNK]")?, stop: id(".")?, ends: [id("[CLS]")?, id("[SEP]")?], ids })
    }

    pub(super) fn largest_id(&self) -> usize {
        self.ids.values().copied().max().map_or(0, usize::from)
    }

    /// At least one piece, for a word that [`fold`] has prepared.
    pub(super) fn pieces(&self, word: &str) -> Vec<u16> {
        let mut pieces = Vec::new();
        let mut rest = word;
        while let Some(first) = rest.chars().next().filter(|_| pieces.len() < MOST_PIECES) {
            let letters = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
            let (part, after) = rest.split_at(letters.max(first.len_utf8()));
            pieces.extend(self.longest_first(part).unwrap_or_else(|| vec![self.unknown]));
            rest = after;
        }
        pieces.truncate(MOST_PIECES);
        if pieces.is_empty() { vec![self.unknown] } else { pieces }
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

/// A word without accents, typographic quotes or a line break's hyphen, in its own letter case.
pub fn plain(word: &str) -> String {
    if matches!(word, "``" | "''") {
        return "\"".to_owned();
    }
    let mut plain = String::with_capacity(word.len().min(MOST_CHARACTERS));
    for c in spelling(word).chars().take(MOST_CHARACTERS).nfkd() {
        match c {
            '‘' | '’' | '‚' | 'ʼ' | '`' | '′' => plain.push('\''),
            '“' | '”' | '„' | '«' | '»' => plain.push('"'),
            '‐' => plain.push('-'),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            _ if c.is_whitespace() || is_combining_mark(c) => {}
            _ => plain.push(c),
        }
    }
    plain
}

/// A word as the uncased encoder reads it.
pub(super) fn fold(word: &str) -> String {
    plain(word).to_lowercase()
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    const PIECES: [&str; 11] = ["[UNK]", "[CLS]", "[SEP]", ".", "'", "s", "kit", "kite", "##s", "##e", "zoe"];

    pub fn vocabulary() -> Vocabulary {
        Vocabulary::new(PIECES).unwrap()
    }

    fn spelled(word: &str) -> Vec<&'static str> {
        vocabulary().pieces(&fold(word)).into_iter().map(|id| PIECES[usize::from(id)]).collect()
    }

    #[test]
    fn takes_the_longest_piece_first() {
        assert_eq!(spelled("Kites"), ["kite", "##s"]);
    }

    #[test]
    fn ignores_accents_quote_style_and_line_breaks() {
        assert_eq!(spelled("Zoë"), ["zoe"]);
        assert_eq!(spelled("Zoe\u{308}"), ["zoe"]);
        assert_eq!(spelled("’s"), ["'", "s"]);
        assert_eq!(spelled("ki-\r\nte"), ["kite"]);
    }

    #[test]
    fn every_word_has_a_few_pieces() {
        assert_eq!(spelled("kitx"), ["[UNK]"]);
        assert_eq!(spelled("\u{200b}"), ["[UNK]"]);
        assert_eq!(spelled(&".".repeat(100_000)).len(), MOST_PIECES);
    }
}
