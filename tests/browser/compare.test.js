import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, cli, fragment, useSite } from "./support/browser.js";

/** @typedef {import("playwright-core").Page} Page */

const site = useSite();
// Soon et al. take the closest woman for "She", and the syntactic algorithms take the subject.
const TEXT = "Anna visited Mary. She smiled. Tom sat down. He yawned.";

/** @param {Page} page */
async function openTab(page) {
  await page.getByRole("tab", { name: "Compare" }).click();
  await page.locator(".compare[aria-busy=false]").waitFor();
  return page.locator(".compare-table tbody tr");
}

test("a row for each pronoun and a column for each resolver, with the disagreements marked", async () => {
  const page = await site.open(fragment(TEXT, "hobbs"));
  const requests = site.requests.length;
  const rows = await openTab(page);
  assert.deepEqual(await rows.locator("th b").allTextContents(), ["She", "He"]);
  assert.equal(await rows.first().locator("td").count(), 11);
  assert.equal(await rows.first().locator("[data-resolver=hobbs]").textContent(), "Anna");
  assert.equal(await rows.first().locator("[data-resolver=soon].differs").textContent(), "Mary (differs)");
  assert.equal(await rows.last().locator(".differs").count(), 0);
  assert.equal(site.requests.length, requests);
  await assertAccessible(page);

  await page.getByLabel("Only disagreements").check();
  await rows.nth(1).waitFor({ state: "detached" });
  assert.deepEqual(await rows.locator("th b").allTextContents(), ["She"]);
});

test("a cell opens its resolver's steps, and the chosen columns last", async () => {
  const page = await site.open(fragment(TEXT, "hobbs"));
  const rows = await openTab(page);
  const columns = await rows.first().locator("td").count();
  await page.getByText("Choose the columns").click();
  await page.getByRole("checkbox", { name: "Neural" }).uncheck();
  await rows.first().locator("[data-resolver=soon] button").click();
  await page.locator(".learned-list .chosen", { hasText: "Mary" }).waitFor();
  assert.equal(await page.getByLabel("Resolver").inputValue(), "soon");

  await openTab(page);
  assert.equal(await page.locator(".compare-table .current td").count(), columns - 1);
});

test("a long text comes in pages, and a text without pronouns says so", async () => {
  const page = await site.open(
    fragment("Anna sang a song in the garden. She smiled at the crowd. ".repeat(105), "hobbs"),
  );
  const rows = await openTab(page);
  assert.equal(await rows.count(), 20);
  await page.getByRole("button", { name: "Later" }).click();
  await page.getByText("Page 2 of 6").waitFor();
  assert.match(await rows.first().innerText(), /^U42\s+She smiled/);
  assert.equal(await rows.first().locator("[data-resolver=hobbs]").textContent(), "Anna");

  await page.getByRole("textbox").fill("Anna sang.");
  await page.getByText("This text has no third-person pronouns").waitFor();
});

test("it opens at the selected pronoun, under headings that stay in view", async () => {
  const text = "Anna sang a song in the garden. She smiled at the crowd. ".repeat(40);
  const page = await site.open(cli(["link", "--base", site.url], text).trim());
  await page.locator("[data-mention]", { hasText: "She" }).nth(37).click();
  await openTab(page);
  await page.getByText("Page 2 of 2").waitFor();
  const box = async (/** @type {string} */ selector) => {
    const { y = NaN, height = NaN } = (await page.locator(selector).boundingBox()) ?? {};
    return { top: y, bottom: y + height };
  };
  const [region, headings] = [await box(".compare-answers"), await box(".compare-table thead")];
  const row = await box(".compare-table .current");
  assert.ok(await page.locator(".compare-answers").evaluate((it) => it.scrollTop > 0));
  assert.ok(Math.abs(headings.top - region.top) < 3);
  assert.ok(headings.bottom <= row.top && row.bottom <= region.bottom);
});
