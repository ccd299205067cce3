use super::*;
use crate::formats::{Annotated, Basis};
use crate::relations::indices;
use crate::share::Snapshot;
use crate::testing::segment;
use crate::{Analysis, Resolver};

fn analysis(notation: &str) -> Analysis {
    assert!(is_marked(notation), "{notation}");
    let Annotated { document, key, .. } = read(notation).unwrap();
    let basis = Basis { mentions: true, ..Basis::default() };
    Analysis::new(basis.prepare(&key, segment(&document.text).unwrap()), Resolver::Given.into())
}

fn mentions(Analysis { document, .. }: &Analysis) -> Vec<&str> {
    document.mentions.ids().iter().map(|mention| document.mention_text(mention)).collect()
}

fn relations(analysis: &Analysis) -> Vec<String> {
    crate::testing::relations(&analysis.document, &analysis.relations)
}

#[test]
fn each_relation_is_read_and_survives_a_link_and_the_way_back() {
    for (notation, expected) in [
        ("[Ida]1 met [Max]2. [They]1+2 left.", "split: They > Ida + Max"),
        ("[A van]1 came. [The door](bridging 1) slid open.", "bridging: The door > A van"),
        ("[A van]1 came. [The door]2<1 slid open.", "bridging: The door > A van"),
        ("[No cook]i burns [his]i(bound) toast.", "bound: his > No cook"),
        ("Ida ate [two plums]1. She loves [them]2 (generic: 1).", "generic: them > two plums"),
        ("Ida has [a red [van]e1]1 and [a blue [one](one e1)]2.", "one: one > van"),
        ("[It snowed]1, and [that](event→1) shut the pass.", "event: that > It snowed"),
        ("Ida [fed [the hens]2]1, and so [did](vp 1) Max.", "verb-phrase: did > fed the hens"),
        ("Ida [ate]e1 rice and [Max]1(gapping e1) beans.", "gapping: Max > ate"),
        ("Ida [left]1, but I forget [why](sluicing 1).", "sluicing: why > left"),
        ("Ida [woke]1. It [was snowing]2(temporal 1).", "temporal: was snowing > woke"),
    ] {
        let first = analysis(notation);
        assert_eq!(relations(&first), [expected]);
        let again = analysis(&write(&Annotated::of("", &first)));
        assert_eq!((mentions(&again), &again.relations), (mentions(&first), &first.relations), "{notation}");
        assert_eq!(again.resolution.chains, first.resolution.chains);
        let shared = Snapshot::from_file(&Snapshot::of(&first).to_file().unwrap()).unwrap();
        assert_eq!(shared.analysis(), first);
    }
}

#[test]
fn a_verb_phrase_or_an_auxiliary_in_brackets_is_no_mention() {
    assert_eq!(
        mentions(&analysis("[Ida]1 [fed [the hens]2]3, and so [did](vp 3) [Max].")),
        ["Ida", "the hens", "Max"]
    );
}

#[test]
fn a_starred_reading_is_shown_and_joins_no_chain() {
    for notation in ["[Omar]i washed [him]*i/j.", "Omar_i washed him_{*i/j}.", "[Omar]ᵢ washed [him]_*i/_j."]
    {
        let found = analysis(notation);
        assert_eq!(found.document.text, "Omar washed him.");
        assert_eq!(found.resolution.chains, [0, 1]);
        assert_eq!(indices(&found).unwrap().into_vec(), ["i", "*i/j"]);
        assert_eq!(write(&Annotated::of("", &found)), "[Omar]i washed [him]*i/j.");
    }
    assert_eq!(analysis("[Tea]1 from [a shop]2: I drank [it]#2/1.").resolution.chains, [0, 1, 0]);
}

#[test]
fn the_kind_of_a_link_is_kept() {
    let notation = "Before [she]1(cataphora) left, [Ida]1, [our cook]1(apposition), sang.";
    assert_eq!(write(&Annotated::of("", &analysis(notation))), notation);
}

#[test]
fn a_mistake_has_its_place_and_cause() {
    for (notation, expected) in [
        (
            "[Ida]1 came.\nSo [did](vp 4) Max.",
            "line 2: no mention has the index 4 (column 4, at “[did](vp 4) Max.”)",
        ),
        ("[A van]1 and [the door](briding 1)", "no relation is called “briding”"),
        ("[the door]1(bridging)", "needs the index of its antecedent"),
        ("[the door]1(bridging the van)", "takes indices"),
        ("[the door]1(generic 1)", "this bracket itself"),
    ] {
        let message = read(notation).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn prose_with_brackets_and_underscores_is_no_notation() {
    for prose in [
        "[I]n May, the [dog]s [did]n't bark.",
        "Let x_i and y_j be what it takes.",
        "See [this](notes.md) (one of two).",
    ] {
        assert!(!is_marked(prose), "{prose}");
    }
}

#[test]
fn any_text_after_any_index_is_written_so_that_it_reads_back() {
    let pieces =
        ["i", "1", "e1", "_", "ᵢ", "/", "+", "=", "<", "*", "(", ")", " ", "one", "{", "}", "\\", "n't"];
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..3000 {
        let mut annotated = read(["[a]1", "[a]i", "[a]*i", "[b]1 [a](vp 1)"][random.usize(..4)]).unwrap();
        (0..random.usize(1..6)).for_each(|_| annotated.document.text += pieces[random.usize(..pieces.len())]);
        let written = write(&annotated);
        assert_eq!(read(&written).as_ref(), Ok(&annotated), "{written}");
    }
}
