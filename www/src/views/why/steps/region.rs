//! A box that scrolls, and keeps the current part of a picture in view without moving the page.

use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[function_component]
pub fn Region(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect({
        let node = node.clone();
        move || node.cast::<Element>().iter().for_each(reveal)
    });
    html! {
        <div ref={node} class={classes!("scroll-x", "steps-region", props.class.clone())} tabindex="0" role="region"
            aria-label={&props.label}>{ props.children.clone() }</div>
    }
}

fn reveal(region: &Element) {
    let find = |selector| region.query_selector(selector).ok().flatten();
    let Some(part) = find(".current").or_else(|| find(".chosen")).or_else(|| find(".target")) else { return };
    let (outer, inner) = (region.get_bounding_client_rect(), part.get_bounding_client_rect());
    let shift = |outer: (f64, f64), inner: (f64, f64)| {
        let is_in_view = outer.0 <= inner.0 && inner.0 + inner.1 <= outer.0 + outer.1 || inner.1 >= outer.1;
        if is_in_view { 0.0 } else { inner.0 - outer.0 + (inner.1 - outer.1) / 2.0 }
    };
    region.scroll_by_with_x_and_y(
        shift((outer.x(), outer.width()), (inner.x(), inner.width())),
        shift((outer.y(), outer.height()), (inner.y(), inner.height())),
    );
}
