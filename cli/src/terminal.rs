//! An analysis as text for a terminal: indexed brackets, centres, transitions and the reasons.

use anstyle::{AnsiColor, Style};
use antecedent::Analysis;
use antecedent::document::MentionId;
use antecedent::entities::Entities;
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
    entities: Entities,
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
        Self { analysis, entities: Entities::new(analysis), has_colours }
    }

    pub fn write(&self, title: Option<&str>, basis: Option<Basis>, explained: bool) -> String {
        let Analysis { document, centers, settings, .. } = self.analysis;
        let mut lines: Vec<String> = title.iter().map(|title| self.paint(BOLD, title)).collect();
        lines.extend(centers.is_empty().then(|| "The text has no words.".to_owned()));
        let margin = " ".repeat(format!("U{}  ", centers.len()).len());
        for (utterance, centers) in centers.iter().enumerate() {
            let transition = centers.transition.map(|transition| transition.title().to_uppercase());
            lines
                .extend(transition.map(|name| format!("{margin}{}", self.paint(BOLD, &format!("↓ {name}")))));
            let label = format!("U{}", utterance + 1);
            lines.push(self.paint(DIM, &label) + &margin[label.len()..] + &self.utterance(utterance));
            let names = |chains: &[ChainId]| match chains {
                [] => "–".to_owned(),
                _ => chains
                    .iter()
                    .map(|&chain| self.named(chain, &self.entities.short_name(chain)))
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
            self.entities.members.ids().iter().filter_map(|chain| self.chain(chain)).collect();
        lines.extend((!chains.is_empty()).then(String::new).into_iter().chain(chains));
        let source = basis.map_or("a saved analysis".to_owned(), |basis| basis.to_string());
        lines.extend([String::new(), self.paint(DIM, &format!("{}; {source}", settings.resolver.title()))]);
        lines.join("\n")
    }

    /// Each word takes the colour of the innermost mention around it.
    fn utterance(&self, utterance: usize) -> String {
        let (document, resolution) = (&*self.analysis.document, &self.analysis.resolution);
        let tokens = document.utterances[utterance].tokens;
        let mut waiting = document.mentions_in(utterance).iter().peekable();
        let (mut line, mut open) = (String::new(), Vec::<MentionId>::new());
        let style_inside = |open: &[MentionId]| {
            let mut chains = open.iter().rev().map(|&mention| resolution.chains[mention]);
            chains.find_map(|chain| self.colour(chain)).unwrap_or_default()
        };
        let bracket_style = |mention: MentionId| self.colour(resolution.chains[mention]).unwrap_or(DIM);
        for token in tokens {
            if token > tokens.start {
                let gap = document.tokens[token - 1].span.end..document.tokens[token].span.start;
                line += &printable(&document.text[gap]);
            }
            while let Some(mention) = waiting.next_if(|&next| document.mentions[next].tokens.start == token) {
                line += &self.paint(bracket_style(mention), "[");
                open.push(mention);
            }
            line += &self.paint(style_inside(&open), document.word(token));
            while let Some(mention) = open.pop_if(|last| document.mentions[*last].tokens.end == token + 1) {
                line += &self
                    .paint(bracket_style(mention), &format!("]{}", self.index(resolution.chains[mention])));
                let parts = &resolution.links[mention].parts;
                if !parts.is_empty() {
                    let parts = parts
                        .iter()
                        .map(|&part| self.entities.short_name(resolution.chains[part]))
                        .join(" + ");
                    line += &self.paint(DIM, &format!("(= {parts})"));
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
        let (index, members) = (self.entities.index(chain)?, &self.entities.members[chain]);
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
        let digits = self.entities.index(chain).map(|index| index.to_string()).unwrap_or_default();
        digits.chars().filter_map(|digit| char::from_u32('₀' as u32 + digit.to_digit(10)?)).collect()
    }

    fn colour(&self, chain: ChainId) -> Option<Style> {
        self.entities.index(chain).map(|index| COLOURS[(index - 1) % COLOURS.len()].on_default())
    }

    fn paint(&self, style: Style, text: &str) -> String {
        let style = if self.has_colours { style } else { Style::new() };
        format!("{style}{}{style:#}", printable(text))
    }
}
