//! Stands in until the page has corrections and exercises.
use crate::state;
pub use crate::teach::is_exercise;
use yew::prelude::*;

pub fn corrections(_state: &state::State) -> &antecedent::teach::Corrections {
    Box::leak(Box::default())
}

pub fn exercise(_state: &state::State) -> Option<&antecedent::teach::Exercise> {
    None
}

pub fn open(_: &mut state::State, _: antecedent::teach::Corrections, _: Option<antecedent::teach::Exercise>) {
}

#[derive(PartialEq, Properties)]
pub struct ChooserProps {
    pub chosen: antecedent::teach::Exercise,
    pub on_change: Callback<antecedent::teach::Exercise>,
}

#[function_component]
pub fn ExerciseChooser(_: &ChooserProps) -> Html {
    Html::default()
}
