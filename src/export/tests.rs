use super::{Format, Layout};
use crate::document::{IdVec, MentionId};
use crate::resolve::Link;
use crate::teach::correct::{Correction, Corrections, Words};
use crate::testing::{mention, sketch};
use crate::{Analysis, Resolution, Settings};

/// `links` reads "She>Ida, They>Ida+Max".
fn analysis(notation: &str, links: &str) -> Analysis {
    let document = sketch(notation);
    let mut given = IdVec::filled(Link::default(), document.mentions.len());
    for (anaphor, antecedents) in links.split(", ").filter_map(|link| link.split_once('>')) {
        let link = &mut given[mention(&document, anaphor)];
        match antecedents.split('+').map(|text| mention(&document, text)).collect::<Vec<_>>() {
            one if one.len() == 1 => link.antecedent = Some(one[0]),
            parts => link.parts = parts,
        }
    }
    Analysis::with_resolution(document.into(), Settings::default(), Resolution::from_links(given, Vec::new()))
}

#[track_caller]
fn replaces(notation: &str, links: &str, expected: &str) {
    assert_eq!(Format::Text.write(&Layout::new(&analysis(notation, links))), expected);
}

fn weaver() -> Analysis {
    analysis(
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
        Format::Latex.write(&Layout::new(&analysis(notation, links))).contains(r"[They]\textsubscript{1+2}")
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
    let analysis = analysis("[nsubj =cmd|x/NN] saw/VBD [obj <img>&$_\\input{x}%🎻e\u{301}\u{1}/NN] .", "");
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
