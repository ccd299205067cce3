/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

const MOST_TAB_STOPS = 150;

/** @param {Page} page @param {string} name */
export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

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

/**
 * The link that the Share dialog gives.
 * @param {Page} page @param {() => Promise<void>} [choose] sets the dialog's options
 */
export async function sharedLink(page, choose) {
  await button(page, "Share").click();
  await choose?.();
  const link = await page.locator(".copy-text").inputValue();
  await page.keyboard.press("Escape");
  return link;
}
