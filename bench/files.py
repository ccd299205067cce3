"""Times each reader and writer, and the Python package beside the command, on a short and a long text.

`make bench` runs it after the release builds. Each figure is the least of several runs, start-up included.
"""

import html
import json
import os
import subprocess
import sys
import tempfile
import textwrap
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).parents[1]
COMMAND = os.environ.get("ANTECEDENT", str(ROOT / "target/release/antecedent"))
SIZES, ROUNDS = ([200, 2_000], 1) if os.environ.get("TRIAL") else ([2_000, 200_000], 3)
PYTHON = """
import sys, antecedent
for analysis in antecedent.analyze_file(sys.argv[1], model="small"):
    print(analysis.to_json())
"""


def paragraphs(words: int) -> list[str]:
    story = [" ".join(part.split()) for part in (ROOT / "bench/story.txt").read_text("utf-8").split("\n\n")]
    return story * max(1, round(words / len(" ".join(story).split())))


def marked(text: list[str], opening: str, closing: str) -> str:
    return "".join(opening + html.escape(paragraph) + closing for paragraph in text)


def archive(path: Path, files: dict[str, str]) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in files.items():
            packed.writestr(name, content)


def pdf(text: list[str]) -> bytes:
    lines = [line for paragraph in text for line in [*textwrap.wrap(paragraph, 90), ""]]
    pages = [lines[start : start + 50] for start in range(0, len(lines), 50)]
    children = " ".join(f"{4 + 2 * page} 0 R" for page in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{children}]/Count {len(pages)}/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for page in pages:
        shown = "".join(f"<{line.encode('cp1252').hex()}>' " for line in page)
        stream = f"BT /F 10 Tf 13 TL 72 730 Td {shown}ET"
        objects.append(f"<</Type/Page/Parent 2 0 R/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream")
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    return f"{body}{table}trailer\n<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n".encode()


def write_documents(folder: Path, text: list[str]) -> None:
    page = f"<html><body>{marked(text, '<p>', '</p>')}</body></html>"
    cues = textwrap.wrap(" ".join(text), 40)
    book = '<package><item id="a" href="a.html" media-type="text/html"/><itemref idref="a"/></package>'
    (folder / "a.txt").write_text("\n\n".join(text), "utf-8")
    (folder / "a.html").write_text(page, "utf-8")
    (folder / "a.srt").write_text("".join(f"1\n00:00:01,000 --> 00:00:02,000\n{cue}\n\n" for cue in cues), "utf-8")
    (folder / "a.pdf").write_bytes(pdf(text))
    archive(folder / "a.docx", {"word/document.xml": f"<body>{marked(text, '<p><r><t>', '</t></r></p>')}</body>"})
    archive(folder / "a.odt", {"mimetype": "", "META-INF/manifest.xml": "", "content.xml": page})
    archive(folder / "a.epub", {"META-INF/container.xml": '<rootfile full-path="b"/>', "b": book, "a.html": page})


def run(*call: str | Path) -> bytes:
    return subprocess.run(call, stdout=subprocess.PIPE, check=True).stdout


def milliseconds(work: Callable[..., object], *arguments: str | Path) -> float:
    times = []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        work(*arguments)
        times.append(1000 * (time.perf_counter() - start))
    return min(times)


def measure(folder: Path, words: int) -> dict[str, str]:
    text = paragraphs(words)
    write_documents(folder, text)
    times = {}
    for kind in ["docx", "odt", "epub", "html", "pdf", "srt"]:
        times[f"Read `.{kind}`"] = milliseconds(run, COMMAND, "convert", "--to", "text", folder / f"a.{kind}")
    key, converted = folder / "key.conllu", folder / "b.ann"
    key.write_bytes(run(COMMAND, "analyze", "--model", "small", "--to", "conllu", folder / "a.txt"))
    (folder / "b.txt").write_bytes(run(COMMAND, "convert", "--to", "text", key))
    for kind in ["jsonlines", "clusters", "brat"]:
        times[f"CoNLL-U to `{kind}`"] = milliseconds(run, COMMAND, "convert", "--to", kind, key)
        converted.write_bytes(run(COMMAND, "convert", "--to", kind, key))
        times[f"Read `{kind}`"] = milliseconds(run, COMMAND, "convert", "--to", "text", converted)
    batch = folder / "batch.jsonl"
    batch.write_text("".join(json.dumps({"text": paragraph}) + "\n" for paragraph in text), "utf-8")
    ratios = {}
    for name, file in [("one text", folder / "a.txt"), ("a text for each paragraph", batch)]:
        ours = milliseconds(run, COMMAND, "analyze", "--model", "small", "--to", "jsonl", file)
        times[f"The command, {name}"] = ours
        times[f"Python, {name}"] = python = milliseconds(run, sys.executable, "-c", PYTHON, file)
        ratios[f"Python over the command, {name}"] = f"{python / ours:.2f}"
    return {name: f"{taken:,.0f} ms" for name, taken in times.items()} | ratios


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        wheel = max((ROOT / "target/wheels").glob("*.whl"), key=os.path.getmtime)
        run(sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--target", f"{folder}/site", wheel)
        os.environ["PYTHONPATH"] = f"{folder}/site"
        columns = [measure(Path(folder), words) for words in SIZES]
    print("| Files and Python |", " | ".join(f"{words:,} words" for words in SIZES), "|\n| --- | --- | --- |")
    for name in columns[0]:
        print(f"| {name} |", " | ".join(column[name] for column in columns), "|")


if __name__ == "__main__":
    main()
