//! Tables that fit a phone, and one resolver's row of a table of measurements.

use anyhow::{Context, Result, ensure};
use pulldown_cmark::{Alignment, Event, Tag};

use super::links::Links;
use super::markdown::{children, elements, escaped, find_heading, inside, plain};
use crate::input::read_text;

/// A phone has room for about this many letters in a row of a table.
const LETTERS_ON_A_PHONE: usize = 42;
/// A cell of prose is hard to read if its column is narrower than this.
const NARROWEST_PROSE: usize = 16;

/// The cells of each row, the headings first.
fn rows<'a, 'b>(table: &'a [Event<'b>]) -> Vec<Vec<&'a [Event<'b>]>> {
    let cells = |row| children(inside(row)).into_iter().map(inside).collect();
    children(inside(table)).into_iter().map(cells).collect()
}

/// A table of words that is too wide for a phone has the class `stacks`. There each cell shows its heading beside it.
pub fn html(links: &Links, table: &[Event]) -> Result<String> {
    let Event::Start(Tag::Table(alignments)) = &table[0] else { unreachable!("the caller has a table") };
    let rows = rows(table);
    let width = |column: usize| {
        let cell_width = |row: &Vec<&[Event]>| {
            let words = plain(row[column]);
            let longest_word = words.split([' ', '-']).map(|word| word.chars().count()).max().unwrap_or(0);
            longest_word.max((words.chars().count() / 3).min(NARROWEST_PROSE))
        };
        rows.iter().map(cell_width).max().unwrap_or(0) + 2
    };
    let has_only_numbers = alignments[1..].iter().all(|&alignment| alignment == Alignment::Right);
    let letters: usize = (0..alignments.len()).map(width).sum();
    let is_wide = !has_only_numbers && alignments.len() > 2 && letters > LETTERS_ON_A_PHONE;

    let mut html = format!("<table class=\"table{}\">", if is_wide { " stacks" } else { "" });
    for (number, row) in rows.iter().enumerate() {
        html.push_str(if number == 0 { "<thead><tr>" } else { "<tr>" });
        for (column, cell) in row.iter().enumerate() {
            let tag = if number == 0 && !cell.is_empty() { "th" } else { "td" };
            html.push_str(&format!("<{tag}"));
            if alignments[column] == Alignment::Right {
                html.push_str(" class=\"number\"");
            }
            if is_wide && number > 0 && column > 0 {
                html.push_str(&format!(" data-heading=\"{}\"", escaped(&plain(rows[0][column]))));
            }
            html.push_str(&format!("><span>{}</span></{tag}>", links.html(cell)?));
        }
        html.push_str(if number == 0 { "</tr></thead>" } else { "</tr>" });
    }
    Ok(html + "</table>")
}

/// The rows for one resolver in the table under the heading that `link` names. So a figure is written only once.
pub fn excerpt(links: &Links, link: &str, resolver: &str) -> Result<String> {
    let (path, anchor) = links.target(link)?;
    let source = read_text(&path)?;
    let elements = elements(&source);
    let heading = find_heading(&elements, anchor).with_context(|| format!("{link} names no heading"))?;
    let table = elements[heading..].iter().find(|element| matches!(element[0], Event::Start(Tag::Table(_))));
    let rows = rows(table.with_context(|| format!("{link} has no table"))?);

    let mut figures = String::new();
    for row in &rows {
        let [Event::Code(name), variant @ ..] = row[0] else { continue };
        if **name != *resolver {
            continue;
        }
        if !variant.is_empty() {
            figures.push_str(&format!("<p>{}</p>", links.html(row[0])?));
        }
        figures.push_str("<dl>");
        for (heading, cell) in rows[0].iter().zip(row).skip(1).filter(|(_, cell)| !cell.is_empty()) {
            figures.push_str(&format!(
                "<div><dt>{}</dt><dd>{}</dd></div>",
                links.html(heading)?,
                links.html(cell)?
            ));
        }
        figures.push_str("</dl>");
    }
    ensure!(!figures.is_empty(), "the table at {link} has no row for `{resolver}`");
    let ((opening, closing), title) = (links.tags(link)?, escaped(&plain(&elements[heading])));
    Ok(format!(
        "<figure class=\"measured\">{figures}<figcaption>{title}, in percent. \
         {opening}How this was measured{closing}</figcaption></figure>"
    ))
}
