import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";

/** Gives the worker script the two globals that it has in a browser. */
const PRELUDE = `
const { parentPort } = require("node:worker_threads");
const postMessage = (message, options) => parentPort.postMessage(message, options?.transfer);
parentPort.on("message", (data) => globalThis.onmessage({ data }));
`;

/** @type {import("./protocol.js").Host} */
export const host = {
  cores: availableParallelism(),
  locate: (address) =>
    /^(https?|file):/.test(String(address)) ? new URL(address) : pathToFileURL(String(address)),
  fetch: async (url, init) =>
    url.protocol === "file:" ? new Response(await readFile(url)) : fetch(url, init),

  // A worker in Node cannot read a Blob without waiting.
  async share(file) {
    const shared = new SharedArrayBuffer(file.size);
    let length = 0;
    for await (const chunk of file.stream()) {
      new Uint8Array(shared).set(chunk, length);
      length += chunk.length;
    }
    return shared;
  },

  spawn(script, onReply, onCrash) {
    // The caller's flags stay out: --input-type=module, for one, would change how the script is read.
    const worker = new Worker(PRELUDE + script, { eval: true, execArgv: [] });
    worker.on("message", onReply);
    worker.on("error", (error) => onCrash(String(error)));
    worker.on("exit", () => onCrash("a worker ended"));
    // An idle worker lets the process end. While a call waits, its watchdog's timer keeps the process alive.
    worker.unref();
    return { post: (message) => worker.postMessage(message), stop: () => void worker.terminate() };
  },
};
