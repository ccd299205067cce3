// Opens one file. The build bundles it into a classic script, as it does the engine's worker.
import { initSync, open } from "readers-module";

globalThis.onmessage = (/** @type {MessageEvent} */ { data }) => {
  const { module, bytes, format, companion } = data;
  try {
    initSync({ module });
    postMessage({ opened: open(bytes, format, companion) });
  } catch (fault) {
    postMessage({ cause: typeof fault === "string" ? fault : "it is damaged, or too large for the browser" });
  }
};
