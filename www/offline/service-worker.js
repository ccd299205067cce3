// Keeps one deployment for use without a network. stamp.js fills in its files.
//
// Scripts, wasm and weights have their content's hash in their names, so a page can only ask for its own.
// This worker adds that a copy is kept only if its SHA-256 is the deployment's.

/** The SHA-256 of each file, by its path. @type {Record<string, string>} */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `antecedent ${SCOPE}`;
const PAGE = "index.html";
const GUIDE = "guide.json";
/** Fetched only once the page has needed them. */
const ON_DEMAND = /^(engine|model|readers)\/|^guide\.json$|\.txt$/;
const FOR_ANALYSIS = [/^engine\/.*\/engine\.js$/, /^engine\/.*\.wasm$/, /^model\//];
const HASHED = /[0-9a-f]{8}/;
/** Analyses that `#src=` opened, which belong to no deployment. */
const SAVED_FILE = /\.antecedent$/;
/** On a network slower than this, the kept copy is used. */
const PATIENCE_MS = 2000;

/** @param {string} url */
const pathOf = (url) => (url.startsWith(SCOPE) ? url.slice(SCOPE.length).split(/[?#]/)[0] || PAGE : "");

/** Two deployments never share a key, unless they share the content. @param {string} path */
const keyOf = (path) => `${SCOPE}${path}?${encodeURIComponent(FILES[path] ?? "")}`;

/** Storage may be denied or broken, and then nothing is kept. @param {string} key */
const kept = (key) => caches.match(key, { cacheName: CACHE }).catch(() => undefined);

/**
 * @param {string} path
 * @param {Response} response
 */
async function keep(path, response) {
  const content = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  // Hosts add comments and scripts to a page, so it is known by the stamp at its end.
  const isOurs =
    path === PAGE
      ? new TextDecoder().decode(content).includes(FILES[PAGE])
      : btoa(String.fromCharCode(...digest)) === FILES[path];
  if (!isOurs) throw new Error(`${path} is from another deployment`);
  // Without the server's Vary and Content-Encoding, and without the mark of a redirect.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await (await caches.open(CACHE)).put(keyOf(path), new Response(content, { headers }));
  // Beside a model the guide is small, and "Ready for offline use" must hold for it too.
  if (path.startsWith("model/")) await fetchAndKeep(GUIDE).catch(() => {});
  if (ON_DEMAND.test(path)) await tell(await worker.clients.matchAll());
}

/**
 * Says whether a new text could be analysed without a network. One wasm module and one model are enough.
 * @param {readonly (Client | MessagePort)[]} listeners
 */
async function tell(listeners) {
  const paths = Object.keys(FILES);
  const copies = await Promise.all(paths.map((path) => kept(keyOf(path))));
  const hasModel = FOR_ANALYSIS.every((part) =>
    paths.some((path, index) => part.test(path) && copies[index]),
  );
  for (const listener of listeners) listener.postMessage({ hasModel });
}

/** The browser's own cache usually has the file, from the visit that is under way. @param {string} path */
async function fetchAndKeep(path) {
  if (await kept(keyOf(path))) return;
  const from = async (/** @type {RequestCache} */ cache) =>
    keep(path, await fetch(SCOPE + (path === PAGE ? "" : path), { cache }));
  await from("force-cache").catch(() => from("reload"));
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function keptFirst(event, path) {
  const copy = event.request.cache === "reload" ? undefined : await kept(keyOf(path));
  if (copy) return copy;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(keep(path, response.clone()).catch(() => {}));
  return response;
}

/**
 * @param {Promise<Response>} fetching
 * @param {string} key
 */
async function networkFirst(fetching, key) {
  const answer = fetching
    .then((response) => (response.status < 500 ? response : undefined))
    .catch(() => undefined);
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([answer, tooSlow])) ?? (await kept(key)) ?? fetching;
}

/**
 * @param {string} url
 * @param {Promise<Response>} fetching
 */
async function keepSavedFile(url, fetching) {
  const copy = (await fetching).clone();
  if (copy.ok) await (await caches.open(CACHE)).put(url, copy);
}

async function dropOtherDeployments() {
  const cache = await caches.open(CACHE);
  const current = new Set(Object.keys(FILES).map(keyOf));
  const old = (await cache.keys()).filter(({ url }) => !current.has(url) && !SAVED_FILE.test(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

// If any file is missing, changed or finds no room, the install fails and the last whole deployment stays.
worker.addEventListener("install", (event) => {
  const page = Object.keys(FILES).filter((path) => !ON_DEMAND.test(path));
  event.waitUntil(Promise.all(page.map(fetchAndKeep)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([dropOtherDeployments(), worker.clients.claim()]));
});

worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (event.request.method !== "GET") return;
  if (Object.hasOwn(FILES, path)) {
    event.respondWith(
      HASHED.test(path) || path === GUIDE
        ? keptFirst(event, path)
        : networkFirst(fetch(event.request), keyOf(path)),
    );
  } else if (SAVED_FILE.test(event.request.url)) {
    const fetching = fetch(event.request);
    event.waitUntil(keepSavedFile(event.request.url, fetching).catch(() => {}));
    event.respondWith(networkFirst(fetching, event.request.url));
  }
});

// The page names the files that it fetched before this worker could see them, and hears what is kept.
worker.addEventListener("message", (event) => {
  const keeping = /** @type {string[]} */ (event.data).map((url) => {
    if (Object.hasOwn(FILES, pathOf(url))) return fetchAndKeep(pathOf(url));
    return SAVED_FILE.test(url) && keepSavedFile(url, fetch(url, { cache: "force-cache" }));
  });
  const asker = event.ports[0] ?? event.source;
  event.waitUntil(Promise.allSettled(keeping).then(() => tell([asker])));
});
