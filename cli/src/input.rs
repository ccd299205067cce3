//! Files and standard input, in any format and encoding.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use antecedent::formats::{Annotated, Format, brat};
use antecedent::share::{Snapshot, is_saved};
use antecedent_readers::Opened;
use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::{EnumMessage, VariantArray};

use crate::options::ResolverArgs;

const STANDARD_INPUT: &str = "-";
/// A file is read whole. This is far more than a corpus, and keeps a stray video out of memory.
const MOST_BYTES: u64 = 1 << 30;

#[derive(clap::Args, Default)]
pub struct InputArgs {
    /// The format of the input [default: told from the content]
    #[arg(long, value_name = "FORMAT", value_parser = formats())]
    pub from: Option<Format>,
    /// Files to read; without any, or for -, standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

/// Lists each format's name in the help, and takes its other names too.
pub fn formats() -> impl TypedValueParser<Value = Format> {
    let named =
        |&format: &Format| PossibleValue::new(<&str>::from(format)).aliases(format.get_serializations());
    PossibleValuesParser::new(Format::VARIANTS.iter().map(named)).try_map(|name| name.parse::<Format>())
}

/// One text of a file.
pub struct Input {
    /// Names it in a message.
    pub origin: String,
    pub annotated: Annotated,
    /// A saved analysis or a link, which needs no model.
    pub saved: Option<Snapshot>,
}

impl Input {
    /// The saved analysis, with the settings that the options change.
    pub fn saved_with(&self, options: &ResolverArgs) -> Option<Snapshot> {
        self.saved.as_ref().map(|saved| saved.clone().with_settings(options.over(saved.settings.clone())))
    }
}

impl InputArgs {
    /// Every text of every file, a file at a time. A broken one does not end the rest.
    pub fn read(&self) -> impl Iterator<Item = Result<Input>> {
        let standard_input = self.files.is_empty().then_some(Path::new(STANDARD_INPUT));
        let paths = self.files.iter().map(PathBuf::as_path).chain(standard_input);
        paths.flat_map(|path| read_file(path, self.from))
    }

    /// For a command that takes one text.
    pub fn read_one(&self) -> Result<Input> {
        let mut inputs = self.read();
        let input = inputs.next().context("the input holds no text")??;
        ensure!(inputs.next().is_none(), "the input holds several texts, and this command takes one");
        Ok(input)
    }
}

pub fn name_of(path: &Path) -> String {
    if path == Path::new(STANDARD_INPUT) { "standard input".to_owned() } else { path.display().to_string() }
}

/// A file as text, whatever its encoding.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(open(path, Some(Format::Text))?.source)
}

fn open(path: &Path, format: Option<Format>) -> Result<Opened> {
    let read = || {
        let mut bytes = Vec::new();
        if path == Path::new(STANDARD_INPUT) {
            io::stdin().take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        } else {
            let file = std::fs::File::open(path)?;
            ensure!(file.metadata()?.len() <= MOST_BYTES, "the file is larger than 1 GiB");
            file.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        }
        ensure!(bytes.len() as u64 <= MOST_BYTES, "the input is larger than 1 GiB");
        Ok(antecedent_readers::open(&bytes, format)?)
    };
    let opened = read().with_context(|| name_of(path))?;
    opened.warning.iter().for_each(|warning| crate::report(format_args!("{}: {warning}", name_of(path))));
    Ok(opened)
}

/// The texts of a file. One without a name takes the file's, or its own number from 0.
pub fn read_file(path: &Path, given: Option<Format>) -> Vec<Result<Input>> {
    let Opened { format, source, .. } = match open(path, given) {
        Ok(opened) => opened,
        Err(error) => return vec![Err(error)],
    };
    if given.is_none() && is_saved(&source) {
        return vec![read_saved(&source, name_of(path))];
    }
    let texts = match format {
        Format::Brat if path != Path::new(STANDARD_INPUT) => match read_text(&path.with_extension("txt")) {
            Ok(text) => vec![brat::read(&source, &text)],
            Err(error) => return vec![Err(error.context(format!("{}: brat needs its text", name_of(path))))],
        },
        _ => format.read(&source),
    };
    let guess = match given {
        None => format!(" (it was taken for {}; --from names another format)", format.title()),
        Some(_) => String::new(),
    };
    let (file, is_alone) = (name_of(path), texts.len() == 1);
    let takes_file_name = is_alone && format != Format::Jsonl && path != Path::new(STANDARD_INPUT);
    (texts.into_iter().enumerate())
        .map(|(index, text)| {
            let mut annotated = text.map_err(|error| anyhow!("{file}: {error}{guess}"))?;
            if annotated.id.is_empty() {
                annotated.id = if takes_file_name { file.clone() } else { index.to_string() };
            }
            let origin = if is_alone { file.clone() } else { format!("{file}: document {}", annotated.id) };
            Ok(Input { origin, annotated, saved: None })
        })
        .collect()
}

fn read_saved(source: &str, origin: String) -> Result<Input> {
    let snapshot = Snapshot::from_file(source).with_context(|| origin.clone())?;
    Ok(Input { annotated: Annotated::of(&origin, &snapshot.analysis()), origin, saved: Some(snapshot) })
}

/// The texts of a corpus file, or its first error.
pub fn read_annotated(path: &Path, format: Option<Format>) -> Result<Vec<Annotated>> {
    read_file(path, format).into_iter().map(|input| Ok(input?.annotated)).collect()
}
