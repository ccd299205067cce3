import { readFileSync } from "node:fs";

/** @typedef {{ id: string, text: string }} Record */

export const countWords = (/** @type {string} */ text) => text.match(/\S+/g)?.length ?? 0;

/**
 * A supply of texts that never repeats a window. It reads the file's sentences in order, and then in ever new orders.
 * @param {string | URL} file Plain text, or `{"id", "text"}` lines if its name ends in `.jsonl`.
 */
export function openTexts(file) {
  const content = readFileSync(file, "utf8");
  /** @type {Record[] | undefined} */
  const records = String(file).endsWith(".jsonl")
    ? content
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
    : undefined;
  const prose = records?.map(({ text }) => text).join("\n\n") ?? content;
  const sentences = `${prose.trim()}\n\n`.split(/(?<=[.?!]”?\s+|\n\n)(?=[A-Z“"])/);
  let [next, seed] = [0, 1];

  function shuffle() {
    for (let last = sentences.length - 1; last > 0; last--) {
      seed = (seed * 48271) % 0x7fffffff;
      const other = seed % (last + 1);
      [sentences[last], sentences[other]] = [sentences[other], sentences[last]];
    }
  }

  /** Whole sentences, of at least so many words. @param {number} words */
  function take(words) {
    let text = "";
    for (let left = words; left > 0; next = (next + 1) % sentences.length) {
      text += sentences[next];
      left -= countWords(sentences[next]);
      if (next === sentences.length - 1) shuffle();
    }
    return text.trim();
  }

  /** The file's documents, or else about as many words as GUM's dev split has. @returns {Record[]} */
  const corpus = () =>
    records ?? Array.from({ length: 30 }, (_, id) => ({ id: String(id), text: take(800) }));
  return { take, corpus };
}

/**
 * Adds a word to one sentence.
 * @param {string} text
 * @param {number} place From 0 for the start of the text to 1 for its end.
 */
export function edited(text, place) {
  const at = Math.floor(text.length * place);
  return text.slice(0, at) + text.slice(at).replace(/ (the|a|of|to) /, " $1 really ");
}
