//! A LaTeX document with the indexed text and the Centering table, for pdfLaTeX, XeLaTeX or LuaLaTeX.

use itertools::Itertools;

use super::layout::{CORRECTED, Layout, Piece, Row};
use crate::resolve::ChainId;

const PREAMBLE: &str = r##"\documentclass{article}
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

const TABLE_HEAD: &str = r"\begin{longtable}{p{0.08\linewidth}>{\raggedright}p{0.4\linewidth}>{\raggedright}p{0.18\linewidth}p{0.18\linewidth}}
\hline
 & $C_f$ & $C_b$ & Transition \\
\hline
\endhead
";

pub fn document(layout: &Layout) -> String {
    let mut body = String::new();
    // A list without an item does not compile.
    if !layout.rows.is_empty() {
        let items: String = layout.rows.iter().map(|row| item(layout, row)).collect();
        let cells: String = layout.rows.iter().map(|row| table_row(layout, row)).collect();
        body = format!(
            "\\begin{{description}}\\raggedright\n{items}\\end{{description}}\n\n\
             {TABLE_HEAD}{cells}\\hline\n\\end{{longtable}}\n\n"
        );
    }
    let caption = escaped(&layout.caption());
    format!("{PREAMBLE}\n\\begin{{document}}\n\n{body}\\noindent {caption}\n\n\\end{{document}}\n")
}

fn item(layout: &Layout, row: &Row) -> String {
    let speaker =
        row.speaker.map(|speaker| format!("\\textit{{{}:}} ", escaped(speaker))).unwrap_or_default();
    let piece = |piece: &Piece| match *piece {
        Piece::Word(word) => escaped(word),
        Piece::Space => " ".to_owned(),
        Piece::Open(_) => "[".to_owned(),
        Piece::Close(mention) => {
            let mark = if layout.is_corrected(mention) { "\\textsuperscript{\\dag}" } else { "" };
            format!("]{}{mark}", subscript(&layout.subscript(mention)))
        }
    };
    format!("\\item[{}] {speaker}{}\n", escaped(&row.marked_label()), row.pieces.iter().map(piece).join(""))
}

fn table_row(layout: &Layout, row: &Row) -> String {
    let name = |&chain: &ChainId| {
        let entity = &layout.entities[chain];
        escaped(&entity.label) + &subscript(&entity.index.map(|index| index.to_string()).unwrap_or_default())
    };
    let cf = row.centers.cf.iter().map(name).join(" $>$ ");
    let cb = row.centers.cb.as_ref().map_or_else(|| "--".to_owned(), name);
    format!("{} & {cf} & {cb} & {} \\\\\n", row.label, row.centers.transition.map_or("--", |it| it.title()))
}

fn subscript(index: &str) -> String {
    if index.is_empty() { String::new() } else { format!("\\textsubscript{{{index}}}") }
}

fn escaped(text: &str) -> String {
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
