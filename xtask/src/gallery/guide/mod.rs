//! Turns the Markdown of docs/guide into the chapters that the page shows.

mod links;
mod markdown;
mod score;
mod table;

use std::path::{Path, PathBuf};

use antecedent::share::{Block, Chapter, Fragment, LiveFigure, Source, Switches, View};
use anyhow::{Context, Result};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag};
use serde::Deserialize;

use self::links::Links;
use self::markdown::{elements, plain, slug};
use super::specimen::{Analyst, Specimen};
use crate::input::read_text;

const CONTENTS: &str = "README.md";

/// A chapter's file, and its place in the contents.
struct Listed {
    path: PathBuf,
    part: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Look {
    centers: bool,
    types: bool,
}

pub fn build(folder: &Path, analyst: &mut Analyst) -> Result<Vec<Chapter>> {
    let listed = contents(folder)?;
    let paths: Vec<&Path> = listed.iter().map(|listed| listed.path.as_path()).collect();
    let mut chapters = Vec::new();
    for Listed { path, part } in &listed {
        let links = Links { from: path, chapters: &paths };
        chapters.push(chapter(&links, part, analyst).with_context(|| path.display().to_string())?);
    }
    Ok(chapters)
}

/// The contents themselves, and then each file that their lists link to.
fn contents(folder: &Path) -> Result<Vec<Listed>> {
    let path = folder.join(CONTENTS).canonicalize()?;
    let source = read_text(&path)?;
    let mut listed = vec![Listed { path, part: String::new() }];
    let mut part = String::new();
    for element in elements(&source) {
        match element[0] {
            Event::Start(Tag::Heading { .. }) => part = plain(&element),
            Event::Start(Tag::List(_)) => {
                for event in &element {
                    if let Event::Start(Tag::Link { dest_url, .. }) = event {
                        let path = folder.join(&**dest_url).canonicalize().context(dest_url.to_string())?;
                        listed.push(Listed { path, part: part.clone() });
                    }
                }
            }
            _ => {}
        }
    }
    Ok(listed)
}

fn chapter(links: &Links, part: &str, analyst: &mut Analyst) -> Result<Chapter> {
    let topic = links::topic(links.from);
    let (mut title, mut blocks) = (None, Vec::new());
    for element in elements(&read_text(links.from)?) {
        let html = match &element[..] {
            [Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }), ..] => {
                title = Some(plain(&element));
                continue;
            }
            // The page has an h1 of its own, so each heading moves down a level.
            [Event::Start(Tag::Heading { level, .. }), words @ .., _] => {
                let (level, id) = (*level as usize + 1, slug(&plain(words)));
                format!(
                    "<h{level} id=\"guide={topic}/{id}\" tabindex=\"-1\">{}</h{level}>",
                    links.html(words)?
                )
            }
            [Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))), ..] if &**kind == "toml figure" => {
                blocks.extend(figure(&topic, &plain(&element), analyst)?.map(Block::Figure));
                continue;
            }
            [Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))), ..] if &**kind == "toml score" => {
                blocks.push(score::block(&plain(&element))?);
                continue;
            }
            [
                Event::Start(Tag::Paragraph),
                Event::Start(Tag::Link { dest_url, .. }),
                Event::Text(_),
                _,
                _,
            ] => table::excerpt(links, dest_url, &topic)?,
            [Event::Start(Tag::Table(_)), ..] => table::html(links, &element)?,
            _ => links.html(&element)?,
        };
        blocks.push(Block::Html(html));
    }
    Ok(Chapter { topic, title: title.context("it has no title")?, part: part.to_owned(), blocks })
}

fn figure(topic: &str, source: &str, analyst: &mut Analyst) -> Result<Option<LiveFigure>> {
    let (specimen, Look { centers, types }) = Specimen::with(source.parse()?, &["centers", "types"])?;
    let switches = Switches { hides_centering: !centers, shows_types: types, ..Switches::default() };
    let view = View { switches, ..View::default() };
    Ok(analyst.snapshot(topic, &specimen)?.map(|snapshot| LiveFigure {
        resolvers: specimen.resolvers(),
        fragment: Fragment { view, ..Source::Analysed(snapshot.into()).into() }.to_string(),
    }))
}
