// The cast list: search, and the corrections that change many mentions at once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fragment, mention, useSite } from "./support/browser.js";
import { button } from "./support/share.js";

const site = useSite();
const TEXT = 'Joan Quill met Hugh Marsh.\n\n"I won, Hugh," said Quill.\n\n"You did," said Hugh.';

test("an entity is found, renamed, split by name and merged again", async () => {
  const page = await site.open(fragment(TEXT));
  const names = () => page.locator(".entity-head .chip").allTextContents();
  const chain = (/** @type {string} */ words) => mention(page, words).getAttribute("data-chain");
  await page.getByRole("tab", { name: "Entities" }).click();
  assert.deepEqual(await names(), ["Joan Quill", "Hugh Marsh"]);
  await page.getByLabel("Search").fill("marsh");
  assert.deepEqual(await names(), ["Hugh Marsh"]);
  await page.getByLabel("Search").fill("");

  await page.locator(".entity-head").first().click();
  await page.getByLabel("Name", { exact: true }).fill("The winner");
  await page.keyboard.press("Enter");
  assert.deepEqual(await names(), ["The winner", "Hugh Marsh"]);

  await button(page, "Split off Quill").click();
  assert.notEqual(await chain("I"), await chain("Joan Quill"));
  await page.getByLabel("Merge with").selectOption({ label: "Quill (2)" });
  await button(page, "Merge").click();
  assert.equal(await chain("I"), await chain("Joan Quill"));

  await page.getByText("Who meets whom").click();
  await page.getByLabel("speak to each other").check();
  assert.match(String(await page.locator(".cast-ties path").textContent()), /2 quotations/);
});
