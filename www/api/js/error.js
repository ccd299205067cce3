export class AntecedentError extends Error {
  /**
   * @param {import("./index.js").ErrorKind} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.name = "AntecedentError";
    this.kind = kind;
  }
}
