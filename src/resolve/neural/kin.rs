//! A person has one mother, one father and, as a rule, one spouse.
//!
//! So "her mother" is the same woman each time that "her" is the same daughter, and the mother of Ida Hale is
//! "Mrs Hale" if the text has one. The network forgets both within a page.

use rustc_hash::FxHashMap;

use super::Event;
use crate::document::{Ids, MentionId, Number, Relation, Role};
use crate::lexicon::is_among;
use crate::names::Kin;
use crate::resolve::{Constraints, Context, Run, Stage};

/// The last mention of each relative, by the entity whose relative it is.
#[derive(Default)]
pub(super) struct Relatives(FxHashMap<(MentionId, Kin), MentionId>);

/// The kind of relative and the possessor, for a phrase such as "Ida's poor mother".
pub(super) fn relative(context: &Context, id: MentionId) -> Option<(Kin, MentionId)> {
    let mentions = &context.document.mentions;
    let (mention, owner) = (&mentions[id], mentions.get(id + 1)?);
    let kin = Kin::of(context.document.word(mention.head))?;
    let is_owner = owner.features.role == Role::Possessor
        && owner.tokens.start == mention.tokens.start
        && owner.tokens.end <= mention.head
        && context.document.tokens[owner.head].parent == Some(mention.head);
    let is_one = mention.features.number == Number::Singular
        && mention.features.role != Role::Predicate
        && mention.tokens.end <= mention.head + 1 + usize::from(mention.features.role == Role::Possessor);
    // "His first wife" is one of several.
    let mut adjectives = Ids::new(owner.tokens.end, mention.head).iter();
    let is_plain = adjectives.all(|it| is_among(context.document.word(it), "dear dearest poor own old good"));
    (is_owner && is_one && is_plain && context.roster.bearer(id).is_none()).then_some((kin, id + 1))
}

impl Relatives {
    /// Links the mention if the relative is known. The possessor must be resolved already.
    pub fn settle(&mut self, run: &mut Run, mention: MentionId, kin: Kin, owner: MentionId) -> bool {
        let document = run.context.document;
        let earlier =
            if kin == Kin::Sister { None } else { self.0.insert((run.entity(owner), kin), mention) };
        let named = run.name(owner).and_then(|name| run.context.roster.relative(name, kin));
        let is_apposed = document.tokens[document.mentions[mention].head].relation == Relation::Appos;
        let Some(known) = named.or(earlier).filter(|_| !is_apposed) else { return false };
        if run.entity(known) == run.entity(mention)
            || run.check(mention, known, Constraints::Lenient).is_err()
        {
            return false;
        }
        run.record(mention, Stage::Rank, Event::Relative { owner, known, by_surname: named.is_some() });
        run.close(mention, Some(run.nearest(mention, known)));
        true
    }
}
