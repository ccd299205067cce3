//! The prose of a web page, without its navigation, scripts and hidden parts.

use html5gum::{StartTag, State, Token, Tokenizer};

use crate::Unreadable;
use crate::prose::{Prose, push_raised};

const BLOCKS: &str = "address article aside blockquote body caption center dd details div dl dt fieldset figcaption \
    figure footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table td th tr ul";
const VOID: &str = "area base br col embed hr img input link meta param source track wbr";
const UNSEEN: &str = "aside audio button canvas datalist del dialog footer iframe nav noscript object rp rt script \
    select style svg template textarea title video annotation";
/// Values of `role`, and with the prefix `doc-` taken off, of EPUB's `epub:type`.
const UNSEEN_ROLES: &str = "navigation banner contentinfo complementary search dialog menu toc noteref backlink \
    footnote footnotes endnote endnotes rearnote rearnotes pagebreak page-list landmarks";
/// What wikis, blogs and Project Gutenberg call the same things.
const UNSEEN_CLASSES: &str = "mw-editsection mw-jump-link navbox reflist references noprint catlinks sr-only \
    visually-hidden screen-reader-text skip-link breadcrumb breadcrumbs navbar nav pagenum footnote-ref \
    footnotes fnanchor pg-boilerplate cookie-banner";
/// Browsers flatten deeper trees too, and it keeps the search for an open element short.
const DEEPEST: usize = 512;

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry == word) && !word.is_empty()
}

/// An open element, with what it inherits from those around it.
#[derive(Clone, Default)]
struct Element {
    name: String,
    is_unseen: bool,
    in_main: bool,
    in_section: bool,
    keeps_lines: bool,
}

#[derive(Default)]
struct Reader {
    open: Vec<Element>,
    /// Each with whether it is in the page's `<main>`.
    paragraphs: Vec<(String, bool)>,
    paragraph: String,
    /// Where the text of an open `<sup>` starts in the paragraph.
    raised_from: Option<usize>,
}

pub fn text(html: &str) -> Result<String, Unreadable> {
    let mut prose = Prose::default();
    read_into(html, &mut prose);
    prose.finish()
}

pub fn read_into(html: &str, prose: &mut Prose) {
    let (mut tokens, mut reader) = (Tokenizer::new(html), Reader::default());
    while let Some(Ok(token)) = tokens.next() {
        match token {
            Token::StartTag(tag) => {
                match &tag.name[..] {
                    _ if tag.self_closing => {}
                    b"script" => tokens.set_state(State::ScriptData),
                    b"style" | b"title" | b"textarea" => tokens.set_state(State::RawText),
                    _ => {}
                }
                reader.start(&tag);
            }
            Token::EndTag(tag) => reader.end(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => reader.text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    reader.end_paragraph();
    // A page that marks its main content is read for that alone.
    let has_main = reader.paragraphs.iter().any(|&(_, in_main)| in_main);
    for (paragraph, _) in reader.paragraphs.iter().filter(|&&(_, in_main)| in_main == has_main) {
        prose.push(paragraph);
    }
}

impl Reader {
    fn start(&mut self, tag: &StartTag<()>) {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        let is_block = is_among(BLOCKS, &name);
        // These elements need no end tag.
        while let Some(last) = self.open.last().map(|last| last.name.clone())
            && (last == "p" && is_block || last == name && is_among("li dt dd td th tr", &name))
        {
            self.end(&last);
        }
        let outer = self.open.last().cloned().unwrap_or_default();
        let get =
            |name: &str| tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value));
        let words =
            |name| get(name).unwrap_or_default().split_whitespace().map(str::to_owned).collect::<Vec<_>>();
        let roles = [words("role"), words("epub:type")].concat();
        let style = words("style").concat();
        let is_furniture = roles.iter().any(|role| is_among(UNSEEN_ROLES, role.trim_start_matches("doc-")))
            || words("class").iter().any(|class| is_among(UNSEEN_CLASSES, class))
            || name == "header" && !outer.in_section && !outer.in_main;
        let is_hidden = get("hidden").is_some()
            || get("aria-hidden").is_some_and(|value| value == "true")
            || style.contains("display:none")
            || style.contains("visibility:hidden");
        // A page may hide its whole body until a script has run.
        let is_unseen =
            is_among(UNSEEN, &name) || (is_furniture || is_hidden) && name != "body" && name != "html";
        let element = Element {
            is_unseen: outer.is_unseen || is_unseen,
            in_main: outer.in_main || name == "main" || roles.iter().any(|role| role == "main"),
            in_section: outer.in_section || name == "article" || name == "section",
            keeps_lines: outer.keeps_lines || name == "pre",
            name,
        };
        match element.name.as_str() {
            _ if element.is_unseen => {}
            "br" => self.paragraph.push('\n'),
            "sup" => self.raised_from = Some(self.paragraph.len()),
            _ if is_block || element.in_main != outer.in_main => self.end_paragraph(),
            _ => {}
        }
        if !tag.self_closing && !is_among(VOID, &element.name) && self.open.len() < DEEPEST {
            self.open.push(element);
        }
    }

    fn end(&mut self, name: &str) {
        let Some(place) = self.open.iter().rposition(|element| element.name == name) else { return };
        if let Some(start) = self.raised_from.take_if(|_| name == "sup") {
            let raised = self.paragraph.split_off(start);
            push_raised(&mut self.paragraph, &raised);
        }
        if is_among(BLOCKS, name) && !self.open[place].is_unseen {
            self.end_paragraph();
        }
        self.open.truncate(place);
    }

    fn text(&mut self, text: &str) {
        match self.open.last() {
            Some(element) if element.is_unseen => {}
            Some(element) if element.keeps_lines => self.paragraph.push_str(text),
            _ => self.paragraph.push_str(&text.replace('\n', " ")),
        }
    }

    fn end_paragraph(&mut self) {
        let paragraph = std::mem::take(&mut self.paragraph);
        self.raised_from = None;
        if !paragraph.trim().is_empty() {
            self.paragraphs.push((paragraph, self.open.last().is_some_and(|element| element.in_main)));
        }
    }
}
