//! The tables as CSV, safe to open in a spreadsheet.

use itertools::Itertools;

use super::layout::Layout;
use crate::figure::{Frame, Kind, Piece, Style, utterance_label};
use crate::formats::json::{Offsets, Unit, candidates, chance};
use crate::resolve::ChainId;

pub fn centering(layout: &Layout) -> String {
    let name = |chain: &ChainId| indexed_label(layout, *chain);
    let rows = layout.analysis.centers.iter().enumerate().map(|(utterance, centers)| {
        [
            layout.row_label(utterance),
            plain_text(layout, utterance),
            centers.cf.iter().map(name).join(" > "),
            centers.cf.first().map(name).unwrap_or_default(),
            centers.cb.as_ref().map(name).unwrap_or_default(),
            centers.transition.map(|transition| transition.to_string()).unwrap_or_default(),
        ]
    });
    csv(["utterance", "text", "cf", "cp", "cb", "transition"], rows)
}

/// An utterance with its label and marks, and without brackets.
fn plain_text(layout: &Layout, utterance: usize) -> String {
    let mut text = String::new();
    for piece in layout.figure.pieces(utterance) {
        match piece {
            Piece::Word(_, word) => text += word,
            Piece::Aside(aside) => text += &aside,
            Piece::Space => text += " ",
            Piece::Open(_) | Piece::Close(_) => {}
        }
    }
    text
}

pub fn mentions(layout: &Layout) -> String {
    let document = layout.document;
    let offsets = Offsets::new(&document.text, Unit::CodePoints);
    let rows = layout.analysis.resolution.links.enumerated().map(|(id, link)| {
        let (features, chain, frame) =
            (document.mentions[id].features, layout.chain_of(id), Frame::Mention(id));
        let rivals = layout.figure.antecedents(frame, Style::Rival).filter_map(Frame::mention);
        let [start, end] = offsets.of(document.span(document.mentions[id].tokens));
        let chance = chance(&candidates(layout.analysis, id), link.antecedent);
        let antecedents = link.antecedent.iter().chain(&link.parts);
        [
            (id + 1).to_string(),
            utterance_label(document.utterance_of(id)),
            document.mention_text(id).to_owned(),
            layout.index(chain),
            if layout.figure.kind(frame) == Kind::Expletive { String::new() } else { layout.name(chain) },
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
            if layout.is_corrected(frame) { "yes" } else { "no" }.to_owned(),
            rivals.map(|rival| rival + 1).join(" or "),
            layout.id.to_owned(),
            start.to_string(),
            end.to_string(),
            document.mentions[id].class.to_string(),
            if features.expletive { String::new() } else { layout.figure.entities.name(chain) },
            // serde_json's way to write a number is in the page already, and the standard one is not.
            chance.and_then(|chance| serde_json::to_string(&chance).ok()).unwrap_or_default(),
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
        "rival",
        "document",
        "start",
        "end",
        "class",
        "name",
        "chance",
    ];
    csv(header, rows)
}

pub fn entities(layout: &Layout) -> String {
    let document = layout.document;
    let refers = |members: &[_]| layout.figure.kind(Frame::Mention(members[0])) != Kind::Expletive;
    let chains = layout.figure.entities.members.enumerated().filter(|(_, members)| refers(members));
    let rows = chains.map(|(chain, members)| {
        let mentions = || members.iter().copied();
        let written = |mention| {
            let (text, kind) = (document.mention_text(mention), layout.figure.kind(Frame::Mention(mention)));
            match kind.tag() {
                Some((tag, _)) => format!("{text} ({tag})"),
                None if kind == Kind::Ambiguous => format!("{text} (?)"),
                None => text.to_owned(),
            }
        };
        [
            layout.index(chain),
            layout.name(chain),
            members.len().to_string(),
            mentions().map(|mention| document.utterance_of(mention)).dedup().map(utterance_label).join(" "),
            mentions().map(written).join(" | "),
        ]
    });
    csv(["index", "entity", "count", "utterances", "mentions"], rows)
}

pub fn quotations(layout: &Layout) -> String {
    let document = layout.document;
    let rows =
        crate::speech::quotations(document, &layout.analysis.resolution.chains).into_iter().map(|said| {
            let party =
                |chain: Option<ChainId>| chain.map(|chain| indexed_label(layout, chain)).unwrap_or_default();
            [
                utterance_label(document.utterance_of_token(said.tokens.start)),
                party(said.speaker),
                party(said.addressee),
                crate::names::naming::words(document, said.tokens),
            ]
        });
    csv(["utterance", "speaker", "addressee", "text"], rows)
}

pub fn pairs(layout: &Layout) -> String {
    let rows = crate::cast::ties(layout.analysis, &layout.figure.entities).into_iter().map(|tie| {
        let [source, target] = tie.chains.map(|chain| indexed_label(layout, chain));
        [source, target, tie.together.to_string(), tie.spoken.to_string()]
    });
    csv(["source", "target", "utterances", "quotations"], rows)
}

fn indexed_label(layout: &Layout, chain: ChainId) -> String {
    let (name, index) = (layout.name(chain), layout.index(chain));
    if index.is_empty() { name } else { format!("{name} [{index}]") }
}

fn csv<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    csv_table(std::iter::once(header.map(String::from)).chain(rows).map(Vec::from))
}

/// All rows must have the same length.
pub fn csv_table(rows: impl Iterator<Item = Vec<String>>) -> String {
    const IN_MEMORY: &str = "rows of one length are written to memory";
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(|cell| as_text(cell))).expect(IN_MEMORY);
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
