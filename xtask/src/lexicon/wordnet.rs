//! WordNet's database files, as wndb(5) describes them.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::read;

pub type Offset = u32;

pub struct Synset {
    /// The number of its lexicographer file.
    pub file: u8,
    /// Each word as it is spelt, with its lexical id.
    words: Vec<(String, u8)>,
    pub hypernyms: Vec<Offset>,
    pub parts: Vec<Offset>,
    pub members: Vec<Offset>,
    pub is_instance: bool,
    /// The numbers of a verb's sentence frames.
    pub frames: Vec<u8>,
}

pub struct Sense {
    pub synset: Offset,
    /// As VerbNet cites it: `drink%2:34:00`.
    pub key: String,
    /// How often it was tagged in SemCor.
    pub count: u32,
    pub is_capitalised: bool,
}

/// The nouns or the verbs.
pub struct Part {
    pub synsets: HashMap<Offset, Synset>,
    /// Each lemma's senses, commonest first.
    pub senses: BTreeMap<String, Vec<Sense>>,
    /// Irregular forms with their lemmas.
    pub exceptions: Vec<(String, String)>,
}

impl Part {
    pub fn read(folder: &Path, part: &str) -> Result<Self> {
        let pair = |line: &str| line.split(' ').map(str::to_owned).next_tuple();
        let exceptions = read_lines(&folder.join(format!("{part}.exc")), pair)?;
        let synsets: HashMap<_, _> = read_lines(&folder.join(format!("data.{part}")), read_synset)?;
        let counts: HashMap<String, u32> = read_lines(&folder.join("cntlist.rev"), |line| {
            let (key, _, count) = line.split(' ').next_tuple()?;
            Some((key.trim_end_matches(':').to_owned(), count.parse().ok()?))
        })?;
        let part_number = if part == "noun" { 1 } else { 2 };
        let sense = |lemma: &str, offset: &str| {
            let offset = offset.parse().ok()?;
            let synset: &Synset = synsets.get(&offset)?;
            let (spelling, id) = synset.words.iter().find(|(word, _)| word.eq_ignore_ascii_case(lemma))?;
            let key = format!("{lemma}%{part_number}:{:02}:{id:02}", synset.file);
            let count = counts.get(&key).copied().unwrap_or(0);
            Some(Sense { synset: offset, key, count, is_capitalised: spelling != lemma })
        };
        let senses = read_lines(&folder.join(format!("index.{part}")), |line| {
            let fields = line.split_whitespace().collect_vec();
            let (lemma, count) = (*fields.first()?, fields.get(2)?.parse().ok()?);
            let offsets = &fields[fields.len().checked_sub(count)?..];
            Some((
                lemma.to_owned(),
                offsets.iter().map(|offset| sense(lemma, offset)).collect::<Option<_>>()?,
            ))
        })?;
        Ok(Self { synsets, senses, exceptions })
    }

    /// The lemmas that are one word of letters.
    pub fn plain_lemmas(&self) -> impl Iterator<Item = (&String, &Vec<Sense>)> {
        self.senses.iter().filter(|(lemma, _)| is_plain(lemma))
    }
}

pub fn is_plain(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|letter| letter.is_ascii_lowercase())
}

/// The licence at the top of a file is indented.
fn read_lines<T, C: FromIterator<T>>(path: &Path, parse: impl Fn(&str) -> Option<T>) -> Result<C> {
    let text = read(path)?;
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.starts_with(' '));
    let fault = |number: u32| format!("{}: line {number} is not in WordNet's format", path.display());
    lines.map(|(line, number)| parse(line).with_context(|| fault(number))).collect()
}

fn read_synset(line: &str) -> Option<(Offset, Synset)> {
    let hex = |field| u8::from_str_radix(field, 16).ok();
    let mut fields = line.split('|').next()?.split_whitespace();
    let (offset, file, _, word_count) = fields.next_tuple()?;
    let words = fields.by_ref().take(2 * usize::from(hex(word_count)?)).tuples();
    let words = words.map(|(word, id)| Some((word.to_owned(), hex(id)?))).collect::<Option<_>>()?;
    let pointer_count: usize = fields.next()?.parse().ok()?;
    let pointers: Vec<(_, _, _, _)> = fields.by_ref().take(4 * pointer_count).tuples().collect();
    let targets = |symbol: &str| {
        pointers.iter().filter(|it| it.0 == symbol).filter_map(|it| it.1.parse().ok()).collect()
    };
    let synset = Synset {
        file: file.parse().ok()?,
        words,
        hypernyms: targets("@"),
        parts: targets("%p"),
        members: targets("%m"),
        is_instance: pointers.iter().any(|pointer| pointer.0 == "@i"),
        frames: fields.skip(1).tuples().filter_map(|(_, frame, _)| frame.parse().ok()).collect(),
    };
    Some((offset.parse().ok()?, synset))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_a_synset_and_refuses_a_cut_line() {
        let line =
            "00000042 34 v 02 sip 0 Sup a 002 @ 00000007 v 0000 + 00000009 n 0101 02 + 08 00 + 02 01 | x";
        let (offset, synset) = read_synset(line).unwrap();
        assert_eq!((offset, synset.file, synset.hypernyms, synset.frames), (42, 34, vec![7], vec![8, 2]));
        assert_eq!(synset.words[1], ("Sup".to_owned(), 10));
        assert!(read_synset("00000042 34 v 02 sip").is_none());
    }
}
