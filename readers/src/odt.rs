//! OpenDocument's `.odt`. Headers and footers are in `styles.xml`, which is not opened.

use antecedent::formats::Format;
use rustc_hash::FxHashSet;

use crate::Unreadable;
use crate::archive::Archive;
use crate::prose::{Prose, push_raised};
use crate::xml::{self, Node};

pub const MANIFEST: &str = "META-INF/manifest.xml";
/// Notes, comments, tracked deletions, the table of contents, and what describes or holds a picture.
const SKIPPED: [&str; 9] = [
    "note",
    "note-ref",
    "annotation",
    "tracked-changes",
    "table-of-content",
    "ruby-text",
    "desc",
    "title",
    "binary-data",
];

pub fn text(archive: &mut Archive) -> Result<String, Unreadable> {
    if archive.text(MANIFEST)?.contains("encryption-data") {
        return Err(Unreadable::Encrypted(Format::Odt));
    }
    // A frame has paragraphs inside the paragraph that anchors it.
    let (mut prose, mut open) = (Prose::default(), Vec::<String>::new());
    let (mut style, mut raised_styles, mut is_raised) = (None, FxHashSet::default(), false);
    xml::walk(&archive.text("content.xml")?, &SKIPPED, |node| match (node, open.last_mut()) {
        (Node::Open("style", element), _) => style = element.get("name"),
        (Node::Open("text-properties", element), _) => {
            let position = element.get("text-position").unwrap_or_default();
            if position.starts_with(|c| matches!(c, '1'..='9')) || position.starts_with("super") {
                raised_styles.extend(style.take());
            }
        }
        (Node::Open("p" | "h", _), _) => open.push(String::new()),
        (Node::Close("p" | "h"), _) => prose.push(&open.pop().unwrap_or_default()),
        (Node::Open("span", element), _) => {
            is_raised = element.get("style-name").is_some_and(|name| raised_styles.contains(&name));
        }
        (Node::Close("span"), _) => is_raised = false,
        (Node::Open("s" | "tab", _), Some(paragraph)) => paragraph.push(' '),
        (Node::Open("line-break", _), Some(paragraph)) => paragraph.push('\n'),
        (Node::Text(text), Some(paragraph)) if is_raised => push_raised(paragraph, text),
        (Node::Text(text), Some(paragraph)) => paragraph.push_str(text),
        _ => {}
    })?;
    prose.finish()
}
