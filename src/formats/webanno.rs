//! WebAnno TSV 3, as INCEpTION exports it. A token's row has its id, its offsets, its form, and then a column for
//! each feature of each layer that the header names.
//!
//! Coreference is a chain layer, whose cells are like `*->3-1` for the first mention of chain 3. Failing that, it
//! is a relation layer over a span layer, as in GUM.

use rustc_hash::FxHashMap;

use super::links::{Linked, kind_of};
use super::offsets::{Offsets, Unit};
use super::{Annotated, FormatError, KeyMention, numbered_lines};
use crate::Document;
use crate::document::{ByteSpan, Ids, LinkKind, Token, Utterance};

struct Layer<'a> {
    /// `SP` for spans, `CH` for chains, or `RL` for relations.
    kind: &'a str,
    name: &'a str,
    features: Vec<&'a str>,
    first_column: usize,
}

struct Row<'a> {
    line: usize,
    cells: Vec<&'a str>,
    span: ByteSpan,
}

impl Layer<'_> {
    /// A layer without features still has a column.
    fn end_column(&self) -> usize {
        self.first_column + self.features.len().max(1)
    }

    fn is_coreference(&self) -> bool {
        kind_of(self.name.rsplit('.').next().unwrap_or_default()).is_some()
    }
}

pub fn read(source: &str) -> Result<Annotated, FormatError> {
    let (mut layers, mut rows) = (Vec::<Layer>::new(), Vec::new());
    let mut text = Text::default();
    for (number, line) in numbered_lines(source) {
        let columns = layers.last().map_or(3, Layer::end_column);
        if let Some((kind, names)) = line.strip_prefix("#T_").and_then(|rest| rest.split_once('=')) {
            let mut names = names.trim().split('|');
            let name = names.next().unwrap_or_default();
            let features = names.filter(|feature| !feature.is_empty()).collect();
            layers.push(Layer { kind, name, features, first_column: columns });
        } else if !line.starts_with('#') && !line.trim().is_empty() {
            let cells: Vec<&str> = line.trim_start().split('\t').map(str::trim).collect();
            if cells.len() < columns {
                let cause = format!("the header names {columns} columns, and this has {}", cells.len());
                return Err(FormatError::new(number, cause));
            }
            let span = text.add(&cells).map_err(|cause| FormatError::new(number, cause))?;
            rows.push(Row { line: number, cells, span });
        }
    }
    let best =
        |kind| layers.iter().filter(|layer| layer.kind == kind).min_by_key(|layer| !layer.is_coreference());
    let linked = match (best("CH").map(|layer| chains(layer, &rows)), best("RL")) {
        (Some(chains), _) if !chains.mentions.is_empty() => chains,
        (_, Some(layer)) => relations(layer, &layers, &rows)?,
        _ => Linked::default(),
    };
    let key = linked.into_key().map_err(|cause| FormatError::new(1, cause))?;
    Ok(Annotated { document: text.document, key, ..Annotated::default() })
}

/// The text, put together from the tokens and the gaps between their offsets.
#[derive(Default)]
struct Text<'a> {
    document: Document,
    sentence: &'a str,
    /// The last token's offsets in the file, and its bytes in the text.
    last: ([usize; 2], ByteSpan),
}

impl<'a> Text<'a> {
    fn add(&mut self, cells: &[&'a str]) -> Result<ByteSpan, String> {
        let offsets =
            cells[1].split_once('-').and_then(|(start, end)| Some([start.parse().ok()?, end.parse().ok()?]));
        let (Some((sentence, place)), Some([start, end])) = (cells[0].split_once('-'), offsets) else {
            return Err("a WebAnno row starts like 1-1, a tab, and 0-4".to_owned());
        };
        let Document { text, tokens, utterances, .. } = &mut self.document;
        let ([last_start, last_end], last) = self.last;
        // A row such as 1-4.1 is a part of the token before it.
        if place.contains('.') {
            let within = [start, end].map(|offset: usize| offset.saturating_sub(last_start));
            let part = Offsets::new(&text[last.range()], Unit::Utf16).span(within);
            return Ok(part.map_or(last, |part| ByteSpan {
                start: last.start + part.start,
                end: last.start + part.end,
            }));
        }
        let word = unescape(cells[2]);
        if word.is_empty() {
            return Err("the token is empty".to_owned());
        }
        let starts_sentence =
            std::mem::replace(&mut self.sentence, sentence) != sentence || tokens.is_empty();
        let starts_paragraph = tokens.is_empty() || starts_sentence && start > last_end.saturating_add(1);
        if !tokens.is_empty() && (start > last_end || starts_sentence) {
            text.push_str(if starts_paragraph { "\n\n" } else { " " });
        }
        let span = ByteSpan { start: text.len(), end: text.len() + word.len() };
        text.push_str(&word);
        tokens.push(Token { span, ..Token::default() });
        match utterances.last_mut() {
            Some(utterance) if !starts_sentence => utterance.tokens.end += 1,
            _ => utterances.push(Utterance {
                tokens: Ids::single(tokens.end() - 1),
                starts_paragraph,
                speaker: None,
            }),
        }
        self.last = ([start, end], span);
        Ok(span)
    }
}

fn unescape(form: &str) -> String {
    let (mut word, mut characters) = (String::new(), form.chars());
    while let Some(character) = characters.next() {
        word.push(match (character, (character == '\\').then(|| characters.next()).flatten()) {
            (_, Some('t' | 'n' | 'r')) => ' ',
            (plain, None) | (_, Some(plain)) => plain,
        });
    }
    word
}

/// The annotations that are stacked in a cell.
fn items(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('|').filter(|item| !matches!(*item, "_" | ""))
}

/// Splits `person[12]` into its value and its number.
fn numbered(item: &str) -> (&str, Option<&str>) {
    let parts = item.strip_suffix(']').and_then(|item| item.rsplit_once('['));
    parts.map_or((item, None), |(value, number)| (value, Some(number)))
}

/// Makes a mention of this name, or stretches it over one more row.
fn mention<'a>(
    linked: &mut Linked,
    places: &mut FxHashMap<&'a str, usize>,
    name: &'a str,
    row: &Row,
) -> usize {
    let place = *places.entry(name).or_insert_with(|| {
        linked.mentions.push(KeyMention { span: row.span, ..KeyMention::default() });
        linked.mentions.len() - 1
    });
    let span = &mut linked.mentions[place].span;
    *span = ByteSpan { start: span.start.min(row.span.start), end: span.end.max(row.span.end) };
    place
}

fn chains(layer: &Layer, rows: &[Row]) -> Linked {
    let (mut linked, mut places, mut firsts) =
        (Linked::default(), FxHashMap::default(), FxHashMap::default());
    for row in rows {
        for item in row.cells[layer.first_column..layer.end_column()].iter().flat_map(|cell| items(cell)) {
            let Some((_, name)) = item.rsplit_once("->") else { continue };
            let place = mention(&mut linked, &mut places, name, row);
            let first = *firsts.entry(name.split('-').next()).or_insert(place);
            linked.join(first, place, LinkKind::Identity);
        }
    }
    linked
}

/// A span of one token is named by that token's id, and a longer or stacked one by its number.
fn relations(layer: &Layer, layers: &[Layer], rows: &[Row]) -> Result<Linked, FormatError> {
    let base = layer.features.last().and_then(|feature| feature.strip_prefix("BT_"));
    let Some(base) = layers.iter().find(|other| Some(other.name) == base) else {
        return Ok(Linked::default());
    };
    let kind = |name| {
        let is_untyped = layer.is_coreference() && matches!(name, None | Some("*"));
        name.and_then(kind_of).or(is_untyped.then_some(LinkKind::Identity))
    };
    let (mut linked, mut places, mut links) = (Linked::default(), FxHashMap::default(), Vec::new());
    for row in rows {
        for (class, number) in items(row.cells[base.first_column]).map(numbered) {
            let place = mention(&mut linked, &mut places, number.unwrap_or(row.cells[0]), row);
            linked.mentions[place].class = class.to_lowercase().parse().unwrap_or_default();
        }
        let mut names = items(row.cells[layer.first_column]).filter(|_| layer.features.len() > 1);
        for (source, numbers) in items(row.cells[layer.end_column() - 1]).map(numbered) {
            let (from, to) = numbers.and_then(|numbers| numbers.split_once('_')).unwrap_or(("0", "0"));
            let ends = [(from, source), (to, row.cells[0])]
                .map(|(number, id)| if number == "0" { id } else { number });
            links.extend(kind(names.next()).map(|kind| (row.line, ends, kind)));
        }
    }
    // Any other layer of relations, such as syntax, marks no mentions.
    if links.is_empty() && !layer.is_coreference() {
        return Ok(Linked::default());
    }
    for (line, [from, to], kind) in links {
        let place =
            |name| places.get(name).ok_or_else(|| FormatError::new(line, format!("there is no span {name}")));
        linked.join(*place(from)?, *place(to)?, kind);
    }
    Ok(linked)
}
