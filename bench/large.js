// The large model's figures, beside onnxruntime's encoder of the same architecture.

import { IS_TRIAL, medians } from "./measure.js";
import { largestPageMemory, openPage, timeText } from "./page.js";
import { commandRow, limitRow, ratioRow } from "./targets.js";
import { edited } from "./texts.js";

/** @typedef {import("./main.js").Bench} Bench */

/** @param {Bench} bench */
export async function largeRows(bench) {
  const { browser, server, texts, largePeer } = bench;
  const open = (/** @type {string} */ query, /** @type {string} */ model) =>
    openPage(browser, server.url + query, texts.take(400), model);
  const timePeer = await largePeer.inBrowser(browser);
  const [page, single, small] = [
    await open("", "large"),
    await open("?workers=1", "large"),
    await open("", "small"),
  ];
  await timePeer(texts.take(200));
  const edits = await medians(7, async () => {
    const text = texts.take(60);
    for (const each of [page, small]) await timeText(each, text);
    const changed = `${edited(text, 0)} She agreed.`;
    return { large: await timeText(page, changed), small: await timeText(small, changed) };
  });
  const times = await medians(3, async () => {
    const text = texts.take(IS_TRIAL ? 400 : 2000);
    return {
      peer: await timePeer(text),
      full: await timeText(page, text),
      single: await timeText(single, text),
    };
  });
  for (const context of browser.contexts()) await context.close();

  // As a reader meets it: the small model answers first, and the large one downloads and takes over.
  const reader = await openPage(browser, server.url, texts.take(IS_TRIAL ? 400 : 2000), null);
  await reader.getByText("The large model has taken over").waitFor({ timeout: 120_000 });
  const memory = await largestPageMemory(browser);
  await reader.close();

  /** @type {[string, number]} */
  const peer = ["onnxruntime-web", times.peer];
  return [
    ratioRow("Large: 2,000 unseen words, from the change to the drawn page", times.full, peer, 1 / 3),
    ratioRow("Large: the same with one worker", times.single, peer, 1 / 2),
    ratioRow("Large: an edit in a text of 60 words", edits.large, ["the small model", edits.small], 3),
    limitRow("Large: the page's process after 2,000 words", memory, 700, "MB"),
    await commandRow(bench, "large", largePeer),
  ];
}
