//! What the command and the Python package share: the built-in models, and a pipeline that uses every core.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fs, io};

use antecedent::Document;
use antecedent::formats::Basis;
use rayon::prelude::*;

use crate::Model;
use crate::network::{ModelError, Reading, Window};

/// Enough that few threads wait at the end of a batch, and few enough that their readings take little room.
const WINDOWS_FOR_A_THREAD: usize = 16;

/// A model as a user names it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum ModelChoice {
    Small,
    #[default]
    Large,
    File(PathBuf),
}

impl From<PathBuf> for ModelChoice {
    /// A file that is called `small` can be named as `./small`.
    fn from(name: PathBuf) -> Self {
        match name.to_str() {
            Some("small") => Self::Small,
            Some("large") => Self::Large,
            _ => Self::File(name),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name}: {cause}")]
pub struct UnusableModel {
    name: String,
    cause: String,
}

/// A model that is read when it is first needed, and once.
#[derive(Default)]
pub struct LazyModel {
    choice: ModelChoice,
    loaded: OnceLock<Result<Model, UnusableModel>>,
}

impl LazyModel {
    pub const fn new(choice: ModelChoice) -> Self {
        Self { choice, loaded: OnceLock::new() }
    }

    pub fn get(&self) -> Result<&Model, UnusableModel> {
        self.loaded.get_or_init(|| self.choice.load()).as_ref().map_err(Clone::clone)
    }
}

impl ModelChoice {
    /// The model of a file takes the file's name, so that its results never pass for a built-in model's.
    pub fn load(&self) -> Result<Model, UnusableModel> {
        let built_in = |weights| {
            let unusable = |error: ModelError| UnusableModel {
                name: "the built-in model".to_owned(),
                cause: error.to_string(),
            };
            Model::from_bytes(weights).map_err(unusable)
        };
        match self {
            Self::Small => built_in(antecedent_model::SMALL),
            Self::Large => built_in(antecedent_model::LARGE),
            Self::File(path) => {
                from_file(path).map_err(|cause| UnusableModel { name: path.display().to_string(), cause })
            }
        }
    }
}

fn from_file(path: &Path) -> Result<Model, String> {
    let weights = fs::read(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            "there is no such file, and the built-in models are `small` and `large`".to_owned()
        }
        _ => error.to_string(),
    })?;
    let mut model = Model::from_bytes(&weights).map_err(|error| error.to_string())?;
    model.name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(model)
}

/// [`Model::complete`] on all cores. After each window, `progress` gets that window's share of the text's bytes.
pub fn complete(
    model: &Model,
    document: Document,
    basis: Basis,
    progress: impl Fn(usize) + Sync,
) -> Document {
    let bytes = document.text.len();
    let (windows, mut assembly) = model.begin(document, basis);
    let read = |batch: &[Window]| -> Vec<Reading> {
        let readings = batch.par_iter().with_max_len(1).map(|window| model.read(window));
        readings.inspect(|_| progress(bytes / windows.len())).collect()
    };
    let mut readings = Vec::new();
    // One batch is taken in while the next is read. An empty one follows the last.
    for batch in windows.chunks(WINDOWS_FOR_A_THREAD * rayon::current_num_threads()).chain([&[][..]]) {
        let take_in = || readings.iter().for_each(|reading| model.add(&mut assembly, reading));
        readings = rayon::join(take_in, || read(batch)).1;
    }
    assembly.finish()
}
