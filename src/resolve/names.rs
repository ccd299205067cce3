//! The one rule by which the pronoun-only algorithms join repeated names.
//!
//! A name joins the latest earlier name that it repeats or shortens: the same words, a person's first or last
//! name, or a body's initials. "Mrs Okoro" is not "Mr Okoro".

use rustc_hash::FxHashMap;

use super::Context;
use crate::document::MentionId;
use crate::mention::Name;

/// How many earlier bearers of a name are tried.
const NAMESAKES: usize = 8;

/// The names so far, under their last word and each of their short forms.
#[derive(Default)]
pub(super) struct Names(FxHashMap<String, Vec<(MentionId, Name)>>);

impl Names {
    /// Notes the mention if it is a name, and gives the earlier mention that it repeats.
    pub fn meet(&mut self, context: &Context, mention: MentionId) -> Option<MentionId> {
        let mentions = &context.document.mentions;
        let name = Name::of(context.document, &context.tree, mention)?;
        let last = name.words.last()?;
        let is_repeated = |(earlier, theirs): &&(MentionId, Name)| {
            // Or else one "Okoro" would join every Okoro that follows.
            let lengthens = theirs.words.len() == 1 && name.words.len() > 1;
            !lengthens && name.is_alias_of(theirs) && !mentions[*earlier].contains(&mentions[mention])
        };
        let bearers = self.0.get(last).into_iter().flatten();
        let earlier = bearers.rev().take(NAMESAKES).find(is_repeated).map(|&(earlier, _)| earlier);
        for key in name.short_forms().into_iter().filter(|form| form != last).chain([last.clone()]) {
            self.0.entry(key).or_default().push((mention, name.clone()));
        }
        earlier
    }
}
