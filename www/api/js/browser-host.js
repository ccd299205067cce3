/** @type {import("./protocol.js").Host} */
export const host = {
  cores: globalThis.navigator?.hardwareConcurrency || 1,
  locate: (address) => new URL(address, globalThis.document?.baseURI ?? location.href),
  // Vite's dev server moves the package's scripts to a folder of its own, and leaves its other files behind.
  fetch: (url, init) =>
    fetch(
      url.href
        .replace("/.vite/deps/", "/antecedent/")
        .replace("/.vite/antecedent-large/", "/antecedent-large/"),
      init,
    ),
  share: async (file) => file,

  // A worker from a Blob starts where one from a URL does not: in a sandboxed frame, or off another origin.
  spawn(script, onReply, onCrash) {
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(url, { name: "antecedent" });
    worker.onmessage = ({ data }) => onReply(data);
    worker.onmessageerror = () => onCrash("a worker's answer was lost");
    worker.onerror = (event) => {
      event.preventDefault();
      onCrash(
        event.message || "a worker could not start; a content security policy must allow worker-src blob:",
      );
    };
    return {
      post: (message) => worker.postMessage(message),
      stop() {
        worker.terminate();
        URL.revokeObjectURL(url);
      },
    };
  },
};
