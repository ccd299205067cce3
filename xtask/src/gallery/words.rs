//! How the source names words of its text: "her" is the first such run of words, and "her#2" the second.

use antecedent::Document;
use antecedent::document::{Ids, MentionId};
use antecedent::teach::correct::Words;
use anyhow::{Context, Result};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Quoted(String);

impl Quoted {
    pub fn words(&self, document: &Document) -> Result<Words> {
        let (text, nth) = match self.0.rsplit_once('#') {
            Some((text, nth)) => (text, nth.parse()?),
            None => (self.0.as_str(), 1),
        };
        let mut found = 0;
        for start in document.tokens.ids() {
            for last in Ids::new(start, document.tokens.end()) {
                let words = Words(start, last + 1);
                if document.text[document.span(words.range()).range()] == *text {
                    found += 1;
                    if found == nth {
                        return Ok(words);
                    }
                }
            }
        }
        anyhow::bail!("the text has no “{}”", self.0)
    }

    pub fn mention(&self, document: &Document) -> Result<MentionId> {
        self.words(document)?.find(document).with_context(|| format!("“{}” is no mention", self.0))
    }
}
