// Hosts that change or refuse what they serve.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fragment, ready, useSite } from "./support/browser.js";

const site = useSite();
const injecting = useSite({ rewrite: (html) => html.replace("</body>", "<!-- hosted here --></body>") });

/** A page that cannot start throws, which here is no fault. */
async function failingPage() {
  const page = await site.newPage();
  page.context().removeAllListeners("weberror");
  return page;
}

/** @param {string} policy */
async function openUnder(policy) {
  const page = await failingPage();
  await page.route(site.url, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
  });
  await page.goto(site.url);
  return page;
}

test("a content security policy that stops the page is named", async () => {
  for (const policy of ["script-src 'self'", "script-src 'self' 'unsafe-inline'"]) {
    const page = await openUnder(policy);
    await page.getByRole("alert").getByText("content security policy").waitFor();
    assert.ok(await page.getByText("Loading…").isHidden());
  }
});

test("the page works under the policy that the manual gives", async () => {
  const page = await openUnder(
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; " +
      "worker-src 'self' blob:; img-src 'self' data: blob:",
  );
  await page.evaluate((hash) => (location.hash = hash), fragment("Eva said she left."));
  await page.locator("[data-mention]", { hasText: "Eva" }).first().waitFor();
  await ready(page);
});

test("a kind of file that the host refuses is named", async () => {
  for (const suffix of [".xz", ".safetensors"]) {
    const page = await failingPage();
    await page.route(`**/*${suffix}`, (route) => route.fulfill({ status: 404 }));
    await page.goto(site.url + fragment("Eva said she left."));
    await page.getByText(`files that end in ${suffix}`).first().waitFor();
  }
});

test("a page into which the host injects a comment is still kept for offline use", async () => {
  const page = await injecting.open("", { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.reload();
  await ready(page);
});

test("the notices and the model card are served", async () => {
  const page = await site.open();
  for (const [name, words] of [
    ["Notices", /WordNet 3.0 Copyright/],
    ["Model card", /Data and credits/],
  ]) {
    const address = await page.getByRole("link", { name }).getAttribute("href");
    assert.match(await (await fetch(site.url + address)).text(), new RegExp(words));
  }
});
