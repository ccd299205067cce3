use super::{Format, Layout};
use crate::document::{Candidate, LinkKind, MentionId, Scores};
use crate::teach::correct::{Correction, Corrections, Words};
use crate::testing::{linked, mention, segment};
use crate::{Analysis, Resolver};

#[track_caller]
fn replaces(notation: &str, links: &str, expected: &str) {
    assert_eq!(Format::Text.write(&Layout::new(&linked(notation, links))), expected);
}

fn weaver() -> Analysis {
    linked(
        "[nsubj Ida] mended/VBD [obj a loom] [obl for Max] .
         [nsubj She] sold/VBD [obj it] .",
        "She>Ida, it>a loom",
    )
}

#[test]
fn capitals_follow_the_place_of_the_pronoun() {
    replaces(
        "[nsubj The weaver] mended/VBD [obj a loom] .
         [nsubj It] pleased/VBD [obj her] .",
        "It>a loom, her>The weaver",
        "The weaver mended a loom. The loom pleased the weaver.",
    );
    replaces(
        "[nsubj Danish/JJ sailors/NNS] found/VBD [obj eBay/NNP] .
         [nsubj It] suited/VBD [obj them] .",
        "It>eBay, them>Danish sailors",
        "Danish sailors found eBay. eBay suited Danish sailors.",
    );
}

#[test]
fn possessives_take_their_ending_and_names_lose_theirs() {
    replaces(
        "[nsubj [nmod:poss Ida 's] twins/NNS] lost/VBD [obj [nmod:poss their] keys/NNS] .
         [nsubj She] lent/VBD [obj hers] [obl to [nmod:poss her] brother] .",
        "their>Ida's twins, She>Ida's, hers>She, her>She",
        "Ida's twins lost Ida's twins' keys. Ida lent Ida's to Ida's brother.",
    );
}

#[test]
fn a_pronoun_inside_a_name_is_replaced_too() {
    replaces(
        "[nsubj Max] rang/VBD .
         [nsubj [nmod:poss His] aunt] answered/VBD .
         [nsubj Ida] heard/VBD [obj her] .",
        "His>Max, her>His aunt",
        "Max rang. Max's aunt answered. Ida heard Max's aunt.",
    );
}

#[test]
fn a_name_never_holds_its_own_pronoun() {
    replaces(
        "[nsubj A man [acl:relcl [nsubj who] lost/VBD [obj [nmod:poss his] hat]]] came/VBD .
         [nsubj He] sighed/VBD .",
        "his>A man who lost his hat, He>his",
        "A man who lost the man's hat came. The man sighed.",
    );
    replaces(
        "[nsubj [nmod:poss His] wife] met/VBD [obj [nmod:poss her] husband] .",
        "His>her husband, her>His wife",
        "Her husband's wife met his wife's husband.",
    );
}

#[test]
fn a_pronoun_is_never_a_name() {
    replaces("[nsubj She] lost/VBD [obj [nmod:poss her] way] .", "her>She", "She lost her way.");
    replaces(
        "[nsubj Someone/NN] lost/VBD [obj [nmod:poss his] way] .",
        "his>Someone",
        "Someone lost his way.",
    );
    replaces(
        "[advcl When/WRB [nsubj she] woke/VBD] , [nsubj Ida] sang/VBD .",
        "she>Ida",
        "When Ida woke, Ida sang.",
    );
}

#[test]
fn bound_pronouns_and_speakers_stay() {
    replaces(
        "[nsubj No pilot] lost/VBD [obj [nmod:poss his] way] .",
        "his>No pilot",
        "No pilot lost his way.",
    );
    replaces("[ccomp [nsubj I] won/VBD] , said/VBD [nsubj Ida] .", "I>Ida", "I won, said Ida.");
}

#[test]
fn split_antecedents_are_joined() {
    let (notation, links) = ("[nsubj Ida] met/VBD [obj Max] .\n[nsubj They] danced/VBD .", "They>Ida+Max");
    replaces(notation, links, "Ida met Max. Ida and Max danced.");
    assert!(
        Format::Latex.write(&Layout::new(&linked(notation, links))).contains(r"[They]\textsubscript{1+2}")
    );
}

#[test]
fn the_centering_table_has_a_row_for_each_utterance() {
    assert_eq!(
        Format::Csv.write(&Layout::new(&weaver())).replace('"', ""),
        "utterance,text,cf,cp,cb,transition\n\
         U1,Ida mended a loom for Max.,Ida [1] > loom [2] > Max,Ida [1],,\n\
         U2,She sold it.,Ida [1] > loom [2],Ida [1],Ida [1],continue\n"
    );
}

#[test]
fn latex_has_indices_the_table_and_the_marks_of_corrections() {
    let analysis = weaver();
    let words = |mention| Words::of(&analysis.document, mention);
    let corrections = Corrections {
        list: vec![Correction::Link(words(MentionId(4)), Some(words(MentionId(1))))],
        ..Corrections::default()
    };
    let latex = Format::Latex.write(&Layout::new(&analysis).with_corrections(&corrections));
    for line in [
        r"\item[U2] [She]\textsubscript{1} sold [it]\textsubscript{2}\textsuperscript{\dag}.",
        r"U2 & Ida\textsubscript{1} $>$ loom\textsubscript{2} & Ida\textsubscript{1} & Continue \\",
        r"\noindent Resolver: Neural, with corrections (\dag{}).",
    ] {
        assert!(latex.lines().any(|written| written == line), "{line} is not in {latex}");
    }
}

#[test]
fn the_figure_has_a_box_for_each_mention_and_a_line_for_each_link() {
    let svg = Format::Svg.write(&Layout::new(&weaver()));
    assert_eq!((svg.matches("<rect x=").count(), svg.matches("<path").count()), (5, 2));
    assert!(svg.contains(">CONTINUE</text>"));
}

#[test]
fn markup_and_formulas_stay_text() {
    let analysis = linked("[nsubj =cmd|x/NN] saw/VBD [obj <img>&$_\\input{x}%🎻e\u{301}\u{1}/NN] .", "");
    let written = |format: Format| format.write(&Layout::new(&analysis));
    let svg = written(Format::Svg);
    assert!(svg.contains("&lt;img&gt;&amp;") && !svg.contains("<img") && !svg.contains('\u{1}'));
    let expected = r"\textless{}img\textgreater{}\&\$\_\textbackslash{}input\{x\}\%\unichar{1F3BB}{🎻}\'{e} ";
    assert!(written(Format::Latex).contains(expected));
    for format in [Format::Csv, Format::CsvMentions, Format::CsvEntities] {
        let table = written(format);
        assert!(
            table.starts_with('\u{feff}') && table.contains("\"'=cmd|x") && !table.contains("\"="),
            "{table}"
        );
    }
}

/// A sketch puts a space between words. This takes out those beside a `~`, and the `~` too.
fn glued(mut analysis: Analysis) -> Analysis {
    let document = std::sync::Arc::make_mut(&mut analysis.document);
    let mut text = String::new();
    let mut spans = Vec::new();
    for token in document.tokens.ids() {
        let word = document.word(token);
        if !word.starts_with('~') && (token == 0 || !document.word(token - 1).ends_with('~')) {
            text += document.gap_before(token);
        }
        let start = text.len();
        text += word.trim_matches('~');
        spans.push(crate::document::ByteSpan { start, end: text.len() });
    }
    document.tokens.iter_mut().zip(spans).for_each(|(token, span)| token.span = span);
    document.text = text;
    analysis
}

/// The text with its pronouns replaced. Each link names its two mentions by their heads.
fn replaced(notation: &str, links: &[(&str, &str)]) -> String {
    let mut analysis = glued(linked(notation, ""));
    let document = &*analysis.document;
    let headed = |head| document.mentions.position(|mention| document.word(mention.head) == head).unwrap();
    let mut given = analysis.resolution.links.clone();
    for &(anaphor, antecedent) in links {
        given[headed(anaphor)].antecedent = Some(headed(antecedent));
    }
    analysis.resolution = crate::Resolution::from_links(given, Vec::new());
    Format::Text.write(&Layout::new(&analysis))
}

#[test]
fn a_name_takes_both_of_a_pair_of_marks_or_neither() {
    let last_sentence = |phrase: &str| {
        let text =
            replaced(&format!("[nsubj Ida] found/VBD {phrase} .\n[nsubj It] fell/VBD ."), &[("It", "map")]);
        text.split_once(". ").unwrap().1.to_owned()
    };
    assert_eq!(last_sentence("[obj a \"~/`` map] ~\"/''"), "The map fell.");
    assert_eq!(last_sentence("“~/`` [obj secret/JJ ~”/'' map]"), "Secret map fell.");
    assert_eq!(last_sentence("[obj a (~/-LRB- torn/JJ map] ~)/-RRB-"), "The torn map fell.");
    assert_eq!(last_sentence("[obj a '~/`` secret/JJ ~'/'' map]"), "The 'secret' map fell.");
    assert_eq!(last_sentence("[obj a 9/CD ~\"/'' map]"), "The 9\" map fell.");
}

#[test]
fn i_and_you_in_a_name_change_only_where_the_speaker_does() {
    let told =
        "[nsubj Ida] told/VBD [iobj Max] , \"~/`` [ccomp [nsubj [nmod:poss Your] kite] tore/VBD] . ~\"/''
                [nsubj He] mended/VBD [obj it] .";
    let links = [("He", "Max"), ("it", "kite"), ("Your", "Max")];
    assert_eq!(replaced(told, &links), "Ida told Max, \"Your kite tore.\" Max mended Max's kite.");
    assert_eq!(replaced(told, &links[..2]), "Ida told Max, \"Your kite tore.\" Max mended the kite.");
    let narrated = "[nsubj I] lost/VBD [obj [nmod:poss my] kite] .\n[nsubj It] tore/VBD .";
    assert_eq!(replaced(narrated, &[("It", "kite")]), "I lost my kite. My kite tore.");
    let quoted = "[nsubj I] lost/VBD [obj [nmod:poss my] kite] .\n“~/`` [nsubj It] tore/VBD . ~”/''";
    assert_eq!(replaced(quoted, &[("It", "kite")]), "I lost my kite. “The kite tore.”");
}

#[test]
fn labels_and_marks_of_bad_examples_are_in_every_export() {
    let document = segment("(4) a. *Herself sang.\n    b. #It bowed.\n    c. ?They left.").unwrap();
    let analysis = Analysis::new(document, Resolver::Hobbs.into());
    for format in [Format::Svg, Format::Latex, Format::Csv, Format::Text] {
        let written = format.write(&Layout::new(&analysis)).replace("\\#", "#");
        let drawn = written.rsplit("</desc>").next().unwrap();
        for label in ["(4) a. *", "b. #", "c. ?"] {
            assert!(drawn.contains(label), "{label} is not in {drawn}");
        }
    }
}

#[test]
fn an_ambiguous_pronoun_has_both_readings_in_every_export() {
    let mut document = crate::testing::sketch("[nsubj Nora] met/VBD [obj Ida] .\n[nsubj She] waved/VBD .");
    let candidates = [(0, 52), (1, 46)].map(|(id, percent)| Candidate { mention: MentionId(id), percent });
    document.mentions[MentionId(2)].scores = Scores { candidates: candidates.into(), ..Scores::default() };
    let analysis = Analysis::new(document, Resolver::Neural.into());
    let written = |format: Format| format.write(&Layout::new(&analysis));
    assert_eq!(written(Format::Text), "Nora met Ida. Nora (or Ida) waved.");
    let (svg, latex) = (written(Format::Svg), written(Format::Latex));
    assert!([">1?<", ">or<", ">another likely reading<"].iter().all(|text| svg.contains(text)), "{svg}");
    assert!(latex.contains(r"[She]\textsubscript{1?}") && latex.contains("it may also be Ida."), "{latex}");
    assert!(written(Format::CsvMentions).contains("\"no\",2,"));
    assert!(written(Format::CsvEntities).contains("Nora | She (?)"));
}

#[test]
fn a_predicate_is_not_identity_and_an_expletive_is_no_entity() {
    let mut analysis = linked("[nsubj She] is a pilot .\n[expl It] rained/VBD .", "a pilot>She");
    let pilot = mention(&analysis.document, "a pilot");
    analysis.resolution.links[pilot].kind = LinkKind::Predication;
    let written = |format: Format| format.write(&Layout::new(&analysis));
    assert_eq!(written(Format::Text), "She is a pilot. It rained.");
    let (svg, latex) = (written(Format::Svg), written(Format::Latex));
    assert_eq!((svg.matches("<rect x=").count(), svg.matches("dasharray=\"5 4\"").count()), (2, 2));
    assert!(latex.contains(r"[a pilot]\textsubscript{1 pred}"), "{latex}");
    assert!(latex.contains(r"\textit{It}\textsubscript{expl} rained."), "{latex}");
    let entities = written(Format::CsvEntities);
    assert!(entities.contains("She | a pilot (pred)") && !entities.contains("It"), "{entities}");
}
