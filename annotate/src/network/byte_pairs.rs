//! GPT-2's byte-level byte-pair encoding (Radford et al. 2019). The large model reads these pieces.
//!
//! A word starts as its bytes, and the two neighbours that make the commonest piece join, until no two make a piece:
//! `k i t e s`, `k it e s`, `k it es`, `k ites`.

use rustc_hash::FxHashMap;

/// These endings are parts of their own.
const CLITICS: [&str; 7] = ["'s", "'t", "'re", "'ve", "'m", "'ll", "'d"];

pub(super) struct BytePairs {
    ids: FxHashMap<Box<str>, u16>,
    /// For each id, the place in the list of merges of the one that makes the piece.
    ranks: Vec<Option<u32>>,
    unknown: u16,
}

impl BytePairs {
    /// A merge is two pieces with a space between them. `None` if one makes a piece that has no id.
    pub fn new<'a>(
        ids: FxHashMap<Box<str>, u16>,
        merges: impl IntoIterator<Item = &'a str>,
        unknown: u16,
    ) -> Option<Self> {
        let mut ranks = vec![None; usize::from(u16::MAX) + 1];
        let mut joined = String::new();
        for (merge, rank) in merges.into_iter().zip(0..) {
            let (left, right) = merge.split_once(' ')?;
            joined.clear();
            joined.extend([left, right]);
            ranks[usize::from(*ids.get(joined.as_str())?)] = Some(rank);
        }
        Some(Self { ids, ranks, unknown })
    }

    /// `word` has no white space, but for one space that it may start with.
    pub fn split(&self, word: &str) -> Vec<u16> {
        let mut pieces = Vec::new();
        let mut rest = word;
        while !rest.is_empty() {
            let (part, after) = rest.split_at(first_part(rest));
            self.merge(&part.bytes().map(printable).collect::<String>(), &mut pieces);
            rest = after;
        }
        pieces
    }

    fn merge(&self, part: &str, pieces: &mut Vec<u16>) {
        // Most words are one piece, at which the merges would arrive too.
        if let Some(&id) = self.ids.get(part) {
            return pieces.push(id);
        }
        let mut bounds: Vec<usize> = part.char_indices().map(|(at, _)| at).chain([part.len()]).collect();
        let rank = |piece: &str| self.ranks[usize::from(*self.ids.get(piece)?)];
        loop {
            let pairs = bounds.windows(3).enumerate();
            let best = pairs.filter_map(|(first, pair)| Some((rank(&part[pair[0]..pair[2]])?, first))).min();
            let Some((_, first)) = best else { break };
            bounds.remove(first + 1);
        }
        let id = |piece: &[usize]| self.ids.get(&part[piece[0]..piece[1]]).copied().unwrap_or(self.unknown);
        pieces.extend(bounds.windows(2).map(id));
    }
}

/// The length of a clitic, or else of a run of letters, of digits or of other signs, with the space before it.
fn first_part(text: &str) -> usize {
    if let Some(clitic) = CLITICS.iter().find(|clitic| text.starts_with(**clitic)) {
        return clitic.len();
    }
    let run = text.strip_prefix(' ').unwrap_or(text);
    let class = |c: char| (c.is_alphanumeric(), c.is_numeric());
    let first = run.chars().next().map(class);
    text.len() - run.trim_start_matches(|c| Some(class(c)) == first).len()
}

/// The vocabulary writes the bytes that do not print as the letters from U+0100 on, so a space is `Ġ`.
fn printable(byte: u8) -> char {
    let place = match byte {
        0..=32 => byte,
        127..=160 => byte - 127 + 33,
        173 => 67,
        _ => return char::from(byte),
    };
    char::from_u32(0x100 + u32::from(place)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PIECES: [&str; 14] = ["?", "Ġ", "k", "i", "t", "e", "s", "'", "it", "es", "Ġk", "ites", "'s", "te"];
    const MERGES: [&str; 6] = ["i t", "e s", "Ġ k", "it es", "' s", "t e"];

    fn spelled(word: &str) -> Vec<&'static str> {
        let ids = PIECES.into_iter().map(Box::from).zip(0..).collect();
        let pieces = BytePairs::new(ids, MERGES, 0).unwrap().split(word);
        pieces.into_iter().map(|id| PIECES[usize::from(id)]).collect()
    }

    #[test]
    fn earlier_merges_go_first() {
        assert_eq!(spelled(" kites"), ["Ġk", "ites"]);
        assert_eq!(spelled("kite"), ["k", "it", "e"]);
    }

    #[test]
    fn only_a_clitic_joins_a_sign_to_a_letter() {
        assert_eq!(spelled("it's"), ["it", "'s"]);
        assert_eq!(spelled(" 's"), ["Ġ", "'", "s"]);
        assert_eq!([" B52s", "52s", "?!s", " "].map(first_part), [2, 2, 2, 1]);
    }

    #[test]
    fn every_byte_has_a_letter_of_its_own() {
        let letters: std::collections::BTreeSet<char> = (0..=255).map(printable).collect();
        assert_eq!((letters.len(), letters.last()), (256, Some(&'Ń')));
    }
}
