//! Words and mentions from CoNLL-2012.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Layout, begin_of, brackets_of};
use crate::Document;
use crate::document::ByteSpan;
use crate::formats::key::Labels;
use crate::formats::words::{Word, is_blank};
use crate::formats::{Annotated, FormatError, KeyMention, annotated, check_depth, numbered_lines};

const SPEAKER: usize = 9;

/// One result for each `#begin document`, so that a broken document does not take the others with it.
pub fn read(source: &str) -> Vec<Result<Annotated, FormatError>> {
    let lines: Vec<(usize, &str)> = numbered_lines(source).collect();
    let has_content = |(_, line): &(usize, &str)| begin_of(line).is_some() || is_word_line(line);
    (lines.chunk_by(|_, (_, next)| begin_of(next).is_none()))
        .filter(|lines| lines.iter().any(has_content))
        .map(read_document)
        .collect()
}

fn is_word_line(line: &str) -> bool {
    !line.trim().is_empty() && !line.starts_with('#')
}

fn read_document(lines: &[(usize, &str)]) -> Result<Annotated, FormatError> {
    let mut reader = Reader::default();
    let mut starts_sentence = true;
    for &(number, line) in lines {
        if is_word_line(line) {
            let read = reader.word(number, line, std::mem::take(&mut starts_sentence));
            read.map_err(|cause| FormatError::new(number, cause))?;
        }
        starts_sentence |= line.trim().is_empty();
    }
    let Reader { document, mut layout, labels, mentions, open, .. } = reader;
    let unclosed = open.iter().flat_map(|(label, open)| open.iter().map(move |&(_, line)| (line, label)));
    if let Some((line, label)) = unclosed.min() {
        return Err(FormatError::new(
            line,
            format!("a mention of chain {label} opens here and never closes"),
        ));
    }
    let begin = begin_of(lines[0].1);
    layout.begin = begin.map_or("#begin document", |_| lines[0].1).to_owned();
    let last_word = lines.iter().rposition(|(_, line)| is_word_line(line)).unwrap_or(0);
    let end = lines[last_word + 1..].iter().map(|(_, line)| line.trim()).join("\n");
    layout.end = end.contains("end document").then(|| end.trim_end().to_owned());
    let (id, key) = (name_of(begin.unwrap_or_default()), labels.into_key(mentions));
    Ok(Annotated { id, document, has_trees: false, key, layout: annotated::Layout::Conll2012(layout) })
}

/// `(name); part 000` is `name`, and any later part is `name:1` and so on.
fn name_of(begin: &str) -> String {
    let (name, part) = begin.rsplit_once(';').unwrap_or((begin, ""));
    let name = name.trim();
    let name = name.strip_prefix('(').and_then(|name| name.strip_suffix(')')).unwrap_or(name);
    match part.trim().trim_start_matches("part").trim().parse() {
        Ok(part @ 1_usize..) => format!("{name}:{part}"),
        _ => name.to_owned(),
    }
}

#[derive(Default)]
struct Reader<'a> {
    document: Document,
    layout: Layout,
    labels: Labels,
    mentions: Vec<KeyMention>,
    /// For each chain, the mentions that await a closing bracket, and their lines.
    open: FxHashMap<&'a str, Vec<(usize, usize)>>,
    depth: usize,
}

impl<'a> Reader<'a> {
    fn word(&mut self, number: usize, line: &'a str, starts_sentence: bool) -> Result<(), String> {
        let (before, chains) = split_last_column(line);
        let cells: Vec<&str> = match before.contains('\t') {
            true => before.trim_end().split('\t').map(str::trim).collect(),
            false => before.split_whitespace().collect(),
        };
        let word = match cells[..] {
            [_, _, _, word, ..] | [_, word] | [_, _, word] | [word] if !word.is_empty() => word,
            _ => return Err("a CoNLL-2012 line needs a word and a coreference column".to_owned()),
        };
        let tag = cells.get(4).and_then(|tag| tag.parse().ok()).unwrap_or_default();
        let speaker = cells.get(SPEAKER).copied();
        let span = Word { form: word, tag, starts_sentence, speaker }.append_to(&mut self.document);
        self.layout.rows.push(before.to_owned());
        self.layout.cells.push(chains.to_owned());
        if is_blank(chains) {
            self.layout.blank.get_or_insert_with(|| chains.to_owned());
            return Ok(());
        }
        self.brackets(number, chains, span)
    }

    fn brackets(&mut self, line: usize, cell: &'a str, word: ByteSpan) -> Result<(), String> {
        for bracket in brackets_of(cell) {
            let (opens, closes) = (bracket.starts_with('('), bracket.ends_with(')'));
            let label = bracket.trim_matches(['(', ')']);
            if label.is_empty() || !label.bytes().all(|byte| byte.is_ascii_digit()) || !(opens || closes) {
                return Err(format!("the last column is \"{cell}\", where (1, 1), (1) or - should stand"));
            }
            if opens {
                check_depth(self.depth)?;
                self.depth += 1;
                self.open.entry(label).or_default().push((self.mentions.len(), line));
                self.mentions.push(KeyMention {
                    span: word,
                    chain: self.labels.chain(label),
                    ..Default::default()
                });
            }
            if closes {
                let opened = self.open.get_mut(label).and_then(Vec::pop);
                let (mention, _) =
                    opened.ok_or(format!("a mention of chain {label} closes but is not open"))?;
                self.mentions[mention].span.end = word.end;
                self.depth -= 1;
            }
        }
        Ok(())
    }
}

/// LitBank leaves the last column empty, while other files have stray white space after it.
fn split_last_column(line: &str) -> (&str, &str) {
    let trimmed = line.trim_end();
    let last = trimmed.rsplit([' ', '\t']).next().unwrap_or_default();
    let is_chains = last == "-" || (last.contains(['(', ')']) && last.contains(|c: char| c.is_ascii_digit()));
    if line.ends_with('\t') && !is_chains { (line, "") } else { trimmed.split_at(trimmed.len() - last.len()) }
}
