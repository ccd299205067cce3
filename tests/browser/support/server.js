import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const SUB_PATH = "/courses/semantics";

/**
 * Serves a folder under a sub-path, on a free loopback port.
 * @param {{ folder?: string, cors?: boolean, rewrite?: (html: string) => string }} [options] `rewrite` changes the page.
 */
export async function serve({ folder = DIST, cors = false, rewrite } = {}) {
  const files = sirv(folder, { dev: true });
  /** Paths below the sub-path, in the order they were asked for. @type {string[]} */
  const requests = [];
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    requests.push(request.url);
    if (cors) response.setHeader("Access-Control-Allow-Origin", "*");
    if (rewrite && request.url === "/") {
      response.setHeader("Content-Type", "text/html");
      return void response.end(rewrite(readFileSync(`${folder}/index.html`, "utf8")));
    }
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}/`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
