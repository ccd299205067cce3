//! A pair's feature vector and a linear classifier's weights, for Why? and the learning lab.

use antecedent::resolve::learned::{Feature, Linear, Value, Vector, signed};
use yew::prelude::*;

/// Each feature with its value. Those for which `is_read` holds stand out.
pub fn vector(features: &[Feature], vector: Vector, is_read: &dyn Fn(Feature) -> bool) -> Html {
    let cell = |&feature: &Feature| {
        let value = vector.get(feature);
        html! {
            <div class={classes!((value != Value::False).then_some("set"), is_read(feature).then_some("tested"))} title={feature.meaning()}>
                <dt>{ <&str>::from(feature) }</dt><dd>{ value.to_string() }</dd>
            </div>
        }
    };
    html! { <dl class="vector">{ for features.iter().map(cell) }</dl> }
}

/// Every weight, or with a pair only those that count for it, and then their sum.
pub fn weights(linear: &Linear, pair: Option<Vector>) -> Html {
    let held = linear.weights.iter().filter(|(test, _)| pair.is_none_or(|pair| test.holds(pair)));
    let mut rows = vec![("bias".to_owned(), linear.bias)];
    rows.extend(held.map(|(test, weight)| (test.to_string(), *weight)));
    let widest = rows.iter().map(|(_, weight)| u64::from(weight.unsigned_abs())).fold(100, u64::max);
    let row = |(name, weight): (String, i32)| {
        html! {
            <tr>
                <th scope="row" class="mono">{ name }</th>
                <td class="number">
                    <span class={classes!("term-bar", (weight < 0).then_some("against"))} aria-hidden="true"
                        style={format!("--width:{}%", 50 * u64::from(weight.unsigned_abs()) / widest)} />
                    { signed(weight as f32 / 100.0) }
                </td>
            </tr>
        }
    };
    html! {
        <table class="table terms">
            <thead><tr><th scope="col">{ "Test" }</th><th scope="col" class="number">{ "Weight" }</th></tr></thead>
            <tbody>{ for rows.into_iter().map(row) }</tbody>
            if let Some(pair) = pair {
                <tfoot><tr><th scope="row">{ "Sum, s. The chance is 1 / (1 + exp(−s))" }</th><td class="number">{ signed(linear.score(pair)) }</td></tr></tfoot>
            }
        </table>
    }
}
