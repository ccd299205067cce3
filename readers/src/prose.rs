//! The paragraphs that every reader collects.

use antecedent::limits::{MAX_WORDS, check_size};

use crate::Unreadable;

/// Finished paragraphs, with a blank line between them.
#[derive(Default)]
pub struct Prose(String);

impl Prose {
    /// Adds a paragraph, unless it is empty. Its line breaks stay, and other white space becomes single spaces.
    pub fn push(&mut self, paragraph: &str) {
        let mut gap = "\n\n";
        for line in paragraph.split('\n') {
            let words = line.split(|c: char| c.is_whitespace() || c.is_control());
            for word in words.filter(|word| !word.is_empty()) {
                self.0.push_str(if self.0.is_empty() { "" } else { gap });
                self.0.extend(word.chars().filter(|c| !matches!(c, '\u{ad}' | '\u{feff}' | '\u{200b}')));
                gap = " ";
            }
            if gap == " " {
                gap = "\n";
            } else if gap == "\n" {
                gap = "\n\n";
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn finish(self) -> Result<String, Unreadable> {
        check_size(&self.0, MAX_WORDS)?;
        Ok(self.0)
    }
}

/// Adds raised text to a paragraph, unless it marks a note. The "2" of "m²" or "10²" and the "th" of "4th" stay.
pub fn push_raised(paragraph: &mut String, raised: &str) {
    let mark = raised.trim();
    let is_number = mark.chars().all(|c| c.is_ascii_digit() || " ,-–*†‡§[]()".contains(c));
    let last_word = paragraph.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let is_unit = matches!(last_word, "cm" | "mm" | "km" | "ft" | "mc") || last_word.len() == 1;
    let is_power = is_unit || last_word == "10";
    if mark.starts_with('[') && mark.ends_with(']') || is_number && !is_power {
        paragraph.extend(raised.ends_with(' ').then_some(' '));
    } else if is_number {
        const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
        paragraph.extend(raised.chars().map(|c| c.to_digit(10).map_or(c, |digit| RAISED[digit as usize])));
    } else {
        paragraph.push_str(raised);
    }
}
