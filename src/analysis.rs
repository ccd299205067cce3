//! A document with its chains and centres: what the page draws and the exports write.

use std::sync::Arc;

use crate::centers::{Centers, centers};
use crate::relations::{self, Anaphora};
use crate::resolve::resolve;
use crate::{Document, Resolution, Settings};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    pub document: Arc<Document>,
    pub settings: Settings,
    pub resolution: Resolution,
    /// One for each utterance.
    pub centers: Vec<Centers>,
    /// Anaphora beyond coreference, sorted by anaphor.
    pub relations: Vec<Anaphora>,
}

impl Analysis {
    pub fn new(document: impl Into<Arc<Document>>, settings: Settings) -> Self {
        let document = document.into();
        let resolution = resolve(&document, &settings);
        Self::with_resolution(document, settings, resolution)
    }

    /// For chains that come from a link, a key or a correction.
    pub fn with_resolution(document: Arc<Document>, settings: Settings, resolution: Resolution) -> Self {
        let centers = centers(&document, &resolution.chains);
        let relations = relations::of(&document, settings.resolver, &resolution);
        Self { document, settings, resolution, centers, relations }
    }
}
