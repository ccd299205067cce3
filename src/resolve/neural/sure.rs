//! What follows when the network is nearly sure of a link.
//!
//! Such a link is made before the doubtful ones, so that a slip cannot close its chain to it. It also stands against
//! a constraint that rests on a guess: a far reach of the parse, a noun's sort, or who is taken to be speaking.

use super::voices::Voices;
use crate::document::{Form, Ids, MentionId, Number, Role, Tag};
use crate::resolve::{Constraints, Context, Reason, Run};

/// The pronouns are swept once for each of these chances, and then all other mentions.
pub(super) const SWEEPS: [u8; 2] = [90, 70];
/// From this chance on, the network is right more often than a guess that contradicts it.
const OVERRULES_FROM: u8 = 80;
/// Between words that are nearer than this, the parse is hardly ever wrong.
const FAR: usize = 4;

/// The network's chance for the chain that `member` is in so far.
fn chance(run: &Run, mention: MentionId, member: MentionId) -> u8 {
    run.context.document.mentions[mention].scores.chance(|it| run.entity(it) == run.entity(member))
}

/// Whether the pronoun's best candidate has this chance, and nothing rules it out.
pub(super) fn is_sure(run: &Run, voices: &Voices, pronoun: MentionId, least: u8) -> bool {
    let Some(best) = run.context.document.mentions[pronoun].scores.candidates.first() else { return false };
    run.context.is_third_person_pronoun(pronoun)
        && !voices.is_tag(pronoun)
        && chance(run, pronoun, best.mention) >= least
        && judge(run, voices, pronoun, best.mention).is_ok()
}

/// The filter stage for one candidate. If it passes, this gives the constraint that the network overruled, if any.
pub(super) fn judge(
    run: &Run,
    voices: &Voices,
    mention: MentionId,
    candidate: MentionId,
) -> Result<Option<Reason>, Reason> {
    let verdicts =
        [run.check(mention, candidate, Constraints::Lenient), voices.check(run, mention, candidate)];
    let mut overruled = None;
    for reason in verdicts.into_iter().filter_map(Result::err) {
        if !is_guess(run.context, reason, mention, candidate)
            || chance(run, mention, candidate) < OVERRULES_FROM
        {
            return Err(reason);
        }
        overruled = Some(reason);
    }
    Ok(overruled)
}

fn is_guess(context: &Context, reason: Reason, mention: MentionId, candidate: MentionId) -> bool {
    let mentions = &context.document.mentions;
    let is_far =
        |other: MentionId| mentions[mention].head.index().abs_diff(mentions[other].head.index()) >= FAR;
    let is_object = |it: MentionId| {
        let features = context.features(it);
        features.form == Form::Pronoun && matches!(features.role, Role::Object | Role::IndirectObject)
    };
    match reason {
        // In "the cat on our porch licked it", it is the network that slips.
        Reason::SameClause { with } => {
            is_far(with) && !is_object(mention) && !is_object(with) || has_other_doer(context, with, mention)
        }
        Reason::Commands { with } => is_far(with),
        Reason::NotLocal => is_far(candidate),
        // A span may have run on too far, but "her sister" is never "her".
        Reason::Nested { with } => {
            let (outer, inner) = (&mentions[mention.min(with)], &mentions[mention.max(with)]);
            let is_owner = inner.features.role == Role::Possessor && inner.tokens.start == outer.tokens.start;
            !is_owner && is_far(with)
        }
        Reason::Number => counts_several(context, candidate),
        // A stated sex has failed on gender before this. What is left may be a firm or a machine, as a printer is.
        Reason::Animacy => context.is_third_person_pronoun(mention),
        Reason::Present => true,
        _ => false,
    }
}

/// In "Ida hired a guide to drive her", the verb has no subject of its own, and a phrase in between may be its doer.
fn has_other_doer(context: &Context, subject: MentionId, pronoun: MentionId) -> bool {
    let mentions = &context.document.mentions;
    let [theirs, verb] = [subject, pronoun].map(|it| context.syntax.sites[it].governor);
    let is_between = |it: MentionId| !mentions[subject].contains(&mentions[it]) && mentions[it].head < verb;
    subject < pronoun
        && theirs < verb
        && matches!(context.document.tokens[verb].tag, Tag::Vb | Tag::Vbg)
        && Ids::new(subject, pronoun).iter().any(is_between)
}

/// "A pair of gloves" and "a load of onions" may be "they".
fn counts_several(context: &Context, phrase: MentionId) -> bool {
    let (document, mention) = (context.document, &context.document.mentions[phrase]);
    let rest = Ids::new(mention.head + 1, mention.tokens.end);
    context.features(phrase).number == Number::Singular
        && rest.iter().next().is_some_and(|next| document.is_among(next, "of"))
        && rest.iter().any(|token| document.tokens[token].tag == Tag::Nns)
}
