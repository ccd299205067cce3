//! What VerbNet's classes say about each WordNet sense of a verb.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use antecedent::document::Sort::*;
use antecedent::lexicon::Sorts;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use roxmltree::{Document, Node, ParsingOptions};

/// The union of a sense's frames. A slot that no frame has is empty.
#[derive(Clone, Default)]
pub struct Frames {
    pub subject: Sorts,
    pub object: Sorts,
    pub prepositions: BTreeSet<String>,
}

/// By sense key.
pub type Senses = HashMap<String, Frames>;

/// Places and organizations act too: a country votes, and a firm buys.
pub const AGENTS: Sorts = Sorts::of(&[Person, Animal, Organization, Location]);
const LIQUIDS: Sorts = Sorts::of(&[Drink, Food, Substance]);

/// A noun has one sort here but many senses, so each restriction is read generously.
fn sorts_of(restriction: &str) -> Sorts {
    match restriction {
        "animate" | "human" | "animal" => Sorts::of(&[Person, Animal, Organization]),
        "organization" => AGENTS,
        "machine" | "vehicle" | "vehicle_part" => Sorts::of(&[Vehicle, Artifact]),
        "concrete" | "solid" | "elongated" | "pointy" | "nonrigid" | "location" | "substance" | "biotic" => {
            !Sorts::of(&[Time, Percent, Event, Abstract])
        }
        "comestible" => LIQUIDS | Sorts::of(&[Plant, Animal, BodyPart]),
        "body_part" | "refl" => Sorts::of(&[BodyPart, Person, Animal]),
        "garment" => Sorts::of(&[Garment, Artifact, BodyPart, Substance]),
        "communication" | "question" | "sound" => Sorts::of(&[Communication, Abstract, Event, Artifact]),
        "currency" => Sorts::of(&[Money, Percent, Abstract]),
        _ => Sorts::ANY,
    }
}

pub fn read(folder: &Path) -> Result<Senses> {
    let mut senses = Senses::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "xml") {
            read_class(&super::read(&path)?, &mut senses).with_context(|| path.display().to_string())?;
        }
    }
    ensure!(!senses.is_empty(), "{} holds no VerbNet classes", folder.display());
    Ok(senses)
}

fn read_class(xml: &str, senses: &mut Senses) -> Result<()> {
    let class = Document::parse_with_options(xml, ParsingOptions { allow_dtd: true, ..Default::default() })?;
    for member in class.descendants().filter(|node| node.has_tag_name("MEMBER")) {
        let mut frames = frames_of(member);
        if member.attribute("features") == Some("+liquid") && frames.object == sorts_of("comestible") {
            frames.object = LIQUIDS;
        }
        for key in member.attribute("wn").unwrap_or_default().split_whitespace() {
            let sense = senses.entry(key.trim_start_matches('?').to_owned()).or_default();
            sense.subject = sense.subject | frames.subject;
            sense.object = sense.object | frames.object;
            sense.prepositions.extend(frames.prepositions.iter().cloned());
        }
    }
    Ok(())
}

/// A subclass inherits the frames and roles of the classes around it, and may narrow a role.
fn inherited<'a>(member: Node<'a, 'a>, list: &'static str) -> impl Iterator<Item = Node<'a, 'a>> {
    let lists = member.ancestors().flat_map(|class| class.children()).filter(move |n| n.has_tag_name(list));
    lists.flat_map(|list| list.children().filter(Node::is_element))
}

fn frames_of(member: Node) -> Frames {
    let sorts = |phrase: &Node| {
        let mut roles = inherited(member, "THEMROLES");
        let role = roles.find(|role| role.attribute("type") == phrase.attribute("value"));
        role.and_then(|role| role.first_element_child()).map_or(Sorts::ANY, restriction)
    };
    let mut frames = Frames::default();
    for syntax in inherited(member, "FRAMES").flat_map(|frame| frame.children()) {
        let parts = syntax.children().filter(Node::is_element).collect_vec();
        let Some(verb) = parts.iter().position(|part| part.has_tag_name("VERB")) else { continue };
        if let [subject, ..] = &parts[..verb] {
            frames.subject = frames.subject | sorts(subject);
        }
        let objects = parts[verb + 1..].iter().take_while(|part| part.has_tag_name("NP"));
        frames.object = objects.map(sorts).fold(frames.object, |all, one| all | one);
        for (preposition, phrase) in parts[verb..].iter().tuple_windows() {
            if preposition.has_tag_name("PREP") {
                let words = complement_markers(preposition.attribute("value"), phrase.attribute("value"));
                frames.prepositions.extend(words.split([' ', '|']).map(str::to_owned));
            }
        }
    }
    frames
}

fn restriction(node: Node) -> Sorts {
    let parts = node.children().filter(Node::is_element).map(restriction);
    match (node.attribute("Value"), node.attribute("type"), node.attribute("logic")) {
        (Some("+"), Some(name), _) => sorts_of(name),
        (_, _, Some("or")) => parts.reduce(|all, one| all | one).unwrap_or(Sorts::ANY),
        _ => parts.fold(Sorts::ANY, |all, one| all & one),
    }
}

/// VerbNet's frames list some adjuncts too, and give a class of prepositions in place of a word.
fn complement_markers<'a>(words: Option<&'a str>, role: Option<&str>) -> &'a str {
    match (words, role.unwrap_or_default()) {
        (
            _,
            "Location" | "Instrument" | "Beneficiary" | "Time" | "Duration" | "Manner" | "Attribute"
            | "Asset",
        ) => "",
        (Some(words), _) => words,
        (None, "Destination") => "in on",
        (None, "Source" | "Initial_Location") => "from",
        (None, "Stimulus" | "Theme") => "at",
        (None, _) => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_subclass_inherits_frames_and_narrows_roles() {
        let xml = r#"<VNCLASS>
          <THEMROLES><THEMROLE type="Agent"><SELRESTRS><SELRESTR Value="+" type="organization"/></SELRESTRS></THEMROLE>
            <THEMROLE type="Theme"><SELRESTRS/></THEMROLE></THEMROLES>
          <FRAMES><FRAME><SYNTAX><NP value="Agent"/><VERB/><NP value="Theme"/><PREP/><NP value="Source"/>
            </SYNTAX></FRAME></FRAMES>
          <SUBCLASSES><VNSUBCLASS><MEMBERS><MEMBER wn="tow%2:35:00"/></MEMBERS><THEMROLES><THEMROLE type="Theme">
            <SELRESTRS><SELRESTR Value="+" type="vehicle"/></SELRESTRS></THEMROLE></THEMROLES>
          </VNSUBCLASS></SUBCLASSES></VNCLASS>"#;
        let mut senses = Senses::new();
        read_class(xml, &mut senses).unwrap();
        let tow = &senses["tow%2:35:00"];
        assert_eq!((tow.subject, tow.object), (AGENTS, Sorts::of(&[Vehicle, Artifact])));
        assert!(tow.prepositions.contains("from"));
    }
}
