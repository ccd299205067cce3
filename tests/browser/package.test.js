// Installs the tarball in an empty project, and uses it from Node, from TypeScript and from a page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { cli, useSite } from "./support/browser.js";
import { SHORT, STORY, commandFigure, longText } from "./support/texts.js";

/** @typedef {typeof import("../../www/api/js/index.js")} Api */

const BUILT = fileURLToPath(new URL("../../target/npm", import.meta.url));
/** @type {import("../../www/api/js/index.js").Resolver[]} */
const RESOLVERS = [
  "neural",
  "hobbs",
  "hobbs-simple",
  "lappin-leass",
  "centering",
  "left-right",
  "soon",
  "ng-cardie",
  "kehler",
];

const project = mkdtempSync(join(tmpdir(), "antecedent-user-"));
const site = useSite({ folder: project, cors: true });
/** @type {Api} */
let api;

const run = (/** @type {string} */ program, /** @type {string[]} */ ...args) =>
  execFileSync(program, args, { cwd: project, encoding: "utf8", timeout: 120_000 });
const write = (/** @type {string} */ name, /** @type {string} */ content) =>
  writeFileSync(join(project, name), content);

/** @param {import("../../www/api/js/index.js").Analysis} analysis */
const figure = ({ text, mentions, utterances }) => ({
  mentions: mentions.map(({ start, end, chain }) => ({ text: text.slice(start, end), chain })),
  transitions: utterances.slice(1).map(({ transition }) => transition),
});

before(async () => {
  write("package.json", '{ "type": "module" }');
  write("reexport.js", 'export * from "antecedent";');
  const [tarball] = readdirSync(BUILT).filter((name) => name.endsWith(".tgz"));
  run("npm", "install", "--offline", "--no-audit", "--no-fund", join(BUILT, tarball));
  api = await import(pathToFileURL(join(project, "reexport.js")).href);
});
after(() => rmSync(project, { recursive: true }));

test("a script analyses a text and ends by itself", () => {
  const script = `import { load, analyze } from "antecedent";
    await load();
    console.log(JSON.stringify(await analyze(${JSON.stringify(SHORT)})));`;
  const printed = run(process.execPath, "--input-type=module", "--eval", script);
  assert.deepEqual(figure(JSON.parse(printed)), commandFigure(SHORT));
});

test("the large model comes in a package of its own, and gives the command's chains", async () => {
  await assert.rejects(api.load({ model: "large" }), {
    kind: "download",
    message: /package antecedent-large/,
  });
  run("npm", "install", "--offline", "--no-audit", "--no-fund", join(BUILT, "../npm-large/package"));
  const analyzer = await api.load({ model: "large", workers: 1 });
  const analysis = await analyzer.analyze(STORY);
  analyzer.close();
  assert.deepEqual([analysis.model, figure(analysis)], ["large", commandFigure(STORY, "neural", "large")]);
  await api.load();
  assert.equal((await api.analyze(SHORT)).model, "small");
});

test("every resolver gives the command's chains, at offsets in UTF-16 units", async () => {
  const analyses = await Promise.all(RESOLVERS.map((resolver) => api.analyze(STORY, { resolver })));
  assert.deepEqual(
    analyses.map(figure),
    RESOLVERS.map((resolver) => commandFigure(STORY, resolver)),
  );
});

test("an empty text, a byte-order mark and half a surrogate pair keep the offsets right", async () => {
  assert.deepEqual((await api.analyze("")).mentions, []);
  const text = `\ufeff${SHORT} \ud83c Peter left.`;
  const { mentions } = await api.analyze(text);
  assert.equal(text.slice(mentions[0].start, mentions[0].end), "Maria");
  assert.equal(mentions.at(-1)?.end, text.length - " left.".length);
});

test("steps, chances, the figure, links and scores are the command's", async () => {
  const text = `🙂 ${SHORT}`;
  const command = (/** @type {string[]} */ ...args) => cli([...args, "--model", "small"], text);
  const reasons = (/** @type {import("../../www/api/js/index.js").Analysis} */ { mentions }) =>
    mentions.map(({ steps, chance, candidates }) => ({ steps, chance, candidates }));
  const analysis = await api.analyze(text, { explain: true });
  assert.deepEqual(reasons(analysis), reasons(JSON.parse(command("analyze", "--explain", "--to", "json"))));
  assert.ok(analysis.mentions.some(({ steps, chance }) => steps?.length && chance));
  assert.equal(await api.svg(text), command("export", "--to", "svg"));
  assert.equal(await api.link(text, site.url), command("link", "--base", site.url).trim());
  assert.equal((await api.score(command("analyze", "--to", "conllu"), analysis)).conll.f1, 1);
  await assert.rejects(api.score(text, analysis), { kind: "text", message: /marks no mentions/ });
  assert.ok(readdirSync(join(project, "node_modules/antecedent")).includes("NOTICES.txt"));
});

test("the types describe what it returns", async () => {
  write(
    "typed.ts",
    `import { type Analysis, analyze, load } from "antecedent";
    export const stored: Analysis = ${JSON.stringify(await api.analyze(STORY))};
    export const chain: number = (await (await load({ workers: 1 })).analyze("", { resolver: "hobbs" })).mentions[0].chain;
    // @ts-expect-error
    await analyze("", { resolver: "hobs" });`,
  );
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  assert.equal(run(process.execPath, tsc, "--noEmit", "--strict", "--module", "nodenext", "typed.ts"), "");
});

test("bad input is rejected with its cause, and the next call works", async () => {
  const analyze = /** @type {(text: unknown, options?: unknown) => Promise<unknown>} */ (api.analyze);
  await assert.rejects(analyze(7), { name: "AntecedentError", kind: "text" });
  await assert.rejects(analyze("the ".repeat(200_000)), { kind: "text", message: /too long/ });
  await assert.rejects(analyze(SHORT, { resolver: "hobs" }), { kind: "options", message: /hobbs-simple/ });
  await assert.rejects(analyze(SHORT, { resolvr: "hobbs" }), { kind: "options", message: /resolvr/ });
  await assert.rejects(api.load({ workers: 0 }), { kind: "options" });
  await assert.rejects(api.load({ model: "missing.safetensors" }), { kind: "download", message: /missing/ });
  assert.deepEqual(figure(await api.analyze(SHORT)), commandFigure(SHORT));
});

test("a call reports its progress, and a signal or `close` ends it", async () => {
  const analyzer = await api.load({ workers: 2 });
  const stop = new AbortController();
  /** @type {number[]} */
  const steps = [];
  const onProgress = (/** @type {{ done: number }} */ { done }) => steps.push(done) === 3 && stop.abort();
  await assert.rejects(analyzer.analyze(longText(5000), { signal: stop.signal, onProgress }), {
    name: "AbortError",
  });
  await assert.rejects(analyzer.analyze(longText(5000), { onProgress: analyzer.close }), {
    name: "AbortError",
  });
  assert.deepEqual(figure(await analyzer.analyze(SHORT)), commandFigure(SHORT));
  assert.deepEqual(steps, [0, 1, 2]);
  analyzer.close();
});

test("a page imports it without a bundler, even in a sandboxed frame, and it runs in workers", async () => {
  write("index.html", '<!doctype html><iframe sandbox="allow-scripts" srcdoc="frame"></iframe>');
  const page = await site.newPage();
  await page.goto(site.url);
  for (const frame of page.frames()) {
    const analysis = await frame.evaluate(
      async ([module, text]) => /** @type {Api} */ (await import(module)).analyze(text),
      [`${site.url}node_modules/antecedent/browser.js`, STORY],
    );
    assert.deepEqual(figure(analysis), commandFigure(STORY));
  }
  assert.equal(page.frames().length, 2);
  assert.ok(page.workers().length > 0);
});
