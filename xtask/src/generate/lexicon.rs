//! Verb classes from VerbNet and noun classes from WordNet, cut down to words whose usual sense fits.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The default lexicon has no classes, which leaves the words that the grammar lists itself.
#[derive(Default)]
pub struct Lexicon(Option<Sources>);

struct Sources {
    verbnet: PathBuf,
    /// Keys of the attested first senses, as VerbNet writes them.
    first_senses: HashSet<String>,
    nouns: HashMap<String, Noun>,
    synsets: String,
}

struct Noun {
    attested: bool,
    /// Offsets into `data.noun`, commonest sense first.
    senses: Vec<usize>,
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

fn noun(line: &str) -> Option<(String, Noun)> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let (head, offsets) = fields.split_at(fields.len().checked_sub(fields.get(2)?.parse().ok()?)?);
    let senses = offsets.iter().filter_map(|offset| offset.parse().ok()).collect();
    Some((fields[0].to_owned(), Noun { attested: *head.last()? != "0", senses }))
}

impl Lexicon {
    pub fn open(verbnet: &Path, wordnet: &Path) -> Result<Self> {
        let release = verbnet.join("verbnet3.4");
        let first_senses = read(&wordnet.join("cntlist.rev"))?
            .lines()
            .filter_map(|line| Some(line.split_once(":: 1 ")?.0.to_owned()))
            .collect();
        Ok(Self(Some(Sources {
            verbnet: if release.is_dir() { release } else { verbnet.to_owned() },
            first_senses,
            nouns: read(&wordnet.join("index.noun"))?.lines().filter_map(noun).collect(),
            synsets: read(&wordnet.join("data.noun"))?,
        })))
    }

    /// The members of a class such as `admire-31.2`, or of `admire-31.2+pos_feeling` with that feature.
    pub fn verbs(&self, query: &str) -> Result<Vec<String>> {
        let Some(sources) = &self.0 else { return Ok(Vec::new()) };
        let (class, feature) = query.split_once('+').unwrap_or((query, ""));
        let xml = read(&sources.verbnet.join(format!("{class}.xml")))?;
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(&xml, options)?;
        Ok(document
            .descendants()
            .filter(|node| node.attribute("features").is_some_and(|features| features.contains(feature)))
            .filter(|member| {
                let keys = member.attribute("wn").unwrap_or_default();
                keys.split(' ').any(|key| sources.first_senses.contains(key))
            })
            .filter_map(|member| Some(member.attribute("name")?.replace('_', " ")))
            .collect())
    }

    /// The attested common nouns whose first sense lies below a sense such as `garment.1`.
    pub fn hyponyms(&self, query: &str) -> Result<Vec<String>> {
        let Some(sources) = &self.0 else { return Ok(Vec::new()) };
        let root = query.split_once('.').and_then(|(lemma, sense)| {
            sources.nouns.get(lemma)?.senses.get(sense.parse::<usize>().ok()?.checked_sub(1)?).copied()
        });
        let mut pending = vec![root.with_context(|| format!("WordNet has no noun sense {query}"))?];
        let mut words = Vec::new();
        while let Some(offset) = pending.pop() {
            let entry = sources.synsets.get(offset..).and_then(|rest| rest.split('|').next());
            let fields: Vec<&str> =
                entry.context("data.noun does not match index.noun")?.split(' ').collect();
            let count =
                usize::from_str_radix(fields.get(3).unwrap_or(&""), 16).context("damaged data.noun")?;
            let usual = |noun: &Noun| noun.attested && noun.senses.first() == Some(&offset);
            let lemmas = fields.iter().skip(4).step_by(2).take(count);
            words.extend(
                lemmas.filter(|l| sources.nouns.get(**l).is_some_and(usual)).map(|l| l.replace('_', " ")),
            );
            pending
                .extend(fields.windows(2).filter(|f| f[0] == "~").filter_map(|f| f[1].parse::<usize>().ok()));
        }
        Ok(words)
    }
}
