// The peer: onnxruntime with the int8 MiniLM-L6 encoder alone. Its tokenising and start-up are not timed.

import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Tokenizer } from "@huggingface/tokenizers";
import { serve } from "../tests/browser/support/server.js";

const REPOSITORY = `${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/Xenova/all-MiniLM-L6-v2/resolve/main`;
const FOLDER = fileURLToPath(new URL("../target/bench/peer", import.meta.url));
const MODEL = "model_quantized.onnx";
const RUNTIME = ["ort.wasm.min.mjs", "ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"];
const WINDOW = 128;

/** @param {string} path */
async function fetched(path) {
  const file = join(FOLDER, basename(path));
  if (!existsSync(file)) {
    const response = await fetch(`${REPOSITORY}/${path}`);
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
    await session.run({ input_ids: tensor(ids), attention_mask: all(1), token_type_ids: all(0) });
  }
  return performance.now() - start;
}

export async function openPeer() {
  mkdirSync(FOLDER, { recursive: true });
  const [vocabulary, settings] = await Promise.all(
    ["tokenizer.json", "tokenizer_config.json", `onnx/${MODEL}`].map(fetched),
  );
  const tokenizer = new Tokenizer(JSON.parse(String(vocabulary)), JSON.parse(String(settings)));
  for (const name of RUNTIME) {
    copyFileSync(new URL(`node_modules/onnxruntime-web/dist/${name}`, import.meta.url), join(FOLDER, name));
  }
  writeFileSync(join(FOLDER, "index.html"), "<!doctype html><title>Peer</title>");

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
    files: [MODEL, ...RUNTIME].map((name) => join(FOLDER, name)),

    /** On one thread. @param {import("playwright-core").Browser} browser */
    async inBrowser(browser) {
      const server = await serve({ folder: FOLDER });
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
      const session = await ort.InferenceSession.create(join(FOLDER, MODEL), {
        intraOpNumThreads: availableParallelism(),
      });
      return (/** @type {string[]} */ texts) => encode({ ort, session }, texts.flatMap(windows));
    },
  };
}
