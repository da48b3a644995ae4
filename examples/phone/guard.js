// @ts-check
// Keeps a slip of the hand from making a move, by two rules that the player can see.
//
// Taps: after a press acts, the move buttons and whatever lies on that spot are dimmed and off for
// a moment. A press that is dropped never makes that longer.
// Letters: a letter acts once it is clear that no word follows. A word does nothing, and says so.
import { byId, usable } from "./dom.js";

export const PAUSE_MS = 300;
const LETTER_MS = 150;
const AFTER_WORD_MS = 500;
const FINGER_PX = 44;

/** @type {(a: DOMRect, b: DOMRect) => boolean} */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @param {Event} event */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

/** @param {MouseEvent} click */
const spotOf = (click) =>
  buttonOf(click)?.getBoundingClientRect() ??
  new DOMRect(click.x - FINGER_PX / 2, click.y - FINGER_PX / 2, FINGER_PX, FINGER_PX);

export class Guard {
  /** @type {DOMRect | null} Where the last press acted, while the pause after it lasts. */
  #spot = null;
  #pauseTimer = 0;
  /** When the finger last came down, and when it did for the last press that acted. */
  #downAt = 0;
  #actedDownAt = -Infinity;
  #cameDownEarly = false;
  /** The letters since the keyboard was last quiet. */
  #typed = "";
  #typingTimer = 0;
  #pressingByLetter = false;
  #beforeLetter;

  /** @param {() => void} beforeLetter Brings the buttons up to date. */
  constructor(beforeLetter) {
    this.#beforeLetter = beforeLetter;
    addEventListener("pointerdown", (event) => this.#noteDown(event), { capture: true });
    addEventListener("click", (event) => this.#judge(event), { capture: true });
    addEventListener("click", () => this.dim());
    addEventListener("keydown", (event) => this.#readKey(event));
  }

  /** Turns off the move buttons, and any on `spot`, for a moment. */
  pause(spot = new DOMRect()) {
    this.#spot = spot;
    clearTimeout(this.#pauseTimer);
    this.#pauseTimer = setTimeout(() => {
      this.#spot = null;
      this.dim();
    }, PAUSE_MS);
    this.dim();
  }

  /** Shows which buttons are off. Call it when they have moved. */
  dim() {
    for (const button of document.querySelectorAll("button")) {
      button.setAttribute(
        "aria-disabled",
        String(this.#waits(button, button.getBoundingClientRect())),
      );
    }
  }

  /** @type {(button: Element | null, spot: DOMRect) => boolean} */
  #waits(button, spot) {
    return (
      this.#spot !== null && (Boolean(button?.closest("#controls")) || overlap(spot, this.#spot))
    );
  }

  // A second tap is still one if the finger stays down until the pause is over.
  /** @param {PointerEvent} down */
  #noteDown(down) {
    this.#downAt = performance.now();
    const soon = this.#downAt - this.#actedDownAt < PAUSE_MS;
    this.#cameDownEarly = soon && this.#waits(buttonOf(down), spotOf(down));
  }

  // Every press, by finger or key, ends as a click. One beside the rules closes them.
  /** @param {MouseEvent} click */
  #judge(click) {
    if (!buttonOf(click) && !(click.target instanceof HTMLDialogElement)) return;
    const isSlip = click.detail > 0 ? this.#cameDownEarly : this.#isWord;
    if (!this.#pressingByLetter && (isSlip || this.#waits(buttonOf(click), spotOf(click)))) {
      return click.stopPropagation();
    }
    this.#actedDownAt = this.#downAt;
    this.#setTyped("");
    this.pause(spotOf(click));
  }

  /** Two of one letter are only a key that bounced. */
  get #isWord() {
    return this.#typed.length > 2 || new Set(this.#typed).size > 1;
  }

  /** @param {string} letters */
  #setTyped(letters) {
    this.#typed = letters;
    byId("too-fast").hidden = !this.#isWord;
    clearTimeout(this.#typingTimer);
    if (!letters) return;
    this.#typingTimer = setTimeout(
      () => this.#actOnTyped(),
      this.#isWord ? AFTER_WORD_MS : LETTER_MS,
    );
  }

  /** @param {KeyboardEvent} event */
  #readKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A held key would run on through the commands that take each other's place.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const isLetter = event.key.length === 1 && (event.key !== " " || this.#typed !== "");
    if (isLetter && !event.repeat) this.#setTyped(this.#typed + event.key.toLowerCase());
  }

  #actOnTyped() {
    const letter = this.#isWord ? null : this.#typed[0];
    this.#setTyped("");
    if (!letter) return;
    this.#beforeLetter();
    this.#pressingByLetter = true;
    usable("button")
      .find((button) => button.getAttribute("aria-keyshortcuts") === letter)
      ?.click();
    this.#pressingByLetter = false;
  }
}
