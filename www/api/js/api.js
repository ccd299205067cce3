import { assets } from "./assets.js";
import { Engine } from "./engine.js";
import { AntecedentError } from "./error.js";

/** @typedef {import("./index.js").Analyzer} Analyzer */

/**
 * @param {import("./protocol.js").Host} host
 * @returns {Pick<typeof import("./index.js"), "load" | "analyze">}
 */
export function createApi(host) {
  /** The analyzer of the latest `load`. @type {{ key: string, engine: Engine, analyzer: Analyzer } | undefined} */
  let latest;

  /** @param {import("./index.js").LoadOptions} options */
  function open({ workers, relaxedSimd, model }) {
    const key = JSON.stringify([workers, relaxedSimd, model]);
    if (latest?.key === key) return latest;
    const url = model ? new URL(model, globalThis.location?.href) : assets.model.url;
    const engine = new Engine(host, { ...assets, model: { ...assets.model, url } }, { workers, relaxedSimd });
    return (latest = { key, engine, analyzer: analyzerOver(engine) });
  }

  return {
    async load(options = {}) {
      const { engine, analyzer } = open(options);
      await engine.warm(options);
      return analyzer;
    },
    analyze: (text, options) => (latest ?? open({})).analyzer.analyze(text, options),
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
