import { cli } from "./browser.js";

/** So plain that any model finds its mentions. */
export const SHORT = "Maria bought a lamp. She gave it to Peter. He thanked her.";

export const STORY = `Dr. Okafor opened her clinic in Leeds last spring. The building had been a bakery, and it still smelled of bread.

Her brother Samuel painted the walls, although he hated ladders. “You owe me a dinner,” he told her. 🎨 She didn’t argue.
It rained all week. The first patients arrived on Monday, and they brought their own umbrellas.`;

/**
 * A text of at least this many words.
 * @param {number} words
 */
export function longText(words) {
  const places = ["garden", "library", "station", "market", "harbour", "school", "theatre"];
  const paragraph = (/** @type {unknown} */ _, /** @type {number} */ day) =>
    `On day ${day + 1} Maria met Peter at the ${places[day % places.length]}. She gave him a book. He read it to her.`;
  return Array.from({ length: Math.ceil(words / 19) }, paragraph).join("\n\n");
}

/**
 * What the command finds in a text, in the form that `readFigure` gives.
 * @param {string} text
 * @param {string} [resolver]
 * @param {string} [model]
 */
export function commandFigure(text, resolver = "neural", model = "small") {
  /** @type {{ mentions: { start: number, end: number, chain: number }[], utterances: { transition: string | null }[] }} */
  const { mentions, utterances } = JSON.parse(
    cli(["analyze", "--resolver", resolver, "--model", model, "--to", "jsonl"], text),
  );
  const characters = [...text];
  return {
    mentions: mentions.map(({ start, end, chain }) => ({
      text: characters.slice(start, end).join(""),
      chain,
    })),
    transitions: utterances.slice(1).map(({ transition }) => transition),
  };
}
