use super::*;
use crate::resolve::Standing;
use crate::resolve::{Decision, Reason, Resolution, Settings};
use crate::testing::{mention, sketch};

/// Gives each named anaphor its candidates' percentages. What is left goes to "new".
fn scored(parse: &str, anaphors: &[(&str, &[(&str, u8)])]) -> (Document, Resolution) {
    let mut document = sketch(parse);
    for (anaphor, candidates) in anaphors {
        let candidate =
            |&(name, percent): &(&str, u8)| Candidate { mention: mention(&document, name), percent };
        let candidates: Vec<Candidate> = candidates.iter().map(candidate).collect();
        let new_entity = 100 - candidates.iter().map(|candidate| candidate.percent).sum::<u8>();
        let anaphor = mention(&document, anaphor);
        document.mentions[anaphor].scores = Scores { new_entity, candidates, ..Scores::default() };
    }
    let resolution = crate::resolve::resolve(&document, &Settings::default());
    (document, resolution)
}

fn antecedent<'a>((document, resolution): &'a (Document, Resolution), anaphor: &str) -> Option<&'a str> {
    resolution.links[mention(document, anaphor)].antecedent.map(|found| document.mention_text(found))
}

const THREE: &str =
    "[nsubj Nora] met/VBD [obj Ida] .\n[nsubj She] waved/VBD .\n[nsubj Tom] thanked/VBD [obj her] .";

#[test]
fn an_entity_gets_the_sum_of_its_mentions() {
    let found =
        scored(THREE, &[("She", &[("Nora", 90)]), ("her", &[("Ida", 40), ("She", 31), ("Nora", 29)])]);
    assert_eq!(antecedent(&found, "her"), Some("She"));
    let decision = Decision::of(&found.0, &found.1, mention(&found.0, "her"));
    assert_eq!(decision.candidates[0].standing, Standing::Percent(60.0));
    assert_eq!(decision.rival, Some(mention(&found.0, "Ida")));
}

#[test]
fn binding_rules_out_the_whole_chain_of_the_subject() {
    let parse = "[nsubj Nora] met/VBD [obj Ida] .\n[nsubj She] thanked/VBD [obj her] .";
    let found = scored(parse, &[("She", &[("Nora", 90)]), ("her", &[("Nora", 80), ("Ida", 15)])]);
    assert_eq!(antecedent(&found, "her"), Some("Ida"));
    let decision = Decision::of(&found.0, &found.1, mention(&found.0, "her"));
    assert!(matches!(decision.candidates[1].standing, Standing::RuledOut(Reason::SameClause { .. })));
}

#[test]
fn a_guessed_gender_is_no_constraint_and_a_stated_one_is() {
    for (subject, expected) in [("Tom", Some("Tom")), ("the king", None)] {
        let parse = format!("[nsubj {subject}] left/VBD .\n[nsubj She] waved/VBD .");
        assert_eq!(antecedent(&scored(&parse, &[("She", &[(subject, 90)])]), "She"), expected);
    }
}

#[test]
fn a_pronoun_stays_unlinked_only_when_that_is_much_likelier() {
    let parse = "[nsubj Nora] flew/VBD [obj a kite] .\n[nsubj It] rose/VBD .";
    let linked = |percent| antecedent(&scored(parse, &[("It", &[("a kite", percent)])]), "It").is_some();
    assert_eq!([20, 30].map(linked), [false, true]);
}

#[test]
fn a_pronoun_without_candidates_takes_the_last_person_who_fits() {
    let parse = "[nsubj Mrs. Quill] met/VBD [obj Mr. Marsh] .\n[nsubj She] waved/VBD .";
    assert_eq!(antecedent(&scored(parse, &[]), "She"), Some("Mrs. Quill"));
}

#[test]
fn no_pronoun_joins_two_people() {
    let parse = "[nsubj Mrs. Quill] sat/VBD .\n[nsubj She] waved/VBD .\n[nsubj Miss Quill] left/VBD .";
    let found = scored(parse, &[("She", &[("Mrs. Quill", 90)]), ("Miss Quill", &[("She", 95)])]);
    assert_eq!(antecedent(&found, "Miss Quill"), None);
}

#[test]
fn a_person_has_one_mother() {
    let parse =
        "[nsubj Nora] rang/VBD [obj [nmod:poss her] mother] .\n[nsubj [nmod:poss Her] mother] hung/VBD .";
    let found = scored(parse, &[("her", &[("Nora", 90)]), ("Her", &[("Nora", 90)])]);
    assert_eq!(antecedent(&found, "Her mother"), Some("her mother"));
}

#[test]
fn a_link_against_the_odds_shows_its_rule() {
    let (document, resolution) = scored(THREE, &[("She", &[("Nora", 45)])]);
    let [.., rule, answer] = resolution.steps(mention(&document, "She")) else { panic!("no steps") };
    let [rule, answer] = [rule, answer].map(|step| crate::resolve::explain(&document, &resolution, step));
    assert!(rule.starts_with("A link has 45%, and no antecedent 55%.") && rule.contains("3 times"), "{rule}");
    assert_eq!(answer, "So “She” is “Nora”, and joins that chain.");
}

#[test]
fn a_name_joins_the_description_that_it_stands_in_apposition_to() {
    let kind = |parse| {
        let (document, resolution) = scored(parse, &[]);
        let link = &resolution.links[mention(&document, "Nora")];
        link.antecedent.map(|_| link.kind)
    };
    assert_eq!(kind("[nsubj the director@person [appos Nora]] left/VBD ."), Some(LinkKind::Apposition));
    assert_eq!(kind("[nsubj Ida [appos Nora]] left/VBD ."), None);
}

#[test]
fn a_cataphor_links_forward() {
    let found = scored("[obl On her birthday] [nsubj Nora] swam/VBD .", &[("Nora", &[("her", 90)])]);
    assert_eq!((antecedent(&found, "her"), antecedent(&found, "Nora")), (Some("Nora"), None));
    assert_eq!(found.1.links[mention(&found.0, "her")].kind, LinkKind::Cataphora);
}

#[test]
fn split_antecedents_keep_their_own_chains() {
    let mut document = sketch("[nsubj Nora] met/VBD [obj Ida] .\n[nsubj They] left/VBD .");
    document.mentions[MentionId(2)].scores =
        Scores { new_entity: 100, parts: vec![MentionId(0), MentionId(1)], ..Scores::default() };
    let resolution = crate::resolve::resolve(&document, &Settings::default());
    assert_eq!(
        (resolution.links[MentionId(2)].parts.as_slice(), resolution.chains.as_slice()),
        (&[0, 1].map(MentionId)[..], &[0, 1, 2].map(crate::resolve::ChainId)[..])
    );
}
