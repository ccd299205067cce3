//! An annotated text as CoNLL-U.

use std::ops::Range;

use super::{DEFAULT_FIELDS, Layout, RowKind, comment_value, fresh, id_field, misc_cell};
use crate::document::{EntityClass, IdVec, LinkKind, TokenId};
use crate::formats::edges::{self, Piece};
use crate::formats::gold::tokens_in;
use crate::formats::{Annotated, Heads, annotated};
use crate::resolve::ChainId;

/// Writes a text that has so many before it in the file. One that came as CoNLL-U keeps all its lines.
pub fn write(annotated: &Annotated, before: usize) -> String {
    if !annotated.has_tokens() {
        return String::new();
    }
    let fresh;
    let (layout, is_own) = match &annotated.layout {
        annotated::Layout::Conllu(layout) => {
            (layout, annotated.key.mentions.iter().all(|mention| !mention.verbatim.rows.is_empty()))
        }
        _ => {
            fresh = fresh::layout(annotated, &prefix(before));
            (&fresh, false)
        }
    };
    let entities = if is_own { Entities::own(annotated) } else { Entities::fresh(annotated, layout, before) };
    let attributes =
        entities.attributes(annotated, layout.rows.len(), if is_own { id_field(&layout.fields) } else { 0 });

    let mut lines: Vec<String> = (layout.rows.iter().zip(attributes))
        .map(|(row, attributes)| match row.line.rsplit_once('\t') {
            Some((cells, misc)) if row.kind != RowKind::Comment => {
                format!("{cells}\t{}", with(misc, attributes))
            }
            _ => row.line.clone(),
        })
        .collect();
    if layout.comment("newdoc").is_none() && before > 0 {
        lines.insert(0, format!("# newdoc id = {}", fresh::one_line(&annotated.id)));
    }
    let states_fields = |line: &String| comment_value(line, "global.Entity").is_some();
    let needs_fields = layout.fields != DEFAULT_FIELDS && !lines.iter().any(states_fields);
    if !is_own || needs_fields {
        lines.retain(|line| !states_fields(line));
        let fields = if is_own { &layout.fields } else { DEFAULT_FIELDS };
        let newdoc = lines.iter().position(|line| comment_value(line, "newdoc").is_some());
        lines.insert(newdoc.map_or(0, |line| line + 1), format!("# global.Entity = {fields}"));
    }
    lines.join("\n") + "\n"
}

/// The names of sentences and entities hold for the whole file, so those of each later text get a prefix.
fn prefix(before: usize) -> String {
    if before == 0 { String::new() } else { format!("d{}.", before + 1) }
}

/// A MISC cell with its coreference attributes replaced, and new ones in alphabetical order.
fn with(misc: &str, [bridges, brackets, splits]: [Vec<String>; 3]) -> String {
    let mut items: Vec<String> = misc.split('|').filter(|&item| item != "_").map(str::to_owned).collect();
    let values = [bridges.join(","), brackets.concat(), String::new(), splits.join(",")];
    for (name, value) in ["Bridge=", "Entity=", "Split=", "SplitAnte="].into_iter().zip(values) {
        let place = items.iter().position(|item| item.starts_with(name));
        let place =
            place.or_else(|| items.iter().position(|item| item.as_str() > name)).unwrap_or(items.len());
        items.retain(|item| !item.starts_with(name));
        if !value.is_empty() {
            items.insert(place, format!("{name}{value}"));
        }
    }
    misc_cell(items)
}

struct Entities {
    /// For each chain.
    labels: IdVec<ChainId, String>,
    /// For each mention, the rows of its pieces and what follows its label.
    mentions: Vec<(Vec<Range<usize>>, String)>,
}

impl Entities {
    fn own(Annotated { key, .. }: &Annotated) -> Self {
        let verbatim = key.mentions.iter().map(|mention| mention.verbatim.clone());
        let mentions = verbatim.map(|stated| (stated.rows, stated.attributes.unwrap_or_default())).collect();
        Self { labels: key.labels.clone(), mentions }
    }

    fn fresh(Annotated { document, key, .. }: &Annotated, layout: &Layout, before: usize) -> Self {
        let prefix = prefix(before);
        let labels = (1..=key.labels.len()).map(|number| format!("{prefix}e{number}")).collect();
        let is_word = |&row: &usize| matches!(layout.rows[row].kind, RowKind::Word(_));
        let row_of: IdVec<TokenId, usize> = (0..layout.rows.len()).filter(is_word).collect();
        let heads = Heads::new(document);

        let mut links: Vec<Option<&str>> =
            key.mentions.iter().map(|mention| link_name(mention.kind)).collect();
        let members = key.members();
        for pair in members.iter().flat_map(|chain| chain.windows(2)) {
            if key.mentions[pair[1]].kind == LinkKind::Discourse {
                links[pair[0]] = Some("disc");
            }
        }
        let mentions = key.mentions.iter().zip(links).map(|(mention, link)| {
            let tokens = tokens_in(document, mention.span);
            let head = mention.head.and_then(|head| heads.of(tokens_in(document, head)));
            let Some(head) = head.filter(|&head| tokens.contains(head)).or_else(|| heads.of(tokens)) else {
                return Default::default();
            };
            let rows = row_of[tokens.start]..row_of[tokens.end - 1] + 1;
            let is_node = |kind| matches!(kind, RowKind::Word(_) | RowKind::EmptyNode(_));
            let head = layout.rows[rows.start..=row_of[head]].iter().filter(|row| is_node(row.kind)).count();
            // CorefUD gives a whole entity one type, and Udapi warns of a second.
            let class = key.mentions[members[mention.chain][0]].class;
            let class = if class == EntityClass::Unknown { "" } else { class.into() };
            let other = link.map(|link| format!("-link:{link}")).unwrap_or_default();
            (vec![rows], format!("-{class}-{head}{other}"))
        });
        Self { labels, mentions: mentions.collect() }
    }

    /// The items of `Bridge`, `Entity` and `SplitAnte` for each row.
    fn attributes(self, annotated: &Annotated, rows: usize, id_field: usize) -> Vec<[Vec<String>; 3]> {
        let (mut bridges, mut splits) = (vec![Vec::new(); rows], vec![Vec::new(); rows]);
        let mut pieces = Vec::new();
        for (mention, (ranges, attributes)) in annotated.key.mentions.iter().zip(self.mentions) {
            let Some(first) = ranges.first().map(|rows| rows.start) else { continue };
            let (label, count) = (&self.labels[mention.chain], ranges.len());
            splits[first].extend(mention.parts.iter().map(|&part| format!("{}<{label}", self.labels[part])));
            bridges[first].extend(mention.bridges.iter().map(|bridge| {
                let colon = if bridge.relation.is_empty() { "" } else { ":" };
                format!("{}<{label}{colon}{}", self.labels[bridge.anchor], bridge.relation)
            }));
            pieces.extend((1..).zip(ranges).map(|(number, rows)| {
                let label = if count == 1 { label.clone() } else { format!("{label}[{number}/{count}]") };
                let mut values: Vec<&str> = attributes.split('-').collect();
                let place = id_field.min(values.len() - 1);
                values[place] = &label;
                Piece { rows, opening: values.join("-"), label }
            }));
        }
        itertools::izip!(bridges, edges::in_rows(pieces, rows), splits).map(Into::into).collect()
    }
}

/// GUM's name for a link. That of a discourse link stands on the clause, not on the anaphor.
fn link_name(kind: LinkKind) -> Option<&'static str> {
    match kind {
        LinkKind::Apposition => Some("appos"),
        LinkKind::Predication => Some("pred"),
        LinkKind::Cataphora => Some("cata"),
        LinkKind::Identity | LinkKind::Discourse => None,
    }
}
