import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, mention, ready, useSite } from "./support/browser.js";
import { DIST } from "./support/server.js";

/** @typedef {import("playwright-core").Page} Page */

const site = useSite();
const PHONE = { width: 390, height: 844 };

/** @type {{ topic: string, title: string, blocks: { html?: string, figure?: object }[] }[]} */
const CHAPTERS = JSON.parse(readFileSync(join(DIST, "guide.json"), "utf8"));

/**
 * @param {Page} page
 * @param {string} name
 */
const title = (page, name) => page.getByRole("heading", { name, exact: true }).and(page.locator(".title"));

/** @param {import("playwright-core").Locator} element */
const isOnScreen = (element) =>
  element.evaluate(
    (it) => it.getBoundingClientRect().top >= -1 && it.getBoundingClientRect().bottom <= innerHeight,
  );

test("the first screen has the purpose, a legend and a decision that was close", async () => {
  site.requests.length = 0;
  const page = await site.open("", { viewport: { width: 1280, height: 720 } });
  for (const part of [".purpose", ".key", ".worked"]) assert.ok(await isOnScreen(page.locator(part)), part);
  assert.match(await page.locator(".purpose").innerText(), /coreference/i);
  assert.match(await page.locator(".key").innerText(), /chain.*Cf.*Cb/s);
  const rows = await page.locator(".worked tbody tr").allInnerTexts();
  assert.match(rows.join(" "), /Emma.*[5-9]\d%.*Clara.*[1-4]\d%/s);
  assert.ok(!site.requests.includes("/guide.json"));

  await page.getByRole("button", { name: "Show the steps" }).click();
  await page.getByText(/^1 of \d+$/).waitFor();
});

test("a term in Why? has a definition, and leads to its place in the guide and back", async () => {
  const page = await site.open("#example=binding");
  await mention(page, "her").click();
  await page.getByText("What the terms mean").click();
  const terms = page.locator(".why .definitions");
  assert.match(await terms.innerText(), /Pronoun .*Object .*✗ Binding The shape of the sentence/s);
  await terms.getByRole("link", { name: "✗ Binding" }).click();
  const heading = page.getByRole("heading", { name: "Binding" }).and(page.locator(":focus"));
  assert.ok(await isOnScreen(heading));
  await page.goBack();
  await page.locator(".why-head", { hasText: "her" }).waitFor();
});

test("each address in the page's code names a chapter and a heading of the guide", () => {
  const places = new Set(CHAPTERS.map(({ topic }) => topic));
  for (const { html } of CHAPTERS.flatMap(({ blocks }) => blocks))
    for (const [, address] of html?.matchAll(/id="guide=([^"]+)"/g) ?? []) places.add(address);
  const views = new URL("../../www/src/views/", import.meta.url);
  const files = readdirSync(views, { recursive: true, encoding: "utf8" }).filter((it) => it.endsWith(".rs"));
  const code = files.map((file) => readFileSync(new URL(file, views), "utf8")).join("");
  const named = [...code.matchAll(/"([a-z-]+)\/([a-z0-9-]+)"/g)].filter(([, topic]) => places.has(topic));
  assert.ok(named.length > 10);
  for (const [, topic, heading] of named) assert.ok(places.has(`${topic}/${heading}`), `${topic}/${heading}`);
});

test("a figure is live without the model, and opens in the page as it stands", async () => {
  site.requests.length = 0;
  const page = await site.open("#guide=hobbs");
  const [first, second, wrong] = await page.locator(".live").all();
  await second.getByRole("button", { name: "Next step" }).click();
  await page.keyboard.press("ArrowRight");
  await second.getByText(/^2 of \d+$/).waitFor();
  await first.getByText(/^Replay in/).waitFor();

  await wrong.locator("[data-mention]", { hasText: "She" }).last().click();
  await wrong.locator(".verdict", { hasText: "Mary" }).waitFor();
  await wrong.getByRole("button", { name: "Centering", exact: true }).click();
  await wrong.locator(".verdict", { hasText: "which is Anna" }).waitFor();
  await wrong.getByRole("link", { name: "Open in the page" }).click();
  assert.equal(await page.getByLabel("Resolver", { exact: true }).inputValue(), "centering");
  await page.locator("#panel .why-head", { hasText: "in U4" }).waitFor();
  assert.deepEqual(
    site.requests.filter((path) => /^\/(model|engine)\//.test(path)),
    [],
  );
});

test("a score opens in the lab, an unknown topic gives the contents, and a failed fetch a Retry", async () => {
  const page = await site.newPage();
  await page.route("**/guide.json", (route) => route.abort(), { times: 1 });
  await page.goto(`${site.url}#guide=hobs`);
  await ready(page, "error");
  await page.getByRole("button", { name: "Retry" }).click();
  await page.getByText("The guide has no chapter of that name").waitFor();
  await page.locator(".chapter").getByRole("link", { name: "Scoring" }).click();
  const score = page.locator(".scored").first();
  assert.match(await score.innerText(), /50\.0%.*75\.0%/s);
  await score.getByRole("button", { name: "Open in the score lab" }).click();
  await page.locator(".lab-summary", { hasText: /MUC\s*60\.0/ }).waitFor();
});

test("once it has been opened, the guide works without a network", async () => {
  const page = await site.open("#guide=contents", { serviceWorkers: "allow" });
  await page.evaluate(async () => {
    const isKept = async () => {
      const [name] = await caches.keys();
      return name && (await (await caches.open(name)).keys()).some(({ url }) => url.includes("guide.json"));
    };
    while (!navigator.serviceWorker.controller || !(await isKept()))
      await new Promise((go) => setTimeout(go, 100));
  });
  await page.context().setOffline(true);
  const later = await page.context().newPage();
  await later.goto(`${site.url}#guide=centering`);
  await later.locator(".live [data-transition=retain]").first().waitFor();
});

test("every chapter draws all its figures and fits a phone", async () => {
  const page = await site.open("#guide=contents", { viewport: PHONE, colorScheme: "dark" });
  await assertAccessible(page);
  for (const [index, chapter] of CHAPTERS.entries()) {
    if (index > 0) await page.locator(".turn .next").click();
    await title(page, chapter.title).waitFor();
    const figures = chapter.blocks.filter((block) => block.figure).length;
    assert.equal(await page.locator(".live:has([data-mention])").count(), figures, chapter.topic);
    const tooWide = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll(".chapter .scroll-x")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.getAttribute("aria-label") ?? "the page"),
    );
    assert.deepEqual(tooWide, [], chapter.topic);
    if (["lappin-leass", "scoring"].includes(chapter.topic)) await assertAccessible(page);
  }
});
