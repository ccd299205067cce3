// Starts the service worker. stamp.js puts this into the page.
// An embed installs nothing, and a browser that denies storage just goes without.
addEventListener("load", async () => {
  if (window.parent !== window) return;
  try {
    const workers = navigator.serviceWorker;
    await workers.register("service-worker.js");
    await workers.ready;
    const controlledFrom = () => (workers.controller ? performance.now() : Infinity);
    let since = controlledFrom();
    /** @param {PerformanceEntryList} fetches */
    const report = async (fetches) => {
      const missed = fetches.filter((entry) => entry.startTime < since).map((entry) => entry.name);
      if (missed.length > 0) (await workers.ready).active?.postMessage(missed);
    };
    new PerformanceObserver((list) => report(list.getEntries())).observe({
      type: "resource",
      buffered: true,
    });
    workers.addEventListener("controllerchange", () => {
      since = controlledFrom();
      report(performance.getEntriesByType("resource"));
    });
  } catch {
    // The page works as before, but not offline.
  }
});
