use itertools::Itertools;

use super::*;
use crate::resolve::tests::Case;
use crate::resolve::{self, Resolver, Settings};
use crate::testing::sketch;

fn brackets(notation: &str) -> String {
    fn write(document: &crate::Document, tree: &Phrases, node: NodeId) -> String {
        let Node { category, children, tokens, .. } = &tree.nodes[node];
        if *category == Category::Word {
            return document.word(tokens.start).to_owned();
        }
        format!(
            "({} {})",
            <&str>::from(category),
            children.iter().map(|&it| write(document, tree, it)).join(" ")
        )
    }
    let document = sketch(notation);
    let tree = Phrases::project(&document, 0);
    write(&document, &tree, tree.root())
}

/// Every proposal for a pronoun as "step text", as if none were accepted.
fn proposals(notation: &str, pronoun: &str) -> Vec<String> {
    let (case, settings) = (Case::new(Resolver::Hobbs, notation), Settings::default());
    let context = Context::new(&case.document, &settings);
    let line = |event: Event| Some(format!("{} {}", event.step, case.text(event.proposed()?)));
    let mut lines = Vec::new();
    let _ = Order::new(&context).walk(case.id(pronoun), &mut |event| {
        lines.extend(line(event));
        Progress::Continue(())
    });
    lines
}

fn moves(case: &Case, pronoun: &str) -> Vec<Event> {
    case.events(pronoun)
        .filter_map(|event| if let resolve::Event::Hobbs(it) = event { Some(*it) } else { None })
        .collect()
}

#[test]
fn projects_phrase_structure() {
    let table = [
        (
            "[nsubj Anna] flew/VBD [obj a red/JJ kite] [obl at noon] .",
            "(S (NP Anna) (VP flew (NP a (N′ red kite)) (PP at (NP noon))))",
        ),
        ("[nsubj [nmod:poss Her] aunt] left/VBD", "(S (NP (Det (NP Her)) (N′ aunt)) (VP left))"),
        (
            "the owner [nmod of a van] [nmod in town]",
            "(S (NP the (N′ owner (PP of (NP a (N′ van)))) (PP in (NP town))))",
        ),
        ("[nsubj Anna [conj and Mary]] left/VBD", "(S (NP (NP Anna) and (NP Mary)) (VP left))"),
        ("[nsubj Anna] rose/VBD [conj and left/VBD]", "(S (S (NP Anna) (VP rose)) and (S (VP left)))"),
        ("[nsubj Anna] was a pilot", "(S (NP Anna) (VP was (NP a (N′ pilot))))"),
        (
            "[advcl If [nsubj it] tears/VBZ] , [nsubj we] stop/VBP",
            "(S (S′ If (S (NP it) (VP tears))) (NP we) (VP stop))",
        ),
    ];
    for (notation, expected) in table {
        assert_eq!(brackets(notation), expected);
    }
}

#[test]
fn steps_1_and_2_climb_from_the_pronouns_own_np() {
    let case = Case::new(Resolver::Hobbs, "[nsubj Anna] sold/VBD [obj [nmod:poss her] car] .");
    let tree = Phrases::project(&case.document, 0);
    let [
        Event { step: 1, action: Action::Begin { node } },
        Event { step: 2, action: Action::Climb { x, .. } },
        ..,
    ] = moves(&case, "her")[..]
    else {
        panic!("no steps 1 and 2");
    };
    assert_eq!(
        [node, x].map(|node| tree.nodes[node].mention),
        [Some(case.id("her")), Some(case.id("her car"))]
    );
}

#[test]
fn step_3_proposes_only_what_an_np_or_s_shields() {
    let text = "[nsubj [nmod:poss Anna 's] aunt] praised/VBD [obj her] .";
    assert_eq!(proposals(text, "her"), ["3 Anna's"]);
    let case = Case::new(Resolver::Hobbs, text);
    let is_skipped = |event: &Event| matches!(event.action, Action::Skip { mention, .. } if mention == case.id("Anna's aunt"));
    assert!(moves(&case, "her").iter().any(is_skipped));
}

#[test]
fn step_4_takes_earlier_sentences_by_recency_and_breadth_first() {
    let text = "[nsubj Susan] slept/VBD .
                [nsubj a friend [nmod of Anna]] met/VBD [obj Mary] .
                [nsubj She] smiled/VBD .";
    assert_eq!(proposals(text, "She"), ["4 a friend of Anna", "4 Mary", "4 Anna", "4 Susan"]);
}

#[test]
fn steps_5_7_and_9_climb_clause_by_clause() {
    let text =
        "[nsubj Susan] knew/VBD [ccomp [nsubj Anna] told/VBD [iobj Mary] [ccomp [nsubj she] won/VBD]] .";
    assert_eq!(proposals(text, "she"), ["7 Anna", "7 Mary", "7 Susan"]);
    let case = Case::new(Resolver::Hobbs, &text.replace("Anna", "Peter").replace("Mary", "John"));
    assert_eq!(
        moves(&case, "she").iter().map(|event| event.step).dedup().collect_vec(),
        [1, 2, 3, 4, 5, 7, 8, 9, 4, 5, 7]
    );
    assert_eq!(case.antecedent("she"), Some("Susan"));
}

#[test]
fn step_6_proposes_x_unless_the_path_runs_through_its_nominal() {
    let text = |preposition| {
        format!("[nsubj Anna] met/VBD [obj a pilot [nmod {preposition} [nmod:poss her] plane]] .")
    };
    assert_eq!(proposals(&text("in"), "her"), ["6 a pilot in her plane", "7 Anna"]);
    assert_eq!(Case::new(Resolver::Hobbs, &text("in")).antecedent("her"), Some("a pilot in her plane"));
    assert_eq!(proposals(&text("of"), "her"), ["7 Anna"]);
    let case = Case::new(Resolver::Hobbs, &text("of"));
    assert!(moves(&case, "her").contains(&Event { step: 6, action: Action::ThroughNominal }));
}

#[test]
fn step_8_finds_cataphora_but_goes_below_no_np_or_s() {
    let text = "[advcl When [nsubj she] woke/VBD] , [nsubj [nmod:poss Mary 's] aunt] told/VBD [iobj Anna] [ccomp [nsubj Susan] left/VBD] .";
    assert_eq!(proposals(text, "she"), ["8 Mary's aunt", "8 Anna"]);
    let case = Case::new(Resolver::Hobbs, text);
    assert_eq!(case.resolution.links[case.id("she")].kind, crate::document::LinkKind::Cataphora);
}

#[test]
fn a_second_verb_has_its_own_clause() {
    let case =
        Case::new(Resolver::Hobbs, "[nsubj Anna] bought/VBD [obj a kite] [conj and flew/VBD [obj it]] .");
    assert_eq!(case.tried("it"), ["Anna", "a kite"]);
}
