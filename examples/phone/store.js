// @ts-check
// What the browser keeps: the wins and the saved game. They share one item, so every write changes
// both or neither, and no reload can find a win counted while its hand is still there to finish.
/** @import { Score, Repository } from "cardgames" */

const DIGITS = { player: "1", computer: "2" };

/** @implements {Repository} */
export class Store {
  #open;
  #key;
  #wins = ""; // one digit a game, oldest first
  #waiting = ""; // likewise, for the wins that are not in the item yet
  /** @type {string | null} The item as this tab last saw it. */
  #text = null;
  /** @type {string | null} */
  game = null;
  /** @type {"full" | "refused" | null} Why the last keep() did not store everything. */
  trouble = null;

  /**
   * @param {() => Storage} open Gives localStorage or sessionStorage. Even that may throw.
   * @param {string} key
   */
  constructor(open, key) {
    this.#open = open;
    this.#key = key;
  }

  /**
   * The win waits for keep(), which writes it with the hand that it ended.
   * @param {Score} record
   */
  add(record) {
    if (record.kind === "win") this.#waiting += DIGITS[record.value];
  }

  /** @returns {Iterable<Score>} */
  *records() {
    for (const digit of this.#wins + this.#waiting) {
      yield { kind: "win", value: digit === DIGITS.player ? "player" : "computer" };
    }
  }

  get waiting() {
    return this.#waiting.length;
  }

  changedElsewhere() {
    return this.#get(this.#key, this.#text) !== this.#text;
  }

  /** Reads whatever is sound in the stored item. Returns false if its wins were damaged. */
  read() {
    this.#text = this.#get(this.#key, this.#text);
    let item = null;
    try {
      item = JSON.parse(this.#text ?? "null");
    } catch {
      // Reported below, as an item without wins.
    }
    const sound = typeof item?.wins === "string" && !/[^12]/.test(item.wins);
    this.#wins = sound ? item.wins : "";
    this.game = typeof item?.game === "string" ? item.game : null;
    return sound || this.#text === null;
  }

  /** @param {string | null} game */
  keep(game) {
    this.trouble = this.#write(game);
    // The wins matter more than the hand, and may fit in the room that the last one took.
    if (this.trouble === "full") this.#write(null);
  }

  /** @param {string | null} game */
  #write(game) {
    const wins = this.#wins + this.#waiting;
    const text = JSON.stringify({ wins, game });
    const trouble = this.#set(this.#key, text);
    if (trouble) return trouble;
    [this.#wins, this.#waiting, this.#text, this.game] = [wins, "", text, game];
    return null;
  }

  get wantsHint() {
    return this.#get(`${this.#key}.hint`, null) === "on";
  }

  set wantsHint(wanted) {
    this.#set(`${this.#key}.hint`, wanted ? "on" : "");
  }

  /**
   * @param {string} key
   * @param {string | null} ifRefused
   */
  #get(key, ifRefused) {
    try {
      return this.#open().getItem(key);
    } catch {
      return ifRefused;
    }
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #set(key, text) {
    try {
      this.#open().setItem(key, text);
      return null;
    } catch (error) {
      return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "refused";
    }
  }
}
