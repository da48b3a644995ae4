// @ts-check
// Cards, and where a game or a deck gets them.
/** @import * as Api from "./index.js" */
import { invalid, shown } from "./error.js";
import { Heap } from "./heap.js";
import { c, check, int32At, Status, view, withMemory, withName, word, written } from "./library.js";

const FACE_DOWN = -1;

/** @param {unknown} name */
function parseCard(name) {
  return withMemory(4, (card) => {
    if (withName("A card", name, (text) => c.cg_card_parse(card, text)) !== Status.OK) {
      throw invalid(`${shown(name)} is not a card such as 7H or 10S.`);
    }
    return int32At(card);
  });
}

/** @type {typeof Api.cardSvg} */
export function cardSvg(name) {
  return new Heap().use(() => written(c.cg_card_svg, name === null ? FACE_DOWN : parseCard(name)));
}

/** @type {typeof Api.describeCard} */
export function describeCard(name) {
  const card = new Heap().use(() => parseCard(name));
  return {
    name: word(c.cg_card_name(card)),
    label: word(c.cg_card_label(card)),
    rank: word(c.cg_rank_name(c.cg_card_rank(card))),
    suit: word(c.cg_suit_name(c.cg_card_suit(card))),
  };
}

/** @param {Api.Source["seed"]} seed */
function parseSeed(seed) {
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) {
    throw invalid("A number of 2^53 or more may have been rounded: give that seed as a string.");
  }
  const digits = typeof seed === "object" ? "" : String(seed);
  if (!/^\d{1,20}$/.test(digits) || BigInt(digits) >= 2n ** 64n) {
    throw invalid(`A seed is a whole number below 2^64, not ${shown(seed)}.`);
  }
  return BigInt(digits);
}

/**
 * @param {number} handle
 * @param {Api.Source} source
 * @param {(handle: number, seed: bigint) => number} setSeed
 * @param {(handle: number, cards: number, count: number) => number} setCards
 */
export function setSource(handle, { seed, cards }, setSeed, setCards) {
  if (seed !== undefined && cards !== undefined) throw invalid("Give seed or cards, not both.");
  if (seed !== undefined) check(() => setSeed(handle, parseSeed(seed)));
  if (cards === undefined) return;
  if (!Array.isArray(cards)) {
    throw invalid(`cards must be an array such as ["7S", "KS"], not ${shown(cards)}.`);
  }
  const parsed = Array.from(cards, parseCard);
  withMemory(4 * parsed.length, (list) => {
    parsed.forEach((card, index) => view.setInt32(list + 4 * index, card, true));
    check(() => setCards(handle, list, parsed.length));
  });
}
