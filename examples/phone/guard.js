// @ts-check
// Keeps a slip of the hand from making a move, by two rules that the player can see.
//
// Taps: after a press acts, the move buttons and whatever lies on that spot are dimmed and off for
// a moment. A press that is dropped never makes that longer.
// Keys: a key acts once it is clear that no other follows. A word or a key's repeats do nothing,
// and the page says so.
import { byId, uncovered, usable } from "./dom.js";

export const PAUSE_MS = 300;
const KEY_MS = 150;
const AFTER_SLIP_MS = 500;
const FINGER_PX = 44;
const PRESSES_FOCUSED = ["Enter", " "];

/** @type {(a: DOMRect, b: DOMRect) => boolean} */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @param {Event} event */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

/** @param {MouseEvent} click */
const spotOf = (click) =>
  buttonOf(click)?.getBoundingClientRect() ??
  new DOMRect(click.x - FINGER_PX / 2, click.y - FINGER_PX / 2, FINGER_PX, FINGER_PX);

/**
 * The browser would press a focused button at once, before a slip can be told from a move.
 * @param {KeyboardEvent} event
 */
function holdBackPress(event) {
  if (PRESSES_FOCUSED.includes(event.key) && buttonOf(event)) event.preventDefault();
}

function showSlip() {
  const message = byId("too-fast");
  const top = uncovered();
  if (message.parentElement !== top) top.append(message);
  message.hidden = false;
}

export class Guard {
  /** @type {DOMRect | null} Where the last press acted, while the pause after it lasts. */
  #spot = null;
  #pauseTimer = 0;
  /** The pause after a key does not hold up the next key, since keys have their own rule. */
  #pausedByKey = false;
  /** When a finger last came down. */
  #downAt = 0;
  /** When it came down for the last press that acted. */
  #actedDownAt = -Infinity;
  /** It came down on a dimmed button, so its tap is dropped however late it lifts. */
  #cameDownEarly = false;
  /** The first key since the keyboard was last quiet. */
  #key = "";
  #doubled = false;
  #slipped = false;
  #keyTimer = 0;
  #pressingByKey = false;
  #beforeKey;

  /** @param {() => void} beforeKey Brings the buttons up to date. */
  constructor(beforeKey) {
    this.#beforeKey = beforeKey;
    addEventListener("pointerdown", (event) => this.#noteDown(event), { capture: true });
    // A tap's focus would have no ring, and Enter would then press a button that nobody chose.
    addEventListener("mousedown", (event) => buttonOf(event) && event.preventDefault());
    addEventListener("click", (event) => this.#judge(event), { capture: true });
    addEventListener("click", () => this.dim());
    addEventListener("keydown", (event) => this.#readKey(event));
    addEventListener("keyup", holdBackPress);
  }

  /** Turns off the move buttons, and any on `spot`, for a moment. */
  pause(spot = new DOMRect(), byKey = false) {
    this.#spot = spot;
    this.#pausedByKey = byKey;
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

  /** @param {PointerEvent} down */
  #noteDown(down) {
    this.#downAt = performance.now();
    const soon = this.#downAt - this.#actedDownAt < PAUSE_MS;
    this.#cameDownEarly = soon && this.#waits(buttonOf(down), spotOf(down));
  }

  // Every press, by finger or key, ends as a click: on a button, or outside the Rules box.
  /** @param {MouseEvent} click */
  #judge(click) {
    if (!buttonOf(click) && !(click.target instanceof HTMLDialogElement)) return;
    const cameDownEarly = click.detail > 0 && this.#cameDownEarly;
    const followsKey = this.#pressingByKey && this.#pausedByKey;
    if (!followsKey && (cameDownEarly || this.#waits(buttonOf(click), spotOf(click)))) {
      return click.stopPropagation();
    }
    this.#actedDownAt = this.#downAt;
    this.#forgetKeys();
    this.pause(spotOf(click), this.#pressingByKey);
  }

  #forgetKeys() {
    clearTimeout(this.#keyTimer);
    this.#key = "";
    this.#doubled = this.#slipped = false;
    byId("too-fast").hidden = true;
  }

  /** @param {KeyboardEvent} event */
  #readKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    // Tab never waits. But it moves the focus, so it is a slip if another key is waiting.
    if (key === "Tab" && !this.#key) return this.#beforeKey();
    if (key.length > 1 && key !== "Enter" && key !== "Tab") return;
    holdBackPress(event);
    // Many people follow a letter with Enter, so that too is only a doubled key.
    const doubles = !this.#doubled && (key === this.#key || key === "Enter");
    this.#slipped ||= event.repeat || (this.#key !== "" && !doubles);
    this.#doubled = this.#key !== "";
    this.#key ||= key;
    if (this.#slipped) showSlip();
    clearTimeout(this.#keyTimer);
    this.#keyTimer = setTimeout(() => this.#actOnKey(), this.#slipped ? AFTER_SLIP_MS : KEY_MS);
  }

  #actOnKey() {
    const key = this.#slipped ? "" : this.#key;
    this.#forgetKeys();
    if (!key) return;
    this.#beforeKey();
    const meant = usable("button").find((button) =>
      PRESSES_FOCUSED.includes(key)
        ? button === document.activeElement
        : button.getAttribute("aria-keyshortcuts") === key,
    );
    this.#pressingByKey = true;
    meant?.click();
    this.#pressingByKey = false;
  }
}
