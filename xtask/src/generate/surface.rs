//! Turns an expansion into finished text: agreement, articles, spacing, capitals and house style.

use fastrand::Rng;

use super::english;

/// Follows "they" as a subject: the next verb becomes plural.
pub const AFTER_THEY: &str = "\u{1}";
/// Follows a plural noun phrase, which may not be a subject: only an auxiliary becomes plural.
pub const AFTER_PLURAL: &str = "\u{2}";

#[derive(Default)]
pub struct Style {
    american: bool,
    curly: bool,
    lower_case: bool,
    no_last_stop: bool,
}

impl Style {
    pub fn draw(rng: &mut Rng) -> Self {
        Self {
            american: rng.bool(),
            curly: rng.f32() < 0.3,
            lower_case: rng.f32() < 0.02,
            no_last_stop: rng.f32() < 0.04,
        }
    }

    pub fn apply(&self, expansion: &str) -> String {
        let mut words: Vec<String> =
            expansion.split(' ').filter(|w| !w.is_empty()).map(str::to_owned).collect();
        agree(&mut words);
        if self.american {
            words.iter_mut().for_each(respell);
        }
        let mut text = words.join(" ");
        for mark in [",", ".", ";", ":", "?", "!", "]", "”", "\n"] {
            text = text.replace(&format!(" {mark}"), mark);
        }
        for mark in ["[", "“", "\n", "_", "^"] {
            text = text.replace(&format!("{mark} "), mark);
        }
        text = capitalise(&text);
        text = if self.curly { text.replace('\'', "’") } else { text.replace(['“', '”'], "\"") };
        if self.no_last_stop && text.ends_with('.') {
            text.pop();
        }
        if self.lower_case { text.to_lowercase() } else { text }
    }
}

fn agree(words: &mut [String]) {
    for at in 1..words.len() {
        if words[at - 1].trim_start_matches(['[', '“', '^']) == "a"
            && english::takes_an(words[at].trim_start_matches('['))
        {
            words[at - 1].push('n');
        }
        let they = words[at - 1].ends_with(AFTER_THEY);
        if (they || words[at - 1].ends_with(AFTER_PLURAL))
            && let Some(word) = words[at..].iter_mut().find(|word| !english::is_adverb(word))
        {
            let verb = word.trim_end_matches(['.', ',', '?', ';']);
            let plural =
                if they { Some(english::plural_verb(verb)) } else { english::plural_auxiliary(verb) };
            if let Some(plural) = plural {
                word.replace_range(..verb.len(), &plural);
            }
        }
    }
    words.iter_mut().for_each(|word| word.retain(|c| !AFTER_THEY.contains(c) && !AFTER_PLURAL.contains(c)));
}

fn respell(word: &mut String) {
    static PAIRS: std::sync::LazyLock<Vec<(&str, &str)>> = std::sync::LazyLock::new(|| {
        let entries = include_str!("../../grammar/spelling.txt").split([',', '\n']);
        entries.filter_map(|entry| entry.trim().split_once(' ')).collect()
    });
    let bare = word.trim_start_matches(['[', '“']);
    if let Some((british, american)) = PAIRS.iter().find(|pair| bare.starts_with(pair.0)) {
        *word = word.replacen(british, american, 1);
    }
}

/// Capitalises each sentence and quotation. `^` forces a capital and `_` prevents one.
fn capitalise(text: &str) -> String {
    let mut result = String::new();
    let mut pending = true;
    for letter in text.chars() {
        match letter {
            '^' | '_' => pending = letter == '^',
            _ if pending && letter.is_alphanumeric() => {
                result.extend(letter.to_uppercase());
                pending = false;
            }
            _ => {
                match letter {
                    '.' | '?' | '!' | '“' | '\n' => pending = true,
                    '”' => pending = result.ends_with('.'),
                    _ => {}
                }
                result.push(letter);
            }
        }
    }
    result
}
