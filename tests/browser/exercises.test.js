import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, fragment, mention, ready, useSite } from "./support/browser.js";
import { activate, tabTo } from "./support/keyboard.js";
import { button } from "./support/share.js";

/** @typedef {import("playwright-core").Page} Page */

const site = useSite();
const TEXT = "Anna helped Tom. He thanked her.";

/**
 * Makes an exercise with one task, and opens its link in a clean profile.
 * @param {RegExp} task
 */
async function exercise(task) {
  const author = await site.open(fragment(TEXT, "hobbs"));
  await button(author, "Share").click();
  await author.getByLabel("As an exercise").check();
  for (const box of await author.getByRole("group", { name: "Tasks" }).getByRole("checkbox").all())
    await box.uncheck();
  await author.getByRole("checkbox", { name: task }).check();
  const link = await author.getByRole("textbox", { name: "Link" }).inputValue();
  assert.match(link, /mode=exercise/);
  const page = await site.open(link);
  assert.equal(await page.locator("[data-chain], [data-transition]").count(), 0);
  await assertAccessible(page);
  return page;
}

/** @param {Page} page @param {string} name */
const radio = (page, name) => page.getByRole("radio", { name, exact: true });

/** @param {Page} page @param {RegExp} expected */
async function assertVerdict(page, expected) {
  assert.match(String(await page.locator("#exercise-verdict").textContent()), expected);
}

/** @param {Page} page @param {RegExp} expected */
async function check(page, expected) {
  await button(page, "Check").click();
  await assertVerdict(page, expected);
}

/** @param {Page} page */
async function startAgain(page) {
  await button(page, "Result").click();
  await button(page, "Start again").click();
}

/** @param {Page} page @param {number[]} values */
async function fillNumbers(page, values) {
  for (const [at, value] of values.entries())
    await page.locator(".exercise-number").nth(at).fill(String(value));
}

test("antecedents by keyboard alone, with a hint, a reload, a score and a link of answers", async () => {
  const page = await exercise(/antecedent/);
  await activate(page, button(page, "Hint"));
  await page.getByText("third person, singular, masculine").waitFor();
  await tabTo(page, radio(page, "Anna"));
  await page.keyboard.press("ArrowDown");
  await activate(page, button(page, "Check"));
  await assertVerdict(page, /^Right/);
  assert.deepEqual(await page.locator("[data-chain]").allTextContents(), ["Tom", "He"]);

  await page.reload();
  await ready(page);
  await assertVerdict(page, /^Right/);
  await activate(page, button(page, "Next question"));
  await page.getByText("Question 2 of 2").waitFor();
  await activate(page, mention(page, "Tom"));
  await activate(page, button(page, "Check"));
  await assertVerdict(page, /^Not right.*ruled out by gender/);
  await assertAccessible(page);
  await activate(page, button(page, "See the result"));
  await page.getByRole("heading", { name: "1 of 2 right" }).waitFor();

  const teacher = await site.open(await page.getByLabel("A link with your answers").inputValue());
  await teacher.getByRole("heading", { name: "1 of 2 right" }).waitFor();
  await button(teacher, "Question 2, wrong").click();
  assert.ok(await radio(teacher, "Tom").isChecked());
  assert.equal(await teacher.locator("[data-transition]").count(), 1);
});

test("chains", async () => {
  const page = await exercise(/chains/);
  for (const words of ["Anna", "her"]) await mention(page, words).click();
  await check(page, /^Not right.*“He” in U2 belongs with “Tom”/);
  await startAgain(page);
  for (const words of ["Anna", "her"]) await mention(page, words).click();
  await radio(page, "Chain 2").check();
  for (const words of ["Tom", "He"]) await mention(page, words).click();
  await check(page, /^Right/);
});

test("Cf, Cb and the transition", async () => {
  const page = await exercise(/transitions/);
  for (const words of ["Tom", "Anna"]) await mention(page, words).click();
  await check(page, /^Not right.*“Anna” \(subject\) outranks “Tom” \(object\)/);
  await button(page, "Next question").click();
  for (const words of ["He", "her"]) await mention(page, words).click();
  await radio(page, "her").check();
  await button(page, "Check").click();
  await page.getByText("Choose the transition too.").waitFor();
  await radio(page, "Retain").check();
  assert.equal(await page.locator("[data-transition]").count(), 0);
  await check(page, /^Right/);
  assert.equal(await page.locator("[data-transition]").getAttribute("data-transition"), "retain");
});

test("an algorithm's pick", async () => {
  const page = await exercise(/Predict/);
  await radio(page, "Anna").check();
  await check(page, /^Not right.*ruled out by gender/);
  await button(page, "Next question").click();
  await radio(page, "Anna").check();
  await check(page, /^Right.*Hobbs picks “Anna”/);
});

test("the salience table", async () => {
  const page = await exercise(/salience/);
  await fillNumbers(page, [310, 280]);
  await check(page, /^Right/);
  await button(page, "Next question").click();
  await fillNumbers(page, [590, 450]);
  await check(page, /^Not right.*= 435.*halved/);
});

test("a text that Hobbs gets wrong", async () => {
  const page = await exercise(/Write a text/);
  await page.getByLabel("Your text").fill("Susan fed Mary. She was hungry.");
  await button(page, "Find its mentions").click();
  await ready(page);
  await radio(page, "Susan").check();
  await check(page, /^Not right.*Hobbs gets it right/);
  await button(page, "Try another text").click();
  await radio(page, "Mary").check();
  await check(page, /^Right.*where you mean “Mary”/);
});

test("MUC", async () => {
  const page = await exercise(/MUC/);
  await fillNumbers(page, [2, 3, 2, 4]);
  await check(page, /^Not right.*swapped/);
  await startAgain(page);
  await fillNumbers(page, [1, 2, 2, 3]);
  await check(page, /^Right/);
});

test("a plain text with mode=exercise hides its chains and asks the default tasks", async () => {
  const page = await site.open(`${fragment(TEXT)}&mode=exercise`);
  await page.getByText("Question 1 of 4").waitFor();
  assert.equal(await page.locator("[data-mention]").count(), 4);
  assert.equal(await page.locator("[data-chain], [data-transition], [data-index]").count(), 0);
});
