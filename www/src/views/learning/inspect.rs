//! The learning curve, and precision and recall as the threshold moves.

use antecedent::learn::{Confusion, Outcome};
use antecedent_workspace::learning::Event;
use yew::prelude::*;

use crate::app::App;
use crate::ui;

/// The plot's left edge and width, in the units of its view box. A percent is one unit high.
const LEFT: usize = 30;
const WIDTH: usize = 240;

type Series = (&'static str, Vec<Option<u8>>);

pub fn view(app: &App, outcome: &Outcome) -> Html {
    let threshold = app.saved().labs.learning.threshold;
    let at = Outcome::THRESHOLDS.iter().position(|&listed| listed >= threshold).unwrap_or(0);
    let (confusion, is_measured) = (outcome.thresholds[at], outcome.held_out_pairs > 0);
    let by_threshold =
        |figure: fn(Confusion) -> Option<u8>| outcome.thresholds.iter().map(|&it| figure(it)).collect();
    let ticks = Outcome::THRESHOLDS.map(|it| if it % 20 == 10 { format!("{it}%") } else { String::new() });
    let sizes: Vec<String> = outcome.curve.iter().map(|point| size(point.pairs)).collect();
    let curve = [
        ("Held-out pairs", outcome.curve.iter().map(|point| point.held_out.f1()).collect()),
        ("Training pairs", outcome.curve.iter().map(|point| point.training.f1()).collect()),
    ];
    let measured_on = match is_measured {
        true => format!("On {} held-out pairs, which the learner never saw.", outcome.held_out_pairs),
        false => "This text is too short to hold any pairs out, so these figures are on the training pairs, and flatter the model. Train on GUM for a learning curve.".to_owned(),
    };
    html! {
        <>
            <p class="hint">{ measured_on }</p>
            <div class="learning-columns">
                <div class="stack">
                    { chart("Precision and recall, by threshold", &ticks, [("Precision", by_threshold(Confusion::precision)), ("Recall", by_threshold(Confusion::recall))], Some(at)) }
                    <label class="field">
                        { format!("Accept a pair over {threshold}%") }
                        <input type="range" min="5" max="95" step="5" value={threshold.to_string()}
                            oninput={app.on(|event: InputEvent| Event::Threshold(ui::value(&event).parse().unwrap_or(50)))} />
                    </label>
                    <p class="learning-figures" aria-live="polite">
                        { format!("Precision {}, recall {}, F1 {}. It finds {} coreferent pairs, misses {}, and accepts {} others.",
                            percent(confusion.precision()), percent(confusion.recall()), percent(confusion.f1()),
                            confusion.found, confusion.missed, confusion.spurious) }
                    </p>
                </div>
                if outcome.curve.len() > 1 { { chart("F1 at 50%, by the number of training pairs", &sizes, curve, None) } }
            </div>
        </>
    }
}

fn percent(figure: Option<u8>) -> String {
    figure.map_or("undefined".to_owned(), |figure| format!("{figure}%"))
}

fn size(pairs: u32) -> String {
    if pairs < 2000 { pairs.to_string() } else { format!("{}k", (pairs + 500) / 1000) }
}

/// Two series in percent over at least two ticks, with a rule at one of them.
fn chart(title: &'static str, ticks: &[String], series: [Series; 2], rule: Option<usize>) -> Html {
    let x = |index: usize| LEFT + index * WIDTH / (ticks.len() - 1);
    let mut grid = String::new();
    let mut labels = Vec::new();
    for level in [0, 50, 100] {
        grid += &format!("M{LEFT} {}h{WIDTH}", 100 - level);
        labels.push((LEFT - 14, 103 - level, level.to_string()));
    }
    labels.extend(ticks.iter().enumerate().map(|(index, tick)| (x(index), 114, tick.clone())));
    let mut spoken = title.to_owned();
    let mut lines = Vec::new();
    for ((name, values), class) in series.iter().zip(["first", "second"]) {
        let mut points = String::new();
        spoken += &format!(". {name}:");
        for (index, value) in values.iter().enumerate() {
            points.extend(value.map(|value| format!("{},{} ", x(index), 100 - value)));
            if !ticks[index].is_empty() {
                spoken += &format!(" {} at {},", percent(*value), ticks[index]);
            }
        }
        lines.push(html! { <polyline {class} {points} /> });
    }
    html! {
        <figure class="learning-chart">
            <figcaption>{ title }{ " " }<span class="first">{ series[0].0 }</span>{ " " }<span class="second">{ series[1].0 }</span></figcaption>
            <svg viewBox="0 -6 290 126" role="img" aria-label={spoken}>
                <path class="grid" d={grid} />
                { rule.map(|index| html! { <path class="rule" d={format!("M{} 0v100", x(index))} /> }) }
                { for labels.into_iter().map(|(x, y, text)| html! { <text x={x.to_string()} y={y.to_string()}>{ text }</text> }) }
                { for lines }
            </svg>
        </figure>
    }
}
