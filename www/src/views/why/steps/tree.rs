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
const LABEL_WIDTH: f32 = 30.0;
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
    x: f32,
    /// `None` for a node under a triangle.
    depth: Option<usize>,
}

impl Place {
    fn y(&self) -> f32 {
        TOP + LEVEL * self.depth.unwrap_or(0) as f32
    }
}

/// How far a subtree reaches to the left and the right of its root, at each level from the top.
type Outline = Vec<(f32, f32)>;

/// Sisters stand as close as their outlines allow, so a deep phrase tucks in under a shallow one.
fn lay_out(document: &Document, tree: &Phrases) -> (Vec<Place>, Outline) {
    let mut places = vec![Place::default(); tree.nodes.len()];
    let mut outlines = vec![Outline::new(); tree.nodes.len()];
    let mut holds_np = vec![false; tree.nodes.len()];
    let centred = |width: f32| (-width / 2.0, width / 2.0);
    // Children come before their parents. Until the second pass, `x` counts from the parent.
    for (id, node) in tree.nodes.iter().enumerate() {
        holds_np[id] =
            node.children.iter().any(|&it| holds_np[it] || tree.nodes[it].category == Category::Np);
        let label = if node.mention.is_some() { NOTE_WIDTH } else { LABEL_WIDTH + GAP };
        if holds_np[id] {
            let below = place_sisters(&node.children, &mut places, &outlines);
            outlines[id] = std::iter::once(centred(label)).chain(below).collect();
            continue;
        }
        let words = shorten(&document.text[document.span(node.tokens).range()], 28);
        let width = words.chars().count() as f32 * LETTER + GAP;
        let is_word = node.category == Category::Word;
        outlines[id] = if is_word { vec![centred(width)] } else { vec![centred(width.max(label)); 2] };
        places[id] = Place { words: Some(words), width, ..Place::default() };
    }
    places[tree.root()].depth = Some(0);
    for (id, node) in tree.nodes.iter().enumerate().rev() {
        let Place { words: None, depth: Some(depth), x, .. } = places[id] else { continue };
        for &child in &node.children {
            places[child].x += x;
            places[child].depth = Some(depth + 1);
        }
    }
    (places, outlines.swap_remove(tree.root()))
}

/// Centres them under their parent, and returns their joint outline.
fn place_sisters(sisters: &[NodeId], places: &mut [Place], outlines: &[Outline]) -> Outline {
    let (mut joint, mut x) = (Outline::new(), 0.0);
    for &sister in sisters {
        x = joint.iter().zip(&outlines[sister]).map(|(before, own)| before.1 - own.0).fold(x, f32::max);
        places[sister].x = x;
        for (level, &(left, right)) in outlines[sister].iter().enumerate() {
            match joint.get_mut(level) {
                Some(reach) => reach.1 = x + right,
                None => joint.push((x + left, x + right)),
            }
        }
    }
    let middle = x / 2.0;
    sisters.iter().for_each(|&sister| places[sister].x -= middle);
    joint.into_iter().map(|(left, right)| (left - middle, right - middle)).collect()
}

/// Returns the tree's natural width and height too.
pub fn draw(
    document: &Document,
    tree: &Phrases,
    label: String,
    decorate: impl Fn(NodeId) -> Decoration,
) -> ([u32; 2], Html) {
    if tree.nodes.len() > MAX_NODES {
        return ([0, 0], html! { <p class="hint">{ "This sentence is too long to draw." }</p> });
    }
    let (places, outline) = lay_out(document, tree);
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
    let left = outline.iter().map(|reach| reach.0).fold(0.0, f32::min) - GAP / 2.0;
    let width = (outline.iter().map(|reach| reach.1).fold(0.0, f32::max) + GAP / 2.0 - left) as u32;
    let svg = html! {
        <svg class="phrase-tree" role="img" aria-label={label} viewBox={format!("{left:.0} 0 {width} {height}")}>
            <g class="branches">{ for branches }</g>
            { for labels }
        </svg>
    };
    ([width, height as u32], svg)
}
