// Open reads what the command reads, and fetches the readers only for a file that needs them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { cli, fragment, useSite } from "./support/browser.js";

const site = useSite();
const fixture = (/** @type {string} */ name) =>
  fileURLToPath(new URL(`../../readers/tests/files/${name}`, import.meta.url));
const file = (/** @type {string} */ name, /** @type {string | Buffer} */ content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

/**
 * Waits until the editor holds a text.
 * @param {import("playwright-core").Page} page
 * @param {string} text
 */
const holds = (page, text) =>
  page.waitForFunction((text) => document.querySelector("textarea")?.value === text, text);

test("documents and other encodings open through a module that plain text never fetches", async () => {
  const page = await site.open(fragment("", "hobbs"));
  await page.setInputFiles("#file-picker", file("plain.txt", "Zoé left."));
  await holds(page, "Zoé left.");
  assert.ok(!site.requests.some((path) => path.startsWith("/readers/")));

  for (const name of ["ferry.docx", "ferry.epub", "ferry.pdf"]) {
    await page.setInputFiles("#file-picker", fixture(name));
    await holds(page, cli(["convert", "--to", "text", fixture(name)]).trimEnd());
  }
  await page.setInputFiles("#file-picker", file("old.txt", Buffer.from("Ren\xe9e\x92s caf\xe9", "latin1")));
  await holds(page, "Renée’s café");
  await page.setInputFiles("#file-picker", fixture("scan.pdf"));
  await page
    .getByText(/“scan.pdf” cannot be opened: .*OCR/)
    .first()
    .waitFor();
});

test("a guessed format is named, and can be overridden", async () => {
  const page = await site.open(fragment("", "hobbs"));
  const html = "<p>Eva &amp; Olu left.</p>";
  await page.setInputFiles("#file-picker", file("note.txt", html));
  await holds(page, "Eva & Olu left.");
  await page.getByLabel("Read the file as").selectOption("text");
  await holds(page, html);

  const broken = "[Eva]1 said [she]1 left [early.";
  await page.setInputFiles("#file-picker", file("key.txt", broken));
  await page
    .getByText(/“key.txt” cannot be opened as bracket notation/)
    .first()
    .waitFor();
  await page.getByLabel("Read the file as").selectOption("text");
  await holds(page, broken);
});

test("a brat file opens together with its text", async () => {
  const page = await site.open(fragment("", "hobbs"));
  const standoff = "T1\tPerson 0 3\tEva\nT2\tPerson 9 12\tshe\nR1\tCoreference Arg1:T2 Arg2:T1\n";
  await page.setInputFiles("#file-picker", [file("a.txt", "Eva said she left."), file("a.ann", standoff)]);
  await page.getByLabel("Use the key’s mentions").waitFor();
});
