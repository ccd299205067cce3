//! The glyphs that a page draws, with their letters and places.

use hayro_interpret::font::{Glyph as Shape, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::hayro_syntax::object::Dict;
use hayro_interpret::hayro_syntax::page::Page;
use hayro_interpret::kurbo::{Affine, BezPath, Point, Rect};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, RenderContent, SoftMask, TransformExt, interpret_page,
};

/// A glyph's own space has so many units to the font's size.
const EM: f64 = 1000.0;

/// In points, from the top left of the page.
pub struct Glyph {
    pub letters: String,
    pub left: f64,
    pub right: f64,
    pub baseline: f64,
    pub size: f64,
    /// It is turned, as a watermark or a stamp in the margin is, or the file itself marks it as no content.
    is_aside: bool,
}

#[derive(Default)]
pub struct Drawn {
    glyphs: Vec<Glyph>,
    /// Glyphs whose font does not say which letters they are.
    nameless: usize,
    has_picture: bool,
    /// For each open stretch of marked content, whether it is a running head or the like.
    artifacts: Vec<bool>,
    last_run: Option<(Point, usize)>,
}

pub fn of<'a>(page: &Page<'a>, pdf: &'a Pdf, cache: &InterpreterCache<'a>) -> Drawn {
    let (width, height) = page.render_dimensions();
    let settings =
        InterpreterSettings { render_content: RenderContent::PAGE, ..InterpreterSettings::default() };
    let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
    let mut context =
        Context::new(page.initial_transform(true).to_kurbo(), bounds, cache, pdf.xref(), settings);
    let mut drawn = Drawn::default();
    interpret_page(page, &mut context, &mut drawn);
    drawn
}

impl Drawn {
    pub fn is_unreadable(&self) -> bool {
        self.nameless > self.glyphs.len() || self.has_picture && self.glyphs.is_empty()
    }

    /// Some programs mark all their text as no content, and then the mark says nothing.
    pub fn into_text(mut self) -> Vec<Glyph> {
        if self.glyphs.iter().any(|glyph| !glyph.is_aside) {
            self.glyphs.retain(|glyph| !glyph.is_aside);
        }
        self.glyphs
    }
}

/// Typesetters join some letters into one glyph.
fn letters(unicode: BfString) -> String {
    match unicode {
        BfString::Char('ﬀ') => "ff".into(),
        BfString::Char('ﬁ') => "fi".into(),
        BfString::Char('ﬂ') => "fl".into(),
        BfString::Char('ﬃ') => "ffi".into(),
        BfString::Char('ﬄ') => "ffl".into(),
        BfString::Char('\u{ad}') => "-".into(),
        BfString::Char('\u{e000}'..='\u{f8ff}') => " ".into(),
        BfString::Char(letter) if letter.is_whitespace() => " ".into(),
        BfString::Char(letter) => letter.into(),
        BfString::String(letters) => letters,
    }
}

impl<'a> Device<'a> for Drawn {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        let Some(first) = run.glyphs().first() else { return };
        // Outlined text and imitated bold are drawn twice.
        let (start, count) = (props.transform * first.transform() * Point::ZERO, run.glyphs().len());
        let repeats = |(last, length): (Point, usize)| length == count && last.distance(start) < 0.6;
        if self.last_run.replace((start, count)).is_some_and(repeats) {
            return;
        }
        for glyph in run.glyphs() {
            let Some(unicode) = glyph.as_unicode() else {
                self.nameless += 1;
                continue;
            };
            let transform: Affine = props.transform * glyph.transform();
            let advance = match &**glyph {
                Shape::Outline(outline) => outline.advance_width(),
                Shape::Type3(drawing) => drawing.advance_width(),
            };
            let origin = transform * Point::ZERO;
            let along = transform * Point::new(EM, 0.0) - origin;
            self.glyphs.push(Glyph {
                letters: letters(unicode),
                left: origin.x,
                right: origin.x + along.x * advance.map_or(0.5, |advance| f64::from(advance) / EM),
                baseline: origin.y,
                size: (transform * Point::new(0.0, EM) - origin).y.abs().max(1.0),
                is_aside: along.y.abs() > 0.2 * along.x || self.artifacts.last() == Some(&true),
            });
        }
    }

    fn begin_marked_content(&mut self, tag: &[u8], _: Option<&Dict<'_>>) {
        self.artifacts.push(tag == b"Artifact" || self.artifacts.last() == Some(&true));
    }

    fn end_marked_content(&mut self) {
        self.artifacts.pop();
    }

    fn draw_image(&mut self, _: Image<'a, '_>, _: ImageDrawProps<'a>) {
        self.has_picture = true;
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode, _: bool, _: bool) {}
    fn pop_clip(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}
