import assert from "node:assert/strict";
import { test } from "node:test";
import { Pool } from "../../www/api/js/pool.js";

/** A pool of three workers that answer at once. A job's text is its number of windows. */
function watchedPool() {
  /** @type {Set<object>} */
  const running = new Set();
  let windowsMade = 0;
  const newWindow = () => new TextEncoder().encode(String(windowsMade++));
  /** @type {Record<string, (...args: any[]) => unknown>} */
  const answers = {
    begin: (_, { text }) => Array.from({ length: Number(text) }, newWindow),
    read: (window) => window,
    finish: () => running.size,
  };
  /** @type {import("../../www/api/js/protocol.js").Host["spawn"]} */
  const spawn = (_, onReply) => {
    const port = {
      post: (/** @type {any} */ [name, args]) => setImmediate(onReply, { value: answers[name]?.(...args) }),
      stop: () => running.delete(port),
    };
    running.add(port);
    return port;
  };
  const pool = new Pool(/** @type {any} */ ({ spawn }), /** @type {any} */ ({ size: 1 }), 3);
  const workersAtFinish = (/** @type {number} */ windows) => pool.run({ text: String(windows) }, {});
  return { pool, running, workersAtFinish };
}

test("a long job ends the spare workers before it finishes, and only a new job starts them again", async () => {
  const { pool, running, workersAtFinish } = watchedPool();
  await pool.ready;
  assert.equal(await workersAtFinish(20), 3);
  assert.equal(await workersAtFinish(300), 1);
  await pool.warm();
  assert.equal(running.size, 1);
  assert.equal(await workersAtFinish(20), 3);
});

test("a job that is read beside a long one loses no worker", async () => {
  const { pool, workersAtFinish } = watchedPool();
  await pool.ready;
  assert.deepEqual(await Promise.all([workersAtFinish(300), workersAtFinish(600)]), [3, 1]);
});
