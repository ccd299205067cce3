// The page's way to the engine, which it fetches on first use. `www/src/engine.rs` calls these functions.

/** @typedef {import("./engine.js").Engine} Engine */
/** @typedef {(downloading: boolean, done: number, total: number) => void} Report */
/** @typedef {typeof import("./engine.js") & typeof import("./browser-host.js") & typeof import("./assets.js")} Bundle */

/** @type {Promise<Engine> | undefined} */
let loading;
let attempts = 0;
/** @type {Map<string, AbortController>} */
const latest = new Map();

/**
 * Cancels the last call of a kind, and gives the signal for the next.
 * @param {string} kind
 */
function supersede(kind) {
  latest.get(kind)?.abort({ kind: "cancelled", message: "" });
  const controller = new AbortController();
  latest.set(kind, controller);
  return controller.signal;
}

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
 * @param {import("./protocol.js").Task} task
 * @param {Report} report
 * @param {AbortSignal} [signal]
 */
async function run(task, report, signal) {
  const engine = await (loading ??= open()).finally(() => signal?.throwIfAborted());
  const result = await engine.run(task, {
    signal,
    onProgress: ({ stage, done, total }) => report(stage === "download", done, total),
  });
  // A page may hold many embeds, so a frame starts further workers only for a text that needs them.
  if (window.parent === window) setTimeout(preload);
  return result;
}

/**
 * @param {string} text
 * @param {Report} report
 */
export function annotate(text, report) {
  return run({ text }, report, supersede("annotate"));
}

/**
 * @param {Uint8Array} request A view of the page's wasm memory, so it is copied at once.
 * @param {Report} report
 */
export function complete(request, report) {
  return run(request.slice(), report);
}

/**
 * @param {import("./protocol.js").Errand} name
 * @param {Uint8Array} request A view too.
 */
export function errand(name, request) {
  const [copy, signal] = [request.slice(), supersede(name)];
  return (loading ??= open()).then((engine) => engine.errand(name, copy, signal));
}

export function cancel() {
  supersede("annotate");
}

export function preload() {
  // A failure shows when an analysis tries again.
  (loading ??= open()).then((engine) => engine.warm()).catch(() => {});
}
