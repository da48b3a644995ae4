// @ts-check
// A game's state and events, in the shapes of the JSON protocol.
import { cardName } from "./card.js";
import { c, listed, Side, text, word } from "./library.js";

const Place = { left: 3, right: 4 };
const Command = { higher: 3, lower: 4 };

/** @type {Record<string, (event: number) => unknown>} */
const FIELDS = {
  amount: (event) => Number(c.cg_event_get_amount(event)),
  balance: (event) => Number(c.cg_event_get_balance(event)),
  card: (event) => cardName(c.cg_event_get_card(event)),
  change: (event) => Number(c.cg_event_get_change(event)),
  computer: (event) => Number(c.cg_event_get_wins(event, Side.computer)),
  guess: (event) => word(c.cg_command_name(c.cg_event_get_guess(event))),
  message: (event) => text(c.cg_event_get_message(event)),
  outcome: (event) => word(c.cg_outcome_name(c.cg_event_get_outcome(event))),
  phase: (event) => word(c.cg_phase_name(c.cg_event_get_phase(event))),
  player: (event) => Number(c.cg_event_get_wins(event, Side.player)),
  reason: (event) => word(c.cg_reason_name(c.cg_event_get_reason(event))),
  to: (event) => word(c.cg_place_name(c.cg_event_get_place(event))),
  total: (event) => c.cg_event_get_total(event),
  verdict: (event) => word(c.cg_verdict_name(c.cg_event_get_verdict(event))),
  winner: (event) => word(c.cg_side_name(c.cg_event_get_winner(event))),
};

const SHARED_EVENTS = { score_unsaved: ["message"], phase_changed: ["phase"] };

/** @param {number} game */
function highOrLowTable(game) {
  const typed = c.cg_game_as_highlow(game);
  const table = {
    balance: Number(c.cg_highlow_get_balance(typed)),
    bet: Number(c.cg_highlow_get_bet(typed)),
    left: cardName(c.cg_game_get_card(game, Place.left, 0)),
    right: cardName(c.cg_game_get_card(game, Place.right, 0)),
  };
  if (!c.cg_game_is_legal(game, Command.higher)) return table;
  const higher = Number(c.cg_highlow_get_pays(typed, Command.higher));
  const lower = Number(c.cg_highlow_get_pays(typed, Command.lower));
  return { ...table, pays: { higher, lower } };
}

/** @param {number} game */
function stickOrTwistTable(game) {
  const typed = c.cg_game_as_sticktwist(game);
  /** @param {number} side */
  const hand = (side) => {
    const cards = [];
    for (let left = c.cg_game_get_card_count(game, side); left > 0; left--) {
      cards.push(cardName(c.cg_game_get_card(game, side, cards.length)));
    }
    return { cards, total: c.cg_sticktwist_get_total(typed, side) };
  };
  return {
    player: hand(Side.player),
    computer: hand(Side.computer),
    winner: word(c.cg_side_name(c.cg_sticktwist_get_winner(typed))),
  };
}

/** @type {Record<string, {table: (game: number) => object, events: Record<string, string[]>}>} */
const GAMES = {
  "high-or-low": {
    table: highOrLowTable,
    events: {
      ...SHARED_EVENTS,
      game_started: ["balance"],
      table_cleared: ["balance"],
      card_dealt: ["to", "card"],
      card_moved: ["card"],
      bet_placed: ["amount"],
      bet_rejected: ["verdict"],
      bet_settled: ["guess", "amount", "outcome", "change", "balance"],
      game_over: ["reason"],
    },
  },
  "stick-or-twist": {
    table: stickOrTwistTable,
    events: {
      ...SHARED_EVENTS,
      card_dealt: ["to", "card", "total"],
      game_over: ["reason", "winner"],
      wins_reported: ["player", "computer"],
    },
  },
};

/** @param {number} game */
export function commandsOf(game) {
  return listed((index) => c.cg_game_command_at(game, index));
}

/**
 * @param {number} game
 * @returns {any} Its shape is in index.d.ts, and is tested against the program's.
 */
export function stateOf(game) {
  return {
    phase: word(c.cg_phase_name(c.cg_game_get_phase(game))),
    commands: commandsOf(game)
      .filter((command) => c.cg_game_is_legal(game, command))
      .map((command) => word(c.cg_command_name(command))),
    ...GAMES[word(c.cg_game_get_name(game))].table(game),
  };
}

/**
 * @param {string} gameName
 * @param {number} event
 * @returns {any} Likewise.
 */
export function eventOf(gameName, event) {
  const kind = word(c.cg_event_kind_name(c.cg_event_get_kind(event)));
  /** @type {Record<string, unknown>} */
  const fields = { kind };
  for (const name of GAMES[gameName].events[kind] ?? []) fields[name] = FIELDS[name](event);
  return Object.freeze(fields);
}
