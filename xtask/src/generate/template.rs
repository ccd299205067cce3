//! One line of the grammar. `docs/generated-texts.md` describes the notation.

use anyhow::{Context, Result, bail, ensure};

use super::english::Form;

/// The letters that stand for participants, in the order in which a call passes them.
pub const ROLES: &str = "XYZWTUVS";

/// A position in [`ROLES`].
pub type Role = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chain {
    Expletive,
    Role(Role),
    /// A digit, which means one chain within its line.
    Local(char),
    /// A mention that nothing refers to again.
    Single,
}

/// What follows a closing bracket: a chain, and the parts of a split antecedent.
#[derive(Clone, Debug)]
pub struct Index {
    pub chain: Chain,
    pub parts: Vec<Chain>,
}

#[derive(Clone, Debug, Default)]
pub struct Call {
    pub rule: String,
    /// Picks `rule.m` or `rule.f` by this participant's gender.
    pub gender_of: Option<Role>,
    /// Calls with the same rule and tag give the same words.
    pub tag: Option<Chain>,
    pub form: Option<Form>,
    pub roles: Vec<Role>,
}

#[derive(Clone, Debug)]
pub enum Part {
    Text(String),
    Choice(Vec<Vec<Part>>),
    Call(Call),
    Mention(Vec<Part>, Index),
    Participant { role: Role, possessive: bool },
    Pronoun(String, Index),
    Cast { rule: String, roles: Vec<Role> },
    Alias { name: String, rule: String },
}

pub fn parse(line: &str) -> Result<Vec<Part>> {
    let mut reader = Reader(line);
    let parts = reader.sequence()?;
    ensure!(reader.0.is_empty(), "unexpected `{}`", reader.0);
    Ok(parts)
}

fn role(letter: &str) -> Option<Role> {
    ROLES.find(letter).filter(|_| letter.len() == 1)
}

fn roles<'a>(letters: impl Iterator<Item = &'a str>) -> Result<Vec<Role>> {
    letters.map(|letter| role(letter).with_context(|| format!("`{letter}` is no participant"))).collect()
}

struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn eat(&mut self, prefix: &str) -> bool {
        self.0.strip_prefix(prefix).map(|rest| self.0 = rest).is_some()
    }

    fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.0) = self.0.split_at(self.0.find(|c| !keep(c)).unwrap_or(self.0.len()));
        taken
    }

    fn close(&mut self, bracket: &str) -> Result<()> {
        ensure!(self.eat(bracket), "missing `{bracket}`");
        Ok(())
    }

    fn sequence(&mut self) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        while let Some(next) = self.0.chars().next().filter(|&c| !"|)]".contains(c)) {
            if next.is_alphabetic() {
                parts.push(self.word());
                continue;
            }
            self.0 = &self.0[next.len_utf8()..];
            parts.push(match next {
                '(' => self.choice()?,
                '{' => self.call()?,
                '<' => self.directive()?,
                '[' => {
                    let inner = self.sequence()?;
                    self.close("]")?;
                    Part::Mention(inner, self.index())
                }
                '\\' if self.eat("n") => Part::Text("\n".into()),
                '\\' if self.eat("(") => Part::Text("(".into()),
                '\\' if self.eat(")") => Part::Text(")".into()),
                '\\' | '}' => bail!("unexpected `{next}`"),
                _ => Part::Text(next.into()),
            });
        }
        Ok(parts)
    }

    fn choice(&mut self) -> Result<Part> {
        let mut options = vec![self.sequence()?];
        while self.eat("|") {
            options.push(self.sequence()?);
        }
        self.close(")")?;
        Ok(Part::Choice(options))
    }

    fn chain(&mut self) -> Option<Chain> {
        let chain = match self.0.chars().next()? {
            '0' => Chain::Expletive,
            digit @ '1'..='9' => Chain::Local(digit),
            letter => Chain::Role(ROLES.find(letter)?),
        };
        self.0 = &self.0[1..];
        Some(chain)
    }

    fn index(&mut self) -> Index {
        let chain = self.chain().unwrap_or(Chain::Single);
        let mut parts = Vec::new();
        while self.eat("=") || self.eat("+") {
            parts.extend(self.chain());
        }
        Index { chain, parts }
    }

    fn word(&mut self) -> Part {
        let start = self.0;
        let stem = if self.eat("I") { "I" } else { self.take_while(char::is_lowercase) };
        if super::english::is_pronoun(stem) && !self.0.starts_with(char::is_lowercase) {
            let index = self.index();
            if index.chain != Chain::Single {
                return Part::Pronoun(stem.into(), index);
            }
        }
        self.0 = start;
        let word = self.take_while(char::is_alphabetic);
        match role(word) {
            Some(role) => Part::Participant { role, possessive: self.eat("'s") },
            None => Part::Text(word.into()),
        }
    }

    fn call(&mut self) -> Result<Part> {
        let name = self.take_while(|c| !"#: }".contains(c));
        let gendered = name.split_once('.').and_then(|(rule, letter)| Some((rule, Some(role(letter)?))));
        let (rule, gender_of) = gendered.unwrap_or((name, None));
        let mut call = Call { rule: rule.into(), gender_of, ..Call::default() };
        if self.eat("#") {
            call.tag = Some(self.chain().context("no tag after `#`")?);
        }
        if self.eat(":") {
            call.form = Some(self.take_while(char::is_alphabetic).parse()?);
        }
        call.roles = roles(self.take_while(|c| c != '}').split_whitespace())?;
        self.close("}")?;
        Ok(Part::Call(call))
    }

    fn directive(&mut self) -> Result<Part> {
        let body = self.take_while(|c| c != '>');
        self.close(">")?;
        if let Some((name, rule)) = body.split_once('=') {
            return Ok(Part::Alias { name: name.into(), rule: rule.into() });
        }
        let mut words = body.split_whitespace();
        Ok(Part::Cast { rule: words.next().context("empty `<>`")?.into(), roles: roles(words)? })
    }
}
