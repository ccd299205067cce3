//! The native half of the Python package. `antecedent/__init__.py` gives it its documented shape.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use antecedent::export::{self, Layout};
use antecedent::formats::json::{self, Report, Unit};
use antecedent::formats::{Annotated, Basis, Format, Key, Request, Writable};
use antecedent::limits::MAX_WORDS;
use antecedent::share::Snapshot;
use antecedent::{Resolver, Settings, metrics};
use antecedent_annotate::native::{LazyModel, ModelChoice, complete};
use antecedent_annotate::pipeline::{Prepared, prepare};
use antecedent_annotate::segment::segment;
use antecedent_readers::{FileError, open_path};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use rayon::prelude::*;

pyo3::create_exception!(
    antecedent,
    AntecedentError,
    PyValueError,
    "A text, a file or an option cannot be used."
);

fn fault(cause: impl Display) -> PyErr {
    AntecedentError::new_err(cause.to_string())
}

/// One text, with all that its file says about it.
#[pyclass(frozen)]
struct Text(Annotated);

#[pymethods]
impl Text {
    #[new]
    fn new(id: String, text: String) -> Self {
        let mut annotated = Annotated::new(text, Key::default());
        annotated.id = id;
        Self(annotated)
    }

    #[getter]
    fn id(&self) -> &str {
        &self.0.id
    }
}

#[pyclass(frozen)]
struct Analysis {
    input: Py<Text>,
    basis: Basis,
    analysis: antecedent::Analysis,
}

#[pymethods]
impl Analysis {
    fn json(&self, py: Python, explain: bool) -> PyResult<String> {
        let id = self.input.get().0.json_id();
        let report = || Report::new(&self.analysis, Unit::CodePoints).explained(&self.analysis, explain);
        py.detach(|| json::line(&id, report(), Some(self.basis))).map_err(fault)
    }

    fn write(&self, py: Python, format: &str) -> PyResult<String> {
        py.detach(|| match (format.parse::<Writable>(), format.parse::<export::Format>()) {
            (Ok(format), _) => Ok(format.write(&self.input.get().0.answered(&self.analysis), 0)),
            (_, Ok(format)) => Ok(format.write(&Layout::new(&self.analysis).with_id(self.input.get().id()))),
            _ => Err(fault(format_args!("there is no format `{format}`"))),
        })
    }

    fn link(&self, py: Python, base: &str) -> PyResult<String> {
        py.detach(|| Snapshot::of(&self.analysis).checked_link(base)).map_err(fault)
    }

    /// The chains as a key or a response.
    fn answer(&self) -> Text {
        Text(self.input.get().0.answered(&self.analysis))
    }
}

/// Each model is read once for the life of the process.
fn model_named(name: Option<PathBuf>) -> PyResult<Arc<LazyModel>> {
    static MODELS: Mutex<BTreeMap<Option<PathBuf>, Arc<LazyModel>>> = Mutex::new(BTreeMap::new());
    let mut models = MODELS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(model) = models.get(&name) {
        return Ok(Arc::clone(model));
    }
    let model = Arc::new(LazyModel::new(name.clone().map(ModelChoice::from).unwrap_or_default()));
    model.get().map_err(fault)?;
    models.insert(name, Arc::clone(&model));
    Ok(model)
}

fn analyse(
    text: &Annotated,
    settings: &Settings,
    model: &LazyModel,
) -> Result<(Basis, antecedent::Analysis), String> {
    let is_given = settings.resolver == Resolver::Given;
    if is_given && !text.has_chains() {
        return Err("the resolver `given` needs a text that marks its chains".to_owned());
    }
    let basis = Basis::of(text, false, is_given);
    let request = Request::file(text, basis, settings.resolver == Resolver::Neural);
    let document = match prepare(request, MAX_WORDS).map_err(|error| error.to_string())? {
        Prepared::Finished(document) => document,
        Prepared::ForNetwork(document, basis) => {
            complete(model.get().map_err(|error| error.to_string())?, document, basis, |_| {})
        }
    };
    Ok((basis, antecedent::Analysis::new(document, settings.clone())))
}

/// A result, or the cause of its failure.
#[derive(IntoPyObject)]
enum Outcome<T> {
    Done(T),
    Failed(String),
}

/// `options` is JSON.
#[pyfunction]
fn analyze(
    py: Python,
    texts: Vec<Py<Text>>,
    options: &str,
    model: Option<PathBuf>,
) -> PyResult<Vec<Outcome<Analysis>>> {
    let settings = Settings::from_options(options).map_err(fault)?;
    py.detach(|| {
        // A child of `multiprocessing` would wait for ever on a lasting pool, whose threads a fork leaves behind.
        rayon::ThreadPoolBuilder::new().build().map_err(fault)?.install(|| {
            let model = model_named(model)?;
            let outcome = |input: Py<Text>| match analyse(&input.get().0, &settings, &model) {
                Ok((basis, analysis)) => Outcome::Done(Analysis { input, basis, analysis }),
                Err(cause) => Outcome::Failed(cause),
            };
            Ok(texts.into_par_iter().map(outcome).collect())
        })
    })
}

/// The texts of a file, and a warning about it.
#[pyfunction]
fn read(py: Python, path: PathBuf, format: Option<&str>) -> PyResult<(Vec<Outcome<Text>>, Option<String>)> {
    let unknown = |name| fault(format_args!("there is no format `{name}`"));
    let given = format.map(|name| name.parse::<Format>().map_err(|_| unknown(name))).transpose()?;
    py.detach(|| {
        let opened = open_path(&path, given).map_err(|error| file_fault(&path, error))?;
        let outcome = |text| match text {
            Ok(text) => Outcome::Done(Text(text)),
            Err(error) => {
                Outcome::Failed(format!("{}, read as {}: {error}", path.display(), opened.format.title()))
            }
        };
        Ok((opened.texts(Some(&path)).into_iter().map(outcome).collect(), opened.warning.clone()))
    })
}

fn file_fault(path: &Path, error: FileError) -> PyErr {
    match error {
        FileError::Io(error) => {
            PyOSError::new_err((error.raw_os_error(), error.to_string(), path.display().to_string()))
        }
        error => fault(format_args!("{}: {error}", path.display())),
    }
}

/// The texts of a string in any format of annotation.
#[pyfunction]
fn parse(py: Python, source: &str) -> PyResult<Vec<Text>> {
    py.detach(|| {
        Format::detect(source).read(source).into_iter().map(|text| text.map(Text).map_err(fault)).collect()
    })
}

/// The scores as JSON, and warnings about the response. `options` is JSON.
#[pyfunction]
fn score(
    py: Python,
    key: Vec<Py<Text>>,
    response: Vec<Py<Text>>,
    options: &str,
) -> PyResult<(String, Vec<String>)> {
    let options = metrics::Options::from_json(options).map_err(fault)?;
    let [key, response] =
        [&key, &response].map(|texts| texts.iter().map(|text| text.get().0.clone()).collect());
    py.detach(|| {
        let paired = metrics::pair(key, response, options, |text| segment(text).ok()).map_err(fault)?;
        Ok((metrics::json::paired_json(&paired, options).to_string(), paired.warnings))
    })
}

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use super::{Analysis, AntecedentError, Text, analyze, parse, read, score};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
