//! A snapshot inside other saved data.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Snapshot;
use crate::Document;
use crate::document::IdVec;
use crate::resolve::Link;

/// It is saved as in a link, which is compact and is checked when it is read. It is encoded only once.
#[derive(Clone, Debug, Default)]
pub struct Packed(Arc<(Snapshot, OnceLock<String>)>);

impl Packed {
    /// A document that no resolver has run on.
    pub fn document(document: Document) -> Self {
        let links = IdVec::filled(Link::default(), document.mentions.len());
        Snapshot { document: document.into(), links, ..Snapshot::default() }.into()
    }
}

impl From<Snapshot> for Packed {
    fn from(snapshot: Snapshot) -> Self {
        Self(Arc::new((snapshot, OnceLock::new())))
    }
}

impl Deref for Packed {
    type Target = Snapshot;

    fn deref(&self) -> &Snapshot {
        &self.0.0
    }
}

impl PartialEq for Packed {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || **self == **other
    }
}

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.1.get_or_init(|| self.to_pair()))
    }
}

impl<'de> Deserialize<'de> for Packed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let pair = String::deserialize(deserializer)?;
        let snapshot = Snapshot::from_fragment(&pair).map_err(D::Error::custom)?;
        Ok(Self(Arc::new((snapshot, pair.into()))))
    }
}
