/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

const MOST_TAB_STOPS = 150;

/**
 * Reaches an element with the Tab key alone.
 * @param {Page} page @param {Locator} target
 */
export async function tabTo(page, target) {
  for (let stop = 0; stop < MOST_TAB_STOPS; stop++) {
    const keyToIt = await target.evaluate((element) => {
      const position = document.activeElement?.compareDocumentPosition(element) ?? 0;
      return position && (position & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab");
    });
    if (!keyToIt) return;
    await page.keyboard.press(keyToIt);
  }
  throw new Error(`The Tab key does not reach ${target}.`);
}

/** @param {Page} page @param {Locator} target */
export async function activate(page, target) {
  await tabTo(page, target);
  await page.keyboard.press("Enter");
}
