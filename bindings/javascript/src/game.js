// @ts-check
/** @import * as Api from "./index.js" */
import { betText } from "./bet.js";
import { setSource } from "./card.js";
import {
  allowOnly,
  CardGamesError,
  invalid,
  refusePromise,
  requireSynchronous,
  shown,
} from "./error.js";
import { Heap } from "./heap.js";
import {
  c,
  check,
  frozen,
  int32At,
  int64At,
  listed,
  loaded,
  result,
  Status,
  textOrNull,
  withCallbacks,
  withMemory,
  withName,
  withText,
  word,
  written,
} from "./library.js";
import { oddsOf } from "./odds.js";
import { optionsOf, setOptions } from "./options.js";
import { callbacksFor, recordOf, requireRepository } from "./scores.js";

const TOPICS = ["prompt", "result", "pays", "verdict", "rules", "scores"]; // cg_topic, from 1
const CloneMode = { SAME_SOURCE: 1, FRESH_SOURCE: 2 };

/** @type {Readonly<Record<Api.GameName, string>>} */
export const titles = Object.freeze(
  Object.fromEntries(
    listed(c.cg_game_name_at).map((name, index) => [word(name), word(c.cg_game_title_at(index))]),
  ),
);

/** @type {Record<string, Api.Labels<any>>} By the game's name. */
const knownLabels = {};

/** @param {number} game */
function labelsOf(game) {
  const name = word(c.cg_game_get_name(game));
  return (knownLabels[name] ??= frozen(JSON.parse(written(c.cg_game_labels_json, game))));
}

/** @type {(what: string, name: string, names: string[]) => number} */
function indexAmong(what, name, names) {
  if (names.includes(name)) return names.indexOf(name);
  throw invalid(`There is no ${what} ${shown(name)}; choose from ${names.join(", ")}.`);
}

/** @param {Api.Topic} topic */
const topicNumber = (topic) => 1 + indexAmong("topic", topic, TOPICS);

/** What the constructor takes in place of a name, for a game that is not new. */
class Origin {
  /**
   * @param {Heap} heap
   * @param {() => number} make
   */
  constructor(heap, make) {
    this.heap = heap;
    this.make = make;
  }
}

/**
 * @param {string} name
 * @param {Api.GameOptions} options
 */
function newGame(name, options) {
  const index = indexAmong("game", name, Object.keys(titles));
  const game = result((out) => c.cg_game_new(out, c.cg_game_name_at(index)));
  const others = ["seed", "cards", "history", "practice", "player", "repository"];
  setOptions(game, labelsOf(game), options, others);
  setSource(game, options, c.cg_game_set_seed, c.cg_game_set_cards);
  if (options.history) check(() => c.cg_game_keep_history(game, 1));
  if (options.practice) check(() => c.cg_game_set_practice(game, 1));
  return game;
}

/**
 * @template {Api.GameName} Name
 * @implements {Api.Game<Name>}
 */
export class Game {
  /** @type {Heap} */
  #heap;
  /** @type {number} */
  #game;
  /** @type {Api.Labels<Name>} */
  #labels;
  #stateIsStale = true;
  #state = { json: "", value: /** @type {any} */ (null) };
  /** Only a game that was saved or loaded can have had its end recorded by a copy. */
  #hasCopies = false;
  /** @type {Api.Repository | null} */
  #repository = null;
  /** @type {Set<{listener: (event: Api.GameEvent) => void}>} */
  #listeners = new Set();
  #busy = false;

  /**
   * @param {Name | Origin} name
   * @param {Api.GameOptions} options
   */
  constructor(name, options = {}) {
    const { heap, make } =
      name instanceof Origin ? name : new Origin(new Heap(), () => newGame(name, options));
    this.#heap = heap;
    this.#game = heap.use(make);
    this.#labels = this.#ask(labelsOf);
    this.#ask((game) => check(() => c.js_game_listen(game)));
    if (options.player !== undefined) this.player = options.player;
    if (options.repository !== undefined) this.repository = options.repository;
  }

  /**
   * @param {string} save
   * @param {{repository?: Api.Repository | null}} options
   */
  static load(save, options = {}) {
    allowOnly(options, ["repository"]);
    const origin = new Origin(new Heap(), () => loaded("A save", save, c.cg_game_load));
    const game = new Game(origin, options);
    game.#hasCopies = true;
    return game;
  }

  /** @param {string} history */
  static replay(history) {
    return new Game(
      new Origin(new Heap(), () => loaded("A history", history, c.cg_game_new_replay)),
    );
  }

  /**
   * @param {{fresh?: boolean}} options
   * @returns {Game<Name>}
   */
  clone(options = {}) {
    allowOnly(options, ["fresh"]);
    const mode = options.fresh ? CloneMode.FRESH_SOURCE : CloneMode.SAME_SOURCE;
    const make = () => {
      const clone = result((out) => c.cg_game_clone(out, this.#game, mode));
      c.cg_game_free(this.#game);
      return clone;
    };
    return new Game(/** @type {Name | Origin} */ (new Origin(this.#heap.copy(), make)));
  }

  /**
   * @template T
   * @param {(game: number) => T} question
   */
  #ask(question) {
    return this.#heap.use(() => question(this.#game));
  }

  /** @type {(write: (...values: number[]) => number, ...inputs: number[]) => string} */
  #text(write, ...inputs) {
    return this.#ask((game) => written(write, game, ...inputs));
  }

  /**
   * Changes the game. Listeners run after C has returned, so no exception unwinds through C.
   * @param {(game: number, error: number) => number} change
   */
  #change(change) {
    if (this.#busy) {
      throw new CardGamesError(
        "in_callback",
        "A game cannot be changed from inside its own listener or repository.",
      );
    }
    /** @type {Api.GameEvent[]} */
    const events = [];
    /** @type {unknown[]} */
    const failures = [];
    const callbacks = callbacksFor(this.#repository, failures, this.#hasCopies);
    callbacks.hear = (event) =>
      events.push(Object.freeze(JSON.parse(written(c.cg_event_json, event))));
    this.#busy = this.#stateIsStale = true;
    try {
      withCallbacks(callbacks, () => this.#ask((game) => check((error) => change(game, error))));
    } catch (error) {
      const rejection = events.find((event) => event.kind === "bet_rejected");
      failures.push(
        rejection ? Object.assign(Object(error), { verdict: rejection.verdict }) : error,
      );
    }
    this.#deliver(events, failures);
    this.#busy = false;
    if (failures.length > 0) throw failures[0];
    return events;
  }

  /**
   * @param {Api.GameEvent[]} events
   * @param {unknown[]} failures
   */
  #deliver(events, failures) {
    const entries = [...this.#listeners];
    for (const event of events) {
      for (const entry of entries) {
        try {
          const { listener } = entry;
          if (this.#listeners.has(entry)) refusePromise("A listener", listener(event));
        } catch (error) {
          failures.push(error);
        }
      }
    }
  }

  /** @param {(event: Api.GameEvent) => void} listener */
  listen(listener) {
    requireSynchronous("A listener", listener);
    const entry = { listener };
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  /**
   * @param {string} name
   * @param {number | string} [bet]
   */
  run(name, bet) {
    return this.#change((game, error) => {
      const { commands } = this.#labels;
      const names = commands.map((command) => command.name);
      const index = indexAmong("command", name, names);
      const command = c.cg_game_command_at(game, index);
      if (!commands[index].takes_text) return c.cg_game_run(game, command, 0, 0, error);
      return withText(betText(bet), (...text) => c.cg_game_run(game, command, ...text, error));
    });
  }

  leave() {
    return this.#change(c.cg_game_leave);
  }

  storeScores() {
    this.#change(c.cg_game_store_scores);
  }

  undo() {
    return this.#change((game) => {
      if (c.cg_game_can_undo(game)) return c.cg_game_undo(game);
      const needs =
        "Undo needs a move to take back, in a game with history: true and no repository.";
      throw new CardGamesError("not_available", needs);
    });
  }

  /** @returns {ReturnType<Api.Game<Name>["step"]>} */
  step() {
    let command = /** @type {any} */ (null);
    const events = this.#change((game) =>
      withMemory(4, (out) => {
        const status = c.cg_game_replay_move(game, out);
        if (status === Status.OK) command = word(c.cg_command_name(int32At(out)));
        return status === Status.NOT_AVAILABLE ? Status.OK : status;
      }),
    );
    return command && { command, events };
  }

  get name() {
    return this.#labels.name;
  }

  get labels() {
    return this.#labels;
  }

  /** @returns {Api.Games[Name]["state"]} */
  get state() {
    if (!this.#stateIsStale) return this.#state.value;
    this.#stateIsStale = this.#busy;
    const json = this.#text(c.cg_game_state_json);
    if (json !== this.#state.json) this.#state = { json, value: frozen(JSON.parse(json)) };
    return this.#state.value;
  }

  get commands() {
    return this.#labels.commands.map(({ name, label, help }) => ({ name, label, help }));
  }

  get options() {
    return this.#ask((game) => optionsOf(game, this.#labels));
  }

  get practice() {
    return Boolean(this.#ask(c.cg_game_is_practice));
  }

  get canUndo() {
    return Boolean(this.#ask(c.cg_game_can_undo));
  }

  get history() {
    const status = this.#ask((game) => c.cg_game_get_history(game, 0, 0, 0));
    return status === Status.NOT_AVAILABLE ? null : this.#text(c.cg_game_get_history);
  }

  get player() {
    return this.#ask((game) => textOrNull(c.cg_game_get_player(game)));
  }

  set player(name) {
    this.#change((game, error) =>
      name === null
        ? c.cg_game_set_player(game, 0, error)
        : withName("A player's name", name, (text) => c.cg_game_set_player(game, text, error)),
    );
  }

  get repository() {
    return this.#repository;
  }

  set repository(repository) {
    if (repository !== null) requireRepository(repository);
    this.#change((game) => {
      const scores = repository ? result(c.js_scores_new) : 0;
      const status = c.cg_game_set_scores(game, scores);
      c.cg_scores_free(scores);
      return status;
    });
    this.#repository = repository;
  }

  get unsaved() {
    return this.#ask((game) => {
      const records = c.cg_game_get_unsaved(game);
      return listed((index) => c.cg_records_get(records, index)).map(recordOf);
    });
  }

  hint() {
    return JSON.parse(this.#text(c.cg_game_hint_json));
  }

  odds(question = {}) {
    return this.#heap.copy().use(() => oddsOf(this.#game, question));
  }

  /** @param {Api.Topic} topic */
  say(topic) {
    return this.#text(c.cg_game_say, topicNumber(topic));
  }

  /** @param {Api.Topic} topic */
  sentences(topic) {
    const number = topicNumber(topic);
    /** @type {{key: string, numbers: [number, number]}[]} */
    const sentences = [];
    this.#ask((game) =>
      withMemory(16, (first) => {
        const second = first + 8;
        for (
          let key;
          (key = c.cg_game_sentence_at(game, number, sentences.length, first, second));
        ) {
          sentences.push({ key: word(key), numbers: [int64At(first), int64At(second)] });
        }
      }),
    );
    return sentences;
  }

  save() {
    this.#hasCopies = true;
    return this.#text(c.cg_game_save);
  }
}
