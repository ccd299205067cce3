import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { cli, fragment, ready, useSite } from "./support/browser.js";
import { DIST, serve } from "./support/server.js";
import { STORY, editor, heavy, shows } from "./support/share.js";

/** @typedef {import("playwright-core").Page} Page */

const site = useSite();
const STAMP = fileURLToPath(new URL("../../www/offline/stamp.js", import.meta.url));
const OTHER_TEXT = "Ingrid painted the fence. She hated it.";

/**
 * A copy of the site, on a server that the test can stop.
 * @param {import("node:test").TestContext} context
 */
async function deployment(context) {
  const folder = mkdtempSync(join(tmpdir(), "site-"));
  cpSync(DIST, folder, { recursive: true });
  execFileSync(process.execPath, [STAMP, folder]);
  const server = await serve({ folder });
  context.after(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  return { folder, server, page: await site.newPage({ serviceWorkers: "allow" }, server.url) };
}

/**
 * Gives the engine a new name, as a new build does, and so changes the page too.
 * @param {string} folder
 */
function redeploy(folder) {
  const [old] = readdirSync(join(folder, "engine"));
  const renamed = "0123456789abcdef";
  renameSync(join(folder, "engine", old), join(folder, "engine", renamed));
  const page = join(folder, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replaceAll(old, renamed));
  execFileSync(process.execPath, [STAMP, folder]);
  return { old, renamed };
}

/**
 * Waits until the service worker is in control, and keeps a file for each pattern, or none if it starts with "!".
 * @param {Page} page
 * @param {string[]} patterns
 */
function keeps(page, patterns) {
  return page.evaluate(async (patterns) => {
    for (let tries = 0; tries < 600; tries++) {
      const [name] = await caches.keys();
      const urls = name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
      const isKept = (/** @type {string} */ pattern) =>
        urls.some((url) => new RegExp(pattern.replace("!", "")).test(url)) !== pattern.startsWith("!");
      if (navigator.serviceWorker.controller && patterns.every(isKept)) return urls;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error(`${patterns} never came into the cache`);
  }, patterns);
}

const ALL = ["index.html", "model/", "engine/.*wasm"];

test("a script that changes gets another name, so an old page cannot load it", async (context) => {
  const { folder } = await deployment(context);
  const [snippet] = readdirSync(join(folder, "snippets"), { recursive: true, encoding: "utf8" }).filter(
    (path) => path.endsWith(".js"),
  );
  writeFileSync(join(folder, "snippets", snippet), "// changed");
  execFileSync(process.execPath, [STAMP, folder]);
  assert.ok(!existsSync(join(folder, "snippets", snippet)));
});

test("after one visit, the page and the model work without a network", async (context) => {
  const { server, page } = await deployment(context);
  await page.goto(server.url + fragment(STORY));
  await ready(page);
  await keeps(page, ALL);
  server.close();

  const later = await page.context().newPage();
  await later.goto(server.url);
  await shows(later, "Clara");
  await editor(later).fill(OTHER_TEXT);
  await shows(later, "Ingrid");
});

test("a saved file works offline too, and opening it fetches no model", async (context) => {
  const { folder, server, page } = await deployment(context);
  writeFileSync(join(folder, "story.antecedent"), cli(["link", "--save"], STORY));
  await page.goto(`${server.url}#src=story.antecedent`);
  await keeps(page, ["index.html", "story.antecedent"]);
  assert.deepEqual(heavy(server.requests), []);
  server.close();

  const later = await page.context().newPage();
  await later.goto(`${server.url}#src=story.antecedent`);
  await shows(later, "Greta");
});

test("a new deployment replaces the old one whole, and keeps the weights that did not change", async (context) => {
  const { folder, server, page } = await deployment(context);
  await page.goto(server.url + fragment(STORY));
  await ready(page);
  await keeps(page, ALL);
  const { old, renamed } = redeploy(folder);
  const before = server.requests.length;

  const later = await page.context().newPage();
  await later.goto(server.url + fragment(OTHER_TEXT));
  await shows(later, "Ingrid");
  const urls = await keeps(later, [...ALL, `${renamed}/.*wasm`, `!${old}`]);

  assert.equal(urls.filter((url) => url.includes("index.html")).length, 1);
  assert.deepEqual(
    server.requests.slice(before).filter((path) => path.includes(old) || /model/.test(path)),
    [],
  );
});

test("a deployment that is half uploaded is not kept, and the last whole one still works offline", async (context) => {
  const { folder, server, page } = await deployment(context);
  await page.goto(server.url + fragment(STORY));
  await ready(page);
  await keeps(page, ALL);
  const oldPage = readFileSync(join(folder, "index.html"));
  redeploy(folder);
  writeFileSync(join(folder, "index.html"), oldPage);
  const state = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = resolve));
    await Promise.all([found, registration.update()]);
    const worker = registration.installing;
    if (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state;
  });
  assert.equal(state, "redundant");
  server.close();

  const later = await page.context().newPage();
  await later.goto(server.url + fragment(OTHER_TEXT));
  await shows(later, "Ingrid");
});

test("a browser with no room to keep the model still analyses", async (context) => {
  const { server, page } = await deployment(context);
  await page.goto(`${server.url}#example=first`);
  await keeps(page, ["index.html"]);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(server.url).origin, quotaSize: 1 });
  await page.goto(server.url + fragment(OTHER_TEXT));
  await shows(page, "Ingrid");
  assert.deepEqual(heavy(await keeps(page, [])), []);
});
