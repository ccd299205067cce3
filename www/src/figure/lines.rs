//! Chain lines: which to draw, and where their ends are on the screen.

use std::collections::BTreeMap;
use std::fmt::Write;

use antecedent::Analysis;
use antecedent::document::{Form, LinkKind, MentionId};
use antecedent::resolve::{ChainId, Decision};
use web_sys::{DomRect, Element};
use yew::prelude::*;

use super::route::{Rect, Router};
use super::{Scene, number_in, select_all};
use crate::ui::colour;

/// A text with more mentions shows the lines of the selected and the lit chain only.
const FEW_MENTIONS: usize = 36;

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Style {
    Same,
    Describes,
    Split,
    Rival,
}

struct Line {
    from: MentionId,
    to: MentionId,
    style: Style,
}

/// The second reading of an ambiguous pronoun.
pub fn rival(analysis: &Analysis, mention: MentionId) -> Option<MentionId> {
    let is_pronoun = analysis.document.mentions[mention].features.form == Form::Pronoun;
    is_pronoun.then(|| Decision::of(&analysis.document, &analysis.resolution, mention).rival)?
}

/// The lines of one chain whose two ends pass the test.
fn of_chain(scene: &Scene, chain: ChainId, is_drawn: impl Fn(MentionId) -> bool) -> Vec<Line> {
    let analysis = &*scene.props.analysis;
    let ties = scene.entities.ties(analysis, chain).into_iter().map(|tie| {
        let style = if tie.kind == LinkKind::Identity { Style::Same } else { Style::Describes };
        Line { from: tie.from, to: tie.to, style }
    });
    let others = scene.entities.members[chain].iter().filter(|&&to| is_drawn(to)).flat_map(|&to| {
        let parts = analysis.resolution.links[to].parts.iter().map(move |&from| Line {
            from,
            to,
            style: Style::Split,
        });
        parts.chain(rival(analysis, to).map(|from| Line { from, to, style: Style::Rival }))
    });
    let mentions = &analysis.document.mentions;
    let nests = |outer: MentionId, inner: MentionId| mentions[outer].contains(&mentions[inner]);
    let shows = |mention| is_drawn(mention) && scene.chain(mention).is_some();
    let lines = ties.chain(others);
    lines
        .filter(|line| {
            shows(line.from) && shows(line.to) && !nests(line.from.min(line.to), line.from.max(line.to))
        })
        .collect()
}

pub fn shows_all(scene: &Scene) -> bool {
    scene.props.analysis.document.mentions.len() <= FEW_MENTIONS
}

pub fn draw(scene: &Scene, root: &Element, lit: Option<MentionId>) {
    let Some(svg) = root.first_element_child() else { return };
    let mut stressed: Vec<ChainId> =
        [scene.props.selected, lit].into_iter().filter_map(|id| scene.chain(id?)).collect();
    stressed.dedup();
    let chains =
        if shows_all(scene) { scene.entities.members.ids().iter().collect() } else { stressed.clone() };
    if chains.is_empty() {
        svg.set_inner_html("");
        return;
    }

    let elements: BTreeMap<MentionId, Element> = select_all(root, ".mention")
        .filter_map(|element| Some((number_in(&element, "data-id")?, element)))
        .collect();
    let origin = root.get_bounding_client_rect();
    let mut router = router(root, &origin);
    let mut paths = String::new();
    for chain in chains {
        for line in of_chain(scene, chain, |mention| elements.contains_key(&mention)) {
            let boxes = |mention| rects(&elements[&mention], &origin);
            let (earlier, later) = (boxes(line.from.min(line.to)), boxes(line.from.max(line.to)));
            let Some((&from, &to)) = earlier.last().zip(later.first()) else { continue };
            let colour = colour(scene.chain(line.from).and_then(|chain| scene.entities.index(chain)));
            let stress = match (stressed.contains(&chain), lit.and_then(|lit| scene.chain(lit))) {
                (true, _) => "stressed",
                (false, Some(_)) => "faint",
                (false, None) => "",
            };
            let style: &str = line.style.into();
            write!(paths, r#"<path class="{colour} {style} {stress}" d="{}"/>"#, router.route(from, to)).ok();
        }
    }
    svg.set_inner_html(&paths);
}

fn router(root: &Element, origin: &DomRect) -> Router {
    let column = select_all(root, ".utterance-text").next().and_then(|text| rects(&text, origin).pop());
    let column = column.unwrap_or_default();
    let in_column = |row: &Rect| row.left < column.right && column.left < row.right;
    let rows = select_all(root, ".words, .utterance-head, .centers, .utterance-note");
    let rows = rows.flat_map(|element| rects(&element, origin)).filter(in_column).collect();
    // The style sheet leaves a gap between lines that is about as high as the words.
    let words = select_all(root, ".words").next().and_then(|words| rects(&words, origin).pop());
    Router::new(rows, words.map_or(0, |words| words.bottom - words.top))
}

/// One for each line that the element runs over.
fn rects(element: &Element, origin: &DomRect) -> Vec<Rect> {
    let list = element.get_client_rects();
    let (x, y) = (origin.left(), origin.top());
    let place = |rect: DomRect| Rect {
        left: (rect.left() - x).round() as i32,
        top: (rect.top() - y).round() as i32,
        right: (rect.right() - x).round() as i32,
        bottom: (rect.bottom() - y).round() as i32,
    };
    (0..list.length()).filter_map(|index| list.get(index)).map(place).collect()
}

/// Explains the broken lines, where there are any.
pub fn legend(scene: &Scene) -> Html {
    let chains = scene.entities.members.ids().iter().filter(|_| shows_all(scene));
    let used: Vec<Style> =
        chains.flat_map(|chain| of_chain(scene, chain, |_| true)).map(|line| line.style).collect();
    let meanings = [
        (Style::Describes, "apposition or predication"),
        (Style::Split, "split antecedent"),
        (Style::Rival, "another likely reading"),
    ];
    let entries = meanings.into_iter().filter(|(style, _)| used.contains(style)).map(|(style, meaning)| {
        html! {
            <li>
                <svg viewBox="0 0 28 4" aria-hidden="true"><path class={<&str>::from(style)} d="M1 2H27" /></svg>
                { meaning }
            </li>
        }
    });
    html! { if used.iter().any(|&style| style != Style::Same) { <ul class="legend">{ for entries }</ul> } }
}
