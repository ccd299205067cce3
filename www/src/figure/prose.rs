//! Utterances that run on in their paragraphs, each after a small mark for the transition into it.

use std::ops::Range;

use antecedent::document::MentionId;
use yew::prelude::*;

use super::{Scene, row, words};

pub fn view(scene: &Scene, utterances: Range<usize>, first_drawn: MentionId) -> Html {
    let all = &scene.props.analysis.document.utterances;
    let mut paragraphs: Vec<Vec<Html>> = Vec::new();
    for index in utterances {
        let sentence = html! {
            <>
                <span class={row::class(scene, index, "sentence")}>
                    { row::transition(scene, index) }
                    <span class="words">{ words::view(scene, index, first_drawn) }</span>
                </span>
                { " " }
                { row::note(scene, index) }
            </>
        };
        match paragraphs.last_mut() {
            Some(paragraph)
                if !all[index].starts_paragraph && all[index].speaker == all[index - 1].speaker =>
            {
                paragraph.push(sentence);
            }
            _ => paragraphs.push(vec![sentence]),
        }
    }
    paragraphs.into_iter().map(|sentences| html! { <div class="running">{ for sentences }</div> }).collect()
}
