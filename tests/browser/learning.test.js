import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, fragment, mention, ready, useSite } from "./support/browser.js";

const site = useSite();
const TEXT = "Anna bought a kite for Tom. She liked it.";

test("the lab trains on GUM without the model, and the result resolves the text", async () => {
  const page = await site.open();
  const before = site.requests.length;
  await page.getByRole("button", { name: "Learning lab", exact: true }).click();
  await page.locator(".learning-pair", { hasText: "1: corefers" }).waitFor();
  await page.getByLabel("The GUM corpus").check();
  await page.getByText(/On \d+ held-out pairs/).waitFor();
  assert.equal(await page.locator(".learning-chart").count(), 2);
  assert.ok(
    site.requests.slice(before).some((request) => JSON.stringify(request).includes("pairs/soon.txt")),
  );

  await page.getByRole("button", { name: "From the start" }).click();
  await page.getByRole("button", { name: "Next step" }).click();
  await page.locator(".learning-note", { hasText: "gains most" }).waitFor();
  assert.equal(await page.locator(".learning-tree .tree-node").count(), 1);
  await assertAccessible(page);

  await page.getByLabel("MaxEnt").check();
  await page.locator(".learning-model .terms").waitFor();
  await page.getByRole("button", { name: "Resolve the text with it" }).click();
  await page.reload();
  await ready(page);
  assert.equal(await page.locator("#resolver").inputValue(), "trained");
});

test("Mitkov's table adds up and follows a weight, and a fraction is refused aloud", async () => {
  const page = await site.open(fragment(TEXT, "mitkov"));
  await mention(page, "it").click();
  const numbers = async (/** @type {string} */ part) => {
    const cells = await page.locator(`.scorecards ${part} td:nth-child(2)`).allTextContents();
    return cells.map((cell) => Number(cell.replace("−", "-").replace("✓", "")));
  };
  await page.locator(".scorecards thead", { hasText: "a kite" }).waitFor();
  const total = (await numbers("tbody")).reduce((a, b) => a + b);
  assert.deepEqual(await numbers("tfoot"), [total]);

  await page.getByText("Weights", { exact: true }).click();
  await page.getByLabel("object", { exact: true }).fill("11");
  await page.locator(".scorecards tfoot", { hasText: String(total + 10) }).waitFor();
  await page.getByLabel("object", { exact: true }).fill("12.5");
  await page.getByText("11 still counts").waitFor();
  await assertAccessible(page);
});
