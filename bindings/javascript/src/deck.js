// @ts-check
/** @import * as Api from "./index.js" */
import { setSource } from "./card.js";
import { allowOnly, invalid, shown } from "./error.js";
import { Heap } from "./heap.js";
import { c, check, loaded, result, word, written } from "./library.js";

/** @implements {Api.Deck} */
export class Deck {
  #heap = new Heap();
  #deck = this.#heap.use(() => result(c.cg_deck_new));

  /** @param {Api.Source & {suits?: number}} options */
  constructor(options = {}) {
    allowOnly(options, ["suits", "seed", "cards"]);
    const { suits = 4 } = options;
    this.#heap.use(() => {
      if (suits !== (suits | 0) || c.cg_deck_set_suits(this.#deck, suits)) {
        throw invalid(`suits must be 1 or 4, not ${shown(suits)}.`);
      }
      setSource(this.#deck, options, c.cg_deck_set_seed, c.cg_deck_set_cards);
    });
  }

  /** @param {string} save */
  static load(save) {
    const deck = new Deck();
    deck.#heap = new Heap();
    deck.#deck = deck.#heap.use(() => loaded("A save", save, c.cg_deck_load));
    return deck;
  }

  get remaining() {
    return this.#heap.use(() => c.cg_deck_get_remaining(this.#deck));
  }

  draw() {
    const card = this.#heap.use(() => result((out) => c.cg_deck_draw(this.#deck, out)));
    return word(c.cg_card_name(card));
  }

  shuffle() {
    this.#heap.use(() => check(() => c.cg_deck_shuffle(this.#deck)));
  }

  save() {
    return this.#heap.use(() => written(c.cg_deck_save, this.#deck));
  }
}
