//! An analysis as text for a terminal: indexed brackets, centres, transitions and the reasons.

use anstyle::{AnsiColor, Style};
use antecedent::Analysis;
use antecedent::document::MentionId;
use antecedent::figure::{BREAKS_RULE_ONE, Figure, Frame, Kind, Piece, utterance_label};
use antecedent::formats::Basis;
use antecedent::resolve::{ChainId, Decision, Outcome, excerpt, explain};
use itertools::Itertools;

const COLOURS: [AnsiColor; 6] = [
    AnsiColor::Blue,
    AnsiColor::Yellow,
    AnsiColor::Green,
    AnsiColor::Magenta,
    AnsiColor::Cyan,
    AnsiColor::Red,
];
const DIM: Style = Style::new().dimmed();
const BOLD: Style = Style::new().bold();
/// The list of chains names this many mentions of each.
const LISTED_MENTIONS: usize = 8;

pub struct Terminal<'a> {
    analysis: &'a Analysis,
    figure: Figure,
    has_colours: bool,
}

/// One line without control characters, so that a text cannot command the terminal.
pub fn printable(text: &str) -> String {
    let mut line = String::new();
    for character in text.chars() {
        if !character.is_whitespace() && !character.is_control() {
            line.push(character);
        } else if !line.ends_with(' ') {
            line.push(' ');
        }
    }
    line
}

impl<'a> Terminal<'a> {
    pub fn new(analysis: &'a Analysis, has_colours: bool) -> Self {
        Self { analysis, figure: Figure::new(analysis), has_colours }
    }

    pub fn write(&self, title: Option<&str>, basis: Option<Basis>, explained: bool) -> String {
        let Analysis { document, centers, settings, .. } = self.analysis;
        let mut lines: Vec<String> = title.iter().map(|title| self.paint(BOLD, title)).collect();
        lines.extend(centers.is_empty().then(|| "The text has no words.".to_owned()));
        let margin = " ".repeat(format!("U{}  ", centers.len()).len());
        for (utterance, centers) in centers.iter().enumerate() {
            if let Some(transition) = centers.transition {
                let name = self.paint(BOLD, &format!("↓ {}", transition.title().to_uppercase()));
                let rule =
                    if centers.breaks_rule_one { format!("  {BREAKS_RULE_ONE}") } else { String::new() };
                lines.push(format!("{margin}{name}{rule}"));
            }
            let label = utterance_label(utterance);
            lines.push(self.paint(DIM, &label) + &margin[label.len()..] + &self.utterance(utterance));
            for remark in self.figure.remarks(utterance) {
                lines.push(format!("{margin}{}", self.paint(DIM, &remark)));
            }
            let names = |chains: &[ChainId]| match chains {
                [] => "–".to_owned(),
                _ => chains
                    .iter()
                    .map(|&chain| self.named(chain, &self.figure.entities.short_name(chain)))
                    .join(" > "),
            };
            let (cb, cf) = (names(centers.cb.as_slice()), names(&centers.cf));
            lines.push(format!("{margin}{} {cb}   {} {cf}", self.paint(DIM, "Cb"), self.paint(DIM, "Cf")));
            if explained {
                let reasons =
                    document.mentions_in(utterance).iter().flat_map(|mention| self.reasons(mention));
                lines.extend(reasons.map(|reason| format!("{margin}{reason}")));
            }
        }
        let chains: Vec<String> =
            self.figure.entities.members.ids().iter().filter_map(|chain| self.chain(chain)).collect();
        lines.extend((!chains.is_empty()).then(String::new).into_iter().chain(chains));
        let source = basis.map_or("a saved analysis".to_owned(), |basis| basis.to_string());
        lines.extend([String::new(), self.paint(DIM, &format!("{}; {source}", settings.resolver.title()))]);
        lines.join("\n")
    }

    /// Each word takes the colour of the innermost mention around it.
    fn utterance(&self, utterance: usize) -> String {
        let colour = |frame: Frame| self.colour(self.figure.chain(frame)?);
        let (mut line, mut open) = (String::new(), Vec::new());
        for piece in self.figure.pieces(utterance) {
            match piece {
                Piece::Word(_, word) => {
                    line +=
                        &self.paint(open.iter().rev().copied().find_map(colour).unwrap_or_default(), word);
                }
                Piece::Aside(text) => line += &self.paint(DIM, &text),
                Piece::Space => line.push(' '),
                Piece::Open(frame) => {
                    open.push(frame);
                    if self.figure.kind(frame) != Kind::Expletive {
                        line += &self.paint(colour(frame).unwrap_or(DIM), "[");
                    }
                }
                Piece::Close(frame) => {
                    open.pop();
                    let kind = self.figure.kind(frame);
                    if kind != Kind::Expletive {
                        let closing = format!("]{}", lowered(&self.figure.subscript(frame)));
                        line += &self.paint(colour(frame).unwrap_or(DIM), &closing);
                    }
                    line.extend(kind.tag().map(|(tag, _)| self.paint(DIM, &format!("({tag})"))));
                }
            }
        }
        line
    }

    /// The steps for a mention, unless there was nothing to decide.
    fn reasons(&self, mention: MentionId) -> Vec<String> {
        let Analysis { document, resolution, .. } = self.analysis;
        let Decision { outcome, candidates, .. } = Decision::of(document, resolution, mention);
        if matches!(outcome, Outcome::PassedOver | Outcome::FirstMention) && candidates.is_empty() {
            return Vec::new();
        }
        let steps = resolution.steps(mention).iter().map(|step| {
            let stage = step.stage.to_string();
            format!(
                "  {}{:pad$}{}",
                self.paint(DIM, &stage),
                "",
                printable(&explain(document, &self.analysis.resolution, step)),
                pad = 14 - stage.len()
            )
        });
        std::iter::once(self.named(resolution.chains[mention], &excerpt(document, mention)))
            .chain(steps)
            .collect()
    }

    fn chain(&self, chain: ChainId) -> Option<String> {
        let (index, members) = (self.figure.entities.index(chain)?, &self.figure.entities.members[chain]);
        let listed =
            members.iter().take(LISTED_MENTIONS).map(|&mention| excerpt(&self.analysis.document, mention));
        let rest = members.len().checked_sub(LISTED_MENTIONS + 1).map(|rest| format!("{} more", rest + 1));
        let index = self.paint(self.colour(chain)?, &index.to_string());
        Some(format!("{index}  {}", printable(&listed.chain(rest).join(" · "))))
    }

    fn named(&self, chain: ChainId, name: &str) -> String {
        self.paint(self.colour(chain).unwrap_or_default(), &format!("{name}{}", self.index(chain)))
    }

    /// A chain's index as a subscript. Singletons have none.
    fn index(&self, chain: ChainId) -> String {
        self.figure.entities.index(chain).map(|index| lowered(&index.to_string())).unwrap_or_default()
    }

    fn colour(&self, chain: ChainId) -> Option<Style> {
        self.figure.entities.index(chain).map(|index| COLOURS[(index - 1) % COLOURS.len()].on_default())
    }

    fn paint(&self, style: Style, text: &str) -> String {
        let style = if self.has_colours { style } else { Style::new() };
        format!("{style}{}{style:#}", printable(text))
    }
}

/// An index such as "3=1+2" in subscript characters.
fn lowered(index: &str) -> String {
    let lower = |character: char| match character {
        '+' => '₊',
        '=' => '₌',
        _ => character.to_digit(10).and_then(|digit| char::from_u32('₀' as u32 + digit)).unwrap_or(character),
    };
    index.chars().map(lower).collect()
}
