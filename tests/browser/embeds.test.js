import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, cli, readFigure, ready, useSite } from "./support/browser.js";
import { serve } from "./support/server.js";
import { STORY, button, heavy, shows } from "./support/share.js";

const site = useSite({ cors: true });
const folder = mkdtempSync(join(tmpdir(), "course-"));
/** Another port, and so another origin. */
const course = await serve({ folder });
after(() => {
  course.close();
  rmSync(folder, { recursive: true });
});

const storyLink = () => cli(["link", "--resolver", "hobbs", "--base", site.url], STORY).trim();

/**
 * The snippet that the dialog gives, once the preview has been measured.
 * @param {string[]} choices
 * @param {string} [title]
 */
async function snippetOf(choices, title = "") {
  const page = await site.open(storyLink());
  await button(page, "Share").click();
  await button(page, "Embed").click();
  const entries = await page.evaluate(() => history.length);
  for (const choice of choices) await page.getByLabel(choice).check();
  await page.getByLabel("Title").fill(title);
  await page.waitForFunction((title) => {
    const frame = document.querySelector("iframe");
    const inner = frame?.contentDocument;
    const height = Math.ceil(inner?.documentElement.getBoundingClientRect().height ?? 0);
    const text = inner?.querySelector(".reading");
    const fits = text && text.scrollHeight <= text.clientHeight + 1 && Number(frame?.height) === height;
    return inner?.querySelector(".embed-bar p")?.textContent === title && fits;
  }, title);
  assert.equal(await page.evaluate(() => history.length), entries, "previews must not fill the history");
  return page.getByRole("textbox", { name: "HTML" }).inputValue();
}

/** @param {string} body */
async function coursePage(body) {
  const head = `<!doctype html><meta charset="utf-8"><body style="max-width: 700px">`;
  const log = `<script>heights = []; addEventListener("message", (event) => heights.push(event.data))</script>`;
  writeFileSync(join(folder, "index.html"), `${head}<input autofocus>${log}${body}`);
  const page = await site.newPage();
  await page.goto(course.url, { timeout: 120_000 });
  return page;
}

test("a figure works in a sandboxed frame on another origin, and reports its height", async () => {
  const title = '"><b>Week 3</b> & after';
  const snippet = await snippetOf(["Dark", "Add a script"], title);
  const before = site.requests.length;
  const page = await coursePage(snippet.replace(/height="\d+"/, 'height="50" sandbox="allow-scripts"'));
  const frame = page.frames()[1];
  await shows(frame, "Greta");
  assert.equal(await frame.evaluate(() => origin), "null");
  assert.equal(await page.locator("iframe").getAttribute("title"), title);
  assert.equal(await frame.locator(".embed-bar p").innerText(), title);
  assert.equal(await frame.evaluate(() => getComputedStyle(document.documentElement).colorScheme), "dark");
  assert.equal(await frame.locator("#resolver, #text, .panel").count(), 0);

  await frame.waitForFunction(() => innerHeight > 50 && document.documentElement.scrollHeight <= innerHeight);
  const height = Number(await page.locator("iframe").getAttribute("height"));
  assert.deepEqual(await page.evaluate("heights.at(-1)"), { subject: "lti.frameResize", height });
  assert.equal(await page.evaluate(() => document.activeElement?.tagName), "INPUT");
  assert.deepEqual(heavy(site.requests.slice(before)), []);

  const full = await site.open(
    String(await frame.getByRole("link", { name: "Open full page" }).getAttribute("href")),
  );
  assert.deepEqual(await full.evaluate(readFigure), await frame.evaluate(readFigure));
  await button(full, "Share").waitFor();
});

test("a sandboxed editor fetches the model only when the reader edits", async () => {
  const snippet = await snippetOf(["Full editor"]);
  const before = site.requests.length;
  const page = await coursePage(snippet.replace("<iframe", '<iframe sandbox="allow-scripts"'));
  const frame = page.frames()[1];
  await shows(frame, "Greta");
  await frame.locator("#resolver").selectOption("soon");
  assert.deepEqual(heavy(site.requests.slice(before)), []);
  const entries = await page.evaluate(() => history.length);
  await frame.locator("#text").fill("Ingrid painted the fence. She hated it.");
  await shows(frame, "Ingrid");
  assert.equal(await page.evaluate(() => history.length), entries);
});

test("ten embeds with steps start no worker, and neither scroll the page nor take its focus", async () => {
  const snippet = await snippetOf(["Figure with steps"]);
  const before = site.requests.length;
  const page = await coursePage(snippet.replace('loading="lazy"', "").repeat(10));
  assert.equal(page.frames().length, 11);
  for (const frame of page.frames().slice(1)) {
    await ready(frame);
    assert.match(await frame.locator(".panel").innerText(), /Greta/);
  }
  assert.deepEqual(await page.evaluate(() => [document.activeElement?.tagName, scrollY]), ["INPUT", 0]);
  assert.deepEqual([page.workers(), heavy(site.requests.slice(before))], [[], []]);
});

test("trying out the preview leaves the snippet as it was", async () => {
  const page = await site.open(storyLink());
  await button(page, "Share").click();
  await button(page, "Embed").click();
  await page.getByLabel("Figure with steps").check();
  const [preview, snippet] = [page.frameLocator("iframe"), page.getByRole("textbox", { name: "HTML" })];
  await preview.locator(".stepper").waitFor();
  await page.waitForFunction(() => Number(document.querySelector("iframe")?.height) > 600);
  const before = await snippet.inputValue();
  await preview.locator("[data-transition]").first().click();
  await preview.locator(".derivation").waitFor();
  assert.equal(await snippet.inputValue(), before);
});

test("an exercise can be checked in a sandbox that allows only scripts", async () => {
  const page = await coursePage(
    `<iframe src="${storyLink()}&embed=steps&mode=exercise" width="100%" height="700" sandbox="allow-scripts"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await frame.locator("[data-mention]", { hasText: "Greta" }).click();
  await frame.getByRole("button", { name: "Check" }).click();
  await frame.locator("#exercise-verdict").waitFor();
});

test("each kind of embed is accessible", async () => {
  for (const embed of ["figure", "steps", "editor"]) {
    await assertAccessible(await site.open(`${storyLink()}&embed=${embed}&title=Week%203`));
  }
});
