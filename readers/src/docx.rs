//! Word's `.docx`. Headers, footers, notes and comments are files of their own in the archive, and are not opened.

use crate::Unreadable;
use crate::archive::Archive;
use crate::prose::{Prose, push_raised};
use crate::xml::{self, Node};

/// Tracked deletions, earlier formatting, the second copy of each drawing, and pronunciation guides.
const SKIPPED: [&str; 6] = ["del", "moveFrom", "rPrChange", "pPrChange", "Fallback", "rt"];

#[derive(Default)]
struct Paragraph {
    text: String,
    is_contents: bool,
}

/// A stretch of text in one style.
#[derive(Default)]
struct Run {
    is_hidden: bool,
    is_raised: bool,
}

pub fn text(archive: &mut Archive) -> Result<String, Unreadable> {
    let mut body = "word/document.xml".to_owned();
    if !archive.has(&body) {
        xml::each(&archive.text("_rels/.rels")?, "Relationship", |relation| {
            if relation.get("Type").is_some_and(|kind| kind.ends_with("/officeDocument")) {
                body = relation.get("Target").unwrap_or_default().trim_start_matches('/').to_owned();
            }
        })?;
    }
    // A text box has paragraphs inside the paragraph that anchors it.
    let (mut prose, mut open) = (Prose::default(), Vec::<Paragraph>::new());
    let (mut run, mut in_text) = (Run::default(), false);
    xml::walk(&archive.text(&body)?, &SKIPPED, |node| match (node, open.last_mut()) {
        (Node::Open("p", _), _) => open.push(Paragraph::default()),
        (Node::Close("p"), _) => {
            open.pop().iter().filter(|done| !done.is_contents).for_each(|done| prose.push(&done.text))
        }
        (Node::Open(name, element), Some(paragraph)) => {
            let value = || element.get("val").unwrap_or_default();
            match name {
                "pStyle" => paragraph.is_contents = value().starts_with("TOC"),
                "r" => run = Run::default(),
                "vanish" => run.is_hidden = !matches!(&*value(), "0" | "false" | "off"),
                "vertAlign" => run.is_raised = value() == "superscript",
                "rStyle" => run.is_hidden |= value().ends_with("noteReference"),
                "t" => in_text = true,
                "tab" | "ptab" => paragraph.text.push(' '),
                "br" if element.get("type").is_some_and(|kind| kind != "textWrapping") => {
                    paragraph.text.push(' ')
                }
                "br" | "cr" => paragraph.text.push('\n'),
                "noBreakHyphen" => paragraph.text.push('-'),
                _ => {}
            }
        }
        (Node::Close("t"), _) => in_text = false,
        (Node::Text(text), Some(paragraph)) if in_text && !run.is_hidden => match run.is_raised {
            true => push_raised(&mut paragraph.text, text),
            false => paragraph.text.push_str(text),
        },
        _ => {}
    })?;
    prose.finish()
}
