import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { assertAccessible, cli, fragment, mention, ready, useSite } from "./support/browser.js";

/** @typedef {import("playwright-core").Page} Page */

const HARBOUR = fileURLToPath(new URL("../fixtures/harbour.conllu", import.meta.url));
const site = useSite();

/**
 * @param {Page} page
 * @param {string} name
 * @param {string | Buffer} content
 */
function pick(page, name, content) {
  return page.setInputFiles("#file-picker", { name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/**
 * The cells of a table's row, once they are filled in.
 * @param {Page} page
 * @param {string} table
 * @param {string} name
 */
async function row(page, table, name) {
  const header = page.getByRole("rowheader", { name, exact: true });
  const cells = page
    .getByRole("region", { name: table })
    .getByRole("row")
    .filter({ has: header })
    .getByRole("cell");
  await cells.nth(1).waitFor();
  return cells.allTextContents();
}

/** Opens the file under Hobbs with its own trees and mentions, so that no result depends on the weights. */
async function openHarbour() {
  const page = await site.open(fragment("", "hobbs"));
  await page.setInputFiles("#file-picker", HARBOUR);
  await page.getByLabel("Use the key’s mentions").check();
  await page.getByText("From given trees, given mentions").first().waitFor();
  return page;
}

/**
 * @param {Page} page
 * @param {string} group
 * @param {string} name
 */
async function download(page, group, name) {
  const saved = page.waitForEvent("download");
  await page.getByRole("group", { name: group }).getByRole("button", { name }).click();
  return readFile(await (await saved).path(), "utf8");
}

async function openLab() {
  const page = await site.open(fragment(""));
  await page.getByRole("button", { name: "Score lab" }).click();
  return page;
}

/**
 * MUC's recall and precision as the lab writes them.
 * @param {Page} page
 */
async function muc(page) {
  const equations = await page
    .getByRole("region", { name: "MUC" })
    .locator(".score-equation")
    .allTextContents();
  return equations.slice(0, 2).map((equation) => equation.split("=").at(-2));
}

test("an annotated file is scored as the command scores it, for every resolver", async () => {
  const page = await openHarbour();
  const { resolvers } = JSON.parse(
    cli(["evaluate", "-r", "all", "--gold-mentions", "--to", "json", HARBOUR]),
  );
  const percent = (/** @type {number} */ fraction) => (100 * fraction).toFixed(1);
  const { recall, precision, f1 } = resolvers.hobbs.bcub;
  assert.deepEqual(await row(page, "Scores", "B³"), [recall, precision, f1].map(percent));

  await page.getByRole("button", { name: "Run the model" }).click();
  for (const [name, title] of Object.entries({
    neural: "Neural",
    centering: "Centering",
    kehler: "Kehler et al.",
  })) {
    assert.equal((await row(page, "All resolvers", title))[3], percent(resolvers[name].conll.f1), name);
  }
  await assertAccessible(page);
});

test("an error shows in the text beside the key, and opens its trace", async () => {
  const page = await openHarbour();
  assert.equal(await mention(page, "It").getAttribute("data-badge"), "wrong");
  assert.deepEqual(await page.locator(".score-key").first().locator(".chip").allTextContents(), [
    "It",
    "she",
    "him",
  ]);
  const errors = page.getByRole("list", { name: "Errors" });
  await errors.getByText("Linked to “The ferry”; the key has “a buoy”.").waitFor();
  await errors.getByRole("button", { name: "Why? It" }).click();
  await page.getByRole("tab", { name: "Why?", selected: true }).waitFor();
  assert.match(await page.getByRole("tabpanel").innerText(), /The ferry/);
});

test("the key downloads as it came, and the analysis as the command writes it", async () => {
  const page = await openHarbour();
  assert.equal(await download(page, "Download the key", "CoNLL-U"), await readFile(HARBOUR, "utf8"));
  const written = cli(["analyze", "-r", "hobbs", "--gold-mentions", "--to", "muc", HARBOUR]);
  assert.equal(await download(page, "Download the analysis", "MUC SGML"), written);
});

test("a dropped file in UTF-16 opens with its key", async () => {
  const page = await site.open(fragment(""));
  const bytes = [...Buffer.from("\ufeff[Zoé]1 said that [she]1 was tired.\r\n", "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "tired.txt"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await page.getByText("Drop a text").waitFor();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByRole("heading", { name: "against tired.txt" }).waitFor();
  await page.getByLabel("Resolver", { exact: true }).selectOption("neural");
  await page.getByLabel("Use the key’s mentions").check();
  await page.getByText("From raw text, given mentions").first().waitFor();
  assert.deepEqual(await page.locator("[data-mention]").allTextContents(), ["Zoé", "she"]);
});

test("a broken or binary file gets its cause, and the text stays", async () => {
  const page = await site.open(fragment("Anna said that she was tired."));
  await pick(page, "cut.conllu", (await readFile(HARBOUR, "utf8")).replace("Entity=3)", "_"));
  await page
    .getByText("“cut.conllu” cannot be opened as CoNLL-U: line 18: entity 3 opens here and never closes")
    .waitFor();
  await pick(page, "photo.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\r", "latin1"));
  await page.getByText("“photo.png” cannot be opened: this is a binary file").waitFor();
  assert.ok(await mention(page, "Anna").isVisible());

  await pick(page, "old.txt", Buffer.from("Ren\xe9 closed the caf\xe9.", "latin1"));
  await mention(page, "René").waitFor();
  await ready(page);
});

test("a key typed in brackets scores the text on the page", async () => {
  const page = await site.open(fragment("Anna said that she was tired.", "hobbs"));
  await page.getByRole("tab", { name: "Score" }).click();
  const box = page.getByLabel("The key, with one index");
  assert.equal(await box.inputValue(), "[Anna]1 said that [she]1 was tired.");
  const submit = page.getByRole("button", { name: "Score against this key" });
  await box.fill("[Anna]1 said that [she was tired.");
  await submit.click();
  await page.getByRole("alert").getByText("line 1: this [ is never closed").waitFor();
  await assertAccessible(page);
  await box.fill("[Anna]1 said that [she]2 was tired.");
  await submit.click();
  assert.deepEqual((await row(page, "Anaphors", "All")).slice(0, 4), ["0", "0", "0", "1"]);
  assert.equal(await mention(page, "she").getAttribute("data-badge"), "spurious");
});

test("corrections serve as the key", async () => {
  const page = await site.open(fragment("Anna helped Mary. She was grateful.", "hobbs"));
  await page.getByRole("tab", { name: "Correct" }).click();
  await mention(page, "She").click();
  await page.getByRole("button", { name: "Link to…", exact: true }).click();
  await mention(page, "Mary").click();
  await page.getByRole("button", { name: "Score the resolvers against this" }).click();
  await page.getByRole("heading", { name: "Hobbs against your corrections" }).waitFor();
  await page
    .getByRole("list", { name: "Errors" })
    .getByText("Linked to “Anna”; the key has “Mary”.")
    .waitFor();
});

test("the lab works out presets and typed partitions, and keeps the last good one", async () => {
  const page = await openLab();
  assert.deepEqual(await muc(page), ["2 over 5", "2 over 3"]);
  assert.deepEqual(await page.locator(".lab-legend").allTextContents(), [
    "3 missing links: B–C, D–E, E–F",
    "1 spurious link: C–D",
  ]);
  await page.getByRole("button", { name: "All singletons" }).click();
  assert.deepEqual(await muc(page), ["0 over 5", "0 over 0"]);

  const response = page.getByRole("textbox", { name: "response" });
  await response.fill("{ABCD}{EFG}");
  assert.deepEqual(await muc(page), ["4 over 5", "4 over 5"]);
  await response.fill("{A B} {B}");
  await page.getByRole("alert").getByText("the response has B twice").waitFor();
  assert.deepEqual(await muc(page), ["4 over 5", "4 over 5"]);
  await assertAccessible(page);
});

test("in the lab a mention moves by drag or by keyboard, at any width", async () => {
  const page = await openLab();
  const board = page.getByRole("region", { name: "The response" });
  const token = (/** @type {string} */ name) => board.getByRole("button", { name, exact: true });
  await token("C").dragTo(board.getByRole("group", { name: "chain 1" }), { force: true });
  assert.equal(await board.getByRole("textbox").inputValue(), "{A B C} {D} {F G}");

  await page.setViewportSize({ width: 360, height: 740 });
  await token("E").press("Enter");
  await token("Move E to chain 2").press("Enter");
  assert.equal(await board.getByRole("textbox").inputValue(), "{A B C} {D E} {F G}");
  assert.equal(await page.locator(":focus").textContent(), "E");
  assert.deepEqual(await muc(page), ["4 over 5", "4 over 4"]);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});
