// Makes a built page work offline: node www/offline/stamp.js FOLDER, after all else that changes the folder.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

const WORKER = "service-worker.js";
const folder = process.argv[2] ?? process.env.TRUNK_STAGING_DIR;
if (!folder) throw new Error("Give the folder of the built page.");

/** @param {string} name */
const source = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
/** @param {string} path */
const digest = (path) =>
  createHash("sha256")
    .update(readFileSync(join(folder, path)))
    .digest("base64");

const page = join(folder, "index.html");
const script = `<script id="offline">\n${source("register.js")}</script>`;
const unstamped = readFileSync(page, "utf8").replace(/<script id="offline">.*?<\/script>/s, "");
writeFileSync(
  page,
  unstamped.replace("</body>", () => `${script}</body>`),
);

const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(join(folder, path)).isFile() && path !== WORKER && !path.startsWith("."))
  .map((path) => path.replaceAll(sep, "/"))
  .sort();
const files = JSON.stringify(Object.fromEntries(paths.map((path) => [path, digest(path)])), null, 2);
writeFileSync(
  join(folder, WORKER),
  source(WORKER).replace("const FILES = {};", () => `const FILES = ${files};`),
);
