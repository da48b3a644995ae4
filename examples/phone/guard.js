// @ts-check
// Keeps a slip of the hand from pressing a button. Every press, by finger or key, ends as a click,
// so one listener judges them all.

/** Presses closer together than this are one, however many there are. */
const SAME_PRESS_MS = 350;
/** How long it takes to see that the screen has changed. */
const SEEING_MS = 600;

export class Guard {
  /** @type {Set<number>} A timer for each reason to ignore presses. */
  #holds = new Set();
  #touchBeganEarly = false;

  constructor() {
    const capture = { capture: true };
    addEventListener("pointerdown", () => (this.#touchBeganEarly = this.#holds.size > 0), capture);
    addEventListener("click", (event) => this.#judge(event), capture);
  }

  /** Ignores presses until a change, which takes `drawingMs` to draw, has been seen. */
  screenChanged(drawingMs = 0) {
    this.#hold(drawingMs + SEEING_MS);
  }

  /** @param {MouseEvent} click */
  #judge(click) {
    if (!(click.target instanceof Element && click.target.closest("button"))) return;
    const byPointer = click.detail > 0;
    if (this.#holds.size > 0 || (byPointer && this.#touchBeganEarly)) click.stopPropagation();
    this.#touchBeganEarly = false;
    this.#hold(SAME_PRESS_MS);
  }

  /** @param {number} milliseconds */
  #hold(milliseconds) {
    const timer = setTimeout(() => {
      this.#holds.delete(timer);
      document.body.classList.toggle("settling", this.#holds.size > 0);
    }, milliseconds);
    this.#holds.add(timer);
    document.body.classList.add("settling");
  }
}
