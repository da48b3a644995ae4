// @ts-check
// Joins the game, the store and the view.
/** @import { GameEvent } from "cardgames" */
/** @import { Command, Table } from "./view.js" */
import { CardGamesError, Game, summarize } from "cardgames";
import { byId } from "./dom.js";
import { Store } from "./store.js";
import { View } from "./view.js";

const GAME = "stick-or-twist";
const STORE_KEY = "cardgames.stick-or-twist";

/** @type {Record<string, string>} */
const LIST_FAULTS = {
  no_more_cards: "The cards in the address have run out, so the rest are dealt at random.",
  card_unavailable: "The address repeats a card within a hand, so the rest are dealt at random.",
};

export class Page {
  #query = new URLSearchParams(location.search);
  // A chosen deal is practice: it stays in its tab, away from the real wins.
  #practice = this.#query.has("seed") || this.#query.has("cards");
  #store = this.#practice
    ? new Store(() => sessionStorage, STORE_KEY + location.search)
    : new Store(() => localStorage, STORE_KEY);
  /** @type {Table} */
  #game = new Game(GAME);
  #view = new View(this.#game, (name) => this.#act(() => this.#run(name)));
  #wantsHint = this.#store.wantsHint;
  #askedToLast = false;
  /** @type {string[]} Shown until the next command. */
  #news = [];

  constructor() {
    byId("practice").hidden = !this.#practice;
    byId("return").addEventListener("click", () => this.#act(() => this.#sitDown()));
    byId("hint").addEventListener("click", () => {
      this.#wantsHint = !this.#wantsHint;
      this.#store.wantsHint = this.#wantsHint;
      this.#show();
    });
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#catchUp());

    this.#readWins();
    this.#resume();
    this.#keep();
    this.#present([]);
  }

  #readWins() {
    if (!this.#store.read()) this.#news.push("The stored wins were damaged, and start again at 0.");
  }

  #resume() {
    if (this.#store.game === null) return this.#sitDown();
    try {
      /** @type {Table} */
      const game = Game.load(this.#store.game, { repository: this.#store });
      if (game.name !== GAME) throw new CardGamesError("bad_format", "It is another game.");
      this.#game = game;
    } catch (error) {
      if (!(error instanceof CardGamesError)) throw error;
      this.#news.push("The stored hand was damaged, and has been cleared.");
      return this.#sitDown();
    }
    // A stored game may hold wins that are not counted yet, and its player may have exited.
    this.#game.storeScores();
    if (this.#game.state.phase === "exited") this.#sitDown();
  }

  #sitDown() {
    const cards = this.#query.get("cards")?.split(",");
    const seed = cards ? undefined : (this.#query.get("seed") ?? undefined);
    try {
      this.#game = new Game(GAME, { cards, seed, repository: this.#store });
    } catch (error) {
      if (!(error instanceof CardGamesError)) throw error;
      this.#news.push(error.message);
      this.#game = new Game(GAME, { repository: this.#store });
    }
  }

  // Tabs share one table. Catching up writes nothing, or two tabs would wake each other for ever.
  #catchUp() {
    if (!this.#store.changedElsewhere()) return false;
    this.#news = [];
    this.#readWins();
    // A hand that could not be stored is this tab's own.
    if (!this.#store.trouble) this.#resume();
    this.#view.surprise();
    this.#present([]);
    return true;
  }

  /** @param {() => GameEvent[] | void} action */
  #act(action) {
    // The tap was meant for a table that another tab has since changed.
    if (this.#catchUp()) return;
    this.#news = [];
    const events = action() ?? [];
    this.#keep();
    this.#present(events);
    if (events.some((event) => event.kind === "score_recorded")) this.#askToLast();
  }

  /**
   * @param {Command} command
   * @returns {GameEvent[]}
   */
  #run(command) {
    try {
      return this.#game.run(command);
    } catch (error) {
      if (!(error instanceof CardGamesError)) throw error;
      this.#news.push(LIST_FAULTS[error.code] ?? error.message);
      if (!(error.code in LIST_FAULTS)) return [];
      this.#game = this.#game.clone({ fresh: true });
      this.#game.repository = this.#store;
      return this.#run(command);
    }
  }

  #keep() {
    this.#store.keep(this.#game.state.phase === "exited" ? null : this.#game.save());
  }

  // Safari clears a site's storage after a week away. Firefox asks the player about this request,
  // so it waits until there is a win to keep.
  #askToLast() {
    if (this.#practice || this.#askedToLast) return;
    this.#askedToLast = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  /** @param {GameEvent[]} events */
  #present(events) {
    this.#view.play(events, () => this.#show());
  }

  #show() {
    const notices = [...this.#news, ...this.#storageNotices()];
    const { wins } = summarize(this.#store.records());
    this.#view.show(this.#game, { wins, notices, wantsHint: this.#wantsHint });
  }

  #storageNotices() {
    const { trouble, waiting } = this.#store;
    const hasHand = this.#game.state.phase === "playing";
    if (trouble === "refused") {
      const lost = hasHand ? "this hand and the wins" : "the wins";
      return [`This browser refuses storage, so a reload will lose ${lost}.`];
    }
    if (trouble !== "full") return [];
    const full = `This browser’s storage is full${hasHand ? ", so a reload will lose this hand" : ""}.`;
    if (waiting === 0) return [full];
    return [full, `${waiting} ${waiting === 1 ? "win is" : "wins are"} waiting to be stored.`];
  }
}
