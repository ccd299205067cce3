import { readFile } from "node:fs/promises";
import { ready } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

export const STORY = "Greta built a kayak. She showed it to Hugo. He admired it.";

/** HTML, LaTeX and formulas in the places where each would do harm. */
export const HOSTILE = [
  '=SUM(A1:A9) confused Greta, and she typed <img src=x onerror="window.injected=1"> into the form.',
  "@Hugo saw </text></svg><script>window.injected=1</script> and he laughed.",
  "Greta wrote \\input{/etc/passwd} & $x^2_#1 at 50% off, so \\end{document} failed her ~ Zoë 🎻.",
].join("\n\n");

/**
 * @param {Page} page
 * @param {string} name
 */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @param {Page} page */
export const editor = (page) => page.locator("#text");

/** @param {Page} page */
export async function sharedLink(page) {
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

/**
 * Clicks a button, and returns the file that it saves.
 * @param {Page} page
 * @param {string} name
 */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
}

/**
 * Waits until the figure holds these words.
 * @param {Page | import("playwright-core").Frame} page
 * @param {string} words
 */
export async function shows(page, words) {
  await page.locator("[data-mention]", { hasText: words }).first().waitFor();
  await ready(page);
}

/** @param {string[]} requests */
export const heavy = (requests) => requests.filter((path) => /\/(model|engine)\//.test(path));
