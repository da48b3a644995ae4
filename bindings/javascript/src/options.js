// @ts-check
// A game's options, which the library lists. Here max-bet is spelt maxBet.
import { allowOnly, CardGamesError, invalid, shown } from "./error.js";
import { c, check, listed, withName, word, written } from "./library.js";

/** @param {string} words */
const respell = (words) => words.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

/** @type {Map<number, string>} */
const spellings = new Map();

/** @param {number} option */
function nameOf(option) {
  const name = spellings.get(option) ?? respell(word(c.cg_option_get_name(option)));
  spellings.set(option, name);
  return name;
}

/** @param {number} game */
const optionsAt = (game) => listed((index) => c.cg_game_option_at(game, index));

/**
 * Respells the options that the library's words name.
 * @param {number} game
 * @param {string} words
 */
function inOurSpelling(game, words) {
  return optionsAt(game).reduce(
    (text, option) => text.replaceAll(word(c.cg_option_get_name(option)), nameOf(option)),
    words,
  );
}

/**
 * @param {number} game
 * @param {number} option
 * @param {unknown} value
 */
function setOption(game, option, value) {
  if (typeof value !== "string" && typeof value !== "number") {
    throw invalid(`${nameOf(option)} must be a number or a string, not ${shown(value)}.`);
  }
  withName(nameOf(option), String(value), (text) => {
    try {
      check((error) => c.cg_game_set_option(game, c.cg_option_get_name(option), text, error));
    } catch (error) {
      if (error instanceof CardGamesError) error.message = inOurSpelling(game, error.message);
      throw error;
    }
  });
}

/**
 * Sets the rules in the library's order, since one can limit another.
 * @param {number} game
 * @param {Record<string, any>} given
 * @param {string[]} otherNames What else `given` may hold.
 */
export function setOptions(game, given, otherNames) {
  const options = optionsAt(game);
  allowOnly(given, [...options.map(nameOf), ...otherNames]);
  /** @type {Map<string, string>} */
  const changed = new Map(); // by the library's spelling
  for (const option of options) {
    const value = given[nameOf(option)];
    if (value === undefined) continue;
    setOption(game, option, value);
    if (String(value) === word(c.cg_option_get_default(option))) continue;
    const rival = changed.get(word(c.cg_option_get_replaces(option)));
    if (rival) throw invalid(`Give ${rival} or ${nameOf(option)}, not both.`);
    changed.set(word(c.cg_option_get_name(option)), nameOf(option));
  }
}

/**
 * @param {number} game
 * @returns {any} Its shape is in index.d.ts.
 */
export function optionsOf(game) {
  /** @param {number} option */
  const describe = (option) => ({
    value: written((...buffer) =>
      c.cg_game_get_option(game, c.cg_option_get_name(option), ...buffer),
    ),
    default: word(c.cg_option_get_default(option)),
    help: word(c.cg_option_get_help(option)),
    allowed: inOurSpelling(game, word(c.cg_option_get_allowed(option))),
    suggestions: listed((index) => c.cg_option_suggestion_at(option, index)).map(word),
  });
  return Object.fromEntries(optionsAt(game).map((option) => [nameOf(option), describe(option)]));
}
