import { download } from "./download.js";
import { AntecedentError } from "./error.js";
import { Pool } from "./pool.js";
import { Thread, secondsFor } from "./thread.js";

/** @typedef {import("./index.js").Control} Control */

/** Each worker has its own copy of the model, and a phone's further cores are slow ones. */
const MOST_WORKERS = 4;

/** Downloads the model and starts the workers when they are first needed, and again after a failure. */
export class Engine {
  #host;
  #assets;
  #workers;
  #relaxedSimd;
  /** @type {import("./download.js").Files | undefined} */
  #files;
  /** What errands need of the files. @type {import("./download.js").Files | undefined} */
  #program;
  /** An idle worker for the next errand. @type {Thread | undefined} */
  #spare;
  /** After a bad download, a cache may hold the bad copy. @type {RequestCache} */
  #cache = "default";
  /** @type {Pool | undefined} */
  #pool;
  /** @type {Promise<Pool> | undefined} */
  #starting;
  /** @type {Set<Control>} */
  #listeners = new Set();

  /**
   * @param {import("./protocol.js").Host} host
   * @param {import("./protocol.js").Assets} assets
   * @param {import("./index.js").LoadOptions} options
   */
  constructor(host, assets, { workers = Math.min(host.cores, MOST_WORKERS), relaxedSimd = true }) {
    if (!Number.isInteger(workers) || workers < 1) {
      throw new AntecedentError("options", "`workers` must be a whole number from 1 up");
    }
    this.#host = host;
    this.#assets = assets;
    this.#workers = workers;
    this.#relaxedSimd = relaxedSimd;
  }

  /**
   * Starts every worker ahead of need.
   * @param {Control} [control]
   */
  warm(control = {}) {
    return this.#withPool(control, (pool) => pool.grow());
  }

  /**
   * @param {import("./protocol.js").Task} task
   * @param {Control} control
   */
  run(task, control) {
    return this.#withPool(control, (pool, control) => pool.run(task, control));
  }

  /**
   * Runs an errand in a worker that has no model, so it neither fetches one nor waits for the pool.
   * @param {import("./protocol.js").Errand} name
   * @param {Uint8Array} request
   * @param {AbortSignal} signal
   */
  async errand(name, request, signal) {
    this.#program ??= this.#files ?? (await this.#download(false).catch(this.#distrustFiles));
    signal.throwIfAborted();
    const { script, module } = this.#program;
    const thread =
      this.#spare ?? new Thread(this.#host, script, () => (this.#spare = this.#program = undefined));
    this.#spare = undefined;
    const stop = () => thread.stop(signal.reason);
    signal.addEventListener("abort", stop);
    try {
      return await thread.call(secondsFor(request), "errand", module, name, request);
    } finally {
      signal.removeEventListener("abort", stop);
      if (this.#spare || thread.stopped) thread.stop(new Error("the errand is over"));
      else this.#spare = thread;
    }
  }

  /** Ends the workers and fails their jobs. A later call starts afresh. */
  close() {
    const stop = () => this.#pool?.stop(new DOMException("the analyzer was closed", "AbortError"));
    stop();
    this.#starting?.then(stop, () => {});
  }

  /**
   * Rejects as soon as the signal fires, and reports no progress after it has settled. A download goes on,
   * since the next job needs it too.
   * @template Result
   * @param {Control} control
   * @param {(pool: Pool, control: Control) => Promise<Result>} work
   * @returns {Promise<Result>}
   */
  async #withPool({ signal, onProgress }, work) {
    signal?.throwIfAborted();
    /** @type {Control} */
    const control = {
      signal,
      onProgress: (progress) => this.#listeners.has(control) && onProgress?.(progress),
    };
    let abort = () => {};
    const aborted = new Promise((_, reject) => (abort = () => reject(signal?.reason)));
    signal?.addEventListener("abort", abort);
    this.#listeners.add(control);
    const result = this.#ready().then((pool) => {
      signal?.throwIfAborted();
      return work(pool, control);
    });
    try {
      return await Promise.race([result, aborted]);
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#listeners.delete(control);
    }
  }

  async #ready() {
    if (!this.#starting && this.#pool?.stopped === false) return this.#pool;
    return (this.#starting ??= this.#start().finally(() => (this.#starting = undefined)));
  }

  async #start() {
    try {
      this.#files ??= await this.#download(true);
      const pool = new Pool(this.#host, this.#files, this.#workers);
      await pool.ready;
      return (this.#pool = pool);
    } catch (error) {
      return this.#distrustFiles(error);
    }
  }

  /** @param {boolean} withModel */
  #download(withModel) {
    const onProgress = (/** @type {number} */ done, /** @type {number} */ total) => {
      if (withModel)
        for (const control of this.#listeners) control.onProgress?.({ stage: "download", done, total });
    };
    return download(
      this.#host,
      this.#assets,
      { relaxedSimd: this.#relaxedSimd, cache: this.#cache, onProgress },
      withModel,
    );
  }

  /** @type {(error: unknown) => never} */
  #distrustFiles = (error) => {
    this.#files = undefined;
    this.#cache = "reload";
    throw error;
  };
}
