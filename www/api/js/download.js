import { AntecedentError } from "./error.js";
import { watchdog } from "./watchdog.js";

/** @typedef {import("./protocol.js").Asset} Asset */
/** @typedef {{ script: string, module: WebAssembly.Module, weights: Uint8Array, checksum: number }} Files */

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
 * @param {{ relaxedSimd: boolean, cache: RequestCache, onProgress: (done: number, total: number) => void }} how
 * @param {boolean} withModel Without it, the weights are empty.
 * @returns {Promise<Files>}
 */
export async function download(host, assets, { relaxedSimd, cache, onProgress }, withModel) {
  if (!supports(SIMD_PROBE)) {
    throw new AntecedentError("unsupported", "this browser lacks WebAssembly SIMD; a newer one has it");
  }
  const wasm = relaxedSimd && supports(RELAXED_SIMD_PROBE) ? assets.relaxed : assets.plain;
  const total = wasm.size + (withModel ? assets.model.size : 0);
  const stop = new AbortController();
  const stall = watchdog(STALL_SECONDS, () => stop.abort(new Error("the connection stalled")));
  let done = 0;
  const get = (/** @type {Asset} */ asset) =>
    receive(host.fetch(asset.url, { cache, signal: stop.signal }), asset, (bytes) => {
      stall.feed();
      onProgress((done += bytes), total);
    });

  onProgress(0, total);
  try {
    const [module, weights] = await Promise.all([
      get(wasm).then((bytes) => WebAssembly.compile(bytes)),
      withModel ? get(assets.model) : new Uint8Array(),
    ]);
    return { script: assets.script, module, weights, checksum: assets.model.checksum };
  } catch (error) {
    stop.abort();
    const reason =
      error instanceof TypeError ? "the connection failed" : /** @type {Error} */ (error).message;
    throw new AntecedentError("download", reason);
  } finally {
    stall.stop();
  }
}

/**
 * @param {Promise<Response>} request
 * @param {Asset} asset
 * @param {(bytes: number) => void} onBytes
 */
async function receive(request, { url, size }, onBytes) {
  const name = url.pathname.split("/").pop();
  const { ok, status, body } = await request;
  if (!ok || !body) {
    const advice = status === 404 ? "; if the site was updated, reload the page" : "";
    throw new Error(`the server answered ${status} for ${name}${advice}`);
  }
  const bytes = new Uint8Array(size);
  const reader = body.getReader();
  let length = 0;
  for (let chunk; (chunk = (await reader.read()).value); length += chunk.length) {
    if (length + chunk.length > size) throw new Error(`${name} arrived damaged`);
    bytes.set(chunk, length);
    onBytes(chunk.length);
  }
  if (length < size) throw new Error(`${name} was cut short`);
  return bytes;
}
