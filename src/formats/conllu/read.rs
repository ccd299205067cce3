//! Sentences and trees from CoNLL-U.

use super::entities::Entities;
use super::spacing::{self, AFTER, BEFORE, INSIDE};
use super::{COLUMNS, DEFAULT_FIELDS, DEPREL, FEATS, FORM, HEAD, ID, MISC, UPOS, XPOS, dialects};
use super::{Layout, Row, RowKind, comment_value, misc_value};
use crate::Document;
use crate::document::{ByteSpan, IdVec, Ids, Relation, Tag, Token, TokenId, Utterance};
use crate::formats::{Annotated, FormatError, annotated, numbered_lines};

type Line<'a> = (usize, &'a str);

/// One result for each `# newdoc`, so that a broken document does not take the others with it.
pub fn read(source: &str) -> Vec<Result<Annotated, FormatError>> {
    let lines: Vec<Line> = numbered_lines(source).collect();
    let sentences: Vec<&[Line]> =
        lines.split(|(_, line)| line.trim().is_empty()).filter(|lines| !lines.is_empty()).collect();
    let mut fields = DEFAULT_FIELDS;
    (sentences.chunk_by(|_, next| comment(next, "newdoc").is_none()))
        .map(|sentences| {
            fields = sentences.iter().find_map(|lines| comment(lines, "global.Entity")).unwrap_or(fields);
            read_document(sentences, fields)
        })
        .collect()
}

fn comment<'a>(sentence: &[Line<'a>], name: &str) -> Option<&'a str> {
    sentence.iter().find_map(|(_, line)| comment_value(line, name))
}

fn read_document<'a>(sentences: &[&[Line<'a>]], fields: &'a str) -> Result<Annotated, FormatError> {
    let mut reader = Reader {
        document: Document::default(),
        rows: Vec::new(),
        entities: Entities::new(fields),
        labelled: IdVec::new(),
        has_trees: true,
        starts_paragraph: true,
        gap: None,
    };
    for sentence in sentences {
        reader.sentence(sentence)?;
    }
    let Reader { mut document, rows, entities, labelled, has_trees, gap, .. } = reader;
    document.text.extend(gap);
    if document.tokens.is_empty() {
        return Err(FormatError::new(sentences[0][0].0, "the document has no word lines"));
    }
    // The resolvers read tags and trees together, so a file without tags has both predicted.
    let has_trees =
        has_trees && document.tokens.iter().any(|token| token.tag != Tag::Unknown) && !is_flat(&labelled);
    if has_trees {
        dialects::modernise(&mut document.tokens, &labelled);
    } else {
        document.tokens.iter_mut().for_each(|token| (token.parent, token.relation) = (None, Relation::Dep));
    }
    let id = comment(sentences[0], "newdoc").unwrap_or_default().to_owned();
    let key = entities.finish(&document, &rows)?;
    let layout = annotated::Layout::Conllu(Layout { rows, fields: fields.to_owned() });
    Ok(Annotated { id, document, has_trees, key, layout })
}

/// Whether the trees only fill the columns, as those that Antecedent writes for a text without any.
fn is_flat(labelled: &[(&str, &str)]) -> bool {
    let labels = || labelled.iter().map(|&(_, label)| label);
    labels().all(|label| matches!(label, "root" | "dep")) && labels().any(|label| label == "dep")
}

struct Reader<'a> {
    document: Document,
    rows: Vec<Row>,
    entities: Entities<'a>,
    /// Each token's form and DEPREL.
    labelled: IdVec<TokenId, (&'a str, &'a str)>,
    has_trees: bool,
    starts_paragraph: bool,
    /// What follows the last sentence, if the file spells it out.
    gap: Option<String>,
}

struct Word<'a> {
    line: usize,
    cells: [&'a str; COLUMNS],
    space_after: bool,
}

impl Word<'_> {
    fn spacing(&self, name: &str) -> Option<String> {
        misc_value(self.cells[MISC], name).filter(|value| !value.is_empty()).map(spacing::unescape)
    }
}

impl<'a> Reader<'a> {
    fn sentence(&mut self, lines: &[Line<'a>]) -> Result<(), FormatError> {
        let words = self.rows_of(lines)?;
        self.starts_paragraph |= comment(lines, "newpar").is_some();
        if words.is_empty() {
            return Ok(());
        }
        let Document { text, tokens, utterances, .. } = &mut self.document;
        let usual_gap = if text.is_empty() { "" } else { spacing::between_sentences(self.starts_paragraph) };
        let gap = std::mem::replace(&mut self.gap, words[words.len() - 1].spacing(AFTER));
        text.push_str(gap.as_deref().unwrap_or(usual_gap));
        text.extend(words[0].spacing(BEFORE).filter(|_| tokens.is_empty()));
        let is_spelled_out = words.iter().any(|word| word.spacing(AFTER).or(word.spacing(INSIDE)).is_some());
        let stated = comment(lines, "text").filter(|_| !is_spelled_out);
        let stated = stated.and_then(|text| Some((text.to_owned(), find(&words, text)?)));
        let (sentence, spans) = stated.unwrap_or_else(|| spell(&words));
        let parents = parents(&words)?;
        self.has_trees &= words.iter().all(|word| word.cells[HEAD] != "_" && word.cells[DEPREL] != "_");
        let first = tokens.end();
        for ((Word { cells, .. }, span), parent) in words.iter().zip(spans).zip(parents) {
            tokens.push(Token {
                span: ByteSpan { start: text.len() + span.start, end: text.len() + span.end },
                tag: dialects::tag(cells[FORM], cells[UPOS], cells[XPOS], cells[FEATS], cells[DEPREL]),
                parent: parent.map(|parent| first + parent),
                relation: Relation::from_label(cells[DEPREL]),
            });
            self.labelled.push((cells[FORM], cells[DEPREL]));
        }
        text.push_str(&sentence);
        utterances.push(Utterance {
            tokens: Ids::new(first, tokens.end()),
            starts_paragraph: std::mem::take(&mut self.starts_paragraph),
            speaker: comment(lines, "speaker").filter(|name| !name.is_empty()).map(str::to_owned),
        });
        Ok(())
    }

    /// Stores every line and its brackets, and returns the words.
    fn rows_of(&mut self, lines: &[Line<'a>]) -> Result<Vec<Word<'a>>, FormatError> {
        let mut words: Vec<Word> = Vec::new();
        // The last word of the current multiword token, and whether a space follows it.
        let mut multiword = (0, true);
        for &(line, text) in lines {
            if text.starts_with('#') {
                self.rows.push(Row::comment(text.to_owned()));
                continue;
            }
            let cells = cells_of(text).map_err(|cause| FormatError::new(line, cause))?;
            let (token, number) = (self.document.tokens.end() + words.len(), words.len() + 1);
            let spaced = misc_value(cells[MISC], "SpaceAfter") != Some("No");
            let second_number = |separator| {
                let (first, second) = cells[ID].split_once(separator)?;
                first.parse::<usize>().and(second.parse::<usize>()).ok()
            };
            let kind = if let Some(last) = second_number('-') {
                multiword = (last, spaced);
                RowKind::Multiword
            } else if second_number('.').is_some() {
                RowKind::EmptyNode(token)
            } else if cells[ID].parse() == Ok(number) {
                let space_after =
                    if number > multiword.0 { spaced } else { number == multiword.0 && multiword.1 };
                words.push(Word { line, cells, space_after });
                RowKind::Word(token)
            } else {
                let cause = format!("the ID is \"{}\" where word {number} should come", cells[ID]);
                return Err(FormatError::new(line, cause));
            };
            self.entities.row(self.rows.len(), line, cells[MISC])?;
            self.rows.push(Row { line: cells.join("\t"), kind });
        }
        self.rows.push(Row { line: String::new(), kind: RowKind::Blank });
        Ok(words)
    }
}

/// Columns that were copied from a page or a PDF come with spaces for tabs.
pub(super) fn cells_of(line: &str) -> Result<[&str; COLUMNS], String> {
    let line = line.trim();
    let cells: Vec<&str> = match line.contains('\t') {
        true => line.split('\t').map(str::trim).collect(),
        false => line.split_whitespace().collect(),
    };
    if let Some(empty) = cells.iter().position(|cell| cell.is_empty()) {
        return Err(format!("column {} is empty; CoNLL-U writes _ for no value", empty + 1));
    }
    let count = cells.len();
    cells.try_into().map_err(|_| format!("a CoNLL-U word line has {COLUMNS} columns, and this has {count}"))
}

/// Where each word is in the sentence's stated text, if they all occur in it.
fn find(words: &[Word], text: &str) -> Option<Vec<ByteSpan>> {
    let mut end = 0;
    (words.iter().map(|word| word.cells[FORM]))
        .map(|form| {
            let start = end + text[end..].find(form)?;
            end = start + form.len();
            Some(ByteSpan { start, end })
        })
        .collect()
}

/// A text made from the words, and where each is in it.
fn spell(words: &[Word]) -> (String, Vec<ByteSpan>) {
    let (mut text, mut spans, mut gap) = (String::new(), Vec::new(), String::new());
    for word in words {
        text.push_str(&gap);
        let start = text.len();
        let written = word.spacing(INSIDE).filter(|written| !written.is_empty() && written.trim() == written);
        text.push_str(written.as_deref().unwrap_or(word.cells[FORM]));
        spans.push(ByteSpan { start, end: text.len() });
        gap = word.spacing(AFTER).unwrap_or_else(|| " ".repeat(word.space_after.into()));
    }
    (text, spans)
}

/// Each word's parent in the sentence, checked to be free of cycles.
fn parents(words: &[Word]) -> Result<Vec<Option<usize>>, FormatError> {
    let parent_of = |word: &Word| match (word.cells[HEAD], word.cells[HEAD].parse::<usize>()) {
        ("_", _) => Ok(None),
        (_, Ok(head)) if head <= words.len() => Ok(head.checked_sub(1)),
        (head, _) => Err(FormatError::new(word.line, format!("HEAD \"{head}\" is no word of this sentence"))),
    };
    let parents: Vec<Option<usize>> = words.iter().map(parent_of).collect::<Result<_, _>>()?;
    let mut visited_from = vec![usize::MAX; words.len()];
    for (start, word) in words.iter().enumerate() {
        for above in std::iter::successors(Some(start), |&word| parents[word]) {
            if visited_from[above] == start {
                return Err(FormatError::new(word.line, "the HEAD column goes round in a circle"));
            } else if visited_from[above] < start {
                break;
            }
            visited_from[above] = start;
        }
    }
    Ok(parents)
}
