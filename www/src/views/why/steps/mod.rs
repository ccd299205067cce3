//! A resolver's working, step by step. Everything here is read off the trace.

mod candidates;
mod centering;
mod chart;
mod hobbs;
mod learned;
mod region;
mod salience;
mod scorecards;
mod search;
mod settings;
mod stepper;
mod tree;
mod working;

use antecedent::Resolver;
use antecedent::document::MentionId;
use antecedent::resolve::{explain, quote};
use yew::prelude::*;

use candidates::{row_class, standing, tick};
use region::Region;

pub use centering::transition_square;
pub use settings::SettingsPanel;
use working::Working;

use crate::app::use_app;
use crate::figure::Marks;
use antecedent_workspace::Workspace;

/// The candidates of the selected mention, with the picture and the stepper.
#[function_component]
pub fn Decision() -> Html {
    let app = use_app();
    let Some(working) = Working::of(&app).filter(|working| !working.steps.is_empty()) else {
        return Html::default();
    };
    html! { <div class="stack working"><stepper::Stepper />{ picture(&working) }</div> }
}

/// The same in Present, which has the buttons elsewhere. It gives no answer before the steps have reached it.
#[function_component]
pub fn Slide() -> Html {
    let app = use_app();
    let Some(working) = Working::of(&app) else { return Html::default() };
    let (document, step) = (working.document(), working.shown.last());
    let mut place = format!(" in U{}", document.utterance_of(working.mention) + 1);
    place.extend(
        step.map(|step| format!(" · {} · {} of {}", step.stage, working.shown.len(), working.steps.len())),
    );
    html! {
        <div class="working">
            <h2>{ quote(document, working.mention) }<small>{ place }</small></h2>
            <p class="stepper-sentence" aria-live="polite" aria-atomic="true">
                { step.map(|step| explain(document, &app.analysis().resolution, step)) }
            </p>
            { picture(&working) }
        </div>
    }
}

/// The table of candidates for a mention that need not be selected.
pub fn candidates_of(workspace: &Workspace, mention: MentionId) -> Html {
    html! { <div class="working">{ candidates::table(&Working::at(workspace, mention, None)) }</div> }
}

fn picture(working: &Working) -> Html {
    let candidates = candidates::table(working);
    match working.app.analysis().settings.resolver {
        Resolver::Hobbs => html! { <>{ hobbs::picture(working) }{ candidates }</> },
        Resolver::HobbsSimple => html! { <>{ search::over_text(working) }{ candidates }</> },
        Resolver::LeftRight => html! { <>{ search::over_lists(working) }{ candidates }</> },
        Resolver::LappinLeass => salience::picture(working),
        Resolver::Centering => centering::picture(working),
        Resolver::Soon | Resolver::NgCardie | Resolver::Kehler | Resolver::Trained => {
            html! { <learned::Picture /> }
        }
        Resolver::Neural | Resolver::Given => candidates,
        Resolver::KennedyBoguraev | Resolver::Mitkov => scorecards::picture(working),
    }
}

/// Shows in the text what has become of each candidate so far.
pub fn mark(workspace: &Workspace, marks: &mut Marks) {
    let Some(working) = Working::of(workspace) else { return };
    let is_search = working.is_search();
    if working.current.is_none() && !is_search {
        return;
    }
    for (index, contender) in working.contenders().enumerate() {
        let mark = marks.mention(contender.mention);
        mark.class.push(working.class(contender));
        mark.note = Some(working.note(contender).into());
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
