//! Two partitions over one row of mentions, with the missing and the spurious links marked.

use antecedent::metrics::{ChainLink, Named, Partitions, Side};
use itertools::Itertools;
use yew::prelude::*;

use crate::ui;

const MARGIN: i32 = 76;
const RADIUS: i32 = 14;
const GAP: i32 = 20;
/// From the middle line to the centre of a mention.
const ROW: i32 = 21;
const CHARACTER_WIDTH: i32 = 8;
const MOST_CHARACTERS: usize = 10;

/// How far an arc rises above its mentions.
fn rise(link: &ChainLink) -> i32 {
    (10 + 8 * link.later.abs_diff(link.earlier) as i32).min(66)
}

pub fn picture(named: &Named, partitions: &Partitions) -> Html {
    let names: Vec<String> = named.names.iter().map(|name| ui::shorten(name, MOST_CHARACTERS)).collect();
    let longest = names.iter().map(|name| name.chars().count() as i32).max().unwrap_or(1);
    let node_width = 2 * RADIUS + (longest - 1) * CHARACTER_WIDTH;
    let x = |mention: usize| MARGIN + node_width / 2 + mention as i32 * (node_width + GAP);
    let reach = |side| ROW + RADIUS + 8 + partitions.links(side).iter().map(rise).max().unwrap_or(0);
    let (width, above, below) =
        (x(names.len()) - node_width / 2 - GAP + 4, reach(Side::Key), reach(Side::Response));

    let half = |side: Side| {
        let (sign, chains) = (if side == Side::Key { -1 } else { 1 }, partitions.chains_of(side));
        let (y, foot) = (sign * ROW, sign * (ROW + RADIUS));
        let arcs = partitions.links(side).into_iter().map(|link| {
            let (from, to, top) = (x(link.earlier) + 3, x(link.later) - 3, foot + sign * rise(&link) * 4 / 3);
            let class = classes!("lab-link", (!link.shared).then_some(fault(side)));
            let middle = format!("M{} {}", (from + to) / 2 - 4, foot + sign * rise(&link) - 4);
            html! {
                <>
                    <path class={class} d={format!("M{from} {foot}C{from} {top} {to} {top} {to} {foot}")} />
                    if !link.shared && side == Side::Response {
                        <path class="lab-cross" d={middle + "l8 8m0-8l-8 8"} />
                    }
                </>
            }
        });
        let nodes = names.iter().enumerate().map(|(mention, name)| {
            let index = chains.get(&mention).map(|chain| chain + 1);
            html! {
                <g class={classes!("lab-node", ui::colour(index))} transform={format!("translate({} {y})", x(mention))}>
                    <rect x={(-node_width / 2).to_string()} y={(-RADIUS).to_string()} rx={RADIUS.to_string()}
                        width={node_width.to_string()} height={(2 * RADIUS).to_string()} />
                    <text>{ name }</text>
                </g>
            }
        });
        html! { <g><text class="lab-side" y={y.to_string()}>{ side.to_string() }</text>{ for arcs }{ for nodes }</g> }
    };
    let faults = [Side::Key, Side::Response].map(|side| {
        let lost = partitions.links(side).into_iter().filter(|link| !link.shared).collect_vec();
        let pairs =
            lost.iter().map(|link| format!("{}–{}", names[link.earlier], names[link.later])).join(", ");
        let words =
            ui::count(lost.len(), &format!("{} link", fault(side))) + if lost.is_empty() { "" } else { ": " };
        html! { <li class={classes!("lab-legend", fault(side))}>{ words }{ pairs }</li> }
    });
    html! {
        <figure class="lab-picture">
            <div class="scroll-x" tabindex="0" role="region" aria-label="Picture of the partitions">
                <svg viewBox={format!("0 {} {width} {}", -above, above + below)} role="img"
                    aria-label={format!("Key {}. Response {}.", named.written(Side::Key), named.written(Side::Response))}
                    style={format!("min-width: {}px; max-width: {}px", width * 2 / 3, width * 4 / 3)}>
                    { half(Side::Key) }{ half(Side::Response) }
                </svg>
            </div>
            <figcaption><ul>{ for faults }</ul></figcaption>
        </figure>
    }
}

/// What a link of one side is called when the other side lacks it.
fn fault(side: Side) -> &'static str {
    if side == Side::Key { "missing" } else { "spurious" }
}
