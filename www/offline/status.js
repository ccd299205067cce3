// The page's side of the service worker's reports. `www/src/services/offline.rs` calls these functions.

/** Reading it throws in a sandbox, and a page that is served over plain HTTP has none. */
function container() {
  try {
    return window.parent === window ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

/** @param {(hasModel: boolean) => void} report Called once the page itself is kept, and after each file. */
export function watch(report) {
  const workers = container();
  workers?.addEventListener("message", ({ data }) => report(data.hasModel));
  workers?.startMessages();
  workers?.ready.then(({ active }) => active?.postMessage([]));
}

/** Whether the model is kept, once the worker has stored all that the page has fetched. */
export async function settled() {
  const registration = await container()?.ready;
  if (!registration?.active) return false;
  const { port1, port2 } = new MessageChannel();
  const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
  registration.active.postMessage(fetched, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data.hasModel)));
}
