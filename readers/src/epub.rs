//! EPUB: web pages in an archive, read in the order of the book's spine.

use antecedent::formats::Format;
use percent_encoding::percent_decode_str;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::archive::Archive;
use crate::prose::Prose;
use crate::xml::{self, Node};
use crate::{Unreadable, html};

pub const CONTAINER: &str = "META-INF/container.xml";
const ENCRYPTION: &str = "META-INF/encryption.xml";

pub fn text(archive: &mut Archive) -> Result<String, Unreadable> {
    let chapters = chapters(archive)?;
    archive.check_room(chapters.iter().map(String::as_str))?;
    // A book without DRM may still encrypt its fonts.
    let mut encrypted = FxHashSet::default();
    if archive.has(ENCRYPTION) {
        xml::each(&archive.text(ENCRYPTION)?, "CipherReference", |reference| {
            encrypted.extend(reference.get("URI").map(|address| resolve("", &address)));
        })?;
    }
    let mut prose = Prose::default();
    for chapter in &chapters {
        if encrypted.contains(chapter) {
            return Err(Unreadable::Encrypted(Format::Epub));
        }
        html::read_into(&archive.text(chapter)?, &mut prose);
    }
    prose.finish()
}

/// The files of the spine, without the table of contents and those outside the reading order.
fn chapters(archive: &mut Archive) -> Result<Vec<String>, Unreadable> {
    let mut package = None;
    xml::each(&archive.text(CONTAINER)?, "rootfile", |file| {
        package = package.take().or(file.get("full-path"))
    })?;
    let package = package.ok_or_else(|| Unreadable::damaged("it names no book"))?;
    let (mut files, mut spine, mut contents) = (FxHashMap::default(), Vec::new(), FxHashSet::default());
    xml::walk(&archive.text(&package)?, &[], |node| {
        let Node::Open(name, element) = node else { return };
        let get = |name| element.get(name).unwrap_or_default();
        let path = || resolve(&package, &get("href"));
        match name {
            "item" if get("properties").split(' ').any(|property| property == "nav") => {}
            "item" if get("media-type").contains("html") => drop(files.insert(get("id"), path())),
            "itemref" if get("linear") != "no" => spine.push(get("idref")),
            "reference" if get("type") == "toc" && !get("href").contains('#') => contents.extend([path()]),
            _ => {}
        }
    })?;
    Ok(spine.iter().filter_map(|id| files.remove(id)).filter(|path| !contents.contains(path)).collect())
}

/// The path in the archive of an address that stands in the file `from`.
fn resolve(from: &str, address: &str) -> String {
    let address = percent_decode_str(address).decode_utf8_lossy();
    let mut path: Vec<&str> = from.split('/').collect();
    path.pop();
    for step in address.split('/') {
        match step {
            ".." => path.truncate(path.len().saturating_sub(1)),
            "." | "" => {}
            _ => path.push(step),
        }
    }
    path.join("/")
}
