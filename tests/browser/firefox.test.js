import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram, fragment, readFigure } from "./support/browser.js";
import { serve } from "./support/server.js";
import { SHORT, STORY, commandFigure } from "./support/texts.js";

test("Firefox finds the command's chains, explains them and draws their lines", async (t) => {
  const server = await serve();
  t.after(() => server.close());
  const executablePath = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1360, height: 860 });
  const ready = () => page.waitForSelector("body[data-state=ready]", { timeout: 120_000 });

  for (const query of ["?simd=plain", ""]) {
    await page.goto(server.url + query + fragment(STORY));
    await ready();
    assert.deepEqual(await page.evaluate(readFigure), commandFigure(STORY));
  }

  await page.select("#resolver", "hobbs");
  await page.$eval("textarea", (editor) => editor.select());
  await page.type("textarea", SHORT);
  await ready();
  assert.deepEqual(await page.evaluate(readFigure), commandFigure(SHORT, "hobbs"));
  assert.equal((await page.$$(".lines path:not(.hit)")).length, 4);

  await page.click("[data-mention='2']");
  assert.match(await page.$eval(".verdict", (verdict) => verdict.textContent), /antecedent is Maria/);
});
