//! Links between files become addresses of the page. One that leads nowhere is an error.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use pulldown_cmark::{Event, Tag, TagEnd};

use super::CONTENTS;
use super::markdown::{elements, escaped, find_heading};
use crate::input::read_text;

pub struct Links<'a> {
    /// The chapter that the links are in.
    pub from: &'a Path,
    pub chapters: &'a [&'a Path],
}

pub fn topic(chapter: &Path) -> String {
    match chapter.file_stem().filter(|_| !chapter.ends_with(CONTENTS)) {
        Some(stem) => stem.to_string_lossy().into_owned(),
        None => "contents".to_owned(),
    }
}

impl Links<'_> {
    /// The file that a link names, and the anchor in it, which may be empty.
    pub fn target<'a>(&self, link: &'a str) -> Result<(PathBuf, &'a str)> {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let path = if file.is_empty() { self.from.to_owned() } else { self.from.with_file_name(file) };
        let path = path.canonicalize().with_context(|| format!("{link} names no file"))?;
        let has_anchor = anchor.is_empty() || find_heading(&elements(&read_text(&path)?), anchor).is_some();
        ensure!(has_anchor, "{link} names no heading");
        Ok((path, anchor))
    }

    /// The HTML before and after a link's words.
    pub fn tags(&self, link: &str) -> Result<(String, String)> {
        if link.starts_with("https://") {
            return Ok((format!("<a href=\"{}\" rel=\"noreferrer\">", escaped(link)), "</a>".to_owned()));
        }
        let (path, anchor) = self.target(link)?;
        if self.chapters.contains(&path.as_path()) {
            let slash = if anchor.is_empty() { "" } else { "/" };
            return Ok((format!("<a href=\"#guide={}{slash}{anchor}\">", topic(&path)), "</a>".to_owned()));
        }
        // The site does not serve the project's other files, so the page says where to find them.
        let root = self.chapters[0].ancestors().nth(3).context("the guide lies outside a project")?;
        let file = path.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
        Ok((String::new(), format!(" <span class=\"in-source\">({})</span>", escaped(&file))))
    }

    pub fn html(&self, events: &[Event]) -> Result<String> {
        let (mut rewritten, mut closing) = (Vec::new(), String::new());
        for event in events {
            rewritten.push(match event {
                Event::Start(Tag::Link { dest_url, .. }) => {
                    let opening;
                    (opening, closing) = self.tags(dest_url)?;
                    Event::InlineHtml(opening.into())
                }
                Event::End(TagEnd::Link) => Event::InlineHtml(closing.clone().into()),
                other => other.clone(),
            });
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, rewritten.into_iter());
        Ok(html.trim_end().to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_leads_to_a_chapter_or_names_its_file_or_fails() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/guide").canonicalize().unwrap();
        let (contents, hobbs) = (folder.join(CONTENTS), folder.join("hobbs.md"));
        let links = Links { from: &contents, chapters: &[&contents, &hobbs] };
        let html = |source| links.html(&elements(source)[0]).map_err(|fault| fault.to_string());
        assert_eq!(
            html("[a](hobbs.md#the-trees)").unwrap(),
            r##"<p><a href="#guide=hobbs/the-trees">a</a></p>"##
        );
        assert_eq!(
            html("[a](../cli.md)").unwrap(),
            r#"<p>a <span class="in-source">(docs/cli.md)</span></p>"#
        );
        assert_eq!(html("[a](hobbs.md#bushes)").unwrap_err(), "hobbs.md#bushes names no heading");
        assert_eq!(html("[a](hobs.md)").unwrap_err(), "hobs.md names no file");
    }
}
