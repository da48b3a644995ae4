// @ts-check
/** @import * as Api from "./index.js" */
import { betText } from "./bet.js";
import { CloneMode, setSource } from "./card.js";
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
  doubleAt,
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
import { optionsOf, setOptions } from "./options.js";
import { commandsOf, eventOf, stateOf } from "./protocol.js";
import { callbacksFor, recordOf, requireRepository } from "./scores.js";

const TOPICS = ["prompt", "result", "pays", "verdict", "rules"]; // cg_topic, from 1

/** @type {Readonly<Record<Api.GameName, string>>} */
export const titles = Object.freeze(
  Object.fromEntries(
    listed(c.cg_game_name_at).map((name, index) => [word(name), word(c.cg_game_title_at(index))]),
  ),
);

/**
 * @param {string} what
 * @param {unknown} value
 * @param {string[]} names
 */
function notAmong(what, value, names) {
  return invalid(`There is no ${what} ${shown(value)}; choose from ${names.join(", ")}.`);
}

/** @param {Api.Topic} topic */
function topicNumber(topic) {
  if (!TOPICS.includes(topic)) throw notAmong("topic", topic, TOPICS);
  return TOPICS.indexOf(topic) + 1;
}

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
  if (!Object.hasOwn(titles, name)) throw notAmong("game", name, Object.keys(titles));
  const game = withName("A game", name, (text) => result((out) => c.cg_game_new(out, text)));
  setOptions(game, options, ["seed", "cards", "history", "player", "repository"]);
  setSource(game, options, c.cg_game_set_seed, c.cg_game_set_cards);
  if (options.history) check(() => c.cg_game_keep_history(game, 1));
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
  /** @type {Name} */
  #name;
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
    this.#name = word(this.#ask(c.cg_game_get_name));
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
    return new Game(new Origin(new Heap(), () => loaded("A save", save, c.cg_game_load)), options);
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

  /**
   * Changes the game, and tells the listeners once C has returned, so nothing is thrown through it.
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
    const callbacks = callbacksFor(this.#repository, failures);
    callbacks.hear = (event) => events.push(eventOf(this.#name, event));
    this.#busy = true;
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
      const commands = commandsOf(game);
      const names = commands.map((command) => word(c.cg_command_name(command)));
      if (!names.includes(name)) throw notAmong("command", name, names);
      const command = commands[names.indexOf(name)];
      if (name !== "bet") return c.cg_game_run(game, command, 0, 0, error);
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

  step() {
    let command = null;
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
    return this.#name;
  }

  /** @returns {Api.Games[Name]["state"]} */
  get state() {
    return this.#ask(stateOf);
  }

  get commands() {
    return this.#ask(commandsOf).map((command) => ({
      name: word(c.cg_command_name(command)),
      label: word(c.cg_command_label(command)),
      help: word(c.cg_command_help(command)),
    }));
  }

  get options() {
    return this.#ask(optionsOf);
  }

  get canUndo() {
    return Boolean(this.#ask(c.cg_game_can_undo));
  }

  get history() {
    return this.#ask((game) =>
      c.cg_game_get_history(game, 0, 0, 0) === Status.NOT_AVAILABLE
        ? null
        : written((...buffer) => c.cg_game_get_history(game, ...buffer)),
    );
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
    const { commands } = this;
    return this.#ask((game) =>
      withMemory(8 * commands.length, (chances) => {
        const best = result((out) => c.cg_game_hint(game, out, chances, commands.length));
        const pairs = commands.map(({ name }, index) => [name, doubleAt(chances + 8 * index)]);
        return {
          best: word(c.cg_command_name(best)),
          win_probability: Object.fromEntries(pairs.filter(([, chance]) => chance >= 0)),
        };
      }),
    );
  }

  /** @param {Api.Topic} topic */
  say(topic) {
    const number = topicNumber(topic);
    return this.#ask((game) => written((...buffer) => c.cg_game_say(game, number, ...buffer)));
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
    return this.#ask((game) => written((...buffer) => c.cg_game_save(game, ...buffer)));
  }
}
