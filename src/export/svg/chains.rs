//! The lines that join the mentions of a chain. They keep to the gaps between lines and to the margin.

use itertools::Itertools;

use crate::document::{IdVec, MentionId};
use crate::export::Layout;

const LANE: f32 = 7.0;
const CORNER: f32 = 4.0;

/// Where a line may touch a mention's box.
#[derive(Clone, Copy, Default)]
pub struct Anchor {
    pub line: usize,
    pub x: f32,
    pub top: f32,
    pub bottom: f32,
}

/// The free strips just above and just below a line of text.
#[derive(Clone, Copy)]
pub struct Clearance {
    pub above: f32,
    pub below: f32,
}

pub struct Routes {
    /// The later mention of each link, and the path's data.
    pub paths: Vec<(MentionId, String)>,
    /// How far the paths reach to the left of the text.
    pub margin: f32,
}

/// `anchors` holds the first and the last part of each mention's box.
pub fn routes(
    layout: &Layout,
    anchors: &IdVec<MentionId, (Anchor, Anchor)>,
    clearances: &[Clearance],
) -> Routes {
    let links = layout.entities.iter().flat_map(|entity| entity.ties.iter().map(|tie| (tie.from, tie.to)));
    // For each lane in the margin, the line down to which it is taken.
    let mut lanes: Vec<usize> = Vec::new();
    let mut paths = Vec::new();
    for (earlier, later) in links.sorted() {
        if layout.document.mentions[earlier].contains(&layout.document.mentions[later]) {
            continue;
        }
        let (from, to) = (anchors[earlier].1, anchors[later].0);
        let (x, y, end_x, end_y) = (from.x, from.bottom, to.x, to.top);
        let (below, above) = (clearances[from.line].below, clearances[to.line].above);
        let path = match to.line - from.line {
            0 => rounded(&[(x, from.top), (x, above), (end_x, above), (end_x, end_y)]),
            1 => {
                let (start, middle, end) = (below - 4.0, (below + above) / 2.0, above + 4.0);
                format!("M{x:.1} {y}V{start}C{x:.1} {middle} {end_x:.1} {middle} {end_x:.1} {end}V{end_y}")
            }
            _ => {
                let lane = lanes.iter().position(|&until| until <= from.line).unwrap_or(lanes.len());
                lanes.resize(lanes.len().max(lane + 1), 0);
                lanes[lane] = to.line;
                let (side, stagger) = (-LANE * (lane + 1) as f32, 2.5 * (lane % 3) as f32);
                let (below, above) = (below + stagger, above - stagger);
                rounded(&[(x, y), (x, below), (side, below), (side, above), (end_x, above), (end_x, end_y)])
            }
        };
        paths.push((later, path));
    }
    Routes { paths, margin: LANE * lanes.len() as f32 }
}

/// A path of horizontal and vertical strokes, with round corners.
fn rounded(points: &[(f32, f32)]) -> String {
    let towards = |(x, y): (f32, f32), other: (f32, f32)| {
        let step = |from: f32, to: f32| from + ((to - from) / 2.0).clamp(-CORNER, CORNER);
        format!("{:.1} {:.1}", step(x, other.0), step(y, other.1))
    };
    let at = |point| towards(point, point);
    let corner = |(before, corner, after)| {
        format!("L{}Q{} {}", towards(corner, before), at(corner), towards(corner, after))
    };
    let corners = points.iter().copied().tuple_windows().map(corner).join("");
    format!("M{}{corners}L{}", at(points[0]), at(points[points.len() - 1]))
}
