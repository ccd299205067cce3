//! Options that several commands share.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::OnceLock;

use antecedent::resolve::learned::PairModel;
use antecedent::{Resolver, Settings};
use antecedent_annotate::Model;
use antecedent_annotate::native::{LazyModel, UnusableModel};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

pub fn names<T: VariantArray + Into<&'static str> + Copy>() -> impl Iterator<Item = &'static str> {
    T::VARIANTS.iter().map(|&variant| variant.into())
}

/// Parses one of the core's enums, and lists its names in the help.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = strum::ParseError> + Into<&'static str> + Copy + Send + Sync,
{
    PossibleValuesParser::new(names::<T>()).try_map(|name| name.parse::<T>())
}

#[derive(clap::Args, Default)]
pub struct ResolverArgs {
    /// The algorithm [default: neural; `link` and `export` take `given` for a text with chains]
    #[arg(long, short, value_name = "NAME", value_parser = one_of::<Resolver>())]
    pub resolver: Option<Resolver>,
    #[command(flatten)]
    pub filters: FilterArgs,
}

impl ResolverArgs {
    pub fn settings(&self) -> Settings {
        self.over(Settings::default())
    }

    /// Some settings, changed by the options that were given.
    pub fn over(&self, settings: Settings) -> Settings {
        self.filters.over(Settings { resolver: self.resolver.unwrap_or(settings.resolver), ..settings })
    }
}

#[derive(clap::Args, Default)]
pub struct FilterArgs {
    /// Rule out antecedents that the verb does not select [default: on for centering alone]
    #[arg(long, overrides_with = "no_selection")]
    selection: bool,
    /// Turn the selectional filter off
    #[arg(long)]
    no_selection: bool,
    /// Close an indefinite under negation to later sentences
    #[arg(long)]
    accessibility: bool,
    /// Let centering take each clause as an utterance
    #[arg(long)]
    by_clause: bool,
    /// The model of the resolver `trained`, as the learning lab saves it
    #[arg(long, value_name = "FILE", value_parser = read_trained, required_if_eq("resolver", "trained"))]
    trained: Option<Arc<PairModel>>,
}

fn read_trained(path: &str) -> anyhow::Result<Arc<PairModel>> {
    Ok(PairModel::try_from(std::fs::read_to_string(path)?).map_err(anyhow::Error::msg)?.into())
}

impl FilterArgs {
    /// The switches that were given, in words.
    pub fn changes(&self) -> impl Iterator<Item = &'static str> {
        let switches = [
            (self.selection, "selectional filter on"),
            (self.no_selection, "selectional filter off"),
            (self.accessibility, "accessibility filter on"),
            (self.by_clause, "centering clause by clause"),
        ];
        switches.into_iter().filter_map(|(given, words)| given.then_some(words))
    }

    pub fn over(&self, settings: Settings) -> Settings {
        Settings {
            selection: (self.selection || self.no_selection).then_some(self.selection).or(settings.selection),
            accessibility: self.accessibility || settings.accessibility,
            by_clause: self.by_clause || settings.by_clause,
            trained: self.trained.clone().or(settings.trained),
            ..settings
        }
    }
}

#[derive(clap::Args, Default)]
pub struct ModelArgs {
    /// The network: `large`, `small` for speed, or a file of weights [default: large]
    #[arg(long, value_name = "NAME|FILE")]
    model: Option<PathBuf>,
    #[arg(skip)]
    lazy: OnceLock<LazyModel>,
}

impl ModelArgs {
    /// The model, which is read on the first call.
    pub fn get(&self) -> Result<&Model, UnusableModel> {
        self.lazy.get_or_init(|| LazyModel::new(self.model.clone().map(Into::into).unwrap_or_default())).get()
    }
}
