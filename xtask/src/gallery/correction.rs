//! Mends what the network got wrong in a stored text.

use antecedent::Document;
use antecedent::document::{EntityClass, Gender, Number, Relation, Role};
use antecedent::share::Snapshot;
use antecedent::teach::correct::Feature;
use antecedent::teach::{Correction, Corrections, Editor};
use anyhow::Result;
use serde::Deserialize;

use super::words::Quoted;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fix {
    Remove(Quoted),
    Resize(Quoted, Quoted),
    /// A word, its head and its relation.
    Attach(Quoted, Quoted, Relation),
    Class(Quoted, EntityClass),
    Gender(Quoted, Gender),
    Number(Quoted, Number),
    Role(Quoted, Role),
    /// A mention and its antecedent.
    Link(Quoted, Quoted),
}

/// The corrected document, and the corrected links. A link overrules a resolver, so the page marks it as corrected.
///
/// A document that has the corrections already stays as it is.
pub fn correct(mut document: Document, fixes: &[Fix]) -> Result<(Document, Corrections)> {
    let mut links = Corrections::default();
    for fix in fixes {
        let words = |quoted: &Quoted| quoted.words(&document);
        let correction = match fix {
            Fix::Remove(mention) => Correction::Remove(words(mention)?),
            Fix::Resize(from, to) => Correction::Resize(words(from)?, words(to)?),
            Fix::Attach(word, head, relation) => {
                Correction::Attach(words(word)?.0, Some(words(head)?.0), *relation)
            }
            Fix::Gender(mention, gender) => Correction::Set(words(mention)?, Feature::Gender(*gender)),
            Fix::Number(mention, number) => Correction::Set(words(mention)?, Feature::Number(*number)),
            Fix::Role(mention, role) => Correction::Set(words(mention)?, Feature::Role(*role)),
            Fix::Class(mention, class) => {
                let mention = mention.mention(&document)?;
                document.mentions[mention].class = *class;
                antecedent_annotate::mention::describe(&mut document);
                continue;
            }
            Fix::Link(mention, antecedent) => {
                links.list.push(Correction::Link(words(mention)?, Some(words(antecedent)?)));
                continue;
            }
        };
        let mut editor = Editor::open(Snapshot { document: document.into(), ..Snapshot::default() });
        editor.correct(&[correction])?;
        document = Document::clone(editor.document());
    }
    Ok((document, links))
}
