/** One round and short texts, to see that the benchmark itself works. */
export const IS_TRIAL = Boolean(process.env.TRIAL);

/** Milliseconds that some work takes. @param {() => unknown} work */
export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * The median of each figure over some rounds. A round takes all of them, so that a busy spell hits all alike.
 * @template {string} Name
 * @param {number} count
 * @param {(index: number) => Promise<Record<Name, number>>} round
 * @returns {Promise<Record<Name, number>>}
 */
export async function medians(count, round) {
  /** @type {Record<string, number>[]} */
  const rounds = [];
  while (rounds.length < (IS_TRIAL ? 1 : count)) rounds.push(await round(rounds.length));
  const figures = Object.keys(rounds[0]).map((name) => [name, median(rounds.map((each) => each[name]))]);
  return Object.fromEntries(figures);
}

export const ms = (/** @type {number} */ value) => `${Math.round(value).toLocaleString("en")} ms`;

/** @param {string[][]} rows The first is the header. */
export function printTable([header, ...rows]) {
  for (const row of [header, header.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
  console.log();
}
