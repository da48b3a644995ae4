// @ts-check
/** @import * as Api from "./index.js" */

/** @implements {Api.CardGamesError} */
export class CardGamesError extends Error {
  name = "CardGamesError";

  /**
   * @param {Api.CardGamesError["code"]} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** @param {string} message */
export function invalid(message) {
  return new CardGamesError("invalid_argument", message);
}

/**
 * A caller's value, for a message.
 * @param {unknown} value
 */
export function shown(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  return value && typeof value === "object" ? "an object" : String(value);
}

/**
 * Refuses a misspelt option, which would otherwise do nothing without a word.
 * @param {unknown} options
 * @param {string[]} names
 */
export function allowOnly(options, names) {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw invalid(`The options must be an object, not ${shown(options)}.`);
  }
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw invalid(`There is no option ${shown(unknown)}; choose from ${names.join(", ")}.`);
  }
}

/**
 * @param {string} what
 * @param {unknown} value
 */
export function wholeNumber(what, value) {
  if (typeof value === "number" && Number.isSafeInteger(value)) return BigInt(value);
  throw invalid(`${what} must be a whole number, not ${shown(value)}.`);
}

/** @param {string} what */
export const notSynchronous = (what) =>
  invalid(`${what} cannot be async or return a promise, since a command does not wait.`);

/**
 * @param {string} what
 * @param {unknown} callback
 */
export function requireSynchronous(what, callback) {
  if (typeof callback !== "function") {
    throw invalid(`${what} must be a function, not ${shown(callback)}.`);
  }
  if (Object.prototype.toString.call(callback).includes("Async")) throw notSynchronous(what);
}

/** @param {any} result */
export const comesLater = (result) =>
  typeof result?.then === "function" || Boolean(result?.[Symbol.asyncIterator]);

/**
 * @param {string} what
 * @param {unknown} result
 */
export function refusePromise(what, result) {
  if (comesLater(result)) throw notSynchronous(what);
}
