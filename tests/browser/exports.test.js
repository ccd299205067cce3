import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, cli, fragment, useSite } from "./support/browser.js";
import { HOSTILE, STORY, button, saved, sharedLink } from "./support/share.js";

const site = useSite();

const FORMATS = {
  svg: "Figure as SVG",
  latex: "LaTeX",
  csv: "Centering table as CSV",
  "csv-mentions": "Mentions as CSV",
  "csv-entities": "Entities as CSV",
  text: "Text with pronouns replaced",
};

/**
 * Every export of the page, by its name in the command.
 * @param {import("playwright-core").Page} page
 */
async function exportsOf(page) {
  /** @type {Record<string, string>} */
  const files = {};
  await button(page, "Export").click();
  for (const [format, label] of Object.entries(FORMATS)) {
    await page.getByLabel(label).check();
    files[format] = (await saved(page, "Download")).buffer.toString();
  }
  return files;
}

test("the page exports what the command does", async () => {
  const link = cli(["link", "--resolver", "hobbs", "--base", site.url], STORY).trim();
  const page = await site.open(link);
  const files = await exportsOf(page);
  for (const format of Object.keys(FORMATS))
    assert.equal(files[format], cli(["export", "--to", format], link));
  assert.equal(files.text, "Greta built a kayak. Greta showed the kayak to Hugo. Hugo admired the kayak.");
  await assertAccessible(page);

  await page.getByLabel("Figure as PNG").check();
  const { name, buffer } = await saved(page, "Download");
  assert.equal(name, "greta-built-a.png");
  assert.equal(buffer.readUInt32BE(16), 3 * Number(/width="(\d+)"/.exec(files.svg)?.[1]));
  const inked = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context?.drawImage(image, 0, 0);
      const pixels = context?.getImageData(0, 0, image.width, image.height).data ?? new Uint8ClampedArray();
      return pixels.filter((value) => value < 128).length / pixels.length;
    },
    [...buffer],
  );
  assert.ok(inked > 0.002 && inked < 0.2, `${inked} of the picture is ink`);
});

test("HTML, LaTeX and formulas stay text in the page, a link, an embed and every export", async () => {
  const link = await sharedLink(await site.open(fragment(HOSTILE)));
  const embed = await site.open(`${link}&embed=editor&title=${encodeURIComponent(HOSTILE)}`);
  assert.equal(await embed.locator("#text").inputValue(), HOSTILE);
  const page = await site.open(link);
  for (const shown of [page, embed]) {
    assert.equal(await shown.locator("#app :is(img, script)").count(), 0);
    assert.equal(await shown.evaluate("window.injected"), undefined);
  }

  const files = await exportsOf(page);
  const svg = await page.evaluate((source) => {
    const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
    const elements = new Set([...parsed.querySelectorAll("*")].map((element) => element.localName));
    elements.delete("path");
    return { elements: [...elements].sort(), text: parsed.querySelector("desc")?.textContent };
  }, files.svg);
  assert.deepEqual(svg, { elements: ["desc", "g", "rect", "svg", "text", "title"], text: HOSTILE });

  assert.doesNotMatch(files.latex, /\\input/);
  assert.equal(files.latex.split("\\end{document}").length, 2);
  for (const table of [files.csv, files["csv-mentions"], files["csv-entities"]]) {
    const cells = [...table.matchAll(/"((?:[^"]|"")*)"/g)].map((match) => match[1]);
    assert.deepEqual(
      cells.filter((cell) => /^[=+\-@]/.test(cell)),
      [],
    );
  }
  assert.match(files.csv, /"'=SUM\(A1:A9\) confused/);
  assert.match(files.text, /<script>window.injected=1<\/script>/);
});
