// Speaks for the page when its wasm cannot: before it has started, and after it has crashed.
{
  let isBlocked = false;
  /** @param {unknown} error */
  const report = (error) => {
    const started = !document.getElementById("starting");
    if (started && !(error instanceof WebAssembly.RuntimeError)) return;
    document.body.dataset.state = "error";
    document.getElementById("starting")?.toggleAttribute("hidden", true);
    const { name, message } = /** @type {Partial<Error>} */ (error ?? {});
    if (name === "Refused") document.getElementById("cause")?.replaceChildren(message ?? "");
    if (!isBlocked) document.getElementById(started ? "crashed" : "not-started")?.removeAttribute("hidden");
  };
  addEventListener("error", (event) => report(event.error), true);
  addEventListener("unhandledrejection", (event) => report(event.reason));
  addEventListener("securitypolicyviolation", ({ blockedURI, disposition }) => {
    if (blockedURI !== "wasm-eval" || disposition !== "enforce") return;
    isBlocked = true;
    report(undefined);
    document.getElementById("not-started")?.toggleAttribute("hidden", true);
    document.getElementById("blocked")?.removeAttribute("hidden");
  });
}

// Fetches the page's packed wasm, for the script that Trunk.toml writes.
Reflect.set(window, "unpack", async (/** @type {string} */ url) => {
  /** @type {typeof import("xz-decompress")} */
  const { XzReadableStream } = Reflect.get(window, "xz-decompress");
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) {
    const advice =
      status < 500 ? " If a reload does not help, the host may refuse files that end in .xz." : "";
    throw Object.assign(new Error(`The server answered ${status} for ${url}.${advice}`), { name: "Refused" });
  }
  return new Response(new XzReadableStream(body)).arrayBuffer();
});
