//! Two phrases that the wording itself equates, and that the network seldom links.
//!
//! "A pony named Biscuit" is Biscuit, and the "we" of "we at Tarn Mills" is the firm.

use crate::document::{Form, Ids, MentionId, Number, Person, Sort};
use crate::resolve::Context;

/// The earlier phrase of the sentence that this one is said to be.
pub(super) fn equal(context: &Context, mention: MentionId) -> Option<MentionId> {
    let mut earlier = context.neighbours(mention).filter(|&other| other < mention);
    earlier.find(|&other| is_named(context, other, mention) || is_firm_of(context, other, mention))
}

fn is_named(context: &Context, thing: MentionId, name: MentionId) -> bool {
    let document = context.document;
    let verb = document.mentions[thing].head + 1;
    let is_participle = || document.tokens[verb].parent == Some(document.mentions[thing].head);
    document.mentions[name].tokens.start == verb + 1
        && document.is_among(verb, "called named nicknamed")
        && is_participle()
        && context.features(thing).form == Form::Indefinite
        && context.features(name).form.naming_rank() == 0
}

/// "We at Tarn Mills", "our aim at Tarn Mills" and "At Tarn Mills, we", but not "we met at Tarn Mills".
fn is_firm_of(context: &Context, earlier: MentionId, later: MentionId) -> bool {
    const LONGEST_GAP: usize = 3;
    let document = context.document;
    let is_we = |it| {
        let features = context.features(it);
        features.form == Form::Pronoun
            && features.person == Person::First
            && features.number == Number::Plural
    };
    let is_firm = |it: MentionId| {
        let (features, start) = (context.features(it), document.mentions[it].tokens.start);
        let follows_at = start.checked_sub(1).is_some_and(|before| document.is_among(before, "at"));
        features.sort == Sort::Organization && features.form.naming_rank() == 0 && follows_at
    };
    let gap = Ids::new(document.mentions[earlier].tokens.end, document.mentions[later].tokens.start);
    (is_we(earlier) && is_firm(later) || is_firm(earlier) && is_we(later) && gap.len() <= 1)
        && gap.len() <= LONGEST_GAP
        && !gap.iter().any(|token| document.tokens[token].tag.is_verb())
}

#[cfg(test)]
mod tests {
    use crate::Settings;
    use crate::resolve::resolve;
    use crate::testing::{mention, sketch};

    #[test]
    fn the_wording_may_name_a_thing_or_make_we_a_firm() {
        for (parse, pair, expected) in [
            ("[nsubj We [nmod at Tarn@organization]] weave/VBP .", ["We", "Tarn"], true),
            ("[obl At Tarn@organization] , [nsubj we] weave/VBP .", ["we", "Tarn"], true),
            ("[nsubj We] met/VBD [obl at Tarn@organization] .", ["We", "Tarn"], false),
            ("[nsubj a pony [acl named/VBN [xcomp Biscuit]]] ran/VBD .", ["a pony", "Biscuit"], true),
            ("[nsubj a vet] called/VBD [obj Ida] .", ["a vet", "Ida"], false),
        ] {
            let document = sketch(parse);
            let chains = resolve(&document, &Settings::default()).chains;
            let starting = |words| {
                document.mentions.ids().iter().find(|&it| document.mention_text(it).starts_with(words))
            };
            let (one, other) = (starting(pair[0]).unwrap(), mention(&document, pair[1]));
            assert_eq!(chains[one] == chains[other], expected, "{parse}");
        }
    }
}
