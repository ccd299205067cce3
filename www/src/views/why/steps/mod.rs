//! A resolver's working, step by step. Everything here is read off the trace.

mod candidates;
mod centering;
mod chart;
mod hobbs;
mod learned;
mod region;
mod salience;
mod search;
mod settings;
mod stepper;
mod tree;
mod working;

use antecedent::Resolver;
use antecedent::resolve::quote;
use yew::prelude::*;

use candidates::{row_class, standing, tick};
use region::Region;

pub use settings::SettingsPanel;
use working::Working;

use crate::app::use_app;
use crate::figure::Marks;
use crate::ui::Dialog;
use antecedent_workspace::{Tab, Workspace};

/// The candidates of the selected mention, with the picture and the stepper.
#[function_component]
pub fn Decision() -> Html {
    let app = use_app();
    let enlarged = use_state(|| false);
    let Some(working) = Working::of(&app).filter(|working| !working.steps.is_empty()) else {
        return Html::default();
    };
    let set = |value| {
        let enlarged = enlarged.clone();
        Callback::from(move |()| enlarged.set(value))
    };
    let content = html! { <div class="stack working"><stepper::Stepper />{ picture(&working) }</div> };
    let title = format!(
        "{}: {}",
        app.analysis().settings.resolver.title(),
        quote(working.document(), working.mention)
    );
    html! {
        <div class="enlargeable">
            <button class="button quiet icon enlarge no-print" aria-label="Enlarge" title="Enlarge"
                onclick={set(true).reform(|_| ())}>
                <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M9.5 2.5h4v4m0-4L9 7M6.5 13.5h-4v-4m0 4L7 9" /></svg>
            </button>
            if *enlarged {
                <Dialog {title} class="enlarged" on_close={set(false)}>{ content }</Dialog>
            } else {
                { content }
            }
        </div>
    }
}

fn picture(working: &Working) -> Html {
    let candidates = candidates::table(working);
    match working.app.analysis().settings.resolver {
        Resolver::Hobbs => html! { <>{ hobbs::picture(working) }{ candidates }</> },
        Resolver::HobbsSimple => html! { <>{ search::over_text(working) }{ candidates }</> },
        Resolver::LeftRight => html! { <>{ search::over_lists(working) }{ candidates }</> },
        Resolver::LappinLeass => salience::picture(working),
        Resolver::Centering => centering::picture(working),
        Resolver::Soon | Resolver::NgCardie | Resolver::Kehler => html! { <learned::Picture /> },
        Resolver::Neural | Resolver::Given | Resolver::KennedyBoguraev | Resolver::Mitkov => candidates,
    }
}

/// Shows in the text what has become of each candidate so far.
pub fn mark(workspace: &Workspace, marks: &mut Marks) {
    let Some(working) = Working::of(workspace).filter(|_| workspace.tab() == Tab::Why) else { return };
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
