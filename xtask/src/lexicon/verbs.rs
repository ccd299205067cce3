//! What each verb selects and governs over its common senses, and the irregular forms.

use antecedent::lexicon::Sorts;
use itertools::Itertools;

use super::Table;
use super::verbnet::{AGENTS, Frames, Senses};
use super::wordnet::{Part, Sense, is_plain};

/// A sense is common if it has one in this many of the verb's tagged uses.
const COMMON: u32 = 10;
/// The prepositions that bring in a complement after some verbs and an adjunct after others.
const PREPOSITIONS: [&str; 8] = ["against", "as", "at", "for", "from", "in", "on", "with"];

/// WordNet's frames 1 to 35 as subject and object: `S` somebody, `T` something, `-` none.
const WORDNET_FRAMES: &str = "T- S- T- T- TT T- S- ST SS TS TT T- S- ST ST ST SS SS ST SS ST S- T- SS SS S- \
                              S- S- S- SS ST S- S- T- T-";

fn from_wordnet(numbers: &[u8]) -> Frames {
    let sorts = |code: u8| match code {
        b'S' => AGENTS,
        b'T' => Sorts::ANY,
        _ => Sorts::default(),
    };
    let mut frames = Frames::default();
    for (codes, _) in WORDNET_FRAMES.split(' ').zip(1..).filter(|(_, number)| numbers.contains(number)) {
        frames.subject = frames.subject | sorts(codes.as_bytes()[0]);
        frames.object = frames.object | sorts(codes.as_bytes()[1]);
    }
    frames
}

fn uses(senses: &[Sense]) -> u32 {
    senses.iter().map(|sense| sense.count).sum()
}

/// Spellings that the core derives by rule: "carried", "hopping".
fn is_regular(form: &str, verb: &str) -> bool {
    let (stem, last) = verb.split_at(verb.len() - 1);
    let doubled = ["ed", "ing"].map(|ending| format!("{verb}{last}{ending}"));
    doubled.iter().any(|regular| regular == form) || (last == "y" && form == format!("{stem}ied"))
}

pub fn tables(verbs: &Part, verbnet: &Senses) -> [Table; 3] {
    let mut selection =
        Table::new("selection.tsv", "The sorts of subject, the sorts of object, and the verbs.");
    let mut complements = Table::new("complements.tsv", "A preposition, and the verbs that govern it.");
    let mut irregular = Table::new("irregular.tsv", "A verb, and its irregular forms.");

    let is_kept = |senses: &[Sense]| {
        uses(senses) > 1 || senses.iter().any(|sense| sense.count > 0 && verbnet.contains_key(&sense.key))
    };
    for (verb, senses) in verbs.plain_lemmas().filter(|(_, senses)| is_kept(senses)) {
        let common = senses.iter().filter(|sense| sense.count * COMMON >= uses(senses));
        // VerbNet cites only some of the senses that a class covers, so one of the same field stands in.
        let field = |sense: &Sense| verbs.synsets[&sense.synset].file;
        let in_verbnet = |sense: &Sense| {
            let related = senses.iter().filter(|other| field(other) == field(sense));
            std::iter::once(sense).chain(related).find_map(|other| verbnet.get(&other.key))
        };
        let frames = common.map(|sense| {
            let coarse = from_wordnet(&verbs.synsets[&sense.synset].frames);
            // VerbNet's agents are animate, but a report "says" and a law "helps" too.
            let widened =
                |frames: &Frames| Frames { subject: frames.subject | coarse.subject, ..frames.clone() };
            in_verbnet(sense).map(widened).unwrap_or(coarse)
        });
        let frames = frames.collect_vec();
        let [subject, object] = [|f: &Frames| f.subject, |f: &Frames| f.object].map(|slot| {
            let sorts = frames.iter().map(slot).fold(Sorts::default(), |all, one| all | one);
            if sorts == Sorts::default() { Sorts::ANY } else { sorts }
        });
        selection.add(format!("{subject}\t{object}"), verb);
        for preposition in PREPOSITIONS {
            if frames.iter().any(|frames| frames.prepositions.contains(preposition)) {
                complements.add(preposition, verb);
            }
        }
    }

    for (form, verb) in verbs.exceptions.iter().filter(|(form, verb)| is_plain(form) && is_plain(verb)) {
        let Some(senses) = verbs.senses.get(verb).filter(|senses| is_kept(senses)) else { continue };
        // "saw" is more often the past of "see" than a verb of its own, but "feed" is not the past of "fee".
        let is_likelier = verbs.senses.get(form).is_none_or(|own| uses(own) < uses(senses));
        if is_likelier && !is_regular(form, verb) {
            irregular.add(verb, form);
        }
    }
    [selection, complements, irregular]
}
