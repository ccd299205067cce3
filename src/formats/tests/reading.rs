use super::*;
use crate::document::{EntityClass, LinkKind, MentionId, Relation, Tag, TokenId};
use crate::formats::Basis;
use crate::formats::json::{Offsets, Unit};

fn error_in(source: &str) -> String {
    Format::detect(source).read(source).into_iter().find_map(Result::err).unwrap().to_string()
}

/// A CoNLL-U sentence of words with these MISC cells.
fn sentence(miscs: &[&str]) -> String {
    (1..).zip(miscs).map(|(id, misc)| format!("{id}\tw{id}\t_\t_\t_\t_\t_\t_\t_\t{misc}\n")).collect()
}

#[test]
fn conllu_gives_text_trees_speakers_and_typed_links() {
    let annotated = read(CONLLU);
    let gold = annotated.gold();
    let document = &gold.document;
    assert_eq!(
        (annotated.id.as_str(), annotated.genre(), annotated.has_trees),
        ("harbour", Some("story"), true)
    );
    assert!(document.text.starts_with("Ines, a pilot, met Tom. The ferry hit a buoy.\n\nIt didn't sink"));
    assert_eq!(document.utterances[2].speaker.as_deref(), Some("Mate"));
    let negation = document.tokens[TokenId(16)];
    assert_eq!(
        (document.word(TokenId(16)), negation.tag, negation.relation),
        ("n't", Tag::Rb, Relation::Advmod)
    );
    assert_eq!(negation.parent, Some(TokenId(17)));
    assert_eq!(chains(&annotated)[0], ["Ines", "a pilot", "she"]);

    assert_eq!(document.word(document.mentions[MentionId(1)].head), "pilot");
    assert_eq!(document.mentions[MentionId(3)].class, EntityClass::Object);
    assert_eq!(gold.resolution.links[MentionId(1)].kind, LinkKind::Apposition);
    let parts: Vec<&str> =
        gold.resolution.links[MentionId(8)].parts.iter().map(|&part| document.mention_text(part)).collect();
    assert_eq!(parts, ["she", "him"]);
    assert_eq!(gold.bridges, [(MentionId(9), MentionId(3))]);
}

#[test]
fn a_cataphor_links_forward_and_a_clause_types_the_link_to_it() {
    let cells = ["Entity=(e1--1-link:cata)", "Entity=(e1--1)", "Entity=(e2--1-link:disc)", "Entity=(e2--1)"];
    let links = read(&sentence(&cells)).gold().resolution.links;
    let found: Vec<_> = links.iter().map(|link| link.antecedent.map(|to| (to.index(), link.kind))).collect();
    assert_eq!(found, [Some((1, LinkKind::Cataphora)), None, None, Some((2, LinkKind::Discourse))]);
}

#[test]
fn discontinuous_and_empty_mentions_are_read_and_written_back() {
    let source = sentence(&["Entity=(e1[1/2]-x-2)", "_", "Entity=(e1[2/2]-x-2)"])
        + "3.1\t_\t_\t_\t_\t_\t_\t_\t_\tEntity=(e1-x-1)\n\n";
    let annotated = read(&source);
    assert_eq!(chains(&annotated), [["w1 w2 w3", ""]]);
    assert_eq!(&annotated.document.text[annotated.key.mentions[0].head.unwrap().range()], "w3");
    assert_eq!(crate::formats::conllu::write(&annotated, 0), source);
}

#[test]
fn conll2012_joins_its_words_into_a_text() {
    let annotated = read(CONLL2012);
    assert_eq!((annotated.id.as_str(), annotated.has_trees), ("mill", false));
    assert_eq!(annotated.document.text, "Rosa's gone. Her mill (it leaks) stays");
    assert_eq!(annotated.document.utterances[0].speaker.as_deref(), Some("Ann"));
    assert_eq!(chains(&annotated), [["Rosa", "Her"], ["Her mill", "it"]]);
}

#[test]
fn conll2012_may_have_three_columns_spaces_or_an_empty_last_column() {
    for source in [
        "# begin document\n0\tRosa\t(1)\n1\tsaw\t_\n2\therself\t(1)\n",
        "d 0 0   Rosa (1)\nd 0 1    saw   -  \nd 0 2 herself (1)",
        "#begin document (d)\nd\t0\t0\tRosa\t_\t(1)\t\nd\t0\t1\tsaw\t_\t\nd\t0\t2\therself\t_\t(1)\n",
    ] {
        let annotated = read(source);
        assert_eq!(annotated.document.text, "Rosa saw herself");
        assert_eq!(chains(&annotated), [["Rosa", "herself"]]);
    }
}

#[test]
fn muc_mentions_that_share_a_ref_outside_the_text_are_one_chain() {
    let annotated = read(MUC);
    assert_eq!(annotated.id, "dock");
    assert_eq!(annotated.document.text, "Hart &\nSons said it sold its old\ncrane.");
    assert_eq!(chains(&annotated), [vec!["Hart &\nSons", "it", "its"], vec!["its old\ncrane"]]);
    let crane = &annotated.key.mentions[2];
    assert!(crane.optional);
    assert_eq!(&annotated.document.text[crane.head.unwrap().range()], "crane");
}

#[test]
fn muc_is_sgml_and_not_xml() {
    let annotated = read("<coref id=1>AT&T</coref> < 3 &MD; <COREF ID=“2” REF='1'> it </COREF>");
    assert_eq!(annotated.document.text, "AT&T < 3 &MD;  it");
    assert_eq!(chains(&annotated), [["AT&T", "it"]]);
}

#[test]
fn brackets_nest_split_and_escape() {
    let annotated = read(BRACKETS);
    assert_eq!(annotated.document.text, "It rained.\nAna met her café’s owner [sic], and they talked.\n");
    assert_eq!(chains(&annotated), [vec!["It"], vec!["Ana", "her"], vec!["her café’s owner"], vec!["they"]]);
    assert!(annotated.key.mentions[0].unlinked);
    assert_eq!(annotated.key.mentions[4].parts, [1, 2]);
    assert_eq!(chains(&read("[Ana]₁₂ and [Bo] saw [her]_12.")), [vec!["Ana", "her"], vec!["Bo"]]);
}

#[test]
fn json_offsets_count_code_points_or_utf16_units() {
    let annotated = read(JSONL);
    assert_eq!(annotated.json_id(), 7);
    assert_eq!(chains(&annotated), [["Zoé", "she"]]);
    let text = "é🙂a";
    let at = |unit| [0, 2, 6, 7].map(|byte| Offsets::new(text, unit).at(byte));
    assert_eq!((at(Unit::CodePoints), at(Unit::Utf16)), ([0, 1, 2, 3], [0, 1, 3, 4]));
}

#[test]
fn prose_is_not_taken_for_annotation() {
    for prose in [
        "# Notes\n\nThe mill closed.[1][2] It reopened [sic] in 1990.",
        "{sighs} She left, <b>loudly</b>.",
        "1 2 3 go, said the coach to us all",
        "Table 1 2 lists them all.",
        "1. The ferry left Hull at 6 and it sank.",
        "Eva 0 1 won 4\nOlu 3 2 lost 2\nShe beat him.",
        "The cell takes up [K]1+ and [Mg]2+, and [x]2 grows.",
        "# text = what you pass\nThe function reads it.",
        "{\"Go\"} she wrote.",
        "A mention opens with <COREF ID=\"1\"> in that corpus.",
        "",
    ] {
        assert_eq!(Format::detect(prose), Format::Text, "{prose}");
    }
}

#[test]
fn a_mark_other_line_ends_or_a_missing_last_line_change_nothing() {
    for source in [CONLLU, CONLL2012] {
        let variants = [
            format!("\u{feff}{source}"),
            source.replace('\n', "\r\n"),
            source.replace('\n', "\r"),
            source.trim_end().to_owned(),
            format!("\n\n{source}\n\n"),
        ];
        variants.iter().for_each(|variant| assert_eq!(read(variant), read(source)));
    }
    assert_eq!(read(&CONLLU.replace('\t', "  ")), read(CONLLU));
    for source in [MUC, BRACKETS, JSONL] {
        let saved = read(&format!("\u{feff}{}", source.replace('\n', "\r\n")));
        assert_eq!(
            format!("{:?}", chains(&saved)).replace("\\r", ""),
            format!("{:?}", chains(&read(source)))
        );
    }
}

#[test]
fn a_broken_file_gets_the_line_and_the_cause() {
    let cases = [
        (
            CONLLU.replace("\tmet\tmeet", "\tmet"),
            "line 12: a CoNLL-U word line has 10 columns, and this has 9",
        ),
        (CONLLU.replace("\n7\tTom", "\n9\tTom"), "line 13: the ID is \"9\" where word 7 should come"),
        (
            CONLLU.replace("NNP\t_\t6\tobj", "NNP\t_\t60\tobj"),
            "line 13: HEAD \"60\" is no word of this sentence",
        ),
        (
            CONLLU.replace("meet\tVERB\tVBD\t_\t0", "meet\tVERB\tVBD\t_\t1"),
            "line 7: the HEAD column goes round in a circle",
        ),
        (CONLLU.replace("Entity=3)", "_"), "line 18: entity 3 opens here and never closes"),
        (CONLLU.replace("Entity=3)", "Entity=8)"), "line 19: entity 8 closes here but is not open"),
        (CONLL2012.replace("\t1)", "\t-"), "line 7: a mention of chain 1 opens here and never closes"),
        (
            CONLL2012.replace("\t1)", "\tx)"),
            "line 8: the last column is \"x)\", where (1, 1), (1) or - should stand",
        ),
        (MUC.replace("crane</COREF>", "crane"), "line 7: this <COREF> is never closed"),
        (MUC.replace("ID=\"7\"", "ID=\"4\""), "line 7: the ID 4 is used twice"),
        (
            BRACKETS.replace("[Ana", "Ana"),
            "line 2: this ] has no [; write \\] for a plain one (column 4, at “]1 met [[her]1 café’s…”)",
        ),
        (
            format!("{}a{}", "[".repeat(101), "]1".repeat(101)),
            "line 1: more than 100 mentions are open at once (column 101, at “[a]1]1]1]1]1]1]1]1]1]1]1…”)",
        ),
        (format!("```json\n{JSONL}\n```"), "line 1: expected value (JSON, column 1)"),
        (
            BRACKETS.replace("+2", "+9"),
            "line 2: no mention has the index 9 (column 48, at “[they]3=1+9 talked.”)",
        ),
        (format!("{JSONL}\n{{\"id\": 1}}"), "line 2: the row has no \"text\""),
        (JSONL.replace("\"end\": 3", "\"end\": 30"), "line 1: the offsets 0 to 30 are no span of the text"),
    ];
    for (source, message) in cases {
        assert_eq!(error_in(&source), message);
    }
}

#[test]
fn a_broken_document_leaves_the_others_of_its_file() {
    for (source, part) in [(CONLLU, "Entity=3)"), (CONLL2012, "\t1)"), (MUC, "</COREF>.")] {
        let file = [source, &source.replace(part, "\t_"), source].concat();
        let sound: Vec<bool> = Format::detect(&file).read(&file).iter().map(Result::is_ok).collect();
        assert_eq!(sound, [true, false, true]);
    }
}

#[test]
fn a_file_without_sentence_breaks_is_cut_at_its_full_stops() {
    let annotated =
        read(&("#begin document\n".to_owned() + &"“ Go ! ” She went . Then".replace(' ', "\t-\n") + "\t-"));
    let document = Basis::of(&annotated, false, false).prepare(&annotated.key, annotated.document.clone());
    assert_eq!(
        Vec::from_iter(document.utterances.into_iter().map(|utterance| utterance.tokens.indices())),
        [0..4, 4..7, 7..8]
    );
}
