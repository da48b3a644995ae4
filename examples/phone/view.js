// @ts-check
// Everything on the screen. Text goes in as text, never as markup.
/** @import { Card, Game, GameEvent, Games, Side } from "cardgames" */
import { cardSvg } from "cardgames";
import { byId, markMore, setText, usable } from "./dom.js";
import { Guard, PAUSE_MS } from "./guard.js";

/** @typedef {Game<"stick-or-twist">} Table */
/** @typedef {Games["stick-or-twist"]["command"]} Command */

const KEYS = { start: "s", scores: "c", stick: "s", twist: "t", play_again: "p", exit: "x" };
/** @type {Side[]} */
const SIDES = ["player", "computer"];
/** @type {Record<string, string>} What to say beside the loser's total, by the result's key. */
const LOSER_MARKS = {
  player_bust: "Bust",
  computer_bust: "Bust",
  both_bust: "Bust first",
  totals_tied: "Loses ties",
};
// However many cards come, the last has landed before the move buttons are back on.
const DEAL_MS = PAUSE_MS - 20;
const LANDING_MS = 160;

/** @param {Card} card */
function drawCard(card) {
  const slot = Object.assign(document.createElement("div"), { className: "card" });
  slot.dataset.card = card;
  slot.append(new DOMParser().parseFromString(cardSvg(card), "image/svg+xml").documentElement);
  return slot;
}

/** @type {(side: string, card: Card) => HTMLElement} */
const addCard = (side, card) => byId(`${side}-cards`).appendChild(drawCard(card));

/** @param {number} chance Only what is certain is rounded to 0 or 100. */
function percent(chance) {
  const shown =
    chance > 0 && chance < 1 - 1e-12 ? Math.min(Math.max(chance, 0.001), 0.999) : chance;
  return `${(100 * shown).toFixed(1)}%`;
}

export class View {
  #guard = new Guard(() => this.#finishDeal?.());
  /** @type {Map<Command, HTMLElement>} */
  #buttons = new Map();
  /** @type {number[]} */
  #timers = [];
  /** @type {(() => void) | null} */
  #finishDeal = null;

  /**
   * @param {Table} game
   * @param {(command: Command) => void} onCommand
   */
  constructor(game, onCommand) {
    for (const { name, label, help } of game.commands) {
      const button = Object.assign(document.createElement("button"), { id: name, title: help });
      button.setAttribute("aria-keyshortcuts", KEYS[name]);
      button.append(label, document.createElement("small"));
      button.addEventListener("click", () => onCommand(name));
      // Exit lies far from the moves, where no late tap on one can reach it.
      byId(name === "exit" ? "tools" : "controls").append(button);
      this.#buttons.set(name, button);
    }
    byId("fan").append(drawCard("AS"), drawCard("KH"), drawCard("7C"), drawCard("QD"));
    document.body.style.setProperty("--landing", `${LANDING_MS}ms`);
    addEventListener("scroll", markMore, { capture: true });
    addEventListener("resize", markMore);

    const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
    byId("open-rules").addEventListener("click", () => {
      sheet.showModal();
      markMore();
    });
    byId("close-rules").addEventListener("click", () => sheet.close());
    // The box covers the whole dialog, so only a tap outside it has the dialog as its target.
    sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
  }

  /** The table changed with no press here, so a finger may already be on its way to a move. */
  surprise() {
    this.#guard.pause();
  }

  /**
   * Deals the events' cards one by one, and calls `done` once the last has landed, so that nothing
   * gives the result away before it.
   * @param {GameEvent[]} events
   * @param {() => void} done
   */
  play(events, done) {
    const reported = events.some((event) => event.kind === "wins_reported");
    const dealt = events.filter((event) => event.kind === "card_dealt");
    byId("wins").hidden = !reported;
    if (dealt.length === 0) {
      done();
      if (reported) byId("wins").scrollIntoView({ block: "nearest" });
      return;
    }
    document.body.dataset.phase = "playing";
    byId("exit").hidden = true;
    const betweenCards = (DEAL_MS - LANDING_MS) / Math.max(dealt.length - 1, 1);
    this.#timers = dealt.map(({ to, card, total }, turn) =>
      setTimeout(() => {
        addCard(to, card).classList.add("dealt");
        setText(byId(`${to}-total`), String(total));
      }, turn * betweenCards),
    );
    this.#timers.push(setTimeout(done, (dealt.length - 1) * betweenCards + LANDING_MS));
    this.#finishDeal = done;
  }

  /**
   * Shows the table as it is, which finishes any deal.
   * @param {Table} game
   * @param {{wins: Record<Side, number>, notices: string[], wantsHint: boolean}} extras
   */
  show(game, { wins, notices, wantsHint }) {
    for (const timer of this.#timers) clearTimeout(timer);
    this.#finishDeal = null;
    const focused = document.activeElement;
    const { state } = game;
    const loserMark = LOSER_MARKS[game.sentences("result")[0]?.key] ?? "";
    document.body.dataset.phase = state.phase;
    for (const side of SIDES) {
      this.#showHand(side, state[side].cards, state[side].total);
      byId(side).classList.toggle("winner", state.winner === side);
      setText(byId(`${side}-mark`), state.winner === side ? "" : loserMark);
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
    this.#guard.dim();
    markMore();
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
    const chances = Object.values(hint?.win_probability ?? {});
    const oneIsBetter = new Set(chances.map(percent)).size > 1;
    for (const [name, button] of this.#buttons) {
      const chance = hint?.win_probability[name];
      const wins = oneIsBetter && hint?.best === name ? `${game.labels.hint_label}: wins` : "Wins";
      button.hidden = !commands.includes(name);
      setText(button.children[0], chance === undefined ? "" : `${wins} ${percent(chance)}`);
    }
    byId("return").hidden = phase !== "exited";
    byId("hint").hidden = phase !== "playing";
    byId("hint").setAttribute("aria-pressed", String(wantsHint));
  }
}
