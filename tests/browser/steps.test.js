import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, cli, fragment, mention, useSite } from "./support/browser.js";

/** @typedef {import("playwright-core").Page} Page */

const site = useSite();
const KITE = "Anna bought a kite. She showed it to Mary. She smiled.";

/**
 * Opens a text, and asks why for one mention.
 * @param {string} text
 * @param {string} resolver
 * @param {string} words
 */
async function explain(text, resolver, words) {
  const page = await site.open(fragment(text, resolver));
  await mention(page, words).click();
  await page.locator(".stepper").waitFor();
  return page;
}

/**
 * Waits until an element has the text.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} hasText
 */
const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** @param {import("playwright-core").Locator} locator */
const texts = async (locator) => (await locator.allTextContents()).map((text) => text.trim());

test("the stepper goes forward and back by key and button, and says what --explain prints", async () => {
  const page = await explain(KITE, "hobbs", "it");
  const total = Number((await page.locator(".stepper-place").innerText()).replace(/\D/g, ""));
  const printed = cli(["analyze", "--resolver", "hobbs", "--explain"], KITE).replace(/\s+/g, " ");
  const stages = new Set();
  for (let step = 1; step <= total; step++) {
    await page.keyboard.press("ArrowRight");
    await shows(page, ".stepper-place", new RegExp(`^${step} of ${total}$`));
    const sentence = await page.locator(".stepper-sentence").innerText();
    assert.ok(printed.includes(sentence), sentence);
    stages.add(await page.locator(".stepper-stages [aria-current]").textContent());
  }
  assert.deepEqual(
    [...stages],
    ["Mentions", "Features", "Anaphoricity", "Candidates", "Filter", "Rank", "Cluster"],
  );

  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("button", { name: "Previous step" }).click();
  await shows(page, ".stepper-place", `${total - 2} of`);
  await page.getByRole("button", { name: "Filter", exact: true }).click();
  await shows(page, ".stepper-sentence", "“Anna” is ruled out");
  await assertAccessible(page);
  await page.getByRole("button", { name: "First step" }).click();
  await shows(page, ".stepper-place", /^1 of/);
  await page.getByRole("button", { name: "Show the result" }).click();
  await shows(page, ".stepper-place", "Replay");
});

test("Hobbs draws X, the path and each proposal on the trees", async () => {
  const page = await explain(KITE, "hobbs", "it");
  const notes = await texts(page.locator(".phrase-tree .note"));
  assert.deepEqual(notes.sort(), ["1 ✗ gender", "2 ✓", "skipped"]);
  assert.deepEqual(await texts(page.locator(".phrase-tree .is-x .category")), ["S"]);
  assert.equal(await page.locator(".phrase-tree .on-path").count(), 2);
  await shows(page, ".numbered-steps [aria-current]", "earlier sentences");
  await assertAccessible(page);
});

test("the two plain searches number their candidates", async () => {
  for (const resolver of ["hobbs-simple", "left-right"]) {
    const page = await explain(KITE, resolver, "it");
    const tried = await texts(page.locator(".searched:has(> b)"));
    assert.deepEqual(tried, ["1✗She", "2✗Anna", "3✓a kite"], resolver);
    await assertAccessible(page);
  }
});

test("the salience table adds up, and follows an edited weight", async () => {
  const page = await explain("Anna met Mary. Peter met her.", "lappin-leass", "her");
  const totals = page.getByRole("region", { name: "Salience table" }).locator(".total");
  assert.deepEqual(await texts(totals), ["420", "310", "155"]);
  assert.equal(await page.locator(".salience-chart .line").count(), 3);
  await shows(page, ".salience .chosen", /Mary.*140.*35.*175/);

  await page.getByText("Weights", { exact: true }).click();
  await page.getByLabel("Parallelism", { exact: true }).fill("0");
  await shows(page, ".salience .chosen", /Anna.*155/);
  const chain = (/** @type {string} */ words) => mention(page, words).getAttribute("data-chain");
  assert.equal(await chain("her"), await chain("Anna"));
  await assertAccessible(page);

  await page.getByLabel("Subject", { exact: true }).fill("");
  await page.getByRole("button", { name: "Reset" }).click();
  await shows(page, ".salience .chosen", "Mary");
  assert.equal(await page.getByLabel("Subject", { exact: true }).inputValue(), "80");
});

test("Centering lists each assignment, and lights up its transition", async () => {
  const page = await explain("Anna met Mary. She thanked her.", "centering", "her");
  assert.deepEqual(await texts(page.locator(".assignments .cross")), ["✗ binding", "✗ binding"]);
  await shows(page, ".assignments .chosen", /She = Anna.*her = Mary/);
  await shows(page, ".transition-square [aria-current]", "Continue");
  await assertAccessible(page);
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowLeft");
  await shows(page, ".transition-square [aria-current]", "Retain");
});

test("the two semantic filters can be switched on", async () => {
  const cases = [
    ["Selection", "The ladder fell. Anna drank it.", "it"],
    ["Accessibility", "Anna did not buy a kite. It fell.", "It"],
  ];
  for (const [filter, text, pronoun] of cases) {
    const page = await explain(text, "left-right", pronoun);
    assert.equal(await page.locator(".candidates .chosen").count(), 1);
    await page.getByText("Filters", { exact: true }).click();
    await page.getByRole("checkbox", { name: filter }).check();
    await shows(page, ".candidates .rejected", filter.toLowerCase());
    assert.equal(await page.locator(".candidates .chosen").count(), 0);
  }
});
