//! Draws one text from the grammar.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use fastrand::Rng;
use itertools::Itertools;

use super::english::{self, Gender};
use super::grammar::{Grammar, Line};
use super::surface::{AFTER_PLURAL, AFTER_THEY, Style};
use super::template::{Call, Chain, Index, Part, ROLES, Role};

/// Rules longer than this are vocabulary, and give no line twice in a text.
const SHORT_RULE: usize = 12;
const MAX_DEPTH: usize = 40;

/// The name of a phenomenon, and a text that shows it.
pub fn draw<'a>(grammar: &'a Grammar, rng: &mut Rng) -> Result<(&'a str, String)> {
    let mut text = Text::new(grammar, rng.fork());
    let phenomenon = &text.choose("phenomena")?.source;
    let expansion = text.rule(phenomenon, Scope::default())?;
    Ok((phenomenon, Style::draw(rng).apply(&expansion)))
}

#[derive(Clone)]
struct Participant<'a> {
    gender: Gender,
    /// The rule that describes the participant.
    cast: Option<&'a str>,
    /// The words for later mentions, once there has been a first.
    again: Option<String>,
}

#[derive(Clone, Copy)]
struct Scope {
    /// The participant that each letter stands for.
    roles: [Role; ROLES.len()],
    /// Tells this line's digits from those of other lines.
    line: usize,
    depth: usize,
}

impl Default for Scope {
    fn default() -> Self {
        Self { roles: std::array::from_fn(|role| role), line: 0, depth: 0 }
    }
}

impl Scope {
    /// The given participants become X, Y, … in that order, and the others follow.
    fn passing(self, first: &[Role]) -> Self {
        let order = first.iter().copied().chain(0..ROLES.len()).unique().collect_vec();
        Self { roles: std::array::from_fn(|role| self.roles[order[role]]), ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Referent {
    Participant(Role),
    Local { line: usize, digit: char },
    Single(usize),
}

struct Text<'a> {
    grammar: &'a Grammar,
    rng: Rng,
    participants: Vec<Participant<'a>>,
    aliases: HashMap<&'a str, &'a str>,
    tagged: HashMap<(String, Referent), String>,
    numbers: HashMap<Referent, usize>,
    used: Vec<&'a str>,
}

impl<'a> Text<'a> {
    /// Everyone shares one gender unless a template says otherwise, so that agreement gives nothing away.
    fn new(grammar: &'a Grammar, mut rng: Rng) -> Self {
        let gender = if rng.bool() { Gender::Masculine } else { Gender::Feminine };
        Self {
            grammar,
            rng,
            participants: vec![Participant { gender, cast: None, again: None }; ROLES.len()],
            aliases: HashMap::new(),
            tagged: HashMap::new(),
            numbers: HashMap::new(),
            used: Vec::new(),
        }
    }

    fn choose(&mut self, rule: &str) -> Result<&'a Line> {
        let lines = self.grammar.rule(rule)?;
        let total: usize = lines.iter().map(|line| line.weight).sum();
        let mut chosen = &lines[0];
        for _ in 0..SHORT_RULE {
            let (target, mut sum) = (self.rng.usize(..total), 0);
            let reaches = |line: &&Line| {
                sum += line.weight;
                sum > target
            };
            chosen = lines.iter().find(reaches).unwrap_or(chosen);
            if lines.len() <= SHORT_RULE || !self.used.contains(&chosen.source.as_str()) {
                break;
            }
        }
        self.used.push(&chosen.source);
        Ok(chosen)
    }

    fn rule(&mut self, rule: &str, scope: Scope) -> Result<String> {
        ensure!(scope.depth < MAX_DEPTH, "@{rule} calls itself without end");
        let line = self.choose(rule)?;
        self.parts(&line.parts, Scope { line: self.used.len(), depth: scope.depth + 1, ..scope })
    }

    fn parts(&mut self, parts: &'a [Part], scope: Scope) -> Result<String> {
        parts.iter().map(|part| self.part(part, scope)).collect()
    }

    fn part(&mut self, part: &'a Part, scope: Scope) -> Result<String> {
        Ok(match part {
            Part::Text(text) => text.clone(),
            Part::Choice(options) => {
                let option = &options[self.rng.usize(..options.len())];
                let words = self.parts(option, scope)?;
                // `word(.|and)` needs a space before the one option and none before the other.
                if words.starts_with(|c: char| c.is_alphabetic() || c == '[') {
                    format!(" {words}")
                } else {
                    words
                }
            }
            Part::Call(call) => self.call(call, scope)?,
            Part::Mention(inner, index) => {
                let words = self.parts(inner, scope)?;
                if let Chain::Role(role) = index.chain {
                    self.participants[scope.roles[role]].again.get_or_insert_with(|| words.clone());
                }
                self.mark(&words, index, scope)
            }
            Part::Participant { role, possessive } => self.participant(*role, *possessive, scope)?,
            Part::Pronoun(word, index) => {
                let role = if let Chain::Role(role) = index.chain { role } else { 0 };
                let form = english::pronoun(word, self.participants[scope.roles[role]].gender);
                self.mark(form, index, scope) + if form == "they" { AFTER_THEY } else { "" }
            }
            Part::Cast { rule, roles } => {
                roles.iter().for_each(|&role| self.cast(rule, scope.roles[role]));
                String::new()
            }
            Part::Alias { name, rule } => {
                self.aliases.insert(name, rule);
                String::new()
            }
        })
    }

    /// Sets a participant's gender, or the rule for its first mention.
    fn cast(&mut self, rule: &'a str, role: Role) {
        let participant = &mut self.participants[role];
        participant.gender = match (rule, participant.gender) {
            ("other", Gender::Feminine) => Gender::Masculine,
            ("other", Gender::Masculine) => Gender::Feminine,
            ("other", gender) => gender,
            ("they", _) => Gender::Unstated,
            ("plural", _) => Gender::Plural,
            (_, gender) => {
                participant.cast = Some(rule);
                gender
            }
        };
    }

    fn participant(&mut self, role: Role, possessive: bool, scope: Scope) -> Result<String> {
        let Participant { gender, cast, again } = self.participants[scope.roles[role]].clone();
        let mut words = match again {
            Some(words) => words,
            None => {
                let description = self.rule(cast.unwrap_or("person"), scope.passing(&[role]))?;
                let (first, again) = description.split_once("=>").unwrap_or((&description, &description));
                self.participants[scope.roles[role]].again = Some(again.trim().to_owned());
                first.trim().to_owned()
            }
        };
        let plural = gender == Gender::Plural;
        if possessive {
            words += if plural && words.ends_with('s') { "'" } else { "'s" };
        }
        let index = Index { chain: Chain::Role(role), parts: Vec::new() };
        Ok(self.mark(&words, &index, scope) + if plural && !possessive { AFTER_PLURAL } else { "" })
    }

    fn call(&mut self, call: &Call, scope: Scope) -> Result<String> {
        let mut rule = self.aliases.get(call.rule.as_str()).copied().unwrap_or(&call.rule).to_owned();
        if let Some(role) = call.gender_of {
            rule +=
                if self.participants[scope.roles[role]].gender == Gender::Masculine { ".m" } else { ".f" };
        }
        let key = call.tag.map(|tag| (rule.clone(), self.referent(tag, scope)));
        let words = match key.as_ref().and_then(|key| self.tagged.get(key)) {
            Some(words) => words.clone(),
            None => self.rule(&rule, scope.passing(&call.roles))?,
        };
        self.tagged.extend(key.map(|key| (key, words.clone())));
        Ok(call.form.map(|form| english::inflect_phrase(words.trim(), form)).unwrap_or(words))
    }

    fn referent(&self, chain: Chain, scope: Scope) -> Referent {
        match chain {
            Chain::Role(role) => Referent::Participant(scope.roles[role]),
            Chain::Local(digit) => Referent::Local { line: scope.line, digit },
            Chain::Single | Chain::Expletive => Referent::Single(self.numbers.len()),
        }
    }

    fn number(&mut self, chain: Chain, scope: Scope) -> usize {
        if chain == Chain::Expletive {
            return 0;
        }
        let next = self.numbers.len() + 1;
        *self.numbers.entry(self.referent(chain, scope)).or_insert(next)
    }

    fn mark(&mut self, words: &str, index: &Index, scope: Scope) -> String {
        let number = self.number(index.chain, scope);
        let parts = index.parts.iter().map(|&part| self.number(part, scope)).join("+");
        format!("[{}]{number}{}{parts}", words.trim(), if parts.is_empty() { "" } else { "=" })
    }
}
