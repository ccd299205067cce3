//! Which format a file is in. Prose is the default, and each other format needs marks that prose lacks.

use rustc_hash::FxHashSet;

use super::{Format, brackets, brat, conll2012, conllu, muc, numbered_lines, without_bom};

/// Columns are judged on so many lines from the top.
const SAMPLE_ROWS: usize = 20;

impl Format {
    /// Text or a format of annotation. It looks for marks and does not parse, so that a broken file gets that
    /// format's error.
    pub fn detect(source: &str) -> Self {
        let source = without_bom(source).trim_start();
        let lines = || numbered_lines(source).map(|(_, line)| line.trim()).filter(|line| !line.is_empty());
        let comments = || lines().take_while(|line| line.starts_with('#'));
        let rows: Vec<&str> = lines().filter(|line| !line.starts_with('#')).take(SAMPLE_ROWS).collect();
        let most_rows = |fits: fn(&str) -> bool| 2 * rows.iter().filter(|row| fits(row)).count() > rows.len();
        let has_no_prose = rows.is_empty() || most_rows(|row| row.starts_with(|c: char| c.is_ascii_digit()));
        let has_blank_cell = rows.iter().any(|row| row.split_whitespace().any(|cell| cell == "_"));

        // A comment or a Markdown fence may stand on top.
        let has_preamble = source.starts_with("//") || source.starts_with("```");
        let top =
            source.split_once('\n').filter(|_| has_preamble).map_or(source, |(_, rest)| rest.trim_start());

        if starts_json(top) || most_rows(starts_json) {
            Self::Jsonl
        } else if top.starts_with("#FORMAT=WebAnno TSV") {
            Self::Webanno
        } else if comments().any(|line| conll2012::begin_of(line).is_some()) {
            Self::Conll2012
        } else if comments().any(conllu::is_own_comment) && has_no_prose
            || most_rows(conllu::is_row) && has_blank_cell
        {
            Self::Conllu
        } else if most_rows(conll2012::is_row) && conll2012::counts_words(&rows) {
            Self::Conll2012
        } else if most_rows(brat::is_row) {
            Self::Brat
        } else if muc::is_marked(source) {
            Self::Muc
        } else if is_bracket_notation(source) {
            Self::Brackets
        } else {
            Self::Text
        }
    }

    /// Any format that is made of text, HTML and subtitles included.
    pub fn detect_in_file(source: &str) -> Self {
        let source = without_bom(source).trim_start();
        match Self::detect(source) {
            Self::Text | Self::Brackets if is_html(source) => Self::Html,
            Self::Text | Self::Brackets if is_subtitles(source) => Self::Subtitles,
            format => format,
        }
    }
}

/// The text of a file that needs nothing from the `readers` crate: it is UTF-8 and no document.
pub fn plain_source(bytes: &[u8]) -> Option<&str> {
    let source = without_bom(str::from_utf8(bytes).ok()?);
    let is_packed = source.starts_with("PK\u{3}") || source.starts_with("{\\rtf") || is_binary(source);
    (!is_packed && !Format::detect_in_file(source).is_document()).then_some(source)
}

/// A stray control character comes with text copied from a PDF; one in twenty does not.
pub fn is_binary(text: &str) -> bool {
    let is_odd = |c: &char| {
        c.is_control() && !c.is_whitespace() && *c != '\u{1b}' || *c == char::REPLACEMENT_CHARACTER
    };
    let odd = text.chars().filter(is_odd).count();
    text.starts_with("%PDF-") || odd >= 3 && odd * 20 > text.chars().count()
}

/// An object with its first `"name":`, alone or in an array.
fn starts_json(text: &str) -> bool {
    let first_name = || {
        let members = text.strip_prefix('[').unwrap_or(text).trim_start().strip_prefix('{')?;
        members.trim_start().strip_prefix('"')?.split_once('"')
    };
    first_name().is_some_and(|(_, after)| after.trim_start().starts_with(':'))
}

/// It starts with a tag, and is a whole page or has a block that closes. `<b>Ida</b> left` is prose.
fn is_html(source: &str) -> bool {
    const SIGNS: [&str; 10] = [
        "<!doctype html",
        "<html",
        "<body",
        "</head>",
        "</p>",
        "</div>",
        "</li>",
        "</h1>",
        "</h2>",
        "</table>",
    ];
    if !source.starts_with('<') {
        return false;
    }
    let source = source.to_ascii_lowercase();
    SIGNS.iter().any(|sign| source.contains(sign))
}

/// WebVTT's header, or a cue's times on one of the first two lines.
fn is_subtitles(source: &str) -> bool {
    let mut lines = numbered_lines(source).map(|(_, line)| line.trim()).filter(|line| !line.is_empty());
    source.starts_with("WEBVTT") || lines.by_ref().take(2).any(is_cue_timing)
}

/// `00:00:01,000 --> 00:00:03,000`, with any settings after it.
pub fn is_cue_timing(line: &str) -> bool {
    let is_time = |time: &str| {
        time.contains(':') && time.bytes().all(|byte| byte.is_ascii_digit() || b":.,".contains(&byte))
    };
    line.split_once("-->").is_some_and(|(start, rest)| {
        is_time(start.trim()) && rest.split_whitespace().next().is_some_and(is_time)
    })
}

/// Two brackets with one number are a chain, however many others have none. Without a chain, numbers such as
/// those of `[Ca]2+`, `[x]2` and `[sic]1` are no evidence.
fn is_bracket_notation(source: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit() || ('₀'..='₉').contains(&c);
    let (mut indices, mut others, mut previous) = (Vec::new(), 0, 0);
    for (byte, _) in source.match_indices(']') {
        let before = &source[std::mem::replace(&mut previous, byte + 1)..byte];
        let after = source[byte + 1..].strip_prefix('_').unwrap_or(&source[byte + 1..]);
        let rest = after.trim_start_matches(is_digit);
        let index = &after[..after.len() - rest.len()];
        let is_name = before.rsplit_once('[').is_none_or(|(_, words)| {
            words == "I" || words != "sic" && words.chars().filter(|c| c.is_alphabetic()).count() > 1
        });
        let is_charge = rest.starts_with(['+', '-', '−', '⁺', '⁻']) && !rest.starts_with("--");
        match index {
            "" => {}
            _ if is_name && !is_charge && !before.ends_with('\\') => indices.push(index),
            _ => others += 1,
        }
    }
    let has_chain = indices.iter().collect::<FxHashSet<_>>().len() < indices.len();
    let is_plausible = match indices[..] {
        [] => others == 0,
        [only] => matches!(only, "0" | "1" | "₀" | "₁"),
        _ => true,
    };
    has_chain || is_plausible && brackets::is_marked(source)
}
