//! The Export dialog.

use antecedent::export::{Figure, Format, Layout, figure};
use antecedent_workspace::Workspace;
use gloo::file::{Blob, ObjectUrl};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};
use yew::prelude::*;

use crate::app::use_app;
use crate::ui::{self, CopyField, DialogButton, Downloads, radios};

/// Sharp on a projector and in print.
const PNG_SCALE: f64 = 3.0;
/// Safari draws nothing on a larger canvas.
const MOST_PIXELS: f64 = 16_000_000.0;
/// A larger export is saved without being shown.
const MOST_BYTES_SHOWN: usize = 400_000;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    File(Format),
    Png,
}

const KINDS: &[(Kind, &str)] = &[
    (Kind::File(Format::Svg), "Figure as SVG"),
    (Kind::Png, "Figure as PNG"),
    (Kind::File(Format::Latex), "LaTeX"),
    (Kind::File(Format::Csv), "Centering table as CSV"),
    (Kind::File(Format::CsvMentions), "Mentions as CSV"),
    (Kind::File(Format::CsvEntities), "Entities as CSV"),
    (Kind::File(Format::Text), "Text with pronouns replaced"),
];

#[function_component]
pub fn ExportButton() -> Html {
    let disabled = use_app().analysis().document.utterances.is_empty();
    html! { <DialogButton label="Export" class="quiet" dialog_class="wide" {disabled}><Exporting /></DialogButton> }
}

fn layout(workspace: &Workspace) -> Layout<'_> {
    Layout::new(workspace.analysis()).with_corrections(workspace.text().editor.corrections())
}

#[function_component]
fn Exporting() -> Html {
    let app = use_app();
    let kind = use_state(|| KINDS[0].0);
    let choose = Callback::from({
        let kind = kind.setter();
        move |chosen| kind.set(chosen)
    });
    let problem = use_state(|| None::<&'static str>);
    let format = if let Kind::File(format) = *kind { format } else { Format::Svg };
    let made = use_memo((app.analysis().clone(), format), |_| {
        let content = AttrValue::from(format.write(&layout(&app)));
        (svg_url(&content), content)
    });
    let (url, content) = &*made;
    let onclick = {
        let (app, kind, content, problem) = (app.clone(), *kind, content.clone(), problem.setter());
        move |_| {
            let stem = antecedent_workspace::file_stem(&app.analysis().document.text);
            if kind != Kind::Png {
                return ui::download(&(stem + format.suffix()), format.media_type(), content.as_bytes());
            }
            let (figure, problem) = (figure(&layout(&app)), problem.clone());
            spawn_local(async move {
                let saved =
                    png(&figure).await.map(|bytes| ui::download(&(stem + ".png"), "image/png", &bytes));
                problem.set(saved.err());
            });
        }
    };
    let is_shown = content.len() <= MOST_BYTES_SHOWN;
    let is_text = is_shown && format != Format::Svg;
    let download = html! { <button class={classes!("button", (!is_text).then_some("primary"))} {onclick}>{ "Download" }</button> };
    html! {
        <div class="exporter">
            { radios("Format", KINDS, *kind, &choose) }
            <div class="stack">
                if app.text().is_stale() {
                    <p class="notice">{ "Your latest edit is not analysed yet, so it is not in the export." }</p>
                }
                if is_text {
                    <CopyField label="Preview" button="Copy" text={content.clone()}>{ download }</CopyField>
                } else {
                    if is_shown {
                        <div class="export-preview" tabindex="0" role="region" aria-label="Preview">
                            <img src={url.to_string()} alt="The figure as it will be saved" />
                        </div>
                    } else {
                        <p class="hint">{ "This is too long for a preview." }</p>
                    }
                    <div>{ download }</div>
                }
                if let Some(message) = problem.filter(|_| *kind == Kind::Png) {
                    <p class="notice problem" role="alert">{ message }</p>
                }
                <h3>{ "Or an annotated file" }</h3>
                <Downloads />
            </div>
        </div>
    }
}

fn svg_url(svg: &str) -> ObjectUrl {
    Blob::new_with_options(svg, Some(Format::Svg.media_type())).into()
}

async fn png(figure: &Figure) -> Result<Vec<u8>, &'static str> {
    let scale = PNG_SCALE.min((MOST_PIXELS / f64::from(figure.width) / f64::from(figure.height)).sqrt());
    if scale < 1.0 {
        return Err("This figure is too tall for a PNG. Export it as SVG, or shorten the text.");
    }
    rasterised(figure, scale)
        .await
        .map_err(|_| "The browser could not draw the PNG. Export the figure as SVG.")
}

async fn rasterised(figure: &Figure, scale: f64) -> Result<Vec<u8>, JsValue> {
    let (url, image) = (svg_url(&figure.svg), HtmlImageElement::new()?);
    image.set_src(&url);
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement = gloo::utils::document().create_element("canvas")?.unchecked_into();
    canvas.set_width((f64::from(figure.width) * scale) as u32);
    canvas.set_height((f64::from(figure.height) * scale) as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    let (width, height) = (canvas.width().into(), canvas.height().into());
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    let blob = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            reject.call1(&JsValue::NULL, &error).ok();
        }
    });
    let blob: web_sys::Blob = JsFuture::from(blob).await?.dyn_into()?;
    Ok(js_sys::Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?).to_vec())
}
