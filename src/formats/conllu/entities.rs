//! Mentions from the `Entity`, `SplitAnte` and `Bridge` attributes.

use rustc_hash::FxHashMap;

use super::{Row, RowKind, id_field, misc_value};
use crate::Document;
use crate::document::{ByteSpan, IdVec, LinkKind};
use crate::formats::key::Labels;
use crate::formats::{Bridge, FormatError, Key, KeyMention, check_depth};
use crate::resolve::ChainId;

pub(super) struct Entities<'a> {
    /// The names of a bracket's attributes, from `global.Entity`.
    fields: &'a str,
    labels: Labels,
    mentions: Vec<KeyMention>,
    /// For each label, with its `[1/2]` if any: the mentions that await a closing bracket, and their lines.
    open: FxHashMap<String, Vec<(usize, usize)>>,
    depth: usize,
    /// The discontinuous mentions of each chain that await another piece.
    unfinished: FxHashMap<ChainId, Vec<usize>>,
    latest: FxHashMap<ChainId, usize>,
}

impl<'a> Entities<'a> {
    pub fn new(fields: &'a str) -> Self {
        let (open, unfinished, latest) = Default::default();
        Self { fields, labels: Labels::default(), mentions: Vec::new(), open, depth: 0, unfinished, latest }
    }

    pub fn row(&mut self, row: usize, line: usize, misc: &str) -> Result<(), FormatError> {
        self.brackets(row, line, misc_value(misc, "Entity").unwrap_or_default())
            .and_then(|()| self.relations(misc))
            .map_err(|cause| FormatError::new(line, cause))
    }

    fn brackets(&mut self, row: usize, line: usize, mut rest: &str) -> Result<(), String> {
        while !rest.is_empty() {
            let opens = rest.starts_with('(');
            rest = &rest[usize::from(opens)..];
            let (body, after) = rest.split_at(rest.find(['(', ')']).unwrap_or(rest.len()));
            let closes = after.starts_with(')');
            rest = &after[usize::from(closes)..];
            let (label, attributes) = self.label_of(body);
            if label.is_empty() || !(opens || closes) {
                return Err("an Entity is written (e1-person, e1) or (e1-person)".to_owned());
            }
            if opens {
                check_depth(self.depth)?;
                self.depth += 1;
                let mention = self.start(label, &attributes)?;
                self.mentions[mention].verbatim.rows.push(row..row);
                self.open.entry(label.to_owned()).or_default().push((mention, line));
            }
            if closes {
                let opened = self.open.get_mut(label).and_then(Vec::pop);
                let (mention, _) = opened.ok_or(format!("entity {label} closes here but is not open"))?;
                let piece = self.mentions[mention].verbatim.rows.last_mut();
                piece.into_iter().for_each(|piece| piece.end = row + 1);
                self.depth -= 1;
            }
        }
        Ok(())
    }

    /// A bracket's id, and its other fields with the id's own left empty. A closing bracket may have the id alone.
    fn label_of<'b>(&self, body: &'b str) -> (&'b str, String) {
        let mut values: Vec<&str> = body.split('-').collect();
        let place = id_field(self.fields).min(values.len() - 1);
        (std::mem::take(&mut values[place]), values.join("-"))
    }

    /// A new mention, or the discontinuous one that `e1[2/2]` goes on with.
    fn start(&mut self, label: &str, attributes: &str) -> Result<usize, String> {
        let (name, piece) = label.split_once('[').unwrap_or((label, "1/1]"));
        let Some((piece, pieces)) = piece.strip_suffix(']').and_then(|piece| piece.split_once('/')) else {
            return Err(format!("a piece of a mention is written {name}[1/2], not {label}"));
        };
        let chain = self.labels.chain(name);
        let mention = if piece == "1" {
            let mut mention = KeyMention { chain, ..KeyMention::default() };
            mention.verbatim.attributes = Some(attributes.to_owned());
            self.mentions.push(mention);
            self.latest.insert(chain, self.mentions.len() - 1);
            self.mentions.len() - 1
        } else {
            let begun = self.unfinished.get_mut(&chain).and_then(Vec::pop);
            let is_closed =
                |&mention: &usize| !self.mentions[mention].verbatim.rows.iter().any(|r| r.is_empty());
            begun.filter(is_closed).ok_or(format!("{label} follows no earlier piece"))?
        };
        if piece != pieces {
            self.unfinished.entry(chain).or_default().push(mention);
        }
        Ok(mention)
    }

    fn relations(&mut self, misc: &str) -> Result<(), String> {
        for name in ["SplitAnte", "Split", "Bridge"] {
            for pair in misc_value(misc, name).into_iter().flat_map(|pairs| pairs.split(',')) {
                let (anchor, anaphor) = pair.split_once('<').ok_or(format!("{name} is written e1<e2"))?;
                let (anaphor, relation) = anaphor.split_once(':').unwrap_or((anaphor, ""));
                let mention = self.labels.get(anaphor).and_then(|chain| self.latest.get(&chain).copied());
                let mention = mention.ok_or(format!("{name} names {anaphor}, which has no mention here"))?;
                let (mention, anchor) = (&mut self.mentions[mention], self.labels.chain(anchor));
                match name {
                    "Bridge" => mention.bridges.push(Bridge { anchor, relation: relation.to_owned() }),
                    _ => mention.parts.push(anchor),
                }
            }
        }
        Ok(())
    }

    pub fn finish(mut self, document: &Document, rows: &[Row]) -> Result<Key, FormatError> {
        let unclosed =
            self.open.iter().flat_map(|(label, open)| open.iter().map(move |&(_, line)| (line, label)));
        if let Some((line, label)) = unclosed.min() {
            return Err(FormatError::new(line, format!("entity {label} opens here and never closes")));
        }
        for mention in &mut self.mentions {
            locate(mention, self.fields, document, rows);
        }
        let mut key = self.labels.into_key(self.mentions);
        // GUM writes "disc" on the clause, and the type of any other link on the mention that has it.
        let mut after_clause = IdVec::filled(false, key.labels.len());
        for mention in &mut key.mentions {
            let link = attribute(mention, self.fields, "link");
            let follows_clause = std::mem::replace(&mut after_clause[mention.chain], link == Some("disc"));
            mention.kind = match link {
                Some("appos") => LinkKind::Apposition,
                Some("pred") => LinkKind::Predication,
                Some("cata") => LinkKind::Cataphora,
                _ if follows_clause => LinkKind::Discourse,
                _ => LinkKind::Identity,
            };
        }
        Ok(key)
    }
}

/// Sets a mention's span, head and class from its rows and attributes.
fn locate(mention: &mut KeyMention, fields: &str, document: &Document, rows: &[Row]) {
    let nodes = || {
        let kinds = mention.verbatim.rows.iter().flat_map(|piece| &rows[piece.clone()]).map(|row| row.kind);
        kinds.filter(|kind| matches!(kind, RowKind::Word(_) | RowKind::EmptyNode(_)))
    };
    let span_of = |kind| match kind {
        RowKind::Word(token) => Some(document.tokens[token].span),
        _ => None,
    };
    let span = match (nodes().find_map(span_of), nodes().rev().find_map(span_of), nodes().next()) {
        (Some(first), Some(last), _) => ByteSpan { start: first.start, end: last.end },
        (_, _, Some(RowKind::EmptyNode(next))) => {
            let start = next.checked_sub(1).map_or(0, |before| document.tokens[before].span.end);
            ByteSpan { start, end: start }
        }
        _ => ByteSpan::default(),
    };
    let head = attribute(mention, fields, "head").and_then(|head| head.parse::<usize>().ok());
    let head = head.and_then(|head| nodes().nth(head.checked_sub(1)?)).and_then(span_of);
    let class = attribute(mention, fields, "etype").or(attribute(mention, fields, "entity"));
    mention.class = class.and_then(|class| class.parse().ok()).unwrap_or_default();
    (mention.span, mention.head) = (span, head);
}

/// A field of `global.Entity`, or a `name:value` item in its field `other`.
fn attribute<'a>(mention: &'a KeyMention, fields: &str, name: &str) -> Option<&'a str> {
    let values = mention.verbatim.attributes.as_deref()?;
    let field = |name| fields.split('-').zip(values.split('-')).find(|&(field, _)| field == name);
    let in_other =
        || field("other")?.1.split(',').find_map(|item| item.strip_prefix(name)?.strip_prefix(':'));
    field(name).map(|(_, value)| value).or_else(in_other)
}
