import { assets } from "./assets.js";
import { Engine } from "./engine.js";
import { AntecedentError } from "./error.js";

/** @typedef {import("./index.js").Analyzer} Analyzer */

/**
 * @param {import("./protocol.js").Host} host
 * @returns {Pick<typeof import("./index.js"), "load" | "analyze">}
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
  };
}

/**
 * @param {Engine} engine
 * @returns {Analyzer}
 */
function analyzerOver(engine) {
  return {
    async analyze(text, options = {}) {
      if (typeof text !== "string") throw new AntecedentError("text", "the text must be a string");
      if (typeof options !== "object" || options === null) {
        throw new AntecedentError("options", "the options must be an object");
      }
      const { signal, onProgress, ...settings } = options;
      const report = await engine.run({ text, options: JSON.stringify(settings) }, { signal, onProgress });
      return JSON.parse(new TextDecoder().decode(report));
    },
    close: () => engine.close(),
  };
}
