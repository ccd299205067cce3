import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const SUB_PATH = "/courses/semantics";

/**
 * Serves a folder under a sub-path, on a free loopback port.
 * @param {{ folder?: string, cors?: boolean }} [options]
 */
export async function serve({ folder = DIST, cors = false } = {}) {
  const files = sirv(folder, { dev: true });
  /** Paths below the sub-path, in the order they were asked for. @type {string[]} */
  const requests = [];
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    requests.push(request.url);
    if (cors) response.setHeader("Access-Control-Allow-Origin", "*");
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
