//! The tables as CSV, safe to open in a spreadsheet.

use itertools::Itertools;

use super::layout::{Layout, utterance_label};
use crate::resolve::ChainId;

pub fn centering(layout: &Layout) -> String {
    let name = |chain: &ChainId| indexed_label(layout, *chain);
    let rows = layout.rows.iter().zip(&layout.document.utterances).map(|(row, utterance)| {
        let centers = row.centers;
        [
            row.marked_label(),
            layout.document.text[layout.document.span(utterance.tokens).range()].to_owned(),
            centers.cf.iter().map(name).join(" > "),
            centers.cf.first().map(name).unwrap_or_default(),
            centers.cb.as_ref().map(name).unwrap_or_default(),
            centers.transition.map(|transition| transition.to_string()).unwrap_or_default(),
        ]
    });
    csv(["utterance", "text", "cf", "cp", "cb", "transition"], rows)
}

pub fn mentions(layout: &Layout) -> String {
    let document = layout.document;
    let rows = layout.analysis.resolution.links.enumerated().map(|(id, link)| {
        let (features, entity) = (document.mentions[id].features, layout.entity_of(id));
        let antecedents = link.antecedent.iter().chain(&link.parts);
        [
            (id + 1).to_string(),
            utterance_label(document.utterance_of(id)),
            document.mention_text(id).to_owned(),
            entity.index.map(|index| index.to_string()).unwrap_or_default(),
            entity.label.clone(),
            antecedents.map(|&antecedent| antecedent + 1).join(" and "),
            match link.antecedent {
                Some(_) => link.kind.to_string(),
                None if !link.parts.is_empty() => "split".to_owned(),
                None if features.expletive => "expletive".to_owned(),
                None => String::new(),
            },
            features.form.to_string(),
            features.person.to_string(),
            features.number.to_string(),
            features.gender.to_string(),
            features.role.to_string(),
            if layout.is_corrected(id) { "yes" } else { "no" }.to_owned(),
        ]
    });
    let header = [
        "mention",
        "utterance",
        "text",
        "index",
        "entity",
        "antecedent",
        "link",
        "form",
        "person",
        "number",
        "gender",
        "role",
        "corrected",
    ];
    csv(header, rows)
}

pub fn entities(layout: &Layout) -> String {
    let document = layout.document;
    let rows = layout.entities.iter().map(|entity| {
        let mentions = || entity.mentions.iter().copied();
        [
            entity.index.map(|index| index.to_string()).unwrap_or_default(),
            entity.label.clone(),
            entity.mentions.len().to_string(),
            mentions().map(|mention| document.utterance_of(mention)).dedup().map(utterance_label).join(" "),
            mentions().map(|mention| document.mention_text(mention)).join(" | "),
        ]
    });
    csv(["index", "entity", "count", "utterances", "mentions"], rows)
}

fn indexed_label(layout: &Layout, chain: ChainId) -> String {
    let entity = &layout.entities[chain];
    entity.index.map_or_else(|| entity.label.clone(), |index| format!("{} [{index}]", entity.label))
}

fn csv<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    const IN_MEMORY: &str = "rows of one length are written to memory";
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    for row in std::iter::once(header.map(String::from)).chain(rows) {
        writer.write_record(row.map(|cell| as_text(&cell))).expect(IN_MEMORY);
    }
    let table = String::from_utf8_lossy(&writer.into_inner().expect(IN_MEMORY)).into_owned();
    // Without a byte order mark, Excel reads a legacy code page.
    if table.is_ascii() { table } else { format!("\u{feff}{table}") }
}

/// One line, with an apostrophe before whatever a spreadsheet would take for a formula.
fn as_text(cell: &str) -> String {
    let line =
        cell.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).join(" ");
    if line.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { format!("'{line}") } else { line }
}
