import { asFile } from "./annotation.js";
import { assets } from "./assets.js";
import { Engine } from "./engine.js";
import { AntecedentError } from "./error.js";

/** @typedef {import("./index.js").Analyzer} Analyzer */

/**
 * @param {import("./protocol.js").Host} host
 * @returns {Pick<typeof import("./index.js"), "load" | "analyze" | "svg" | "link" | "score">}
 */
export function createApi(host) {
  /** By their options. @type {Map<string, Engine>} */
  const engines = new Map();
  /** That of the latest `load`. @type {Engine | undefined} */
  let latest;

  /** @param {import("./index.js").LoadOptions} options */
  function open({ workers, relaxedSimd, model = "small" }) {
    if (typeof model !== "string" && !(model instanceof URL)) {
      throw new AntecedentError(
        "options",
        '`model` must be "small", "large" or the address of a weights file',
      );
    }
    const key = JSON.stringify([workers, relaxedSimd, model]);
    const shipped = model === "small" ? assets.small : model === "large" && assets.large;
    const asset = shipped || { url: host.locate(model) };
    const engine = engines.get(key) ?? new Engine(host, assets, { model: asset, workers, relaxedSimd });
    engines.set(key, engine);
    return engine;
  }

  return {
    async load(options = {}) {
      const [engine, before] = [open(options), latest];
      latest = engine;
      await engine.warm(options).catch((error) => {
        if (latest === engine) latest = before;
        throw error;
      });
      return analyzerOver(engine);
    },
    analyze: (text, options) => analyzerOver(latest ?? open({})).analyze(text, options),
    svg: (text, options) => analyzerOver(latest ?? open({})).svg(text, options),
    link: (text, base, options) => analyzerOver(latest ?? open({})).link(text, base, options),
    async score(key, response, options = {}) {
      const request = new TextEncoder().encode(JSON.stringify([asFile(key), asFile(response), options]));
      return parsed(await (latest ?? open({})).errand("score", request, new AbortController().signal));
    },
  };
}

/**
 * @param {Engine} engine
 * @returns {Analyzer}
 */
function analyzerOver(engine) {
  /**
   * @param {string} text
   * @param {import("./index.js").Options} options
   * @param {(explain: boolean) => unknown} output What `www/api/src/answer.rs` is to write.
   */
  async function run(text, options, output) {
    if (typeof text !== "string") throw new AntecedentError("text", "the text must be a string");
    if (typeof options !== "object" || options === null) {
      throw new AntecedentError("options", "the options must be an object");
    }
    const { signal, onProgress, explain = false, ...settings } = options;
    const task = { text, options: JSON.stringify([settings, output(explain)]) };
    return parsed(await engine.run(task, { signal, onProgress }));
  }

  return {
    analyze: (text, options = {}) => run(text, options, (explain) => ({ report: { explain } })),
    svg: (text, options = {}) => run(text, options, () => "svg"),
    link: (text, base, options = {}) =>
      run(text, options, () => ({ link: { base: base instanceof URL ? base.href : base } })),
    close: () => engine.close(),
  };
}

/** @param {Uint8Array} json */
function parsed(json) {
  return JSON.parse(new TextDecoder().decode(json));
}
