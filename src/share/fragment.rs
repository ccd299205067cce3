//! What follows the `#` in an address of the page: what to open, and how to show it.

use std::fmt;

use itertools::Itertools;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::hand_in::STUDENT_KEY;
use super::snapshot::fragment_in;
use super::{SET_KEY, Set, ShareError, Snapshot, Switches, VERSION_KEY};
use crate::Resolver;

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// `v1=`: an analysis, which needs no model.
    Analysed(Box<Snapshot>),
    /// `set=`: several of them.
    Set(Box<Set>),
    /// `text=`: a text to analyse.
    Text(String),
    /// `src=`: the relative URL of a saved file.
    File(String),
    /// `example=`: the name of an example in the gallery.
    Example(String),
}

/// How much of the page an embed shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Embed {
    Figure,
    Steps,
    Editor,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// As the reader's system has it.
    #[default]
    Auto,
    Light,
    Dark,
}

/// The two models that a site serves. Their names are those in [`crate::Document::model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ModelSize {
    Small,
    Large,
}

/// The settings that hold whatever the source is, and even if it cannot be opened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub exercise: bool,
    pub present: bool,
    pub switches: Switches,
    pub embed: Option<Embed>,
    pub theme: Theme,
    /// The only model that the page may fetch.
    pub model: Option<ModelSize>,
    pub title: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fragment {
    pub source: Option<Source>,
    /// Takes the place of the source's own resolver.
    pub resolver: Option<Resolver>,
    pub view: View,
}

impl View {
    pub fn parse(fragment: &str) -> Self {
        let mut view = Self::default();
        for (key, value) in pairs(fragment) {
            match key.as_str() {
                "mode" => {
                    (view.exercise, view.present) = (word(&value) == "exercise", word(&value) == "present")
                }
                "view" => view.switches.flow = word(&value).parse().ok(),
                "show" | "hide" => view.switches.set(&word(&value), key == "show"),
                "embed" => view.embed = Some(word(&value).parse().unwrap_or(Embed::Figure)),
                "model" => view.model = word(&value).parse().ok(),
                "theme" => view.theme = word(&value).parse().unwrap_or_default(),
                "title" => view.title = prose(&value).ok().filter(|title| !title.trim().is_empty()),
                _ => {}
            }
        }
        view
    }
}

impl Fragment {
    /// Takes the fragment with or without its `#`. Keys that mean nothing here are ignored.
    pub fn parse(fragment: &str) -> Result<Self, ShareError> {
        let mut parsed = Self { view: View::parse(fragment), ..Self::default() };
        for (key, value) in pairs(fragment) {
            match key.as_str() {
                "text" => parsed.source = Some(Source::Text(prose(&value)?)),
                "src" => parsed.source = Some(Source::File(relative(decoded(&value)?)?)),
                "example" => parsed.source = Some(Source::Example(word(&value))),
                "resolver" => {
                    let name = word(&value);
                    parsed.resolver = Some(name.parse().map_err(|_| ShareError::UnknownResolver(name))?);
                }
                VERSION_KEY => {
                    let letters = percent_decode_str(&value).decode_utf8_lossy();
                    parsed.source = Some(Source::Analysed(Snapshot::from_letters(&letters)?.into()));
                }
                SET_KEY => {
                    let letters = percent_decode_str(&value).decode_utf8_lossy();
                    parsed.source = Some(Source::Set(Set::from_letters(&letters)?.into()));
                }
                STUDENT_KEY => return Err(ShareError::IsHandIn(prose(&value)?)),
                "v" => return Err(ShareError::Cut),
                key if is_version(key) => return Err(ShareError::Newer),
                _ => {}
            }
        }
        Ok(parsed)
    }

    /// The address of the page at `base` with this fragment, in place of any that `base` has.
    pub fn link(&self, base: &str) -> String {
        format!("{}#{self}", base.split('#').next().unwrap_or(base))
    }
}

impl Source {
    /// Reads a saved file, or a text that is one link. It holds an analysis or a set.
    pub fn from_file(text: &str) -> Result<Self, ShareError> {
        let parsed = Fragment::parse(fragment_in(text).ok_or(ShareError::NotSaved)?)?;
        match parsed.source {
            Some(Self::Analysed(snapshot)) => {
                Ok(Self::Analysed(snapshot.with_resolver(parsed.resolver).into()))
            }
            Some(set @ Self::Set(_)) => Ok(set),
            _ => Err(ShareError::Cut),
        }
    }

    /// One analysis is a set of one.
    pub fn into_set(self) -> Result<Set, ShareError> {
        match self {
            Self::Analysed(snapshot) => Ok((*snapshot).into()),
            Self::Set(set) => Ok(*set),
            _ => Err(ShareError::NotSaved),
        }
    }

    pub fn to_file(&self) -> Result<String, ShareError> {
        match self {
            Self::Analysed(snapshot) => snapshot.to_file(),
            Self::Set(set) => set.to_file(),
            _ => Err(ShareError::NotSaved),
        }
    }
}

/// A set of one text with nothing around it is written as that text alone.
impl From<Set> for Source {
    fn from(mut set: Set) -> Self {
        let is_bare = |(placing, _): &(super::Placing, Snapshot)| placing.caption.is_empty();
        let is_alone = set.title.is_empty() && set.instructions.is_empty() && set.texts.len() == 1;
        match set.texts.pop_if(|text| is_alone && is_bare(text)) {
            Some((_, snapshot)) => Self::Analysed(snapshot.into()),
            None => Self::Set(set.into()),
        }
    }
}

impl From<Source> for Fragment {
    fn from(source: Source) -> Self {
        Self { source: Some(source), ..Self::default() }
    }
}

/// The source comes last, so that a link cannot lose a setting to a cut without saying so.
impl fmt::Display for Fragment {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let encoded = |key, value| format!("{key}={}", utf8_percent_encode(value, NON_ALPHANUMERIC));
        let view = &self.view;
        let pairs = [
            view.embed.map(|embed| format!("embed={embed}")),
            (view.theme != Theme::Auto).then(|| format!("theme={}", view.theme)),
            view.model.map(|model| format!("model={model}")),
            view.title.as_ref().map(|title| encoded("title", title)),
            Some(view.switches.pairs().join("&")).filter(|pairs| !pairs.is_empty()),
            view.present.then(|| "mode=present".to_owned()),
            view.exercise.then(|| "mode=exercise".to_owned()),
            self.resolver.map(|resolver| format!("resolver={resolver}")),
            self.source.as_ref().map(|source| match source {
                Source::Analysed(snapshot) => snapshot.to_pair(),
                Source::Set(set) => set.to_pair(),
                Source::Text(text) => encoded("text", text),
                Source::File(url) => encoded("src", url),
                Source::Example(name) => format!("example={name}"),
            }),
        ];
        formatter.write_str(&pairs.into_iter().flatten().join("&"))
    }
}

pub(super) fn is_version(key: &str) -> bool {
    key.strip_prefix('v')
        .is_some_and(|digits| !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()))
}

/// The keys and their still encoded values.
pub(super) fn pairs(fragment: &str) -> Vec<(String, String)> {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    // Some mail gateways encode the whole fragment once more.
    let fragment = match fragment.contains('=') {
        true => fragment.into(),
        false => percent_decode_str(fragment).decode_utf8_lossy(),
    };
    let mut pairs: Vec<(String, String)> = Vec::new();
    for piece in fragment.replace("&amp;", "&").split('&') {
        let pair = piece.split_once('=').filter(|(key, _)| !key.contains([' ', '%']));
        match (pair, pairs.last_mut()) {
            (Some((key, value)), _) => pairs.push((key.to_owned(), value.to_owned())),
            // The ampersand of a text that was typed into the address bar.
            (None, Some((key, text))) if key == "text" && !piece.is_empty() => text.extend(["&", piece]),
            (None, _) if piece == "v" || piece == SET_KEY || is_version(piece) => {
                pairs.push((piece.to_owned(), String::new()))
            }
            (None, _) => {}
        }
    }
    pairs
}

fn decoded(value: &str) -> Result<String, ShareError> {
    percent_decode_str(value).decode_utf8().map(Into::into).map_err(|error| match error.error_len() {
        None => ShareError::Cut,
        Some(_) => ShareError::NotUtf8,
    })
}

/// Form encoders write `+` for a space. Where spaces are written otherwise, a plus is a plus.
fn prose(value: &str) -> Result<String, ShareError> {
    let has_spaces = value.contains("%20") || value.contains(' ');
    if has_spaces { decoded(value) } else { decoded(&value.replace('+', " ")) }
}

/// A name, without the punctuation of a sentence that ended with the link.
pub(super) fn word(value: &str) -> String {
    percent_decode_str(value).decode_utf8_lossy().trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()
}

/// Browsers drop tabs and line breaks from a URL, and read a backslash as a slash.
fn relative(url: String) -> Result<String, ShareError> {
    let url = url.trim().to_owned();
    let has_scheme = url.split(['/', '?']).next().is_some_and(|first| first.contains(':'));
    let disguised = url.contains(|c: char| c == '\\' || c.is_control());
    if url.is_empty() || has_scheme || disguised || url.starts_with("//") {
        return Err(ShareError::NotRelative(url));
    }
    Ok(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(fragment: &str) -> Result<Option<Source>, ShareError> {
        Fragment::parse(fragment).map(|parsed| parsed.source)
    }

    #[test]
    fn a_text_is_read_however_it_was_encoded() {
        for (fragment, text) in [
            ("#text=Zo%C3%AB%20likes%20C%2B%2B.", "Zoë likes C++."),
            ("text=Zoë likes C++.", "Zoë likes C++."),
            ("#text=Ida+likes+C%2B%2B.", "Ida likes C++."),
            ("#text=Ida%20&%20Max%20left.&utm_source=mail", "Ida & Max left."),
            ("#text%3DIda%2520left.", "Ida left."),
            ("#text=100%%20sure", "100% sure"),
        ] {
            assert_eq!(source(fragment), Ok(Some(Source::Text(text.into()))), "{fragment}");
        }
        assert_eq!(source("#text=Zo%C3"), Err(ShareError::Cut));
        assert_eq!(source("#text=Zo%EB%20left"), Err(ShareError::NotUtf8));
    }

    #[test]
    fn settings_survive_html_escapes_and_a_full_stop() {
        let parsed = Fragment::parse("#text=Hi&amp;mode=exercise&amp;resolver=Lappin-Leass.").unwrap();
        assert_eq!((parsed.resolver, parsed.view.exercise), (Some(Resolver::LappinLeass), true));
        assert_eq!(source("#text=Hi&resolver=hobs"), Err(ShareError::UnknownResolver("hobs".into())));
    }

    #[test]
    fn an_anchor_opens_nothing() {
        assert_eq!(Fragment::parse("#main"), Ok(Fragment::default()));
        assert_eq!(Fragment::parse(""), Ok(Fragment::default()));
    }

    #[test]
    fn a_file_must_be_on_the_same_site() {
        for url in ["week3/a.antecedent", "../a.antecedent", "/files/a:b.antecedent"] {
            assert_eq!(source(&format!("#src={url}")), Ok(Some(Source::File(url.into()))));
        }
        for url in ["https://example.org/a", "//example.org/a", "%20//a", "/%5Ca", "/%09/a", "data:,a", ""] {
            assert!(matches!(source(&format!("#src={url}")), Err(ShareError::NotRelative(_))), "{url}");
        }
    }

    #[test]
    fn what_is_written_is_read() {
        let fragment = Fragment {
            source: Some(Source::Text("a+b=c&d #1 100%".into())),
            resolver: Some(Resolver::Hobbs),
            view: View {
                exercise: true,
                present: false,
                switches: Switches { hides_singletons: true, shows_types: true, ..Switches::default() },
                embed: Some(Embed::Steps),
                theme: Theme::Dark,
                model: Some(ModelSize::Large),
                title: Some("<b>\"Q&A\"".into()),
            },
        };
        assert_eq!(Fragment::parse(&fragment.to_string()), Ok(fragment));
    }
}
