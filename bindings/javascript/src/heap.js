// @ts-check
// Each game or deck has a C heap of its own, about a kilobyte long. One at a time is in the module's
// memory, always at the same address, and the rest are ordinary arrays. So the garbage collector
// frees them like anything else, even in a loop that never yields, where no finalizer would run.
// This holds because the library keeps no pointer to the heap in a global.
import { bytes, c } from "./library.js";

const START = bytes.length;
c.js_heap_begin(START);
const EMPTY = bytes.slice(START, c.js_heap_end());

export class Heap {
  /** @type {Heap | null} The one in the module's memory. */
  static #present = null;
  /** @type {Heap | null} The one that a call into the library is using. */
  static #inUse = null;

  #kept = EMPTY; // never written to, so copies share it

  /**
   * Calls into the library with this heap. A callback may use another meanwhile.
   * @template T
   * @param {() => T} call
   */
  use(call) {
    const outer = Heap.#inUse;
    Heap.#inUse = this;
    this.#bringIn();
    try {
      return call();
    } finally {
      Heap.#inUse = outer;
      if (outer) outer.#bringIn();
    }
  }

  /** Every pointer into this heap is good in the copy. */
  copy() {
    if (Heap.#present === this) this.#keep();
    const copy = new Heap();
    copy.#kept = this.#kept;
    return copy;
  }

  #keep() {
    this.#kept = bytes.slice(START, c.js_heap_end());
  }

  #bringIn() {
    if (Heap.#present === this) return;
    if (Heap.#present) Heap.#present.#keep();
    bytes.set(this.#kept, START);
    Heap.#present = this;
  }
}
