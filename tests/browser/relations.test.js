import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, cli, fragment, mention, readFigure, ready, useSite } from "./support/browser.js";
import { button } from "./support/share.js";

/** @typedef {import("playwright-core").Page} Page */

const site = useSite();
const NOTATION = "[Omar]i drove [a van]k to see [him]*i/j. [The brakes](bridging k) squealed.";

/** @param {Page} page @param {string} word */
const token = (page, word) => page.locator("[data-token]").getByText(word, { exact: true }).first();

/** @param {Page} page @param {string} label */
const lineLabel = (page, label) => page.locator(".sheet svg").getByText(label, { exact: true });

test("typed notation is drawn as it stands, a mistake is named, and one click sets the algorithms beside it", async () => {
  const page = await site.open(fragment("Ida left."));
  const editor = page.locator("textarea").first();
  await editor.fill(NOTATION);
  await lineLabel(page, "bridging").waitFor();
  const { mentions } = await page.evaluate(readFigure);
  assert.deepEqual(
    mentions.map(({ text }) => text),
    ["Omar", "a van", "him", "The brakes"],
  );
  assert.equal(new Set(mentions.map(({ chain }) => chain)).size, 4);
  await page.getByText("is understood through “a van”").waitFor();
  await assertAccessible(page);

  await button(page, "Set the algorithms beside it").click();
  await page.getByRole("columnheader", { name: "As annotated" }).waitFor();
  await editor.fill(NOTATION.replace("bridging k", "bridging m"));
  await page.getByRole("alert").getByText("no mention has the index m").waitFor();
});

test("the command's link to notation opens with the author's analysis, and without the model", async () => {
  const link = cli(["link", "--base", site.url], NOTATION).trim();
  const asked = site.requests.length;
  const page = await site.open(link);
  await lineLabel(page, "bridging").waitFor();
  assert.ok(!site.requests.slice(asked).some((path) => path.includes("model/")));
});

test("an ellipsis shows its missing words, and is removed and drawn again by hand", async () => {
  const page = await site.open("#example=verbal");
  const missing = page.locator(".sheet").getByText("‹climb the tower›");
  await missing.waitFor();
  await page.getByRole("tab", { name: "Correct" }).click();
  await button(page, "Remove the relation").click();
  await missing.waitFor({ state: "detached" });

  await page.getByText("Add a relation").click();
  await button(page, "Verb-phrase anaphora").click();
  for (const word of ["did", "did", "climbed", "tower"]) await token(page, word).click();
  await missing.waitFor();
  await assertAccessible(page);

  await button(page, "Edit as notation").click();
  await ready(page);
  assert.match(await page.locator("textarea").first().inputValue(), /\[did\]\(verb-phrase e1\)/);
  await mention(page, "Fiona").waitFor();
});
