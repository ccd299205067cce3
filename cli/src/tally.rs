//! What `score` and `evaluate` share.

use antecedent::metrics::{Matching, Options, Singletons};

use crate::options::one_of;

#[derive(clap::Args)]
pub struct ScoringArgs {
    /// When two mentions are the same [default: exact for `score`, head for `evaluate`]
    #[arg(long = "match", value_name = "HOW", value_parser = one_of::<Matching>())]
    matching: Option<Matching>,
    /// Whether chains of one mention count [default: keep for `score`, drop for `evaluate`]
    #[arg(long, value_name = "WHAT", value_parser = one_of::<Singletons>())]
    singletons: Option<Singletons>,
}

impl ScoringArgs {
    pub fn over(&self, default: Options) -> Options {
        Options {
            matching: self.matching.unwrap_or(default.matching),
            singletons: self.singletons.unwrap_or(default.singletons),
        }
    }
}

pub fn documents(count: usize) -> String {
    format!("{count} document{}", if count == 1 { "" } else { "s" })
}
