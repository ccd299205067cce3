import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, fragment, mention, useSite } from "./support/browser.js";

const site = useSite();
const TEXT = "My niece bought a kite for Tom. She smiled.";

/** @param {string} resolver */
async function explain(resolver) {
  const page = await site.open(fragment(TEXT, resolver));
  await mention(page, "She").click();
  await page.locator(".working .focus").waitFor();
  return page;
}

/** @param {string} text */
const number = (text) => parseFloat(text.replace("−", "-").replace("✓", ""));

test("soon shows the twelve features and the path of the chosen candidate", async () => {
  const page = await explain("soon");
  const valueOf = (/** @type {string} */ feature) =>
    page.locator(".vector > div", { hasText: feature }).locator("dd").innerText();
  assert.equal(await page.locator(".vector dt").count(), 12);
  assert.deepEqual([await valueOf("GEN_AGR"), await valueOf("S_DIST")], ["T", "1"]);
  assert.equal(await page.locator(".tree-leaf .tree-node").innerText(), "coreferent");

  await page.locator(".learned-list").getByRole("button", { name: "Tom" }).click();
  await page.locator(".tree-leaf", { hasText: "not coreferent" }).waitFor();
  assert.equal(await valueOf("GEN_AGR"), "F");
  await assertAccessible(page);
});

test("ng-cardie adds the candidates step by step, and then ranks them", async () => {
  const page = await explain("ng-cardie");
  const percents = (await page.locator(".learned-list .standing").allTextContents()).map(number);
  assert.ok(percents.length >= 3);
  assert.deepEqual(
    percents,
    [...percents].sort((a, b) => b - a),
  );

  await page.getByRole("button", { name: "First step" }).click();
  await page.getByRole("list", { name: "Stages" }).getByRole("button", { name: "Rank" }).click();
  await page.locator(".stepper-sentence", { hasText: "rejects “Tom”" }).waitFor();
  assert.deepEqual(await page.locator(".learned-list tbody th").allTextContents(), ["Tom"]);
});

test("kehler's contributions add up to the probability in the ranking", async () => {
  const page = await explain("kehler");
  const contributions = (await page.locator(".terms tbody td:last-child").allTextContents()).map(number);
  const [sum = NaN, percent = NaN] = (await page.locator(".terms tfoot td").allTextContents()).map(number);
  assert.ok(Math.abs(contributions.reduce((a, b) => a + b) - sum) < 0.02);
  assert.ok(Math.abs(100 / (1 + Math.exp(-sum)) - percent) < 1);
  assert.match(
    await page.locator(".candidates .chosen").innerText(),
    RegExp(`My niece.*\\b${percent}%`, "s"),
  );
  await assertAccessible(page);
});
