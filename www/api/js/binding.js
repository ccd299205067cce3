// The page's way to the engine, which it fetches on first use. `www/src/services/engine.rs` calls these functions.

/** @typedef {import("./engine.js").Engine} Engine */
/** @typedef {(downloading: boolean, done: number, total: number) => void} Report */
/** @typedef {typeof import("./engine.js") & typeof import("./browser-host.js") & typeof import("./assets.js")} Bundle */

/** @type {Promise<Engine> | undefined} */
let loading;
let attempts = 0;

async function open() {
  const folder = document.querySelector('meta[name="engine"]')?.getAttribute("content");
  // A browser remembers a failed import by its address, so each attempt has a fragment of its own.
  const url = new URL(`${folder}engine.js#${attempts++}`, document.baseURI);
  /** @type {Bundle} */
  const { Engine, host, assets } = await import(url.href).catch(() => {
    loading = undefined;
    throw { kind: "download", message: "the connection failed, or the site was updated and needs a reload" };
  });
  const query = new URLSearchParams(location.search);
  const workers = Number(query.get("workers")?.match(/^[1-9]$/)?.[0]) || undefined;
  return new Engine(host, assets, { workers, relaxedSimd: query.get("simd") !== "plain" });
}

/**
 * @param {Uint8Array} request A view of the page's wasm memory, so it is copied at once.
 * @param {Report} report
 * @param {AbortSignal} signal
 */
export async function annotate(request, report, signal) {
  const task = request.slice();
  const engine = await (loading ??= open());
  const result = await engine.run(task, {
    signal,
    onProgress: ({ stage, done, total }) => report(stage === "download", done, total),
  });
  // A page may hold many embeds, so a frame starts further workers only for a text that needs them.
  if (window.parent === window) setTimeout(warm);
  return result;
}

/**
 * @param {import("./protocol.js").Errand} name
 * @param {Uint8Array} request A view too.
 * @param {AbortSignal} signal
 */
export async function errand(name, request, signal) {
  const copy = request.slice();
  return (await (loading ??= open())).errand(name, copy, signal);
}

/** Whether the workers are ready. A failure shows when an analysis tries again. */
export async function warm() {
  try {
    await (await (loading ??= open())).warm();
    return true;
  } catch {
    return false;
  }
}
