//! A metric's formulas, with the numbers filled in.

use antecedent::metrics::{Formula, Metric, Partitions, Scores, Side, Working};
use itertools::Itertools;
use yew::prelude::*;

pub fn percent(fraction: f64) -> String {
    format!("{:.1}", 100.0 * fraction)
}

pub fn worked(metric: Metric, partitions: &Partitions, scores: &Scores) -> Html {
    let working = |Working { part, recall, precision }: Working| {
        html! {
            <>
                if let Some(part) = part { <p class="hint">{ format!("Over {part}") }</p> }
                { equation("R", "Recall", metric.symbols(Side::Key), &recall) }
                { equation("P", "Precision", metric.symbols(Side::Response), &precision) }
            </>
        }
    };
    html! {
        <div class="score-formulas">
            { for metric.workings(partitions).into_iter().map(working) }
            { f1(metric, scores) }
        </div>
    }
}

pub fn conll(scores: &Scores) -> Html {
    let names = Metric::CONLL.iter().map(|metric| metric.title()).join(" + ");
    let figures = Metric::CONLL.iter().map(|&metric| percent(scores.figures(metric).f1)).join(" + ");
    let steps = [fraction([names, "3".to_owned()]), fraction([figures, "3".to_owned()])];
    html! { <div class="score-formulas">{ line("F1", "CoNLL score", steps, scores.conll()) }</div> }
}

fn equation(symbol: &'static str, name: &'static str, symbols: [String; 2], formula: &Formula) -> Html {
    let sums = formula.has_sums().then(|| formula.written());
    let steps = [Some(symbols), sums, Some(formula.ratio().written())].into_iter().flatten().map(fraction);
    line(symbol, name, steps, formula.ratio().value())
}

fn f1(metric: Metric, scores: &Scores) -> Html {
    let (figures, parts) = (scores.figures(metric), scores.parts(metric));
    let (recall, precision) = (percent(figures.recall), percent(figures.precision));
    let steps = match metric {
        Metric::Blanc => [
            ["Σ F1".to_owned(), "kinds of link in the key".to_owned()],
            [
                parts.iter().map(|part| percent(part.f1)).pad_using(1, |_| "0".into()).join(" + "),
                parts.len().to_string(),
            ],
        ],
        _ => [
            ["2 · R · P".to_owned(), "R + P".to_owned()],
            [format!("2 · {recall} · {precision}"), format!("{recall} + {precision}")],
        ],
    };
    line("F1", "F1", steps.map(fraction), figures.f1)
}

fn line(symbol: &'static str, name: &'static str, steps: impl IntoIterator<Item = Html>, value: f64) -> Html {
    let step = |step: Html| html! { <span class="score-step"><span>{ "=" }</span>{ step }</span> };
    html! {
        <p class="score-equation">
            <abbr title={name}>{ symbol }</abbr>
            <span class="score-steps">
                { for steps.into_iter().map(step) }
                { step(html! { <strong>{ percent(value) }{ "%" }</strong> }) }
            </span>
        </p>
    }
}

fn fraction([above, below]: [String; 2]) -> Html {
    html! {
        <span class="score-fraction">
            <span>{ above }</span><span class="sr-only">{ " over " }</span><span>{ below }</span>
        </span>
    }
}
