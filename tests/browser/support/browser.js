import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { serve } from "./server.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} ContextOptions */

const PATIENCE_MS = 120_000;

/**
 * The program that a variable names, or else the first of these on PATH.
 * @param {string} variable
 * @param {string[]} names
 */
export function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? paths.find((path) => existsSync(path));
  assert.ok(found, `Install ${names[0]}, or set ${variable} to its path.`);
  return found;
}

export function launch() {
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * One server and one browser for a test file. Pages close after each test, and an uncaught error in one fails it.
 * @param {Parameters<typeof serve>[0]} [serverOptions]
 */
export function useSite(serverOptions) {
  /** @type {Awaited<ReturnType<typeof serve>>} */
  let server;
  /** @type {import("playwright-core").Browser} */
  let browser;
  /** @type {string[]} */
  const errors = [];

  before(async () => {
    server = await serve(serverOptions);
    browser = await launch();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    server.close();
    await browser.close();
  });

  /**
   * A blank page in a clean profile. Service workers are off, so that `page.route` sees every request.
   * Its reader has declined the large model, which would slow every test and change its results.
   * @param {ContextOptions} [options]
   * @param {string} [url] The site, if it is not on this file's server.
   */
  async function newPage(options, url = server.url) {
    const viewport = { width: 1360, height: 860 };
    const declined = [{ name: "antecedent:large-model", value: "declined" }];
    const storageState = {
      cookies: [],
      origins: [{ origin: new URL(url).origin, localStorage: declined }],
    };
    const context = await browser.newContext({ viewport, serviceWorkers: "block", storageState, ...options });
    context.setDefaultTimeout(PATIENCE_MS / 2);
    context.on("weberror", (error) => errors.push(String(error.error().stack)));
    return context.newPage();
  }

  return {
    get url() {
      return server.url;
    },
    get requests() {
      return server.requests;
    },
    newPage,
    /**
     * Opens a fragment or a whole link in a clean profile, and waits for the analysis.
     * @param {string} [address]
     * @param {ContextOptions} [options]
     */
    async open(address = "", options) {
      const page = await newPage(options);
      await page.goto(new URL(address, server.url).href);
      await ready(page);
      return page;
    },
  };
}

/**
 * @param {string} text
 * @param {string} [resolver]
 */
export function fragment(text, resolver = "neural") {
  return `#text=${encodeURIComponent(text)}&resolver=${resolver}`;
}

/**
 * Waits until the page has finished, and fails with its message if it ends in another state.
 * @param {Page | import("playwright-core").Frame} page
 * @param {"ready" | "error"} [state]
 */
export async function ready(page, state = "ready") {
  const body = page.locator("body:is([data-state=ready], [data-state=error])");
  const reached = await body.getAttribute("data-state", { timeout: PATIENCE_MS });
  assert.equal(reached, state, (await page.getByRole("alert").allTextContents()).join(" "));
}

/** Runs in the page: the mentions and transitions that it shows. */
export function readFigure() {
  const all = (/** @type {string} */ name) => [...document.querySelectorAll(`[${name}]`)];
  return {
    mentions: all("data-mention").map((mention) => ({
      text: mention.textContent,
      chain: Number(mention.getAttribute("data-chain") ?? NaN),
    })),
    transitions: all("data-transition").map((label) => label.getAttribute("data-transition")),
  };
}

/**
 * The first mention with exactly these words.
 * @param {Page} page
 * @param {string} words
 */
export function mention(page, words) {
  const exactly = new RegExp(`^${words.replace(/[^\w\s]/g, "\\$&")}$`);
  return page.locator("[data-mention]").filter({ hasText: exactly }).first();
}

/** @param {Page} page */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run()");
  const faults = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  assert.deepEqual(faults, []);
}

/**
 * Runs the command that `make test` built, and returns what it printed. Like the pages of these tests, it reads with the
 * small model unless it is told otherwise.
 * @param {string[]} args
 * @param {string} [input]
 */
export function cli(args, input = "") {
  const built = fileURLToPath(new URL("../../../target/debug/antecedent", import.meta.url));
  const readsText = ["analyze", "evaluate", "export", "link"].includes(args[0]);
  const model = readsText && !args.includes("--model") ? ["--model", "small"] : [];
  return execFileSync(process.env.ANTECEDENT ?? built, [...args, ...model], { input, encoding: "utf8" });
}
