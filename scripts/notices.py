"""Writes NOTICES.txt from the model card, the word lists' credits and the licences of the crates that are shipped.

With --check it writes nothing, and fails if the file is out of date.
"""

import json
import re
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
LICENCE_FILE = re.compile(r"licen[cs]e|^copying|^notice|^copyright", re.IGNORECASE)
APACHE = "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION"
COPYRIGHT = re.compile(r"^[\s/#*]*(Copyright (?:\(c\)|©|\d|[A-Z]).*)$", re.MULTILINE)
MIT_GRANT = "Permission is hereby granted, free of charge"

Package = dict[str, Any]


def read(path: Path) -> str:
    return "\n".join(line.rstrip() for line in path.read_text("utf-8").splitlines()).strip("\n")


def shipped_crates() -> list[Package]:
    """All that the project's crates need when they run, on any system. Macros run in the compiler alone."""
    command = ["cargo", "metadata", "--locked", "--format-version", "1"]
    metadata = json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)
    packages = {package["id"]: package for package in metadata["packages"]}
    needs = {node["id"]: node["deps"] for node in metadata["resolve"]["nodes"]}
    waiting = [member for member in metadata["workspace_members"] if "xtask" not in packages[member]["name"]]
    found = set()
    while waiting:
        crate = waiting.pop()
        if crate in found or any("proc-macro" in target["kind"] for target in packages[crate]["targets"]):
            continue
        found.add(crate)
        waiting += [need["pkg"] for need in needs[crate] if any(use["kind"] is None for use in need["dep_kinds"])]
    crates = (packages[crate] for crate in found if packages[crate]["source"])
    return sorted(crates, key=lambda crate: (crate["name"], crate["version"]))


def licence_texts(crate: Package) -> list[str]:
    """The crate's licence files, and those of the fonts and tables that it embeds."""
    folder = Path(crate["manifest_path"]).parent
    files = sorted([*folder.iterdir(), *folder.glob("assets/*")])
    return [read(file) for file in files if file.is_file() and LICENCE_FILE.search(file.name)]


def crate_sections() -> list[tuple[str, str]]:
    """The MIT and Apache texts stand once, so each crate under them needs only its copyright lines."""
    entries: dict[str, str] = {}
    others: dict[str, list[str]] = {}
    apache = ""
    for crate in shipped_crates():
        holders = []
        for text in licence_texts(crate):
            if APACHE in text:
                apache = apache or text[: text.index("END OF TERMS AND CONDITIONS")].rstrip()
            elif MIT_GRANT in " ".join(text.split()):
                holders += [line.strip() for line in COPYRIGHT.findall(text)]
            else:
                others.setdefault(text, []).append(crate["name"])
        authors = ", ".join(author.split(" <")[0] for author in crate["authors"]) or "its authors"
        lines = dict.fromkeys(holders or [f"By {authors}"])
        entries[crate["name"]] = "\n    ".join([f"{crate['name']} ({crate['license']})", *lines])
    texts = [(f"Terms in {', '.join(dict.fromkeys(names))}", text) for text, names in others.items()]
    return [("Rust crates", "\n".join(entries.values())), ("The Apache License 2.0", apache), *texts]


def plain(markdown: str) -> str:
    """Each row of a table becomes a paragraph."""
    paragraphs = []
    for block in re.sub(r"\[([^]]*)]\([^)]*\)", r"\1", markdown).replace("`", "").strip().split("\n\n"):
        if not block.startswith("|"):
            paragraphs.append(textwrap.fill(block, 100))
            continue
        header, _, *rows = ([cell.strip() for cell in row.strip("|").split("|")] for row in block.splitlines())
        for name, *cells in rows:
            details = [f"{title}: {cell}" for title, cell in zip(header[1:], cells, strict=True)]
            filled = [textwrap.fill(line, 100, initial_indent=" " * 4, subsequent_indent=" " * 6) for line in details]
            paragraphs.append("\n".join([name, *filled]))
    return "\n\n".join(paragraphs)


def notices() -> str:
    credits = read(ROOT / "model/README.md").split("\n## Data and credits\n")[1].split("\n## ")[0]
    lists = read(ROOT / "model/lexicon/README.md").split("\n## ")[0]
    sections = [
        ("Antecedent's code, and the text of the MIT licence", read(ROOT / "LICENSE")),
        ("The weights and their data", plain(credits) + "\n\n" + read(ROOT / "model/NOTICE")),
        ("The word lists", plain(lists[lists.index("| File") :])),
        ("WordNet", read(ROOT / "model/lexicon/LICENSE-WORDNET")),
        ("VerbNet", read(ROOT / "model/lexicon/LICENSE-VERBNET")),
        ("JavaScript in the page", read(ROOT / "www/NOTICE")),
        *crate_sections(),
    ]
    return "\n\n".join(f"{title}\n{'=' * min(len(title), 100)}\n\n{text}\n" for title, text in sections)


if __name__ == "__main__":
    # A host may name no encoding for a .txt file, and then a browser goes by the byte-order mark.
    text = "\ufeff" + notices()
    file = ROOT / "NOTICES.txt"
    if "--check" not in sys.argv:
        file.write_text(text, "utf-8")
    elif file.read_text("utf-8") != text:
        sys.exit("NOTICES.txt is out of date: run `make notices`")
