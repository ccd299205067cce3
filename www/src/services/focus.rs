//! Moves the focus and the window.

use antecedent::document::MentionId;
use antecedent_workspace::Focus;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// A jump has landed once the page's height has stood still for this many checks.
const CALM_CHECKS: usize = 4;
const MOST_CHECKS: usize = 40;
const CHECK_MS: u32 = 30;

thread_local! {
    static LAST_JUMP: std::cell::Cell<MentionId> = std::cell::Cell::default();
}

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn move_to(target: Focus) {
    let selector = match target {
        Focus::Mention(mention) => &format!("[data-mention='{mention}']"),
        Focus::Token(token) => &format!("[data-token='{token}']"),
        Focus::Panel => "#panel",
        Focus::PresentButton => "#present",
        Focus::CorrectionStatus => "#correct-status",
        Focus::Question => "#exercise-heading",
        Focus::Verdict => "#exercise-verdict",
        Focus::Counterexample => "#trial-text",
        Focus::VersionB => "#version-b",
        Focus::Examples => "#examples",
    };
    // The panel is tall, and scrolling to it would undo the jump that came with it.
    let options = FocusOptions::new();
    options.set_prevent_scroll(target == Focus::Panel);
    find(selector).map(|element| element.focus_with_options(&options));
}

/// In a long text, the rows around the mention are drawn only once they are in sight, which moves it. So the
/// scrolling is repeated until they have settled.
pub fn reveal(mention: MentionId) {
    let page_height = || find(".figure").map_or(0, |figure| figure.offset_height());
    let scroll = move || {
        if let Some(element) = find(&format!("[data-mention='{mention}']")) {
            scroll_to(&element);
        }
    };
    LAST_JUMP.set(mention);
    scroll();
    let mut height = page_height();
    spawn_local(async move {
        let mut calm = 0;
        for _ in 0..MOST_CHECKS {
            next_frame().await;
            TimeoutFuture::new(CHECK_MS).await;
            if calm == CALM_CHECKS || LAST_JUMP.get() != mention {
                return;
            }
            calm += 1;
            if std::mem::replace(&mut height, page_height()) != height {
                calm = 0;
                scroll();
            }
        }
    });
}

/// In an embed only the text is scrolled, since `scrollIntoView` would move the page that holds it too.
fn scroll_to(element: &HtmlElement) {
    let Some(text) = find("[data-embed] .reading") else {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        return element.scroll_into_view_with_scroll_into_view_options(&options);
    };
    let (outer, inner) = (text.get_bounding_client_rect(), element.get_bounding_client_rect());
    if inner.top() < outer.top() || inner.bottom() > outer.bottom() {
        text.scroll_by_with_x_and_y(0.0, inner.bottom() - outer.top() - outer.height() * 0.7);
    }
}

async fn next_frame() {
    let frame =
        js_sys::Promise::new(&mut |resolve, _| drop(gloo::utils::window().request_animation_frame(&resolve)));
    wasm_bindgen_futures::JsFuture::from(frame).await.ok();
}
