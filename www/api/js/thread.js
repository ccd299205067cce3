import { AntecedentError } from "./error.js";
import { watchdog } from "./watchdog.js";

/** @typedef {import("./protocol.js").Calls} Calls */
/** @typedef {{ resolve: (value: any) => void, reject: (error: Error) => void, seconds: number }} Waiting */

/** A window takes under a second on a slow phone. */
export const CALL_SECONDS = 15;

/** How long a call on a whole text or document may take. @param {string | Uint8Array} input */
export const secondsFor = (input) => CALL_SECONDS + input.length / 4000;

/** A worker, whose calls are promises. After a crash, every call fails with the same error. */
export class Thread {
  #port;
  #onCrash;
  /** Replies come in the order of the calls. @type {Waiting[]} */
  #waiting = [];
  /** @type {ReturnType<typeof watchdog> | undefined} */
  #watchdog;
  /** @type {Error | undefined} */
  #end;

  /**
   * @param {import("./protocol.js").Host} host
   * @param {string} script
   * @param {(error: Error) => void} onCrash
   */
  constructor(host, script, onCrash) {
    this.#onCrash = onCrash;
    try {
      this.#port = host.spawn(script, this.#receive, this.#crash);
    } catch (error) {
      throw new AntecedentError("crashed", `no worker could start (${error})`);
    }
  }

  get stopped() {
    return this.#end !== undefined;
  }

  /**
   * @template {keyof Calls} Name
   * @param {number} seconds After this long without an answer, the worker counts as dead. A browser that ends
   *   one, for lack of memory say, sends no event.
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} args
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  call(seconds, name, ...args) {
    return new Promise((resolve, reject) => {
      if (this.#end) return reject(this.#end);
      this.#port.post([name, args]);
      if (this.#waiting.push({ resolve, reject, seconds }) === 1) this.#watchFirst();
    });
  }

  /** @param {Error} error What the waiting calls, and all later ones, fail with. */
  stop(error) {
    this.#end ??= error;
    this.#port.stop();
    this.#watchdog?.stop();
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }

  #watchFirst() {
    this.#watchdog?.stop();
    const [first] = this.#waiting;
    if (first) this.#watchdog = watchdog(first.seconds, () => this.#crash("a worker stopped answering"));
  }

  #receive = (/** @type {import("./protocol.js").Reply} */ { value, fault }) => {
    if (fault?.[0] === "crashed") return this.#crash(fault[1]);
    const waiting = this.#waiting.shift();
    this.#watchFirst();
    if (fault) waiting?.reject(new AntecedentError(...fault));
    else waiting?.resolve(value);
  };

  #crash = (/** @type {string} */ cause) => {
    if (this.#end) return;
    const error = new AntecedentError("crashed", cause);
    this.stop(error);
    this.#onCrash(error);
  };
}
