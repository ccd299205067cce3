import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, cli, fragment, mention, readFigure, ready, useSite } from "./support/browser.js";
import { STORY, button, editor, heavy, saved, sharedLink, shows } from "./support/share.js";

const site = useSite();
const storyLink = (resolver = "neural") =>
  cli(["link", "--resolver", resolver, "--base", site.url], STORY).trim();

/** Exactly a hundred words, thick with mentions. */
const HUNDRED_WORDS = `Greta had promised her brother a boat, so she spent the winter in his shed. He brought her tea
and watched while she bent the ribs. Their neighbour, Mr Alder, said that it would never float. She ignored him.
In April they carried it to the river, where his daughters were waiting with their dog. It barked at them. Hugo
climbed in first, because he was lighter, and she handed him the paddle. The current took him past the mill
before he could use it. When Alder heard of this, he sent them a cake and his apologies that evening.`;

test("Share gives the command's link, which opens without the model and runs every resolver", async () => {
  const author = await site.open(fragment(STORY, "hobbs"));
  const link = await sharedLink(author);
  assert.equal(link, storyLink("hobbs"));

  const reader = await site.newPage();
  await reader.route("**/model/**", (route) => route.abort());
  const before = site.requests.length;
  await reader.goto(link);
  await ready(reader);
  assert.equal(await reader.getByLabel("Resolver", { exact: true }).inputValue(), "hobbs");
  for (const option of await reader.locator("#resolver option").all()) {
    const resolver = await option.getAttribute("value");
    await Promise.all([author, reader].map((page) => page.locator("#resolver").selectOption(resolver)));
    assert.deepEqual(await reader.evaluate(readFigure), await author.evaluate(readFigure), String(resolver));
  }
  assert.deepEqual(heavy(site.requests.slice(before)), []);
});

test("a link is short enough for mail", async () => {
  assert.ok(storyLink().length < 600);
  assert.equal(HUNDRED_WORDS.split(/\s+/).length, 100);
  const link = await sharedLink(await site.open(fragment(HUNDRED_WORDS)));
  assert.ok(link.length < 2000, `${link.length} characters`);
  assert.equal(link, cli(["link", "--base", site.url], HUNDRED_WORDS).trim());
});

test("a link holds the selected mention and the step", async () => {
  const author = await site.open(storyLink("lappin-leass"));
  await mention(author, "He").click();
  const unstepped = await sharedLink(author);
  await mention(author, "He").press("ArrowRight");
  await author.keyboard.press("ArrowRight");
  const link = await sharedLink(author);
  assert.notEqual(link, unstepped);
  const reader = await site.open(link);
  assert.equal(
    await reader.locator(".panel-body").innerText(),
    await author.locator(".panel-body").innerText(),
  );
});

test("a link from the first release opens", async () => {
  const link = readFileSync(new URL("../fixtures/v1/story.link", import.meta.url), "utf8").trim();
  const { mentions, transitions } = await (await site.open(new URL(link).hash)).evaluate(readFigure);
  assert.deepEqual(
    mentions.map(({ chain }) => chain),
    [0, 1, 0, 1, 2, 2, 1],
  );
  assert.deepEqual(transitions, ["continue", "rough-shift"]);
});

test("a link that is cut, damaged or newer says so, and leaves the text alone", async () => {
  const link = storyLink();
  const page = await site.open(link);
  for (const [broken, message] of [
    [link.slice(0, -30), /cut short/],
    [link.replace("#v1=", "#v2="), /newer version/],
    [`${link.slice(0, -30)}AAAAAAAA${link.slice(-22)}`, /damaged/],
    [`${site.url}#src=https://example.org/a.antecedent`, /relative URL/],
    [`${site.url}#example=none`, /no example/],
  ]) {
    await page.goto(String(broken));
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
    await mention(page, "Greta").waitFor();
  }
  const cold = await site.newPage();
  await cold.goto(link.slice(0, 120));
  await ready(cold, "error");
  assert.match(await cold.getByRole("alert").innerText(), /cut short/);
});

test("a long text is saved as a file, which opens by picker and by #src=", async () => {
  const author = await site.open(fragment(Array(40).fill(STORY).join("\n\n")));
  const figure = await author.evaluate(readFigure);
  await button(author, "Share").click();
  await author.getByText("Save a file instead").waitFor();
  await assertAccessible(author);
  const file = await saved(author, "Save as a file");
  assert.equal(file.name, "greta-built-a.antecedent");

  const reader = await site.newPage();
  await reader.route("**/model/**", (route) => route.abort());
  await reader.route(`${site.url}week%203/story.antecedent`, (route) => route.fulfill({ body: file.buffer }));
  await reader.goto(`${site.url}#src=week%203/story.antecedent`);
  await ready(reader);
  assert.deepEqual(await reader.evaluate(readFigure), figure);

  await reader.goto(`${site.url}#src=missing.antecedent`);
  await reader.getByRole("alert").filter({ hasText: "404" }).waitFor();
  await reader
    .locator("input[type=file]")
    .first()
    .setInputFiles({ ...file, mimeType: "application/octet-stream" });
  await shows(reader, "Greta");
  assert.deepEqual(await reader.evaluate(readFigure), figure);
});

test("the first page is complete without the model, and every example opens with its note", async () => {
  /** @type {{ title: string, note: string }[]} */
  const examples = JSON.parse(
    readFileSync(new URL("../../www/gallery/analysed.json", import.meta.url), "utf8"),
  );
  const page = await site.newPage();
  await page.route("**/model/**", (route) => route.abort());
  await page.goto(site.url);
  await shows(page, "Clara");
  await button(page, "Examples").click();
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  for (const { title, note } of examples) {
    await button(page, "Examples").click();
    await page.getByRole("dialog").getByRole("button", { name: title, exact: true }).click();
    await page.getByText(note).first().waitFor();
    await ready(page);
  }
});

/** Runs in the page. @param {"denied" | "full" | "working"} state */
function setStorage(state) {
  const refuse = () => {
    throw new DOMException(state, state === "full" ? "QuotaExceededError" : "SecurityError");
  };
  if (state === "full") Storage.prototype.setItem = refuse;
  if (state === "denied") {
    for (const name of ["localStorage", "sessionStorage", "caches"])
      Object.defineProperty(window, name, { get: refuse });
  }
}

for (const storage of /** @type {const} */ (["working", "full", "denied"])) {
  test(`back, forward and reload keep a typed text where storage is ${storage}`, async () => {
    const typed = "Ingrid painted the fence. She hated it.";
    const page = await site.newPage();
    await page.addInitScript(setStorage, storage);
    await page.goto(site.url);
    await editor(page).fill(typed);
    await shows(page, "Ingrid");
    await page.locator("#resolver").selectOption("centering");

    await page.goto(storyLink());
    await shows(page, "Greta");
    await page.goBack();
    await shows(page, "Ingrid");
    assert.equal(await page.locator("#resolver").inputValue(), "centering");

    await button(page, "Examples").click();
    await button(page, "Recency").click();
    await shows(page, "Susan");
    await page.goBack();
    await shows(page, "Ingrid");
    await page.goForward();
    await shows(page, "Susan");
    await button(page, "Back to your text").click();
    await shows(page, "Ingrid");

    await page.route("**/model/**", (route) => route.abort());
    await page.reload();
    await shows(page, "Ingrid");
    assert.equal(await editor(page).inputValue(), typed);
    assert.equal(page.url(), site.url, "the address never holds a typed text");
  });
}

test("a text typed just before a reload is kept, and another tab can get it back or forget it", async () => {
  const page = await site.newPage();
  await page.route("**/model/**", (route) => route.abort());
  await page.goto(site.url);
  await editor(page).fill("Not analysed yet");
  await page.locator("body:not([data-state=ready])").waitFor();
  await page.reload();
  await ready(page, "error");
  assert.equal(await editor(page).inputValue(), "Not analysed yet");

  const other = await page.context().newPage();
  await other.goto(site.url);
  await other.getByText("Your text is kept").waitFor();
  await button(other, "Examples").click();
  await button(other, "Forget “Not analysed yet”").click();
  assert.deepEqual(await other.evaluate(() => Object.keys(localStorage)), ["antecedent:large-model"]);
});
