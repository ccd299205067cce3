//! Words to the pieces that an encoder reads.

use antecedent::document::spelling::spelling;
use antecedent_encoder::Weights;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::ModelError;
use super::byte_pairs::BytePairs;
use super::word_pieces::WordPieces;

/// More pieces than this add time and no meaning: the word is a URL or a code.
const MOST_PIECES: usize = 8;
const MOST_CHARACTERS: usize = 48;

pub struct Vocabulary {
    tokeniser: Tokeniser,
    size: usize,
    unknown: u16,
    pub(super) stop: u16,
    pub(super) ends: [u16; 2],
}

enum Tokeniser {
    WordPieces(WordPieces),
    BytePairs(BytePairs),
}

impl Vocabulary {
    /// From BERT's pieces in the order of their ids. `None` if a special one is missing, or there are too many.
    pub fn word_pieces<'a>(pieces: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        Self::new(pieces, ["[UNK]", "[CLS]", "[SEP]"], |ids, unknown| {
            Some(Tokeniser::WordPieces(WordPieces::new(ids, unknown)))
        })
    }

    /// Likewise from RoBERTa's pieces, and the lines of its `merges.txt` after the heading.
    pub fn byte_pairs<'a>(
        pieces: impl IntoIterator<Item = &'a str>,
        merges: impl IntoIterator<Item = &'a str>,
    ) -> Option<Self> {
        Self::new(pieces, ["<unk>", "<s>", "</s>"], |ids, unknown| {
            BytePairs::new(ids, merges, unknown).map(Tokeniser::BytePairs)
        })
    }

    pub(super) fn load(weights: &Weights) -> Result<Self, ModelError> {
        let pieces = weights.text("vocabulary")?;
        let vocabulary = match weights.setting::<String>("tokeniser")?.as_str() {
            "wordpiece" => Self::word_pieces(pieces.lines()),
            "byte-pairs" => Self::byte_pairs(pieces.lines(), weights.text("merges")?.lines()),
            other => return Err(ModelError(format!("there is no tokeniser called {other}"))),
        };
        vocabulary.ok_or_else(|| ModelError("the vocabulary lacks a piece".to_owned()))
    }

    fn new<'a>(
        pieces: impl IntoIterator<Item = &'a str>,
        [unknown, start, end]: [&str; 3],
        tokeniser: impl FnOnce(FxHashMap<Box<str>, u16>, u16) -> Option<Tokeniser>,
    ) -> Option<Self> {
        let pieces: Vec<&str> = pieces.into_iter().collect();
        let size = u16::try_from(pieces.len()).ok()?;
        let ids: FxHashMap<Box<str>, u16> = pieces.into_iter().map(Box::from).zip(0..size).collect();
        let id = |piece: &str| ids.get(piece).copied();
        let (unknown, stop, ends) = (id(unknown)?, id(".")?, [id(start)?, id(end)?]);
        Some(Self { tokeniser: tokeniser(ids, unknown)?, size: size.into(), unknown, stop, ends })
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// At least one piece. `is_spaced` tells whether white space, or nothing at all, stands before the word.
    pub fn pieces(&self, word: &str, is_spaced: bool) -> Vec<u16> {
        let mut pieces = match &self.tokeniser {
            Tokeniser::WordPieces(tokeniser) => tokeniser.split(&fold(word)),
            Tokeniser::BytePairs(tokeniser) if is_spaced => tokeniser.split(&format!(" {}", plain(word))),
            Tokeniser::BytePairs(tokeniser) => tokeniser.split(&plain(word)),
        };
        pieces.truncate(MOST_PIECES);
        if pieces.is_empty() { vec![self.unknown] } else { pieces }
    }
}

/// A word without accents, typographic quotes or a line break's hyphen, in its own letter case.
fn plain(word: &str) -> String {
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

/// A word without its letter case too.
pub(super) fn fold(word: &str) -> String {
    plain(word).to_lowercase()
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    const PIECES: [&str; 11] = ["[UNK]", "[CLS]", "[SEP]", ".", "'", "s", "kit", "kite", "##s", "##e", "zoe"];

    pub fn vocabulary() -> Vocabulary {
        Vocabulary::word_pieces(PIECES).unwrap()
    }

    fn spelled(word: &str) -> Vec<&'static str> {
        vocabulary().pieces(word, true).into_iter().map(|id| PIECES[usize::from(id)]).collect()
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
