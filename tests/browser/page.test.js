import assert from "node:assert/strict";
import { test } from "node:test";
import { fragment, mention, readFigure, ready, useSite } from "./support/browser.js";
import { SHORT, STORY, commandFigure, longText } from "./support/texts.js";

const site = useSite();

test("it opens on an analysed example", async () => {
  const page = await site.open();
  const { mentions, transitions } = await page.evaluate(readFigure);
  assert.ok(mentions.length > 2 && transitions.length > 0);
});

test("a pasted text has the command's chains and transitions, with every resolver", async () => {
  const page = await site.open();
  await page.getByLabel("Your text").fill(STORY);
  await ready(page);
  const menu = page.getByLabel("Resolver", { exact: true });
  const resolvers = await menu
    .locator("option")
    .evaluateAll((all) => all.map((o) => o.getAttribute("value")));
  assert.equal(resolvers.length, 11);
  for (const resolver of resolvers) {
    await menu.selectOption(resolver);
    assert.deepEqual(await page.evaluate(readFigure), commandFigure(STORY, resolver ?? ""), `${resolver}`);
  }
});

test("the build without relaxed SIMD finds the same", async () => {
  const page = await site.open(`?simd=plain${fragment(STORY)}`);
  assert.ok(site.requests.some((path) => path.endsWith("plain.wasm")));
  assert.deepEqual(await page.evaluate(readFigure), commandFigure(STORY));
});

test("it follows typing and changes of the fragment", async () => {
  const page = await site.open(fragment("Maria sang."));
  await page.getByLabel("Your text").press("Control+End");
  await page.keyboard.type(" She bowed.");
  await ready(page);
  assert.deepEqual(await page.evaluate(readFigure), commandFigure("Maria sang. She bowed."));

  await page.evaluate((hash) => (location.hash = hash), fragment(SHORT, "hobbs"));
  await mention(page, "Peter").waitFor();
  assert.equal(await page.getByLabel("Resolver", { exact: true }).inputValue(), "hobbs");
  assert.deepEqual(await page.evaluate(readFigure), commandFigure(SHORT, "hobbs"));
});

test("the pointer or the focus lights up a chain", async () => {
  const page = await site.open(fragment(SHORT, "hobbs"));
  const lit = () => page.locator("[data-mention][data-lit]").allTextContents();
  await mention(page, "it").hover();
  assert.deepEqual(await lit(), ["a lamp", "it"]);
  await mention(page, "He").focus();
  assert.deepEqual(await lit(), ["Peter", "He"]);
});

test("Why? gives the features and the antecedent, by keyboard too", async () => {
  const page = await site.open(fragment(SHORT, "hobbs"));
  const panel = page.getByRole("tabpanel");
  await mention(page, "Maria").click();
  assert.match(await panel.innerText(), /first mention/);
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.match(await panel.innerText(), /feminine[^]*antecedent is\s+Maria\s+in U1/);
  assert.equal(await mention(page, "She").getAttribute("aria-label"), "She, chain 1: Maria");

  await page.getByRole("tab", { name: "Why?" }).press("ArrowRight");
  assert.match(await panel.innerText(), /3 chains[^]*Maria[^]*3 mentions[^]*a lamp[^]*Peter/);
});

test("a screen reader hears the chains and the transitions", async () => {
  const page = await site.open(fragment(SHORT, "hobbs"));
  const heard = await page.locator(".sheet > [aria-live]").textContent();
  assert.match(heard ?? "", /3 chains.*Maria: 3 mentions.*U2: Continue/);
});

test("labels are shown, and are not mentions", async () => {
  const page = await site.open(fragment("(3) a. Maria sang.\n    b. She bowed."));
  assert.deepEqual(await page.locator(".words").allTextContents(), ["(3) a. Maria sang.", "b. She bowed."]);
  assert.deepEqual(await page.locator("[data-mention]").allTextContents(), ["Maria", "She"]);
});

/** Runs in the page: the words that a chain line runs through. */
function crossedWords() {
  const corner = /** @type {Element} */ (document.querySelector(".lines")).getBoundingClientRect();
  const points = [
    .../** @type {NodeListOf<SVGPathElement>} */ (document.querySelectorAll(".lines path:not(.hit)")),
  ].flatMap((path) =>
    Array.from({ length: path.getTotalLength() / 2 }, (_, at) => path.getPointAtLength(2 * at)),
  );
  const texts = document.createTreeWalker(
    /** @type {Element} */ (document.querySelector(".rows")),
    NodeFilter.SHOW_TEXT,
  );
  const crossed = [];
  while (texts.nextNode()) {
    const range = new Range();
    range.selectNode(texts.currentNode);
    const covers = (/** @type {DOMRect} */ box) =>
      points.some(({ x, y }) => {
        const [left, top] = [x + corner.left, y + corner.top];
        return left > box.left && left < box.right && top > box.top + 1 && top < box.bottom - 1;
      });
    const isVisible = !texts.currentNode.parentElement?.closest(".sr-only");
    if (isVisible && [...range.getClientRects()].some(covers)) crossed.push(texts.currentNode.textContent);
  }
  return { crossed, hasLines: points.length > 0 };
}

for (const width of [1360, 360]) {
  test(`no line runs through a word at ${width} pixels`, async () => {
    const page = await site.open(fragment(STORY), { viewport: { width, height: 800 } });
    assert.deepEqual(await page.evaluate(crossedWords), { crossed: [], hasLines: true });
  });
}

test("a thousand words are drawn whole, with lines for the selected chain only", async () => {
  const text = longText(1000);
  const page = await site.open(fragment(text));
  assert.deepEqual(await page.evaluate(readFigure), commandFigure(text));
  assert.equal(await page.locator(".lines path").count(), 0);
  await mention(page, "She").click();
  assert.deepEqual(await page.evaluate(crossedWords), { crossed: [], hasLines: true });
});

test("a longer text is drawn as it scrolls into view, and whole for print", async () => {
  const page = await site.open();
  await page.getByLabel("Your text").fill(`${longText(1500)} Beatrice waved.`);
  await ready(page);
  const drawn = await page.locator(".words").count();
  assert.ok(drawn > 0 && drawn < 100, `${drawn} utterances are drawn`);
  await page.locator("[data-block]").last().scrollIntoViewIfNeeded();
  await mention(page, "Beatrice").waitFor();

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  assert.ok((await page.locator(".words").count()) > 200);
  assert.equal(await page.getByLabel("Your text").isVisible(), false);
});

test("a failed download keeps the text and offers a retry", async () => {
  const page = await site.newPage();
  await page.route("**/model/**", (route) => route.abort());
  await page.goto(site.url + fragment(SHORT));
  await ready(page, "error");
  assert.equal(await page.getByLabel("Your text").inputValue(), SHORT);
  await page.unrouteAll();
  await page.getByRole("button", { name: "Retry" }).click();
  await ready(page);
  assert.deepEqual(await page.evaluate(readFigure), commandFigure(SHORT));
});

test("a refused text gets its reason, and the next text works", async () => {
  const page = await site.open();
  const refusals = [
    { text: "a ".repeat(160_000), reason: /too long/ },
    { text: "Der Hund lief über die Straße, und die Katze sah ihm aus dem Fenster zu.", reason: /English/ },
  ];
  for (const { text, reason } of refusals) {
    await page.getByLabel("Your text").fill(text);
    await ready(page, "error");
    assert.match(await page.getByRole("alert").innerText(), reason);
  }
  await page.getByLabel("Your text").fill(SHORT);
  await ready(page);
});

test("a page whose own module does not arrive says so", async () => {
  const page = await site.newPage();
  await page.route("**/antecedent-www*.js", (route) => route.abort());
  await page.goto(site.url);
  await ready(page, "error");
  assert.match(await page.getByRole("alert").innerText(), /could not start/);
});

test("it follows a change of the fragment that comes during the first render", async () => {
  const page = await site.newPage();
  // The page reads the history's state just after the address, and has no listener yet.
  await page.addInitScript((hash) => {
    const change = () => {
      Reflect.deleteProperty(history, "state");
      history.replaceState(null, "", hash);
      return null;
    };
    Object.defineProperty(history, "state", { configurable: true, get: change });
  }, fragment("Ingrid sang."));
  await page.goto(site.url + fragment("Maria sang."));
  await ready(page);
  assert.equal(await page.locator("[data-mention]").first().textContent(), "Ingrid");
});
