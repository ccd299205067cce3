import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, fragment, mention, useSite } from "./support/browser.js";
import { STORY } from "./support/texts.js";

const site = useSite();

/**
 * @param {import("playwright-core").Page} page
 * @param {string} view
 */
async function check(page, view) {
  await assertAccessible(page).catch((error) => assert.fail(`${view}: ${error.message}`));
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    `${view} is too wide`,
  );
}

/** @type {[number, "light" | "dark"][]} */
const SCREENS = [
  [1360, "light"],
  [360, "dark"],
];

for (const [width, colorScheme] of SCREENS) {
  test(`every view passes axe and fits ${width} pixels, ${colorScheme}`, async () => {
    const viewport = { width, height: 800 };
    const page = await site.open(fragment(STORY), { viewport, colorScheme, reducedMotion: "reduce" });
    const menu = page.getByLabel("Resolver", { exact: true });

    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await check(page, await tab.innerText());
    }
    await mention(page, "he").click();
    await page.getByRole("tab", { name: "Why?" }).click();
    for (const label of await menu.locator("option").allTextContents()) {
      await menu.selectOption({ label });
      await check(page, label);
    }
    for (const name of ["Examples", "Share", "Export", "Score lab"]) {
      await page.getByRole("banner").getByRole("button", { name }).click();
      await check(page, name);
      await page.keyboard.press("Escape");
    }
  });
}
