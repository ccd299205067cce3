//! What other tools write: rows of JSON, clusters, brat, WebAnno, OntoNotes, and CoNLL-U of other kinds.

use itertools::Itertools;

use super::*;
use crate::document::LinkKind;
use crate::formats::{Writable, brat, conllu};

const KEY: &str = "[Zoé]1 met [[her]1 old\nfriend]2. [He]2 waved.";

/// Each row's text, or its error.
fn rows(source: &str) -> Vec<String> {
    let texts = Format::detect(source).read(source).into_iter();
    texts.map(|text| text.map_or_else(|error| error.to_string(), |text| text.document.text)).collect()
}

#[test]
fn a_bad_row_of_json_costs_only_that_row() {
    let cases = [
        (
            "[{\"text\":\"A\"},\n{\"text\":null},\n{\"text\":\"C\"}]",
            "line 2: item 2: \"text\" is not a string",
        ),
        ("[{\"text\":\"A\"}, 7, {\"text\":\"C\"}]", "line 1: item 2: the row has no \"text\""),
        ("{\"text\":\"A\"}\n{\"text\":\"B\"\n{\"text\":\"C\"}", "line 2: the row is cut short"),
        ("{\"text\":\"A\"}\r{text}\r{\"text\":\"C\"}", "line 2: key must be a string (JSON, column 2)"),
        (
            "{\n \"text\": \"A\"\n}\n{\n \"text\": B,\n \"by\": {\n }\n}\n{\n \"text\": \"C\"\n}",
            "line 5: expected value (JSON, column 10)",
        ),
    ];
    for (source, error) in cases {
        assert_eq!(rows(source), ["A", error, "C"]);
    }
    assert_eq!(rows("[{\"text\":\"A\"},\n"), ["A", "line 2: the array is never closed"]);
}

#[test]
fn fields_of_another_meaning_are_no_key() {
    for field in [r#""mentions":["@eva"]"#, r#""mentions":[{"start":0,"end":3}]"#, r#""clusters":[4]"#] {
        assert!(read(&format!(r#"{{"text":"Eva left.",{field}}}"#)).key.mentions.is_empty());
    }
}

#[test]
fn clusters_count_characters_tokens_or_word_pieces() {
    for source in [
        r#"{"text": "Zoé says she won.", "clusters": [[[0, 3], [9, 12]]]}"#,
        r#"{"sentences": [["Zoé", "says"], ["she", "won", "."]], "clusters": [[[0, 0], [2, 2]]]}"#,
        r#"{"tokens": ["Zoé", "says", "she", "won", "."], "clusters": [], "predicted_clusters": [[[0, 0], [2, 2]]]}"#,
        r###"{"sentences": [["[CLS]", "Zo", "##é", "says", "she", "won", ".", "[SEP]"]],
            "subtoken_map": [0, 0, 0, 1, 2, 3, 4, 4], "clusters": [[[1, 2], [4, 4]]]}"###,
    ] {
        let annotated = read(source);
        assert_eq!(annotated.document.text, "Zoé says she won.");
        assert_eq!(chains(&annotated), [["Zoé", "she"]]);
    }
    assert_eq!(
        rows(r#"{"sentences": [["Eva"]], "clusters": [[[0, 1]]]}"#),
        ["line 1: the tokens 0 to 1 are no span of the sentences"]
    );
}

#[test]
fn clusters_and_brat_read_back_as_they_were_written() {
    let key = read(KEY);
    assert_eq!(chains(&read(&Writable::Clusters.write(&key, 0))), chains(&key));
    let standoff = Writable::Brat.write(&key, 0);
    assert!(standoff.contains("T2\tmention 8 15;16 22\ther old friend\n"), "{standoff}");
    assert_eq!(Format::detect(&standoff), Format::Brat);
    for text in [key.document.text.clone(), key.document.text.replace('\n', "\r\n")] {
        assert_eq!(chains(&brat::read(&standoff, &text).unwrap()), chains(&key));
    }
    let mill = read(CONLL2012);
    let again = read(&Writable::Jsonlines.write(&mill, 0));
    assert_eq!((&again.id, chains(&again)), (&mill.id, chains(&mill)));
    assert_eq!(again.document.utterances, mill.document.utterances);
}

#[test]
fn brat_joins_by_coreference_alone_and_checks_the_words() {
    let standoff = "T1\tPerson 0 3\tEva\nT2\tPlace 7 11\tHull\nT3\tPerson 17 20\tshe\nT4\tPlace 27 29\tit\n\
        R1\tLives_in Arg1:T1 Arg2:T2\nR2\tcoref Arg1:T1 Arg2:T3\n*\tAlias T2 T4\n#1\tAnnotatorNotes T1\tsure\n";
    let annotated = brat::read(standoff, "Eva of Hull says she loves it.").unwrap();
    assert_eq!(chains(&annotated), [["Eva", "she"], ["Hull", "it"]]);
    let error = brat::read(standoff, "Olu of Hull says she loves it.").unwrap_err();
    assert_eq!(error.to_string(), "line 1: the mention is \"Eva\", but the text has \"Olu\" there");
}

#[test]
fn webanno_has_chains_or_relations_between_spans() {
    let file = |header: &str, cells: [&str; 5]| {
        let rows =
            ["1-1\t0-3\tEva", "1-2\t3-4\t,", "1-3\t5-8\ther", "1-4\t9-15\tpal\\_Jo", "2-1\t16-19\tShe"];
        let rows =
            rows.iter().zip(cells).map(|(row, cells)| format!("{row}\t{}\t\n", cells.replace(' ', "\t")));
        read(&format!("#FORMAT=WebAnno TSV 3.3\n{header}\n\n\n#Text=Eva, her pal\\_Jo\n{}", rows.format("")))
    };
    let by_chain = file(
        "#T_SP=a.Token\n#T_CH=a.CoreferenceLink|referenceRelation|referenceType",
        ["_ *->1-1 *[1]", "_ _ _", "_ *->1-2|*->2-1 *[1]|*[2]", "* *->2-1 *[2]", "_ *->2-2 *[2]"],
    );
    let by_relation = file(
        "#T_SP=a.Referent|entity\n#T_RL=a.Coref|type|BT_a.Referent",
        [
            "person ana|bridge 1-3|2-1",
            "_ _ _",
            "person|person[7] pred 2-1[0_7]",
            "person[7] _ _",
            "person _ _",
        ],
    );
    for annotated in [&by_chain, &by_relation] {
        assert_eq!(annotated.document.text, "Eva, her pal_Jo She");
        assert_eq!(annotated.document.utterances.len(), 2);
        assert_eq!(chains(annotated), [["Eva", "her"], ["her pal_Jo", "She"]]);
    }
    assert_eq!(by_relation.key.mentions[3].kind, LinkKind::Predication);
}

#[test]
fn ontonotes_has_chain_ids_parts_and_traces() {
    let part = "<TEXT PARTNO=\"000\">\n<COREF ID=\"5\" TYPE=\"IDENT\">Hart -AMP- Sons</COREF> said 0 \
        <COREF ID=\"5\" TYPE=\"IDENT\">it</COREF> hopes <COREF ID=\"5\" TYPE=\"IDENT\">*PRO*-1</COREF> to grow /.\n\
        Debt fell to 0 .\n</TEXT>\n";
    let source = format!("<DOC DOCNO=\"nw/a/a_01@01@a@nw@en@on\">\n{part}{part}</DOC>\n");
    let parts: Vec<_> = Format::detect(&source).read(&source).into_iter().map(Result::unwrap).collect();
    assert_eq!(parts.iter().map(|part| &part.id).collect_vec(), ["nw/a/a_01", "nw/a/a_01:1"]);
    assert_eq!(parts[1].document.text, "Hart & Sons said it hopes to grow. Debt fell to 0.");
    assert_eq!(parts[1].document.utterances.len(), 2);
    assert_eq!(chains(&parts[1]), [["Hart & Sons", "it"]]);
}

#[test]
fn a_few_indices_among_many_brackets_are_a_key() {
    let key = read("[Eva]1 put [a pan] on [the hob] in [the hut] by [the lake] at [dawn]. [She]1 lit [it].");
    assert_eq!(chains(&key)[0], ["Eva", "She"]);
}

#[test]
fn an_entity_id_may_be_any_field() {
    let source = "# global.Entity = etype-eid\n1\tEva\t_\t_\t_\t_\t_\t_\t_\tEntity=(person-a)\n\
        2\tthe\t_\t_\t_\t_\t_\t_\t_\tEntity=(person-b\n3\tvet\t_\t_\t_\t_\t_\t_\t_\tEntity=b)\n\
        4\tshe\t_\t_\t_\t_\t_\t_\t_\tEntity=(person-a)\n\n";
    assert_eq!(chains(&read(source)), [vec!["Eva", "she"], vec!["the vet"]]);
    assert_eq!(conllu::write(&read(source), 0), source);
}

/// Reads words written as `form/UPOS/XPOS/HEAD/DEPREL`, and shows each as `tag/head/relation`.
fn parsed(words: &str) -> String {
    let rows = (1..).zip(words.split_whitespace()).map(|(id, word)| {
        let (form, upos, xpos, head, label) = word.split('/').collect_tuple().unwrap();
        format!("{id}\t{form}\t_\t{upos}\t{xpos}\t_\t{head}\t{label}\t_\t_\n")
    });
    let tokens = read(&rows.collect::<String>()).document.tokens;
    let head = |token: &crate::document::Token| token.parent.map_or(0, |parent| parent.index() + 1);
    tokens.iter().map(|token| format!("{}/{}/{}", token.tag, head(token), token.relation)).join(" ")
}

#[test]
fn universal_tags_stand_in_for_penn_tags() {
    assert_eq!(
        parsed("Her/PRON/_/2/nmod:poss cats/NOUN/_/3/nsubj missed/VERB/_/0/root her/PRON/_/3/obj"),
        "PRP$/2/nmod:poss NNS/3/nsubj VBD/0/root PRP/3/obj"
    );
}

#[test]
fn older_trees_become_universal_dependencies() {
    assert_eq!(
        parsed("It/_/PRP/3/nsubjpass was/_/VBD/3/auxpass sold/_/VBN/0/ROOT by/_/IN/3/agent Eva/_/NNP/4/pobj"),
        "PRP/3/nsubj:pass VBD/3/aux:pass VBN/0/root IN/5/case NNP/3/obl:agent"
    );
    assert_eq!(
        parsed("Eva/_/NNP/2/nsubj is/_/VBZ/0/ROOT chief/_/NN/2/attr of/_/IN/3/prep staff/_/NN/4/pobj"),
        "NNP/3/nsubj VBZ/3/cop NN/0/root IN/5/case NN/3/nmod"
    );
}
