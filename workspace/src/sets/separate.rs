//! Minimal pairs. "(2a) Ida left. (2b) Max left." on two lines can be two texts, each a discourse of its own.

use antecedent::share::{MAX_SET_TEXTS, Placing};

use crate::{Text, Workspace};

/// The parts of a text whose lines start with labels such as "(2a)", "2b." or "(2) c.". None if it has fewer than two.
pub fn labelled_examples(source: &str) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    let mut labels = 0;
    for line in source.lines() {
        // A title before the first label stays with the first example.
        if starts_with_letter_label(line) {
            labels += 1;
            if labels > 1 {
                parts.push(String::new());
            }
        }
        match parts.last_mut() {
            Some(part) => part.extend([line, "\n"]),
            None => parts.push(format!("{line}\n")),
        }
    }
    if labels < 2 { Vec::new() } else { parts.iter().map(|part| part.trim().to_owned()).collect() }
}

fn starts_with_letter_label(line: &str) -> bool {
    let rest =
        line.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace() || "().".contains(c));
    matches!(rest.as_bytes(), [b'a'..=b'z', b')' | b'.', b' ' | b'\t', ..])
}

impl Workspace {
    pub(super) fn separate(&mut self) {
        let (parts, id) = (labelled_examples(&self.text().source), self.saved.current);
        let Some((first, rest)) = parts.split_first() else { return };
        if self.saved.set.members().count() + rest.len() > MAX_SET_TEXTS {
            return;
        }
        let (whole, place) =
            (self.text().clone(), self.saved.set.texts.iter().position(|text| text.id == id).unwrap_or(0));
        let mut added = Vec::new();
        // Each part starts as a copy, so that the corrections go with their words.
        for part in rest {
            let placing = Placing { caption: String::new(), is_beside: true, flow: None };
            added.push(self.saved.set.add(Text {
                source: part.as_str().into(),
                placing,
                file: None,
                ..whole.clone()
            }));
        }
        self.saved.set.texts[place + 1..].rotate_right(added.len());
        self.record_with_added("The examples are separate texts now.", id, &added);
        self.set_source(id, first.as_str().into());
    }
}
