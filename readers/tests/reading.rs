//! `files/ferry.*` are one story as pandoc and LibreOffice save it. The pages are tiny, and have a running head,
//! a page number and a footnote.

use std::io::Write;

use antecedent::formats::Format;
use antecedent_readers::{Unreadable, open};

const FERRY: &str = "The night ferry

Zoé Marsh piloted the ferry for eleven years. She knew the harbour better than the officials who inspected it, \
and they finally admitted as much when a well-known captain ran aground in fog & rain.

Her brother kept 40 m² of garden behind the lighthouse. He grew beans there, and he sold them to the passengers \
who waited on the quay in the early morning, whatever the weather was like.

The storm

The storm came in March. It tore the roof from the ticket office and dropped it on the slipway, where it lay until \
the council sent a crane. Nobody was hurt, although the clerk, who had sheltered under his desk, refused to go back.";

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn text(bytes: impl AsRef<[u8]>) -> String {
    open(bytes.as_ref(), None).unwrap().source
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
    for (name, content) in files {
        let (mut entry, config) = archive.new_file(*name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(content.as_bytes()).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

#[test]
fn each_kind_of_document_gives_the_same_paragraphs() {
    for format in [Format::Docx, Format::Odt, Format::Epub, Format::Pdf] {
        let opened = open(&file(&format!("ferry.{format}")), None).unwrap();
        // In the PDF, a paragraph ends on a full line at the foot of a page, so nothing shows that it ends.
        let expected =
            if format == Format::Pdf { FERRY.replace("rain.\n\n", "rain. ") } else { FERRY.to_owned() };
        // The book has a title page.
        assert_eq!((opened.format, opened.source.trim_start_matches("Ferry\n\n")), (format, &*expected));
    }
}

#[test]
fn word_gives_the_text_as_it_stands_after_tracked_changes() {
    let run = |style: &str, text: &str| format!("<w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r>");
    let body = format!(
        "<w:body><w:p><w:pPr><w:pStyle w:val='TOC1'/></w:pPr>{}</w:p><w:p>{}<w:del>{}</w:del><w:ins>{}</w:ins>{}{}\
         <w:r><w:instrText>PAGE</w:instrText></w:r></w:p></w:body>",
        run("", "Contents"),
        run("", "Eva "),
        run("", "stayed"),
        run("", "left."),
        run("<w:vanish/>", "Hidden"),
        run("<w:vertAlign w:val='superscript'/>", "3"),
    );
    assert_eq!(text(zip(&[("word/document.xml", &body)])), "Eva left.");
}

#[test]
fn a_web_page_gives_its_visible_prose() {
    let page = "<!doctype html><title>A < B</title><script>if (a<b) write('<p>x</p>')</script>\
        <header>Site</header><nav><ul><li>Home<li>News</ul></nav><h1>The\nmill</h1><p hidden>Gone\
        <p>Eva&nbsp;fed <b>Olu</b>&rsquo;s hen.<sup><a href=#n>[1]</a></sup><ul><li>It laid<li>and slept.<br>Then it left.\
        </ul><div style='display: none'><div>No</div>never</div><footer>© Site</footer>";
    assert_eq!(text(page), "The mill\n\nEva fed Olu’s hen.\n\nIt laid\n\nand slept.\nThen it left.");
    assert_eq!(text("<div>Accept cookies</div><main>Eva left.</main><div>Share</div>"), "Eva left.");
    assert_eq!(open(b"<b>Eva</b> left.", None).unwrap().format, Format::Text);
    assert_eq!(open(page.as_bytes(), Some(Format::Text)).unwrap().source, page);
}

#[test]
fn subtitles_give_sentences_and_turns() {
    let subrip = "1\r\n00:00:01,000 --> 00:00:02,000\r\n{\\an8}Eva rang the bell\r\n\r\n2\r\n00:00:02,000 --> 00:00:03,000\r\n\
        <i>and it cracked.</i> [thunder]\r\n3\r\n00:00:09,000 --> 00:00:10,000\r\n- How many?\r\n- 12\r\n";
    assert_eq!(text(subrip), "Eva rang the bell and it cracked.\n\nHow many?\n12");
    let web = "WEBVTT\n\nNOTE a draft\n\nintro\n00:01.000 --> 00:02.000 align:start\n<v Eva>I rang\n\n\
        00:02.000 --> 00:03.000\n<v Eva>the bell.\n\nlast\n00:03.000 --> 00:04.000\n<v.loud Olu>You &amp; I know 1 < 2.\n";
    assert_eq!(text(web), "Eva: I rang the bell.\nOlu: You & I know 1 < 2.");
}

#[test]
fn text_is_read_in_the_encoding_that_it_was_saved_in() {
    let units = || "\u{feff}Zoé’s café".encode_utf16();
    let files: [Vec<u8>; 4] = [
        "\u{feff}Zoé’s café".into(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
        b"Zo\xe9\x92s caf\xe9".into(),
    ];
    files.iter().for_each(|bytes| assert_eq!(text(bytes), "Zoé’s café"));
    // The last two of these bytes happen to be UTF-8.
    assert_eq!(text(b"It cost \xa35 at \x93REN\xc9\x94"), "It cost £5 at “RENÉ”");
    assert_eq!(text("The sta\0 left the o\u{1}ce."), "The sta\0 left the o\u{1}ce.");
}

#[test]
fn a_bad_byte_is_named_by_its_line_and_costs_json_one_row() {
    assert_eq!(open(&["Zoé’s\ncaf".as_bytes(), b"\xe9"].concat(), None), Err(Unreadable::Encoding(2)));
    let source =
        text(["{\"text\":\"Zoé\"}\n{\"text\":\"Zo".as_bytes(), b"\xe9\"}\n{\"text\":\"Olu\"}"].concat());
    let rows = Format::Jsonl
        .read(&source)
        .into_iter()
        .map(|row| row.map(|row| row.document.text).map_err(|error| error.line));
    assert_eq!(Vec::from_iter(rows), [Ok("Zoé".into()), Err(2), Ok("Olu".into())]);
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    assert_eq!(open(&file("locked.pdf"), None), Err(Unreadable::Encrypted(Format::Pdf)));
    assert_eq!(open(&file("scan.pdf"), None), Err(Unreadable::Scanned));
    assert_eq!(open(b"\x89PNG\r\n\x1a\n\0\0\0\r", None), Err(Unreadable::Binary));
    assert!(matches!(open(&zip(&[("notes.txt", "Eva")]), None), Err(Unreadable::Unsupported(_))));
    assert!(matches!(open(&file("ferry.docx")[..900], None), Err(Unreadable::Damaged(_))));

    let mut huge = zip(&[("word/document.xml", "<p/>")]);
    let listing = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[listing + 24..listing + 28].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    assert_eq!(open(&huge, None), Err(Unreadable::TooLarge));
}

/// An archive has checksums, so damage to it is never read as other words.
#[test]
fn a_damaged_archive_is_refused_or_read_whole() {
    let mut random = fastrand::Rng::with_seed(1);
    for name in ["ferry.docx", "ferry.odt", "ferry.epub"] {
        let whole = file(name);
        for _ in 0..40 {
            let mut bytes = whole.clone();
            bytes[random.usize(4..whole.len())] ^= 1 << random.u8(..8);
            assert!(open(&bytes, None).ok().is_none_or(|opened| opened.source.ends_with(FERRY)));
        }
    }
}
