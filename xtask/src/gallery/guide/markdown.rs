//! Small helps over pulldown-cmark's stream of events.

use pulldown_cmark::{Event, Options, Parser, Tag, TextMergeStream};

/// The events of each paragraph, heading, list, table or code block.
pub fn elements(source: &str) -> Vec<Vec<Event<'_>>> {
    let parser = Parser::new_ext(source, Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION);
    children(&TextMergeStream::new(parser).collect::<Vec<_>>()).into_iter().map(<[_]>::to_vec).collect()
}

/// Cuts a run of events into its outermost elements.
pub fn children<'a, 'b>(events: &'a [Event<'b>]) -> Vec<&'a [Event<'b>]> {
    let (mut found, mut start, mut depth) = (Vec::new(), 0, 0);
    for (index, event) in events.iter().enumerate() {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            found.push(&events[start..=index]);
            start = index + 1;
        }
    }
    found
}

/// An element's events, without those that open and close it.
pub fn inside<'a, 'b>(element: &'a [Event<'b>]) -> &'a [Event<'b>] {
    &element[1..element.len() - 1]
}

pub fn plain(events: &[Event]) -> String {
    let mut words = String::new();
    for event in events {
        match event {
            Event::Text(text) | Event::Code(text) => words.push_str(text),
            Event::SoftBreak => words.push(' '),
            _ => {}
        }
    }
    words
}

/// Safe as an element's text, and inside an attribute's double quotes.
pub fn escaped(text: &str) -> String {
    let mut html = String::new();
    pulldown_cmark_escape::escape_html(&mut html, text).expect("a string takes any text");
    html
}

/// A heading's anchor as GitHub makes it, so that one link works there and in the page.
pub fn slug(heading: &str) -> String {
    let is_kept = |&letter: &char| letter.is_alphanumeric() || matches!(letter, ' ' | '-' | '_');
    heading.to_lowercase().chars().filter(is_kept).collect::<String>().replace(' ', "-")
}

/// The place of the heading with this anchor.
pub fn find_heading(elements: &[Vec<Event>], anchor: &str) -> Option<usize> {
    let is_it = |element: &Vec<Event>| {
        matches!(element[0], Event::Start(Tag::Heading { .. })) && slug(&plain(element)) == anchor
    };
    elements.iter().position(is_it)
}
