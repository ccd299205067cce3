//! A LaTeX document with the indexed text and the Centering table, for pdfLaTeX, XeLaTeX or LuaLaTeX.

use itertools::Itertools;

use super::layout::{CORRECTED, Layout};
use crate::figure::{BREAKS_RULE_ONE, Frame, Kind, Piece, utterance_label};
use crate::resolve::ChainId;

pub(super) const PREAMBLE: &str = r##"\documentclass{article}
\usepackage{array,iftex,longtable}
% \unichar{CODE}{CHARACTER} prints the character if the font has it, and its code if not.
\newcommand\unicodepoint[1]{{\scriptsize[U+#1]}}
\ifPDFTeX
  \usepackage[T1]{fontenc}
  \IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
  \newcommand\unichar[2]{\ifcsname u8:\detokenize{#2}\endcsname#2\else\unicodepoint{#1}\fi}
\else
  \newcommand\unichar[2]{\iffontchar\font"#1 #2\else\unicodepoint{#1}\fi}
\fi
"##;

/// Without `\noautomath`, the package changes what `_` and `^` mean.
pub(super) const GB4E: &str = "\\usepackage{gb4e}\n\\noautomath\n";

const TABLE_HEAD: &str = r"\begin{longtable}{p{0.08\linewidth}>{\raggedright}p{0.4\linewidth}>{\raggedright}p{0.18\linewidth}p{0.18\linewidth}}
\hline
 & $C_f$ & $C_b$ & Transition \\
\hline
\endhead
";

pub fn document(layout: &Layout) -> String {
    let mut body = String::new();
    // A list without an item does not compile.
    let utterances = 0..layout.document.utterances.len();
    if !utterances.is_empty() {
        let items: String = utterances.clone().map(|utterance| item(layout, utterance)).collect();
        let cells: String = utterances.map(|utterance| table_row(layout, utterance)).collect();
        body = format!(
            "\\begin{{exe}}\n\\ex\\begin{{xlist}}\\raggedright\n{items}\\end{{xlist}}\n\\end{{exe}}\n\n\
             {TABLE_HEAD}{cells}\\hline\n\\end{{longtable}}\n\n"
        );
    }
    let caption = escaped(&layout.caption()) + &key_to_tags(layout);
    format!("{PREAMBLE}{GB4E}\n\\begin{{document}}\n\n{body}\\noindent {caption}\n\n\\end{{document}}\n")
}

fn item(layout: &Layout, utterance: usize) -> String {
    format!("\\item[{}] {}\n", escaped(&layout.row_label(utterance)), indexed_words(layout, utterance))
}

pub(super) fn indexed_words(layout: &Layout, utterance: usize) -> String {
    let figure = &layout.figure;
    let mut item = String::new();
    for piece in figure.pieces(utterance) {
        item += &match piece {
            Piece::Word(_, word) => escaped(word),
            Piece::Aside(text) => escaped(&text),
            Piece::Space => " ".to_owned(),
            Piece::Open(frame) if figure.kind(frame) == Kind::Expletive => "\\textit{".to_owned(),
            Piece::Open(_) => "[".to_owned(),
            Piece::Close(frame) => closing(layout, frame),
        };
    }
    for remark in figure.remarks(utterance) {
        item += &format!("\\newline{{\\footnotesize {}}}", escaped(&remark));
    }
    item
}

fn closing(layout: &Layout, frame: Frame) -> String {
    let kind = layout.figure.kind(frame);
    let (index, tag) = (layout.figure.subscript(frame), kind.tag().map_or("", |(tag, _)| tag));
    let bracket = if kind == Kind::Expletive { '}' } else { ']' };
    let mark = if layout.is_corrected(frame) { "\\textsuperscript{\\dag}" } else { "" };
    format!("{bracket}{}{mark}", subscript(format!("{index} {tag}").trim()))
}

fn key_to_tags(layout: &Layout) -> String {
    let kinds =
        layout.document.mentions.ids().iter().map(|mention| layout.figure.kind(Frame::Mention(mention)));
    let tags = kinds.filter_map(Kind::tag).unique();
    tags.map(|(tag, meaning)| format!(" \\textit{{{tag}}}: {meaning}.")).collect()
}

fn table_row(layout: &Layout, utterance: usize) -> String {
    let centers = &layout.analysis.centers[utterance];
    let name = |&chain: &ChainId| escaped(&layout.name(chain)) + &subscript(&layout.index(chain));
    let cf = centers.cf.iter().map(name).join(" $>$ ");
    let cb = centers.cb.as_ref().map_or_else(|| "--".to_owned(), name);
    let mut transition = centers.transition.map_or("--", |transition| transition.title()).to_owned();
    if centers.breaks_rule_one {
        transition += &format!("\\newline\\textit{{{BREAKS_RULE_ONE}}}");
    }
    format!("{} & {cf} & {cb} & {transition} \\\\\n", utterance_label(utterance))
}

fn subscript(index: &str) -> String {
    if index.is_empty() { String::new() } else { format!("\\textsubscript{{{index}}}") }
}

pub(super) fn escaped(text: &str) -> String {
    let mut out = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let accent =
            characters.peek().and_then(|&mark| accent(mark)).filter(|_| character.is_ascii_alphabetic());
        if let Some(accent) = accent {
            characters.next();
            out += &format!("\\{accent}{{{character}}}");
            continue;
        }
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => out.extend(['\\', character]),
            '\\' => out += "\\textbackslash{}",
            '^' => out += "\\textasciicircum{}",
            '~' => out += "\\textasciitilde{}",
            '`' => out += "\\textasciigrave{}",
            '<' => out += "\\textless{}",
            '>' => out += "\\textgreater{}",
            '|' => out += "\\textbar{}",
            '"' => out += "\\textquotedbl{}",
            '-' if characters.peek() == Some(&'-') => out += "-{}",
            '′' => out += "$'$",
            CORRECTED => out += "\\dag{}",
            '\u{feff}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' => {}
            _ if character.is_control() || character.is_whitespace() => out.push(' '),
            ' '..='~' | 'À'..='ÿ' | '‘' | '’' | '“' | '”' | '–' | '—' | '…' => {
                out.push(character)
            }
            _ => out += &format!("\\unichar{{{:04X}}}{{{character}}}", character as u32),
        }
    }
    out
}

/// The command for a combining accent, which macOS and some PDFs write after a plain letter.
fn accent(mark: char) -> Option<char> {
    let commands =
        "\u{300}`\u{301}'\u{302}^\u{303}~\u{304}=\u{306}u\u{307}.\u{308}\"\u{30a}r\u{30c}v\u{327}c";
    commands.chars().tuples().find_map(|(known, command)| (known == mark).then_some(command))
}
