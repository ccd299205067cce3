// The page's way to the readers, which it fetches on first use. `www/src/services/files.rs` calls this.

/** A damaged PDF can keep a reader busy for ever. */
const PATIENCE_MS = 120_000;

/** @type {[Blob, WebAssembly.Module] | undefined} */
let program;

/** @param {string} name */
async function download(name) {
  const folder = document.querySelector('meta[name="readers"]')?.getAttribute("content");
  const response = await fetch(`${folder}${name}`);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return response.arrayBuffer();
}

/**
 * Resolves to the format, the source and a warning, or rejects with the cause as a string.
 * @param {Blob} file
 * @param {string} format
 * @param {Blob} [companion]
 */
export async function open(file, format, companion) {
  program ??= await Promise.all([
    download("worker.js").then((script) => new Blob([script], { type: "text/javascript" })),
    download("readers.wasm").then((bytes) => WebAssembly.compile(bytes)),
  ]).catch((error) => {
    const cause = error instanceof TypeError ? "the connection failed" : error.message;
    throw `the reader for its format could not be fetched: ${cause}`;
  });
  const bytesOf = async (/** @type {Blob} */ blob) => new Uint8Array(await blob.arrayBuffer());
  const task = { bytes: await bytesOf(file), format, companion: companion && (await bytesOf(companion)) };
  // Each file has a worker of its own, so that the page stays alive and the memory is freed.
  const url = URL.createObjectURL(program[0]);
  const worker = new Worker(url);
  worker.postMessage({ module: program[1], ...task });
  return new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS, "reading it takes too long; the command line has no such limit");
    worker.onmessage = ({ data }) => (data.opened ? resolve(data.opened) : reject(data.cause));
    worker.onerror = (event) => {
      event.preventDefault();
      reject("its reader could not start");
    };
  }).finally(() => {
    worker.terminate();
    URL.revokeObjectURL(url);
  });
}
