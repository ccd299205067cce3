use super::*;
use crate::document::{Candidate, MentionId};
use crate::testing::{linked, relations, sketch};
use crate::{Analysis, Resolver};

fn found(parse: &str, links: &str) -> Vec<String> {
    let analysis = linked(parse, links);
    relations(&analysis.document, &analysis.relations)
}

fn labels(analysis: &Analysis) -> Vec<String> {
    let label = |(mention, usage): (_, &Option<Usage>)| {
        Some(format!("{}: {}", usage.as_ref()?.label(), analysis.document.mention_text(mention)))
    };
    usages(analysis).enumerated().filter_map(label).collect()
}

#[test]
fn a_quantifier_binds_within_its_clause_and_no_further() {
    assert_eq!(
        found("[nsubj No cook] burns/VBZ [obj [nmod:poss his] toast] .", "his>No cook"),
        ["bound: his > No cook"]
    );
    assert!(found("[nsubj The cook] burns/VBZ [obj [nmod:poss his] toast] .", "his>The cook").is_empty());
    assert!(found("[nsubj No cook] came/VBD [conj and [nsubj he] left/VBD] .", "he>No cook").is_empty());
    assert!(found("[nsubj No cook] came/VBD .\n[nsubj He] left/VBD .", "He>No cook").is_empty());
}

#[test]
fn an_indefinite_binds_out_of_an_if_clause_only() {
    let parse = |mark| {
        format!("[advcl {mark}/IN [nsubj Ida] finds/VBZ [obj a coin]] , [nsubj she] keeps/VBZ [obj it] .")
    };
    assert_eq!(found(&parse("If"), "it>a coin, she>Ida"), ["bound: it > a coin"]);
    assert!(found(&parse("After"), "it>a coin, she>Ida").is_empty());
}

#[test]
fn a_gap_has_the_words_and_the_place_that_its_auxiliary_asks_for() {
    let gap = |parse: &str, kind, anaphor: usize, antecedent: std::ops::Range<usize>| {
        let document = sketch(parse);
        let relation =
            Anaphora::new(kind, Ids::single(TokenId(anaphor)), Ids::from_indices(antecedent), Cue::Tree);
        let gap = relation.gap(&document).unwrap();
        format!("{} ‹{}›", document.word(gap.after), gap.words)
    };
    let inverted = "[nsubj Ida] fed/VBD [obj the hens/NNS] [conj and so/RB did [nsubj Max]] .";
    assert_eq!(gap(inverted, Kind::VerbPhrase, 6, 1..4), "Max ‹feed the hens›");
    let negated = "[nsubj Ida] has left/VBN [conj but [nsubj Max] has n't] .";
    assert_eq!(gap(negated, Kind::VerbPhrase, 5, 2..3), "n't ‹left›");
    let sluice = |subject| format!("[nsubj {subject}] left/VBD .\n[nsubj I] know/VBP [obj who] .");
    assert_eq!(gap(&sluice("Someone/NN"), Kind::Sluicing, 5, 1..2), "who ‹left›");
    assert_eq!(gap(&sluice("Ida").replace("who", "why/WRB"), Kind::Sluicing, 5, 1..2), "why ‹Ida left›");
}

#[test]
fn what_only_looks_anaphoric_is_labelled() {
    let neural = |parse| labels(&Analysis::new(sketch(parse), Resolver::Neural.into()));
    assert_eq!(neural("[nsubj The sun] rose/VBD ."), ["first mention: The sun"]);
    assert_eq!(neural("Lift/VB [obj that box] ."), ["exophora: that box"]);
    assert_eq!(neural("Read/VB [obj the next/JJ chapter] ."), ["discourse deixis: the next chapter"]);
}

#[test]
fn a_pronoun_that_agrees_with_nothing_says_so() {
    let document = sketch("[nsubj Omar] bought/VBD [obj a van] .\n[nsubj Ida] likes/VBZ [obj them] .");
    assert_eq!(labels(&Analysis::new(document, Resolver::Hobbs.into())), ["agrees with nothing: them"]);
}

#[test]
fn a_pronoun_for_one_of_two_like_conjuncts_is_ambiguous() {
    let labelled = |other| {
        let parse = format!("[nsubj Anna [conj and {other}]] came/VBD .\n[nsubj She] sang/VBD .");
        labels(&linked(&parse, "She>Anna"))
    };
    assert_eq!(labelled("Maria"), ["ambiguous: She"]);
    assert!(labelled("Peter").is_empty());
}

#[test]
fn a_quantifier_is_closed_to_a_singular_pronoun_in_the_next_sentence() {
    let is_linked = |subject| {
        let mut document = sketch(&format!("[nsubj {subject} cook] came/VBD .\n[nsubj He] left/VBD ."));
        let candidate = Candidate { mention: MentionId(0), percent: 95 };
        document.mentions[MentionId(1)].scores.candidates.push(candidate);
        Analysis::new(document, Resolver::Neural.into()).resolution.links[MentionId(1)].antecedent.is_some()
    };
    assert_eq!(["A", "No", "Every"].map(is_linked), [true, false, false]);
}
