import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, fragment, mention, readFigure, ready, useSite } from "./support/browser.js";
import { activate } from "./support/keyboard.js";
import { button, sharedLink } from "./support/share.js";

/** @typedef {import("playwright-core").Page} Page */

const site = useSite();
// Hobbs takes the subject, Anna, for "She".
const WRONG = "Anna helped Mary. She was grateful. Mary left.";

/** @param {string} text @param {Parameters<typeof site.open>[1]} [options] */
async function correcting(text, options) {
  const page = await site.open(fragment(text, "hobbs"), options);
  await page.getByRole("tab", { name: "Correct" }).click();
  return page;
}

/** @param {Page} page @param {string} one @param {string} other */
async function corefer(page, one, other) {
  const chain = (/** @type {string} */ words) => mention(page, words).getAttribute("data-chain");
  return (await chain(one)) === (await chain(other));
}

/** @param {Page} page */
const transitions = async (page) => (await page.evaluate(readFigure)).transitions;

/** @param {Page} page @param {string} word */
const token = (page, word) => page.locator("[data-token]").getByText(word, { exact: true }).first();

/** @param {Page} page @param {string} text */
async function retype(page, text) {
  await page.getByLabel("Your text").fill(text);
  await page.locator(".sheet:not(.stale)").waitFor();
  await ready(page);
}

/** @param {Page} page */
async function linkToMary(page) {
  await mention(page, "She").click();
  await button(page, "Link to…").click();
  await mention(page, "Mary").click();
}

test("a corrected link changes the transitions, is undone, and reopens without the model", async () => {
  const page = await correcting(WRONG);
  assert.deepEqual(await transitions(page), ["continue", "no-cb"]);
  await linkToMary(page);
  assert.deepEqual(await transitions(page), ["continue", "continue"]);
  await assertAccessible(page);

  await button(page, "Undo").click();
  assert.ok(await corefer(page, "She", "Anna"));
  await button(page, "Redo").click();
  await page.getByLabel("Resolver").selectOption("lappin-leass");
  assert.ok(await corefer(page, "She", "Mary"));

  const link = await sharedLink(page);
  const clean = await site.newPage();
  await clean.context().route("**/model/**", (route) => route.abort());
  await clean.goto(link);
  await ready(clean);
  assert.deepEqual(await clean.evaluate(readFigure), await page.evaluate(readFigure));
  assert.equal(await clean.locator(".mention.corrected").textContent(), "She");
});

test("a link is corrected and undone by keyboard alone", async () => {
  const page = await correcting(WRONG);
  await activate(page, mention(page, "She"));
  await activate(page, button(page, "Link to…"));
  await page.keyboard.press("Escape");
  await activate(page, button(page, "Link to…"));
  await page.locator("[data-mention]:focus").waitFor();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await page.locator(".mention.corrected").waitFor();
  assert.ok(await corefer(page, "She", "Mary"));
  await page.keyboard.press("Control+z");
  await page.getByText("Undone.").waitFor();
  assert.ok(await corefer(page, "She", "Anna"));
});

test("chains are merged and a mention detached by touch on a phone", async () => {
  const page = await correcting(WRONG, { hasTouch: true, viewport: { width: 360, height: 740 } });
  await mention(page, "She").tap();
  await button(page, "Merge chain with…").tap();
  await mention(page, "Mary").tap();
  assert.ok(await corefer(page, "Anna", "Mary"));
  await button(page, "Detach").tap();
  assert.ok(!(await corefer(page, "She", "Anna")));
});

test("a correction survives an edit elsewhere, and waits while its words are away", async () => {
  const page = await correcting(WRONG);
  await linkToMary(page);
  await retype(page, `Tom slept. ${WRONG} Tom woke.`);
  assert.ok(await corefer(page, "She", "Mary"));
  await retype(page, `Tom slept. ${WRONG.replaceAll("Mary", "Susan")} Tom woke.`);
  await page.getByText("waits until it fits the text again").waitFor();
  assert.equal(await page.locator(".mention.corrected").count(), 0);
  await retype(page, `Tom slept. ${WRONG} Tom woke.`);
  assert.ok(await corefer(page, "She", "Mary"));
});

test("the resolver follows a corrected gender, and the centres a corrected tree", async () => {
  const page = await correcting("Anna helped Mary. She left.");
  await mention(page, "Anna").click();
  await page.getByRole("combobox", { name: "Gender" }).selectOption("masculine");
  assert.ok(await corefer(page, "She", "Mary"));

  await button(page, "Anna, nsubj of helped").click();
  await page.getByRole("combobox", { name: "Relation" }).selectOption("obl");
  assert.match(String(await page.locator(".centers").first().textContent()), /Mary.*Anna/);
  await button(page, "Mary, obj of helped").click();
  await button(page, "Anna, obl of Mary").waitFor();
  await assertAccessible(page);
});

test("mentions are removed, added and resized", async () => {
  const page = await correcting("Anna fed the goat. It slept.");
  await mention(page, "the goat").click();
  await button(page, "Remove").click();
  assert.equal(await mention(page, "the goat").count(), 0);

  await button(page, "Add a mention…").click();
  await token(page, "goat").click();
  await token(page, "goat").click();
  await ready(page);
  await button(page, "Resize…").click();
  await token(page, "the").click();
  await token(page, "goat").click();
  await ready(page);
  assert.ok(await corefer(page, "It", "the goat"));
  assert.equal(await page.locator(".mention.stale").count(), 0);
});

test("a split in a shared link is stale until the model has loaded", async () => {
  const link = await sharedLink(await correcting("Anna sang and she danced."));
  const page = await site.newPage();
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(undefined)));
  await page.context().route("**/model/**", (route) => released.then(() => route.continue()));
  await page.goto(link);
  await ready(page);
  await page.getByRole("tab", { name: "Correct" }).click();
  await button(page, "Split…").click();
  await token(page, "and").click();
  await page.getByText("stale tree").nth(1).waitFor();

  release();
  await ready(page);
  assert.equal(await page.getByText("stale tree").count(), 0);
  assert.deepEqual(await transitions(page), ["continue"]);
  await button(page, "Join with the next").click();
  await ready(page);
  assert.deepEqual(await transitions(page), []);
});

test("two versions of a text stand side by side, each with its grid and flags", async () => {
  const page = await site.open(fragment("Anna fed the goat. Anna brushed it.", "hobbs"));
  await page.getByRole("tab", { name: "Coherence" }).click();
  await button(page, "Compare two versions").click();
  await page
    .getByRole("textbox", { name: "Version B" })
    .fill("Anna fed the goat. She brushed it. Tom slept.");
  await ready(page);
  const [a, b] = ["Version A", "Version B"].map((name) => page.getByRole("region", { name }));
  await b.getByText("Rule 1 holds throughout").waitFor();
  await a.getByText("“it” is a pronoun, but the Cb, “Anna”, is not.").waitFor();
  assert.deepEqual(await a.locator(".grid-role").allTextContents(), ["S", "O", "S", "O"]);
  assert.equal(await b.locator(".coherence-bar").first().textContent(), "50% (1)");
  await assertAccessible(page);
});
