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
fn a_doubtful_link_cannot_close_a_chain_to_a_sure_one() {
    let parse = "[nsubj the doctor@person] met/VBD [obj the nurse@person] .\n[nsubj She] sat/VBD .\n[nsubj He] left/VBD .";
    let she: &[_] = &[("the doctor", 55), ("the nurse", 45)];
    let found = scored(parse, &[("She", she), ("He", &[("the doctor", 98)])]);
    assert_eq!(
        [antecedent(&found, "She"), antecedent(&found, "He")],
        [Some("the nurse"), Some("the doctor")]
    );
}

#[test]
fn a_phrase_cannot_take_the_chain_of_its_own_possessor() {
    let parse = "[nsubj Tom] sat/VBD .\n[nsubj [nmod:poss His] guest@person] left/VBD .";
    let found = scored(parse, &[("His guest", &[("Tom", 70)]), ("His", &[("Tom", 60)])]);
    assert_eq!([antecedent(&found, "His"), antecedent(&found, "His guest")], [Some("Tom"), None]);
}

#[test]
fn a_sure_network_overrules_a_far_reach_of_the_parse_but_not_the_binding_of_an_object() {
    let links = |parse, percent| {
        let found = scored(parse, &[("him", &[("the rider", percent)])]);
        let steps = found.1.steps(mention(&found.0, "him"));
        let mut words = steps.iter().map(|step| crate::resolve::explain(&found.0, &found.1, step));
        let is_linked = antecedent(&found, "him").is_some();
        assert_eq!(words.any(|it| it.contains("Principle B") && it.contains("stays")), is_linked);
        is_linked
    };
    let far = "[nsubj the rider@person] came/VBD slowly/RB back/RB [obl with him] .";
    assert_eq!([links(far, 95), links(far, 70)], [true, false]);
    assert!(!links("[nsubj the rider@person] spoke/VBD [obl to him] .", 95));
    assert!(!links("[nsubj the rider@person] very/RB nearly/RB always/RB *hit/VBD [obj him] .", 95));
}

#[test]
fn a_sure_network_may_give_a_verb_another_doer_where_there_is_one() {
    for (clauses, is_linked) in [
        ("*hired/VBD [obj a guide@person] [advcl to/TO drive/VB [obj her]]", true),
        ("*thanked/VBD [obj a guide@person] [advcl for/IN driving/VBG [obj her]]", true),
        ("*wanted/VBD [xcomp to/TO drive/VB [obj her]]", false),
        ("*met/VBD [obj a guide@person] [conj and drove/VBD [obj her]]", false),
    ] {
        let found = scored(&format!("[nsubj Nora] {clauses} ."), &[("her", &[("Nora", 95)])]);
        assert_eq!(antecedent(&found, "her") == Some("Nora"), is_linked, "{clauses}");
    }
}

#[test]
fn a_sure_network_overrules_agreement_only_where_the_noun_leaves_room() {
    for (phrase, words, pronoun, percent, is_linked) in [
        ("a pair@object [nmod of boots/NNS]", "a pair of boots", "They", 95, true),
        ("a van@object", "a van", "They", 95, false),
        ("the caterer@person", "the caterer", "It", 95, true),
        ("the caterer@person", "the caterer", "It", 70, false),
        ("the king", "the king", "It", 95, false),
    ] {
        let parse = format!("[nsubj {phrase}] came/VBD .\n[nsubj {pronoun}] stayed/VBD .");
        let found = scored(&parse, &[(pronoun, &[(words, percent)])]);
        assert_eq!(antecedent(&found, pronoun).is_some(), is_linked, "{words}, {percent}");
    }
}

#[test]
fn a_group_never_joins_one_persons_chain() {
    let parse = "[nsubj Tom] sat/VBD .\n[nsubj He] read/VBD .\n[nsubj the women/NNS] left/VBD .";
    let found = scored(parse, &[("He", &[("Tom", 95)]), ("the women", &[("Tom", 70)])]);
    assert_eq!(antecedent(&found, "the women"), None);
}

#[test]
fn she_is_never_a_body_of_people() {
    let parse = "[nsubj Nora] joined/VBD [obj the firm@organization] .\n[nsubj She] left/VBD .";
    assert_eq!(
        antecedent(&scored(parse, &[("She", &[("the firm", 60), ("Nora", 35)])]), "She"),
        Some("Nora")
    );
}

#[test]
fn two_people_do_not_share_a_spouse() {
    let parse = "[nsubj [nmod:poss Nora] husband] sat/VBD .\n[nsubj [nmod:poss Ida] husband] left/VBD .";
    assert_eq!(antecedent(&scored(parse, &[("Ida husband", &[("Nora husband", 90)])]), "Ida husband"), None);
}

#[test]
fn the_network_may_join_two_names_that_do_not_exclude_each_other() {
    for (first, later, is_joined) in [
        ("Mrs. Quill", "Joan Quill", true),
        ("Joan Quill", "Jojo", true),
        ("Mrs. Quill", "Miss Quill", false),
        ("Joan Quill", "Nora Quill", false),
        ("Nora", "Ida", false),
        ("Rafael", "Rafa", true),
    ] {
        let parse = format!("[nsubj {first}] sat/VBD .\n[nsubj {later}] left/VBD .");
        let found = scored(&parse, &[(later, &[(first, 90)])]);
        assert_eq!(antecedent(&found, later).is_some(), is_joined, "{first}, {later}");
    }
}

#[test]
fn a_name_is_not_joined_by_way_of_an_unlikely_link() {
    let parse = "[nsubj Marsh] sat/VBD .\n[nsubj a cook@person [appos Hugh Quill]] left/VBD .";
    let mut document = sketch(parse);
    let [marsh, hugh] = ["Marsh", "Hugh Quill"].map(|name| mention(&document, name));
    let cook = marsh + 1;
    for (anaphor, mention, percent) in [(cook, marsh, 1), (hugh, cook, 96)] {
        let candidates = vec![Candidate { mention, percent }];
        document.mentions[anaphor].scores =
            Scores { new_entity: 100 - percent, candidates, ..Scores::default() };
    }
    let chains = crate::resolve::resolve(&document, &Settings::default()).chains;
    assert!(chains[hugh] == chains[cook] && chains[hugh] != chains[marsh]);
}

#[test]
fn two_names_of_one_sentence_join_if_they_sound_alike_or_the_network_is_sure() {
    for (later, percent, is_joined) in [("Billy", 75, true), ("Sasha", 95, true), ("Sasha", 75, false)] {
        let parse = format!("[nsubj William Quill] *sang/VBD [conj and [nsubj {later}] bowed/VBD] .");
        let found = scored(&parse, &[(later, &[("William Quill", percent)])]);
        assert_eq!(antecedent(&found, later).is_some(), is_joined, "{later}, {percent}");
    }
}

#[test]
fn a_shared_surname_does_not_join_two_whom_the_network_tells_apart() {
    let parse = "[nsubj Quill] sat/VBD .\n[nsubj Joan Quill] left/VBD .";
    let is_joined = |percent| {
        antecedent(&scored(parse, &[("Joan Quill", &[("Quill", percent)])]), "Joan Quill").is_some()
    };
    assert_eq!([2, 20].map(is_joined), [false, true]);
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
