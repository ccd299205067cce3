// Keeps the large model between visits. Storage may be denied or full, and then nothing is kept.
//
// The service worker leaves this file alone: it could not stop a download that the reader has cancelled.

/** @typedef {import("./protocol.js").Asset} Asset */

const CACHE = "antecedent-model";

/** @param {Asset} asset */
async function entry({ keep, url }) {
  return keep ? caches.match(url, { cacheName: CACHE }) : undefined;
}

/** @param {Asset} asset */
export async function isKept(asset) {
  return Boolean(await entry(asset).catch(() => {}));
}

/** @param {Asset} asset */
export function kept(asset) {
  return entry(asset)
    .then((response) => response?.blob())
    .catch(() => undefined);
}

/**
 * Keeps a file that has proved sound, in place of this site's earlier one.
 * @param {Asset} asset
 * @param {Blob} file
 */
export async function keep(asset, file) {
  if (!asset.keep || (await isKept(asset))) return;
  await forget(asset);
  try {
    await (await caches.open(CACHE)).put(asset.url, new Response(file));
  } catch {
    // The next visit downloads it again.
  }
}

/** Other sites on this origin keep theirs. @param {Asset} asset */
export async function forget({ keep, url }) {
  if (!keep) return;
  try {
    const [cache, folder] = [await caches.open(CACHE), new URL(".", url).href];
    for (const request of await cache.keys()) if (request.url.startsWith(folder)) await cache.delete(request);
  } catch {
    // Where storage is denied, nothing was kept.
  }
}
