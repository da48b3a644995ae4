// @ts-check
// Everything on the screen. Text goes in as text, never as markup.
/** @import { Card, Game, GameEvent, Games, Side } from "cardgames" */
/** @import { Guard } from "./guard.js" */
import { describeCard } from "cardgames";
import { drawCard } from "./cards.js";
import { byId, setText } from "./dom.js";

/** @typedef {Game<"stick-or-twist">} Table */
/** @typedef {Games["stick-or-twist"]["command"]} Command */

const KEYS = { start: "s", scores: "c", stick: "s", twist: "t", play_again: "p", exit: "x" };
/** @type {Side[]} */
const SIDES = ["player", "computer"];
const BETWEEN_CARDS_MS = 100;
const LANDING_MS = 250;

/** @param {string} selector */
function usable(selector) {
  const within = document.querySelector("dialog[open]") ?? document;
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector));
  return [...buttons].filter((button) => button.offsetParent);
}

/** @param {KeyboardEvent} event */
function pressByKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // A held key would run on through the commands that take each other's place.
  if (event.repeat) {
    if (event.key === "Enter") event.preventDefault();
    return;
  }
  const key = event.key.toLowerCase();
  usable("button")
    .find((button) => button.getAttribute("aria-keyshortcuts") === key)
    ?.click();
}

/**
 * @param {string} side
 * @param {Card} card
 */
function addCard(side, card) {
  const slot = drawCard(describeCard(card));
  byId(`${side}-cards`).append(slot);
  return slot;
}

export class View {
  #guard;
  /** @type {Map<Command, HTMLElement>} */
  #buttons = new Map();
  /** @type {number[]} */
  #timers = [];

  /**
   * @param {Table} game
   * @param {Guard} guard
   * @param {(command: Command) => void} onCommand
   */
  constructor(game, guard, onCommand) {
    this.#guard = guard;
    for (const { name, label, help } of game.commands) {
      const button = Object.assign(document.createElement("button"), { id: name, title: help });
      button.setAttribute("aria-keyshortcuts", KEYS[name]);
      button.append(label, document.createElement("small"));
      button.addEventListener("click", () => onCommand(name));
      // Exit lies far from the moves, where no late tap on one can reach it.
      byId(name === "exit" ? "tools" : "controls").append(button);
      this.#buttons.set(name, button);
    }
    byId("fan").append(...["AS", "KH", "7C", "QD"].map((card) => drawCard(describeCard(card))));
    document.body.style.setProperty("--landing", `${LANDING_MS}ms`);
    document.addEventListener("keydown", pressByKey);

    const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
    byId("open-rules").addEventListener("click", () => sheet.showModal());
    byId("close-rules").addEventListener("click", () => {
      sheet.close();
      guard.screenChanged();
    });
  }

  /**
   * Deals the events' cards one by one, and calls `done` once the last has landed, so that nothing
   * gives the result away before it.
   * @param {GameEvent[]} events
   * @param {() => void} done
   */
  play(events, done) {
    for (const timer of this.#timers) clearTimeout(timer);
    const reported = events.some((event) => event.kind === "wins_reported");
    const dealt = events.filter((event) => event.kind === "card_dealt");
    const duration = dealt.length && (dealt.length - 1) * BETWEEN_CARDS_MS + LANDING_MS;
    this.#guard.screenChanged(duration);
    byId("wins").hidden = !reported;
    if (dealt.length === 0) {
      done();
      if (reported) byId("wins").scrollIntoView({ block: "nearest" });
      return;
    }
    document.body.dataset.phase = "playing";
    this.#timers = dealt.map(({ to, card, total }, turn) =>
      setTimeout(() => {
        addCard(to, card).classList.add("dealt");
        setText(byId(`${to}-total`), String(total));
      }, turn * BETWEEN_CARDS_MS),
    );
    this.#timers.push(setTimeout(done, duration));
  }

  /**
   * @param {Table} game
   * @param {{wins: Record<Side, number>, notices: string[], wantsHint: boolean}} extras
   */
  show(game, { wins, notices, wantsHint }) {
    const focused = document.activeElement;
    const { state } = game;
    document.body.dataset.phase = state.phase;
    for (const side of SIDES) {
      this.#showHand(side, state[side].cards, state[side].total);
      byId(side).classList.toggle("winner", state.winner === side);
      for (const id of [`${side}-wins`, `${side}-score`]) {
        setText(byId(id), wins[side].toLocaleString("en"));
      }
    }
    for (const id of ["rules", "sheet-rules"]) setText(byId(id), game.say("rules"));
    for (const line of document.querySelectorAll("#prompt, #ticker span")) {
      setText(line, game.say("prompt"));
    }
    setText(byId("notice"), notices.join(" "));
    this.#showButtons(game, wantsHint);
    if (focused instanceof HTMLButtonElement && !focused.offsetParent) {
      usable("#controls button")[0]?.focus();
    }
  }

  /**
   * @param {Side} side
   * @param {Card[]} cards
   * @param {number} total
   */
  #showHand(side, cards, total) {
    const row = byId(`${side}-cards`);
    const drawn = [...row.children].map((slot) => slot.getAttribute("data-card"));
    if (drawn.join() !== cards.join()) {
      row.replaceChildren();
      for (const card of cards) addCard(side, card);
    }
    setText(byId(`${side}-total`), cards.length > 0 ? String(total) : "");
  }

  /**
   * @param {Table} game
   * @param {boolean} wantsHint
   */
  #showButtons(game, wantsHint) {
    const { phase, commands } = game.state;
    const hint = wantsHint && phase === "playing" ? game.hint() : null;
    for (const [name, button] of this.#buttons) {
      const chance = hint?.win_probability[name];
      const best = hint?.best === name ? "Best: wins" : "Wins";
      button.hidden = !commands.includes(name);
      setText(
        button.children[0],
        chance === undefined ? "" : `${best} ${(100 * chance).toFixed(1)}%`,
      );
    }
    byId("return").hidden = phase !== "exited";
    byId("hint").hidden = phase !== "playing";
    byId("hint").setAttribute("aria-pressed", String(wantsHint));
  }
}
