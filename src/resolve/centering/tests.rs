use super::*;
use crate::centers::centers;
use crate::resolve::tests::Case;
use crate::resolve::{self, Resolver};

fn case(notation: &str) -> Case {
    Case::new(Resolver::Centering, notation)
}

/// Each assignment as "referents: Cb, transition, fault".
fn assignments(case: &Case, pronoun: &str) -> Vec<String> {
    let name = |mention: Option<MentionId>| mention.map_or("none", |mention| case.text(mention));
    let line = |event: &resolve::Event| {
        let resolve::Event::Centering(Event::Assessed { assignment, .. }) = event else { return None };
        let referents = assignment.links.iter().map(|link| name(link.1)).join(" + ");
        let result = assignment.fault.map_or(assignment.transition.title(), Fault::label);
        Some(format!("{referents}: Cb {}, {result}", name(assignment.cb)))
    };
    case.events(pronoun).filter_map(line).collect()
}

fn is_tied(case: &Case, pronoun: &str) -> bool {
    case.events(pronoun)
        .any(|event| matches!(event, resolve::Event::Centering(Event::Chosen { tied: true, .. })))
}

#[test]
fn ranks_by_rule_two_and_breaks_ties_by_the_previous_cf() {
    let case = case(
        "[nsubj Anna] saw/VBD [obj a kite] [obl at the market] .
         [nsubj She] showed/VBD [obj it] [obl to Mary] .
         [nsubj She] bought/VBD [obj it] .",
    );
    assert_eq!(
        assignments(&case, "it"),
        ["Anna + a kite: Cb Anna, Continue", "Anna + the market: Cb Anna, Continue"]
    );
    assert_eq!(case.antecedent("it"), Some("a kite"));
    assert!(is_tied(&case, "it"));
    // With Mary, the best of the previous Cf to be realised is the kite.
    assert_eq!(
        assignments(&case, "She#2"),
        ["She + it: Cb Anna, Continue", "Mary + it: Cb a kite, Rough-shift"]
    );
    assert!(case.corefer("She#2", "Anna") && !is_tied(&case, "She#2"));
}

#[test]
fn continuing_beats_the_previous_subject() {
    let case = case(
        "[nsubj Mary] opened/VBD [obj a shop] .
         [nsubj Anna] admired/VBD [obj [nmod:poss her] window] .
         [nsubj She] smiled/VBD .",
    );
    assert!(case.corefer("her", "Mary") && case.corefer("She", "Mary"));
    assert_eq!(case.standings("She")[..2], ["her: Continue", "Anna: Smooth-shift"]);
}

#[test]
fn binding_filters_joint_assignments() {
    let case = case("[nsubj Anna] met/VBD [obj Mary] .\n[nsubj She] hugged/VBD [obj her] .");
    assert_eq!(
        assignments(&case, "her"),
        [
            "Anna + Anna: Cb Anna, binding",
            "Mary + Mary: Cb Mary, binding",
            "Anna + Mary: Cb Anna, Continue",
            "Mary + Anna: Cb Anna, Retain"
        ]
    );
}

#[test]
fn a_pronoun_stays_unresolved_if_two_need_one_referent() {
    let case = case("[nsubj Anna] came/VBD .\n[nsubj She] hugged/VBD [obj her] .");
    assert_eq!((case.antecedent("She"), case.antecedent("her")), (Some("Anna"), None));
    assert_eq!(case.standings("her"), ["Anna: Retain"]);
}

#[test]
fn rule_one_filters_unless_the_text_itself_breaks_it() {
    let filtered =
        case("[nsubj Anna] met/VBD [obj Mary] .\n[nsubj Anna] sold/VBD [obj [nmod:poss her] car] .");
    assert_eq!(filtered.standings("her"), ["Anna: Continue", "Mary: Rule 1"]);

    let broken = case("[nsubj Peter] met/VBD [obj Mary] .\n[nsubj Peter] liked/VBD [obj her] .");
    assert_eq!(broken.antecedent("her"), Some("Mary"));
    assert!(centers(&broken.document, &broken.resolution.chains)[1].breaks_rule_one);
}

#[test]
fn looks_only_at_the_previous_utterance() {
    assert_eq!(case("[nsubj Anna] sold/VBD [obj [nmod:poss her] car] .").antecedent("her"), None);
    assert_eq!(
        case("[nsubj Anna] slept/VBD .\n[nsubj a bell] rang/VBD .\n[nsubj She] woke/VBD .").antecedent("She"),
        None
    );
}

#[test]
fn twenty_pronouns_are_taken_in_groups() {
    let clauses = "[conj and [nsubj she] hugged/VBD [obj her]] ".repeat(10);
    let case = case(&format!(
        "[nsubj Anna] met/VBD [obj Mary] [obl with Susan] .\n[nsubj Peter] left/VBD {clauses}"
    ));
    assert!(case.events("her#10").any(|event| *event == Bound::Assignments(MAX_ASSIGNMENTS).into()));
    for nth in 1..=10 {
        assert!(case.corefer(&format!("she#{nth}"), "Anna") && case.corefer(&format!("her#{nth}"), "Mary"));
    }
}

#[test]
fn clause_by_clause_finds_an_antecedent_in_the_same_sentence() {
    let table = [
        (
            "[nsubj Anna] said/VBD [ccomp [nsubj the kite] tore/VBD [advcl when [nsubj it] fell/VBD]] .",
            "it",
            "the kite",
        ),
        ("[nsubj Anna] sold/VBD [obj [nmod:poss her] car] .", "her", "Anna"),
        // The clause just before has no woman in it.
        (
            "[nsubj Anna] said/VBD [ccomp [nsubj the kite] tore/VBD [advcl when [nsubj she] fell/VBD]] .",
            "she",
            "Anna",
        ),
        // The storm is the unspoken subject of "leaving", so binding rules it out.
        (
            "[nsubj The storm] hit/VBD [obj the town] , [advcl leaving/VBG [obj it] [xcomp dark/JJ]] .",
            "it",
            "the town",
        ),
    ];
    for (notation, pronoun, antecedent) in table {
        assert_eq!(case(notation).antecedent(pronoun), None, "{notation}");
        let settings = resolve::Settings { by_clause: true, ..Resolver::Centering.into() };
        assert_eq!(Case::new(settings, notation).antecedent(pronoun), Some(antecedent), "{notation}");
    }
}
