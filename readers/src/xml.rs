//! A walk over XML that can pass over whole elements.

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::Unreadable;

/// Names come without their prefixes, which each program chooses for itself.
pub enum Node<'a> {
    Open(&'a str, &'a Element<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub struct Element<'a>(&'a BytesStart<'a>);

impl Element<'_> {
    pub fn get(&self, name: &str) -> Option<String> {
        let attribute =
            self.0.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
        Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
    }
}

/// Hands each node to `visit`, except the elements that `skipped` names and all that is in them.
pub fn walk(xml: &str, skipped: &[&str], mut visit: impl FnMut(Node)) -> Result<(), Unreadable> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(Unreadable::damaged)? {
            Event::Start(tag) if skipped.contains(&tag.local_name().as_ref()) => {
                reader.read_to_end(tag.name()).map_err(Unreadable::damaged)?;
            }
            Event::Start(tag) => visit(Node::Open(tag.local_name().as_ref(), &Element(&tag))),
            Event::End(tag) => visit(Node::Close(tag.local_name().as_ref())),
            Event::Text(text) => visit(Node::Text(&text.xml10_content().replace('\n', " "))),
            Event::CData(text) => visit(Node::Text(&text.xml10_content())),
            Event::GeneralRef(name) => match name.resolve_char_ref().map_err(Unreadable::damaged)? {
                Some(character) => visit(Node::Text(character.encode_utf8(&mut [0; 4]))),
                None => {
                    visit(Node::Text(resolve_predefined_entity(&name.xml10_content()).unwrap_or_default()))
                }
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// Calls `visit` for each element of a name.
pub fn each(xml: &str, wanted: &str, mut visit: impl FnMut(&Element)) -> Result<(), Unreadable> {
    walk(xml, &[], |node| match node {
        Node::Open(name, element) if name == wanted => visit(element),
        _ => {}
    })
}
