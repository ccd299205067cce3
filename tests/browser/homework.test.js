import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, cli, fragment, mention, ready, useSite } from "./support/browser.js";
import { STORY, button, editor, heavy, saved, sharedLink, shows } from "./support/share.js";

const site = useSite();
const NAME = '=Zoë <img src=x onerror="window.injected=1">';

test("a homework goes from the lecturer to a student, and its hand-in to the gradebook and the command", async (context) => {
  const lecturer = await site.open(fragment(STORY, "hobbs"));
  await button(lecturer, "Set").click();
  await lecturer.getByLabel("Title").fill("Week 3");
  await assertAccessible(lecturer);
  await button(lecturer, "Add a new text").click();
  await editor(lecturer).fill("Ruth lost her hat.");
  await shows(lecturer, "Ruth");
  await button(lecturer, "Share").click();
  await lecturer.getByLabel("As an exercise").check();
  await button(lecturer, "Add a free-text question").click();
  await lecturer.getByLabel("Your question").fill("Whose hat is it?");
  await lecturer.keyboard.press("Escape");
  const link = await sharedLink(lecturer);

  const before = site.requests.length;
  const student = await site.open(link);
  await student.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await student.locator(".worksheet").getByText("Whose hat is it?").waitFor();
  await student.evaluate(() => dispatchEvent(new Event("afterprint")));
  await button(student, "Next text").click();
  await mention(student, "Ruth").click();
  await button(student, "Check").click();
  await button(student, "Result").click();
  await student.getByLabel("Your name").fill(NAME);
  await student.reload();
  await ready(student);
  await assertAccessible(student);
  const handIn = await student.getByLabel("Your hand-in").inputValue();
  assert.ok(handIn.length < 400, `${handIn.length} characters`);
  assert.deepEqual(heavy(site.requests.slice(before)), []);

  const pile = `Sorry it is late: ${handIn}\n${handIn.slice(0, -12)}`;
  await button(lecturer, "Set").click();
  await button(lecturer, "Gradebook").click();
  await lecturer.getByLabel("Paste any text").fill(pile);
  await lecturer.getByText("damaged or cut short").waitFor();
  await button(lecturer, NAME).first().click();
  await assertAccessible(lecturer);
  assert.equal(await lecturer.evaluate("window.injected"), undefined);

  const folder = mkdtempSync(join(tmpdir(), "antecedent-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "set.txt"), link);
  const csv = (await saved(lecturer, "Download CSV")).buffer.toString();
  assert.equal(csv, cli(["grade", join(folder, "set.txt"), "-"], pile));
  assert.match(csv, /"'=Zoë <img.*?","",1,/);
});

test("a worksheet hides the chains that its answer key shows", async () => {
  const page = await site.open(fragment(STORY, "hobbs"));
  for (const [name, chains] of /** @type {const} */ ([
    ["Worksheet", false],
    ["Answer key", true],
  ])) {
    await button(page, "Set").click();
    await button(page, name).click();
    await page.getByText("What does “He” in U3 refer to?").waitFor();
    assert.equal((await page.locator(".mention[data-index]").count()) > 0, chains);
    assert.equal(await page.getByText("“Hugo” in U2").count(), Number(chains));
    await page.goBack();
  }
});
