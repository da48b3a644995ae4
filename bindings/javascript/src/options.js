// @ts-check
// A game's options, which the library lists. Here max-bet is spelt maxBet.
/** @import { Labels } from "./index.js" */
import { allowOnly, CardGamesError, invalid, shown } from "./error.js";
import { c, check, withName, withText, written } from "./library.js";

/** @param {string} name */
const respell = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

/** @type {(labels: Labels, words: string) => string} */
const inOurSpelling = ({ options }, words) =>
  options.reduce((text, { name }) => text.replaceAll(name, respell(name)), words);

/** @type {(game: number, labels: Labels, name: string, value: unknown) => void} */
function setOption(game, labels, name, value) {
  if (typeof value !== "string" && typeof value !== "number") {
    throw invalid(`${respell(name)} must be a number or a string, not ${shown(value)}.`);
  }
  try {
    withName(respell(name), String(value), (text) =>
      withText(name, (option) => check((error) => c.cg_game_set_option(game, option, text, error))),
    );
  } catch (error) {
    if (error instanceof CardGamesError) error.message = inOurSpelling(labels, error.message);
    throw error;
  }
}

/**
 * Sets the rules in the library's order, since one can limit another.
 * @param {number} game
 * @param {Labels} labels
 * @param {Record<string, any>} given
 * @param {string[]} otherNames What else `given` may hold.
 */
export function setOptions(game, labels, given, otherNames) {
  allowOnly(given, [...labels.options.map(({ name }) => respell(name)), ...otherNames]);
  const changed = new Set();
  for (const { name, replaces, default: usual } of labels.options) {
    const value = given[respell(name)];
    if (value === undefined) continue;
    setOption(game, labels, name, value);
    if (String(value) === usual) continue;
    if (replaces && changed.has(replaces)) {
      throw invalid(`Give ${respell(replaces)} or ${respell(name)}, not both.`);
    }
    changed.add(name);
  }
}

/** @type {(game: number, labels: Labels) => any} Its shape is in index.d.ts. */
export function optionsOf(game, labels) {
  const entries = labels.options.map(({ name, label, help, default: usual, ...option }) => {
    const value = withText(name, (text) => written(c.cg_game_get_option, game, text));
    const [allowed, suggestions] = [inOurSpelling(labels, option.allowed), [...option.suggestions]];
    return [respell(name), { value, label, help, default: usual, allowed, suggestions }];
  });
  return Object.fromEntries(entries);
}
