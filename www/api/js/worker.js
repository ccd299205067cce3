// A classic worker script, since a sandboxed frame can start no other kind. The build puts wasm-bindgen's
// glue in front of it. It answers each call in the order that they come.
/* global wasm_bindgen */

/** @type {wasm_bindgen.Session} */
let session;
/** @type {Map<number, wasm_bindgen.Job>} */
const jobs = new Map();

/** @type {import("./protocol.js").Calls} */
const calls = {
  errand(module, name, request) {
    wasm_bindgen.initSync({ module });
    return wasm_bindgen[name](request);
  },
  start(module, weights, checksum) {
    wasm_bindgen.initSync({ module });
    session = new wasm_bindgen.Session(weights, checksum);
  },
  begin(id, task) {
    const job =
      task instanceof Uint8Array ? session.complete(task) : session.annotate(task.text, task.options);
    jobs.set(id, job);
    return Array.from({ length: job.unread() }, (_, index) => job.window(index));
  },
  read: (window) => session.read(window),
  store: (window, reading) => session.store(window, reading),
  finish(id) {
    const job = /** @type {wasm_bindgen.Job} */ (jobs.get(id));
    jobs.delete(id);
    return session.finish(job);
  },
  abandon(id) {
    jobs.get(id)?.free();
    jobs.delete(id);
  },
};

globalThis.onmessage = (
  /** @type {MessageEvent<[keyof typeof calls, unknown[]]>} */ { data: [name, args] },
) => {
  try {
    const value = Reflect.apply(calls[name], calls, args);
    postMessage({ value }, { transfer: value instanceof Uint8Array ? [value.buffer] : [] });
  } catch (fault) {
    postMessage({ fault: Array.isArray(fault) ? fault : ["crashed", String(fault)] });
  }
};
