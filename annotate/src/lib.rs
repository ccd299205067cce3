//! From text to a [`Document`](antecedent::Document): tokens, trees, mentions and antecedent scores.
//!
//! [`pipeline`] is the way in for the page, the command and the API alike. This crate holds all that is large,
//! so the page's own wasm must not depend on it.

pub mod lexicon;
pub mod mention;
#[cfg(not(target_family = "wasm"))]
pub mod native;
pub mod network;
pub mod pipeline;
pub mod relations;
pub mod segment;
pub mod sketch;

pub use network::Model;
