// Makes a built page work offline: node www/offline/stamp.js FOLDER, after all else that changes the folder.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

const WORKER = "service-worker.js";
const folder = process.argv[2];
if (!folder) throw new Error("Give the folder of the built page.");

/** @param {string} name */
const source = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
/** @param {string} path */
const digest = (path) =>
  createHash("sha256")
    .update(readFileSync(join(folder, path)))
    .digest();

const paths = () =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile() && path !== WORKER && !path.startsWith("."))
    .map((path) => path.replaceAll(sep, "/"))
    .sort();

/** wasm-bindgen names its snippets after the crate, whatever they hold. An import map gives them hashed names. */
function importMap() {
  const snippets = paths().filter((path) => path.startsWith("snippets/"));
  const entries = snippets.map((path) => {
    const stem = path.replace(/(-[0-9a-f]{16})?\.js$/, "");
    const hashed = `${stem}-${digest(path).toString("hex", 0, 8)}.js`;
    renameSync(join(folder, path), join(folder, hashed));
    return [`./${stem}.js`, `./${hashed}`];
  });
  return JSON.stringify({ imports: Object.fromEntries(entries) });
}

const page = join(folder, "index.html");
const stamped = readFileSync(page, "utf8")
  .replace(/<script data-stamp.*?<\/script>/gs, "")
  .replace("</title>", () => `</title><script data-stamp type="importmap">${importMap()}</script>`)
  .replace("</body>", () => `<script data-stamp>\n${source("register.js")}</script></body>`);
writeFileSync(page, stamped);

// The engine keeps the large model itself.
const served = paths().filter((path) => !path.startsWith("model/large"));
const digests = Object.fromEntries(served.map((path) => [path, digest(path).toString("base64")]));
// The page's stamp stands for the whole deployment.
digests["index.html"] = createHash("sha256").update(JSON.stringify(digests)).digest("hex");
const stamp = `<script data-stamp="${digests["index.html"]}"></script>`;
writeFileSync(page, stamped.replace("</body>", `${stamp}</body>`));

const files = `const FILES = ${JSON.stringify(digests, null, 2)};`;
writeFileSync(
  join(folder, WORKER),
  source(WORKER).replace("const FILES = {};", () => files),
);
