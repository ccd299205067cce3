import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const COMMAND =
  process.env.ANTECEDENT ?? fileURLToPath(new URL("../target/release/antecedent", import.meta.url));

/**
 * Runs the release build, and returns what it printed.
 * @param {string[]} args
 * @param {string} [input]
 */
export function command(args, input = "") {
  return execFileSync(COMMAND, args, { input, encoding: "utf8", maxBuffer: Infinity });
}
