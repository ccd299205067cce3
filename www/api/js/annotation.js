import { AntecedentError } from "./error.js";

/**
 * One side of a score as the text of a file. An analysis counts UTF-16 units, and a file counts code points.
 * @param {string | import("./index.js").Analysis} side
 */
export function asFile(side) {
  if (typeof side === "string") return side;
  if (typeof side?.text !== "string" || !Array.isArray(side.mentions)) {
    throw new AntecedentError("text", "a key or a response must be an analysis or an annotated string");
  }
  const points = [0];
  for (const character of side.text) {
    const next = points[points.length - 1] + 1;
    points.push(...Array(character.length).fill(next));
  }
  const mentions = side.mentions.map(({ start, end, head, chain, antecedent, link, parts }) => {
    const span = { start: points[start], end: points[end], head: head?.map((offset) => points[offset]) };
    return { ...span, chain, antecedent, link, parts };
  });
  return JSON.stringify({ text: side.text.replace(/\p{Surrogate}/gu, "\ufffd"), mentions });
}
