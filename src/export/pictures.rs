//! A table or a Hobbs tree as a LaTeX document of its own.

use itertools::Itertools;

use super::latex::{PREAMBLE, escaped};
use crate::Document;
use crate::resolve::hobbs::{Category, NodeId, Phrases};

/// The first row is the heading. Short rows are filled up.
pub fn latex_table(rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0).max(1);
    let line = |row: &Vec<String>| format!("{{}}{} \\\\\n", row.iter().map(|cell| escaped(cell)).join(" & "));
    let (heading, body) = (rows.iter().take(1).map(line).join(""), rows.iter().skip(1).map(line).join(""));
    let table = format!(
        "\\begin{{tabular}}{{{}}}\n\\hline\n{heading}\\hline\n{body}\\hline\n\\end{{tabular}}",
        "l".repeat(columns)
    );
    document("", &table)
}

/// The tree for the `forest` package. `note` gives what the search has written over a node.
pub fn latex_tree(text: &Document, phrases: &Phrases, note: &dyn Fn(NodeId) -> Option<String>) -> String {
    let mut written: Vec<String> = Vec::with_capacity(phrases.nodes.len());
    // Children come before their parent.
    for (id, node) in phrases.nodes.iter().enumerate() {
        let label = match node.category {
            Category::Word => &text.text[text.span(node.tokens).range()],
            category => category.into(),
        };
        let note =
            note(id).map(|note| format!(" \\textit{{\\scriptsize {}}}", escaped(&note))).unwrap_or_default();
        let children: String =
            node.children.iter().map(|&child| std::mem::take(&mut written[child])).collect();
        written.push(format!(" [{{{}{note}}}{children}]", escaped(label)));
    }
    document(
        "\\usepackage{forest}\n",
        &format!("\\begin{{forest}}\n{}\n\\end{{forest}}", written.concat().trim()),
    )
}

fn document(packages: &str, body: &str) -> String {
    format!("{PREAMBLE}{packages}\n\\begin{{document}}\n\n{body}\n\n\\end{{document}}\n")
}
