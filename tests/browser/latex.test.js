import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { cli, fragment, mention, useSite } from "./support/browser.js";
import { HOSTILE, STORY, button } from "./support/share.js";

const site = useSite();

/** @param {string | Buffer} latex */
function assertCompiles(latex) {
  const folder = mkdtempSync(join(tmpdir(), "antecedent-"));
  writeFileSync(join(folder, "export.tex"), latex);
  const run = spawnSync("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", "export.tex"], {
    cwd: folder,
    encoding: "utf8",
  });
  rmSync(folder, { recursive: true });
  assert.equal(run.status, 0, run.error?.message ?? run.stdout.slice(-1500));
}

test("the figure, the worksheet and the answer key compile, whatever the text holds", () => {
  const set = cli(
    ["link", "--save", "--title", "50% of [x] & \\bye", "--exercise", "antecedents,chains,centers,salience"],
    HOSTILE,
  );
  assertCompiles(cli(["export", "--to", "latex"], HOSTILE));
  assertCompiles(cli(["worksheet", "-"], set));
  assertCompiles(cli(["worksheet", "--answers", "-"], set));
});

test("a tree and a table are exported at their current step", async () => {
  const page = await site.open(fragment(STORY, "hobbs"));
  /** @type {(picture: RegExp, format: string) => Promise<Buffer>} */
  const exported = async (picture, format) => {
    await button(page, "Export").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page
        .getByRole("dialog")
        .getByRole("group", { name: picture })
        .first()
        .getByRole("button", { name: format })
        .click(),
    ]);
    await page.keyboard.press("Escape");
    return readFile(await download.path());
  };
  await mention(page, "He").click();
  const tree = await exported(/Tree of U2/, "LaTeX");
  assert.match(tree.toString(), /begin\{forest\}.*Hugo/s);
  assertCompiles(tree);
  assert.match((await exported(/Tree of U2/, "SVG")).toString(), /^<svg.*Hugo/s);

  await page.locator("#resolver").selectOption("lappin-leass");
  assert.match((await exported(/salience/i, "CSV")).toString(), /Hugo.*\d/);
  assertCompiles(await exported(/salience/i, "LaTeX"));
  assert.equal((await exported(/salience/i, "PNG")).subarray(1, 4).toString(), "PNG");
});
