//! A phrase-structure tree as SVG. A phrase with no NP inside is drawn as a triangle over its words.

use antecedent::Document;
use antecedent::resolve::hobbs::{Category, NodeId, Phrases};
use yew::prelude::*;

use crate::ui::shorten;

const LEVEL: f32 = 42.0;
const TOP: f32 = 30.0;
/// About the width of a letter of the words, which cannot be measured before they are drawn.
const LETTER: f32 = 7.4;
const GAP: f32 = 12.0;
/// Room for the note over an NP.
const NOTE_WIDTH: f32 = 62.0;
/// A tree shrinks this far to fit, and then scrolls.
const LEAST_SCALE: f32 = 0.78;
const MAX_NODES: usize = 600;

/// What the algorithm has done at a node.
#[derive(Clone, Default)]
pub struct Decoration {
    pub class: Classes,
    /// Written above the node.
    pub note: Option<String>,
    pub tooltip: Option<String>,
    /// The branch up from the node is part of the path.
    pub on_path: bool,
    pub is_x: bool,
}

#[derive(Clone, Default)]
struct Place {
    /// The words under a leaf or a triangle.
    words: Option<String>,
    width: f32,
    left: f32,
    x: f32,
    /// `None` for a node under a triangle.
    depth: Option<usize>,
}

impl Place {
    fn y(&self) -> f32 {
        TOP + LEVEL * self.depth.unwrap_or(0) as f32
    }
}

fn lay_out(document: &Document, tree: &Phrases) -> Vec<Place> {
    let mut places = vec![Place::default(); tree.nodes.len()];
    let mut holds_np = vec![false; tree.nodes.len()];
    for (id, node) in tree.nodes.iter().enumerate() {
        holds_np[id] =
            node.children.iter().any(|&it| holds_np[it] || tree.nodes[it].category == Category::Np);
        let words = (!holds_np[id]).then(|| shorten(&document.text[document.span(node.tokens).range()], 28));
        let below = match &words {
            Some(words) => words.chars().count() as f32 * LETTER + GAP,
            None => node.children.iter().map(|&child| places[child].width).sum(),
        };
        let width = below.max(if node.mention.is_some() { NOTE_WIDTH } else { 2.0 * GAP });
        places[id] = Place { words, width, ..Place::default() };
    }
    places[tree.root()].depth = Some(0);
    for (id, node) in tree.nodes.iter().enumerate().rev() {
        let Place { words: None, depth: Some(depth), mut left, width, .. } = places[id] else { continue };
        left += (width - node.children.iter().map(|&child| places[child].width).sum::<f32>()) / 2.0;
        for &child in &node.children {
            (places[child].left, places[child].depth) = (left, Some(depth + 1));
            left += places[child].width;
        }
    }
    for (id, node) in tree.nodes.iter().enumerate() {
        places[id].x = match (&places[id].words, node.children.first(), node.children.last()) {
            (None, Some(&first), Some(&last)) => (places[first].x + places[last].x) / 2.0,
            _ => places[id].left + places[id].width / 2.0,
        };
    }
    places
}

pub fn draw(
    document: &Document,
    tree: &Phrases,
    label: String,
    decorate: impl Fn(NodeId) -> Decoration,
) -> Html {
    if tree.nodes.len() > MAX_NODES {
        return html! { <p class="hint">{ "This sentence is too long to draw." }</p> };
    }
    let places = lay_out(document, tree);
    let (mut branches, mut labels) = (Vec::new(), Vec::new());
    let mut height: f32 = 0.0;
    for (id, node) in tree.nodes.iter().enumerate().filter(|&(id, _)| places[id].depth.is_some()) {
        let (place, decoration) = (&places[id], decorate(id));
        let (x, y) = (place.x, place.y());
        if let Some(parent) = node.parent.map(|parent| &places[parent]) {
            let line = format!("M{:.1} {}L{x:.1} {}", parent.x, parent.y() + 10.0, y - 10.0);
            branches
                .push(html! { <path class={classes!(decoration.on_path.then_some("on-path"))} d={line} /> });
        }
        let is_word = node.category == Category::Word;
        let words_y = if is_word { 0.0 } else { 32.0 };
        height = height.max(y + words_y + 14.0);
        if place.words.is_some() && !is_word {
            let half = if node.tokens.len() > 1 { (place.width - 2.0 * GAP) / 2.0 } else { 0.0 };
            branches.push(
                html! { <path d={format!("M{x:.1} {}l{half:.1} 12h{:.1}z", y + 10.0, -2.0 * half)} /> },
            );
        }
        labels.push(html! {
            <g class={decoration.class} transform={format!("translate({x:.1} {y})")}
                data-points-at={node.mention.map(|mention| mention.to_string())}>
                if let Some(tooltip) = decoration.tooltip { <title>{ tooltip }</title> }
                if !is_word {
                    <rect x="-15" y="-10" width="30" height="20" rx="6" />
                    <text class="category">{ <&str>::from(node.category) }</text>
                }
                if let Some(words) = &place.words { <text class="words" y={words_y.to_string()}>{ words }</text> }
                if let Some(note) = decoration.note { <text class="note" y="-19">{ note }</text> }
                if decoration.is_x { <text class="x" x="25">{ "X" }</text> }
            </g>
        });
    }
    let width = places[tree.root()].width + 2.0 * GAP;
    html! {
        <svg class="phrase-tree" role="img" aria-label={label} viewBox={format!("{} 0 {width:.0} {height}", -GAP)}
            style={format!("min-width:{:.0}px;--width:{width:.0}px", width * LEAST_SCALE)}>
            <g class="branches">{ for branches }</g>
            { for labels }
        </svg>
    }
}
