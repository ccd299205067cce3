//! A long text is cut into blocks of utterances, and only those near the screen are drawn.

use std::ops::Range;

use antecedent::Document;
use antecedent::share::Flow;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};
use yew::prelude::*;

use super::{number_in, select_all};

/// A text of up to this many words is drawn whole, however its words are counted.
const WHOLE_WORDS: usize = 1_200;
const BLOCK_TOKENS: usize = 80;
/// In prose a block ends with a paragraph, unless that runs on for longer than this.
const PARAGRAPH_TOKENS: usize = 1_500;
/// About a screenful, drawn before anything is measured.
const FIRST_BLOCKS: usize = 2;
/// For the height of a block that has never been drawn.
const PIXELS_PER_TOKEN: usize = 4;
const PIXELS_PER_UTTERANCE: usize = 40;
const PROSE_PIXELS_PER_TOKEN: usize = 3;

pub struct Sighting {
    block: usize,
    near: bool,
    height: usize,
}

struct Block {
    utterances: Range<usize>,
    near: bool,
    height: usize,
}

pub struct Blocks {
    blocks: Vec<Block>,
    whole: bool,
    flow: Flow,
    printing: bool,
    observer: Option<IntersectionObserver>,
    on_sight: Closure<dyn Fn(js_sys::Array)>,
}

impl Blocks {
    pub fn new(document: &Document, flow: Flow, sighted: Callback<Vec<Sighting>>) -> Self {
        let read = |entry: JsValue| {
            let entry: IntersectionObserverEntry = entry.unchecked_into();
            Some(Sighting {
                block: number_in(&entry.target(), "data-block")?,
                near: entry.is_intersecting(),
                height: entry.bounding_client_rect().height().round() as usize,
            })
        };
        let on_sight = Closure::new(move |entries: js_sys::Array| {
            sighted.emit(entries.iter().filter_map(read).collect())
        });
        let mut blocks =
            Self { blocks: Vec::new(), whole: true, flow, printing: false, observer: None, on_sight };
        blocks.divide(document, flow);
        blocks
    }

    /// Keeps the place of the blocks that were drawn, so that an edit does not move the page.
    pub fn divide(&mut self, document: &Document, flow: Flow) {
        self.unwatch();
        let old = std::mem::take(&mut self.blocks);
        for (index, (utterances, tokens)) in cut(document, flow).into_iter().enumerate() {
            let guess = match flow {
                Flow::Rows => tokens * PIXELS_PER_TOKEN + utterances.len() * PIXELS_PER_UTTERANCE,
                Flow::Prose => tokens * PROSE_PIXELS_PER_TOKEN,
            };
            let kept = old.get(index).filter(|_| !self.whole && flow == self.flow);
            let (near, height) = kept.map_or((index < FIRST_BLOCKS, guess), |old| (old.near, old.height));
            self.blocks.push(Block { utterances, near, height });
        }
        self.flow = flow;
        self.whole = document.text.split_whitespace().nth(WHOLE_WORDS).is_none()
            && document.tokens.len() <= 10 * WHOLE_WORDS;
    }

    /// Returns whether anything must be drawn again.
    pub fn sight(&mut self, sightings: &[Sighting]) -> bool {
        let mut changed = false;
        for sighting in sightings {
            if let Some(block) = self.blocks.get_mut(sighting.block) {
                changed |= block.near != sighting.near;
                (block.near, block.height) = (sighting.near, sighting.height);
            }
        }
        changed
    }

    pub fn set_printing(&mut self, printing: bool) -> bool {
        self.printing = printing;
        !self.whole
    }

    pub fn first_drawn(&self) -> Option<usize> {
        self.blocks.iter().find(|block| self.whole || block.near).map(|block| block.utterances.start)
    }

    /// The block with the `pinned` utterance is drawn wherever it is.
    pub fn view(&self, pinned: Option<usize>, draw: impl Fn(Range<usize>) -> Html) -> Html {
        let blocks = self.blocks.iter().enumerate().map(|(index, block)| {
            let is_pinned = pinned.is_some_and(|utterance| block.utterances.contains(&utterance));
            let drawn = self.whole || self.printing || block.near || is_pinned;
            html! {
                <div data-block={index.to_string()} style={(!drawn).then(|| format!("height:{}px", block.height))}>
                    { drawn.then(|| draw(block.utterances.clone())) }
                </div>
            }
        });
        html! { <div class="rows">{ for blocks }</div> }
    }

    pub fn watch(&mut self, root: &Element) {
        if self.whole || self.observer.is_some() {
            return;
        }
        let options = IntersectionObserverInit::new();
        options.set_root_margin("300px 0px");
        self.observer =
            IntersectionObserver::new_with_options(self.on_sight.as_ref().unchecked_ref(), &options).ok();
        if let Some(observer) = &self.observer {
            select_all(root, "[data-block]").for_each(|block| observer.observe(&block));
        }
    }

    fn unwatch(&mut self) {
        if let Some(observer) = self.observer.take() {
            observer.take_records();
            observer.disconnect();
        }
    }
}

impl Drop for Blocks {
    fn drop(&mut self) {
        self.unwatch();
    }
}

/// Runs of utterances, each with its number of tokens.
fn cut(document: &Document, flow: Flow) -> Vec<(Range<usize>, usize)> {
    let mut runs: Vec<(Range<usize>, usize)> = Vec::new();
    for (index, utterance) in document.utterances.iter().enumerate() {
        let most =
            if flow == Flow::Prose && !utterance.starts_paragraph { PARAGRAPH_TOKENS } else { BLOCK_TOKENS };
        match runs.last_mut() {
            Some((run, tokens)) if *tokens < most => {
                run.end = index + 1;
                *tokens += utterance.tokens.len();
            }
            _ => runs.push((index..index + 1, utterance.tokens.len())),
        }
    }
    runs
}
