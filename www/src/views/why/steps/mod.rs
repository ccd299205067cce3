//! A resolver's working, step by step. Everything here is read off the trace.

mod candidates;
mod centering;
mod chart;
mod hobbs;
mod learned;
mod region;
mod replay;
mod salience;
mod scorecards;
mod search;
mod settings;
mod stepper;
mod tree;

use antecedent::Resolver;
use antecedent::document::MentionId;
use antecedent::resolve::{explain, quote};
use yew::prelude::*;

use candidates::{row_class, standing, tick};
use region::Region;

pub use centering::transition_square;
use replay::Replay;
pub use settings::SettingsPanel;

use crate::app::use_app;
use crate::figure::Marks;
use antecedent_workspace::Workspace;

/// The candidates of the selected mention, with the picture and the stepper.
#[function_component]
pub fn Decision() -> Html {
    let app = use_app();
    let Some(replay) = Replay::of(&app).filter(|replay| !replay.steps.is_empty()) else {
        return Html::default();
    };
    html! { <div class="stack working"><stepper::Stepper />{ picture(&replay) }</div> }
}

/// The same in Present, which has the buttons elsewhere. It gives no answer before the steps have reached it.
#[function_component]
pub fn Slide() -> Html {
    let app = use_app();
    let Some(replay) = Replay::of(&app) else { return Html::default() };
    let (document, step) = (replay.document(), replay.shown.last());
    let mut place = format!(" in U{}", document.utterance_of(replay.mention) + 1);
    place.extend(
        step.map(|step| format!(" · {} · {} of {}", step.stage, replay.shown.len(), replay.steps.len())),
    );
    html! {
        <div class="working">
            <h2>{ quote(document, replay.mention) }<small>{ place }</small></h2>
            <p class="stepper-sentence" aria-live="polite" aria-atomic="true">
                { step.map(|step| explain(document, &app.analysis().resolution, step)) }
            </p>
            { picture(&replay) }
        </div>
    }
}

/// The table of candidates for a mention that need not be selected.
pub fn candidates_of(workspace: &Workspace, mention: MentionId) -> Html {
    html! { <div class="working">{ candidates::table(&Replay::at(workspace, mention, None)) }</div> }
}

fn picture(replay: &Replay) -> Html {
    let candidates = candidates::table(replay);
    match replay.app.analysis().settings.resolver {
        Resolver::Hobbs => html! { <>{ hobbs::picture(replay) }{ candidates }</> },
        Resolver::HobbsSimple => html! { <>{ search::over_text(replay) }{ candidates }</> },
        Resolver::LeftRight => html! { <>{ search::over_lists(replay) }{ candidates }</> },
        Resolver::LappinLeass => salience::picture(replay),
        Resolver::Centering => centering::picture(replay),
        Resolver::Soon | Resolver::NgCardie | Resolver::Kehler | Resolver::Trained => {
            html! { <learned::Picture /> }
        }
        Resolver::Neural | Resolver::Given => candidates,
        Resolver::KennedyBoguraev | Resolver::Mitkov => scorecards::picture(replay),
    }
}

/// Shows in the text what has become of each candidate so far.
pub fn mark(workspace: &Workspace, marks: &mut Marks) {
    let Some(replay) = Replay::of(workspace) else { return };
    let is_search = replay.is_search();
    if replay.current.is_none() && !is_search {
        return;
    }
    for (index, contender) in replay.contenders().enumerate() {
        let mark = marks.mention(contender.mention);
        mark.class.push(replay.class(contender));
        mark.note = Some(replay.note(contender).into());
        let label = contender.standing.label();
        mark.badge = Some(match (is_search, contender.standing.is_ruled_out()) {
            (true, true) => format!("{} ✗", index + 1).into(),
            (true, false) => format!("{} ✓", index + 1).into(),
            (false, true) => "✗".into(),
            // Of a sum, only the result fits.
            (false, false) => label.rsplit("= ").next().unwrap_or_default().to_owned().into(),
        });
    }
}
