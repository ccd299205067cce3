//! Mention features, and mentions read off a given tree.

use crate::Document;

/// Sets the features of every mention from its words, its class and the tree. Keeps `expletive` if set.
pub fn describe(_document: &mut Document) {}
