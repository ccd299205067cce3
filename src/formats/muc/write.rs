//! An annotated text as MUC's SGML.

use html_escape::{encode_double_quoted_attribute, encode_text};
use itertools::Itertools;

use super::{Layout, Markup};
use crate::formats::edges::{self, Edge};
use crate::formats::{Annotated, annotated};

/// A text that came in this format keeps its markup and its attributes.
pub fn write(annotated: &Annotated) -> String {
    let text = &annotated.document.text;
    let edges = edges::in_text(&annotated.key);
    let (markup, attributes) = match &annotated.layout {
        annotated::Layout::Muc(Layout { markup }) => {
            let own = annotated.key.mentions.iter().map(|mention| mention.verbatim.attributes.clone());
            (markup.clone(), own.collect())
        }
        _ => (frame(annotated, edges.len()), None),
    };
    let attributes: Vec<String> = attributes.unwrap_or_else(|| fresh_attributes(annotated));
    let tags = edges.into_iter().enumerate().map(|(count, (byte, edge))| Markup {
        place: (byte, count),
        source: match edge {
            Edge::Open(mention) => format!("<COREF{}>", attributes[mention]),
            Edge::Close(_) => "</COREF>".to_owned(),
        },
    });
    let (mut written, mut done) = (String::new(), 0);
    for Markup { place: (byte, _), source } in markup.into_iter().merge_by(tags, |a, b| a.place <= b.place) {
        written += &encode_text(&text[std::mem::replace(&mut done, byte)..byte]);
        written += &source;
    }
    written + &encode_text(&text[done..])
}

fn frame(Annotated { id, document, .. }: &Annotated, tags: usize) -> Vec<Markup> {
    vec![
        Markup { place: (0, 0), source: format!("<DOC>\n<DOCNO>{}</DOCNO>\n<TEXT>\n", encode_text(id)) },
        Markup { place: (document.text.len(), tags), source: "\n</TEXT>\n</DOC>\n".to_owned() },
    ]
}

fn fresh_attributes(Annotated { document, key, .. }: &Annotated) -> Vec<String> {
    (key.mentions.iter().zip(key.antecedents()).zip(1..))
        .map(|((mention, antecedent), id)| {
            let head =
                mention.head.filter(|&head| head != mention.span).map(|head| &document.text[head.range()]);
            let attributes = [
                Some(format!(" ID=\"{id}\"")),
                antecedent.map(|antecedent| format!(" TYPE=\"IDENT\" REF=\"{}\"", antecedent + 1)),
                head.map(|head| format!(" MIN=\"{}\"", encode_double_quoted_attribute(head))),
                mention.optional.then(|| " STATUS=\"OPT\"".to_owned()),
            ];
            attributes.into_iter().flatten().collect()
        })
        .collect()
}
