import { AntecedentError } from "./error.js";
import { kept } from "./kept.js";
import { watchdog } from "./watchdog.js";

/** @typedef {import("./protocol.js").Asset} Asset */

/**
 * @typedef {object} Files
 * @property {string} script
 * @property {WebAssembly.Module} module
 * @property {boolean} isRelaxed
 * @property {import("./protocol.js").SharedFile} weights
 * @property {number} size That of the weights.
 */

/**
 * @typedef {object} How
 * @property {boolean} relaxedSimd
 * @property {RequestCache} cache
 * @property {AbortSignal} [signal]
 * @property {(done: number, total: number) => void} onProgress
 */

const STALL_SECONDS = 30;

// (module (func (result v128) (i8x16.relaxed_swizzle (i8x16.splat (i32.const 1)) (i8x16.splat (i32.const 2)))))
const RELAXED_SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoPAQ0AQQH9D0EC/Q/9gAIL";
// (module (func (result v128) (i8x16.popcnt (i8x16.splat (i32.const 0)))))
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

/** @param {string} probe */
function supports(probe) {
  return globalThis.WebAssembly?.validate(Uint8Array.from(atob(probe), (byte) => byte.charCodeAt(0)));
}

/**
 * Fetches all that a worker needs.
 * @param {import("./protocol.js").Host} host
 * @param {import("./protocol.js").Assets} assets
 * @param {Asset | undefined} model Without one, the weights are empty.
 * @param {How} how
 * @returns {Promise<Files>}
 */
export async function download(host, assets, model, { relaxedSimd, cache, signal, onProgress }) {
  if (!supports(SIMD_PROBE)) {
    throw new AntecedentError("unsupported", "this browser lacks WebAssembly SIMD; a newer one has it");
  }
  const isRelaxed = relaxedSimd && supports(RELAXED_SIMD_PROBE);
  const wasm = isRelaxed ? assets.relaxed : assets.plain;
  const keptWeights = model && (await kept(model));
  const stop = new AbortController();
  const cancel = () => stop.abort();
  signal?.throwIfAborted();
  signal?.addEventListener("abort", cancel);
  const stall = watchdog(STALL_SECONDS, () => stop.abort(new Error("the connection stalled")));
  let [done, total] = [0, (wasm.size ?? 0) + (keptWeights ? 0 : (model?.size ?? 0))];

  const get = async (/** @type {Asset} */ asset) => {
    const response = await host.fetch(asset.url, { cache, signal: stop.signal });
    if (!asset.size) total += Number(response.headers.get("Content-Length"));
    return receive(response, asset, (bytes) => {
      stall.feed();
      done += bytes;
      onProgress(done, Math.max(done, total));
    });
  };

  onProgress(0, total);
  try {
    const [module, weights] = await Promise.all([
      get(wasm).then(async (file) => WebAssembly.compile(await file.arrayBuffer())),
      keptWeights ?? (model ? get(model) : new Blob()),
    ]);
    return {
      script: assets.script,
      module,
      isRelaxed,
      size: weights.size,
      weights: await host.share(weights),
    };
  } catch (error) {
    const cause = /** @type {Error} */ (stop.signal.aborted ? stop.signal.reason : error);
    stop.abort();
    signal?.throwIfAborted();
    const reason = cause instanceof TypeError ? "the connection failed" : cause.message;
    throw new AntecedentError("download", model?.advice ? `${reason}; ${model.advice}` : reason);
  } finally {
    signal?.removeEventListener("abort", cancel);
    stall.stop();
  }
}

/**
 * A browser holds a Blob outside the page's process, and hands it to workers without a copy.
 * @param {Response} response
 * @param {Asset} asset
 * @param {(bytes: number) => void} onBytes
 */
async function receive({ ok, status, body, headers }, { url, size }, onBytes) {
  const name = url.pathname.split("/").pop();
  if (!ok || !body) {
    const refusal = `the host may refuse files that end in .${name?.split(".").pop()}`;
    const advice =
      status === 404 && size ? `; if the site was updated, reload the page, and if not, ${refusal}` : "";
    throw new Error(
      `the server answered ${status} for ${name}${[403, 415].includes(status) ? `; ${refusal}` : advice}`,
    );
  }
  if (headers.get("Content-Type")?.startsWith("text/html")) {
    const advice = 'with Vite, set optimizeDeps.exclude to ["antecedent", "antecedent-large"]';
    throw new Error(
      `the server sent a web page for ${name}, so the file is not at ${url.pathname}; ${advice}`,
    );
  }
  const counter = new TransformStream({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  const file = await new Response(body.pipeThrough(counter)).blob();
  if (size && file.size !== size)
    throw new Error(`${name} ${file.size < size ? "was cut short" : "arrived damaged"}`);
  return file;
}
