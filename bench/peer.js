// The peer: onnxruntime with an int8 encoder alone. Its tokenising and start-up are not timed.

import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { serve } from "../tests/browser/support/server.js";

const HUB = process.env.HF_ENDPOINT ?? "https://huggingface.co";
const REPOSITORIES = { small: "Xenova/all-MiniLM-L6-v2", large: "FacebookAI/roberta-base" };
const MODEL = "model_quantized.onnx";
const RUNTIME = ["ort.wasm.min.mjs", "ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"];
const WINDOW = 128;

/**
 * @param {string} repository
 * @param {string} path
 * @param {string} folder
 */
async function fetched(repository, path, folder) {
  const file = join(folder, basename(path));
  if (!existsSync(file)) {
    const response = await fetch(`${HUB}/${repository}/resolve/main/${path}`);
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    writeFileSync(file, new Uint8Array(await response.arrayBuffer()));
  }
  return readFileSync(file);
}

/**
 * Runs in Node and in the page.
 * @param {{ ort: any, session: any }} peer
 * @param {number[][]} windows
 */
async function encode({ ort, session }, windows) {
  const start = performance.now();
  for (const ids of windows) {
    const tensor = (/** @type {number[]} */ row) =>
      new ort.Tensor("int64", BigInt64Array.from(row, BigInt), [1, row.length]);
    const all = (/** @type {number} */ value) => tensor(ids.map(() => value));
    const positions = tensor([...ids.keys()]);
    const inputs = {
      input_ids: tensor(ids),
      position_ids: positions,
      attention_mask: all(1),
      token_type_ids: all(0),
    };
    await session.run(
      Object.fromEntries(Object.entries(inputs).filter(([name]) => session.inputNames.includes(name))),
    );
  }
  return performance.now() - start;
}

/** `run.sh` names the folder, and exports the large peer into it. @param {"small" | "large"} size */
export async function openPeer(size) {
  const folder = join(String(process.env.PEERS), size);
  mkdirSync(folder, { recursive: true });
  const [vocabulary, settings] = await Promise.all(
    ["tokenizer.json", "tokenizer_config.json", `onnx/${MODEL}`].map((path) =>
      fetched(REPOSITORIES[size], path, folder),
    ),
  );
  const tokenizer = new Tokenizer(JSON.parse(String(vocabulary)), JSON.parse(String(settings)));
  for (const name of RUNTIME) {
    copyFileSync(new URL(`node_modules/onnxruntime-web/dist/${name}`, import.meta.url), join(folder, name));
  }
  writeFileSync(join(folder, "index.html"), "<!doctype html><title>Peer</title>");

  /** @param {string} text */
  function windows(text) {
    const [first, ...ids] = tokenizer.encode(text).ids;
    const [last, size] = [Number(ids.pop()), WINDOW - 2];
    const window = (/** @type {unknown} */ _, /** @type {number} */ i) => [
      first,
      ...ids.slice(i * size, (i + 1) * size),
      last,
    ];
    return Array.from({ length: Math.ceil(ids.length / size) }, window);
  }

  return {
    files: [MODEL, ...RUNTIME].map((name) => join(folder, name)),

    /** On one thread. @param {import("playwright-core").Browser} browser */
    async inBrowser(browser) {
      const server = await serve({ folder: folder });
      const page = await browser.newPage();
      await page.goto(server.url);
      const peer = await page.evaluateHandle(
        async ([runtime, model]) => {
          const ort = await import(runtime);
          ort.env.wasm.numThreads = 1;
          return { ort, session: await ort.InferenceSession.create(model) };
        },
        [RUNTIME[0], MODEL].map((name) => server.url + name),
      );
      server.close();
      const inPage = await page.evaluateHandle(`({ encode: ${encode} })`);
      /** @returns {Promise<number>} */
      return (/** @type {string} */ text) =>
        peer.evaluate(
          (peer, [{ encode }, input]) => encode(peer, input),
          /** @type {any} */ ([inPage, windows(text)]),
        );
    },

    /** On all cores. */
    async native() {
      const ort = await import("onnxruntime-node");
      const session = await ort.InferenceSession.create(join(folder, MODEL), {
        intraOpNumThreads: availableParallelism(),
      });
      return (/** @type {string[]} */ texts) => encode({ ort, session }, texts.flatMap(windows));
    },
  };
}
