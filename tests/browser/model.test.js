// The large model in the page. The workspace's own tests cover the rules; these cover the browser's part.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, fragment, readFigure, ready, useSite } from "./support/browser.js";
import { SHORT, STORY, commandFigure } from "./support/texts.js";

/** @typedef {import("playwright-core").Page} Page */

const site = useSite();
const NEWCOMER = { storageState: undefined };
const LARGE = "**/model/large-*";

const fetchedModels = () => site.requests.flatMap((path) => path.match(/^\/model\/(\w+)-/)?.[1] ?? []);
const press = (/** @type {Page} */ page, /** @type {string} */ name) =>
  page.getByRole("button", { name }).click();

/** @param {Page} page */
async function takenOver(page) {
  await page.getByText("The large model has taken over").waitFor();
  await ready(page);
}

test("the large model takes over with the command's chains, is kept, and works offline", async () => {
  site.requests.length = 0;
  const page = await site.open(fragment(STORY), { ...NEWCOMER, serviceWorkers: "allow" });
  await takenOver(page);
  assert.deepEqual(await page.evaluate(readFigure), commandFigure(STORY, "neural", "large"));
  await assertAccessible(page);

  await page.getByText("Ready for offline use").waitFor();
  await page.context().setOffline(true);
  const later = await page.context().newPage();
  await later.goto(site.url + fragment(SHORT));
  await takenOver(later);
  assert.equal(fetchedModels().filter((name) => name === "large").length, 1);

  await press(later, "OK");
  await press(later, "Remove the large model");
  await later.waitForFunction(
    async () => (await (await caches.open("antecedent-model")).keys()).length === 0,
  );
});

test("Stop ends the download, and a damaged one leaves the small model working", async () => {
  const page = await site.newPage(NEWCOMER);
  await page.route(LARGE, () => {});
  const asked = page.waitForRequest(LARGE);
  await page.goto(site.url + fragment(SHORT));
  await asked;
  await ready(page);
  await Promise.all([page.waitForEvent("requestfailed"), press(page, "Stop")]);

  await page.route(LARGE, (route) => route.fulfill({ body: "cut" }));
  await press(page, "Use the large model");
  await page.getByText(/cut short.*small model goes on/).waitFor();
  await page.fill("#text", STORY);
  await page.locator("[data-mention]", { hasText: "Samuel" }).first().waitFor();
  await ready(page);
  assert.deepEqual(await page.evaluate(readFigure), commandFigure(STORY));
});

test("a phone is asked first", async () => {
  site.requests.length = 0;
  const phone = { ...NEWCOMER, isMobile: true, hasTouch: true, viewport: { width: 390, height: 800 } };
  const page = await site.open(fragment(SHORT), phone);
  await press(page, "No, thanks");
  await page.getByRole("button", { name: "Use the large model" }).waitFor();
  assert.deepEqual(fetchedModels(), ["small"]);
});

test("a page that is given the large model fetches no other, and needs no storage or relaxed SIMD", async () => {
  site.requests.length = 0;
  const page = await site.newPage(NEWCOMER);
  await page.addInitScript(() => {
    Object.defineProperty(globalThis, "caches", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await page.goto(`${site.url}?simd=plain&workers=1${fragment(SHORT)}&model=large`);
  await ready(page);
  await page.focus("#text");
  await page.getByText("Read by the large model").waitFor();
  assert.deepEqual(await page.evaluate(readFigure), commandFigure(SHORT, "neural", "large"));
  assert.deepEqual(fetchedModels(), ["large"]);
});
