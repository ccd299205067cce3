//! Files and standard input, in any format and encoding.

use std::io;
use std::path::{Path, PathBuf};

use antecedent::formats::{Annotated, Format};
use antecedent::share::{Snapshot, is_saved};
use antecedent_readers::{Opened, open_path, open_stream};
use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::{EnumMessage, VariantArray};

use crate::options::ResolverArgs;

const STANDARD_INPUT: &str = "-";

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

/// `None` for standard input.
fn on_disk(path: &Path) -> Option<&Path> {
    Some(path).filter(|&path| path != Path::new(STANDARD_INPUT))
}

fn open(path: &Path, format: Option<Format>) -> Result<Opened> {
    let opened =
        on_disk(path).map_or_else(|| open_stream(io::stdin(), format), |path| open_path(path, format));
    let opened = opened.with_context(|| name_of(path))?;
    opened.warning.iter().for_each(|warning| crate::report(format_args!("{}: {warning}", name_of(path))));
    Ok(opened)
}

pub fn read_file(path: &Path, given: Option<Format>) -> Vec<Result<Input>> {
    let (opened, file) = match open(path, given) {
        Ok(opened) => (opened, name_of(path)),
        Err(error) => return vec![Err(error)],
    };
    if given.is_none() && is_saved(&opened.source) {
        return vec![read_saved(&opened.source, file)];
    }
    let texts = opened.texts(on_disk(path));
    // Where some of it is sound, the guess was right.
    let guess = match given {
        None if texts.iter().all(Result::is_err) => {
            format!(" (it was taken for {}; --from names another format)", opened.format.title())
        }
        _ => String::new(),
    };
    let is_alone = texts.len() == 1;
    (texts.into_iter())
        .map(|text| {
            let annotated = text.map_err(|error| anyhow!("{file}: {error}{guess}"))?;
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
